import type { RunState } from '../../core/machine.js';
import type { Runner } from '../running/runner.js';
import { el } from '../ui/dom.js';
import { type Signal, throttled } from '../ui/signal.js';

// In milliseconds.
const READ_EVERY = 100;
const SETTLED = 600;
const LONGEST_SILENCE = 4000;

/** The rows that were not on the screen before, wherever scrolling has moved the others. */
export function newRows(before: readonly string[], after: readonly string[]): string[] {
  const old = before.map((row) => row.trim());
  return after
    .map((row) => row.trim())
    .filter((row) => {
      const at = old.indexOf(row);
      if (at >= 0) old.splice(at, 1);
      return at < 0 && /[\p{L}\p{N}]/u.test(row);
    });
}

/** The screen as text, and a polite announcement of what is new on it once it has settled. */
export function screenText(runner: Runner, pictureChanged: Signal): HTMLElement {
  const mirror = el('pre', { role: 'region', 'aria-label': 'Screen text' });
  const announcer = el('p', { 'aria-live': 'polite', class: 'announcer' });
  let rows: string[] = [];
  let announced: string[] = [];
  let announcedAt = performance.now();
  let timer = 0;

  const announce = (): void => {
    const fresh = newRows(announced, rows);
    if (fresh.length) announcer.textContent = fresh.join('\n');
    announced = rows;
    announcedAt = performance.now();
  };

  const read = (): void => {
    const text = runner.machine.screenText();
    if (text.join('\n') === mirror.textContent) return;
    if (rows === announced) announcedAt = performance.now();
    rows = text;
    mirror.textContent = rows.join('\n');
    clearTimeout(timer);
    if (performance.now() - announcedAt > LONGEST_SILENCE) announce();
    else timer = window.setTimeout(announce, SETTLED);
  };
  const readSoon = throttled(READ_EVERY, read);

  let lastState: RunState | undefined;
  runner.ran.on(() => {
    const { state } = runner.machine;
    if (state !== lastState) read();
    else if (state === 'running') readSoon();
    lastState = state;
  });
  runner.changed.on(read);
  pictureChanged.on(readSoon);
  return el('div', 'unseen', mirror, announcer);
}
