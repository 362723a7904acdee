/** Size × type × draw call. A cell fills with the share of its cases that are listed and do not pass. */
import { worse } from '../../../verify/judge.js';
import { plural } from '../../text.js';
import type { Entry, Summary } from '../data.js';
import { moveByArrows, setTabStop } from './arrows.js';
import { h, panel, type View } from './dom.js';
import { cellOf, isFault, type Selection } from './selection.js';

const CORE_TYPES = ['short', 'int', 'float', 'double'];

function byCell(entries: readonly Entry[]): Map<string | undefined, Entry[]> {
  const groups = new Map<string | undefined, Entry[]>();
  for (const entry of entries) {
    const cell = cellOf(entry.place);
    (groups.get(cell) ?? groups.set(cell, []).get(cell)!).push(entry);
  }
  return groups;
}

function heading(text: string, scope: string, colSpan = 1): HTMLElement {
  return h<HTMLTableCellElement>('th', { scope, colSpan }, text);
}

export function grid({ results }: Summary, selection: Selection): View | undefined {
  const places = results.map(({ place }) => place).filter((place) => place !== undefined);
  if (places.length === 0) return undefined;
  const valuesOn = (axis: number, within = places): string[] =>
    [...new Set(within.map((place) => place[axis]))].toSorted();
  const found = valuesOn(1);
  const types = [...new Set([...CORE_TYPES.filter((type) => found.includes(type)), ...found])];
  const sizes = types.map((type) =>
    valuesOn(
      0,
      places.filter((place) => place[1] === type),
    ),
  );

  const all = byCell(results);
  const buttons = new Map<string, HTMLElement>();
  const cellAt = (...place: string[]): HTMLElement => {
    const cell = cellOf(place)!;
    const onclick = (): void => selection.narrow({ cell: selection.filter.cell === cell ? undefined : cell });
    buttons.set(cell, h('button', all.has(cell) ? { onclick } : { ariaDisabled: 'true' }));
    return buttons.get(cell)!;
  };
  const row = (label: string, cell: (size: string, type: string) => HTMLElement): HTMLElement =>
    h(
      'tr',
      {},
      heading(label, 'row'),
      ...types.flatMap((type, n) =>
        sizes[n].map((size, place) => {
          const element = cell(size, type);
          element.classList.toggle('first', place === 0);
          return element;
        }),
      ),
    );
  const table = h(
    'table',
    {},
    h(
      'tr',
      {},
      heading('type', 'row'),
      ...types.map((type, n) => heading(type, 'colgroup', sizes[n].length)),
    ),
    row('size', (size) => heading(size, 'col')),
    ...valuesOn(2).map((call) => row(call, (size, type) => h('td', {}, cellAt(size, type, call)))),
  );
  moveByArrows(table, sizes.flat().length);
  setTabStop(table, undefined);

  const key = (status: string, text: string): HTMLElement => h('span', {}, h(`i.key.${status}`), text);
  const legend = h(
    'p.note.legend',
    {},
    key('pass', 'all pass'),
    key('fail', 'share that does not'),
    key('elsewhere', 'failures filtered out'),
    key('untested', 'no case'),
  );
  return {
    element: panel('grid', 'Size × type × draw call', h('div.scrolls', {}, table), legend),
    update() {
      const listed = byCell(selection.inAnyCell.filter(({ status }) => isFault(status)));
      for (const [cell, button] of buttons) {
        const [cases = [], shown] = [all.get(cell), listed.get(cell)];
        const faults = cases.filter(({ status }) => isFault(status)).length;
        const plain = faults > 0 ? 'elsewhere' : cases.length > 0 ? 'pass' : 'untested';
        button.className = shown ? shown.reduce(worse).status : plain;
        // One failure among hundreds must still be visible.
        button.style.setProperty('--share', shown ? `${25 + (75 * shown.length) / cases.length}%` : '0%');
        button.ariaPressed = String(selection.filter.cell === cell);
        button.title =
          button.ariaLabel = `${cell}: ${cases.length - faults} of ${plural(cases.length, 'case')} pass`;
      }
    },
  };
}
