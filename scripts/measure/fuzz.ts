/** How well `fuzz` finds mutants (`mutants [ID...]`), and that it blames nothing legal (`legal [PROGRAMS]`). */
import { MUTANTS } from '../../conformance/mutants/index.js';
import { LEGAL_VARIANTS } from '../../conformance/mutants/legal.js';
import { adapterWith, type Variation } from '../../conformance/mutants/variation.js';
import { describeResult } from '../../conformance/report/text.js';
import { fuzz } from '../../conformance/runner/fuzz.js';
import { examineInProcess } from '../../conformance/runner/in-process.js';
import type { Result } from '../../conformance/runner/result.js';
import { tally } from './tally.js';

const SECONDS = 10;
const MOST_CALLS = 10;
const [part = 'mutants', ...rest] = process.argv.slice(2);

async function firstFailure(
  variation: Variation,
  seed: number,
  isOver: (programs: number) => boolean,
): Promise<Result | undefined> {
  const { examiner } = await examineInProcess(adapterWith([variation]));
  let found: Result | undefined;
  await fuzz(examiner, {
    seed,
    isOver: (programs) => found !== undefined || isOver(programs),
    onFailure: (result) => void (found ??= result),
  });
  return found;
}

const outcomes = new Map<string, boolean>();
if (part === 'mutants') {
  for (const mutant of MUTANTS.filter(({ id }) => rest.length === 0 || rest.includes(id))) {
    const deadline = performance.now() + 1000 * SECONDS;
    const found = await firstFailure(mutant, 1, () => performance.now() > deadline);
    const calls = found?.evidence!.trial.program.steps.filter(
      (step) => step.op === 'call' && !step.setup,
    ).length;
    const isShort = calls !== undefined && calls <= MOST_CALLS;
    outcomes.set(
      calls && !isShort ? `${mutant.id} (${calls} calls)` : mutant.id,
      isShort && performance.now() <= deadline,
    );
  }
  tally(`Found within ${SECONDS} s, in at most ${MOST_CALLS} calls`, outcomes, 0.9);
} else {
  const legal = [{ id: 'reference' }, ...LEGAL_VARIANTS];
  const each = Math.ceil(Number(rest[0] ?? 100_000) / legal.length);
  for (const [seed, variant] of legal.entries()) {
    const found = await firstFailure(variant, seed, (programs) => programs >= each);
    if (found) console.log([variant.id, ...describeResult(found)].join('\n'));
    outcomes.set(variant.id, !found);
  }
  tally(`No failure in ${each} programs each`, outcomes, 1);
}
