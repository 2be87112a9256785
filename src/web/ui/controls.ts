import { type Child, el } from './dom.js';

export function field(label: string, control: HTMLElement): HTMLLabelElement {
  return el('label', 'field', el('span', {}, label), control);
}

export function numberInput(value?: number, { min = 0, max = 65_535, placeholder = '' } = {}): HTMLInputElement {
  return el('input', { type: 'number', min, max, step: 1, value, placeholder, inputmode: 'numeric' });
}

/** Undefined for a field that is empty or out of its range. */
export function numberIn(input: HTMLInputElement): number | undefined {
  return input.value === '' || !input.validity.valid ? undefined : input.valueAsNumber;
}

export function select<Value extends string>(
  choices: readonly (readonly [value: Value, label: string])[],
  chosen: Value,
  onChange: (value: Value) => void,
): HTMLSelectElement {
  const options = choices.map(([value, label]) => el('option', { value, selected: value === chosen }, label));
  const node = el('select', {}, ...options);
  node.addEventListener('change', () => onChange(choices[node.selectedIndex][0]));
  return node;
}

export function toggle(label: string, on: boolean, onChange: (on: boolean) => void): HTMLLabelElement {
  const input = el('input', { type: 'checkbox', role: 'switch', checked: on });
  input.addEventListener('change', () => onChange(input.checked));
  return el('label', 'toggle', input, label);
}

/** A form that stays on the page. */
export function form(onSubmit: () => void, ...children: Child[]): HTMLFormElement {
  const node = el('form', 'row', ...children);
  node.addEventListener('submit', (event) => {
    event.preventDefault();
    onSubmit();
  });
  return node;
}

export function submit(label: string): HTMLButtonElement {
  return el('button', { type: 'submit', class: 'primary' }, label);
}

/** Each row's first cell is its heading. */
export function table(caption: string, headings: string[], rows: Child[][]): HTMLTableElement {
  const row = ([first, ...rest]: Child[]): HTMLElement =>
    el('tr', {}, el('th', { scope: 'row' }, first), ...rest.map((cell) => el('td', {}, cell)));
  return el(
    'table',
    {},
    el('caption', {}, caption),
    el('thead', {}, el('tr', {}, ...headings.map((heading) => el('th', { scope: 'col' }, heading)))),
    el('tbody', {}, ...rows.map(row)),
  );
}

/** A box that scrolls, by keyboard too. */
export function scroller(label: string, ...children: Child[]): HTMLElement {
  return el('div', { class: 'scroller', tabindex: 0, role: 'group', 'aria-label': label }, ...children);
}

export function hint(...children: Child[]): HTMLElement {
  return el('p', 'hint', ...children);
}
