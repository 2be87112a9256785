import { expect, test } from 'vitest';
import { checkProgram, fidelityReport } from '../../src/index.js';
import { played, read, shipped } from './programs.js';

test('Mathsticks keeps the ten-liner rules, with the lengths that its author states', () => {
  const { passed, lines } = checkProgram(shipped('mathsticks').published, { maxLines: 10, maxLength: 72 });
  expect(lines.map(({ length }) => length)).toEqual([72, 71, 72, 68, 72, 71, 72, 72, 71, 72]);
  expect(lines.every(({ typeable }) => typeable)).toBe(true);
  expect(passed).toBe(true);
});

test('stricter rules name each line that breaks them', () => {
  const { passed, diagnostics } = checkProgram(shipped('mathsticks').published, { maxLines: 9, maxLength: 71 });
  const lines = (wanted) => diagnostics.filter(({ code }) => code === wanted).map(({ lineNumber }) => lineNumber);
  expect([passed, lines('too-many-lines'), lines('line-too-long')]).toEqual([false, [9], [0, 2, 4, 6, 7, 9]]);
});

test('a bad line is reported once, with its place', () => {
  const { diagnostics } = checkProgram(read('10 CLS\n20 PRINT 1+*2\n', 'ts2068'));
  expect(diagnostics).toMatchObject([{ severity: 'error', line: 2, column: 12, lineNumber: 20 }]);
});

test('the report names what a run touched, and by which lines', () => {
  const report = fidelityReport(played(shipped('mathsticks').published, { record: true }).machine);
  const at = (address) => report.find(({ first, last }) => first <= address && address <= last);
  expect(at(53280)).toMatchObject({ accesses: ['write'], lines: [0], support: 'exact' });
  expect(at(58640)).toMatchObject({ accesses: ['call'], lines: [4] });
  expect(at(1026)).toMatchObject({ accesses: ['read'], lines: [1] });
});

test.each([
  ['c64', '10 poke 53280,0\n20 x=peek(50000)+peek(45000)', 45000],
  ['ts2068', '10 POKE 23692,255\n20 LET x=PEEK 50000+PEEK 1000', 1000],
])('on the %s a PEEK into ROM heads the report', (name, text, address) => {
  const report = fidelityReport(played(read(text, name), { record: true }).machine);
  expect(report).toMatchObject([{ first: address, support: 'missing', lines: [20] }, { support: 'exact' }]);
});
