import { button, type Child, el } from './dom.js';

/** Shows a modal dialog, which removes itself when closed. */
export function showDialog(title: string, size: 'narrow' | 'wide', ...content: Child[]): HTMLDialogElement {
  const close = button('Close', () => dialog.close(), { icon: 'close', iconOnly: true, class: 'quiet' });
  const dialog: HTMLDialogElement = el(
    'dialog',
    { class: size, 'aria-label': title },
    el('div', 'dialog-head', el('h2', {}, title), close),
    el('div', 'dialog-body', ...content),
  );
  dialog.addEventListener('close', () => dialog.remove());
  // A press on the backdrop is reported as one on the dialog itself.
  dialog.addEventListener('pointerdown', ({ target }) => target === dialog && dialog.close());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}
