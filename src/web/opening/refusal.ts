import { type Notice, notify } from '../ui/notices.js';
import { causeOf } from '../ui/words.js';

const LONGEST_NAME = 100;

export function refuse(name: string, cause: string, action?: Notice['action']): undefined {
  notify({ topic: 'open', text: `${name.slice(0, LONGEST_NAME)} cannot be opened: ${cause}.`, problem: true, action });
}

/** For `catch`: turns an InputError into a notice. */
export function refusing(name: string): (error: unknown) => undefined {
  return (error) => refuse(name, causeOf(error));
}

export function leaveOutNotes(error: unknown): undefined {
  notify({ topic: 'notes', text: `The notes were left out: ${causeOf(error)}.`, problem: true });
}
