import type { MachineName } from '../../core/machine.js';
import type { Listing, Program } from '../../core/program.js';
import { formats } from '../running/catalogue.js';
import { programOf, type Work } from './work.js';

/** A program's lines by number, in the portable notation, so that two spellings of one line compare equal. */
export type Lines = ReadonlyMap<number, string>;
/** New text for each line that changed; undefined for one that was deleted. */
export type LineChanges = ReadonlyMap<number, string | undefined>;

export function linesOf({ machine, bytes, address }: Pick<Program, 'machine' | 'bytes' | 'address'>): Lines {
  const reader = formats.get(machine);
  const text = reader.writeListing({ machine, bytes, address, name: '', diagnostics: [] }, 'portable');
  const { lines } = reader.readListing(text).listing;
  return new Map(lines.map(({ number, span }) => [number, text.slice(span.from, span.to)]));
}

export function changesBetween(before: Lines, after: Lines): LineChanges {
  const numbers = [...new Set([...before.keys(), ...after.keys()])].sort((a, b) => a - b);
  return new Map(numbers.filter((n) => before.get(n) !== after.get(n)).map((n) => [n, after.get(n)]));
}

export function rowStart(text: string, offset: number): number {
  return offset ? text.lastIndexOf('\n', offset - 1) + 1 : 0;
}

/** Replaces, inserts and deletes whole rows of the listing, and leaves the rest of its text as it is. */
function splice({ text, lines }: Listing, changes: LineChanges): string {
  const whole = text === '' || text.endsWith('\n') ? text : `${text}\n`;
  const rowEnd = (at: number): number => whole.indexOf('\n', at) + 1 || whole.length;
  const end = lines.length ? rowEnd(lines[lines.length - 1].span.to) : whole.length;
  // Where the numbers are aligned on the right, so are the new ones.
  const padded = lines.find(({ numberSpan }) => whole[numberSpan.from - 1] === ' ')?.numberSpan;
  const column = padded ? padded.to - rowStart(whole, padded.from) : 0;
  const row = (number: number, line: string): string =>
    `${' '.repeat(Math.max(0, column - String(number).length))}${line}\n`;
  let next = 0;
  const edits = [...changes].map(([number, line]) => {
    while (next < lines.length && lines[next].number < number) next++;
    const at = lines.at(next);
    const from = at ? rowStart(whole, at.span.from) : end;
    return { from, to: at?.number === number ? rowEnd(at.span.to) : from, insert: line ? row(number, line) : '' };
  });
  let spliced = '';
  let copied = 0;
  for (const { from, to, insert } of edits.sort((a, b) => a.from - b.from)) {
    spliced += whole.slice(copied, from) + insert;
    copied = Math.max(copied, to);
  }
  return spliced + whole.slice(copied);
}

function inCapitals(changes: LineChanges): LineChanges {
  return new Map([...changes].map(([number, line]) => [number, line?.toUpperCase()]));
}

/**
 * The work's text with some lines changed and the others spelled as they were. Undefined if the new lines would not
 * read back rightly among the old, as when the listing is in another notation.
 */
export function withChanges(work: Work, changes: LineChanges): string | undefined {
  const program = programOf(work);
  const wanted = applied(linesOf(program), changes);
  const spellings = /[a-z]/.test(work.text) || !work.text.trim() ? [changes] : [inCapitals(changes), changes];
  return spellings
    .map((spelling) => splice(program.listing, spelling))
    .find((text) => !changesBetween(wanted, linesOf(programOf({ ...work, text }))).size);
}

export function applied(lines: Lines, changes: LineChanges): Lines {
  const all = [...new Map([...lines, ...changes])].sort(([a], [b]) => a - b);
  return new Map(all.flatMap(([number, line]) => (line === undefined ? [] : [[number, line] as const])));
}

export function workFromLines(machine: MachineName, title: string, lines: Lines): Work {
  return { machine, title, text: [...lines.values()].map((line) => `${line}\n`).join('') };
}

/** How many characters two texts have in common at their start and, in what is left, at their end. */
export function sharedEnds(a: string, b: string): { head: number; tail: number } {
  const shorter = Math.min(a.length, b.length);
  let [head, tail] = [0, 0];
  while (head < shorter && a[head] === b[head]) head++;
  while (head + tail < shorter && a.at(-1 - tail) === b.at(-1 - tail)) tail++;
  return { head, tail };
}
