/** A case, or all those under a selector, as text. */
import type { Case } from '../cases/case.js';
import { printCalls } from '../program/print.js';
import { plural } from '../report/text.js';
import { recordedImplementations } from '../spec/implementations.js';
import { describeClauses } from './describe-clauses.js';
import { atMost, field, wrap } from './layout.js';
import { outcomesOf } from './outcomes.js';

const MOST_CALLS = 24;
const MOST_PLANS = 12;

function recordedResults(cases: Case[]): string[] {
  const ids = cases.map(({ id }) => id);
  return recordedImplementations().map((implementation) => {
    const { counts, choices, reasons } = outcomesOf(implementation, ids);
    const tally = [...counts].map(([status, count]) => (ids.length > 1 ? `${count} ${status}` : status));
    return `${implementation.title}: ${[tally.join(', '), ...choices, ...(ids.length > 1 ? [] : reasons)].join('; ')}`;
  });
}

function describeOne(subject: Case): string[] {
  const { id, plan, shrink } = subject;
  // A property has no one program.
  const calls = shrink ? [] : printCalls(subject.trials({ es: false }, 1)[0].program);
  return [id, ...wrap(plan, '  '), '', ...field('Calls', atMost(MOST_CALLS, calls))];
}

function describeMany(selector: string, cases: Case[]): string[] {
  const firsts = cases.filter(({ plan }, n) => cases.findIndex((each) => each.plan === plan) === n);
  const plans = firsts.map(({ id, plan }) => `${plan} (such as ${id})`);
  return [
    ...wrap(`${selector}: ${plural(cases.length, 'case')}`),
    '',
    ...field('Plans', atMost(MOST_PLANS, plans)),
  ];
}

export function describeCases(selector: string, cases: Case[]): string[] {
  const subjects = cases.map(({ clauses }) => clauses[0]);
  return [
    ...(cases.length === 1 ? describeOne(cases[0]) : describeMany(selector, cases)),
    ...field('Results', recordedResults(cases)),
    '',
    ...describeClauses([...new Set([...subjects, ...cases.flatMap(({ clauses }) => clauses)])]),
  ];
}
