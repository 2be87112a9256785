import type { Access } from '../../core/debugger.js';
import type { AddressNote } from '../../core/language.js';
import { BASIC_ROM, BASIC_ROM_END, KERNAL_ROM } from '../addresses.js';
import { fillerByte, romByte } from '../rom-filler.js';
import { KERNAL_ENTRIES } from '../system/rom/routines.js';
import { CHIPS } from './chip-map.js';
import { type Area, AREAS } from './memory-map.js';

function noteOf(areas: readonly Area[], offset: number, prefix = ''): AddressNote | undefined {
  const area = areas.find(([first, last]) => offset >= first && offset <= last);
  if (!area) return undefined;
  const [, , name, description, difference] = area;
  return {
    name: prefix + name,
    description,
    ...(difference ? { support: 'approximate', difference } : { support: 'exact' }),
  };
}

function routineNote(rom: string, address: number): AddressNote {
  const place = `${address} ($${address.toString(16).toUpperCase()})`;
  const title = KERNAL_ENTRIES.get(address);
  if (title === undefined) {
    const difference = 'typein has no ROM and no routine of its own for this address, so the program stops here.';
    return { name: `${rom} ${place}`, description: `A place in the ${rom} ROM.`, support: 'missing', difference };
  }
  return { name: title, description: `The ${rom} ROM's routine at ${place}.`, support: 'exact' };
}

function romDataNote(rom: string, address: number): AddressNote {
  // A table's byte can happen to equal the filler, so its neighbours count too.
  const isTable = (at: number): boolean => at >= BASIC_ROM && at <= 0xffff && romByte(at) !== fillerByte(at);
  if (isTable(address) || (isTable(address - 1) && isTable(address + 1))) {
    return { name: `${rom} ROM table`, description: 'A documented table or vector in the ROM.', support: 'exact' };
  }
  return {
    name: `${rom} ROM`,
    description: 'The bytes of the ROM, or the RAM beneath it while it is switched out.',
    support: 'approximate',
    difference: 'typein has no ROM, so it reads as filler. Copying it to RAM works, and the RAM itself is exact.',
  };
}

export function describe(access: Access, address: number): AddressNote | undefined {
  if (access === 'in' || access === 'out') return undefined;
  const rom = address >= KERNAL_ROM ? 'KERNAL' : address >= BASIC_ROM && address < BASIC_ROM_END ? 'BASIC' : undefined;
  // A write there goes to the RAM beneath.
  if (rom) return access === 'write' ? undefined : (access === 'call' ? routineNote : romDataNote)(rom, address);
  const chip = CHIPS.find(({ base, end }) => address >= base && address < end);
  return chip ? noteOf(chip.registers, (address - chip.base) % chip.period, `${chip.name} `) : noteOf(AREAS, address);
}
