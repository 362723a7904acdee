/** What a reproducer is about: one trial, and what the target made of it if the target can be asked. */
import type { Profile } from '../../reference/api/features.js';
import type { Case } from '../cases/case.js';
import type { Outcome } from '../program/program.js';
import { NOT_APPLICABLE } from '../program/script.js';
import type { Trial } from '../program/trial.js';
import { DEFAULT_SEED, type TargetOptions } from '../runner/options.js';
import type { Result } from '../runner/result.js';
import { SHRINK_MS } from '../runner/schedule.js';
import { isSavedProgram, normalizeSelector, selectCases } from '../runner/select.js';
import { withSession } from '../runner/session.js';
import type { Capabilities } from '../spec/capabilities.js';
import { UsageError } from '../user-error.js';

export interface Subject {
  testCase: Case;
  trial: Trial;
  /** Where the target could be asked. */
  capabilities?: Capabilities;
  /** Where the user or the adapter chose one. */
  profile?: Profile;
  /** Where the target ran the case and did not pass it. */
  failure?: { result: Result; outcome: Outcome; renderer: string };
}

export async function findCase(selector: string): Promise<Case> {
  const cases = await selectCases([selector]);
  const exact = isSavedProgram(selector)
    ? cases[0]
    : cases.find(({ id }) => id === normalizeSelector(selector));
  if (exact || cases.length === 1) return exact ?? cases[0];
  throw new UsageError(
    `${selector} matches ${cases.length} cases, and a reproducer is for one, such as ${cases[0].id}`,
  );
}

/** The first sample, in the form for ES or for the desktop, or in the other where the case has only that. */
export function firstSample(testCase: Case, es: boolean, seed = DEFAULT_SEED): Subject {
  try {
    const [trial] = testCase.trials({ es }, seed);
    return { testCase, trial: trial.needs.es && !es ? testCase.trials({ es: true }, seed)[0] : trial };
  } catch (thrown) {
    if (thrown !== NOT_APPLICABLE) throw thrown;
    return { testCase, trial: testCase.trials({ es: !es }, seed)[0] };
  }
}

/** Rejects with a UsageError if the target will not open. */
export function subjectOn(testCase: Case, options: TargetOptions): Promise<Subject> {
  return withSession({ ...options, jobs: 1 }, async ({ examiner, identity, subset }) => {
    const result = await examiner.shrunk(
      testCase,
      await examiner.result(testCase),
      performance.now() + SHRINK_MS,
    );
    const asked = { capabilities: examiner.capabilities, profile: subset.profile };
    if (!result.evidence) {
      // Expectations may depend on the target's version.
      const [trial] =
        result.status === 'skip' ? [] : testCase.trials(examiner.setting, options.seed ?? DEFAULT_SEED);
      return {
        ...(trial ? { testCase, trial } : firstSample(testCase, examiner.setting.es, options.seed)),
        ...asked,
      };
    }
    const { trial, outcome } = result.evidence;
    return {
      testCase,
      trial,
      ...asked,
      failure: { result, outcome, renderer: `${identity.renderer}, version ${identity.version}` },
    };
  });
}
