/** From a trial and its observations, and nothing else, to a verdict. */
import { blockNames, printStep } from '../program/print.js';
import type { MemoryFault, Outcome, Program } from '../program/program.js';
import type { Check, Faculty, Trial } from '../program/trial.js';
import type { ClauseId } from '../spec/clauses.js';
import { describeBadPixels } from './decode.js';
import { countDifferences, describeDifferences } from './image.js';
import { badPixels, isApproximated } from './picture.js';
import { showErrors, wrongErrors, wrongValues } from './values.js';

/** From best to worst. */
export const STATUSES = ['pass', 'skip', 'warn', 'blocked', 'missing', 'fail', 'timeout', 'crash'] as const;
export type Status = (typeof STATUSES)[number];

export interface Verdict {
  status: Status;
  /** What was seen and what was expected; for a pass, which of the legal choices was seen. */
  message?: string;
  /** The rule that was broken. */
  clause?: ClauseId;
  /** The kind of evidence. */
  symptom?: Check['kind'] | 'memory' | 'stopped';
  /** Where it showed. */
  step?: number;
}

/** For each faculty that no control could show, the id of a control that failed. */
export type Broken = ReadonlyMap<Faculty, string>;

const LARGEST_INT = 2 ** 31 - 1;

const APPROXIMATED: Verdict = {
  status: 'warn',
  clause: 'raster.perspective',
  message: 'coordinates are interpolated linearly on the screen, which is legal but distorts textures',
};

function judgeCheck(check: Check, { observations }: Outcome, program: Program): Verdict | undefined {
  const seen = observations[check.step];
  const wrong = (message: string | undefined): Verdict | undefined =>
    message === undefined
      ? undefined
      : { status: check.advisory ? 'warn' : 'fail', message, clause: check.clause };
  if (seen === undefined) return wrong('the target made no observation');

  switch (check.kind) {
    case 'values':
      return wrong(wrongValues(check, seen as number[], () => blockNames(program.blocks)));
    case 'errors':
      return wrong(wrongErrors(check, seen as number[]));
    case 'name': {
      const name = Number(observations[check.nameStep]?.[0]);
      // A name too large for a GLint may come back clamped (section 6.1.2), or as its bits.
      return wrong(
        name > 0 && (seen[0] === Math.min(name, LARGEST_INT) || seen[0] === (name | 0))
          ? undefined
          : `${check.what} is not the name of the buffer that was bound`,
      );
    }
    case 'string':
      return wrong(
        new RegExp(check.pattern).test(seen as string)
          ? undefined
          : `${check.what} is ${JSON.stringify(seen)}; expected a match for /${check.pattern}/`,
      );
    case 'picture': {
      const frame = seen as Uint8Array;
      const bad = badPixels(check.picture, frame);
      if (bad.length === 0) return undefined;
      return isApproximated(check.picture, frame)
        ? APPROXIMATED
        : wrong(describeBadPixels(check.picture, frame, bad));
    }
    case 'image': {
      const frame = seen as Uint8Array;
      if (countDifferences(check.exact, frame) === 0) return undefined;
      return check.approximate && countDifferences(check.approximate, frame) === 0
        ? APPROXIMATED
        : wrong(describeDifferences(check.exact, frame));
    }
  }
}

function judgeMemory({ kind, block }: MemoryFault, { blocks }: Program): Verdict {
  const name = blockNames(blocks)[block];
  const { bytes, guardBefore } = blocks[block];
  const fault = (clause: ClauseId, message: string): Verdict => ({
    status: 'fail',
    symptom: 'memory',
    clause,
    message,
  });
  if (kind === 'changed')
    return fault('memory.read-only', `the target changed the caller's memory in ${name}`);
  if (bytes === 0)
    return fault(
      'enable.not-accessed',
      `the target read ${name}, an array that it must not access, and touched a guard page`,
    );
  const where = guardBefore
    ? 'under-read: the target went before the start'
    : `over-read: the target went past the ${bytes} bytes`;
  return fault('memory.bounds', `${where} of ${name} and touched a guard page`);
}

function judgeStop(
  { program, risksUndefined }: Trial,
  { status, message, step }: NonNullable<Outcome['stopped']>,
): Verdict {
  const during = step === undefined ? undefined : [...program.steps, ...program.cleanup][step];
  const place = during
    ? `in ${printStep(during, blockNames(program.blocks))}${step! >= program.steps.length ? ', while cleaning up' : ''}, `
    : '';
  return {
    status: risksUndefined ? 'warn' : status,
    symptom: 'stopped',
    message: `${place}the target ${message}`,
    step,
  };
}

function blocker(check: Check, broken: Broken): string | undefined {
  const faculty = check.relies.find((each) => broken.has(each));
  return faculty && broken.get(faculty);
}

function premisesHold({ onlyAfterError, onlyBelow }: Check, { observations }: Outcome): boolean {
  if (onlyAfterError !== undefined && !observations[onlyAfterError]?.length) return false;
  return !onlyBelow || Number(observations[onlyBelow.step]?.[0]) < onlyBelow.limit;
}

function blockedBy(control: string): Verdict {
  return { status: 'blocked', message: `cannot be judged while ${control} fails` };
}

/** The verdict on a trial that has nothing left to judge, and so need not run. */
export function blockedInAdvance({ checks }: Trial, broken: Broken): Verdict | undefined {
  const blockers = checks.filter((check) => !check.incidental).map((check) => blocker(check, broken));
  return blockers.length > 0 && blockers.every(Boolean) ? blockedBy(blockers[0]!) : undefined;
}

export function worse<T extends { status: Status }>(a: T, b: T): T {
  return STATUSES.indexOf(b.status) > STATUSES.indexOf(a.status) ? b : a;
}

export function judge(trial: Trial, outcome: Outcome, broken: Broken = new Map()): Verdict {
  if (outcome.stopped) return judgeStop(trial, outcome.stopped);
  let verdict: Verdict = { status: 'pass' };
  for (const check of trial.checks) {
    const seen = outcome.observations[check.step];
    const control = blocker(check, broken);
    if (check.incidental && (control || seen === undefined)) continue;
    if (!premisesHold(check, outcome)) continue;
    const found = control ? blockedBy(control) : judgeCheck(check, outcome, trial.program);
    if (found) verdict = worse(verdict, { ...found, symptom: check.kind, step: check.step });
    else if (check.kind === 'errors' && check.optional)
      verdict.message ??= `the target raises ${showErrors(seen as number[])}`;
    if (verdict.status === 'fail') return verdict;
  }
  return outcome.memory ? worse(verdict, judgeMemory(outcome.memory[0], trial.program)) : verdict;
}
