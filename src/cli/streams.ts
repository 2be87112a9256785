// Node's own streams take longer to load than a short program takes to run, so only a terminal gets them.
import { fstatSync, readSync, statSync, writeSync } from 'node:fs';
import { InputError } from '../core/diagnostic.js';
import { checkListingLength } from '../core/limits.js';

const DESCRIPTORS = { stdin: 0, stdout: 1, stderr: 2 } as const;
const RETRY_MILLISECONDS = 5;
const NULL_DEVICE = statSync('/dev/null', { throwIfNoEntry: false })?.rdev;

export function isTerminal(stream: keyof typeof DESCRIPTORS): boolean {
  const file = fstatSync(DESCRIPTORS[stream]);
  return file.isCharacterDevice() && file.rdev !== NULL_DEVICE && process[stream].isTTY === true;
}

/** Reads or writes, waiting if a pipe was left non-blocking. Returns 0 once the other end has closed. */
function transfer(attempt: () => number): number {
  for (;;) {
    try {
      return attempt();
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      if (code === 'EPIPE' || code === 'EOF') return 0;
      if (code !== 'EAGAIN') throw new InputError(message);
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY_MILLISECONDS);
    }
  }
}

export function write(stream: 'stdout' | 'stderr', text: string): void {
  if (isTerminal(stream)) return void process[stream].write(text);
  const bytes = Buffer.from(text);
  for (let at = 0, count = 1; at < bytes.length && count > 0; at += count) {
    count = transfer(() => writeSync(DESCRIPTORS[stream], bytes, at));
  }
}

/** Returns what reads the next piped line. It reads only when asked, so a program with no INPUT never waits on a pipe. */
export function pipedLines(): () => string | undefined {
  const decoder = new TextDecoder();
  const buffer = Buffer.alloc(4096);
  let pending = '';
  let ended = false;
  return () => {
    ended ||= isTerminal('stdin');
    while (!ended && !pending.includes('\n')) {
      const count = transfer(() => readSync(DESCRIPTORS.stdin, buffer));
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
