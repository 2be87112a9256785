import fc from 'fast-check';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { InputError, openFile, writeFile } from '../../src/index.js';

const C64 = '10 print"£5":poke53280,0\n20 goto10\n';
const TS2068 = '5 REM ends in a space \n10 LET a$="x"\n20 PRINT AT 1,1;a$: GO TO 10\n';
const first = (source) => openFile(source).programs[0];

describe('a listing as people save it', () => {
  const utf16 = (text) => Buffer.from(text, 'utf16le');
  const ways = {
    CRLF: (text) => Buffer.from(text.replaceAll('\n', '\r\n')),
    CR: (text) => Buffer.from(text.replaceAll('\n', '\r')),
    'a byte-order mark': (text) => Buffer.from(`\ufeff${text}`),
    'UTF-16LE': (text) => utf16(`\ufeff${text}`),
    'UTF-16BE': (text) => utf16(`\ufeff${text}`).swap16(),
    'UTF-16 with no mark': utf16,
    'Windows-1252': (text) => Buffer.from(text, 'latin1'),
    'DOS padding': (text) => Buffer.from(text + '\x1a'.repeat(100)),
    'blank lines and trailing spaces': (text) => Buffer.from(`\n${text.replaceAll('\n', '  \n\n')}`),
    'no last line end': (text) => Buffer.from(text.slice(0, -1)),
  };
  test.each(Object.keys(ways))('%s', (way) => {
    for (const text of [C64, TS2068]) {
      const { machine, bytes } = first(text);
      expect(first(ways[way](text))).toMatchObject({ machine, bytes });
    }
  });
});

test('the machine is told from the listing, and a tie is owned up to', () => {
  expect([C64, TS2068].map((text) => first(text).machine)).toEqual(['c64', 'ts2068']);
  expect(first('10 PRINT 1').diagnostics).toMatchObject([{ code: 'guessed-machine' }]);
  expect(openFile('10 PRINT 1', { machine: 'ts2068' }).programs[0]).toMatchObject({
    machine: 'ts2068',
    diagnostics: [],
  });
});

test.each([
  ['nothing', new Uint8Array(), /empty/],
  ['blanks', ' \n\n', /empty/],
  ['prose', 'Dear reader,\nthere is no program here.\n', /not a BASIC listing/],
  ['a recipe', '1 cup of flour\n2 eggs, beaten\n3 spoons of sugar\n', /not a BASIC listing/],
  ['a picture', Uint8Array.from({ length: 600 }, (_, n) => [137, 80, 78, 71][n] ?? (n * 37) & 255), /neither a text/],
  ['too long a listing', '10 rem\n'.repeat(150_000), /limit of 1 MB/],
  ['too big a file', new Uint8Array(16 * 1024 * 1024 + 1), /limit of 16 MB/],
])('refuses %s', (_, source, cause) => {
  expect(() => openFile(source)).toThrow(cause);
});

describe('a zip', () => {
  const zip = zipSync({
    'a.prg': writeFile(first(C64), 'prg'),
    'more/b.bas': strToU8(TS2068),
    'README.txt': strToU8('Two programs.'),
    '__MACOSX/._a.prg': new Uint8Array(9),
  });
  const directoryEntry = (bytes) => Buffer.from(bytes).indexOf('PK\x01\x02', 0, 'latin1');

  test('gives each program, and says what it skipped', () => {
    const { format, programs } = openFile(zip);
    expect(format).toBe('zip');
    expect(programs.map(({ name, bytes }) => [name, bytes])).toEqual([
      ['a.prg', first(C64).bytes],
      ['more/b.bas', first(TS2068).bytes],
    ]);
    expect(programs[0].diagnostics).toMatchObject([
      { severity: 'warning', message: expect.stringContaining('README.txt') },
    ]);
  });

  test('cut short is refused', () => {
    expect(() => openFile(zip.subarray(0, -30))).toThrow(/cut short/);
  });

  test('with a wrong checksum is refused', () => {
    const damaged = zipSync({ 'a.bas': strToU8(C64) }, { level: 0 });
    damaged[45] ^= 1;
    expect(() => openFile(damaged)).toThrow(/a\.bas: its checksum is wrong/);
  });

  test('that unpacks past the limit is refused, whatever it claims', () => {
    const big = zipSync({ 'a.bas': new Uint8Array(17 * 1024 * 1024) }, { level: 1 });
    expect(() => openFile(big)).toThrow(/unpacked, is over the limit/);
    new DataView(big.buffer).setUint32(directoryEntry(big) + 24, 100, true);
    expect(() => openFile(big)).toThrow(/longer than the zip says/);
  });

  test('damaged anywhere is read or refused', () => {
    const changes = fc.array(fc.tuple(fc.nat(zip.length - 1), fc.nat(255)), { maxLength: 6 });
    const property = fc.property(changes, (list) => {
      const damaged = zip.slice();
      for (const [at, value] of list) damaged[at] = value;
      try {
        return openFile(damaged).programs.length > 0;
      } catch (error) {
        return error instanceof InputError;
      }
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });
});
