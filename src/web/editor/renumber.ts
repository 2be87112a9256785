import type { Language } from '../../core/language.js';
import { field, form, numberIn, numberInput, submit } from '../ui/controls.js';
import { showDialog } from '../ui/dialog.js';
import { el, fill } from '../ui/dom.js';
import { causeOf, sentence } from '../ui/words.js';
import type { Desk } from '../work/desk.js';

const USUAL = 10;

/** Asks for the new numbers and applies them. The dialog stays if a jump could not follow, to say which. */
export function showRenumber(desk: Desk, language: Language): void {
  const first = numberInput(USUAL);
  const step = numberInput(USUAL, { min: 1 });
  const outcome = el('div', { role: 'status' });
  const renumber = (): void => {
    try {
      const { listing } = desk.program;
      const { text, diagnostics } = language.renumber(listing, numberIn(first) ?? USUAL, numberIn(step) ?? USUAL);
      desk.edit({ text });
      if (!diagnostics.length) return dialog.close();
      const doubts = diagnostics.map(({ message }) => el('li', {}, sentence(message)));
      fill(outcome, el('p', {}, 'It is renumbered, but look at these:'), el('ul', 'steps', ...doubts));
    } catch (error) {
      fill(outcome, el('p', 'bad', sentence(causeOf(error))));
    }
  };
  const fields = form(renumber, field('First line', first), field('Step', step), submit('Renumber'));
  const dialog = showDialog('Renumber', 'narrow', fields, outcome);
  first.focus();
}
