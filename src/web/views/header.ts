import type { MachineName } from '../../core/machine.js';
import { openFiles } from '../opening/files.js';
import { programSubject, promptSubject } from '../opening/subjects.js';
import { machines } from '../running/catalogue.js';
import type { Session } from '../session.js';
import { settings } from '../storage/settings.js';
import { button, el, setPressed } from '../ui/dom.js';
import { later } from '../ui/later.js';
import { filePicker } from '../ui/transfer.js';
import { GALLERY } from '../work/gallery.js';

const FEATURED = 2;
const PROMPTS: readonly (readonly [MachineName, string])[] = [
  ['c64', 'C64'],
  ['ts2068', 'TS2068'],
];

function picks(session: Session): HTMLElement[] {
  const { desk } = session;
  const pick = (
    label: string,
    machine: MachineName | undefined,
    open: () => unknown,
    isOpen: () => boolean,
  ): HTMLElement => {
    const node = button(label, open, { class: 'pick' });
    // A head start; the click reports any failure.
    node.addEventListener('pointerenter', () => machine && machines.fetch(machine).catch(() => undefined));
    desk.changed.on(() => node.setAttribute('aria-current', String(!desk.isOwn && isOpen())));
    return node;
  };
  return [
    ...GALLERY.slice(0, FEATURED).map(({ id, title, notes }) =>
      pick(
        title,
        notes.machine,
        async () => session.open(await programSubject(id)),
        () => desk.work.origin === id,
      ),
    ),
    ...PROMPTS.map(([machine, name]) => {
      const node = pick(
        name,
        machine,
        () => session.open(promptSubject(machine)),
        () => desk.work.machine === machine && !desk.work.text,
      );
      node.firstElementChild?.append(el('span', 'spare', ' prompt'));
      return node;
    }),
  ];
}

/** The name, what there is to play, and the commands for files. */
export function header(session: Session): HTMLElement {
  const picker = filePicker((files) => void openFiles(session, files), true);
  const showGallery = later(async () => (await import('./gallery.js')).showGallery(session));
  const showSave = later(async () => (await import('./save.js')).showSave(session));
  const share = later(async () => (await import('./share.js')).share(session));
  const workbench = button('Workbench', () => settings.set({ workbench: !settings.values.workbench }), {
    icon: 'code',
    class: 'workbench-switch',
    title: 'Read, edit, debug and check the listing (Ctrl+E)',
  });
  const showSwitch = (): void => setPressed(workbench, settings.values.workbench);
  settings.changed.on(showSwitch);
  showSwitch();

  return el(
    'header',
    'top',
    el('h1', 'wordmark', 'typein'),
    el(
      'nav',
      { 'aria-label': 'Programs' },
      ...picks(session),
      button('Gallery', showGallery, { icon: 'gallery', class: 'pick' }),
    ),
    el(
      'div',
      'commands',
      button('Open', () => picker.click(), {
        icon: 'open',
        class: 'quiet',
        title: 'Open a listing, disk, tape or zip',
      }),
      button('Save', showSave, { icon: 'save', class: 'quiet', title: 'Download the program or a screenshot' }),
      button('Share', share, { icon: 'link', class: 'quiet', title: 'Copy a link that runs this program' }),
      workbench,
      picker,
    ),
  );
}
