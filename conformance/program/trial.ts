/** A trial is a program together with what its observations may legally be. It is plain data too. */
import type { Needs } from '../spec/capabilities.js';
import type { ClauseId } from '../spec/clauses.js';
import type { Program } from './program.js';

/** Something that a control shows to work, and that other cases use to observe. */
export type Faculty =
  'readback' | 'draw' | 'texture' | 'texture-matrix' | 'errors' | 'feedback' | `gl${string}`;

/** A value, the ends of a range, or null for any. */
export type Expected = number | [low: number, high: number] | null;

/** The textures whose texels name themselves. See `verify/palettes.ts`. */
export type PaletteName = 'st' | 'blue' | 's' | 'str';

/** A colour as three levels from 0 to 7. */
export type Levels = [red: number, green: number, blue: number];

export interface LegendEntry {
  /** Such as "element 3". */
  label: string;
  /** As the array holds it, and after the texture matrix. */
  given: number[];
  shown: number[];
}

export interface Layer {
  palette: PaletteName;
  /** s, t, r and q at each corner, after the texture matrix. */
  coords: number[][];
  /** Coordinates that a faulty target might have used instead. */
  legend?: LegendEntry[];
}

/** A point, a line or a convex polygon. */
export interface Shape {
  /** Window x and y, and clip w where it is not 1. */
  corners: number[][];
  /** The place of each corner in its draw call. */
  vertices?: number[];
  /** Shows in the channels that no layer uses. */
  color: Levels;
  layers: Layer[];
}

export interface Picture {
  width: number;
  height: number;
  background: Levels;
  /** In drawing order. */
  shapes: Shape[];
  /** How far, in pixels, a target may displace a vertex or a sample. */
  slack: number;
}

export interface MaskedImage {
  /** RGBA, bottom row first. */
  pixels: Uint8Array;
  /** Non-zero where implementations may differ. */
  mask: Uint8Array;
}

export type Expectation =
  | { kind: 'values'; what: string; values: Expected[]; show?: 'enum' | 'pointer' | 'feedback' }
  /** The value must be the object name that an earlier step observed. */
  | { kind: 'name'; what: string; nameStep: number }
  /** One of `first` must be seen, unless it is empty or `optional`. Nothing but those and `others` may be. */
  | { kind: 'errors'; first: number[]; others?: number[]; optional?: true }
  | { kind: 'string'; what: string; pattern: string }
  | { kind: 'picture'; picture: Picture }
  /** `approximate` is the image under the discouraged screen-linear interpolation. */
  | { kind: 'image'; exact: MaskedImage; approximate?: MaskedImage };

export type Check = Expectation & {
  /** The step whose observation is judged. */
  step: number;
  clause: ClauseId;
  relies: Faculty[];
  /** Not what the case is for: dropped, rather than blocking it, where it cannot be judged. */
  incidental?: true;
  /** Judged only if this `errors` step saw an error. */
  onlyAfterError?: number;
  /** Judged only if the first value that this earlier step observed is below the limit. */
  onlyBelow?: { step: number; limit: number };
  /** A breach is only a warning. */
  advisory?: true;
};

export interface Trial {
  program: Program;
  checks: Check[];
  needs: Needs;
  /** For a property: which of its samples this is. */
  sample?: number;
  /** The program does what GL leaves undefined, so that even a crash is only a warning. */
  risksUndefined?: true;
}
