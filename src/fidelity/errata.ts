import { InputError, type TextSpan } from '../core/diagnostic.js';
import type { Listing, Program } from '../core/program.js';
import { FORMATS } from '../machines.js';
import { listingOf } from './listing.js';
import type { Erratum } from './notes.js';

/** Where the published text stands in the listing. Throws InputError unless it is in its line exactly once. */
export function findErratum({ text, lines }: Listing, { line, published }: Erratum): TextSpan {
  const span = lines.find(({ number }) => number === line)?.span;
  if (!span) throw new InputError(`an erratum names line ${line}, which the listing lacks`);
  const row = text.slice(span.from, span.to);
  const at = row.indexOf(published);
  if (at < 0) throw new InputError(`an erratum's published text is not in line ${line}: ${published}`);
  if (at !== row.lastIndexOf(published)) {
    throw new InputError(`an erratum's published text is in line ${line} more than once: ${published}`);
  }
  return { from: span.from + at, to: span.from + at + published.length };
}

/** The program as intended. The one given is left as it is. */
export function applyErrata(program: Program, errata: readonly Erratum[]): Program {
  return errata.reduce((current, erratum) => {
    const listing = listingOf(current);
    const { from, to } = findErratum(listing, erratum);
    const text = listing.text.slice(0, from) + erratum.intended + listing.text.slice(to);
    const read = FORMATS[program.machine].readListing(text, { notation: listing.notation });
    return { ...current, bytes: read.bytes, listing: read.listing, diagnostics: read.diagnostics };
  }, program);
}
