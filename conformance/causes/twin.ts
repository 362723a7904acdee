/** Asks whether a variation of the reference observes what a target did. */
import { FEATURE_ORIGINS, FEATURES, type Profile } from '../../reference/api/features.js';
import { slotOf } from '../../reference/state/state.js';
import { vary, type Variation } from '../mutants/variation.js';
import { bind, execute } from '../program/execute.js';
import { dataViews } from '../program/memory.js';
import { FRAME_SIZE, type Observation, type Outcome } from '../program/program.js';
import type { Trial } from '../program/trial.js';
import type { Result } from '../runner/result.js';
import { capabilitiesOf, parseVersion, type Identity } from '../spec/capabilities.js';
import { judge } from '../verify/judge.js';
import { codeOfPixel, type Code } from '../verify/palettes.js';

/** Two legal rasterizers differ along edges and between texels, so frames count as alike below this share of pixels. */
const EDGE_SHARE = 0.04;

/** `again` is the twin's observation under other initial current coordinates. Where the two differ, the target's own is unknown. */
function isAlike(
  seen: Observation | undefined,
  own: Observation | undefined,
  again: Observation | undefined,
): boolean {
  if (seen === undefined || own === undefined || again === undefined || seen.length !== own.length)
    return false;
  if (typeof seen === 'string') return seen === own;
  if (Array.isArray(seen)) {
    return seen.every(
      (value, n) =>
        Object.is(value, own[n]) || !Object.is(own[n], again[n]) || Math.abs(value - Number(own[n])) < 1e-3,
    );
  }
  const pixels = seen.length / 4;
  const [seenColors, ownColors] = [new Set<Code>(), new Set<Code>()];
  let differing = 0;
  for (let pixel = 0; pixel < pixels; pixel++) {
    const [theirs, ours] = [codeOfPixel(seen, pixel), codeOfPixel(own as Uint8Array, pixel)];
    if (ours === codeOfPixel(again as Uint8Array, pixel)) differing += Number(theirs !== ours);
    else {
      seenColors.add(theirs);
      ownColors.add(ours);
    }
  }
  // There, it must at least be about as plain as the twin's.
  return differing <= EDGE_SHARE * pixels && seenColors.size <= 3 * ownColors.size + 1;
}

/** A guard page and the reference's own bounds check say the same thing. */
function readsOutside({ memory, stopped }: Outcome): boolean {
  return Boolean(memory?.some(({ kind }) => kind === 'guard') || stopped?.message.includes('Read outside'));
}

/** A context in which earlier programs have left other current coordinates. */
const USED: Variation = {
  id: 'used',
  install: ({ state }) =>
    state.units.forEach((_, unit) => state.current[slotOf('texCoord', unit)].set([7.3, 4.6, 2.4, 1.25])),
};

const PLAIN: Variation = { id: 'plain' };

export class Twins {
  private readonly context: { width: number; height: number; profile: Profile; extensions: string[] };
  /** For the commands that a twin has only under an extension's name. */
  private readonly aliases: Record<string, string>;

  /** Twins claim what the target does, so that they raise the same errors. */
  constructor(identity: Omit<Identity, 'entryPoints'>) {
    const { offered } = capabilitiesOf({ ...identity, entryPoints: [] }, {});
    const extensions = FEATURES.flatMap((feature) =>
      offered.has(feature) ? (FEATURE_ORIGINS[feature].extensions?.[0] ?? []) : [],
    );
    this.context = {
      width: FRAME_SIZE,
      height: FRAME_SIZE,
      profile: parseVersion(identity.version).es ? 'gles1.1' : 'gl1.5',
      extensions,
    };
    const entryPoints = Object.keys(vary([], this.context));
    const bindings = Object.entries(capabilitiesOf({ ...identity, entryPoints }, {}).bindings);
    this.aliases = Object.fromEntries(bindings.filter(([name]) => !entryPoints.includes(name)));
  }

  /** A trial of a later version fails on a twin with no fault at all, and so says nothing. */
  isBrokenBy(variation: Variation, trial: Trial): boolean {
    const passes = (each: Variation): boolean => judge(trial, this.run(each, trial)).status === 'pass';
    return !passes(variation) && passes(PLAIN);
  }

  /** What a twin with no fault would see as well is no sign of this one. */
  reproduces(variation: Variation, failure: Result): boolean {
    return this.failsAlike(variation, failure) && !this.failsAlike(PLAIN, failure);
  }

  /** It must fail at the same step, having seen the same. */
  private failsAlike(variation: Variation, { evidence, symptom, step, message }: Result): boolean {
    const { trial, outcome } = evidence!;
    const own = this.run(variation, trial);
    if (readsOutside(own) && readsOutside(outcome)) return true;
    const verdict = judge(trial, own);
    if (verdict.symptom !== symptom || verdict.step !== step) return false;
    return symptom === 'memory' || symptom === 'stopped'
      ? verdict.message === message
      : isAlike(
          outcome.observations[step!],
          own.observations[step!],
          this.run(variation, trial, true).observations[step!],
        );
  }

  private run(variation: Variation, { program }: Trial, isUsed = false): Outcome {
    const gl = vary(isUsed ? [USED, variation] : [variation], this.context);
    return execute({ gl, memory: dataViews() }, Object.assign(gl, bind(gl, this.aliases)), program);
  }
}
