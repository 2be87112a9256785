import { isMachineName } from '../../machines.js';
import { MOST_CLOCK } from '../running/bench.js';
import type { Session } from '../session.js';
import { readDraft } from '../storage/drafts.js';
import { settings } from '../storage/settings.js';
import { notify } from '../ui/notices.js';
import { causeOf, count } from '../ui/words.js';
import { GALLERY, galleryEntry } from '../work/gallery.js';
import { versionsOf } from '../work/versions.js';
import { refuse } from './files.js';
import { openServedFile } from './served.js';

const OPTIONS = ['program', 'machine', 'draft', 'file', 'notes', 'clock', 'corrected', 'embed'];

/** What stands before `#` and after it, as one set of options. */
export function addressOptions(): URLSearchParams {
  return new URLSearchParams(`${location.search}&${location.hash.slice(1)}`);
}

/** Opens what the address names, and keeps the address such that a reload brings back what is open. */
export class Address {
  constructor(private readonly session: Session) {
    const { desk } = session;
    desk.changed.on(() => {
      const draft = desk.draftId;
      if (!session.embedded && draft !== settings.values.draft) settings.set({ draft });
      if (draft) this.show({ draft });
    });
    addEventListener('hashchange', () => void this.openLink());
  }

  /** The page always ends up with something open: failing the address, the last draft or the first program. */
  async start(): Promise<void> {
    const options = addressOptions();
    this.readClock(options.get('clock'));
    if ((await this.openLink()) || (await this.openNamed(options))) return;
    const { draft } = settings.values;
    if (draft && !this.session.embedded && this.openDraft(draft, true)) return;
    if (!GALLERY.length || !(await this.openProgram(GALLERY[0].id))) this.session.openPrompt('c64');
  }

  async openProgram(id: string, corrected = false): Promise<boolean> {
    const entry = galleryEntry(id);
    const work = await entry?.fetch().catch(() => undefined);
    if (!entry || !work) {
      refuse(`“${id.slice(0, 60)}”`, entry ? 'it could not be fetched' : 'the gallery has no such program');
      return false;
    }
    const text = (corrected && versionsOf(work, entry.notes.errata)?.intended) || work.text;
    if (!this.session.open({ ...work, text }, { run: true })) return false;
    this.show({ program: id });
    this.showCorrected(text !== work.text);
    return true;
  }

  openPrompt(machine: string): boolean {
    if (!isMachineName(machine)) {
      refuse(`The machine “${machine.slice(0, 60)}”`, 'there are only c64 and ts2068');
      return false;
    }
    if (this.session.openPrompt(machine)) this.show({ machine });
    return true;
  }

  openDraft(id: string, quietly = false): boolean {
    try {
      return this.session.open(readDraft(id).work, { draft: id });
    } catch (error) {
      if (!quietly) refuse('The draft', causeOf(error));
      return false;
    }
  }

  /** Says in a gallery program's address which of its two versions is running. */
  showCorrected(corrected: boolean): void {
    const program = addressOptions().get('program');
    if (program) this.show({ program, ...(corrected && { corrected: '1' }) });
  }

  private show(subject: Record<string, string>): void {
    const { embedded, bench } = this.session;
    const query = new URLSearchParams(subject);
    if (bench.clock !== undefined) query.set('clock', String(bench.clock));
    if (embedded || (location.search === `?${query}` && !location.hash)) return;
    history.replaceState(null, '', `?${query}`);
  }

  private readClock(text: string | null): void {
    if (text === null) return;
    if (/^\d+$/.test(text) && Number(text) <= MOST_CLOCK) this.session.bench.clock = Number(text);
    else notify({ topic: 'clock', text: `The clock runs free: it can be held at 0 to ${count(MOST_CLOCK)}.` });
  }

  private async openNamed(options: URLSearchParams): Promise<boolean> {
    const [file, program, draft, machine] = ['file', 'program', 'draft', 'machine'].map((name) => options.get(name));
    if (file) return openServedFile(this.session, file, options);
    if (program) return this.openProgram(program, options.has('corrected'));
    if (draft) return this.openDraft(draft);
    return machine !== null && this.openPrompt(machine);
  }

  private async openLink(): Promise<boolean> {
    const { session } = this;
    const fragment = [...new URLSearchParams(location.hash.slice(1))].filter(([name]) => !OPTIONS.includes(name));
    if (!fragment.length) return false;
    const [[mark, data]] = fragment;
    try {
      const { readLink } = await import('../storage/link.js');
      const { work, clock, speed, joystick, keywordKeys } = readLink(mark, data);
      session.bench.clock = clock ?? session.bench.clock;
      session.runner.speed = speed ?? '1';
      if (keywordKeys) settings.borrow({ keywordKeys });
      if (session.open(work, { run: work.text.trim() !== '' })) session.joystick.port = joystick;
      return true;
    } catch (error) {
      refuse('The link', `${causeOf(error)}. Your drafts are untouched`);
      return false;
    }
  }
}
