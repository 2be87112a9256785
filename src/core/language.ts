import type { Access } from './debugger.js';
import type { Diagnostic, TextSpan } from './diagnostic.js';
import type { Listing, ListingLine } from './program.js';

export interface Keyword {
  /** In capitals, as LIST spells it. */
  word: string;
  token: number;
  kind: 'statement' | 'function' | 'operator' | 'other';
  syntax: string;
  summary: string;
  /** C64: the shortest way to type it, in petcat notation. */
  abbreviation?: string;
}

export interface Highlight extends TextSpan {
  kind: 'line-number' | 'keyword' | 'function' | 'operator' | 'number' | 'string' | 'escape' | 'comment' | 'variable';
  /** Set on keywords, functions and operators that are tokens. */
  token?: number;
}

/** A character that a PC's keyboard lacks. */
export interface SpecialCharacter {
  code: number;
  name: string;
  /** How the portable notation writes it. */
  escape: string;
  /** Its nearest Unicode character; control codes have none. */
  glyph?: string;
  group: string;
}

export interface AddressNote {
  /** The manual's name for the address, or for the range that it lies in. */
  name: string;
  description: string;
  /** How well typein matches the original here. */
  support: 'exact' | 'approximate' | 'missing';
  /** What differs, unless it is exact. */
  difference?: string;
}

/** What the editor and `typein check` know about a dialect. */
export interface Language {
  readonly keywords: readonly Keyword[];
  readonly characters: readonly SpecialCharacter[];
  /** In order of position, none overlapping. */
  highlight(listing: Listing): Highlight[];
  /** Faults visible in the text. An `error` fails for certain if it is reached; a `warning` may be meant. */
  check(listing: Listing): Diagnostic[];
  /** Why the real machine could not have taken this line from its keyboard, if it could not. */
  whyUntypeable(line: ListingLine): string | undefined;
  /** The program for reading: full keywords, spaces, a statement a row. */
  expand(listing: Listing): string;
  /** New text with only the numbers changed, and a warning for each jump that could not follow. Throws InputError. */
  renumber(listing: Listing, first: number, step: number): { text: string; diagnostics: Diagnostic[] };
  /** Undefined for plain RAM. */
  describe(access: Access, address: number): AddressNote | undefined;
}
