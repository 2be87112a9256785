import { readSync } from 'node:fs';
import { isatty } from 'node:tty';
import { checkListingLength } from '../core/limits.js';

const STANDARD_INPUT = 0;
const RETRY_MILLISECONDS = 10;

function readSome(buffer: Buffer): number {
  for (;;) {
    try {
      return readSync(STANDARD_INPUT, buffer);
    } catch (error) {
      // A pipe may have been left non-blocking; any other failure means that there is nothing to read.
      if ((error as NodeJS.ErrnoException).code !== 'EAGAIN') return 0;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY_MILLISECONDS);
    }
  }
}

/** Returns what reads the next piped line. It reads only when asked, so a program with no INPUT never waits on a pipe. */
export function pipedLines(): () => string | undefined {
  const decoder = new TextDecoder();
  const buffer = Buffer.alloc(4096);
  let pending = '';
  let ended = isatty(STANDARD_INPUT);
  return () => {
    while (!ended && !pending.includes('\n')) {
      const count = readSome(buffer);
      ended = count === 0;
      pending += decoder.decode(buffer.subarray(0, count), { stream: !ended });
      checkListingLength(pending.length);
    }
    if (!pending) return undefined;
    const [line] = pending.split('\n', 1);
    pending = pending.slice(line.length + 1);
    return line.replace(/\r$/, '');
  };
}
