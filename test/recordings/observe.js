// What is compared between two machines, read through peek() alone.

const bytes = (machine, from, length) =>
  Uint8Array.from({ length: Math.max(0, length) }, (_, n) => machine.peek((from + n) & 0xffff));
const word = (machine, at) => machine.peek(at) | (machine.peek(at + 1) << 8);
const hex = (list) => Buffer.from(list).toString('hex');
const glyph = (code) => (code === 32 ? Array(8).fill(0) : [0, code, 0x5a, code * 37, code * 101, 0x24, ~code, 0]);
const range = (from, to) => Array.from({ length: to - from }, (_, n) => from + n);

/** Both machines are given this font, so that no result depends on the shape of a letter. */
export const TEST_FONT = {
  ts2068: Uint8Array.from(range(32, 128).flatMap(glyph)),
  c64: Uint8Array.from(range(0, 512).flatMap((n) => glyph(n & 127).map((row) => (n & 128 ? ~row : row)))),
};

function c64Value(machine, kind, at) {
  if (kind === '$') return hex(bytes(machine, word(machine, at + 1), machine.peek(at)));
  if (kind === '%') return hex(bytes(machine, at, 2));
  return machine.peek(at) ? hex(bytes(machine, at, 5)) : '0'; // a zero's mantissa is left-over junk
}

function c64Variables(machine) {
  const list = [];
  const nameAt = (at) => {
    const [first, second] = bytes(machine, at, 2);
    const kind = first & 128 ? (second & 128 ? '%' : 'FN') : second & 128 ? '$' : '';
    return [String.fromCharCode(first & 127, second & 127).replace('\0', '') + kind, kind];
  };
  const arrays = word(machine, 47),
    end = word(machine, 49);
  for (let at = word(machine, 45); at < arrays; at += 7) {
    const [name, kind] = nameAt(at);
    list.push(`${name}=${kind === 'FN' ? hex(bytes(machine, at + 2, 4)) : c64Value(machine, kind, at + 2)}`);
  }
  for (let at = arrays; at < end && word(machine, at + 2); at += word(machine, at + 2)) {
    const [name, kind] = nameAt(at);
    const first = at + 5 + 2 * machine.peek(at + 4),
      size = { $: 3, '%': 2 }[kind] ?? 5;
    list.push(`${name}()=${hex(bytes(machine, at + 2, first - at - 2))}`);
    for (let item = first; item < at + word(machine, at + 2); item += size)
      list.push(`${name}[${(item - first) / size}]=${c64Value(machine, kind, item)}`);
  }
  return list;
}

const c64 = {
  /** 1000 screen codes, 1000 colours, border, background and the character set in use. */
  screen(machine, state) {
    const base = machine.peek(648) << 8;
    const cells = [
      ...bytes(machine, base, 1000),
      ...bytes(machine, 55296, 1000).map((colour) => colour & 15),
      machine.peek(53280) & 15,
      machine.peek(53281) & 15,
      machine.peek(53272) & 254,
    ];
    const cursor = word(machine, 209) + machine.peek(211) - base;
    if ((state !== 'running' || !machine.peek(204)) && cursor >= 0 && cursor < 1000) {
      cells[cursor] &= 127;
      cells[1000 + cursor] = 0;
    } // it blinks
    return Uint8Array.from(cells);
  },
  program: (machine) => bytes(machine, word(machine, 43), word(machine, 45) - word(machine, 43)),
  memory: (machine) => [
    `pointers(43-50)=${hex(bytes(machine, 43, 8))}`,
    `seed(139-143)=${hex(bytes(machine, 139, 5))}`,
    `column(211),row(214),colour(646)=${[211, 214, 646].map((at) => machine.peek(at))}`,
    ...c64Variables(machine),
  ],
  place: (n) =>
    n < 2000
      ? `${n < 1000 ? 'screen code' : 'colour'} at row ${Math.floor((n % 1000) / 40)}, column ${n % 40}`
      : ['border', 'background', 'register 53272'][n - 2000],
};

const ts2068 = {
  /** The display file, the attributes and BORDCR. */
  screen: (machine) => Uint8Array.from([...bytes(machine, 16384, 6912), machine.peek(23624)]),
  program: (machine) => bytes(machine, word(machine, 23635), word(machine, 23627) - word(machine, 23635)),
  memory: (machine) => [
    `PROG,VARS=${word(machine, 23635)},${word(machine, 23627)}`,
    `SEED=${word(machine, 23670)}`,
    `COORDS=${bytes(machine, 23677, 2)}`,
    `S_POSN=${bytes(machine, 23688, 2)}`,
    `ATTR_P=${machine.peek(23693)}`,
    ...(
      hex(bytes(machine, word(machine, 23627), word(machine, 23641) - word(machine, 23627))).match(/.{1,32}/g) ?? []
    ).map((row, n) => `VARS+${n * 16}=${row}`),
  ],
  place: (n) =>
    n < 6144
      ? `pixels at row ${((n >> 8) & 24) | ((n >> 5) & 7)}, column ${n & 31} (address ${16384 + n})`
      : n < 6912
        ? `attribute at row ${(n - 6144) >> 5}, column ${n & 31}`
        : 'BORDCR',
};

export const OBSERVERS = { c64, ts2068 };
