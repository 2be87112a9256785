import { InputError } from '../../core/diagnostic.js';
import { readWork, type Work } from '../work/work.js';
import { localKeys, readLocal, writeLocal } from './local.js';
import { newId, optionalCount, parseJson, versioned } from './stored.js';

const VERSION = 1;
const PREFIX = 'draft.';

export interface Draft {
  id: string;
  /** When it was last saved, in milliseconds since 1970. */
  saved: number;
  work: Work;
}

/** Throws InputError for a draft that is gone, damaged or from another version. */
export function readDraft(id: string): Draft {
  const json = readLocal(PREFIX + id);
  if (json === undefined) throw new InputError('this browser does not have it');
  const { saved, work } = versioned(parseJson(json), VERSION);
  return { id, saved: optionalCount(saved, Number.MAX_SAFE_INTEGER) ?? 0, work: readWork(work) };
}

/** Those with any text, the latest first. One that cannot be read is left in storage for the version that can. */
export function allDrafts(): Draft[] {
  return localKeys()
    .filter((key) => key.startsWith(PREFIX))
    .flatMap((key) => {
      try {
        return [readDraft(key.slice(PREFIX.length))];
      } catch {
        return [];
      }
    })
    .filter(({ work }) => work.text.trim())
    .sort((a, b) => b.saved - a.saved);
}

/** Throws where storage is full or blocked. */
export function writeDraft({ id, saved, work }: Draft): void {
  writeLocal(PREFIX + id, JSON.stringify({ version: VERSION, saved, work }));
}

export function deleteDraft(id: string): void {
  writeLocal(PREFIX + id, undefined);
}

/** One tab's hold on a draft. It never writes over what another tab has saved there. */
export class DraftKeeper {
  private seen: string | undefined;

  /** With no id, the first save begins a new draft. */
  constructor(public id?: string) {
    this.seen = id && readLocal(PREFIX + id);
  }

  /** Returns true if another tab had changed the draft, so that this became a second one. Throws as `writeDraft`. */
  save(work: Work): boolean {
    const stored = this.id && readLocal(PREFIX + this.id);
    const contested = stored !== undefined && stored !== this.seen;
    const id = (!contested && this.id) || newId();
    writeDraft({ id, saved: Date.now(), work });
    this.id = id;
    this.seen = readLocal(PREFIX + id);
    return contested;
  }
}
