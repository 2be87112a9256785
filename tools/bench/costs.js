import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { createMachine } from '../../dist/index.js';
import { MACHINES, median, repeat, runToEnd, started, timed, timedCommand } from './timing.js';

const FRAMES_A_SECOND = 60;
const SAMPLE_RATE = 48_000;

/** Endless programs that keep the screen, every voice and the strings busy; the C64's has eight sprites too. */
const BUSY = {
  c64: `10 s=54272:poke s+24,31:poke s+23,7:poke s+22,90:for v=s to s+14 step 7:poke v+1,20:poke v+6,240:poke v+4,33:next
20 poke 53269,255:for i=0 to 15:poke 53248+i,60+9*i:next
30 a$=right$(a$+chr$(205.5+rnd(1)),30):print a$;:poke s+1,rnd(1)*99:poke 53248,rnd(1)*255:goto 30`,
  ts2068: `10 SOUND 7,48;8,15;9,15;10,15;1,1;3,2;5,3: LET a$="0123456789"
20 POKE 23692,255: LET a$=a$(2 TO )+CHR$ (65+RND*25): PRINT INK RND*6;a$;: SOUND 0,RND*255: GO TO 20`,
};

/** Programs of a given size. Each visits every line, or every variable, the same number of times. */
const SIZED = {
  lines(machine, size) {
    const statement = machine === 'c64' ? 'a=a+1' : 'LET a=a+1';
    const body = repeat(size, (_, n) => `${n + 10} ${statement}:goto ${n + 11}`);
    return ['1 let a=0:for i=1 to 200', ...body, `${size + 10} next i`].join('\n');
  },
  variables(machine, size) {
    const name = (n) =>
      machine === 'c64' ? `${'abcdeghjklmnpquvwxyz'[n % 20]}${Math.floor(n / 20) % 10}${n < 200 ? '' : '%'}` : `v${n}`;
    return ['1 for i=1 to 200', ...repeat(size, (_, n) => `${n + 10} let ${name(n)}=i`), '9000 next i'].join('\n');
  },
};

const percent = (share) => `${(100 * share).toFixed(2)}%`;
const row = (name, figure) =>
  console.log(name.padEnd(58) + MACHINES.map((machine) => figure(machine).padStart(10)).join(''));

function startUp(machine) {
  const folder = mkdtempSync(join(tmpdir(), 'typein-bench-'));
  const file = join(folder, 'one.bas');
  writeFileSync(file, machine === 'c64' ? '10 ?"hello"\n' : '10 PRINT AT 0,0;"hello"\n');
  const pairs = repeat(31, () =>
    [
      ['dist/cli.js', 'run', file],
      ['-e', '0'],
    ].map((args) => timedCommand(process.execPath, args)),
  );
  rmSync(folder, { recursive: true });
  return median(pairs.map(([ours]) => ours)) / median(pairs.map(([, bare]) => bare));
}

/** The share of a core that a host spends in the machine, asking for a picture and sound every frame. */
function paceCost(machine) {
  machine.setSampleRate(SAMPLE_RATE);
  const frame = () => {
    machine.run(1 / FRAMES_A_SECOND);
    machine.frame();
    machine.takeSamples();
  };
  return median(repeat(15, () => timed(() => repeat(FRAMES_A_SECOND, frame))));
}

function heapGrowth(name) {
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc');
  const machine = started(name, BUSY[name]);
  const after = (hours) => {
    repeat(hours * 60, () => machine.run(60));
    collect();
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    return heapUsed + arrayBuffers;
  };
  const first = after(1);
  return after(10) - first;
}

function tenfold(machine, kind, size) {
  const listings = [size, 10 * size].map((n) => SIZED[kind](machine, n));
  const runs = repeat(41, () => listings.map((listing) => runToEnd(machine, listing).real)).slice(10);
  return median(runs.map(([, large]) => large)) / median(runs.map(([small]) => small));
}

export function printCosts() {
  row('', (machine) => machine);
  row('createMachine, ms', (machine) =>
    (1000 * median(repeat(101, () => timed(() => createMachine(machine))))).toFixed(2),
  );
  row('typein run on one line, over node -e 0', (machine) => startUp(machine).toFixed(2));
  row('Share of a core at the original pace, picture and sound', (machine) =>
    percent(paceCost(started(machine, BUSY[machine]))),
  );
  row('The same at an idle prompt', (machine) => percent(paceCost(createMachine(machine))));
  row('Growth of the heap over ten emulated hours, kB', (machine) => (heapGrowth(machine) / 1000).toFixed(0));
  row('Real time for 1,000 lines, over that for 100', (machine) => tenfold(machine, 'lines', 100).toFixed(1));
  row('Real time for 400 variables, over that for 40', (machine) => tenfold(machine, 'variables', 40).toFixed(1));
}
