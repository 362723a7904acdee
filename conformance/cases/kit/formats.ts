/** The types of texture coordinates, and how a value is stored in each. Written from the specifications, not shared with the reference. */
import { GL } from '../../../reference/api/enums.js';
import type { Feature } from '../../../reference/api/features.js';
import { SCALARS, type Scalar } from '../../../reference/api/scalars.js';
import type { Script } from '../../program/script.js';
import type { ClauseId } from '../../spec/clauses.js';

export interface CoordinateType {
  gl: number;
  scalar: Scalar;
  feature: Feature;
  clause: ClauseId;
  isInteger?: true;
  /** All four coordinates share one word. */
  isPacked?: true;
  /** What is stored for one element. */
  encode: (coordinates: number[]) => number[];
}

const unchanged = (coordinates: number[]): number[] => coordinates;

/** Exact for zero and for normal values of up to eleven significant bits, which is all that cases use. */
function halfBits(value: number): number {
  if (value === 0) return 0;
  const exponent = Math.floor(Math.log2(Math.abs(value)));
  return (
    (value < 0 ? 0x8000 : 0) |
    ((exponent + 15) << 10) |
    Math.round((Math.abs(value) / 2 ** exponent - 1) * 1024)
  );
}

function packWord([s, t, r, q]: number[]): number[] {
  return [((s & 1023) | ((t & 1023) << 10) | ((r & 1023) << 20) | (q << 30)) >>> 0];
}

const PACKED = {
  scalar: 'uint',
  feature: 'packed-types',
  clause: 'type.packed',
  isInteger: true,
  isPacked: true,
  encode: packWord,
} as const;

const TABLE = {
  short: {
    gl: GL.SHORT,
    scalar: 'short',
    feature: 'core',
    clause: 'fetch.integers',
    isInteger: true,
    encode: unchanged,
  },
  int: {
    gl: GL.INT,
    scalar: 'int',
    feature: 'desktop',
    clause: 'fetch.integers',
    isInteger: true,
    encode: unchanged,
  },
  float: { gl: GL.FLOAT, scalar: 'float', feature: 'core', clause: 'pointer.type', encode: unchanged },
  double: { gl: GL.DOUBLE, scalar: 'double', feature: 'desktop', clause: 'pointer.type', encode: unchanged },
  byte: {
    gl: GL.BYTE,
    scalar: 'byte',
    feature: 'byte-coordinates',
    clause: 'type.byte',
    isInteger: true,
    encode: unchanged,
  },
  fixed: {
    gl: GL.FIXED,
    scalar: 'int',
    feature: 'fixed-point',
    clause: 'type.fixed',
    encode: (values) => values.map((value) => value * 65536),
  },
  half: {
    gl: GL.HALF_FLOAT,
    scalar: 'ushort',
    feature: 'half-float',
    clause: 'type.half-float',
    encode: (values) => values.map(halfBits),
  },
  packed: { gl: GL.INT_2_10_10_10_REV, ...PACKED },
  upacked: { gl: GL.UNSIGNED_INT_2_10_10_10_REV, ...PACKED },
} as const satisfies Record<string, CoordinateType>;

export type TypeName = keyof typeof TABLE;
export const TYPES: Readonly<Record<TypeName, CoordinateType>> = TABLE;

export const SIZES = [1, 2, 3, 4] as const;
export const CORE_TYPES = ['short', 'int', 'float', 'double'] as const;
/** Those that only an extension or a later version brings to the desktop. */
export const EXTENSION_TYPES = ['byte', 'fixed', 'half', 'packed', 'upacked'] as const;
export const ES_TYPES = ['byte', 'short', 'fixed', 'float'] as const;

/** Every legal pair of size and type, in any profile. */
export const FORMATS = (Object.keys(TABLE) as TypeName[]).flatMap((type) =>
  (TYPES[type].isPacked ? [4] : SIZES).map((size) => ({ size, type })),
);

export function needFormat(t: Script, size: number, type: TypeName): void {
  t.needs(TYPES[type].feature, size === 1 ? 'desktop' : 'core');
}

export function componentBytes(type: TypeName): number {
  return SCALARS[TYPES[type].scalar].bytes;
}

export function elementBytes(size: number, type: TypeName): number {
  return componentBytes(type) * (TYPES[type].isPacked ? 1 : size);
}

/** s, t, r and q, with the defaults for those past `size`. */
export function completed(coordinates: number[], size = coordinates.length): number[] {
  return [0, 0, 0, 1].map((absent, c) => (c < size ? coordinates[c] : absent));
}
