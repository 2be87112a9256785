/** BASin writes each saved variable as a row such as `Var d: NumArray(3) = 0, -1, 1`. */
import { scanLiteral } from '../basic/numbers/literal.js';
import { VALUE_BYTES, writeValue } from '../basic/numbers/value.js';
import { decode } from './decode.js';
import { SourceText } from './source-text.js';

const VARIABLE = /^([a-z][a-z\d]{0,254})\$?: (Num|NumFOR|Str|NumArray|StrArray)(?:\(([\d, ]+)\))? = (.*)$/is;
/** The top three bits of a variable's first byte say what it is. */
const KINDS = { string: 0x40, number: 0x60, numberArray: 0x80, longName: 0xa0, stringArray: 0xc0, loop: 0xe0 };
const LAST_LETTER = 0x80;

const word = (value: number): number[] => [value & 255, value >> 8];
const codesOf = (text: string): number[] => [...text].map((character) => character.charCodeAt(0));

function numberBytes(text: string): number[] | undefined {
  const [, sign, digits] = /^(-?)([\d.]+(?:e[-+]?\d+)?)$/i.exec(text.trim()) ?? [];
  if (!digits) return undefined;
  const { value, error } = scanLiteral(codesOf(`${digits}\r`), 0);
  if (error) return undefined;
  const bytes = new Uint8Array(VALUE_BYTES);
  writeValue(bytes, 0, sign && value ? -value : value);
  return [...bytes];
}

function numbersBytes(texts: string[]): number[] | undefined {
  const numbers = texts.map(numberBytes);
  return numbers.every((bytes) => bytes !== undefined) ? numbers.flat() : undefined;
}

/** The quotes inside are not doubled. */
function stringBytes(text: string): number[] | undefined {
  if (text.length < 2 || !text.startsWith('"') || !text.endsWith('"')) return undefined;
  return decode(new SourceText().append(text.slice(1, -1), 0), 'basin', () => {}, true).codes;
}

/** Each row of a string array is in quotes of its own, and only its width tells where it ends. */
function stringArrayBytes(text: string, width: number): number[] | undefined {
  const separator = '", "'.length;
  return stringBytes(text)?.filter((_, at) => at % (width + separator) < width);
}

function sized(first: number, bytes: number[] | undefined): number[] | undefined {
  return bytes && bytes.length < 0x10000 ? [first, ...word(bytes.length), ...bytes] : undefined;
}

/** The variable as it lies in memory, or undefined if the row makes no sense. */
export function basinVariable(text: string): number[] | undefined {
  const [, name, type, sizes = '', value] = VARIABLE.exec(text) ?? [];
  if (!name) return undefined;
  const [first, ...more] = codesOf(name.toLowerCase());
  const letter = first & 31;
  const items = value.split(',');
  if (type === 'Str') return sized(KINDS.string | letter, stringBytes(value));
  if (type === 'Num') {
    const bytes = numberBytes(value);
    if (more.length) more[more.length - 1] |= LAST_LETTER;
    return bytes && [(more.length ? KINDS.longName : KINDS.number) | letter, ...more, ...bytes];
  }
  if (type === 'NumFOR') {
    const bytes = items.length === 5 ? numbersBytes(items.slice(0, 3)) : undefined;
    return bytes && [KINDS.loop | letter, ...bytes, ...word(Number(items[3]) & 0xffff), Number(items[4]) & 255];
  }
  const dimensions = sizes.split(',').map(Number);
  const numeric = type === 'NumArray';
  const bytes = numeric ? numbersBytes(items) : stringArrayBytes(value, dimensions.at(-1)!);
  const length = dimensions.reduce((product, size) => product * size, numeric ? VALUE_BYTES : 1);
  if (!length || bytes?.length !== length || dimensions.length > 255) return undefined;
  return sized((numeric ? KINDS.numberArray : KINDS.stringArray) | letter, [
    dimensions.length,
    ...dimensions.flatMap(word),
    ...bytes,
  ]);
}
