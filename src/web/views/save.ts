import type { ListingStyle } from '../../core/program.js';
import { formats } from '../running/catalogue.js';
import { pictureOf } from '../screen/paint.js';
import type { Session } from '../session.js';
import { showDialog } from '../ui/dialog.js';
import { choice, el } from '../ui/dom.js';
import { notify } from '../ui/notices.js';
import { download } from '../ui/transfer.js';
import { causeOf } from '../ui/words.js';

const SCREENSHOT_SCALE = 2;
const PORTABLE_NOTATIONS = { c64: 'petcat', ts2068: 'zmakebas' } as const;
const FILE_TYPES: Readonly<Record<string, string | undefined>> = {
  prg: 'Program file',
  d64: 'Disk image',
  t64: 'Tape archive',
  tap: 'Tape image',
  tzx: 'Tape image with timings',
};

/** Offers the program in every form that its machine's formats write, and the screen as a picture. */
export function showSave(session: Session): void {
  session.sync.look();
  const { machine, title, text } = session.desk.work;
  const writer = formats.get(machine);
  const program = { ...session.program, name: session.program.name || title };

  const offer = (
    label: string,
    ending: string,
    make: () => string | Uint8Array | Promise<Blob | null>,
  ): HTMLElement => {
    const save = async (): Promise<void> => {
      dialog.close();
      try {
        const content = await make();
        if (content !== null) download(title, ending, content);
      } catch (error) {
        notify({ topic: 'save', text: `It cannot be saved as .${ending}: ${causeOf(error)}.`, problem: true });
      }
    };
    return choice(label, `.${ending}`, save);
  };
  const listing = (label: string, style: ListingStyle): HTMLElement =>
    offer(label, 'bas', () => writer.writeListing(program, style));
  const screenshot = (): Promise<Blob | null> =>
    new Promise((resolve) => pictureOf(session.bench.machine.frame(), SCREENSHOT_SCALE).toBlob(resolve, 'image/png'));

  const programForms = [
    offer('Listing, as in the editor', 'bas', () => text),
    listing(`Listing in ${PORTABLE_NOTATIONS[machine]} notation`, 'portable'),
    listing('Listing with Unicode graphics', 'unicode'),
    ...writer.fileTypes.map((type) => offer(FILE_TYPES[type] ?? 'File', type, () => writer.writeFile(program, type))),
  ];
  const choices = [...(text.trim() ? programForms : []), offer('Screenshot', 'png', screenshot)];
  const dialog = showDialog('Save', 'narrow', el('div', 'choices', ...choices));
  choices[0].focus();
}
