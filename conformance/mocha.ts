/** `texcoord-cts/mocha`: the same cases as mocha tests. Only those that mocha runs are run, so `--grep` and `--bail` work. */
import { assert } from 'chai';
import type { Case } from './cases/case.js';
import { loadCases } from './cases/index.js';
import { describeResult } from './report/text.js';
import { readStandard } from './runner/conclude.js';
import type { Examiner } from './runner/examiner.js';
import { breachOf, type Standard } from './runner/gate.js';
import {
  checked,
  OPTION_NAMES,
  refuseUnknown,
  type RunOptions,
  type TargetOptions,
} from './runner/options.js';
import type { Pool } from './runner/pool.js';
import type { Result } from './runner/result.js';
import { CONFIRM_MS, SHRINK_MS } from './runner/schedule.js';
import { filterCases } from './runner/select.js';
import { openSession, startPool } from './runner/session.js';

export type MochaOptions = TargetOptions & Pick<RunOptions, 'select' | 'baseline' | 'strict'>;

const ALL = await loadCases();

/** Looks again at unexpected results, within one allowance of time for them all. */
function secondLook(): (examiner: Examiner, testCase: Case, result: Result) => Promise<Result> {
  let left = SHRINK_MS + CONFIRM_MS;
  return async (examiner, testCase, result) => {
    if (left <= 0 || !result.traits) return result;
    const start = performance.now();
    const revised = await examiner.confirmed(
      testCase,
      await examiner.shrunk(testCase, result, start + left / 2),
    );
    left -= performance.now() - start;
    return revised;
  };
}

function assertExpected(result: Result, standard: Standard): void {
  const expected = standard.baseline?.expected(result.id) ?? 'pass';
  if (breachOf(result, standard))
    assert.strictEqual(result.status, expected, ['', ...describeResult(result), 'Status'].join('\n'));
}

/** Registers a suite for each group of cases. Call it where you would call `describe`. */
export function describeConformance(given: MochaOptions = {}): void {
  refuseUnknown(given, OPTION_NAMES.mocha);
  const options = checked(given);
  const standard = readStandard(options);
  const cases = options.select?.length ? filterCases(ALL, options.select) : ALL;

  describe(`texcoord-cts on ${options.target ?? 'reference'}`, function () {
    // The suite keeps its own time limit, and turns a hang into a result.
    this.timeout(0);
    const lookAgain = secondLook();
    let pool: Pool | undefined;
    let examiner: Examiner;
    let ran = 0;
    let skipped = 0;

    before(async () => {
      pool = await startPool({ ...options, jobs: 1 });
      ({ examiner } = await openSession(pool, options));
    });
    after(async () => {
      await pool?.close();
      if (!standard.baseline && skipped > 0) assert.isAbove(ran, 0, 'every selected case was skipped');
    });

    if (standard.baseline) {
      it('has no baseline entry that matches no case', () => {
        assert.deepEqual(
          standard.baseline!.stale(ALL.map(({ id }) => id)).map(({ selector }) => selector),
          [],
        );
      });
    }
    for (const group of new Set(cases.map(({ id }) => id.split('/')[0]))) {
      describe(group, () => {
        for (const testCase of cases.filter(({ id }) => id.startsWith(`${group}/`))) {
          it(testCase.id, async function () {
            const first = await examiner.result(testCase);
            const result = breachOf(first, standard) ? await lookAgain(examiner, testCase, first) : first;
            if (result.status === 'skip') skipped++;
            else ran++;
            assertExpected(result, standard);
            if (result.status !== 'pass' && result.status !== 'warn') this.skip();
          });
        }
      });
    }
  });
}
