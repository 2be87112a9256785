import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { InputError } from '../../core/diagnostic.js';
import { MOST_CLOCK } from '../running/bench.js';
import { SPEEDS } from '../running/runner.js';
import { count } from '../ui/words.js';
import type { Shared } from '../work/subject.js';
import { readWork } from '../work/work.js';
import { fieldsOf, fromBase64, optionalCount, parseJson, toBase64 } from './stored.js';

const VERSION = 1;
/** In characters. Every current browser takes an address this long. */
const LONGEST_LINK = 64_000;
const MOST_UNPACKED = 1 << 20;
const CHECK_BYTES = 4;

/** FNV-1a. Deflate has no check of its own, and one wrong character could give another program. */
function checksum(bytes: Uint8Array): number {
  return bytes.reduce((hash, byte) => Math.imul(hash ^ byte, 0x01000193), 0x811c9dc5) >>> 0;
}

/** What goes after `#`: `v1=`, then in base 64 a checksum and the deflated JSON. Throws InputError if it is too long. */
export function writeLink(shared: Shared): string {
  const json = strToU8(JSON.stringify(shared));
  const packed = deflateSync(json, { level: 9 });
  const bytes = new Uint8Array(CHECK_BYTES + packed.length);
  new DataView(bytes.buffer).setUint32(0, checksum(packed));
  bytes.set(packed, CHECK_BYTES);
  const data = toBase64(bytes);
  if (data.length > LONGEST_LINK || json.length > MOST_UNPACKED) {
    throw new InputError(`the listing is too long for a link, which holds ${count(LONGEST_LINK)} characters`);
  }
  return `v${VERSION}=${data}`;
}

function unpack(bytes: Uint8Array): Uint8Array {
  const damaged = new InputError('it is damaged, or was cut short');
  const packed = bytes.subarray(CHECK_BYTES);
  if (!packed.length || new DataView(bytes.buffer).getUint32(0) !== checksum(packed)) throw damaged;
  let json: Uint8Array;
  try {
    json = inflateSync(packed, { out: new Uint8Array(MOST_UNPACKED + 1) });
  } catch {
    throw damaged;
  }
  if (json.length > MOST_UNPACKED) throw new InputError('it is too big: it unpacks to more than 1 MB');
  return json;
}

/** Reads the two sides of a link's `=`. Throws InputError. */
export function readLink(mark: string, data: string): Shared {
  if (!/^v\d+$/.test(mark)) throw new InputError('it is damaged');
  if (mark !== `v${VERSION}`) throw new InputError('it was made by another version of typein');
  if (data.length > LONGEST_LINK)
    throw new InputError(`it is too long: the limit is ${count(LONGEST_LINK)} characters`);
  const { work, clock, speed, joystick, keywordKeys } = fieldsOf(parseJson(strFromU8(unpack(fromBase64(data)))));
  return {
    work: readWork(work),
    clock: optionalCount(clock, MOST_CLOCK),
    speed: SPEEDS.find((known) => known === speed),
    joystick: joystick === 1 || joystick === 2 ? joystick : undefined,
    keywordKeys: keywordKeys === true,
  };
}
