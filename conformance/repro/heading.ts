/** The comment that opens a reproducer. */
import { citeClause } from '../spec/clauses.js';
import { comment } from './literals.js';
import type { Subject } from './subject.js';

/** `commands` build and run it. */
export function headingOf({ testCase, trial, failure }: Subject, commands: string[]): string {
  const { id, plan, clauses } = testCase;
  return comment([
    `texcoord-cts case ${id}${trial.sample === undefined ? '' : `, sample ${trial.sample}`}. ${plan}`,
    `Rule: ${citeClause(failure?.result.clause ?? clauses[0])}`,
    ...(failure ? [`Seen on ${failure.renderer}: ${failure.result.message}`] : []),
    ...(trial.risksUndefined ? ['GL leaves some of this undefined, so a crash is legal too.'] : []),
    'It exits with 1 while the fault shows, and with 0 once it is fixed:',
    ...commands.map((command) => `  ${command}`),
  ]);
}
