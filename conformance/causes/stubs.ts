/** Finds entry points that are exported but do nothing. */
import type { Variation } from '../mutants/variation.js';
import { commandOf } from '../program/steps.js';
import type { Result, Run } from '../runner/result.js';
import { Twins } from './twin.js';

function without(name: string): Variation {
  return { id: name, install: ({ wrap }) => wrap(name, () => 0) };
}

function callsOf({ evidence }: Result): string[] {
  return (evidence?.trial.program.steps ?? []).flatMap((step) => commandOf(step) ?? []);
}

/** A command is suspected if no passing case shows it at work, and named if leaving it out of the reference reproduces a failure. */
export function silentStubs(results: Result[], identity: Run['identity']): string[] {
  const twins = new Twins(identity);
  const passing = results.filter(({ status, traits }) => status === 'pass' && traits);
  const atWork = new Set(passing.flatMap(({ traits }) => traits!.map((trait) => trait.split('=')[1])));
  // Set-up is no trait, but a passing picture shows that it worked.
  const drawsWell = passing.some(({ id }) => id.startsWith('control/texture/'));
  const readsWell = passing.some(({ id }) => id === 'control/readback');
  const failing = results.filter(({ status }) => status === 'fail');

  const isErrorsAtWork = passing.some(({ id }) => id.startsWith('control/errors/'));
  const suspects = failing.map((result) => {
    const setUp = new Set(
      result.evidence!.trial.program.steps.flatMap((step) =>
        step.op === 'call' && step.setup ? step.name : [],
      ),
    );
    const isCleared = (name: string): boolean =>
      atWork.has(name) ||
      (drawsWell && setUp.has(name)) ||
      (readsWell && /^gl(ReadPixels|Clear)/.test(name)) ||
      (isErrorsAtWork && name === 'glGetError');
    return [...new Set(callsOf(result))].filter(
      (name) => !isCleared(name) && twins.reproduces(without(name), result),
    );
  });

  // Where several would explain a failure, those that explain the most others are named.
  const explained = (name: string): number => suspects.filter((names) => names.includes(name)).length;
  const likeliest = suspects.flatMap((names) =>
    names.filter((name) => explained(name) === Math.max(...names.map(explained))),
  );
  return [...new Set(likeliest)].toSorted();
}
