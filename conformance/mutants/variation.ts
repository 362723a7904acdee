/** A variation wraps the reference from outside, with one fault or one legal difference. The reference holds no switches for them. */
import { COMMANDS } from '../../reference/api/commands.js';
import type { Profile } from '../../reference/api/features.js';
import { assembleContext, type ContextOptions } from '../../reference/context.js';
import type { RasterizerWrapper } from '../../reference/pipeline/pipeline.js';
import type { PrimitiveSink, Vertices } from '../../reference/pipeline/vertices.js';
import type { State } from '../../reference/state/state.js';
import type { Adapter, GLFunction } from '../program/adapter.js';
import { dataViews } from '../program/memory.js';
import type { ClauseId } from '../spec/clauses.js';

export type Entries = Record<string, GLFunction>;

export const ARRAY_DRAWS = ['glDrawArrays', 'glDrawArraysEXT'];
export const ELEMENT_CALLS = ['glArrayElement', 'glArrayElementEXT'];
/** The commands that draw whole primitives from arrays, and those together with glArrayElement. */
export const DRAWS = [
  ...ARRAY_DRAWS,
  'glDrawElements',
  'glDrawRangeElements',
  'glMultiDrawArrays',
  'glMultiDrawElements',
];
export const FETCHES = [...DRAWS, ...ELEMENT_CALLS];

export interface Subject {
  /** The entry points beneath this variation. */
  gl: Entries;
  state: State;
  /** Replaces an entry point, if the context has it under its own name or an extension's. `call` is the one beneath. */
  wrap: (
    names: string | readonly string[],
    replacement: (call: GLFunction, args: Parameters<GLFunction>, name: string) => unknown,
  ) => void;
}

export interface Variation {
  id: string;
  install?: (subject: Subject) => void;
  rasterizer?: RasterizerWrapper;
  context?: { profile?: Profile; extensions?: string[] };
}

/** The sixteen kinds of fault that shims have had in the field. */
export const FAULT_KINDS = [
  'wrong-elements',
  'buffer-objects',
  'enable-state',
  'texture-units',
  'components',
  'display-lists',
  'stale-set-up',
  'type-conversion',
  'matrix-and-texgen',
  'stride-and-alignment',
  'merged-draws',
  'array-element',
  'client-stack',
  'interleaved',
  'queries-and-errors',
  'locked-arrays',
] as const;

export interface Mutant extends Variation {
  kind: (typeof FAULT_KINDS)[number];
  /** The rule that it breaks. */
  clause: ClauseId;
  /** Completes "behaves as if …". */
  fault: string;
  /** Set where it shows only in queries, errors or feedback, and so in no picture. */
  invisible?: true;
}

export type Fault = [
  clause: ClauseId,
  fault: string,
  how: NonNullable<Variation['install']> | Pick<Mutant, 'install' | 'rasterizer' | 'invisible'>,
];

export function mutantsOf(kind: Mutant['kind'], faults: Record<string, Fault>): Mutant[] {
  return Object.entries(faults).map(([id, [clause, fault, how]]) => ({
    id,
    kind,
    clause,
    fault,
    ...(typeof how === 'function' ? { install: how } : how),
  }));
}

export function invisible(install: Variation['install']): Fault[2] {
  return { install, invisible: true };
}

/** A context with the variations applied, the first innermost. */
export function vary(variations: readonly Variation[], options: ContextOptions): Entries {
  const wrapRasterizer: RasterizerWrapper = (rasterizer, vertices, units) =>
    variations.reduce(
      (inner, variation) => variation.rasterizer?.(inner, vertices, units) ?? inner,
      rasterizer,
    );
  const { gl, state } = assembleContext(
    variations.reduce((all, { context }) => ({ ...all, ...context }), options),
    wrapRasterizer,
  );

  return variations.reduce((inner, { install }) => {
    const outer = { ...inner };
    const wrap: Subject['wrap'] = (names, replacement) => {
      for (const name of [names].flat()) {
        const spelling = name in outer ? name : (COMMANDS.get(name)?.alias ?? name);
        const call = outer[spelling];
        if (spelling in outer) outer[spelling] = (...args: unknown[]) => replacement(call, args, name);
      }
    };
    install?.({ gl: inner, state, wrap });
    return outer;
  }, gl as Entries);
}

export function adapterWith(variations: readonly Variation[], options: Variation['context'] = {}): Adapter {
  return {
    open: (size) => ({ gl: vary(variations, { ...size, ...options }), memory: dataViews() }),
    independent: true,
  };
}

/** A rasterizer that first edits the corners of each primitive. They are copies, so shared vertices are edited once for each use. */
export function editingCorners(
  edit: (vertices: Vertices, corners: number[], units: number[]) => void,
): RasterizerWrapper {
  return (next, vertices, units): PrimitiveSink => {
    const edited = (...corners: number[]): number[] => {
      const first = vertices.add(corners.length);
      const copies = corners.map((corner, n) => {
        for (const values of [vertices.window, ...vertices.slots.map((slot) => vertices.attributes[slot])])
          values.copyWithin(4 * (first + n), 4 * corner, 4 * corner + 4);
        return first + n;
      });
      edit(vertices, copies, units());
      return copies;
    };
    return {
      point: (a) => next.point(edited(a)[0]),
      line: (a, b, provoking, startsStrip) =>
        next.line(...(edited(a, b) as [number, number]), provoking, startsStrip),
      triangle: (a, b, c, provoking) =>
        next.triangle(...(edited(a, b, c) as [number, number, number]), provoking),
      polygon: (corners, provoking) => next.polygon(edited(...corners), provoking),
    };
  };
}

/** Edits s, t, r and q at each corner, on each unit. */
export function editingCoords(edit: (strq: Float64Array) => void): RasterizerWrapper {
  return editingCorners((vertices, corners, units) => {
    for (const unit of units)
      for (const corner of corners) edit(vertices.texCoord(unit).subarray(4 * corner, 4 * corner + 4));
  });
}

/** Edits window x, y, z and 1/w at each corner. */
export function editingWindow(edit: (window: Float64Array) => void): RasterizerWrapper {
  return editingCorners(({ window }, corners) =>
    corners.forEach((corner) => edit(window.subarray(4 * corner, 4 * corner + 4))),
  );
}
