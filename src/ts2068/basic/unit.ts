import { DEFADD } from '../system-variables.js';
import { Emitter, type Source } from './compile/emitter.js';
import type { Interpreter } from './interpreter.js';
import type { Step } from './steps.js';
import type { Slot } from './variables.js';
import { AMPLE_ENTRIES } from './workspace.js';

/**
 * A statement or an expression, compiled. The plain form does everything in the original's order and checks all that
 * the original checks. The fast form takes its operands straight from their cells, and is used only while `prepare`
 * finds that none of those checks could fail.
 */
export class Unit {
  /** These hold while this is the variables' epoch. */
  epoch = -1;
  entry: Step;
  /** All that can be known before it runs: its text, and the search for each variable that it names. */
  cost = 0;
  /** What the fast form of LET leaves to be put in DEST, or 0. */
  destination = 0;

  private readonly fast: Step | undefined;
  private plain: Step | undefined;
  private readonly slots: Slot[];
  private readonly target: Slot | undefined;
  private readonly textCost: number;

  constructor(
    private readonly basic: Interpreter,
    private readonly source: Source,
    private readonly compile: (emitter: Emitter) => void,
    tryFast: boolean,
  ) {
    let emitter = this.emit(tryFast);
    if (emitter.fast && (emitter.needsPlain || emitter.deepest > AMPLE_ENTRIES)) emitter = this.emit(false);
    this.entry = emitter.first;
    this.fast = emitter.fast ? emitter.first : undefined;
    this.plain = emitter.fast ? undefined : emitter.first;
    this.slots = emitter.slots;
    this.target = emitter.target;
    this.textCost = emitter.cost;
  }

  private emit(fast: boolean): Emitter {
    const emitter = new Emitter(this.basic, this.source, fast);
    this.compile(emitter);
    return emitter;
  }

  prepare(): void {
    const { variables, workspace, ram } = this.basic;
    let cost = this.textCost;
    let allFound = true;
    for (const slot of this.slots) {
      if (!variables.find(slot)) allFound = false;
      cost += slot.cost;
    }
    this.cost = cost;
    this.epoch = variables.epoch;
    if (this.fast && allFound && workspace.ample && ram[DEFADD + 1] === 0) {
      this.entry = this.fast;
      this.destination = this.target?.address ?? 0;
    } else {
      this.entry = this.plain ??= this.emit(false).first;
      this.destination = 0;
    }
  }
}
