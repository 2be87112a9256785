import { InputError } from '../../core/diagnostic.js';
import { findErratum } from '../../fidelity/find-erratum.js';
import type { Erratum } from '../../fidelity/notes.js';
import { programOf, type Work } from './work.js';

/** A listing's text with and without its errata. One of the two is the text that is open. */
export interface Versions {
  published: string;
  intended: string;
}

function corrected(work: Work, errata: readonly Erratum[]): string | undefined {
  try {
    return errata.reduce((text, erratum) => {
      const { from, to } = findErratum(programOf({ ...work, text }).listing, erratum);
      return text.slice(0, from) + erratum.intended + text.slice(to);
    }, work.text);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** Undefined if the lines in question have been edited into something else. */
export function versionsOf(work: Work, errata: readonly Erratum[]): Versions | undefined {
  const undo = errata.map((erratum) => ({ ...erratum, published: erratum.intended, intended: erratum.published }));
  const [intended, published] = [corrected(work, errata), corrected(work, undo)];
  // Where one text contains the other, both are found, and the longer is the one that is there.
  const grows = errata.some((erratum) => erratum.intended.includes(erratum.published));
  if (published !== undefined && (intended === undefined || grows)) return { published, intended: work.text };
  return intended === undefined ? undefined : { published: work.text, intended };
}
