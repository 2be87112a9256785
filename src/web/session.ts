import type { MachineName } from '../core/machine.js';
import type { Program } from '../core/program.js';
import { Joystick } from './input/joystick.js';
import { Bench } from './running/bench.js';
import { Drives } from './running/drives.js';
import type { Runner } from './running/runner.js';
import type { ShelfItem } from './storage/shelf.js';
import { dismiss, notify } from './ui/notices.js';
import { Signal } from './ui/signal.js';
import { causeOf } from './ui/words.js';
import { Desk, type Provenance } from './work/desk.js';
import { Sync } from './work/sync.js';
import { blankWork, type Work } from './work/work.js';

export interface Opening {
  /** Otherwise it waits at the prompt. */
  run?: boolean;
  draft?: string;
  provenance?: Provenance;
  /** The program as its file had it, with its disk or tape. It is what runs until the text is edited. */
  program?: Program;
}

/** The machine and the work that is open on it, with the commands that concern both. */
export class Session {
  readonly bench = new Bench('c64');
  readonly runner: Runner = this.bench.runner;
  readonly drives = new Drives(this.runner);
  readonly joystick = new Joystick(this.runner);
  readonly desk: Desk;
  readonly sync: Sync;
  /** The visitor will want to type at the machine next. */
  readonly wantsKeyboard = new Signal();
  private original: { text: string; program: Program } | undefined;
  /** The disk or tape that came with it. */
  private brought: ShelfItem | undefined;

  constructor(readonly embedded: boolean) {
    this.desk = new Desk(!embedded);
    this.sync = new Sync(this.bench, this.desk);
    this.desk.opened.on(() => {
      this.original = undefined;
      this.joystick.port = this.desk.notes?.joystick;
    });
  }

  /** The program that Run would start. */
  get program(): Program {
    const { original, desk } = this;
    if (original?.program.machine !== desk.work.machine) return desk.program;
    return original.text === desk.work.text ? original.program : { ...desk.program, medium: original.program.medium };
  }

  /** Returns false if the visitor chose to stay with work that could not be saved. */
  open(work: Work, { run, program, ...source }: Opening = {}): boolean {
    this.sync.look();
    if (!this.desk.mayLeave()) return false;
    dismiss('open');
    this.desk.open(work, source);
    this.bench.breakpoints = new Set();
    this.original = program && { text: work.text, program };
    this.restart();
    this.drives.insertOwn();
    const medium = program?.medium;
    this.brought = medium && this.drives.insertNew(medium.kind, source.provenance?.file ?? work.title, medium.image);
    this.load(run ?? false);
    this.wantsKeyboard.emit();
    return true;
  }

  openPrompt(machine: MachineName): boolean {
    return this.open(blankWork(machine));
  }

  /** Starts the listing on a machine just switched on. */
  run(): void {
    this.sync.look();
    this.restart();
    this.load(true);
  }

  stop(): void {
    if (this.bench.interrupt()) return;
    this.restart();
    this.load(false);
    notify({
      topic: 'stop',
      text: 'The program ignored the break key, so the machine was reset. The listing is kept.',
    });
  }

  reset(): void {
    this.sync.look();
    this.restart();
  }

  /** Runs one statement; at the prompt, starts the listing and pauses before its first. */
  step(): void {
    const { machine } = this.bench;
    if (machine.state === 'ready' && !machine.debugger.position()) this.run();
    this.bench.machine.debugger.breakAtNextStatement();
    this.runner.paused = false;
  }

  /** Reads the same text as another machine's, or in another notation. */
  readAs(machine: MachineName, notation: string | undefined): void {
    this.sync.look();
    this.original = undefined;
    this.desk.edit({ machine, notation });
    this.restart();
    this.load(false);
  }

  private restart(): void {
    const { machine } = this.desk.work;
    const switching = machine !== this.bench.machine.name;
    this.drives.store();
    this.bench.restart(machine);
    if (switching) this.drives.insertOwn();
  }

  private load(run: boolean): void {
    const { medium, ...program } = this.program;
    // Loading puts the medium in afresh, to wind a tape to its place; what has been written since must stay on it.
    const image = medium && this.drives.inserted(medium.kind) === this.brought ? this.brought?.image : undefined;
    const loading = medium && image ? { ...program, medium: { ...medium, image } } : program;
    try {
      if (run) this.bench.start(loading);
      else this.bench.machine.loadProgram(loading);
      this.drives.markStored();
      this.sync.loaded();
      dismiss('load');
    } catch (error) {
      notify({ topic: 'load', text: `The listing cannot be loaded: ${causeOf(error)}.`, problem: true });
    }
  }
}
