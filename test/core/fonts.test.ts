import { expect, test } from 'vitest';
import { readDrawnFont } from '../../src/core/drawn-font.js';
import { createMachine } from '../../src/index.js';

const glyphAt = (machine, address) => Array.from({ length: 8 }, (_, row) => machine.peek(address + row));

function c64Glyphs() {
  const machine = createMachine('c64');
  machine.poke(1, 0x33);
  return Array.from({ length: 512 }, (_, code) => glyphAt(machine, 53248 + 8 * code));
}

test('a drawing is read glyph by glyph, and an uneven one is refused', () => {
  const band = Array(8).fill('#....... ......##').join('\r\n');
  expect([...readDrawnFont(`A B\n${band}`)]).toEqual([...Array(8).fill(128), ...Array(8).fill(3)]);
  expect(() => readDrawnFont(band.slice(0, -9))).toThrow(/not eight even rows/);
});

test('the C64 has both sets, with their reversed halves, at 53248', () => {
  const glyphs = c64Glyphs();
  for (const set of [0, 256]) {
    const blank = glyphs.slice(set, set + 128).flatMap((glyph, code) => (glyph.some(Boolean) ? [] : [code]));
    expect(blank).toEqual([32, 96]);
    expect(glyphs.slice(set + 128, set + 256).flat()).toEqual(
      glyphs
        .slice(set, set + 128)
        .flat()
        .map((row) => row ^ 255),
    );
  }
  expect(glyphs.slice(256 + 65, 256 + 91)).toEqual(glyphs.slice(1, 27));
});

test("the C64's corners and junctions meet its lines", () => {
  const glyphs = c64Glyphs();
  const edges = (glyph) => [
    glyph[0],
    glyph[7],
    glyph.map((row) => row >> 7).join(''),
    glyph.map((row) => row & 1).join(''),
  ];
  const cross = edges(glyphs[91]);
  for (const code of [64, 66, 67, 73, 74, 75, 85, 93, 107, 109, 110, 112, 113, 114, 115, 125]) {
    const inked = edges(glyphs[code]).flatMap((edge, side) => (Number(edge) ? [[edge, cross[side]]] : []));
    expect(inked.length).toBeGreaterThan(1);
    for (const [edge, wanted] of inked) expect(edge).toBe(wanted);
  }
});

test('the TS2068 has 96 different characters at 15616, and its letters leave the top row blank', () => {
  const machine = createMachine('ts2068');
  const glyphs = Array.from({ length: 96 }, (_, n) => glyphAt(machine, 15616 + 8 * n));
  expect(new Set(glyphs.map(String)).size).toBe(96);
  expect(glyphs.slice(0, 95).filter(([top]) => top)).toEqual([]);
});
