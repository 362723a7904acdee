/** Words that every report shares. */
import { printCalls } from '../program/print.js';
import type { Report } from '../runner/conclude.js';
import { dependsOnEarlierCases, type Result } from '../runner/result.js';
import { citeClause } from '../spec/clauses.js';
import { STATUSES, type Status } from '../verify/judge.js';

const MOST_CALLS = 14;

/** Text from a target or a file, made safe for one line of a terminal, a CI log or XML. */
export function printable(text: string): string {
  return text
    .replace(
      /[\p{Cc}\p{Cs}\u2028\u2029\u202a-\u202e\u2066-\u2069\ufffe\uffff]/gu,
      (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
    )
    .replaceAll('##[', '##\\[');
}

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

export function countsOf(results: readonly Result[]): [Status, number][] {
  return STATUSES.map((status): [Status, number] => [
    status,
    results.filter((result) => result.status === status).length,
  ]).filter(([, count]) => count > 0);
}

export function describeTarget({
  target,
  identity: { renderer, version },
  profile,
}: Pick<Report, 'target' | 'identity' | 'profile'>): string {
  return printable(
    `${target}: ${renderer || 'no renderer string'}, version ${version || 'unknown'}; profile ${profile}`,
  );
}

/** The calls that led to a failure, the last ones if there are many. */
export function callsOf({ evidence, step }: Result): string[] {
  const calls = evidence ? printCalls(evidence.trial.program, step) : [];
  return calls.length > MOST_CALLS
    ? [`(${calls.length - MOST_CALLS} earlier calls)`, ...calls.slice(-MOST_CALLS)]
    : calls;
}

export function describeOrder(result: Result): string | undefined {
  if (!dependsOnEarlierCases(result)) return undefined;
  return `depends on earlier cases: ${result.shared ?? result.status} after them, ${result.alone} on a fresh instance`;
}

/** Why a case did not pass: what was seen, the rule, and the calls. */
export function describeResult(result: Result, clause = result.clause ?? result.clauses[0]): string[] {
  const order = describeOrder(result);
  const calls = callsOf(result);
  return [
    `Seen:  ${result.message ?? result.status}`,
    ...(order ? [`Note:  it ${order}`] : []),
    ...(result.evidence ? [`Rule:  ${citeClause(clause)}`] : []),
    ...calls.map((call, n) => (n === 0 ? 'Calls: ' : '       ') + call),
  ].map(printable);
}
