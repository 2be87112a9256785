import { InputError } from '../../core/diagnostic.js';
import { checkFileSize } from '../../core/limits.js';
import { isMachineName } from '../../machines.js';
import type { Session } from '../session.js';
import { causeOf } from '../ui/words.js';
import { leaveOutNotes, openSource, refuse } from './files.js';

async function fetchBeside(path: string): Promise<Uint8Array> {
  const url = URL.canParse(path, location.href) ? new URL(path, location.href) : undefined;
  if (url?.origin !== location.origin) throw new InputError('only files on this site can be named in the address');
  const failed = (): never => {
    throw new InputError('it could not be fetched');
  };
  const response = await fetch(url, { mode: 'same-origin', cache: 'no-cache' }).catch(failed);
  if (!response.ok) throw new InputError(`the server answered ${response.status}`);
  checkFileSize(Number(response.headers.get('content-length')));
  return new Uint8Array(await response.arrayBuffer().catch(failed));
}

function fileNameIn(path: string): string {
  const name = path.replace(/[?#].*/, '').replace(/^.*\//, '');
  try {
    return decodeURIComponent(name);
  } catch {
    return name;
  }
}

/** Opens a file on the page's own site, with the address's `notes` and `machine`. Resolves to whether it is open. */
export async function openServedFile(session: Session, path: string, options: URLSearchParams): Promise<boolean> {
  const name = fileNameIn(path).slice(0, 100);
  const content = await fetchBeside(path).catch((error: unknown) => refuse(name, causeOf(error)));
  if (!content) return false;
  const [notesPath, machine] = [options.get('notes'), options.get('machine')];
  const notesBytes = notesPath && (await fetchBeside(notesPath).catch(leaveOutNotes));
  const notes = notesBytes ? new TextDecoder().decode(notesBytes) : undefined;
  const handling = { run: true, keep: false, machine: isMachineName(machine) ? machine : undefined };
  return openSource(session, { name, content, notes }, handling);
}
