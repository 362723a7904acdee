/** The stateful property without end: finds failures, shrinks each, and steers round those that it knows. */
import type { Isolation } from '../cases/case.js';
import { traitsOf } from '../program/traits.js';
import type { Trial } from '../program/trial.js';
import type { Examiner, Finding } from './examiner.js';
import type { Result } from './result.js';
import { statefulCase } from '../properties/stateful.js';

const ID = 'fuzz';
const BATCH = 32;
const SHRINK_MS = 20_000;
/** Mostly small, since a high element makes every array long. */
const BASES = [0, 1, 0, 6, 0, 3, 120, 250, 0, 1, 0, 6, 0, 3, 250, 32760, 0, 1, 0, 6, 0, 3, 250, 65530];

/** What the plainest draw has, and so no sign of any fault. */
const UNREMARKABLE =
  /^(call=glDrawArrays|mode=triangles|list=none|matrix=untouched|vertices=client|first=zero|array=on|unit=0|size=2|(sets-)?type=float|(sets-)?stride=zero|source=client|offset=zero|indices=client|sees=.*|after-a-draw=gl.*|uses=glTexCoordPointer)$/;

const INCIDENTAL = /^(index=|first=|entries=|mode=|uses=gl((Load|Mult)\w*Matrix|Translate|Rotate|Scale))/;

export interface FuzzOptions {
  seed: number;
  /** Asked between programs. A failure that is being shrunk is seen through. */
  isOver: (programs: number) => boolean;
  /** Trials that are known to fail. */
  known?: Trial[];
  /** Gives a failure a second look on a fresh instance. */
  confirm?: boolean;
  onFailure: (result: Result) => void | Promise<void>;
}

function isFailure({ verdict }: Finding): boolean {
  return verdict.status === 'fail' || verdict.status === 'crash' || verdict.status === 'timeout';
}

function lengthOf({ evidence }: Finding): number {
  return evidence!.trial.program.steps.length;
}

/** A program that has all of these traits would only show the same fault again. */
function signatureOf(trial: Trial): string[] {
  const traits = traitsOf(trial);
  const telling = traits.filter((trait) => !UNREMARKABLE.test(trait));
  return telling.length > 0 ? telling : traits;
}

/** Whether two signatures have much in common, and differ only in what rarely makes another fault. */
function isVariantOf(a: string[], b: string[]): boolean {
  const [ours, theirs] = [a, b].map((traits) => traits.filter((trait) => !INCIDENTAL.test(trait)).toSorted());
  return ours.length > 2 && ours.join() === theirs.join();
}

/** Returns how many programs were judged. */
export async function fuzz(
  examiner: Examiner,
  { seed, isOver, known = [], confirm, onFailure }: FuzzOptions,
): Promise<number> {
  const { setting, capabilities } = examiner;
  const property = statefulCase(ID, {
    features: [...capabilities.features],
    bases: BASES,
    runs: BATCH,
    isWide: true,
  });
  const signatures = known.map(signatureOf);
  const isKnown = (trial: Trial): boolean => {
    const traits = new Set(signatures.length > 0 ? traitsOf(trial) : []);
    return signatures.some((signature) => signature.every((trait) => traits.has(trait)));
  };
  let programs = 0;

  /** The first failure that did not repeat. It cannot be shrunk, so it waits until the end. */
  let unrepeated: Finding | undefined;

  async function announce({ verdict, evidence }: Finding): Promise<void> {
    const result: Result = {
      id: ID,
      clauses: property.clauses,
      ...verdict,
      evidence,
      traits: traitsOf(evidence!.trial),
    };
    await onFailure(confirm ? await examiner.confirmed(property, result) : result);
  }

  /** A smaller program counts only if it fails in the same way, so that shrinking cannot drift to another fault. */
  async function shrunk(first: Finding, batchSeed: number, isolation: Isolation): Promise<Finding> {
    let smallest = first;
    const { sample } = first.evidence!.trial;
    await property.shrink!(setting, batchSeed, sample!, performance.now() + SHRINK_MS, async (trial) => {
      if (isKnown(trial)) return false;
      const finding = await examiner.attempt(ID, trial, isolation);
      const isSame = (['status', 'symptom', 'clause'] as const).every(
        (key) => finding.verdict[key] === first.verdict[key],
      );
      if (isSame) smallest = finding;
      return isSame;
    });
    return smallest;
  }

  async function report(first: Finding, batchSeed: number): Promise<void> {
    const again = ({ evidence }: Finding, isolation: Isolation): Promise<Finding> =>
      examiner.attempt(ID, evidence!.trial, isolation);
    if (!isFailure(await again(first, 'shared'))) {
      unrepeated ??= first;
      return;
    }
    let smallest = await shrunk(first, batchSeed, 'shared');
    // State that leaks from one try to the next misleads shrinking. Fresh instances are slower, and do not.
    if (lengthOf(smallest) === lengthOf(first) || !isFailure(await again(smallest, 'own'))) {
      const alone = await again(first, 'own');
      if (isFailure(alone)) smallest = await shrunk(alone, batchSeed, 'own');
    }
    const { trial } = smallest.evidence!;
    const signature = signatureOf(trial);
    const isRepeat = signatures.some((earlier) => isVariantOf(earlier, signature));
    signatures.push(signature);
    if (!isRepeat) await announce(smallest);
  }

  for (let batch = 0; !isOver(programs); batch++) {
    const batchSeed = seed * 1_000_003 + batch;
    const trials = property.trials(setting, batchSeed).filter((trial) => !isKnown(trial));
    // A few at a time, so that a target that hangs cannot hold the run far past its end.
    for (let at = 0; at < trials.length && !isOver(programs); at += 8) {
      const findings = await Promise.all(
        trials.slice(at, at + 8).map((trial) => examiner.attempt(ID, trial, 'shared')),
      );
      programs += findings.filter(({ evidence }) => evidence).length;
      for (const finding of findings) {
        if (isFailure(finding) && !isKnown(finding.evidence!.trial) && !isOver(programs))
          await report(finding, batchSeed);
      }
    }
  }
  if (unrepeated) await announce(unrepeated);
  return programs;
}
