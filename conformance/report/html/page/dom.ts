/** Builds elements. Strings only ever become text nodes, so markup in them stays text. */
import type { Status } from '../../../verify/judge.js';
import { printable } from '../../text.js';

export type Child = Node | string | false | undefined;

/** `spec` is a tag with optional classes, as in `p.note`. */
export function h<T extends HTMLElement = HTMLElement>(
  spec: string,
  properties: Partial<T> = {},
  ...children: Child[]
): T {
  const [tag, ...classes] = spec.split('.');
  const element = Object.assign(document.createElement(tag) as T, properties);
  element.classList.add(...classes);
  for (const child of children) if (child) element.append(child);
  return element;
}

export function badge(status: Status): HTMLElement {
  return h(`span.badge.${status}`, {}, status);
}

/** An id that may wrap after any of its segments. */
export function caseId(id: string): HTMLElement {
  return h(
    'code.text',
    {},
    ...printable(id)
      .split(/(?<=\/)/)
      .flatMap((segment) => [segment, h('wbr')]),
  );
}

export function panel(name: string, title: Child, ...children: Child[]): HTMLElement {
  return h(`section.panel.${name}`, {}, h('h2', {}, title), ...children);
}

/** A part of the page that follows the selection. */
export interface View {
  element: HTMLElement;
  update(): void;
}
