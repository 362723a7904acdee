/** Keys that work anywhere on the page, and the line that lists them. */
import type { Summary } from '../data.js';
import { h } from './dom.js';
import { toggleTheme } from './header.js';
import type { Selection } from './selection.js';

type Shortcut = [meaning: string, actions: Record<string, () => void>];

const find = (selector: string): HTMLElement | null => document.querySelector(selector);

export function shortcuts({ causes }: Summary, selection: Selection): HTMLElement {
  // One step past either end shows every cause again.
  const stepCause = (by: number): void => {
    const stops = [undefined, ...causes];
    selection.chooseCause(stops.at((stops.indexOf(selection.filter.cause) + by) % stops.length));
  };
  const table: Shortcut[] = [
    ['search', { '/': () => find('input')?.focus() }],
    ['next and previous case', { j: () => selection.step(1), k: () => selection.step(-1) }],
    ['next and previous cause', { n: () => stepCause(1), p: () => stepCause(-1) }],
    ['go to the image', { i: () => find('figure:nth-child(2) .pane')?.focus() }],
    ['zoom', { '+': () => find('.zoom-in')?.click(), '-': () => find('.zoom-out')?.click() }],
    ['light or dark', { t: toggleTheme }],
    ['clear filters', { Escape: () => selection.reset() }],
  ];
  const actions = new Map(table.flatMap(([, own]) => Object.entries(own)));

  document.addEventListener('keydown', (event) => {
    const { key, target, ctrlKey, metaKey, altKey } = event;
    if (ctrlKey || metaKey || altKey) return;
    if (target instanceof HTMLInputElement) {
      if (key !== 'Enter' && key !== 'Escape') return;
      target.blur();
    }
    const action = actions.get(key);
    if (action) event.preventDefault();
    action?.();
  });

  const hint = (keys: string[], meaning: string): HTMLElement =>
    h('span', {}, ...keys.map((key) => h('kbd', {}, key)), meaning);
  return h(
    'footer.note',
    {},
    ...table.map(([meaning, own]) => hint(Object.keys(own), meaning)),
    hint(['←', '↑', '↓', '→'], 'move in a list, the grid or an image'),
  );
}
