import type { MachineName } from '../../core/machine.js';
import type { Session } from '../session.js';
import { el, fill, setPressed } from '../ui/dom.js';
import { c64Layout } from './c64.js';
import { Fingers } from './fingers.js';
import type { KeyCap, Layout } from './layout.js';
import { touchStick, whileTouched } from './stick.js';
import { ts2068Layout } from './ts2068.js';

const LAYOUTS: Readonly<Record<MachineName, Layout>> = { c64: c64Layout, ts2068: ts2068Layout };
const NARROW = '(max-width: 560px), (max-height: 479px)';
const ARROWS: Readonly<Record<string, readonly [rows: number, keys: number] | undefined>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** The running machine's own keyboard. It is one stop for Tab, and the arrow keys move about it. */
class Keyboard {
  readonly element = el('div', { role: 'group', 'aria-label': 'Keys' });
  private readonly fingers: Fingers;
  private readonly narrow = matchMedia(NARROW);
  private keys: HTMLElement[][] = [];
  private shift: { name: string; node: HTMLElement } | undefined;

  constructor(private readonly session: Session) {
    const { runner, bench } = session;
    this.fingers = new Fingers(runner);
    this.narrow.addEventListener('change', () => this.build());
    bench.restarted.on(() => this.build());
    runner.painting.on(() => {
      const mode = LAYOUTS[runner.machine.name].mode?.(runner.machine) ?? '';
      if (this.element.dataset.mode !== mode) this.element.dataset.mode = mode;
    });
    this.element.addEventListener('keydown', (event) => this.rove(event));
    this.build();
  }

  private build(): void {
    const { name } = this.session.runner.machine;
    this.fingers.lift();
    this.latch(undefined);
    this.keys = LAYOUTS[name].rows(this.narrow.matches).map((row) => row.map((cap) => this.key(cap)));
    this.keys[0][0].tabIndex = 0;
    this.element.className = `keyboard ${name}`;
    fill(this.element, ...this.keys.map((row) => el('div', 'key-row', ...row)));
  }

  private key({ name, width, isShift, legends }: KeyCap): HTMLElement {
    const node = el('button', { type: 'button', class: 'key', tabindex: -1, 'data-key': name }, ...legends);
    node.style.flexGrow = String(width);
    if (isShift) setPressed(node, false);
    let down = false;
    const press = (): void => {
      if (down) return;
      down = true;
      this.session.sync.flush();
      if (this.shift?.node === node) return this.unshift();
      this.fingers.move(name, true);
      if (isShift && !this.shift) this.latch({ name, node });
    };
    const release = (): void => {
      down = false;
      if (this.shift?.node === node) return;
      this.fingers.move(name, false);
      this.unshift();
    };
    whileTouched(node, press, release);
    // A click that no pointer made comes from a key or a screen reader.
    node.addEventListener('click', ({ detail: clicks }) => {
      if (clicks) return;
      press();
      release();
    });
    return node;
  }

  private unshift(): void {
    if (this.shift) this.fingers.move(this.shift.name, false);
    this.latch(undefined);
  }

  private latch(shift: Keyboard['shift']): void {
    if (this.shift) setPressed(this.shift.node, false);
    if (shift) setPressed(shift.node, true);
    this.shift = shift;
    this.element.dataset.shift = shift?.name ?? '';
  }

  private rove(event: KeyboardEvent): void {
    const step = ARROWS[event.key];
    const from = event.target as HTMLElement;
    const row = this.keys.findIndex((keys) => keys.includes(from));
    const keys = step && this.keys[row + step[0]];
    const to = keys?.[Math.min(keys.length - 1, this.keys[row].indexOf(from) + (step?.[1] ?? 0))];
    if (!to) return;
    event.preventDefault();
    from.tabIndex = -1;
    to.tabIndex = 0;
    to.focus();
  }
}

export function onScreenKeyboard(session: Session): HTMLElement {
  const node = el('div', {}, touchStick(session.joystick), new Keyboard(session).element);
  // The screen keeps the focus, so that both keyboards can be used together, and a long press is no menu.
  for (const type of ['mousedown', 'contextmenu']) node.addEventListener(type, (event) => event.preventDefault());
  return node;
}
