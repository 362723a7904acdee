/** Table 2.4: the client arrays, and the sizes and types that each accepts. */
import { GL } from '../api/enums.js';
import type { Feature } from '../api/features.js';

export interface ArrayKind {
  /** The stem of its enumerants: VERTEX for VERTEX_ARRAY_SIZE. */
  stem: string;
  label: string;
  feature: Feature;
  /** The last is the initial size. */
  sizes: readonly number[];
  types: readonly number[];
  /** Where ES 1.1 differs (its table 2.4). */
  es?: { sizes: readonly number[]; types: readonly number[] };
  /** Whether integers map to [0, 1] or [-1, 1] (table 2.9). */
  normalized: boolean;
}

const SIGNED = [GL.SHORT, GL.INT, GL.FLOAT, GL.DOUBLE];
const EVERY = [GL.BYTE, GL.UNSIGNED_BYTE, GL.UNSIGNED_SHORT, GL.UNSIGNED_INT, ...SIGNED];
const ES_SIGNED = [GL.BYTE, GL.SHORT, GL.FIXED, GL.FLOAT];
const ES_COORDINATES = { sizes: [2, 3, 4], types: ES_SIGNED };

const KINDS = {
  vertex: {
    stem: 'VERTEX',
    label: 'vertex',
    feature: 'core',
    sizes: [2, 3, 4],
    types: SIGNED,
    es: ES_COORDINATES,
    normalized: false,
  },
  normal: {
    stem: 'NORMAL',
    label: 'normal',
    feature: 'core',
    sizes: [3],
    types: [GL.BYTE, ...SIGNED],
    es: { sizes: [3], types: ES_SIGNED },
    normalized: true,
  },
  color: {
    stem: 'COLOR',
    label: 'colour',
    feature: 'core',
    sizes: [3, 4],
    types: EVERY,
    es: { sizes: [4], types: [GL.UNSIGNED_BYTE, GL.FIXED, GL.FLOAT] },
    normalized: true,
  },
  secondaryColor: {
    stem: 'SECONDARY_COLOR',
    label: 'secondary colour',
    feature: 'secondary-color',
    sizes: [3],
    types: EVERY,
    normalized: true,
  },
  index: {
    stem: 'INDEX',
    label: 'colour index',
    feature: 'desktop',
    sizes: [1],
    types: [GL.UNSIGNED_BYTE, ...SIGNED],
    normalized: false,
  },
  fogCoord: {
    stem: 'FOG_COORD',
    label: 'fog coordinate',
    feature: 'fog-coord',
    sizes: [1],
    types: [GL.FLOAT, GL.DOUBLE],
    normalized: false,
  },
  edgeFlag: {
    stem: 'EDGE_FLAG',
    label: 'edge flag',
    feature: 'desktop',
    sizes: [1],
    types: [GL.UNSIGNED_BYTE],
    normalized: false,
  },
  // [pointer.size] [pointer.type] [fetch.integers] [es.formats]
  texCoord: {
    stem: 'TEXTURE_COORD',
    label: 'texture coordinate',
    feature: 'core',
    sizes: [1, 2, 3, 4],
    types: SIGNED,
    es: ES_COORDINATES,
    normalized: false,
  },
} as const satisfies Record<string, ArrayKind>;

export type ArrayName = keyof typeof KINDS;
export const ARRAY_KINDS: Readonly<Record<ArrayName, ArrayKind>> = KINDS;
export const ARRAY_NAMES = Object.keys(KINDS) as ArrayName[];

/** Types that an extension adds to vertex and texture coordinates. [type.half-float] [type.packed] [type.byte] [type.fixed] */
export const EXTENSION_TYPES: ReadonlyMap<number, Feature> = new Map([
  [GL.BYTE, 'byte-coordinates'],
  [GL.FIXED, 'fixed-point'],
  [GL.HALF_FLOAT, 'half-float'],
  [GL.INT_2_10_10_10_REV, 'packed-types'],
  [GL.UNSIGNED_INT_2_10_10_10_REV, 'packed-types'],
]);

/** One of an array's enumerants, such as `_ARRAY_SIZE`, if it has that one. */
export function arrayEnum(name: ArrayName, ending: string): number | undefined {
  return (GL as Record<string, number>)[ARRAY_KINDS[name].stem + ending];
}

export const ARRAYS_BY_CAP = new Map(ARRAY_NAMES.map((name) => [arrayEnum(name, '_ARRAY'), name]));
