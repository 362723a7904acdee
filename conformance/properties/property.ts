/** A case whose trials fast-check generates. */
import * as fc from 'fast-check';
import { record, type Case } from '../cases/case.js';
import { hashText } from '../program/random.js';
import { NOT_APPLICABLE, type Script, type Setting } from '../program/script.js';
import type { Trial } from '../program/trial.js';
import type { ClauseId } from '../spec/clauses.js';

export interface Property<Value> {
  plan: string;
  clauses: ClauseId[];
  runs: number;
  arbitrary: (es: boolean) => fc.Arbitrary<Value>;
  write: (t: Script, value: Value) => void;
}

export function property<Value>(
  id: string,
  { plan, clauses, runs, arbitrary, write }: Property<Value>,
): Case {
  const seedOf = (seed: number): number => hashText(`${seed} ${id}`);
  const dataSeedOf = (seed: number, run: number): number => hashText(`${seed} ${id} ${run}`);

  /** Undefined if it does not apply. Data is seeded apart from the value, so that shrinking does not reshuffle it. */
  const trialOf = (setting: Setting, value: Value, dataSeed: number): Trial | undefined => {
    try {
      return record(setting, clauses[0], dataSeed, (t) => write(t, value));
    } catch (thrown) {
      if (thrown !== NOT_APPLICABLE) throw thrown;
      return undefined;
    }
  };

  return {
    id,
    plan,
    clauses,
    isolation: 'shared',
    trials(setting, seed) {
      const values = fc.sample(arbitrary(setting.es), { seed: seedOf(seed), numRuns: runs });
      const trials = values.flatMap((value, sample) => {
        const trial = trialOf(setting, value, dataSeedOf(seed, sample));
        return trial ? [{ ...trial, sample }] : [];
      });
      if (trials.length === 0) throw NOT_APPLICABLE;
      return trials;
    },
    async shrink(setting, seed, sample, deadline, fails) {
      const holds = async (value: Value): Promise<boolean> => {
        const trial =
          performance.now() < deadline ? trialOf(setting, value, dataSeedOf(seed, sample)) : undefined;
        return !trial || !(await fails(trial));
      };
      // fast-check would take an error of ours for a failure of the target's, so it is kept aside.
      let error: unknown;
      const guarded = (value: Value): Promise<boolean> =>
        holds(value).catch((thrown: unknown) => Boolean((error ??= thrown)));
      await fc.check(fc.asyncProperty(arbitrary(setting.es), guarded), {
        seed: seedOf(seed),
        path: String(sample),
        numRuns: 1,
      });
      if (error) throw error;
    },
  };
}
