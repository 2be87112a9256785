import type { Clock } from '../../clock.js';
import { fail, Report } from '../reports.js';
import { COST } from './costs.js';
import {
  exponentOf,
  FLOAT_SCALE,
  FLOAT_UNSCALE,
  fractionBitsOf,
  isHalfWay,
  MALFORMED,
  toNumber,
  type Value,
} from './value.js';

/** The small-integer form can hold this, but the ROM reads its size as 0 everywhere except in an integer sum. */
const MINUS_65536 = -65536;

export const HALF: Value = 0.5 * FLOAT_SCALE;
const ONE: Value = FLOAT_SCALE;
const SMALL_INTEGER_LIMIT: Value = 65536 * FLOAT_SCALE;
const SMALLEST: Value = 2 ** -128 * FLOAT_SCALE;
const TOO_BIG: Value = 2 ** 127 * FLOAT_SCALE;
const MANTISSA_LIMIT = 2 ** 32;

/** By exponent byte: the worth of the mantissa's last bit, and its reciprocal. */
const LAST_BIT = new Float64Array(256);
const PER_LAST_BIT = new Float64Array(256);
for (let exponent = 0, bit = SMALLEST / MANTISSA_LIMIT; exponent < 256; exponent++, bit *= 2) {
  LAST_BIT[exponent] = bit;
  PER_LAST_BIT[exponent] = 1 / bit;
}

const KEEP_32_BITS = 2 ** 21 + 1;
const KEEP_16_BITS = 2 ** 37 + 1;
const NUDGE = 2 ** -45;

/** Rounds to fewer significant bits, by Veltkamp's method. */
function keep(number: number, bits: number): number {
  const spread = number * bits;
  return spread - (spread - number);
}

/** Has the sign of |x * y| - |product|, exactly, where x and y have at most 33 bits and `product` is close. */
function productExcess(x: number, y: number, product: number): number {
  const high = keep(x, KEEP_16_BITS);
  const excess = high * y - product + (x - high) * y;
  return product < 0 ? -excess : excess;
}

/** Rounds a result to 32 bits. One that is up to a factor of two below the smallest number becomes that number. */
function fit(result: number): Value {
  const rounded = keep(result, KEEP_32_BITS);
  const size = Math.abs(rounded);
  if (size >= TOO_BIG) fail(Report.numberTooBig);
  if (size >= SMALLEST) return rounded;
  return Math.abs(result) < SMALLEST / 2 ? 0 : Math.sign(result) * SMALLEST;
}

function countBits(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

export function wellFormed(value: Value): Value {
  return value < MALFORMED ? value : toNumber(value);
}

/** The calculator's elementary operations. Each charges its T-states, and raises the report that the original would. */
export class Arithmetic {
  constructor(readonly clock: Clock) {}

  /** RE-STACK: the floating form. Zero has none, and stays as it is. */
  toFloat(value: Value): Value {
    if ((value | 0) !== value) return value < MALFORMED ? value : this.toFloat(toNumber(value));
    if ((value & 0xffff) === 0) {
      this.clock.cycles += COST.zeroToFloat;
      return 0;
    }
    this.clock.cycles += COST.toFloat;
    return value * FLOAT_SCALE;
  }

  add(a: Value, b: Value): Value {
    if ((a | 0) === a && (b | 0) === b) {
      const sum = a + b;
      if (sum >= MINUS_65536 && sum <= 65535) {
        this.clock.cycles += COST.addIntegers;
        return sum;
      }
      this.clock.cycles += COST.addOverflow;
    }
    return this.addFloats(this.toFloat(a), this.toFloat(b));
  }

  subtract(a: Value, b: Value): Value {
    if ((b | 0) !== b) {
      this.clock.cycles += COST.subtract;
      return b < MALFORMED ? this.addFloats(this.toFloat(a), -b) : this.subtract(a, toNumber(b));
    }
    if (b === 0) {
      this.clock.cycles += COST.subtract;
      return this.add(a, 0);
    }
    this.clock.cycles += COST.subtractIntegers - COST.addIntegers;
    return this.add(a, b === MINUS_65536 ? 0 : 0 - b);
  }

  /** The smaller operand is rounded to the larger's last bit before the sum, and halves always go towards plus. */
  private addFloats(a: Value, b: Value): Value {
    const first = a === 0 ? 0 : exponentOf(a);
    const second = b === 0 ? 0 : exponentOf(b);
    const exponent = first > second ? first : second;
    const gap = 2 * exponent - first - second;
    const perBit = PER_LAST_BIT[exponent];
    let sum = Math.floor(a * perBit + 0.5) + Math.floor(b * perBit + 0.5);
    let cost = COST.add + (gap > 32 ? 0 : gap * COST.addAlignBit);
    if (a < 0) cost += COST.addNegativeOperand;
    if (b < 0) cost += COST.addNegativeOperand;
    if (sum < 0) cost += COST.addNegativeResult;
    if (Math.abs(sum) >= MANTISSA_LIMIT) {
      sum = 2 * Math.floor(sum * 0.5 + 0.5);
      cost += COST.addCarry;
    } else {
      cost += Math.clz32(Math.abs(sum)) * COST.addNormaliseBit;
    }
    this.clock.cycles += cost;
    return fit(sum * LAST_BIT[exponent]);
  }

  multiply(a: Value, b: Value): Value {
    if ((a | 0) === a && (b | 0) === b) {
      const product = a === MINUS_65536 || b === MINUS_65536 ? 0 : a * b;
      if (Math.abs(product) <= 65535) {
        this.clock.cycles += COST.multiplyIntegers;
        return product | 0;
      }
      this.clock.cycles += COST.multiplyOverflow;
    }
    return this.multiplyFloats(this.toFloat(a), this.toFloat(b));
  }

  /** The exact product, rounded with halves away from zero. */
  private multiplyFloats(a: Value, b: Value): Value {
    if (a === 0 || b === 0) {
      this.clock.cycles += a === 0 ? COST.multiplyZero : COST.multiplyByZero;
      return 0;
    }
    this.clock.cycles += COST.multiply + countBits(fractionBitsOf(a)) * COST.multiplySetBit;
    const factor = a * FLOAT_UNSCALE;
    let product = factor * b;
    // A double drops the last 11 bits of the product, which matter only when it lands on a boundary.
    if (isHalfWay(product) || Math.abs(product) === SMALLEST / 2) {
      product *= productExcess(factor, b, product) < 0 ? 1 - NUDGE : 1 + NUDGE;
    }
    return fit(product);
  }

  /** Always floating, and correctly rounded: this ROM finds the 34th bit of the quotient that the Spectrum's loses. */
  divide(a: Value, b: Value): Value {
    const dividend = this.toFloat(a);
    const divisor = this.toFloat(b) * FLOAT_UNSCALE;
    if (divisor === 0) fail(Report.numberTooBig);
    if (dividend === 0) {
      this.clock.cycles += COST.divideZero;
      return 0;
    }
    let quotient = dividend / divisor;
    if (isHalfWay(quotient)) quotient *= productExcess(divisor, quotient, dividend) > 0 ? 1 - NUDGE : 1 + NUDGE;
    this.clock.cycles += COST.divide + countBits(fractionBitsOf(quotient)) * COST.divideSetBit;
    return fit(quotient);
  }

  negate(value: Value): Value {
    if ((value | 0) === value) {
      this.clock.cycles += value === 0 ? COST.negateZero : COST.negateInteger;
      return value === MINUS_65536 ? 0 : 0 - value;
    }
    this.clock.cycles += COST.negateFloat;
    return 0 - wellFormed(value);
  }

  abs(value: Value): Value {
    this.clock.cycles += (value | 0) === value ? COST.absInteger : COST.absFloat;
    return value === MINUS_65536 ? 0 : Math.abs(wellFormed(value));
  }

  sgn(value: Value): Value {
    this.clock.cycles += COST.sgn;
    return Math.sign(wellFormed(value));
  }

  not(value: Value): Value {
    this.clock.cycles += COST.not;
    return wellFormed(value) === 0 ? 1 : 0;
  }

  and(a: Value, b: Value): Value {
    this.clock.cycles += COST.and;
    return wellFormed(b) === 0 ? 0 : a;
  }

  or(a: Value, b: Value): Value {
    this.clock.cycles += COST.or;
    return wellFormed(b) === 0 ? a : 1;
  }

  /** Comparisons look at the difference, so they share its rounding, its underflow and its overflow. */
  private compare(a: Value, b: Value): Value {
    this.clock.cycles += COST.compareIntegers - COST.subtractIntegers;
    return this.subtract(a, b);
  }

  equal(a: Value, b: Value): Value {
    this.clock.cycles += COST.testEquality;
    return this.compare(a, b) === 0 ? 1 : 0;
  }

  notEqual(a: Value, b: Value): Value {
    this.clock.cycles += COST.testEquality + COST.invertComparison;
    return this.compare(a, b) === 0 ? 0 : 1;
  }

  greater(a: Value, b: Value): Value {
    return this.compare(a, b) > 0 ? 1 : 0;
  }

  less(a: Value, b: Value): Value {
    this.clock.cycles += COST.reverseComparison;
    return this.compare(b, a) > 0 ? 1 : 0;
  }

  lessOrEqual(a: Value, b: Value): Value {
    this.clock.cycles += COST.invertComparison;
    return 1 - this.greater(a, b);
  }

  greaterOrEqual(a: Value, b: Value): Value {
    this.clock.cycles += COST.invertComparison;
    return 1 - this.less(a, b);
  }

  /** Drops the fraction, and gives a small integer if one will hold the result. */
  truncate(value: Value): Value {
    if ((value | 0) === value || value >= MALFORMED) {
      this.clock.cycles += COST.truncateInteger;
      return wellFormed(value);
    }
    if (value < SMALL_INTEGER_LIMIT && value > -SMALL_INTEGER_LIMIT - ONE) {
      this.clock.cycles += Math.abs(value) < ONE ? COST.truncateToZero : COST.truncateToInteger;
      return (value * FLOAT_UNSCALE) | 0;
    }
    this.clock.cycles += COST.truncateLarge;
    return Math.trunc(value * FLOAT_UNSCALE) * FLOAT_SCALE;
  }

  /** Done by subtraction for a negative number, which is how INT -65536 comes to be -1. */
  int(value: Value): Value {
    const whole = this.truncate(value);
    if (value >= 0) {
      this.clock.cycles += COST.intPositive;
      return whole;
    }
    this.clock.cycles += COST.intNegative;
    if (this.subtract(value, whole) === 0) return whole;
    this.clock.cycles += COST.intDown;
    return this.subtract(whole, 1);
  }

  private nearestWhole(value: Value): Value {
    if ((value | 0) === value || value >= MALFORMED) {
      this.clock.cycles += COST.roundInteger;
      return wellFormed(value);
    }
    this.clock.cycles += COST.roundFloat;
    return this.int(this.addFloats(value, HALF));
  }

  /** FP-TO-BC: the nearest integer, or 65536 with the number's sign if it is too large. */
  round(value: Value): number {
    const whole = this.nearestWhole(value);
    if ((whole | 0) !== whole) return whole < 0 ? -65536 : 65536;
    return whole === MINUS_65536 ? 0 : whole | 0;
  }

  /** FIND-INT2: the nearest integer, which must be from 0 to 65535. */
  toWord(value: Value): number {
    const whole = this.nearestWhole(value);
    this.clock.cycles += COST.checkWord;
    return (whole & 0xffff) === whole ? whole | 0 : fail(Report.integerOutOfRange);
  }

  /** FIND-INT1: the nearest integer, which must be from 0 to 255. */
  toByte(value: Value): number {
    const whole = this.nearestWhole(value);
    this.clock.cycles += COST.checkByte;
    return (whole & 0xff) === whole ? whole | 0 : fail(Report.integerOutOfRange);
  }

  /** NEXT-LOOP: whether a FOR loop's variable has passed its limit. */
  loopEnded(value: Value, limit: Value, step: Value): boolean {
    if (wellFormed(step) < 0) {
      this.clock.cycles += COST.loopTestDown;
      return this.subtract(limit, value) > 0;
    }
    this.clock.cycles += COST.loopTestUp;
    return this.subtract(value, limit) > 0;
  }

  /** E-TO-FP: times ten to the power, by repeated squaring. So a power beyond 63 either way is too big. */
  scaleByTen(value: Value, power: number): Value {
    let result = value;
    let factor: Value = 10;
    this.clock.cycles += COST.scale;
    for (let left = Math.abs(power); left > 0; left >>= 1) {
      if (left & 1) {
        this.clock.cycles += COST.scaleStep;
        result = power < 0 ? this.divide(result, factor) : this.multiply(result, factor);
      }
      if (left > 1) {
        this.clock.cycles += COST.scaleSquare;
        factor = this.multiply(factor, factor);
      }
    }
    return result;
  }
}
