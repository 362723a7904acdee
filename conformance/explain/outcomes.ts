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
  /** What its baseline says of the cases that do not pass. */
  reasons: string[];
}

const baselines = new Map<string, Baseline>();

export function reasonsFor(baseline: Baseline, caseIds: string[]): string[] {
  const entries = new Set(
    caseIds.flatMap((id) => baseline.matching(id).filter(({ status }) => status === baseline.expected(id))),
  );
  const reasons = baseline.paragraphs.flatMap((paragraph) =>
    paragraph.entries
      .filter((entry) => entries.has(entry))
      .map(({ comment }) => (comment ? [comment] : paragraph.comments))
      .map((lines) => lines.map((line) => line.replace(/^#+\s*/, '')).join(' ')),
  );
  return [...new Set(reasons)].filter(Boolean);
}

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
    reasons: reasonsFor(
      baselines.get(id)!,
      caseIds.filter((_, n) => statuses[n] !== 'pass' && statuses[n] !== 'skip'),
    ),
  };
}
