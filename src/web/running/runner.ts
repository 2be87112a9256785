import type { Machine } from '../../core/machine.js';
import { Signal } from '../ui/signal.js';

export const SPEEDS = ['1', '2', '10', 'warp'] as const;
export type Speed = (typeof SPEEDS)[number];

/** More than any host can reach. */
const WARP = 1e9;
/** Emulated seconds between looks at the wall clock: short enough for the slowest machine code. */
const SLICE = 0.2;
/** Seconds of lost time that are made up for. Timers in a hidden tab come once a second. */
const CATCH_UP = 1.5;
/** While typing, less: a stall would otherwise hold the key down until it repeats. */
const CATCH_UP_TYPING = 0.15;

// In milliseconds.
const TURN = 12;
const BUSY_PERIOD = 25;
const IDLE_PERIOD = 100;
const AWAKE_FOR = 120;
/** How long a keystroke holds a fast machine to its own pace, so that the key does not repeat. */
const KEYSTROKE = 400;

/** Lets the machine's time pass by the wall clock, in turns short enough for the page to keep answering. */
export class Runner {
  /** The machine, the speed or the pause has changed. */
  readonly changed = new Signal();
  /** Before each turn, for input that is polled. */
  readonly starting = new Signal();
  /** After each turn. */
  readonly ran = new Signal();
  /** The browser is about to paint, and the machine has had a turn since it last did. */
  readonly painting = new Signal();
  /** The machine threw, and has been paused. */
  readonly failed = new Signal<unknown>();

  private chosenSpeed: Speed = '1';
  private halted = false;
  private hurrying = false;
  private owed = 0;
  private lastTurn = performance.now();
  private awakeUntil = 0;
  private steadyUntil = 0;
  private timer = 0;
  private frameAsked = false;

  constructor(private current: Machine) {}

  get machine(): Machine {
    return this.current;
  }

  get speed(): Speed {
    return this.chosenSpeed;
  }

  set speed(speed: Speed) {
    this.chosenSpeed = speed;
    this.announce();
  }

  get paused(): boolean {
    return this.halted;
  }

  set paused(paused: boolean) {
    this.halted = paused;
    this.announce();
  }

  /** Emulated seconds to a real one, just now. A machine that waits for a line keeps its own pace. */
  get rate(): number {
    const { state, outcome } = this.current;
    if (this.hurrying) return WARP;
    if (state !== 'running' || outcome?.kind === 'hang') return 1;
    if (this.chosenSpeed === '1' || this.chosenSpeed === '2') return Number(this.chosenSpeed);
    if (performance.now() < this.steadyUntil) return 1;
    return this.chosenSpeed === 'warp' ? WARP : Number(this.chosenSpeed);
  }

  /** Runs this machine from now on. */
  use(machine: Machine): void {
    this.current = machine;
    this.hurrying = false;
    this.paused = false;
  }

  /** Goes at warp until the text that is queued has been typed, or a program starts. */
  hurry(): void {
    this.hurrying = true;
    this.wake();
  }

  /** Says whether any key is down, each time that one goes down or up. */
  keyed(down: boolean): void {
    this.steadyUntil = performance.now() + (down ? KEYSTROKE : AWAKE_FOR);
    this.wake();
  }

  /** Takes a turn every frame for a moment, even at the prompt. */
  wake(): void {
    this.awakeUntil = performance.now() + AWAKE_FOR;
    this.askForFrame();
  }

  private announce(): void {
    this.owed = 0;
    this.lastTurn = performance.now();
    this.wake();
    this.changed.emit();
  }

  private get busy(): boolean {
    const { state, outcome } = this.current;
    const working = this.hurrying || (state === 'running' && outcome?.kind !== 'hang');
    return !this.halted && (working || performance.now() < this.awakeUntil);
  }

  private askForFrame(): void {
    if (this.frameAsked) return;
    this.frameAsked = true;
    requestAnimationFrame(() => {
      this.turn();
      this.frameAsked = false;
      this.painting.emit();
      if (this.busy) this.askForFrame();
    });
  }

  /** Frames can be slow or absent, so a timer also gives turns. */
  private readonly onTimer = (): void => {
    if (this.busy || document.hidden) this.turn();
    this.askForFrame();
  };

  private turn(): void {
    clearTimeout(this.timer);
    if (!this.halted) {
      this.starting.emit();
      this.advanceOrPause();
    }
    this.ran.emit();
    if (this.halted) return;
    const period = this.rate === WARP ? 0 : this.busy ? BUSY_PERIOD : IDLE_PERIOD;
    this.timer = window.setTimeout(this.onTimer, period);
  }

  /** A fault in a machine must leave the page alive, so that the work can be saved and Reset pressed. */
  private advanceOrPause(): void {
    try {
      this.advance();
    } catch (error) {
      this.hurrying = false;
      this.paused = true;
      this.failed.emit(error);
    }
  }

  private advance(): void {
    const { current: machine, rate } = this;
    const now = performance.now();
    const catchUp = this.lastTurn < this.steadyUntil ? CATCH_UP_TYPING : CATCH_UP;
    this.owed = Math.min(this.owed + ((now - this.lastTurn) / 1000) * rate, catchUp * rate);
    this.lastTurn = now;
    while (this.owed > 0 && performance.now() < now + TURN) {
      const before = machine.seconds;
      const seconds = Math.min(this.owed, SLICE);
      let waits = false;
      if (rate === 1) machine.run(seconds);
      else waits = machine.runUntil({ seconds }) !== 'running';
      this.owed -= machine.seconds - before;
      if (machine.debugger.stopped) {
        this.hurrying = false;
        this.paused = true;
        return;
      }
      if (this.hurrying && (waits || machine.debugger.position())) {
        this.hurrying = false;
        break;
      }
      if (waits || machine.seconds === before) break;
    }
    // Time that a fast machine could not fit in is forgotten.
    if (rate > 1) this.owed = Math.min(this.owed, 0);
  }
}
