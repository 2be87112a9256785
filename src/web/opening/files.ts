import { InputError } from '../../core/diagnostic.js';
import { checkFileSize } from '../../core/limits.js';
import type { MachineName } from '../../core/machine.js';
import type { OpenedFile } from '../../core/open.js';
import type { Program } from '../../core/program.js';
import { readNotes } from '../../fidelity/notes.js';
import { MACHINE_TITLES, openFile } from '../../machines.js';
import type { Session } from '../session.js';
import { fontIn, storeFont } from '../storage/fonts.js';
import { storageTrouble } from '../storage/stored.js';
import { showDialog } from '../ui/dialog.js';
import { button, el } from '../ui/dom.js';
import { notify } from '../ui/notices.js';
import { causeOf, plural } from '../ui/words.js';
import { galleryEntry } from '../work/gallery.js';
import { type Work, workOf } from '../work/work.js';

const PROGRAM_ENDING = /\.(bas|txt|lst|asc|prg|p00|d64|t64|tap|tzx|zip)$/i;

/** A file's name and content, wherever it came from. */
export interface Source {
  name: string;
  content: string | Uint8Array;
  /** The text of the notes file that goes with it. */
  notes?: string;
}

export interface Handling {
  run: boolean;
  /** Makes it a draft at once, as there is no address that would bring it back. */
  keep: boolean;
  machine?: MachineName;
}

function stemOf(name: string): string {
  return name.replace(/^.*\//, '').replace(/\.\w{1,4}$/, '');
}

export function refuse(name: string, cause: string, action?: { label: string; run: () => void }): void {
  notify({ topic: 'open', text: `${name} cannot be opened: ${cause}.`, problem: true, action });
}

export function leaveOutNotes(error: unknown): undefined {
  notify({ topic: 'notes', text: `The notes were left out: ${causeOf(error)}.`, problem: true });
}

function choose({ name }: Source, { programs }: OpenedFile): Promise<Program | undefined> {
  if (programs.length === 1) return Promise.resolve(programs[0]);
  return new Promise((resolve) => {
    const choices = programs.map((program, n) => {
      const pick = (): void => {
        dialog.close();
        resolve(program);
      };
      const choice = button(program.name || `Program ${n + 1}`, pick, { class: 'choice' });
      choice.append(el('small', {}, `${MACHINE_TITLES[program.machine]}, ${plural(program.bytes.length, 'byte')}`));
      return choice;
    });
    const dialog = showDialog(
      'Choose a program',
      'narrow',
      el('p', {}, `${name} holds ${programs.length} programs.`),
      el('div', 'choices', ...choices),
    );
    choices[0].focus();
    dialog.addEventListener('close', () => resolve(undefined));
  });
}

/** A copy of a gallery listing gets the gallery's notes. */
async function withNotes(work: Work, { name, notes }: Source): Promise<Work> {
  if (notes !== undefined) {
    try {
      return { ...work, notes, title: readNotes(notes).title ?? work.title };
    } catch (error) {
      leaveOutNotes(error);
    }
  }
  const known = await galleryEntry(stemOf(name))
    ?.fetch()
    .catch(() => undefined);
  return known?.text === work.text ? known : work;
}

function machineInNotes(notes: string | undefined): MachineName | undefined {
  try {
    return notes === undefined ? undefined : readNotes(notes).machine;
  } catch {
    return undefined;
  }
}

function opensAs({ content }: Source, machine: MachineName): boolean {
  try {
    return openFile(content, { machine }).programs.length > 0;
  } catch {
    return false;
  }
}

/** Opens a listing or a program file, or says why not. Resolves to whether it is now open. */
export async function openSource(session: Session, source: Source, handling: Handling): Promise<boolean> {
  const { run, keep, machine = machineInNotes(source.notes) } = handling;
  let file: OpenedFile;
  try {
    file = openFile(source.content, { machine });
  } catch (error) {
    const current = session.desk.work.machine;
    const anyway = {
      label: `Open it on the ${MACHINE_TITLES[current]}`,
      run: () => void openSource(session, source, { ...handling, machine: current }),
    };
    refuse(source.name, causeOf(error), opensAs(source, current) ? anyway : undefined);
    return false;
  }
  const program = await choose(source, file);
  if (!program) return false;
  const { format, encoding } = file;
  const provenance = { file: source.name, format, encoding, diagnostics: program.diagnostics };
  const work = await withNotes(workOf(program, stemOf(program.name.trim() || source.name)), source);
  if (!session.open(work, { run, provenance, program })) return false;
  // A draft would lack the rest of the disk or tape.
  if (keep && !program.medium) session.desk.keep();
  return true;
}

/** Undefined brings back typein's own letters. */
export function useFont({ bench, runner }: Session, machine: MachineName, font: Uint8Array | undefined): void {
  if (bench.machine.name === machine) bench.machine.setFont(font);
  runner.wake();
  const text = `The ${MACHINE_TITLES[machine]} now uses ${font ? 'your character ROM' : 'typein’s own letters'}`;
  try {
    storeFont(machine, font);
    notify({ topic: 'font', text: `${text}.` });
  } catch (error) {
    notify({ topic: 'font', text: `${text}, but only until you leave: ${storageTrouble(error)}.`, problem: true });
  }
}

/** Undefined, with a notice, for a file that is too big or cannot be read. */
export async function bytesOf(file: File): Promise<Uint8Array | undefined> {
  try {
    checkFileSize(file.size);
    return new Uint8Array(await file.arrayBuffer());
  } catch (error) {
    refuse(file.name, error instanceof InputError ? error.message : 'the browser could not read it');
    return undefined;
  }
}

/** Opens what was chosen or dropped: a program, with its notes if they came too, or a character ROM. */
export async function openFiles(session: Session, files: File[]): Promise<void> {
  const notesFile = files.find(({ name }) => /\.json$/i.test(name));
  const [file, ...others] = files.filter((candidate) => candidate !== notesFile);
  if (!file) return notesFile && refuse(notesFile.name, 'notes are opened together with their listing');
  if (others.length) notify({ topic: 'others', text: `One program opens at a time: this is ${file.name}.` });
  const content = await bytesOf(file);
  if (!content) return;
  const rom = PROGRAM_ENDING.test(file.name) ? undefined : fontIn(content);
  // Text has no zeros, and every font has a space.
  if (rom?.font.includes(0)) return useFont(session, rom.machine, rom.font);
  const notesBytes = notesFile && (await bytesOf(notesFile));
  const notes = notesBytes && new TextDecoder().decode(notesBytes);
  await openSource(session, { name: file.name, content, notes }, { run: true, keep: true });
}
