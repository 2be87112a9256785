/* The ways back from machine code into BASIC, and the routines that start, clear and edit a program. */
import { YIELD } from '../code-cache.js';
import { findTarget } from '../compiler/flow.js';
import { FRAGMENT, fragmentAt } from '../compiler/fragments.js';
import { meter } from '../costs.js';
import { ERROR, raise } from '../errors.js';
import { hasNumber, LINE, relink, seekLine } from '../lines.js';
import { list } from '../list.js';
import {
  conclude,
  crunch,
  edited,
  end,
  fail,
  NO_ERROR,
  prompt,
  readCommand,
  readLine,
  ready,
  showReport,
  storeLine,
} from '../prompt.js';
import type { Runtime } from '../runtime.js';
import { ENTRY, printBanner, setUpWorkspace, setVectors } from '../start-up.js';
import * as at from '../workspace.js';
import type { Handover, Routine } from './routines.js';
import { readNumberOfLine } from './text.js';

const BREAK_FLAG = 0x10;

function textPointer({ memory }: Runtime): number {
  return memory.word(at.TXTPTR);
}

function runStatement(runtime: Runtime, address: number): number {
  const { run, cycles } = fragmentAt(runtime, FRAGMENT.statement, address & 0xffff);
  meter.cycles += cycles;
  return run();
}

/** Goes on with the text at TXTPTR. */
function nextStatement({ cpu }: Runtime): void {
  cpu.stop();
}

/** What a routine that empties the stack must do to be able to return. */
function keepingReturn(work: (runtime: Runtime) => void): (runtime: Runtime) => void {
  return (runtime) => {
    const address = runtime.cpu.pullWord();
    work(runtime);
    runtime.cpu.pushWord(address);
    runtime.cpu.a = runtime.cpu.test(0);
  };
}

function rewind(runtime: Runtime): void {
  runtime.memory.setWord(at.TXTPTR, runtime.programStart);
}

const clear = keepingReturn((runtime) => runtime.clear());
const restart = keepingReturn((runtime) => (rewind(runtime), runtime.clear()));
const erase = keepingReturn((runtime) => (rewind(runtime), runtime.erase()));

function goToLine(runtime: Runtime): void {
  const { memory } = runtime;
  memory.setWord(at.TXTPTR, findTarget(runtime, memory.word(at.LINNUM), textPointer(runtime)));
}

function findLine({ memory, cpu }: Runtime): void {
  const line = seekLine(memory, memory.word(at.LINNUM), memory.word(at.TXTTAB));
  memory.setWord(at.LOWTR, line);
  cpu.carry = hasNumber(memory, line, memory.word(at.LINNUM));
}

function keepRegisters({ ram, cpu }: Runtime): void {
  ram[at.SAREG] = cpu.a;
  ram[at.SAREG + 1] = cpu.x;
  ram[at.SAREG + 2] = cpu.y;
  ram[at.SAREG + 3] = cpu.status | BREAK_FLAG;
}

/** Leaves in Y the size that the line would have in a program. */
function tokeniseBuffer(runtime: Runtime): void {
  runtime.cpu.y = (crunch(runtime) + LINE.body + 1) & 0xff;
}

/** Machine code that goes straight to the prompt has ended the run. */
function ending(work: (runtime: Runtime) => number): (runtime: Runtime) => number {
  return (runtime) => {
    if (!runtime.outcome) conclude(runtime, 'end', 'READY.');
    return work(runtime);
  };
}

function raising(address: number, error: number): Handover {
  return [address, () => raise(error)];
}

export const HANDOVERS: Handover[] = [
  [0xa437, (runtime) => (runtime.cpu.x >= NO_ERROR ? end(runtime) : fail(runtime, runtime.cpu.x))], // ERROR
  [0xa43a, (runtime) => showReport(runtime, runtime.cpu.x & ~NO_ERROR)],
  [0xe38b, (runtime) => showReport(runtime, runtime.cpu.x)],
  [0xe386, end],
  [0xa474, ending(ready)], // READY
  [0xa480, ending(prompt)], // MAIN
  [0xa483, ending(readCommand)],
  [0xa4a2, ending(storeLine)],
  [0xa52a, ending((runtime) => (edited(runtime), prompt(runtime)))], // FINI
  [0xa560, (runtime) => readLine(runtime, 'input', () => returnFromInput(runtime))], // INLIN
  [0xa69c, (runtime) => (runtime.cpu.pullWord(), list(runtime, 0, 0xffff, textPointer(runtime)))], // LIST
  [0xa7e1, (runtime) => (runtime.divert(at.IGONE) ? YIELD : runStatement(runtime, textPointer(runtime) + 1))], // GONE
  [0xa7e4, (runtime) => runStatement(runtime, textPointer(runtime) + 1)],
  [0xa7e7, (runtime) => runStatement(runtime, textPointer(runtime))],
  [0xa7ed, (runtime) => (runtime.cpu.pullWord(), runStatement(runtime, textPointer(runtime)))], // GONE3
  raising(0xa435, ERROR.OUT_OF_MEMORY),
  raising(0xa8e3, ERROR.UNDEFINED_STATEMENT),
  raising(0xad99, ERROR.TYPE_MISMATCH),
  raising(0xaf08, ERROR.SYNTAX),
  raising(0xb245, ERROR.BAD_SUBSCRIPT),
  raising(ENTRY.illegalQuantity, ERROR.ILLEGAL_QUANTITY),
  raising(0xb798, ERROR.ILLEGAL_QUANTITY),
  raising(0xb97e, ERROR.OVERFLOW),
  raising(0xbb8a, ERROR.DIVISION_BY_ZERO),
];

/** X and Y point just before the buffer. */
function returnFromInput({ cpu }: Runtime): number {
  cpu.x = (at.BUF - 1) & 0xff;
  cpu.y = (at.BUF - 1) >> 8;
  cpu.jump((cpu.pullWord() + 1) & 0xffff);
  return YIELD;
}

export const CONTROL_ROUTINES: Routine[] = [
  [at.SYS_RETURN, keepRegisters],
  [at.STATEMENT_RETURN, nextStatement],
  [at.USR_RETURN, nextStatement],
  [at.CRUNCH_RETURN, nextStatement],
  [0xa7ae, nextStatement], // NEWSTT
  [0xa533, (runtime) => (runtime.memory.setWord(at.INDEX, relink(runtime.memory)), runtime.code.drop())], // LNKPRG
  [0xa579, (runtime) => runtime.divert(at.ICRNCH) || tokeniseBuffer(runtime)], // CRUNCH
  [0xa57c, tokeniseBuffer],
  [0xa613, findLine], // FNDLIN
  [0xa642, (runtime) => runtime.cpu.zero && erase(runtime)], // NEW
  [0xa644, erase], // SCRTCH
  [0xa659, restart], // RUNC
  [0xa65e, (runtime) => runtime.cpu.zero && clear(runtime)], // CLR
  [0xa660, clear], // CLEARC
  [0xa663, keepingReturn((runtime) => (runtime.dropVariables(), runtime.restoreData(), runtime.resetStack()))],
  [0xa67a, keepingReturn((runtime) => runtime.resetStack())], // STKINI
  [0xa68e, rewind], // STXTPT
  [0xa81d, (runtime) => runtime.restoreData()], // RESTORE
  [0xa871, restart], // RUN
  [0xa8a0, (runtime) => (readNumberOfLine(runtime), goToLine(runtime))], // GOTO
  [0xa8a3, goToLine],
  [0xe3bf, setUpWorkspace], // INIT
  [0xe422, keepingReturn(printBanner)], // INITMS
  [0xe453, setVectors], // INITV
];
