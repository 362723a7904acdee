/** The order of a run: every case, then shrinking, then a second look at what was not expected. */
import type { Case } from '../cases/case.js';
import { hashText } from '../program/random.js';
import type { Examiner } from './examiner.js';
import { Abandoned } from './pool.js';
import type { Result } from './result.js';

/** Cases under way at once: enough to fill every slot's batches. */
const WINDOW = 192;
export const SHRINK_MS = 1500;
export const CONFIRM_MS = 1500;

export interface Schedule {
  seed: number;
  isExpected: (result: Result) => boolean;
  bail?: boolean;
  /** False where programs cannot be run again, or already had a fresh instance each. */
  confirm: boolean;
  shrink: boolean;
  onResult?: (result: Result, total: number) => void;
}

/**
 * Those that need a clean instance go first, while instances are clean, and properties next, since
 * they take many turns. The rest are shuffled, so that no verdict can lean on its neighbours' order.
 */
function ordered(cases: Case[], seed: number): Case[] {
  const rank = (testCase: Case): number => {
    if (testCase.isolation !== 'shared') return testCase.isolation === 'untouched' ? -4 : -3;
    return testCase.provides ? -2 : testCase.shrink ? -1 : hashText(`${seed} ${testCase.id}`);
  };
  return cases
    .map((testCase) => ({ testCase, rank: rank(testCase) }))
    .toSorted((a, b) => a.rank - b.rank)
    .map(({ testCase }) => testCase);
}

async function inParallel<T>(
  items: T[],
  width: number,
  mustStop: () => boolean,
  work: (item: T) => Promise<void>,
): Promise<void> {
  let next = 0;
  const lane = async (): Promise<void> => {
    while (next < items.length && !mustStop()) await work(items[next++]);
  };
  await Promise.all(Array.from({ length: Math.min(width, items.length) }, lane));
}

/** One of each kind of surprise before a second of any, since time may run out. */
export function byVariety(cases: Case[], results: Map<Case, Result>): Case[] {
  const counts = new Map<string, number>();
  const turn = (testCase: Case): number => {
    const { status, clause, id } = results.get(testCase)!;
    const kind = `${status} ${clause} ${id.split('/')[0]}`;
    return counts.set(kind, (counts.get(kind) ?? 0) + 1).get(kind)!;
  };
  return cases
    .map((testCase) => ({ testCase, turn: turn(testCase) }))
    .toSorted((a, b) => a.turn - b.turn)
    .map(({ testCase }) => testCase);
}

/** The results come in the order of `cases`. After a bail, those that did not finish are left out. */
export async function runCases(
  cases: Case[],
  examiner: Examiner,
  schedule: Schedule,
): Promise<{ results: Result[]; endedEarly?: string }> {
  const results = new Map<Case, Result>();
  let endedEarly: string | undefined;
  let hasBailed = false;
  const unlessAbandoned = (error: unknown): undefined => {
    if (!(error instanceof Abandoned)) throw error;
    endedEarly ??= error.message;
  };

  // A bail should not wait for a whole window of hangs, and should name the first failure in the suite's order.
  const queue = schedule.bail ? cases : ordered(cases, schedule.seed);
  await inParallel(
    queue,
    schedule.bail ? 1 : WINDOW,
    () => hasBailed,
    async (testCase) => {
      const { id, clauses } = testCase;
      const result = (await examiner.result(testCase).catch(unlessAbandoned)) ?? {
        id,
        status: 'blocked',
        clauses,
        message: `not run: ${endedEarly}`,
      };
      results.set(testCase, result);
      schedule.onResult?.(result, cases.length);
      hasBailed = schedule.bail === true && !schedule.isExpected(result);
    },
  );
  if (results.size < cases.length) endedEarly ??= 'stopped at the first result that broke the gate';

  const surprising = [...results]
    .filter(([, result]) => result.traits && !schedule.isExpected(result))
    .map(([testCase]) => testCase);
  const revise = async (
    which: Case[],
    width: number,
    budget: number,
    how: (testCase: Case, deadline: number) => Promise<Result>,
  ): Promise<void> => {
    const deadline = performance.now() + budget;
    await inParallel(
      which,
      width,
      () => performance.now() > deadline,
      async (testCase) => {
        results.set(
          testCase,
          (await how(testCase, deadline).catch(unlessAbandoned)) ?? results.get(testCase)!,
        );
      },
    );
  };
  if (schedule.shrink) {
    await revise(
      surprising.filter((each) => each.shrink),
      WINDOW,
      SHRINK_MS,
      (testCase, deadline) => examiner.shrunk(testCase, results.get(testCase)!, deadline),
    );
  }
  if (schedule.confirm)
    await revise(byVariety(surprising, results), 2, CONFIRM_MS, (testCase) =>
      examiner.confirmed(testCase, results.get(testCase)!),
    );
  return { results: cases.flatMap((testCase) => results.get(testCase) ?? []), endedEarly };
}
