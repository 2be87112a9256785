import type { Access } from '../../core/debugger.js';
import type { AddressNote } from '../../core/language.js';
import { AREAS } from './memory-map.js';

export function describe(access: Access, address: number): AddressNote | undefined {
  const area = AREAS.find(([first, last]) => address >= first && address <= last);
  if (!area || access === 'in' || access === 'out') return undefined;
  const [, , name, description, difference] = area;
  return difference
    ? { name, description, support: 'approximate', difference }
    : { name, description, support: 'exact' };
}
