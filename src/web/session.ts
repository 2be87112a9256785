import type { MachineName } from '../core/machine.js';
import type { Program } from '../core/program.js';
import { Joystick } from './input/joystick.js';
import { refusing } from './opening/refusal.js';
import { Bench } from './running/bench.js';
import { machines } from './running/catalogue.js';
import { Drives } from './running/drives.js';
import type { Runner } from './running/runner.js';
import { settings } from './storage/settings.js';
import type { ShelfItem } from './storage/shelf.js';
import { dismiss, notify } from './ui/notices.js';
import { Signal } from './ui/signal.js';
import { causeOf } from './ui/words.js';
import { Desk } from './work/desk.js';
import type { Subject } from './work/subject.js';
import { Sync } from './work/sync.js';
import { blankWork, usable } from './work/work.js';

/** The machine and the work that is open on it, with the commands that concern both. */
export class Session {
  readonly bench: Bench;
  readonly runner: Runner;
  readonly drives: Drives;
  readonly joystick: Joystick;
  readonly desk: Desk;
  readonly sync: Sync;
  readonly opened = new Signal<Subject>();
  /** The visitor will want to type at the machine next. */
  readonly wantsKeyboard = new Signal();
  private original: { text: string; program: Program } | undefined;
  /** The disk or tape that came with it. */
  private brought: ShelfItem | undefined;
  private latest: Subject | undefined;
  private hasOpened = false;

  /** The first machine must have been fetched. */
  constructor(
    first: MachineName,
    readonly embedded: boolean,
  ) {
    this.bench = new Bench(first);
    this.runner = this.bench.runner;
    this.drives = new Drives(this.runner);
    this.joystick = new Joystick(this.runner);
    this.desk = new Desk(blankWork(first), !embedded);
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

  /** Resolves to false if it is not opened: something else was asked for meanwhile, or unsaved work was preferred. */
  async open(subject: Subject | undefined): Promise<boolean> {
    if (!subject) return false;
    const { work, program, provenance } = subject;
    this.latest = subject;
    if (!(await machines.fetch(work.machine).catch(refusing(work.title))) || this.latest !== subject) return false;
    this.sync.look();
    if (!this.desk.mayLeave()) return false;
    // A complaint about the address must outlast the opening of what the page falls back on.
    if (this.hasOpened) dismiss('open');
    this.hasOpened = true;
    this.desk.open(work, subject);
    this.original = program && { text: work.text, program };
    this.takeOptions(subject);
    this.restart();
    this.drives.insertOwn();
    const medium = program?.medium;
    this.brought = medium && this.drives.insertNew(medium.kind, provenance?.file ?? work.title, medium.image);
    if (subject.keep) this.desk.keep();
    this.load(subject.run ?? false);
    this.opened.emit(subject);
    this.wantsKeyboard.emit();
    return true;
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
    const starts = machine.state === 'ready';
    if (starts) this.run();
    else machine.debugger.breakAtNextStatement();
    this.runner.paused = starts && machine.debugger.position() !== undefined;
  }

  /** Reads the same text as another machine's, or in another notation. */
  async readAs(machine: MachineName, notation: string | undefined): Promise<void> {
    if (!(await machines.fetch(machine).catch(refusing(this.desk.work.title)))) return;
    this.sync.look();
    this.original = undefined;
    this.desk.edit({ machine, notation });
    this.restart();
    this.load(false);
  }

  private takeOptions({ clock, speed, joystick, keywordKeys }: Subject): void {
    this.bench.breakpoints = new Set();
    this.bench.clock = clock ?? this.bench.clock;
    if (speed) this.runner.speed = speed;
    if (joystick) this.joystick.port = joystick;
    if (keywordKeys) settings.borrow({ keywordKeys });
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
      if (run) this.bench.start(usable(loading));
      else this.bench.machine.loadProgram(usable(loading));
      this.drives.markStored();
      this.sync.loaded(run);
      dismiss('load');
    } catch (error) {
      notify({ topic: 'load', text: `The listing cannot be loaded: ${causeOf(error)}.`, problem: true });
    }
  }
}
