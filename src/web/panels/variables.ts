import type { ArrayVariable, Variable } from '../../core/debugger.js';
import { table } from '../ui/controls.js';
import { button, el } from '../ui/dom.js';
import { count } from '../ui/words.js';
import { live } from './panel.js';

const PAGE = 100;
const LONGEST_VALUE = 600;

export function variableTable(caption: string, variables: Variable[]): HTMLElement {
  const rows = variables.map(({ name, value, type }) => {
    const shown = value.length > LONGEST_VALUE ? `${value.slice(0, LONGEST_VALUE)}…` : value;
    return [name, type === 'string' ? `"${shown}"` : shown];
  });
  const node = table(caption, ['Name', 'Value'], rows);
  node.className = 'values';
  return node;
}

/** An array that opens to show its elements, a page at a time. */
class ArrayView {
  readonly element: HTMLDetailsElement;
  private readonly elements = live((page: Variable[]) => [variableTable(this.heading, page)]);
  private readonly range = el('span');
  private start = 0;

  constructor(
    private readonly heading: string,
    private array: ArrayVariable,
  ) {
    const turn = (pages: number) => (): void => {
      const start = this.start + pages * PAGE;
      if (start >= 0 && start < array.length) this.start = start;
      this.show(this.array);
    };
    const pager =
      array.length > PAGE && el('div', 'row', button('Earlier', turn(-1)), button('Later', turn(1)), this.range);
    this.element = el('details', 'array', el('summary', {}, heading), pager, this.elements.element);
    this.element.addEventListener('toggle', () => this.show(this.array));
  }

  show(array: ArrayVariable): void {
    this.array = array;
    if (!this.element.open) return;
    const page = array.elements(this.start, Math.min(PAGE, array.length - this.start));
    this.elements.show(page);
    this.range.textContent = `${count(this.start + 1)} to ${count(this.start + page.length)} of ${count(array.length)}`;
  }
}

/** The program's arrays. One that is open stays open as the program runs. */
export function arraysView(): { element: HTMLElement; show: (arrays: ArrayVariable[]) => void } {
  let views = new Map<string, ArrayView>();
  const list = live((headings: string[]) =>
    headings.length ? [el('h3', {}, 'Arrays'), ...headings.map((heading) => views.get(heading)?.element)] : [],
  );
  const show = (arrays: ArrayVariable[]): void => {
    views = new Map(
      arrays.map((array) => {
        const heading = `${array.name}(${array.dimensions.join(',')})`;
        const view = views.get(heading) ?? new ArrayView(heading, array);
        view.show(array);
        return [heading, view];
      }),
    );
    list.show([...views.keys()]);
  };
  return { element: list.element, show };
}
