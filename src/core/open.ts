import { InputError } from './diagnostic.js';
import type { Formats, Program, ReadOptions } from './program.js';
import { cleanText, decodeText, type Encoding } from './text.js';

export interface OpenedFile {
  /** `listing`, `zip`, or a machine's file type such as `d64`. */
  format: string;
  /** Set when a listing was decoded from bytes. */
  encoding?: Encoding;
  /** At least one. */
  programs: Program[];
}

/** Reads a listing or a file as whichever of `candidates` it belongs to. Throws InputError. */
export function openWith(
  candidates: readonly Formats[],
  source: string | Uint8Array,
  options?: ReadOptions,
): OpenedFile {
  if (typeof source !== 'string') {
    for (const formats of candidates) {
      const file = formats.readFile(source);
      if (file) return file;
    }
    const { text, encoding } = decodeText(source);
    return { ...openWith(candidates, text, options), encoding };
  }
  const text = cleanText(source);
  const [best] =
    candidates.length > 1 ? candidates.toSorted((a, b) => b.likelihood(text) - a.likelihood(text)) : candidates;
  const program = best.readListing(text, options);
  if (!program.listing.lines.length) throw new InputError('no numbered BASIC lines were found');
  return { format: 'listing', programs: [program] };
}
