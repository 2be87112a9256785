import { el } from '../ui/dom.js';
import type { Panel } from './panel.js';

const ARROWS: Readonly<Record<string, number | undefined>> = { ArrowLeft: -1, ArrowRight: 1 };

/** Shows one panel at a time. The arrow keys move between the tabs. */
export class Tabs {
  readonly element: HTMLElement;
  private readonly tabs: HTMLElement[];
  private readonly body = el('div', { class: 'panel', id: 'panel', role: 'tabpanel', tabindex: 0 });
  private chosen = 0;

  constructor(private readonly panels: readonly Panel[]) {
    this.tabs = panels.map((panel, n) => {
      const attributes = { type: 'button', role: 'tab', id: `tab-${n}`, 'aria-controls': this.body.id };
      const tab = el('button', attributes, panel.name, panel.badge);
      tab.addEventListener('click', () => this.choose(panel));
      return tab;
    });
    const list = el('div', { class: 'tabs', role: 'tablist', 'aria-label': 'Tools' }, ...this.tabs);
    list.addEventListener('keydown', ({ key }) => {
      const step = ARROWS[key];
      if (!step) return;
      this.choose(panels[(this.chosen + step + panels.length) % panels.length]);
      this.tabs[this.chosen].focus();
    });
    this.element = el('div', 'tools', list, this.body);
    this.choose(panels[0]);
  }

  choose(panel: Panel): void {
    this.chosen = this.panels.indexOf(panel);
    this.tabs.forEach((tab, n) => {
      tab.setAttribute('aria-selected', String(n === this.chosen));
      tab.tabIndex = n === this.chosen ? 0 : -1;
    });
    this.body.setAttribute('aria-labelledby', this.tabs[this.chosen].id);
    if (this.body.firstChild !== panel.element) this.body.replaceChildren(panel.element);
    this.refresh();
  }

  refresh(): void {
    this.panels[this.chosen].refresh?.();
  }
}
