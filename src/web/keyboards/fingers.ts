import type { Runner } from '../running/runner.js';

/** Emulated seconds for which a key stays down, and then up: long enough for either machine's scan to notice. */
const DOWN_FOR = 0.07;
const UP_FOR = 0.11;

/** Presses the keys of the matrix in order, each for long enough, however quick the taps. */
export class Fingers {
  private queue: { key: string; down: boolean }[] = [];
  private readonly held = new Set<string>();
  private machine;
  private nextAt = 0;

  constructor(private readonly runner: Runner) {
    this.machine = runner.machine;
    runner.starting.on(() => this.advance());
  }

  move(key: string, down: boolean): void {
    this.queue.push({ key, down });
    this.runner.wake();
  }

  /** Lets everything go, and turns to the machine that now runs. */
  lift(): void {
    for (const key of this.held) this.machine.release(key);
    this.held.clear();
    this.queue = [];
    this.machine = this.runner.machine;
    this.nextAt = 0;
  }

  private advance(): void {
    const { machine, queue, held } = this;
    if (queue.length) this.runner.keyed(true);
    if (!queue.length || machine.seconds < this.nextAt) return;
    const { down } = queue[0];
    // Keys go down one at a time, and may come up together.
    const count = down ? 1 : [...queue, { down: true }].findIndex((move) => move.down);
    for (const { key } of queue.splice(0, count)) {
      if (down) machine.press(key);
      else machine.release(key);
      if (down) held.add(key);
      else held.delete(key);
    }
    this.nextAt = machine.seconds + (down ? DOWN_FOR : UP_FOR);
  }
}
