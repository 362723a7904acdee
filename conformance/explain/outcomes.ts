/** How the recorded implementations did on chosen cases, by their baselines. */
import { join } from 'node:path';
import { readBaseline, type Baseline } from '../runner/baseline.js';
import { BASELINES_FOLDER, type Implementation } from '../spec/implementations.js';
import { STATUSES, type Status } from '../verify/judge.js';

export interface Outcomes {
  /** Only the statuses that occur, from best to worst. */
  counts: Map<Status, number>;
  /** Which of the legal choices it made. */
  choices: string[];
}

const baselines = new Map<string, Baseline>();

export function outcomesOf({ id, choices }: Implementation, caseIds: readonly string[]): Outcomes {
  if (!baselines.has(id)) baselines.set(id, readBaseline(join(BASELINES_FOLDER, `${id}.txt`)));
  const statuses = caseIds.map((each) => baselines.get(id)!.expected(each));
  return {
    counts: new Map(
      STATUSES.filter((status) => statuses.includes(status)).map((status) => [
        status,
        statuses.filter((each) => each === status).length,
      ]),
    ),
    choices: [...new Set(caseIds.flatMap((each) => choices[each] ?? []))],
  };
}
