/**
 * Reads a font drawn as text: bands of eight rows, with glyphs side by side, `#` for ink and `.` for paper.
 * Any other line is a label. Glyphs follow one another in the order drawn, eight bytes each.
 */
export function readDrawnFont(drawing: string): Uint8Array {
  const rows = drawing.match(/^[.#]{8}(?: +[.#]{8})*(?= *\r?$)/gm) ?? [];
  const bytes: number[] = [];
  for (let top = 0; top < rows.length; top += 8) {
    const band = rows.slice(top, top + 8).map((row) => row.split(/ +/));
    if (band.length < 8 || band.some((row) => row.length !== band[0].length)) {
      throw new Error(`the font's band that starts at glyph ${bytes.length / 8} is not eight even rows`);
    }
    for (let glyph = 0; glyph < band[0].length; glyph++) {
      for (const row of band) {
        let bits = 0;
        for (let x = 0; x < 8; x++) bits = bits * 2 + (row[glyph][x] === '#' ? 1 : 0);
        bytes.push(bits);
      }
    }
  }
  return Uint8Array.from(bytes);
}
