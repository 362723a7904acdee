/** From many cases that do not pass to a few causes, worst first. */
import { COMMANDS } from '../../reference/api/commands.js';
import { MUTANTS } from '../mutants/index.js';
import type { Mutant } from '../mutants/variation.js';
import { dependsOnEarlierCases, type Result, type Findings } from '../runner/result.js';
import { STATUSES, worse } from '../verify/judge.js';
import type { Cause } from './cause.js';
import { isFailure } from './clusters.js';
import { causesOfFailures } from './failures.js';

const MOST_NAMES = 6;
const LEAK = 'cases that pass on a fresh instance, and so depend on state that earlier cases left behind';
const LIKELY_LEAK = `${LEAK}, and others that there was no time to try on one; --isolate tells them apart`;
/** Of the failures that were run again. */
const LEAKY_SHARE = 0.25;
const FEWEST_LEAKS = 3;

function groupBy(results: Result[], keyOf: (result: Result) => string): Result[][] {
  const groups = new Map<string, Result[]>();
  for (const result of results)
    (groups.get(keyOf(result)) ?? groups.set(keyOf(result), []).get(keyOf(result))!).push(result);
  return [...groups.values()];
}

function causeOf(results: Result[], summary: string): Cause {
  return { summary, status: results[0].status, clause: results[0].clause, ids: results.map(({ id }) => id) };
}

/** All that is missing is one cause: the remedy is the same, and `doctor` lists it by feature. */
function missingCause(missing: Result[]): Cause {
  const counts = new Map<string, number>();
  for (const name of missing.flatMap(({ message }) => message?.match(/\bgl\w+/g) ?? []))
    if (COMMANDS.has(name)) counts.set(name, (counts.get(name) ?? 0) + 1);
  const names = [...counts.keys()].toSorted((a, b) => counts.get(b)! - counts.get(a)!);
  const more = names.length > MOST_NAMES ? ` and ${names.length - MOST_NAMES} more` : '';
  return causeOf(missing, `the target lacks ${names.slice(0, MOST_NAMES).join(', ')}${more}`);
}

/** Where much leaks from case to case, a cause that has neither a likeness nor a case that fails alone is probably more of the same. */
function withLeaksJoined(causes: Cause[], results: Result[]): Cause[] {
  const retried = results.filter(({ alone }) => alone !== undefined);
  const leak = causes.find(({ summary }) => summary === LEAK);
  if (!leak || leak.ids.length < Math.max(FEWEST_LEAKS, LEAKY_SHARE * retried.length)) return causes;

  const byId = new Map(results.map((result) => [result.id, result]));
  const isDoubtful = ({ mutant, ids }: Cause): boolean =>
    !mutant && ids.every((id) => isFailure(byId.get(id)!) && byId.get(id)!.alone === undefined);
  const doubtful = causes.filter(isDoubtful);
  if (doubtful.length === 0) return causes;
  const joined = [leak, ...doubtful];
  return [
    ...causes.filter((cause) => !joined.includes(cause)),
    { summary: LIKELY_LEAK, status: joined.reduce(worse).status, ids: joined.flatMap(({ ids }) => ids) },
  ];
}

/** `mutants` are those that may be named as a likeness. */
export async function findCauses(run: Findings, mutants: readonly Mutant[] = MUTANTS): Promise<Cause[]> {
  const having = (test: (result: Result) => boolean): Result[] =>
    run.results.filter(
      (result) => result.status !== 'pass' && result.status !== 'skip' && !isFailure(result) && test(result),
    );
  const missing = having(({ status }) => status === 'missing');
  const causes = [
    ...(await causesOfFailures(run, mutants)),
    ...(missing.length > 0 ? [missingCause(missing)] : []),
  ];
  const others = having(({ status }) => status !== 'missing');

  const homes = new Map(causes.flatMap((cause) => cause.ids.map((id) => [id, cause])));
  for (const group of groupBy(others, (result) =>
    dependsOnEarlierCases(result) ? LEAK : `${result.status} ${result.clause ?? result.message}`,
  )) {
    // What a control blocks belongs to that control's cause. Controls come in order, so a chain of them leads to its root.
    const home =
      group[0].status === 'blocked'
        ? homes.get(/control\/\S+/.exec(group[0].message ?? '')?.[0] ?? '')
        : undefined;
    const cause =
      home ?? causeOf(group, dependsOnEarlierCases(group[0]) ? LEAK : (group[0].message ?? group[0].status));
    if (!home) causes.push(cause);
    else for (const { id } of group) cause.ids.push(id);
    for (const { id } of group) homes.set(id, cause);
  }

  const severity = ({ status }: Cause): number => STATUSES.indexOf(status);
  return withLeaksJoined(causes, run.results).toSorted(
    (a, b) => severity(b) - severity(a) || b.ids.length - a.ids.length,
  );
}
