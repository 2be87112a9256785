/*
 * FOR and GOSUB keep their frames on the processor's stack, which has room for 9 or 10 loops or 23 to 26 calls.
 *
 *   FOR    0 its token; 1-2 the variable's address; 3 the step's sign; 4-8 the step, with its sign bit set;
 *          9-13 the limit; 14-15 the line; 16-17 where the body starts, high byte first
 *   GOSUB  0 its token; 1-2 the line; 3-4 where its line number starts; 5-6 a return address in the ROM
 */
import { STACK } from '../addresses.js';
import { COST, meter } from './costs.js';
import { ERROR, raise } from './errors.js';
import { TOKEN } from './keywords.js';
import { add, compare } from './numbers/arithmetic.js';
import { loadNumber, round, storeNumber } from './numbers/format.js';
import { CURLIN, FAC, inMemory, STATEMENT_RETURN } from './workspace.js';

export const LOOP = { variable: 1, sign: 3, step: 4, limit: 9, line: 14, body: 16, bytes: 18 } as const;
export const CALL = { line: 1, text: 3, returnAddress: 5, bytes: 7 } as const;

/** The stack pointer with no frames, and the least that an expression, a GOSUB and a FOR can start with. */
export const EMPTY_STACK = 0xfa;
export const STACK_RESERVE = 0x40;
const LEAST_FOR_CALL = 0x48;
const LEAST_FOR_LOOP = 0x52;

/** For `findLoop`: the innermost loop, and no loop at all. */
export const ANY_LOOP = 0;
const NO_LOOP = -1;
/** From `next`. */
export const LOOP_ENDED = -1;

export class Frames {
  constructor(
    private readonly ram: Uint8Array,
    private readonly bytes: DataView,
    private readonly cpu: { s: number },
  ) {}

  /** Drops any loop on the same variable since the last GOSUB, with those inside it, and makes room for a new one. */
  prepareLoop(variable: number): void {
    const frame = this.findLoop(variable);
    if (this.ram[frame] === TOKEN.FOR) this.setTop(frame + LOOP.bytes);
    if (this.cpu.s < LEAST_FOR_LOOP) raise(ERROR.OUT_OF_MEMORY);
  }

  pushLoop(variable: number, limit: number, step: number, body: number): void {
    const { bytes } = this;
    const frame = this.push(TOKEN.FOR, LOOP.bytes);
    bytes.setUint16(frame + LOOP.variable, variable, true);
    bytes.setInt8(frame + LOOP.sign, Math.sign(step));
    storeNumber(bytes, frame + LOOP.step, -Math.abs(step));
    storeNumber(bytes, frame + LOOP.limit, limit);
    bytes.setUint16(frame + LOOP.line, bytes.getUint16(CURLIN, true), true);
    bytes.setUint16(frame + LOOP.body, body);
  }

  /** Steps a loop. Returns where its body starts, or LOOP_ENDED. */
  next(wanted: number): number {
    const { ram, bytes } = this;
    const frame = this.findLoop(wanted);
    if (ram[frame] !== TOKEN.FOR) raise(ERROR.NEXT_WITHOUT_FOR);
    const variable = inMemory(bytes.getUint16(frame + LOOP.variable, true));
    const sign = bytes.getInt8(frame + LOOP.sign);
    const size = Math.abs(loadNumber(bytes, frame + LOOP.step));
    const value = round(add(loadNumber(bytes, variable), sign < 0 ? -size : size));
    ram[FAC] = storeNumber(bytes, variable, value);
    if (compare(loadNumber(bytes, frame + LOOP.limit), value) === sign) {
      meter.cycles += COST.loopEnd;
      this.setTop(frame + LOOP.bytes);
      return LOOP_ENDED;
    }
    this.setTop(frame);
    bytes.setUint16(CURLIN, bytes.getUint16(frame + LOOP.line, true), true);
    return bytes.getUint16(frame + LOOP.body);
  }

  pushCall(text: number): void {
    const { bytes } = this;
    if (this.cpu.s < LEAST_FOR_CALL) raise(ERROR.OUT_OF_MEMORY);
    const frame = this.push(TOKEN.GOSUB, CALL.bytes);
    bytes.setUint16(frame + CALL.line, bytes.getUint16(CURLIN, true), true);
    bytes.setUint16(frame + CALL.text, text, true);
    bytes.setUint16(frame + CALL.returnAddress, STATEMENT_RETURN - 1, true);
  }

  /** Drops the latest call and the loops begun since. Returns a place in the statement that made it. */
  popCall(): number {
    const { bytes } = this;
    const frame = this.findLoop(NO_LOOP);
    if (this.ram[frame] !== TOKEN.GOSUB) raise(ERROR.RETURN_WITHOUT_GOSUB);
    this.setTop(frame + CALL.bytes);
    bytes.setUint16(CURLIN, bytes.getUint16(frame + CALL.line, true), true);
    return bytes.getUint16(frame + CALL.text, true);
  }

  /** The address of each frame, outermost first. */
  list(): number[] {
    const frames = [];
    for (let frame = STACK + this.cpu.s + 1; frame < STACK + EMPTY_STACK;) {
      const token = this.ram[frame];
      if (token !== TOKEN.FOR && token !== TOKEN.GOSUB) break;
      frames.unshift(frame);
      frame += token === TOKEN.FOR ? LOOP.bytes : CALL.bytes;
    }
    return frames;
  }

  /** The address of the variable's loop, or else of the first thing that is not a loop. */
  private findLoop(variable: number): number {
    let frame = STACK + this.cpu.s + 1;
    while (this.ram[frame] === TOKEN.FOR && variable !== ANY_LOOP) {
      if (this.bytes.getUint16(frame + LOOP.variable, true) === variable) break;
      meter.cycles += COST.framePassed;
      frame += LOOP.bytes;
    }
    return frame;
  }

  private push(token: number, size: number): number {
    this.cpu.s = (this.cpu.s - size) & 0xff;
    const frame = STACK + this.cpu.s + 1;
    this.ram[frame] = token;
    return frame;
  }

  private setTop(frame: number): void {
    this.cpu.s = (frame - 1) & 0xff;
  }
}
