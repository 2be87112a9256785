import { compileRoutine } from './code.js';
import { COST } from './costs.js';
import type { Interpreter } from './interpreter.js';
import { checkExpression, parseExpressionAt } from './parser.js';
import { Char, HIDDEN_BYTES } from './scanner.js';
import type { Fault, ValueType } from './syntax.js';
import type { Unit } from './unit.js';

const MOST_KEPT = 500;
const LONGEST_KEPT = 200;

type Compiled = { bytes: Uint8Array; cost: number } & ({ unit: Unit; fault?: undefined } | { fault: Fault });

/** The texts that VAL and INPUT evaluate, compiled and kept by their content. */
export class Texts {
  private readonly kept = new Map<string, Compiled>();

  constructor(private readonly basic: Interpreter) {}

  /**
   * Checks the text at the end of the workspace, whose ENTER is at `start + length`, and gives it its hidden numbers.
   * The unit takes its strings from wherever the call stack's `textStart` says.
   */
  check(start: number, length: number, type: ValueType, depth: number): Compiled {
    const { ram, clock, workspace } = this.basic;
    const compiled = this.compile(start, length, type);
    const { bytes } = compiled;
    clock.cycles += compiled.cost;
    if (compiled.fault || bytes.length <= length) return compiled;
    workspace.reserve(bytes.length - length, depth + 1);
    for (let n = 0; n < bytes.length; n++) ram[start + n] = bytes[n];
    ram[start + bytes.length] = Char.enter;
    return compiled;
  }

  private compile(start: number, length: number, type: ValueType): Compiled {
    if (length > LONGEST_KEPT) return this.compileAfresh(start, length, type);
    let key = type === 'string' ? '$' : '#';
    for (let n = 0; n < length; n++) key += String.fromCharCode(this.basic.ram[start + n]);
    let compiled = this.kept.get(key);
    if (!compiled) {
      if (this.kept.size === MOST_KEPT) this.kept.clear();
      this.kept.set(key, (compiled = this.compileAfresh(start, length, type)));
    }
    return compiled;
  }

  private compileAfresh(start: number, length: number, type: ValueType): Compiled {
    const { basic } = this;
    const { bytes, cycles, fault } = checkExpression(basic.ram.subarray(start, start + length), type);
    const cost =
      cycles + length * COST.checkedByte + Math.ceil((bytes.length - length) / HIDDEN_BYTES) * COST.checkedNumber;
    const parsed = fault ? { fault } : parseExpressionAt(bytes, 0, bytes.length);
    if (parsed.fault) return { bytes, cost, fault: parsed.fault };
    const source = { text: bytes, origin: () => basic.calls.textStart };
    return { bytes, cost, unit: compileRoutine(basic, source, parsed.expression) };
  }
}
