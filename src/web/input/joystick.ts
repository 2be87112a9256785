import { JOYSTICK } from '../../core/machine.js';
import type { Runner } from '../running/runner.js';
import { Signal } from '../ui/signal.js';

export type Port = 1 | 2;

/** Where each machine's games mostly look. */
const USUAL_PORT = { c64: 2, ts2068: 1 } as const;
const DEAD_ZONE = 0.5;
/** The Gamepad API's standard layout: four face buttons, and the pad at 12 to 15. */
const BUTTONS = [
  ...[0, 1, 2, 3].map((index) => [index, JOYSTICK.fire]),
  ...[JOYSTICK.up, JOYSTICK.down, JOYSTICK.left, JOYSTICK.right].map((bit, n) => [12 + n, bit]),
];

/** The directions of a stick pushed this far, -1 to 1, to the right and down. */
export function directions(x: number, y: number): number {
  const horizontal = x < -DEAD_ZONE ? JOYSTICK.left : x > DEAD_ZONE ? JOYSTICK.right : 0;
  return horizontal | (y < -DEAD_ZONE ? JOYSTICK.up : y > DEAD_ZONE ? JOYSTICK.down : 0);
}

function stateOf(pad: Gamepad | null | undefined): number {
  if (!pad) return 0;
  const stick = directions(pad.axes[0] ?? 0, pad.axes[1] ?? 0);
  return BUTTONS.reduce((state, [index, bit]) => (pad.buttons[index]?.pressed ? state | bit : state), stick);
}

function gamepads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    // An insecure page lacks the API, and a frame may be denied it.
    return [];
  }
}

/** Joins the arrow keys, the on-screen stick and gamepads. A second gamepad takes the other port. */
export class Joystick {
  readonly changed = new Signal();
  private chosenPort: Port | undefined;
  private readonly held = new Map<string, number>();
  /** Pushes that the machine has not had a turn to see. */
  private unseen = 0;

  constructor(private readonly runner: Runner) {
    runner.starting.on(() => this.send());
  }

  /** Undefined leaves the arrow keys as cursor keys; the other sticks then use the machine's usual port. */
  get port(): Port | undefined {
    return this.chosenPort;
  }

  set port(port: Port | undefined) {
    this.chosenPort = port;
    this.changed.emit();
  }

  /** Sets the JOYSTICK bits that one key or finger holds. */
  hold(source: string, bits: number): void {
    if (bits) this.held.set(source, bits);
    else this.held.delete(source);
    this.unseen |= bits;
    this.runner.wake();
  }

  private send(): void {
    const { machine } = this.runner;
    const port = this.chosenPort ?? USUAL_PORT[machine.name];
    const [first, second] = gamepads();
    let state = stateOf(first) | this.unseen;
    for (const bits of this.held.values()) state |= bits;
    this.unseen = 0;
    machine.joystick(port, state);
    machine.joystick(port === 1 ? 2 : 1, stateOf(second));
  }
}
