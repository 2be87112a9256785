import type { MachineName } from '../../core/machine.js';
import type { Medium } from '../../core/program.js';
import { bytesOf } from '../opening/files.js';
import type { Session } from '../session.js';
import type { ShelfItem } from '../storage/shelf.js';
import { hint } from '../ui/controls.js';
import { button, el, fill } from '../ui/dom.js';
import { download, filePicker } from '../ui/transfer.js';
import { when } from '../ui/words.js';
import type { Panel } from './panel.js';

/** For each machine's media: the ending of its image, and what to type to use it. */
const MEDIA: Readonly<Record<MachineName, Partial<Record<Medium, { ending: string; usage: string }>>>> = {
  c64: {
    disk: { ending: 'd64', usage: 'SAVE "NAME",8 and LOAD "$",8' },
    tape: { ending: 't64', usage: 'SAVE "NAME" and LOAD "NAME"' },
  },
  ts2068: { tape: { ending: 'tap', usage: 'SAVE "name" and LOAD ""' } },
};

function save({ machine, kind, name }: ShelfItem, image: Uint8Array): void {
  download(name.replace(/\.\w{3}$/, ''), MEDIA[machine][kind]?.ending ?? 'bin', image);
}

function slotView({ drives, bench }: Session, item: ShelfItem): HTMLElement {
  const { machine, kind, name, saved } = item;
  const take = async ([file]: File[]): Promise<void> => {
    const image = await bytesOf(file);
    if (image) drives.insertNew(kind, file.name, image);
  };
  const picker = filePicker((files) => void take(files));
  return el(
    'section',
    {},
    el('h3', {}, kind === 'disk' ? 'Disk in drive 8' : 'Tape'),
    el('p', {}, el('b', {}, name), saved > 0 && `, last written ${when(saved)}`),
    el(
      'div',
      'row',
      button(`Download the ${kind}`, () => save(item, bench.machine.peripherals.image(kind))),
      button('Insert a file', () => picker.click()),
      button('Insert a blank', () => drives.insertNew(kind, `New ${kind}`)),
      picker,
    ),
    hint(`Use it with ${MEDIA[machine][kind]?.usage}.`),
  );
}

function spareRow({ drives }: Session, item: ShelfItem): HTMLElement {
  const { name, kind, saved, image } = item;
  const remove = (): unknown => confirm(`Delete “${name}” and all that is on it?`) && drives.discard(item);
  return el(
    'li',
    {},
    el('span', {}, name, el('small', {}, saved ? `${kind}, ${when(saved)}` : `${kind}, not stored`)),
    button('Insert', () => drives.insert(item)),
    image && button('Download', () => save(item, image)),
    button(`Delete ${name}`, remove, { icon: 'close', iconOnly: true, class: 'quiet' }),
  );
}

/** The disk and tape in the machine, and the others that this browser keeps. */
export function mediaPanel(session: Session): Panel {
  const { drives, bench } = session;
  const element = el('div');
  const show = (): void => {
    const inserted = bench.machine.peripherals.media.flatMap((kind) => drives.inserted(kind) ?? []);
    const spare = drives.spare().map((item) => spareRow(session, item));
    fill(
      element,
      ...inserted.map((item) => slotView(session, item)),
      spare.length > 0 && el('section', {}, el('h3', {}, 'Also kept in this browser'), el('ul', 'shelf', ...spare)),
    );
  };
  drives.changed.on(show);
  bench.restarted.on(show);
  show();
  return { name: 'Disk and tape', element };
}
