/** Asks whether a variation of the reference observes what a target did. */
import { FEATURE_ORIGINS, FEATURES, type Profile } from '../../reference/api/features.js';
import { vary, type Variation } from '../mutants/variation.js';
import { execute } from '../program/execute.js';
import { dataViews } from '../program/memory.js';
import { FRAME_SIZE, type Observation, type Outcome } from '../program/program.js';
import type { Trial } from '../program/trial.js';
import type { Result } from '../runner/result.js';
import { capabilitiesOf, parseVersion, type Identity } from '../spec/capabilities.js';
import { judge } from '../verify/judge.js';
import { codeOfPixel } from '../verify/palettes.js';

/** Two legal rasterizers differ along edges and between texels, so frames count as alike below this share of pixels. */
const EDGE_SHARE = 0.04;

function isAlike(a: Observation | undefined, b: Observation | undefined): boolean {
  if (a === undefined || b === undefined || a.length !== b.length) return false;
  if (typeof a === 'string') return a === b;
  if (Array.isArray(a)) return a.every((value, n) => Object.is(value, b[n]) || Math.abs(value - Number(b[n])) <= 1e-4 * Math.min(Math.abs(value), 10) + 1e-6);
  const pixels = a.length / 4;
  let differing = 0;
  for (let pixel = 0; pixel < pixels; pixel++) if (codeOfPixel(a, pixel) !== codeOfPixel(b as Uint8Array, pixel)) differing++;
  return differing <= EDGE_SHARE * pixels;
}

/** A guard page and the reference's own bounds check say the same thing. */
function readsOutside({ memory, stopped }: Outcome): boolean {
  return Boolean(memory?.some(({ kind }) => kind === 'guard') || stopped?.message.includes('Read outside'));
}

export class Twins {
  private readonly context: { width: number; height: number; profile: Profile; extensions: string[] };

  /** Twins claim what the target does, so that they raise the same errors. */
  constructor(identity: Omit<Identity, 'entryPoints'>) {
    const { offered } = capabilitiesOf({ ...identity, entryPoints: [] }, {});
    const extensions = FEATURES.flatMap((feature) => (offered.has(feature) ? (FEATURE_ORIGINS[feature].extensions?.[0] ?? []) : []));
    this.context = { width: FRAME_SIZE, height: FRAME_SIZE, profile: parseVersion(identity.version).es ? 'gles1.1' : 'gl1.5', extensions };
  }

  passes(variation: Variation, trial: Trial): boolean {
    return judge(trial, this.run(variation, trial)).status === 'pass';
  }

  /** It must fail at the same step, having seen the same. */
  reproduces(variation: Variation, { evidence, symptom, step, message }: Result): boolean {
    const { trial, outcome } = evidence!;
    const own = this.run(variation, trial);
    if (readsOutside(own) && readsOutside(outcome)) return true;
    const verdict = judge(trial, own);
    if (verdict.symptom !== symptom || verdict.step !== step) return false;
    return symptom === 'memory' || symptom === 'stopped' ? verdict.message === message : isAlike(own.observations[step!], outcome.observations[step!]);
  }

  private run(variation: Variation, { program }: Trial): Outcome {
    const gl = vary([variation], this.context);
    return execute({ gl, memory: dataViews() }, gl, program);
  }
}
