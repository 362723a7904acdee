/** Puts the report's page together. */
import { describeTarget } from '../../text.js';
import type { Summary } from '../data.js';
import { detail } from './detail.js';
import { h } from './dom.js';
import { grid } from './grid.js';
import { banner, filters } from './header.js';
import { shortcuts } from './keys.js';
import { caseList, causeList, notices } from './lists.js';
import { Selection } from './selection.js';

const summary = JSON.parse(document.getElementById('summary')!.textContent) as Summary;
const selection = new Selection(summary);
const views = {
  filters: filters(summary, selection),
  causes: causeList(summary, selection),
  grid: grid(summary, selection),
  cases: caseList(selection),
  detail: detail(summary, selection),
};

document.title = `texcoord-cts: ${describeTarget(summary)}`;
document.body.append(
  banner(summary),
  h(
    'main',
    {},
    h('div.band', {}, views.causes.element, views.grid?.element),
    h('div.band', {}, ...notices(summary, selection)),
    views.filters.element,
    h('div.browser', {}, views.cases.element, views.detail.element),
  ),
  shortcuts(summary, selection),
);

// The address names the open case, so that a link can point at it.
const openLinked = (): void => selection.open(new URLSearchParams(location.hash.slice(1)).get('case') ?? '');
const update = (): void => Object.values(views).forEach((view) => view?.update());
openLinked();
update();
addEventListener('hashchange', openLinked);
selection.onChange = () => {
  update();
  const id = selection.current?.id.replace(/[%&+#]/g, encodeURIComponent);
  history.replaceState(null, '', id === undefined ? '#' : `#case=${id}`);
};
