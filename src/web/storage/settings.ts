import { Signal } from '../ui/signal.js';
import { readLocal, writeLocal } from './local.js';
import { type Fields, optionalText, parseJson, versioned } from './stored.js';

const VERSION = 1;
const KEY = 'settings';

export interface Settings {
  muted: boolean;
  workbench: boolean;
  keywordKeys: boolean;
  /** The draft that was last open, if nothing else has been opened since. */
  draft?: string;
}

function stored(): Settings {
  let fields: Fields = {};
  try {
    fields = versioned(parseJson(readLocal(KEY) ?? ''), VERSION);
  } catch {
    // The defaults do as well as settings that are absent or damaged.
  }
  return {
    muted: fields.muted === true,
    workbench: fields.workbench === true,
    keywordKeys: fields.keywordKeys === true,
    draft: optionalText(fields.draft),
  };
}

/** The visitor's preferences, remembered between visits. */
export const settings = {
  values: stored(),
  changed: new Signal(),

  /** Changes them for this visit alone. */
  borrow(changes: Partial<Settings>): void {
    Object.assign(this.values, changes);
    this.changed.emit();
  },

  set(changes: Partial<Settings>): void {
    this.borrow(changes);
    try {
      writeLocal(KEY, JSON.stringify({ version: VERSION, ...stored(), ...changes }));
    } catch {
      // They still hold for this visit; a draft that cannot be kept is what gets a warning.
    }
  },
};
