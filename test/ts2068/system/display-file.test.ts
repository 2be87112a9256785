import fc from 'fast-check';
import { expect, test } from 'vitest';
import { clearRows, rowAddress, scrollRows } from '../../../src/ts2068/system/display-file.js';

const noise = (seed) => new Uint8Array(24000).map((_, n) => Math.imul(n + seed, 2654435761) >>> 24);

/** Each cell from `top` down takes the place of the cell `by` rows below it, or is blank. */
function cellByCell(ram, top, by, attribute) {
  for (let row = top; row < 24; row++) {
    for (let column = 0; column < 32; column++) {
      const blank = row + by >= 24;
      ram[22528 + 32 * row + column] = blank ? attribute : ram[22528 + 32 * (row + by) + column];
      for (let at = column; at < 2048; at += 256)
        ram[rowAddress(row) + at] = blank ? 0 : ram[rowAddress(row + by) + at];
    }
  }
}

test.each([
  ['scrolling', scrollRows, 1],
  ['clearing', clearRows, 24],
])('%s by blocks is the same as cell by cell', (_, change, by) => {
  fc.assert(
    fc.property(fc.nat(23), fc.nat(255), (top, attribute) => {
      const [fast, plain] = [noise(attribute), noise(attribute)];
      change(fast, top, attribute);
      cellByCell(plain, top, by, attribute);
      expect(Buffer.compare(fast, plain)).toBe(0);
    }),
    { seed: 1, numRuns: 100 },
  );
});
