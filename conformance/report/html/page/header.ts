/** The verdict, the target, and the filters. */
import { countsOf, describeTarget, plural, printable } from '../../text.js';
import type { Summary } from '../data.js';
import { h, type View } from './dom.js';
import type { Selection } from './selection.js';

export function toggleTheme(): void {
  const { style } = document.documentElement;
  const isDark = style.colorScheme
    ? style.colorScheme === 'dark'
    : matchMedia('(prefers-color-scheme: dark)').matches;
  style.colorScheme = isDark ? 'light' : 'dark';
}

export function banner(summary: Summary): HTMLElement {
  const { gate, results, seconds, seed, shard, selectors, endedEarly, updatedBaseline } = summary;
  const facts = [
    summary.identity.vendor,
    `${plural(results.length, 'case')} in ${seconds.toFixed(1)} s`,
    `seed ${seed}`,
    shard && `shard ${shard.index}/${shard.count}`,
    selectors.length > 0 && `selected by ${selectors.join(' ')}`,
    gate.hasBaseline && (updatedBaseline ? 'the baseline was updated' : 'against a baseline'),
  ];
  return h(
    'header',
    {},
    h('h1', {}, 'texcoord-cts'),
    h(`p.verdict.${gate.holds ? 'pass' : 'fail'}`, {}, `The gate ${gate.holds ? 'holds' : 'does not hold'}`),
    h('button.plain.theme', { onclick: toggleTheme }, 'Light / dark'),
    h(
      'p.target',
      {},
      describeTarget(summary),
      h('span.note', {}, printable(facts.filter(Boolean).join(' · '))),
    ),
    endedEarly && h('p.early.warn', {}, printable(`The run ended early: ${endedEarly}.`)),
  );
}

export function filters({ results }: Summary, selection: Selection): View {
  const search = h<HTMLInputElement>('input', {
    type: 'search',
    placeholder: 'Search ids, messages, rules and causes',
    ariaLabel: 'Search',
    oninput: () => selection.narrow({ search: search.value }),
  });
  const chips = countsOf(results).map(([status, count]) => {
    const onclick = (): void => {
      const { statuses } = selection.filter;
      const others = statuses.filter((each) => each !== status);
      selection.narrow({ statuses: statuses.includes(status) ? others : [...others, status] });
    };
    return { status, button: h(`button.chip.${status}`, { onclick }, `${count} ${status}`) };
  });
  const clear = h<HTMLButtonElement>('button.plain', { onclick: () => selection.reset() }, 'Clear filters');
  return {
    element: h('div.filters', { role: 'search' }, ...chips.map(({ button }) => button), search, clear),
    update() {
      search.value = selection.filter.search;
      clear.disabled = !selection.isFiltered;
      for (const { status, button } of chips)
        button.ariaPressed = String(selection.filter.statuses.includes(status));
    },
  };
}
