import { type Child, el, fill } from '../ui/dom.js';

/** One of the tools under the editor. */
export interface Panel {
  name: string;
  element: HTMLElement;
  /** Called when it is brought up, and a few times a second while it shows and the machine runs. */
  refresh?(): void;
  /** Shown on its tab. */
  badge?: HTMLElement;
}

/** A part of a panel that is redrawn only when its data changes, so that focus and selection in it survive. */
export function live<Data>(draw: (data: Data) => Child[]): { element: HTMLElement; show: (data: Data) => void } {
  const element = el('div', 'live');
  let drawn: string | undefined;
  const show = (data: Data): void => {
    const key = JSON.stringify(data);
    if (key !== drawn) fill(element, ...draw(data));
    drawn = key;
  };
  return { element, show };
}
