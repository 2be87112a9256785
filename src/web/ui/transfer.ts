import { el } from './dom.js';

const TIME_TO_FETCH = 60_000;

/** Hands the browser a file to save, named after a title. */
export function download(title: string, ending: string, content: Blob | Uint8Array | string): void {
  const stem = title.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '-');
  const href = URL.createObjectURL(new Blob([content instanceof Uint8Array ? content.slice() : content]));
  el('a', { href, download: `${stem.slice(0, 60).replace(/^-|-$/g, '') || 'program'}.${ending}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), TIME_TO_FETCH);
}

/** Returns a hidden input; clicking it asks for files. */
export function filePicker(onPick: (files: File[]) => void, multiple = false): HTMLInputElement {
  const input = el('input', { type: 'file', hidden: true, multiple });
  input.addEventListener('change', () => {
    onPick([...(input.files ?? [])]);
    input.value = '';
  });
  return input;
}

/** Resolves to false where the browser refuses, as it does outside a secure page. */
export async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
