/** How well failures are grouped and named, over whole runs of every mutant and of pairs. An argument N takes every Nth. */
import type { Case } from '../../conformance/cases/case.js';
import { loadCases } from '../../conformance/cases/index.js';
import { isFailure } from '../../conformance/causes/clusters.js';
import { findCauses } from '../../conformance/causes/index.js';
import { MUTANTS } from '../../conformance/mutants/index.js';
import { adapterWith, type Mutant } from '../../conformance/mutants/variation.js';
import { examineInProcess } from '../../conformance/runner/in-process.js';
import { DEFAULT_SEED } from '../../conformance/runner/options.js';
import { byVariety, runCases } from '../../conformance/runner/schedule.js';
import { tally } from './tally.js';

/** About as many failures as a run has time to try again on a fresh instance. A count keeps the measure repeatable. */
const RETRIED = 20;

const every = Number(process.argv[2] ?? 1);

// Every mutant claims the same features, so each case's trials are made once.
const cases = (await loadCases()).map((testCase): Case => {
  let trials: ReturnType<Case['trials']> | undefined;
  return Object.assign({}, testCase, {
    trials: (...args: Parameters<Case['trials']>) => (trials ??= testCase.trials(...args)),
  });
});

async function runOf(mutants: Mutant[]) {
  const { examiner, identity } = await examineInProcess(adapterWith(mutants));
  const { results } = await runCases(cases, examiner, {
    seed: DEFAULT_SEED,
    isExpected: () => true,
    confirm: false,
    shrink: false,
  });
  const byCase = new Map(cases.map((testCase, n) => [testCase, results[n]]));
  const failed = cases.filter((testCase) => isFailure(byCase.get(testCase)!));
  for (const testCase of byVariety(failed, byCase).slice(0, RETRIED))
    byCase.set(testCase, await examiner.confirmed(testCase, byCase.get(testCase)!));
  return { identity, results: [...byCase.values()], seed: DEFAULT_SEED };
}

const [named, few, modest, pairs] = [0, 1, 2, 3].map(() => new Map<string, boolean>());
for (const [n, mutant] of MUTANTS.entries()) {
  if (n % every !== 0) continue;
  const run = await runOf([mutant]);
  const causes = await findCauses(run);
  const blind = await findCauses(run, MUTANTS.toSpliced(n, 1));
  named.set(mutant.id, causes.length === 1 && causes[0].mutant === mutant.id);
  few.set(mutant.id, blind.length <= 2);
  modest.set(
    mutant.id,
    blind.every((cause) => !cause.mutant),
  );

  const other = MUTANTS[(53 * n + 90) % MUTANTS.length];
  if (n % (4 * every) === 0 && other.kind !== mutant.kind)
    pairs.set(`${mutant.id} + ${other.id}`, (await findCauses(await runOf([mutant, other]))).length === 2);
}

tally('One cause, with the right fault named', named, 0.9);
tally('Withheld from the explainer: one or two causes', few, 0.9);
tally('Withheld from the explainer: no guess', modest, 0.9);
tally('Two faults of different kinds: two causes', pairs, 0.8);
