import type { Listing, Program } from '../core/program.js';
import { FORMATS } from '../formats.js';

/** The text that a program was read from, or for a binary file the text that `typein list` prints. */
export function listingOf(program: Program): Listing {
  const formats = FORMATS[program.machine];
  return program.listing ?? formats.readListing(formats.writeListing(program, 'portable')).listing;
}
