import { InputError, type TextSpan } from '../core/diagnostic.js';
import type { Listing } from '../core/program.js';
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
