import { notify } from './notices.js';

/** Wraps an action whose code is fetched when it is first wanted, and says so if that fails. */
export function later(action: () => Promise<unknown>): () => void {
  return () =>
    void action().catch((error: unknown) => {
      notify({ topic: 'later', text: 'Part of the page could not be loaded. Reload to try again.', problem: true });
      reportError(error);
    });
}
