import { expect, test } from 'vitest';
import { columnsOf, differenceOf } from '../../src/web/sampling/tally.js';

function sampleOf(values: (string | number)[]) {
  const counts = new Map<string, number>();
  for (const value of values) counts.set(String(value), (counts.get(String(value)) ?? 0) + 1);
  return { runs: values.length, counts: Object.fromEntries(counts), unreached: 0, reasons: {} };
}

const upTo = (length: number) => Array.from({ length }, (_, n) => n);

test('two samples share their columns, whatever the values are called', () => {
  expect(columnsOf([sampleOf(['constructor', 'b', 'b']), sampleOf(['b'])])).toEqual([
    { label: 'b', counts: [2, 1] },
    { label: 'constructor', counts: [1, 0] },
  ]);
});

test.each([
  [upTo(100), '0 to 6', '98 to 99'],
  [upTo(1001).map((n) => n / 1000), '0 to 0.0625', '0.9375 to 1'],
  [upTo(100).map((n) => `word ${n % 50}`), 'word 0', 'all others'],
])('too many values are grouped, and none is lost', (values, first, last) => {
  const columns = columnsOf([sampleOf(values)]);
  expect([columns[0].label, columns.at(-1)?.label]).toEqual([first, last]);
  expect(columns.reduce((sum, { counts }) => sum + counts[0], 0)).toBe(values.length);
});

test('the difference is put in a sentence', () => {
  expect(differenceOf('r', sampleOf([1, 2, 2, 10]), sampleOf([2, 2, 2, 2]))).toBe(
    'As published, r runs from 1 to 10, most often 2 (50.0%); as intended it is always 2. ' +
      '50.0% of runs get a value that was not meant to occur.',
  );
});
