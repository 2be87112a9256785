import { exactGlyph, petsciiOfScreenCode } from './characters.js';
import { readEscape } from './escapes.js';

const RETURN = 13;

/** The PETSCII code of one character in petcat's letter case, or of a graphic; undefined if the C64 has none. */
export function petsciiOfCharacter(character: string): number | undefined {
  const code = character.charCodeAt(0);
  if (/^[a-z]$/.test(character)) return code - 0x20;
  if (/^[A-Z]$/.test(character)) return code + 0x80;
  if (code >= 0x20 && code < 0x60) return code;
  if (character === '~') return 0xff;
  for (let screenCode = 0; screenCode < 128; screenCode++) {
    if (exactGlyph(screenCode) === character) return petsciiOfScreenCode(screenCode);
  }
  return undefined;
}

/** The keystrokes that petcat notation stands for; a line end is RETURN. What the C64 has no key for is left out. */
export function petcatToPetscii(text: string): number[] {
  const codes: number[] = [];
  for (const [piece] of text.matchAll(/\{[^{}\n]{1,60}\}|\r\n?|[^]/gu)) {
    const escape = piece.length > 2 ? readEscape(piece.slice(1, -1)) : undefined;
    if (escape) codes.push(...escape.codes);
    else if (/^[\r\n]/.test(piece)) codes.push(RETURN);
    else codes.push(...[...piece].flatMap((character) => petsciiOfCharacter(character) ?? []));
  }
  return codes;
}
