import { JOYSTICK } from '../../core/machine.js';
import type { Runner } from '../running/runner.js';
import type { Joystick } from './joystick.js';

const STICK_KEYS: Readonly<Record<string, number | undefined>> = {
  ArrowUp: JOYSTICK.up,
  ArrowDown: JOYSTICK.down,
  ArrowLeft: JOYSTICK.left,
  ArrowRight: JOYSTICK.right,
  ' ': JOYSTICK.fire,
};

/**
 * What the machine is given for a key, the key itself last. Nothing for Tab, which leaves the screen, and for the
 * browser's shortcuts. Alt with a letter or digit, and Ctrl with a digit, are the machine's own shifts.
 */
function strokesOf({ key, ctrlKey, altKey, metaKey, isComposing }: KeyboardEvent): string[] {
  if (key === 'Tab' || metaKey || isComposing) return [];
  if (!altKey) return !ctrlKey ? [key] : /^\d$/.test(key) ? ['Control', key] : [];
  if (key.length > 1) return [];
  // AltGr, which some systems report as Ctrl with Alt, and the Mac's Option only choose a character.
  return !ctrlKey && /[a-z\d]/i.test(key) ? ['Alt', key] : [key];
}

/** Gives the machine what is typed in `field`, by character. `beforeKey` is called ahead of each stroke. */
export function connectKeyboard(
  field: HTMLTextAreaElement,
  runner: Runner,
  joystick: Joystick,
  beforeKey: () => void,
): void {
  /** By place on the keyboard, because Shift may change what a key is called before it comes up. */
  const held = new Map<string, { repeat: () => void; release: () => void }>();

  const letGo = (place: string): void => {
    const key = held.get(place);
    held.delete(place);
    key?.release();
  };
  const letAllGo = (): void => [...held.keys()].forEach(letGo);

  const press = (place: string, strokes: string[]): boolean => {
    const { machine } = runner;
    const key = strokes.at(-1);
    if (key === undefined) return false;
    letGo(place);
    beforeKey();
    const bit = joystick.port && machine.state === 'running' ? STICK_KEYS[key] : undefined;
    // Space is both: games that read a joystick still say PRESS SPACE.
    const typed = (!bit || bit === JOYSTICK.fire) && strokes.every((stroke) => machine.keyDown(stroke));
    for (const shift of strokes.slice(0, -1)) machine.keyUp(shift);
    if (!typed && !bit) return false;
    joystick.hold(place, bit ?? 0);
    // Slowing down for the break key would only delay the break.
    const repeats = key !== 'Escape';
    held.set(place, {
      repeat: () => typed && strokes.length === 1 && machine.keyDown(key),
      release: () => {
        if (typed) machine.keyUp(key);
        joystick.hold(place, 0);
        if (repeats) runner.keyed(held.size > 0);
      },
    });
    if (repeats) runner.keyed(true);
    return true;
  };

  const takeComposed = (): void => {
    for (const character of field.value) if (press('', [character === '\n' ? 'Enter' : character])) letGo('');
    field.value = '';
  };

  field.addEventListener('keydown', (event) => {
    const place = event.code || event.key;
    if (event.repeat) held.get(place)?.repeat();
    if (event.repeat ? held.has(place) : press(place, strokesOf(event))) event.preventDefault();
  });
  // macOS sends no keyup for a key that was pressed with Command.
  field.addEventListener('keyup', ({ code, key }) => (key === 'Meta' ? letAllGo() : letGo(code || key)));
  field.addEventListener('blur', letAllGo);
  field.addEventListener('input', (event) => !(event as InputEvent).isComposing && takeComposed());
  field.addEventListener('compositionend', takeComposed);
}
