import { expect, test } from 'vitest';
import { sortedCounts } from '../../src/fidelity/sample.js';
import { createMachine, sample } from '../../src/index.js';
import { read, shipped } from './programs.js';

test("Elimination's first roll over every seed is the original's", () => {
  const { published, notes } = shipped('elimination');
  const { counts, unreached } = sample(published, notes.errata[0].sample);
  const original = [1802, 3897, 3598, 5852, 5396, 5704, 5553, 5558, 5696, 5400, 5843, 3594, 3900, 1799, 1944];
  expect(sortedCounts(counts)).toEqual(original.map((count, n) => [String(n + 1), count]));
  expect(unreached).toBe(0);
});

test('as intended it is the roll of two dice', () => {
  const { intended, notes } = shipped('elimination');
  const { counts } = sample(intended, { ...notes.errata[0].sample, seeds: 4000 });
  expect(Object.keys(counts).map(Number)).toEqual([2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]);
});

test.each([
  ['c64', '10 x=rnd(-ti):a$=a$+str$(int(rnd(1)*5)):poke 900,peek(900)+1:a$=a$+str$(peek(900))\n20 stop'],
  ['ts2068', '10 RANDOMIZE: POKE 50000,PEEK 50000+1: LET a$=STR$ INT (RND*5)+STR$ PEEK 50000\n20 STOP'],
])('on the %s a sample is what fresh machines give', (name, text) => {
  const counts = {};
  for (let clock = 0; clock < 40; clock++) {
    const machine = createMachine(name, { clock });
    machine.load(text);
    machine.type('run\n');
    machine.runUntil({ seconds: 10 });
    const { value } = machine.debugger.variable('a$');
    counts[value] = (counts[value] ?? 0) + 1;
  }
  expect(sample(read(text, name), { until: 20, variable: 'A$', seeds: 40 }).counts).toEqual(counts);
});

test('runs that never get there are counted apart, by reason', () => {
  const text = '10 on ti+1 goto 20,30,40,50,60:x=7:goto 60\n20 end\n30 input a\n40 goto 40\n50 print 1/0\n60 rem';
  expect(sample(read(text, 'c64'), { until: 60, variable: 'x', seeds: 7, seconds: 2 })).toEqual({
    runs: 7,
    counts: { 7: 2 },
    unreached: 5,
    reasons: {
      ended: 1,
      'waited for INPUT': 1,
      'still ran after 2 s': 1,
      'ended with ?DIVISION BY ZERO  ERROR IN 50': 1,
      'had no variable x at line 60': 1,
    },
  });
});

test('a line that the program lacks is refused', () => {
  expect(() => sample(read('10 x=1'), { until: 20, variable: 'x' })).toThrow(/no line 20/);
});

test('values are charted by size, or else by spelling', () => {
  expect(sortedCounts({ 10: 1, '-.5': 1, 9: 1 }).map(([value]) => value)).toEqual(['-.5', '9', '10']);
  expect(sortedCounts({ b: 1, 10: 1, a: 1 }).map(([value]) => value)).toEqual(['10', 'a', 'b']);
});
