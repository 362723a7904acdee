/**
 * A view is a texture matrix that brings coordinates into sight, with the way to choose coordinates
 * that land on a given texel. It adds r to s, takes it from t, and shifts both by q, so that one
 * picture shows all four.
 */
import type { Random } from '../../program/random.js';
import { TEXELS } from '../../verify/palettes.js';
import { TYPES, type TypeName } from './formats.js';

export interface View {
  /** In column-major order. Undefined leaves the texture matrix alone. */
  matrix: number[] | undefined;
  /** Coordinates that show texel (i, j), given r in texels and q. */
  aim: (i: number, j: number, r: number, q: number) => number[];
}

/** From the rows that give s and t, and optionally r and q. */
export function matrixOfRows(s: number[], t: number[], r = [0, 0, 1, 0], q = [0, 0, 0, 1]): number[] {
  return [0, 1, 2, 3].flatMap((column) => [s[column], t[column], r[column], q[column]]);
}

export function transformed(matrix: number[] | undefined, [s, t, r, q]: number[]): number[] {
  if (!matrix) return [s, t, r, q];
  return [0, 1, 2, 3].map(
    (row) => matrix[row] * s + matrix[row + 4] * t + matrix[row + 8] * r + matrix[row + 12] * q,
  );
}

/** The product of two matrices. An undefined one is the identity. */
export function multiplied(left: number[] | undefined, right: number[]): number[] {
  return [0, 4, 8, 12].flatMap((column) => transformed(left, right.slice(column, column + 4)));
}

export function centreOf(texel: number): number {
  return (texel + 0.5) / TEXELS;
}

/** `step` is one texel in the array's units, and `origin` the texel that (0, 0) shows. */
function mixing(step: number, origin: number): View {
  const scale = 1 / (step * TEXELS);
  return {
    matrix: matrixOfRows([scale, 0, scale, centreOf(origin)], [0, scale, -scale, centreOf(origin)]),
    aim: (i, j, r, q) => [step * q * (i - origin - r), step * q * (j - origin + r), step * q * r, q],
  };
}

// A step of 3 keeps the wrap period from hiding an error of 2^8 or 2^16, as a power of two would.
export const VIEWS = {
  plain: { matrix: undefined, aim: (i, j, r, q) => [centreOf(i) * q, centreOf(j) * q, centreOf(r) * q, q] },
  integers: mixing(3, 4),
  fractions: mixing(3 / 32, 4),
  unsigned: mixing(3, -4),
  /** For overlapping elements of size 4, where every value is some element's q. */
  ratios: mixing(1, 0),
} as const satisfies Record<string, View>;

/** The least that a format can ask of a target: a plain pair of reals needs no matrix. */
export function viewFor(size: number, type: TypeName, overlapping = false): View {
  if (overlapping && size === 4) return VIEWS.ratios;
  if (TYPES[type].isInteger) return type === 'upacked' ? VIEWS.unsigned : VIEWS.integers;
  return size === 2 ? VIEWS.plain : VIEWS.fractions;
}

const EVERY_TEXEL = Array.from({ length: TEXELS * TEXELS }, (_, n) => n);

/** Coordinates that show distinct texels, with an r and a q that matter wherever the size includes them. */
export function chooseCoordinates(
  random: Random,
  view: View,
  size: number,
  type: TypeName,
  count: number,
): number[][] {
  const qs = type === 'packed' ? [1] : TYPES[type].isInteger ? [1, 2, 3] : [0.5, 1, 1.5];
  const rs = type === 'upacked' || view === VIEWS.plain ? [0, 2, 4] : [-3, -2, 2, 3];
  const texels = random.shuffled(EVERY_TEXEL);
  const phase = random.below(6);
  return Array.from({ length: count }, (_, n) => {
    // With only s to go by, neighbours must differ in i itself.
    const i = size === 1 ? (3 * n + phase) % TEXELS : texels[n] % TEXELS;
    const r = size > 2 ? random.pick(rs) : 0;
    return view.aim(i, texels[n] >> 3, r, size > 3 ? qs[(n + phase) % qs.length] : 1).slice(0, size);
  });
}

/** Values for an array in which each element starts one value after the last. */
export function chooseStream(random: Random, view: View, count: number): number[] {
  const choices = EVERY_TEXEL.slice(0, TEXELS).map((texel) =>
    view === VIEWS.ratios ? texel + 2 : view.aim(texel, 0, 0, 1)[0],
  );
  const stream: number[] = [];
  while (stream.length < count) stream.push(...random.shuffled(choices));
  return stream.slice(0, count);
}
