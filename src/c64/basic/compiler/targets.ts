/*
 * The compiler turns the syntax tree into closures. What it adds to the meter while it does so is the fixed part of a
 * statement's cost, which is then charged in one go each time the statement runs.
 */
import type { Run } from '../code-cache.js';
import { COST, meter } from '../costs.js';
import { ERROR, raise } from '../errors.js';
import { isInteger, isString } from '../layout.js';
import { roundToInteger } from '../numbers/arithmetic.js';
import { round, storeNumber } from '../numbers/format.js';
import type { Runtime } from '../runtime.js';
import { CHAR, isDigit } from '../scanner.js';
import type { Target, VariableNode } from '../syntax.js';
import { FAC, NO_VARIABLE } from '../workspace.js';
import { compileExpression } from './expressions.js';

/** Puts a value, which for a string is its descriptor, at a variable's address. */
export type Store = (address: number, value: number) => void;

const CLOCK_DIGITS = 6;

export function chargeName({ spelling, name }: VariableNode): void {
  const suffixed = isString(name) || isInteger(name);
  meter.cycles += COST.variable + (suffixed ? COST.nameSuffix : 0);
  meter.cycles += (spelling.length - (suffixed ? 2 : 1)) * COST.nameCharacter;
}

/** Evaluates subscripts into a list. They cannot share one, since a function may use the same element within them. */
export function compileSubscripts(runtime: Runtime, node: VariableNode): () => number[] {
  const subscripts = node.subscripts.map((subscript) => compileExpression(runtime, subscript));
  meter.cycles += COST.element + subscripts.length * COST.subscript;
  const [first, second] = subscripts;
  return subscripts.length === 2 ? () => [first(), second()] : () => subscripts.map((subscript) => subscript());
}

/** Gives the address of a variable or an element, which it makes if need be. */
export function compileTarget(runtime: Runtime, node: Target): Run {
  if (node.kind === 'fault') return compileExpression(runtime, node);
  const { variables } = runtime;
  const slot = variables.slot(node.name, node.subscripts.length > 0);
  chargeName(node);
  if (node.subscripts.length === 0) return () => variables.locate(slot);
  if (node.subscripts.length === 1) {
    const subscript = compileExpression(runtime, node.subscripts[0]);
    meter.cycles += COST.element + COST.subscript;
    return () => variables.elementOfList(slot, subscript());
  }
  const subscripts = compileSubscripts(runtime, node);
  return () => variables.element(slot, subscripts());
}

export function compileStore(runtime: Runtime, node: Target): Store {
  const { ram, bytes, strings } = runtime;
  if (node.type === 'string') {
    meter.cycles += COST.storeString;
    return (address, value) => (address === NO_VARIABLE ? setClock(runtime, value) : strings.assign(address, value));
  }
  if (node.kind === 'variable' && isInteger(node.name)) {
    meter.cycles += COST.storeInteger;
    return (address, value) => bytes.setInt16(address, roundToInteger(value));
  }
  meter.cycles += COST.storeNumber;
  return (address, value) => {
    ram[FAC] = storeNumber(bytes, address, round(value));
  };
}

/** TI$="HHMMSS". Any six digits will do. */
function setClock(runtime: Runtime, descriptor: number): void {
  const { ram, strings } = runtime;
  strings.release(descriptor);
  if (strings.length(descriptor) !== CLOCK_DIGITS) raise(ERROR.ILLEGAL_QUANTITY);
  let seconds = 0;
  for (let n = 0; n < CLOCK_DIGITS; n++) {
    const code = ram[strings.start(descriptor) + n];
    if (!isDigit(code)) raise(ERROR.ILLEGAL_QUANTITY);
    seconds = seconds * (n & 1 ? 10 : 6) + code - CHAR.ZERO;
  }
  meter.cycles += COST.setClock;
  runtime.settle();
  runtime.kernal.setClock((seconds * 60) & 0xffffff);
}
