/** The C scalar types of GL (table 2.2), in little-endian byte order. */

export type Scalar = 'byte' | 'ubyte' | 'short' | 'ushort' | 'int' | 'uint' | 'float' | 'double';

export interface ScalarType {
  bytes: number;
  min: number;
  max: number;
  array: { new (buffer: ArrayBufferLike, byteOffset: number, length: number): ArrayBufferView };
  read: (view: DataView, at: number) => number;
  write: (view: DataView, at: number, value: number) => void;
}

export const SCALARS: Readonly<Record<Scalar, ScalarType>> = {
  byte: {
    bytes: 1,
    min: -128,
    max: 127,
    array: Int8Array,
    read: (v, at) => v.getInt8(at),
    write: (v, at, x) => v.setInt8(at, x),
  },
  ubyte: {
    bytes: 1,
    min: 0,
    max: 255,
    array: Uint8Array,
    read: (v, at) => v.getUint8(at),
    write: (v, at, x) => v.setUint8(at, x),
  },
  short: {
    bytes: 2,
    min: -32768,
    max: 32767,
    array: Int16Array,
    read: (v, at) => v.getInt16(at, true),
    write: (v, at, x) => v.setInt16(at, x, true),
  },
  ushort: {
    bytes: 2,
    min: 0,
    max: 65535,
    array: Uint16Array,
    read: (v, at) => v.getUint16(at, true),
    write: (v, at, x) => v.setUint16(at, x, true),
  },
  int: {
    bytes: 4,
    min: -(2 ** 31),
    max: 2 ** 31 - 1,
    array: Int32Array,
    read: (v, at) => v.getInt32(at, true),
    write: (v, at, x) => v.setInt32(at, x, true),
  },
  uint: {
    bytes: 4,
    min: 0,
    max: 2 ** 32 - 1,
    array: Uint32Array,
    read: (v, at) => v.getUint32(at, true),
    write: (v, at, x) => v.setUint32(at, x, true),
  },
  float: {
    bytes: 4,
    min: -Infinity,
    max: Infinity,
    array: Float32Array,
    read: (v, at) => v.getFloat32(at, true),
    write: (v, at, x) => v.setFloat32(at, x, true),
  },
  double: {
    bytes: 8,
    min: -Infinity,
    max: Infinity,
    array: Float64Array,
    read: (v, at) => v.getFloat64(at, true),
    write: (v, at, x) => v.setFloat64(at, x, true),
  },
};

/** One, as a GLfixed. */
export const FIXED_ONE = 65536;

export function fromFixed(value: number): number {
  return value / FIXED_ONE;
}

const STORED_AS: Record<string, Scalar> = {
  GLboolean: 'ubyte',
  GLsizei: 'int',
  GLfixed: 'int',
  GLenum: 'uint',
  GLbitfield: 'uint',
};

/** How a C type such as `GLsizei` is stored. */
export function scalarOf(type: string): Scalar {
  return STORED_AS[type] ?? (type.slice(2) as Scalar);
}

/** The suffixes of table 2.1, as in glColor3ub. */
export const SUFFIXES = {
  b: 'byte',
  ub: 'ubyte',
  s: 'short',
  us: 'ushort',
  i: 'int',
  ui: 'uint',
  f: 'float',
  d: 'double',
} as const;
export type Suffix = keyof typeof SUFFIXES;
