import lowerCase from '../../roms-free/c64-lower-case.txt?raw';
import upperCase from '../../roms-free/c64-upper-case.txt?raw';
import { readDrawnFont } from '../core/drawn-font.js';

const HALF_SET = 128 * 8;
let font: Uint8Array | undefined;

/** Both character sets in the character ROM's layout: 128 glyphs, then the same reversed. Shared, so never written. */
export function drawnFont(): Uint8Array {
  if (font) return font;
  font = new Uint8Array(4 * HALF_SET);
  for (const [set, drawing] of [upperCase, lowerCase].entries()) {
    const glyphs = readDrawnFont(drawing);
    font.set(glyphs, 2 * set * HALF_SET);
    font.set(
      glyphs.map((row) => ~row),
      (2 * set + 1) * HALF_SET,
    );
  }
  return font;
}
