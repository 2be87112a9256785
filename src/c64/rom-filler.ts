import { BASIC_ROM, IRQ_VECTOR, NMI_VECTOR, RESET_VECTOR } from './addresses.js';
import { COLOUR_CODES } from './system/control-codes.js';
import { keyTableByte } from './system/key-codes.js';

/** Where the processor's three vectors lead, and BASIC's two at the start of its ROM. */
export const NMI_ENTRY = 0xfe43;
export const RESET_ENTRY = 0xfce2;
export const IRQ_ENTRY = 0xff48;
export const BASIC_COLD_ENTRY = 0xe394;
export const BASIC_WARM_ENTRY = 0xe37b;

const KERNAL_REVISION = 0xff80;
/** The low byte of each screen row's address, which machine code borrows to save a multiplication. */
const ROW_OFFSETS = 0xecf0;
const COLOUR_CODES_TABLE = 0xe8da;

const VECTORS = new Map([
  [BASIC_ROM, BASIC_COLD_ENTRY],
  [BASIC_ROM + 2, BASIC_WARM_ENTRY],
  [NMI_VECTOR, NMI_ENTRY],
  [RESET_VECTOR, RESET_ENTRY],
  [IRQ_VECTOR, IRQ_ENTRY],
]);

/**
 * The filler is made of the opcodes that halt a 6502. Meeting one at a ROM address is what makes the processor look for
 * a routine of ours, so a program that copies the ROMs to RAM and switches them out goes on working.
 */
const HALTS = [0x02, 0x12, 0x22, 0x32, 0x42, 0x52, 0x62, 0x72, 0x92, 0xb2, 0xd2, 0xf2];

export function fillerByte(address: number): number {
  return HALTS[(Math.imul(address, 0x9e3779b1) >>> 20) % HALTS.length];
}

/** What stands in for the ROMs: a few documented values, and filler. */
export function romByte(address: number): number {
  if (address < BASIC_ROM + 4 || address >= NMI_VECTOR)
    return (VECTORS.get(address & ~1)! >> (8 * (address & 1))) & 0xff;
  if (address >= ROW_OFFSETS && address < ROW_OFFSETS + 25) return ((address - ROW_OFFSETS) * 40) & 0xff;
  if (address >= COLOUR_CODES_TABLE && address < COLOUR_CODES_TABLE + 16)
    return COLOUR_CODES[address - COLOUR_CODES_TABLE];
  return address === KERNAL_REVISION ? 3 : (keyTableByte(address) ?? fillerByte(address));
}
