import type { MachineName } from '../../core/machine.js';
import { readLocal, writeLocal } from './local.js';
import { fromBase64, toBase64 } from './stored.js';

const FONT_SIZES: Readonly<Record<MachineName, number>> = { c64: 4096, ts2068: 768 };
/** The TS2068's home ROM, alone or followed by its extension ROM, ends with the font. */
const HOME_ROM = 16_384;
const BOTH_ROMS = 24_576;

const fonts = new Map<MachineName, Uint8Array | undefined>();

/** The font in a file that has the size of a character ROM. */
export function fontIn(bytes: Uint8Array): { machine: MachineName; font: Uint8Array } | undefined {
  if (bytes.length === FONT_SIZES.c64) return { machine: 'c64', font: bytes };
  if (bytes.length === FONT_SIZES.ts2068) return { machine: 'ts2068', font: bytes };
  if (bytes.length !== HOME_ROM && bytes.length !== BOTH_ROMS) return undefined;
  return { machine: 'ts2068', font: bytes.slice(HOME_ROM - FONT_SIZES.ts2068, HOME_ROM) };
}

/** The visitor's own character ROM, if they gave one. */
export function storedFont(machine: MachineName): Uint8Array | undefined {
  if (fonts.has(machine)) return fonts.get(machine);
  try {
    const font = fromBase64(readLocal(`font.${machine}`) ?? '');
    return font.length === FONT_SIZES[machine] ? font : undefined;
  } catch {
    return undefined;
  }
}

/** Undefined forgets it. Throws where storage is full or blocked; the font then lasts for this visit. */
export function storeFont(machine: MachineName, font: Uint8Array | undefined): void {
  fonts.set(machine, font);
  writeLocal(`font.${machine}`, font && toBase64(font));
}
