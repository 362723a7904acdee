/** What the page is given: a summary that it reads at once, and exhibits that it unpacks only when they are looked at. */
import type { Program } from '../../program/program.js';
import type { Check } from '../../program/trial.js';
import type { Report } from '../../runner/conclude.js';
import type { Evidence, Result } from '../../runner/result.js';

/** Neighbouring cases share most of their text, so they are compressed together. */
export const EXHIBITS_PER_PACK = 32;

/** The axes of the grid. */
export type Place = [size: string, type: string, call: string];

export interface Entry extends Omit<Result, 'evidence' | 'traits'> {
  place?: Place;
  /** Indices into the exhibits and the plans. A plan that is not known is -1. */
  exhibit?: number;
  plan: number;
}

export interface Summary extends Omit<Report, 'results'> {
  results: Entry[];
  plans: string[];
}

export type FrameCheck = Extract<Check, { kind: 'picture' | 'image' }>;

/** The part of a result's evidence that the page shows. */
export interface Exhibit {
  program: Program;
  seen?: { check: FrameCheck; frame: Uint8Array };
}

/** A case that draws in several formats, or by several calls, has no one place. */
function placeOf(traits: readonly string[] = []): Place | undefined {
  const found = ['size=', 'type=', 'call='].map((key) =>
    traits.filter((trait) => trait.startsWith(key)).map((trait) => trait.slice(key.length)),
  );
  return found.every((values) => values.length === 1) ? (found.flat() as Place) : undefined;
}

/** Legends are the bulk of a picture, and the message already says what they would. */
function withoutLegends(check: FrameCheck): FrameCheck {
  if (check.kind !== 'picture') return check;
  const shapes = check.picture.shapes.map((shape) => ({
    ...shape,
    layers: shape.layers.map(({ palette, coords }) => ({ palette, coords })),
  }));
  return { ...check, picture: { ...check.picture, shapes } };
}

function exhibitOf({ trial, outcome }: Evidence, failedStep: number | undefined): Exhibit {
  const program = { ...trial.program, cleanup: [] };
  const check = trial.checks.find(
    (each): each is FrameCheck =>
      each.step === failedStep && (each.kind === 'picture' || each.kind === 'image'),
  );
  const frame = check && outcome.observations[check.step];
  return check && frame instanceof Uint8Array
    ? { program, seen: { check: withoutLegends(check), frame } }
    : { program };
}

/** `planById` need not know every case: results may come from a saved program, or from another release. */
export function pageData(
  report: Report,
  planById: ReadonlyMap<string, string>,
): { summary: Summary; exhibits: Exhibit[] } {
  const exhibits: Exhibit[] = [];
  const plans = [...new Set(planById.values())];
  const results = report.results.map(({ evidence, traits, ...result }): Entry => ({
    ...result,
    place: placeOf(traits),
    exhibit: evidence && exhibits.push(exhibitOf(evidence, result.step)) - 1,
    plan: plans.indexOf(planById.get(result.id) ?? ''),
  }));
  // Without a baseline every failure is a new one, and the causes already list them.
  const { gate } = report;
  const breaches = gate.breaches.filter(({ kind }) => gate.hasBaseline || kind !== 'new-failure');
  return { summary: { ...report, gate: { ...gate, breaches }, results, plans }, exhibits };
}
