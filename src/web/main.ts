import { addressOptions, firstSubject, followInAddress } from './opening/address.js';
import { acceptDropsAndPastes } from './opening/drop.js';
import { machines } from './running/catalogue.js';
import { Display } from './screen/display.js';
import { Session } from './session.js';
import { Speaker } from './sound/speaker.js';
import { settings } from './storage/settings.js';
import { el, fill } from './ui/dom.js';
import { later } from './ui/later.js';
import { header } from './views/header.js';
import { notesView } from './views/notes.js';
import { stage } from './views/stage.js';
import type { Subject } from './work/subject.js';

/** The editor and its tools are most of the script, so they are fetched only when they are opened. */
function workbenchRoom(session: Session): HTMLElement {
  const room = el('section', { class: 'workbench', 'aria-label': 'Editor and tools' });
  let made = false;
  const make = later(async () => (await import('./panels/workbench.js')).mountWorkbench(session, room));
  const show = (): void => {
    const open = settings.values.workbench;
    room.hidden = !open;
    document.body.classList.toggle('at-work', open);
    session.bench.watch(open);
    if (open && !made) make();
    made ||= open;
  };
  settings.changed.on(show);
  show();
  return room;
}

function runOnCtrlEnter(session: Session): void {
  const onKey = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey) || document.querySelector('dialog[open]')) return;
    event.preventDefault();
    event.stopPropagation();
    session.run();
    session.wantsKeyboard.emit();
  };
  addEventListener('keydown', onKey, { capture: true });
}

async function start(): Promise<void> {
  const embedded = addressOptions().has('embed');
  const fetchSubject = async (): Promise<Subject> => {
    const subject = await firstSubject(embedded);
    await machines.fetch(subject.work.machine);
    return subject;
  };
  const [subject, display] = await Promise.all([fetchSubject(), Display.create()]);
  const session = new Session(subject.work.machine, embedded);
  await session.drives.load();
  followInAddress(session);
  new Speaker(session.runner).startOnGesture();

  const main = el('main', {}, stage(session, display));
  document.body.classList.toggle('embedded', embedded);
  if (!embedded) {
    main.append(notesView(session), workbenchRoom(session));
    acceptDropsAndPastes(session);
  }
  fill(document.body, !embedded && header(session), main);
  runOnCtrlEnter(session);
  await session.open(subject);
}

start().catch((error: unknown) => {
  fill(document.body, el('p', { class: 'failure', role: 'alert' }, `typein could not start: ${String(error)}`));
  reportError(error);
});
