/** One case: what was seen, the rule, and the evidence. */
import { printCalls } from '../../../program/print.js';
import { CLAUSES, sourceName } from '../../../spec/clauses.js';
import { messageOf } from '../../../user-error.js';
import { describeOrder, printable } from '../../text.js';
import type { Entry, Summary } from '../data.js';
import { arrayBytes } from './bytes.js';
import { badge, caseId, h, type Child, type View } from './dom.js';
import { loadExhibit } from './exhibits.js';
import { images } from './images.js';
import type { Selection } from './selection.js';

function fact(term: string, text: string | undefined, note?: string): HTMLElement[] {
  if (!text) return [];
  return [h('dt', {}, term), h('dd', {}, printable(text), note && h('span.note', {}, printable(` ${note}`)))];
}

function facts(entry: Entry, { plans }: Summary, { causeOf }: Selection): HTMLElement {
  const cause = causeOf.get(entry.id);
  const id = entry.clauses.find((each) => each === cause?.clause) ?? entry.clause ?? entry.clauses[0];
  const clause = CLAUSES.get(id);
  const order = describeOrder(entry);
  return h(
    'dl.facts',
    {},
    ...fact('Seen', entry.message),
    ...fact('Cause', cause?.summary),
    ...fact('Note', order && `It ${order}.`),
    ...fact(
      'Rule',
      clause?.rule.replaceAll('`', '') ?? id,
      clause && `${id}; ${clause.sources.map(sourceName).join(', ')}`,
    ),
    ...fact('Plan', plans[entry.plan]?.replaceAll('`', '')),
  );
}

async function evidence({ exhibit, step }: Entry, { profile }: Summary): Promise<Child[]> {
  if (exhibit === undefined) return [];
  const { program, seen } = await loadExhibit(exhibit);
  // A crash during the cleanup has a step past the end.
  const last = Math.min(step ?? Infinity, program.steps.length - 1);
  const calls = h(
    'pre.scrolls',
    { tabIndex: 0, role: 'group', ariaLabel: 'Calls' },
    printCalls(program, last).join('\n'),
  );
  return [
    seen && images(seen.check, seen.frame),
    h(
      'div.program',
      {},
      h('section.calls', {}, h('h3', {}, 'Calls, without the set-up'), calls),
      arrayBytes(program, last, profile.startsWith('gles')),
    ),
  ];
}

export function detail(summary: Summary, selection: Selection): View {
  const element = h('section.panel.detail');
  let shown: Entry | undefined | null = null;
  const show = async (entry: Entry): Promise<void> => {
    element.ariaBusy = 'true';
    const parts = await evidence(entry, summary).catch((error: unknown) => [
      h('p.unreadable', {}, `The evidence cannot be shown: ${messageOf(error)}`),
    ]);
    if (entry !== shown) return;
    const title = h('h2', {}, badge(entry.status), ' ', caseId(entry.id));
    element.replaceChildren(h('div', {}, title, facts(entry, summary, selection), ...parts));
    // What failed is the last call.
    const calls = element.querySelector('pre');
    calls?.scrollTo(0, calls.scrollHeight);
    element.ariaBusy = 'false';
  };
  return {
    element,
    update() {
      if (selection.current === shown) return;
      shown = selection.current;
      if (shown) return void show(shown);
      element.replaceChildren(h('p.note', {}, 'No case matches the filters.'));
      element.ariaBusy = 'false';
    },
  };
}
