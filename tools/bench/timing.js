import { execFileSync } from 'node:child_process';
import { createMachine } from '../../dist/index.js';

export const MACHINES = ['c64', 'ts2068'];

/** Seconds of real time. */
export function timed(work) {
  const start = performance.now();
  work();
  return (performance.now() - start) / 1000;
}

export function timedCommand(file, args) {
  return timed(() => execFileSync(file, args, { stdio: 'ignore' }));
}

export function quantile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.round(share * (values.length - 1))];
}

export const median = (values) => quantile(values, 0.5);
export const repeat = (count, work) => Array.from({ length: count }, work);

/** A new machine with the listing loaded and RUN typed. */
export function started(name, listing) {
  const machine = createMachine(name);
  const [fault] = machine.load(listing).filter(({ severity }) => severity !== 'note');
  if (fault) throw new Error(fault.message);
  machine.type('run\n');
  return machine;
}

/** Runs a listing to its end on a new machine, so parsing and compiling it are counted. */
export function runToEnd(name, listing) {
  const machine = started(name, listing);
  const real = timed(() => machine.runUntil({ seconds: 1e6 }));
  if (!['end', 'stop'].includes(machine.outcome?.kind))
    throw new Error(`a benchmark failed: ${machine.outcome?.message}`);
  return { real, emulated: machine.seconds };
}
