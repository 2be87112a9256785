/* A whole program into memory and out again, for the hosts. */
import { InputError } from '../../core/diagnostic.js';
import type { Program } from '../../core/program.js';
import { BASIC_ROM, EAL } from '../addresses.js';
import { measure } from './costs.js';
import { lineEnd, relink } from './lines.js';
import type { Runtime } from './runtime.js';
import * as at from './workspace.js';

const FREE_BYTES = BASIC_ROM - at.PROGRAM_START;

/** The length of the BASIC at the start of a file. Machine code after it may reach under the ROM. */
function basicLength(bytes: Uint8Array): number {
  let line = 0;
  while (bytes[line + 1] > 0) line = lineEnd(bytes, line);
  return Math.min(line + 2, bytes.length);
}

export function placeProgram(runtime: Runtime, { bytes, address = at.PROGRAM_START }: Program): void {
  const { ram, memory } = runtime;
  const end = address + bytes.length;
  if (end > ram.length || (address === at.PROGRAM_START && basicLength(bytes) > FREE_BYTES)) {
    const room = address === at.PROGRAM_START ? FREE_BYTES : ram.length - address;
    throw new InputError(`the program takes ${bytes.length} bytes, and a Commodore 64 has room for ${room}`);
  }
  const holdsBasic = address <= at.PROGRAM_START && end >= at.PROGRAM_START;
  if (holdsBasic) {
    memory.setWord(at.TXTTAB, at.PROGRAM_START);
    ram.fill(0, at.PROGRAM_START - 1, at.PROGRAM_START + 2);
  }
  ram.set(bytes, address);
  memory.setWord(EAL, end);
  if (holdsBasic) {
    memory.setWord(at.VARTAB, Math.max(end, at.PROGRAM_START + 2));
    measure(() => relink(memory));
    runtime.dropVariables();
    runtime.restoreData();
    ram[at.OLDTXT + 1] = 0;
  }
  runtime.variables.forget();
  runtime.code.drop();
}

export function takeProgram({ ram, memory }: Runtime): Program {
  const bytes = ram.slice(memory.word(at.TXTTAB), memory.word(at.VARTAB));
  return { machine: 'c64', name: '', bytes, diagnostics: [] };
}
