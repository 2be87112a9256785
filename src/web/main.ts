import { Address, addressOptions } from './opening/address.js';
import { acceptDropsAndPastes } from './opening/drop.js';
import { Display } from './screen/display.js';
import { Session } from './session.js';
import { Speaker } from './sound/speaker.js';
import { settings } from './storage/settings.js';
import { el, fill } from './ui/dom.js';
import { later } from './ui/later.js';
import { header } from './views/header.js';
import { notesView } from './views/notes.js';
import { stage } from './views/stage.js';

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
  const session = new Session(addressOptions().has('embed'));
  const address = new Address(session);
  new Speaker(session.runner).startOnGesture();
  const [display] = await Promise.all([Display.create(), session.drives.load()]);

  const main = el('main', {}, stage(session, display));
  document.body.classList.toggle('embedded', session.embedded);
  if (!session.embedded) {
    main.append(notesView(session, address), workbenchRoom(session));
    acceptDropsAndPastes(session);
  }
  fill(document.body, !session.embedded && header(session, address), main);
  runOnCtrlEnter(session);
  await address.start();
}

start().catch((error: unknown) => {
  fill(document.body, el('p', { class: 'failure', role: 'alert' }, `typein could not start: ${String(error)}`));
  reportError(error);
});
