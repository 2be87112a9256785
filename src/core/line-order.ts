import type { TextSpan } from './diagnostic.js';
import type { ListingLine } from './program.js';

/** Puts a listing's lines as typing them in would: in order of number, with the last of any that share one. */
export function orderLines(
  lines: readonly ListingLine[],
  warn: (span: TextSpan, code: string, message: string, lineNumber: number) => void,
): ListingLine[] {
  const byNumber = new Map<number, ListingLine>();
  let previous = -1;
  for (const line of lines) {
    const { number, numberSpan } = line;
    if (byNumber.has(number)) {
      warn(numberSpan, 'repeated-line', `line ${number} is here twice, and this one replaces the other`, number);
    } else if (number < previous) {
      warn(numberSpan, 'line-order', `line ${number} comes after line ${previous}, and was put in its place`, number);
    }
    byNumber.set(number, line);
    previous = number;
  }
  return [...byNumber.values()].sort((a, b) => a.number - b.number);
}
