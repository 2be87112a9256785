import type { Frame } from '../../core/screen.js';
import { MACHINE_TITLES } from '../../core/machine.js';
import type { Runner } from '../running/runner.js';
import { el } from '../ui/dom.js';
import type { Display } from './display.js';
import { screenText } from './screen-text.js';

/** A whole number of the display's pixels to each of the machine's is worth this much of the size. */
const LEAST_SHARE = 0.84;

/** The picture, as large as its room allows, and the element that takes the keyboard for it. */
export class Screen {
  readonly element: HTMLElement;
  /** A text field, because only those receive what dead keys and input methods compose. */
  readonly keys = el('textarea', {
    class: 'screen-keys',
    inputmode: 'none',
    autocapitalize: 'off',
    autocomplete: 'off',
    spellcheck: 'false',
    'aria-describedby': 'screen-help',
  });
  private readonly picture: HTMLElement;
  private size = { width: 0, height: 0 };

  constructor(runner: Runner, display: Display) {
    display.canvas.setAttribute('aria-hidden', 'true');
    const paused = el('span', { class: 'badge', hidden: true }, 'Paused');
    this.picture = el('div', 'picture', display.canvas, this.keys, paused);
    this.element = el('div', 'screen', this.picture, screenText(runner));
    this.picture.addEventListener('mousedown', (event) => {
      event.preventDefault();
      this.focus();
    });
    new ResizeObserver(() => this.fit()).observe(this.element);

    runner.changed.on(() => {
      this.keys.setAttribute('aria-label', `${MACHINE_TITLES[runner.machine.name]} screen`);
      paused.hidden = !runner.paused;
    });
    runner.painting.on(() => {
      const frame = runner.machine.frame();
      if (!display.draw(frame)) return;
      this.shape(frame);
      // An interrupt handler can animate the picture while BASIC waits.
      runner.wake();
    });
  }

  focus(): void {
    this.keys.focus({ preventScroll: true });
  }

  private shape(frame: Frame): void {
    const size = { width: frame.width * frame.pixelAspect, height: frame.height };
    if (size.width === this.size.width && size.height === this.size.height) return;
    this.size = size;
    this.element.style.setProperty('--shape', String(size.width / size.height));
    this.fit();
  }

  private fit(): void {
    const { width, height } = this.size;
    if (!width) return;
    const room = this.element.getBoundingClientRect();
    const most = Math.min(room.width / width, room.height / height) * devicePixelRatio;
    const whole = Math.floor(most + 0.001);
    const scale = (whole / most >= LEAST_SHARE ? whole : most) / devicePixelRatio;
    this.picture.style.width = `${width * scale}px`;
    this.picture.style.height = `${height * scale}px`;
  }
}
