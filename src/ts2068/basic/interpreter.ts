import type { Outcome, RunState } from '../../core/machine.js';
import type { Clock } from '../clock.js';
import type { Memory, MemoryWatcher } from '../memory.js';
import { Graphics } from '../system/graphics/graphics.js';
import { MachineCode } from '../system/rom/machine-code.js';
import type { System } from '../system/system.js';
import {
  CH_ADD,
  DEFADD,
  DEST,
  E_LINE,
  FLAGX,
  KSTATE,
  NEWPPC,
  NSPPC,
  NXTLIN,
  PPC,
  PROG,
  RAMTOP,
  STKBOT,
  STKEND,
  SUBPPC,
  VARS,
  WORKSP,
} from '../system-variables.js';
import { CallStack, type Frame } from './call-stack.js';
import { Code, directLine, type Line, type Site, type Target } from './code.js';
import { Monitor } from './monitor.js';
import { Calculator } from './numbers/calculator.js';
import type { TapeCommands } from './peripherals/tape-commands.js';
import { Prompt } from './prompt.js';
import { BasicError, fail, Halt, Report } from './reports.js';
import { Scanner } from './scanner.js';
import { Cell, Step, SUSPEND } from './steps.js';
import { Texts } from './texts.js';
import { Variables } from './variables.js';
import { Workspace } from './workspace.js';

/** In PPC while the line that was typed runs. */
export const DIRECT_LINE = 0xfffe;
/** In NSPPC and in ERR_NR. */
export const NO_JUMP = 255;
export const NO_ERROR = 255;

export const isDirect = (line: number): boolean => line >= 0x8000;

/** All that is not in RAM. Steps and compiled code are shared, not copied: nothing in them depends on a run. */
export interface InterpreterState {
  step: Step;
  code: Code | undefined;
  direct: Line | undefined;
  disturbed: boolean;
  cells: number[];
  frame: Frame | undefined;
  textStart: number;
  stacked: number;
  until: number;
  running: boolean;
  wants: RunState;
  outcome: Outcome | undefined;
  passes: boolean;
}

export class Interpreter implements MemoryWatcher {
  readonly memory: Memory;
  readonly ram: Uint8Array;
  readonly clock: Clock;
  readonly calculator: Calculator;
  readonly graphics: Graphics;
  readonly machineCode: MachineCode;
  readonly variables: Variables;
  readonly workspace: Workspace;
  readonly calls: CallStack = new CallStack(this);
  readonly texts: Texts = new Texts(this);
  readonly monitor: Monitor = new Monitor(this);
  private readonly prompt: Prompt;
  private readonly view: DataView;
  private readonly cells: Cell[] = [];

  /** Where the next call goes on. */
  step: Step;
  /** From the start of a command until its report. */
  running = false;
  /** The line being waited for, if any. */
  wants: RunState = 'running';
  outcome: Outcome | undefined;
  /** When the wait for an interrupt, before a report, ends. */
  until = 0;
  /** The links between steps may be out of date: the next statement must be found from the system variables. */
  disturbed = false;
  /** Either that, or the monitor wants to see each statement. */
  private attentive = false;
  private stopsWhenIdle = false;
  private compiled: Code | undefined;
  private typed: Line | undefined;

  readonly relocation: Step = new Step(() => this.relocate());
  readonly end: Step = new Step(() => {
    if (this.system.keyboard.breakPressed) fail(Report.breakIntoProgram);
    return this.disturbed ? this.relocation : this.prompt.finish;
  });

  /** Without `fastForms` every statement takes the plain path, which gives the same results. */
  constructor(
    readonly system: System,
    readonly tape: TapeCommands,
    readonly fastForms = true,
  ) {
    const { memory, clock } = system;
    this.memory = memory;
    this.ram = memory.ram;
    this.view = new DataView(memory.ram.buffer);
    this.clock = clock;
    this.calculator = new Calculator(clock);
    this.graphics = new Graphics(system, this.calculator);
    this.machineCode = new MachineCode(system, this.calculator);
    this.variables = new Variables(memory);
    this.workspace = new Workspace(memory, clock);
    this.prompt = new Prompt(this);
    this.step = this.restart();
    memory.watcher = this;
    memory.watchFrom = KSTATE;
    memory.watchTo = memory.ram.length;
  }

  /** Runs until the clock's limit, the monitor or, if asked, an editor with nothing to read says stop. */
  run(stopWhenIdle: boolean): void {
    this.stopsWhenIdle = stopWhenIdle;
    this.lookForBreakSoon();
    for (;;) {
      try {
        return this.loop();
      } catch (thrown) {
        if (!(thrown instanceof BasicError || thrown instanceof Halt)) throw thrown;
        this.step = this.prompt.recover(thrown);
      }
    }
  }

  private loop(): void {
    const { clock, view, variables, workspace } = this;
    let { step } = this;
    for (;;) {
      const { site } = step;
      let next;
      if (site === undefined) {
        next = step.run();
        if (next === undefined) {
          step = step.next;
          continue;
        }
      } else if (clock.cycles >= clock.deadline || this.attentive) {
        next = this.attend(site);
      }
      if (next !== undefined) {
        if (next === SUSPEND) break;
        step = next;
      } else if (site !== undefined) {
        const { line, unit } = site;
        const origin = line.direct ? view.getUint16(E_LINE, true) : 0;
        view.setInt32(NSPPC, site.position, true);
        view.setUint16(NXTLIN, origin + line.next, true);
        view.setUint16(CH_ADD, origin + site.end, true);
        if (workspace.used) workspace.clear();
        if (unit.epoch !== variables.epoch) unit.prepare();
        if (unit.destination !== 0) {
          view.setUint16(DEST, unit.destination, true);
          view.setUint8(FLAGX, 0);
        }
        clock.cycles += unit.cost;
        step = unit.entry;
      }
    }
    this.step = step;
  }

  /** Between two statements: interrupts, BREAK, the host's limits, and the debugger. */
  private attend(site: Site): Step | undefined {
    const { clock, system, monitor } = this;
    system.service();
    if (system.keyboard.breakPressed && !(site.line.direct && site.index === 1)) fail(Report.breakIntoProgram);
    if (clock.expired) return SUSPEND;
    if (!this.attentive) return undefined;
    if (this.disturbed) return this.relocation;
    this.attentive = monitor.active;
    return monitor.stopsBefore(site) ? SUSPEND : undefined;
  }

  /** BREAK is looked for at each interrupt, so a step that takes an interrupt itself must ask for this. */
  lookForBreakSoon(): void {
    this.attentive = true;
  }

  /** Takes the interrupts that are due, for a step that depends on them. */
  catchUp(): void {
    if (this.clock.cycles < this.clock.nextInterrupt) return;
    this.system.service();
    this.lookForBreakSoon();
  }

  /** Lets the editor run. True once a line has been entered. */
  readLine(wants: RunState): boolean {
    const { clock, system } = this;
    const start = clock.cycles;
    let result = system.editor.resume(true);
    if (result === 'idle') this.wants = wants;
    if (result === 'idle' && !this.stopsWhenIdle) result = system.editor.resume(false);
    if (result === 'entered') this.wants = 'running';
    this.monitor.overlook(clock.cycles - start);
    return result === 'entered';
  }

  /** True once the tape is done with. */
  awaitTape(): boolean {
    const { tape } = this;
    this.outcome = undefined;
    if (tape.resume()) return true;
    if (tape.stalled) this.outcome = { kind: 'hang', message: tape.stalled, line: this.lineNumber };
    return false;
  }

  /** Of the program line in PPC. */
  get lineNumber(): number | undefined {
    const line = this.memory.word(PPC);
    return isDirect(line) ? undefined : line;
  }

  get code(): Code {
    return (this.compiled ??= new Code(this));
  }

  get direct(): Line {
    return (this.typed ??= directLine(this));
  }

  target(line: number, statement: number): Target {
    return isDirect(line) ? this.direct.target(line, statement, 0) : this.code.target(line, statement);
  }

  jump(line: number, statement: number): Step {
    return this.follow(this.target(line, statement));
  }

  follow(target: Target): Step {
    this.view.setUint16(NEWPPC, target.line, true);
    this.ram[NSPPC] = target.statement;
    if (this.disturbed) return this.relocation;
    this.clock.cycles += target.cost;
    return target.step;
  }

  /** Finds the next statement as the original always does. */
  private relocate(): Step {
    const { ram, memory } = this;
    this.disturbed = false;
    if (ram[NSPPC] < 128) return this.jump(memory.word(NEWPPC), ram[NSPPC]);
    const inEditLine = isDirect(memory.word(PPC));
    const at = memory.word(CH_ADD) - (inEditLine ? memory.word(E_LINE) : 0);
    const line = inEditLine ? this.direct : this.code.lineInProgress(at);
    return line.statementAfter(new Scanner(line.source.text, Math.max(0, at), line.limit).at, ram[SUBPPC]);
  }

  cell(index: number): Cell {
    while (this.cells.length <= index) this.cells.push(new Cell());
    return this.cells[index];
  }

  saveCells(count = this.cells.length): number[] {
    const saved = [];
    for (let n = 0; n < count; n++) saved.push(this.cells[n].value, this.cells[n].address, this.cells[n].length);
    return saved;
  }

  /** Returns how many there were. */
  restoreCells(saved: readonly number[]): number {
    let count = 0;
    for (let at = 0; at < saved.length; at += 3)
      this.cells[count++].set(saved[at], saved[at + 1] | 0, saved[at + 2] | 0);
    return count;
  }

  written(address: number): void {
    const { memory } = this;
    if (address >= memory.word(PROG) && address > RAMTOP + 1) {
      if (address < memory.word(VARS)) this.forgetAll();
      else if (address < memory.word(E_LINE)) this.variables.forgetFrom(address);
      else if (address < memory.word(WORKSP)) this.forgetTypedLine();
      return;
    }
    const within = (variable: number): boolean => address === variable || address === variable + 1;
    if (within(PROG) || within(VARS) || within(E_LINE)) this.forgetAll();
    else if ((address >= NSPPC && address <= SUBPPC) || within(NXTLIN) || within(CH_ADD)) this.disturb();
    else if (within(DEFADD) || within(RAMTOP) || within(WORKSP) || within(STKBOT) || within(STKEND)) {
      this.workspace.used = true;
      this.variables.epoch++;
    }
  }

  moved(address: number, by: number): void {
    const start = by < 0 ? address + by : address;
    const code = this.compiled;
    if (code && (start < code.end || this.memory.word(VARS) !== code.end)) this.forgetAll();
    else this.variables.forgetFrom(start);
  }

  private disturb(): void {
    this.disturbed = this.attentive = true;
  }

  forgetTypedLine(): void {
    this.typed = undefined;
    this.variables.forgetFrom(0);
    this.disturb();
  }

  forgetAll(): void {
    this.compiled = undefined;
    this.forgetTypedLine();
  }

  /** Drops whatever was going on, and returns the step at which a machine with a new memory begins. */
  restart(wants: RunState = 'ready'): Step {
    this.forgetAll();
    this.abandon();
    this.outcome = undefined;
    this.running = false;
    this.wants = wants;
    this.monitor.passes = false;
    return this.prompt.afresh;
  }

  /** Ends the run with no report, for a host that replaces the program or resets the machine. */
  cancel(): void {
    this.ram[FLAGX] = this.ram[DEFADD + 1] = 0;
    this.ram[NSPPC] = NO_JUMP;
    this.machineCode.reset();
    this.tape.restore(undefined);
    this.step = this.restart();
  }

  abandon(): void {
    this.calls.abandon();
    this.system.output.abandon();
    this.workspace.used = true;
    this.variables.epoch++;
    this.wants = 'running';
  }

  snapshot(): InterpreterState {
    const { step, compiled: code, typed: direct, disturbed, until, running, wants, outcome, calls } = this;
    const { top: frame, textStart } = calls;
    const { stacked } = this.workspace;
    const { passes } = this.monitor;
    const cells = step.site ? [] : this.saveCells();
    return { step, code, direct, disturbed, cells, frame, textStart, stacked, until, running, wants, outcome, passes };
  }

  /** RAM must be put back as well: the compiled code is that which belongs to it. */
  restore(state: InterpreterState): void {
    this.variables.forgetFrom(0);
    this.restoreCells(state.cells);
    this.step = state.step;
    this.compiled = state.code;
    this.typed = state.direct;
    this.disturbed = state.disturbed;
    this.until = state.until;
    this.running = state.running;
    this.wants = state.wants;
    this.outcome = state.outcome;
    this.calls.top = state.frame;
    this.calls.textStart = state.textStart;
    this.workspace.stacked = state.stacked;
    this.workspace.used = true;
    this.monitor.passes = state.passes;
  }
}
