import { type Diagnostic, InputError } from './diagnostic.js';
import { checkFileSize, checkListingLength } from './limits.js';
import type { Formats, Program, ReadOptions } from './program.js';
import { cleanText, decodeText, type Encoding, looksBinary } from './text.js';
import { isZip, readZip } from './zip.js';

export interface OpenedFile {
  /** `listing`, `zip`, or a machine's file type such as `d64`. */
  format: string;
  /** Set when a listing was decoded from bytes. */
  encoding?: Encoding;
  /** At least one. */
  programs: Program[];
}

/** Below this, numbered lines are more likely a recipe than a program. */
const LEAST_LIKELIHOOD = 0.2;
/** Folders, and the hidden files that macOS adds. */
const NOT_CONTENT = /\/$|(^|\/)(\.|__MACOSX\/)/;
const MOST_SKIPPED_SHOWN = 20;

function withNotation(candidates: readonly Formats[], { notation }: ReadOptions): readonly Formats[] {
  const knowing = candidates.filter(({ notations }) => notation === undefined || notations.includes(notation));
  if (knowing.length) return knowing;
  const known = new Set(candidates.flatMap(({ notations }) => notations));
  throw new InputError(`there is no notation "${notation}": choose from ${[...known].join(', ')}`);
}

function readText(candidates: readonly Formats[], source: string, options: ReadOptions): Program {
  checkListingLength(source.length);
  const text = cleanText(source);
  if (!text.trim()) throw new InputError('the file is empty');
  const [best, next] = withNotation(candidates, options)
    .map((formats, _, { length }) => ({ formats, likelihood: length > 1 ? formats.likelihood(text) : 1 }))
    .sort((a, b) => b.likelihood - a.likelihood);
  const program = best.formats.readListing(text, options);
  if (!program.listing.lines.length) throw new InputError('it is not a BASIC listing: it has no numbered lines');
  if (best.likelihood < LEAST_LIKELIHOOD) {
    throw new InputError(
      "it is not a BASIC listing: its numbered lines read as neither machine's (name one to try anyway)",
    );
  }
  if (best.likelihood === next?.likelihood) {
    const message = `the listing suits either machine, and was read as ${best.formats.machine}`;
    program.diagnostics.unshift({ severity: 'note', code: 'guessed-machine', message });
  }
  return program;
}

function readBytes(candidates: readonly Formats[], bytes: Uint8Array, options: ReadOptions): OpenedFile {
  if (!bytes.length) throw new InputError('the file is empty');
  for (const formats of candidates) {
    const file = formats.readFile(bytes);
    if (file?.programs.length) return file;
    if (file) throw new InputError(`the .${file.format} file holds no BASIC program`);
  }
  const { text, encoding } = decodeText(bytes);
  if (looksBinary(text)) {
    const machines = candidates.map(({ machine }) => machine).join(' or ');
    throw new InputError(`it is neither a text listing nor a program file for the ${machines}`);
  }
  return { format: 'listing', encoding, programs: [readText(candidates, text, options)] };
}

function readArchive(candidates: readonly Formats[], bytes: Uint8Array, options: ReadOptions): OpenedFile {
  const programs: Program[] = [];
  const skipped: string[] = [];
  for (const { name, unpack } of readZip(bytes)) {
    if (NOT_CONTENT.test(name)) continue;
    try {
      for (const program of readBytes(candidates, unpack(), options).programs) {
        programs.push({ ...program, name: program.name ? `${name}:${program.name}` : name });
      }
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      skipped.push(`${name}: ${error.message}`);
    }
  }
  if (!programs.length)
    throw new InputError(`the zip holds no BASIC program${skipped.length ? ` (${skipped[0]})` : ''}`);
  if (skipped.length > MOST_SKIPPED_SHOWN) skipped.push(`${skipped.splice(MOST_SKIPPED_SHOWN).length} more files`);
  const warnings = skipped.map((why): Diagnostic => ({
    severity: 'warning',
    code: 'skipped-file',
    message: `skipped ${why}`,
  }));
  return {
    format: 'zip',
    programs: programs.map((program) => ({ ...program, diagnostics: [...warnings, ...program.diagnostics] })),
  };
}

/** Reads a listing or a file as whichever of `candidates` it belongs to. Throws InputError. */
export function openWith(
  candidates: readonly Formats[],
  source: string | Uint8Array,
  options: ReadOptions = {},
): OpenedFile {
  if (typeof source === 'string') return { format: 'listing', programs: [readText(candidates, source, options)] };
  checkFileSize(source.length);
  return (isZip(source) ? readArchive : readBytes)(candidates, source, options);
}
