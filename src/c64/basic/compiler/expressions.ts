/* A compiled expression gives a number, with its rounding byte, or the address of a string's descriptor. */
import type { Run } from '../code-cache.js';
import { COST, measure, meter } from '../costs.js';
import { raise } from '../errors.js';
import { TOKEN } from '../keywords.js';
import { isInteger } from '../layout.js';
import {
  add,
  compare,
  divide,
  float,
  multiply,
  negate,
  toAddress,
  toByte,
  toIndex,
  toInteger,
} from '../numbers/arithmetic.js';
import { loadNumber, round } from '../numbers/format.js';
import { power } from '../numbers/functions.js';
import type { Runtime } from '../runtime.js';
import { CHAR } from '../scanner.js';
import { type Expression, RELATION, type VariableNode } from '../syntax.js';
import { ST, TI, TI$ } from '../variables.js';
import { NO_VARIABLE, NUMBER_TEXT } from '../workspace.js';
import { compileCall, compileFn } from './functions.js';
import { chargeName, compileTarget } from './targets.js';

const CONVERSIONS = {
  index: { convert: toIndex, cycles: COST.toInteger },
  byte: { convert: toByte, cycles: COST.toByte },
  address: { convert: toAddress, cycles: COST.toAddress },
};

/** The jiffies that each digit of TI$ stands for. */
const CLOCK_PLACES = [2160000, 216000, 36000, 3600, 600, 60];

/** A whole expression, as a statement or a function asks for it. */
export function compileExpression(runtime: Runtime, node: Expression): Run {
  meter.cycles += COST.expression;
  return compileNode(runtime, node);
}

export function compileNode(runtime: Runtime, node: Expression): Run {
  const { strings } = runtime;
  const known = constantValue(node);
  if (known !== undefined) return () => known;
  switch (node.kind) {
    case 'number':
      return () => node.value;
    case 'fault': {
      const before = node.before.map((part) => compileNode(runtime, part));
      return () => {
        for (const evaluate of before) evaluate();
        return raise(node.error);
      };
    }
    case 'string': {
      const { from, length } = node;
      meter.cycles += COST.text + length * COST.textCharacter;
      return () => strings.literal(from + 1, length);
    }
    case 'variable':
      return compileVariable(runtime, node);
    case 'group':
      meter.cycles += COST.group;
      return compileNode(runtime, node.operand);
    case 'negate': {
      const operand = compileNode(runtime, node.operand);
      meter.cycles += COST.unary;
      return () => negate(operand());
    }
    case 'not': {
      const operand = compileNode(runtime, node.operand);
      meter.cycles += COST.unary + COST.not;
      return () => float(~toInteger(operand()), 16);
    }
    case 'index':
    case 'byte':
    case 'address': {
      const operand = compileNode(runtime, node.operand);
      meter.cycles += CONVERSIONS[node.kind].cycles;
      if (node.kind === 'index') return () => toIndex(operand());
      return node.kind === 'byte' ? () => toByte(operand()) : () => toAddress(operand());
    }
    case 'operation':
      meter.cycles += COST.operator;
      return compileOperation(node.operator, compileRounded(runtime, node.left), compileNode(runtime, node.right));
    case 'comparison':
      return compileComparison(runtime, node);
    case 'join': {
      const left = compileNode(runtime, node.left);
      const right = compileNode(runtime, node.right);
      meter.cycles += COST.join;
      return () => strings.join(left(), right());
    }
    case 'call':
      return compileCall(runtime, node);
    case 'fn':
      return compileFn(runtime, node);
  }
}

/** The value of a literal, alone or negated or made whole, with its cost charged. */
function constantValue(node: Expression): number | undefined {
  if (node.kind === 'number') {
    meter.cycles += node.cycles;
    return node.value;
  }
  if (!('operand' in node) || node.operand.kind !== 'number') return undefined;
  const { value, cycles } = node.operand;
  if (node.kind === 'negate') {
    meter.cycles += cycles + COST.unary;
    return negate(value);
  }
  const fits = node.kind === 'index' ? value < 0x8000 : node.kind === 'byte' ? value < 0x100 : value < 0x10000;
  if (!fits || (node.kind !== 'index' && node.kind !== 'byte' && node.kind !== 'address')) return undefined;
  meter.cycles += cycles + CONVERSIONS[node.kind].cycles;
  return CONVERSIONS[node.kind].convert(value);
}

/** Whether a node's value can have a rounding byte. */
function mayNeedRounding(node: Expression): boolean {
  if (node.kind === 'number')
    return Math.abs(node.value) > 1e38 || measure(() => round(node.value)).result !== node.value;
  return node.kind !== 'variable' && node.kind !== 'comparison' && node.kind !== 'not';
}

/** An operator's left operand is rounded before the right one is begun. */
function compileRounded(runtime: Runtime, node: Expression): Run {
  const evaluate = compileNode(runtime, node);
  return mayNeedRounding(node) ? () => round(evaluate()) : evaluate;
}

function compileOperation(operator: number, left: Run, right: Run): Run {
  switch (operator) {
    case TOKEN.PLUS:
      return () => add(left(), right());
    case TOKEN.MINUS:
      meter.cycles += COST.subtract;
      return () => add(left(), negate(right()));
    case TOKEN.TIMES:
      return () => multiply(left(), right());
    case TOKEN.DIVIDE:
      return () => divide(left(), right());
    case TOKEN.POWER:
      return () => power(left(), right());
    default: {
      meter.cycles += COST.logic;
      const either = operator === TOKEN.OR;
      return () => {
        const first = left();
        const second = toInteger(right());
        return float(either ? toInteger(first) | second : toInteger(first) & second, 16);
      };
    }
  }
}

function compileComparison(runtime: Runtime, node: Expression & { kind: 'comparison' }): Run {
  const { strings } = runtime;
  const { relation } = node;
  const ofStrings = node.left.type === 'string';
  const left = ofStrings ? compileNode(runtime, node.left) : compileRounded(runtime, node.left);
  const right = compileNode(runtime, node.right);
  const twoSigns = relation !== RELATION.greater && relation !== RELATION.equal && relation !== RELATION.less;
  meter.cycles +=
    COST.operator + COST.relation + (twoSigns ? COST.secondSign : 0) + (ofStrings ? COST.compareStrings : 0);
  // An order of -1, 0 or 1 picks the relation's bit for greater, equal or less.
  const truth = (order: number): number => float(0 - ((relation >> (order + 1)) & 1), 8);
  return ofStrings ? () => truth(strings.compare(left(), right())) : () => truth(compare(left(), right()));
}

/** Reading a simple variable does not make it; reading an element does make its array. */
function compileVariable(runtime: Runtime, node: VariableNode): Run {
  const { variables, bytes } = runtime;
  const { name } = node;
  meter.cycles += node.type === 'string' ? COST.fetchString : isInteger(name) ? COST.fetchInteger : COST.fetchNumber;
  if (node.subscripts.length > 0) {
    const element = compileTarget(runtime, node);
    if (node.type === 'string') return element;
    return isInteger(name) ? () => float(bytes.getInt16(element()), 16) : () => loadNumber(bytes, element());
  }
  chargeName(node);
  const slot = variables.slot(name);
  if (name === TI || name === TI$ || name === ST) {
    return () => {
      variables.find(slot);
      return name === ST ? float((runtime.kernal.readst() << 24) >> 24, 8) : readClock(runtime, name === TI$);
    };
  }
  if (node.type === 'string') return () => variables.find(slot);
  if (isInteger(name)) {
    return () => {
      const address = variables.find(slot);
      return float(address === NO_VARIABLE ? 0 : bytes.getInt16(address), 16);
    };
  }
  return () => {
    const address = variables.find(slot);
    return address === NO_VARIABLE ? 0 : loadNumber(bytes, address);
  };
}

function readClock(runtime: Runtime, asText: boolean): number {
  meter.cycles += asText ? COST.clockText : COST.clock;
  runtime.settle();
  let jiffies = runtime.kernal.readClock();
  if (!asText) return float(jiffies, 32);
  CLOCK_PLACES.forEach((place, n) => {
    runtime.ram[NUMBER_TEXT + n] = CHAR.ZERO + Math.floor(jiffies / place);
    jiffies %= place;
  });
  return runtime.strings.literal(NUMBER_TEXT, CLOCK_PLACES.length);
}
