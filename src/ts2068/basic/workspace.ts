import type { Clock } from '../clock.js';
import { type Memory, RAM_START } from '../memory.js';
import { clearWorkspace, makeRoom, reclaim } from '../system/room.js';
import { RAMTOP, STKBOT, STKEND } from '../system-variables.js';
import { COST } from './costs.js';
import { VALUE_BYTES } from './numbers/value.js';
import { fail, Report } from './reports.js';

/** The original keeps this much clear below RAMTOP. */
export const MARGIN = 80;
/** Up to here a loop is quicker than a call to copyWithin. */
const SHORT = 24;

/** The video chip delays the processor only below here. */
const UNCONTENDED = 0x8000;
const BLOCK_MOVE = 21;

function costOfMoving(address: number, bytes: number): number {
  const contended = Math.max(0, Math.min(bytes, UNCONTENDED - address));
  return contended * COST.byteMoved + (bytes - contended) * BLOCK_MOVE;
}

/**
 * The memory that a statement borrows. Strings are made in the real workspace. Numbers wait in cells, not on the
 * calculator's stack, but are counted as if they did, so that memory runs out where it did on the original.
 */
export class Workspace {
  /** There may be something to clear before the next statement. */
  used = true;
  /** The entries that the expressions waiting for an FN, a VAL or a READ have on the calculator's stack. */
  stacked = 0;
  private readonly ram: Uint8Array;

  constructor(
    private readonly memory: Memory,
    private readonly clock: Clock,
  ) {
    this.ram = memory.ram;
  }

  clear(): void {
    clearWorkspace(this.memory);
    this.used = false;
  }

  /** What STKEND would be with `depth` entries of the present expression on the stack. */
  stackEnd(depth: number): number {
    return this.memory.word(STKEND) + (this.stacked + depth) * VALUE_BYTES;
  }

  checkRoom(bytes: number, depth: number): void {
    if (this.stackEnd(depth) + bytes + MARGIN >= this.memory.word(RAMTOP)) fail(Report.outOfMemory);
  }

  /** Throws report 4 unless one more entry fits on the stack. */
  checkStack(depth: number): void {
    this.checkRoom(VALUE_BYTES, depth);
  }

  /** Adds to the workspace, and returns the first new address. */
  reserve(bytes: number, depth: number): number {
    const { memory } = this;
    this.checkRoom(bytes, depth);
    const start = memory.word(STKBOT);
    memory.setWord(STKBOT, start + bytes);
    memory.setWord(STKEND, memory.word(STKEND) + bytes);
    this.used = true;
    this.clock.cycles += COST.reserve;
    return start;
  }

  makeRoom(address: number, bytes: number, depth: number): void {
    this.checkRoom(bytes, depth);
    this.clock.cycles += COST.makeRoom + costOfMoving(address, makeRoom(this.memory, address, bytes));
  }

  reclaim(address: number, bytes: number): void {
    this.clock.cycles += COST.makeRoom + costOfMoving(address, reclaim(this.memory, address, bytes));
  }

  /** Copies upwards a byte at a time, so a source that overlaps its target from below repeats, as on the original. */
  copy(to: number, from: number, length: number): void {
    const { ram } = this;
    this.clock.cycles += costOfMoving(to, length);
    if (to < RAM_START) return;
    if (length > SHORT && (to <= from || to >= from + length)) ram.copyWithin(to, from, from + length);
    else for (let n = 0; n < length; n++) ram[to + n] = ram[from + n];
  }

  fill(start: number, length: number, byte: number): void {
    this.clock.cycles += costOfMoving(start, length);
    if (start >= RAM_START) this.ram.fill(byte, start, start + length);
  }
}
