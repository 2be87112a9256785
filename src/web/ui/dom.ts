import { icon, type IconName } from './icons.js';

/** Strings become text nodes, so nothing that a user wrote can become markup. */
export type Child = Node | string | false | undefined;
type Attributes = Record<string, string | number | boolean | undefined>;

function present(children: Child[]): (Node | string)[] {
  return children.filter((child) => child !== false && child !== undefined);
}

function dress<T extends Element>(node: T, attributes: Attributes, children: Child[]): T {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined && value !== false) node.setAttribute(name, value === true ? '' : String(value));
  }
  node.append(...present(children));
  return node;
}

/** Makes an element. A string in place of the attributes is its class. */
export function el<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes | string = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const given = typeof attributes === 'string' ? { class: attributes } : attributes;
  return dress(document.createElement(tag), given, children);
}

export function svg(tag: string, attributes: Attributes, ...children: Child[]): SVGElement {
  return dress(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);
}

export function fill(parent: Element, ...children: Child[]): void {
  parent.replaceChildren(...present(children));
}

/** Leaves the node alone if it already says this, so that a selection in it survives. */
export function setText(node: Node, text: string): void {
  if (node.textContent !== text) node.textContent = text;
}

export interface ButtonOptions {
  icon?: IconName;
  class?: string;
  title?: string;
  /** Shows the icon alone; the label is still the button's name. */
  iconOnly?: boolean;
}

export function button(
  label: string,
  onClick: (event: MouseEvent) => void,
  options: ButtonOptions = {},
): HTMLButtonElement {
  const node = el(
    'button',
    { type: 'button', class: options.class, title: options.title ?? (options.iconOnly && label) },
    options.icon &&
      svg('svg', { class: 'icon', viewBox: '0 0 24 24', 'aria-hidden': 'true' }, svg('path', icon(options.icon))),
    el('span', options.iconOnly ? 'unseen' : 'label', label),
  );
  node.addEventListener('click', onClick);
  return node;
}

/** A wide button in a list, with a remark beside its name. */
export function choice(label: string, remark: string, onClick: () => void): HTMLButtonElement {
  const node = button(label, onClick, { class: 'choice' });
  node.append(el('small', {}, remark));
  return node;
}

export function setPressed(node: Element, pressed: boolean): void {
  node.setAttribute('aria-pressed', String(pressed));
}
