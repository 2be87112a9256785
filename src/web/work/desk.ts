import type { Diagnostic } from '../../core/diagnostic.js';
import type { Notes } from '../../fidelity/notes.js';
import { allDrafts, DraftKeeper } from '../storage/drafts.js';
import { storageTrouble } from '../storage/stored.js';
import { dismiss, notify } from '../ui/notices.js';
import { Signal } from '../ui/signal.js';
import { notesOf } from './gallery.js';
import { type ListedProgram, programOf, type Work } from './work.js';

/** What is known of the file that the work came from. */
export interface Provenance {
  file: string;
  format: string;
  encoding?: string;
  diagnostics: Diagnostic[];
}

/** Holds the work that is open, and saves every change to it as a draft. */
export class Desk {
  /** Other work has been opened. */
  readonly opened = new Signal();
  /** The work has been changed or opened, or has become a draft. */
  readonly changed = new Signal();
  provenance: Provenance | undefined;

  private keeper = new DraftKeeper();
  private edited = false;
  private unsaved = false;
  private read: { work: Work; program: ListedProgram } | undefined;

  /** A page embedded in another keeps nothing. */
  constructor(
    public work: Work,
    private readonly keepsDrafts: boolean,
  ) {
    addEventListener('beforeunload', (event) => this.unsaved && event.preventDefault());
  }

  get notes(): Notes | undefined {
    return notesOf(this.work);
  }

  get draftId(): string | undefined {
    return this.keeper.id;
  }

  /** Whether it is the visitor's own, rather than a gallery program or a link just as it came. */
  get isOwn(): boolean {
    return this.edited || this.keeper.id !== undefined;
  }

  get program(): ListedProgram {
    if (this.read?.work !== this.work) this.read = { work: this.work, program: programOf(this.work) };
    return this.read.program;
  }

  /** Whether other work may be opened. Only changes that could not be saved stand in the way. */
  mayLeave(): boolean {
    return !this.unsaved || confirm(`The changes to “${this.work.title}” could not be saved. Leave them?`);
  }

  open(work: Work, { draft, provenance }: { draft?: string; provenance?: Provenance } = {}): void {
    this.work = work;
    this.provenance = provenance;
    this.keeper = new DraftKeeper(draft);
    this.edited = this.unsaved = false;
    this.opened.emit();
    this.changed.emit();
  }

  /** Makes a draft of what was just opened, unless there is one like it. */
  keep(): void {
    const { machine, text } = this.work;
    const twin = allDrafts().find(({ work }) => work.machine === machine && work.text === text);
    this.keeper = new DraftKeeper(twin?.id);
    this.edit(twin ? { title: twin.work.title } : {});
    // The file or the clipboard still has it.
    this.unsaved = false;
  }

  edit(changes: Partial<Work>): void {
    this.edited = true;
    // The warnings were about the text as it was read then; the check has what is still true.
    if (Object.keys(changes).some((name) => name !== 'title') && this.provenance)
      this.provenance = { ...this.provenance, diagnostics: [] };
    this.change(changes);
  }

  /** A change that does not make a gallery program the visitor's own. */
  change(changes: Partial<Work>): void {
    this.work = { ...this.work, ...changes };
    if (this.isOwn && this.keepsDrafts) this.save();
    this.changed.emit();
  }

  /** Leaves the draft as it is, and saves from now on to a new one. */
  branch(): void {
    this.keeper = new DraftKeeper();
  }

  private save(): void {
    try {
      if (this.keeper.save(this.work)) {
        notify({
          topic: 'second-tab',
          text: 'Another tab changed this draft. Both versions are kept, in the Gallery.',
        });
      }
      this.unsaved = false;
      dismiss('storage');
    } catch (error) {
      this.unsaved = true;
      const text = `Your work is not being kept: ${storageTrouble(error)}. Use Save to download it.`;
      notify({ topic: 'storage', text, problem: true });
    }
  }
}
