import { MOST_CLOCK } from '../running/bench.js';
import type { Session } from '../session.js';
import { allDrafts } from '../storage/drafts.js';
import { settings } from '../storage/settings.js';
import { notify } from '../ui/notices.js';
import { count } from '../ui/words.js';
import { GALLERY } from '../work/gallery.js';
import type { Subject } from '../work/subject.js';
import { blankWork } from '../work/work.js';
import { servedSubject } from './served.js';
import { draftSubject, linkSubject, programSubject, promptSubject } from './subjects.js';

const OPTIONS = ['program', 'machine', 'draft', 'file', 'notes', 'clock', 'corrected', 'embed'];

/** What stands before `#` and after it, as one set of options. */
export function addressOptions(): URLSearchParams {
  return new URLSearchParams(`${location.search}&${location.hash.slice(1)}`);
}

function clockIn(options: URLSearchParams): number | undefined {
  const text = options.get('clock');
  if (text === null) return undefined;
  if (/^\d+$/.test(text) && Number(text) <= MOST_CLOCK) return Number(text);
  notify({ topic: 'clock', text: `The clock runs free: it can be held at 0 to ${count(MOST_CLOCK)}.` });
  return undefined;
}

async function linked(): Promise<Subject | undefined> {
  const link = [...new URLSearchParams(location.hash.slice(1))].find(([name]) => !OPTIONS.includes(name));
  return link && linkSubject(...link);
}

async function named(options: URLSearchParams): Promise<Subject | undefined> {
  const [file, program, draft, machine] = ['file', 'program', 'draft', 'machine'].map((name) => options.get(name));
  if (file) return servedSubject(file, options);
  if (program) return programSubject(program, options.has('corrected'));
  if (draft) return draftSubject(draft);
  return machine ? promptSubject(machine) : undefined;
}

async function unnamed(embedded: boolean): Promise<Subject | undefined> {
  const last = embedded ? undefined : allDrafts().find(({ id }) => id === settings.values.draft);
  if (last) return { work: last.work, draft: last.id };
  const first = GALLERY.length ? await programSubject(GALLERY[0].id) : undefined;
  return first && { ...first, query: undefined };
}

/** What the page opens on: what the address names, or else the last draft, or else the gallery's first program. */
export async function firstSubject(embedded: boolean): Promise<Subject> {
  const options = addressOptions();
  const subject = (await linked()) ?? (await named(options)) ?? (await unnamed(embedded));
  return { work: blankWork('c64'), ...subject, clock: subject?.clock ?? clockIn(options) };
}

function show({ embedded, bench }: Session, subject: Record<string, string>): void {
  const query = new URLSearchParams(subject);
  if (bench.clock !== undefined) query.set('clock', String(bench.clock));
  if (!embedded && (location.search !== `?${query}` || location.hash)) history.replaceState(null, '', `?${query}`);
}

/** Keeps the address such that a reload brings back what is open, and opens a link that is pasted over it. */
export function followInAddress(session: Session): void {
  const { desk } = session;
  session.opened.on(({ query }) => query && show(session, query));
  desk.changed.on(() => {
    const draft = desk.draftId;
    if (!session.embedded && draft !== settings.values.draft) settings.set({ draft });
    if (draft) show(session, { draft });
  });
  addEventListener('hashchange', async () => session.open(await linked()));
}

/** Says in a gallery program's address which of its two versions is running. */
export function showCorrected(session: Session, corrected: boolean): void {
  const { isOwn, work } = session.desk;
  if (isOwn || !work.origin || location.hash || addressOptions().has('file')) return;
  show(session, { program: work.origin, ...(corrected && { corrected: '1' }) });
}
