import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { MACHINES, median, quantile, repeat, runToEnd, timedCommand } from './timing.js';

const WARM_UP_ROUNDS = 30;
const ROUNDS = 41;
/** cbmbasic has no screen, so this program is left out of the comparison and the means. */
const NEEDS_A_SCREEN = 'screen';

const times = (value) => `${Math.round(value).toLocaleString('en')}x`;
const geometricMean = (values) => Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);

function programsOf(machine) {
  const folder = new URL(`../benchmarks/${machine}/`, import.meta.url);
  return readdirSync(folder).map((file) => ({
    name: file.replace('.bas', ''),
    listing: readFileSync(new URL(file, folder), 'utf8'),
    ours: [],
    theirs: [],
  }));
}

/** Returns what times cbmbasic on a listing, less its time on an empty program just before. */
function rival(binary, folder) {
  const once = (listing) => {
    // cbmbasic would set this computer's clock.
    if (/ti\w*\s*\$/i.test(listing)) throw new Error('cbmbasic must never be given a program that uses TI$');
    writeFileSync(join(folder, 'program.bas'), listing.toUpperCase());
    return timedCommand(binary, [join(folder, 'program.bas')]);
  };
  return (listing) => {
    const startUp = once('10 end\n');
    return once(listing) - startUp;
  };
}

function printMachine(machine, timeRival) {
  const programs = programsOf(machine);
  const compared = programs.filter(({ name }) => name !== NEEDS_A_SCREEN);
  repeat(WARM_UP_ROUNDS, () => programs.forEach(({ listing }) => runToEnd(machine, listing)));
  // Taking turns spreads any change in the computer's load over all of them.
  repeat(ROUNDS, () => {
    for (const program of programs) {
      const { real, emulated } = runToEnd(machine, program.listing);
      program.emulated = emulated;
      program.ours.push(emulated / real);
    }
    if (timeRival) for (const { listing, theirs } of compared) theirs.push(timeRival(listing));
  });

  const speed = ({ ours }) => median(ours);
  const rivalSpeed = ({ emulated, theirs }) => emulated / median(theirs);
  const row = (name, ...cells) => console.log(name.padEnd(24) + cells.map((cell) => cell.padStart(12)).join(''));
  const versus = (ours, theirs) => [times(theirs), (ours / theirs).toFixed(1)];
  row(machine, 'original', 'typein', 'spread', ...(timeRival ? ['cbmbasic', 'ratio'] : []));
  for (const program of programs) {
    const spread = (quantile(program.ours, 0.75) - quantile(program.ours, 0.25)) / 2 / speed(program);
    const cells = [`${program.emulated.toFixed(1)} s`, times(speed(program)), `±${Math.round(100 * spread)}%`];
    row(program.name, ...cells, ...(program.theirs.length ? versus(speed(program), rivalSpeed(program)) : []));
  }
  const mean = geometricMean(compared.map(speed));
  row(
    'mean, without screen',
    '',
    times(mean),
    '',
    ...(timeRival ? versus(mean, geometricMean(compared.map(rivalSpeed))) : []),
  );
  console.log();
}

export function printSpeeds(cbmbasic) {
  const folder = mkdtempSync(join(tmpdir(), 'typein-bench-'));
  try {
    for (const machine of MACHINES) printMachine(machine, machine === 'c64' && cbmbasic && rival(cbmbasic, folder));
  } finally {
    rmSync(folder, { recursive: true });
  }
  console.log(`Medians of ${ROUNDS} runs; the spread is half the range of the middle half, and the mean is geometric.`);
}
