import type { Key } from 'node:readline';

/** Node's names for keys, and a browser's, which the machines take. */
const NAMED: ReadonlyMap<string, string> = new Map([
  ['return', 'Enter'],
  ['enter', 'Enter'],
  ['backspace', 'Backspace'],
  ['delete', 'Delete'],
  ['escape', 'Escape'],
  ['tab', 'Tab'],
  ['up', 'ArrowUp'],
  ['down', 'ArrowDown'],
  ['left', 'ArrowLeft'],
  ['right', 'ArrowRight'],
  ['home', 'Home'],
  ['end', 'End'],
  ['insert', 'Insert'],
  ['pageup', 'PageUp'],
  ['pagedown', 'PageDown'],
]);

export function isQuit({ ctrl, name }: Key): boolean {
  return ctrl === true && (name === 'c' || name === 'd');
}

/** The key as `Machine.keyDown` takes it. */
export function strokeOf(text: string | undefined, { name = '', ctrl }: Key): string | undefined {
  return NAMED.get(name) ?? (/^f\d+$/.test(name) ? name.toUpperCase() : ctrl ? undefined : text);
}
