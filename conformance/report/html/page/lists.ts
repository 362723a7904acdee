/** The lists: causes, cases, breaches of the gate, and results that depend on order. */
import type { Cause } from '../../../causes/cause.js';
import { BREACH_TITLES } from '../../../runner/gate.js';
import { describeOrder, plural, printable } from '../../text.js';
import type { Entry, Summary } from '../data.js';
import { badge, caseId, h, panel, type View } from './dom.js';
import { List } from './list.js';
import type { Selection } from './selection.js';

/** Opens a case and brings it into sight, which on a narrow screen is further down. */
function opener(selection: Selection, id: string): () => void {
  return () => {
    selection.open(id);
    document.querySelector('.detail h2')?.scrollIntoView({ block: 'nearest' });
  };
}

export function causeList({ causes, gate }: Summary, selection: Selection): View {
  const breached = new Set(gate.breaches.map(({ id }) => id));
  const list = new List('Causes', (cause: Cause) =>
    h(
      'button.row',
      { onclick: () => selection.chooseCause(selection.filter.cause === cause ? undefined : cause) },
      badge(cause.status),
      h('span.text', {}, printable(cause.summary)),
      gate.hasBaseline && h('span.tag', {}, cause.ids.some((id) => breached.has(id)) ? 'new' : 'known'),
      h('span.note', {}, plural(cause.ids.length, 'case')),
    ),
  );
  const body = causes.length > 0 ? list.element : h('p.note', {}, 'No case failed.');
  return {
    element: panel('causes', plural(causes.length, 'cause'), body),
    update: () => list.show(causes, selection.filter.cause),
  };
}

export function caseList(selection: Selection): View {
  const title = h('span', { role: 'status' });
  const list = new List('Cases', ({ id, status }: Entry) =>
    h('button.row', { onclick: opener(selection, id) }, badge(status), caseId(id)),
  );
  return {
    element: panel('cases', title, list.element),
    update() {
      const { listed, current, filter } = selection;
      title.textContent = plural(listed.length, 'case') + (filter.cell ? `: ${filter.cell}` : '');
      list.show(listed, current);
    },
  };
}

export function notices({ gate, results }: Summary, selection: Selection): HTMLElement[] {
  const groups: [title: string, items: { id: string; detail: string }[]][] = Object.entries(
    BREACH_TITLES,
  ).map(([kind, title]) => [title, gate.breaches.filter((breach) => breach.kind === kind)]);
  groups.push([
    'Results that depend on earlier cases',
    results.flatMap((entry) => {
      const detail = describeOrder(entry);
      return detail ? { id: entry.id, detail } : [];
    }),
  ]);
  return groups
    .filter(([, items]) => items.length > 0)
    .map(([title, items]) => {
      const list = new List(title, ({ id, detail }: (typeof items)[number]) =>
        h(
          'button.row',
          selection.byId.has(id) ? { onclick: opener(selection, id) } : { ariaDisabled: 'true' },
          h('span.text', {}, caseId(id), ' ', h('span.note', {}, printable(detail))),
        ),
      );
      return panel('notice', `${title} (${items.length})`, list.show(items).element);
    });
}
