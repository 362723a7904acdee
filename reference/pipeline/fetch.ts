/** Section 2.8: from bytes to numbers. The only stage that touches the caller's arrays; it validates nothing but bounds. */
import { GL } from '../api/enums.js';
import { dataViewOf, type Pointer } from '../api/pointers.js';
import { fromFixed, SCALARS, type Scalar } from '../api/scalars.js';
import { ARRAY_KINDS } from '../state/array-kinds.js';
import type { BufferObject, ClientArray } from '../state/state.js';
import type { Tracer } from './trace.js';

/** Element numbers, in drawing order. */
export type Elements = Uint32Array;

export function consecutive(first: number, count: number): Elements {
  const elements = new Uint32Array(count);
  for (let i = 0; i < count; i++) elements[i] = first + i;
  return elements;
}

const STORAGE = new Map<number, Scalar>([
  [GL.BYTE, 'byte'],
  [GL.UNSIGNED_BYTE, 'ubyte'],
  [GL.SHORT, 'short'],
  [GL.UNSIGNED_SHORT, 'ushort'],
  [GL.INT, 'int'],
  [GL.UNSIGNED_INT, 'uint'],
  [GL.FLOAT, 'float'],
  [GL.DOUBLE, 'double'],
  [GL.FIXED, 'int'],
  [GL.HALF_FLOAT, 'ushort'],
]);

export function isPacked(type: number): boolean {
  return type === GL.INT_2_10_10_10_REV || type === GL.UNSIGNED_INT_2_10_10_10_REV;
}

const COMPONENT_BYTES = new Map([...STORAGE].map(([type, scalar]) => [type, SCALARS[scalar].bytes]));

export function elementBytes(size: number, type: number): number {
  return isPacked(type) ? 4 : size * COMPONENT_BYTES.get(type)!;
}

/** Table 2.9: an integer colour or normal as a fraction. */
export function normalize(value: number, scalar: Scalar): number {
  if (scalar === 'float' || scalar === 'double') return value;
  const { min, max } = SCALARS[scalar];
  return (min === 0 ? value : 2 * value + 1) / (max - min);
}

function halfToNumber(bits: number): number {
  const sign = bits & 0x8000 ? -1 : 1;
  const exponent = (bits >> 10) & 31;
  const fraction = (bits & 1023) / 1024;
  if (exponent === 31) return fraction ? NaN : sign * Infinity;
  return sign * (exponent ? 2 ** (exponent - 15) * (1 + fraction) : 2 ** -14 * fraction);
}

// As constants of this module, they cost the innermost loop no look-up.
const { FLOAT, DOUBLE, BYTE, UNSIGNED_BYTE, SHORT, UNSIGNED_SHORT, INT, UNSIGNED_INT, FIXED, HALF_FLOAT } =
  GL;

/** Component `c` of the element at byte `at`. [pointer.type] [type.fixed] [type.half-float] [type.packed] */
function component(view: DataView, type: number, at: number, c: number): number {
  switch (type) {
    case FLOAT:
      return view.getFloat32(at + 4 * c, true);
    case DOUBLE:
      return view.getFloat64(at + 8 * c, true);
    case BYTE:
      return view.getInt8(at + c);
    case UNSIGNED_BYTE:
      return view.getUint8(at + c);
    case SHORT:
      return view.getInt16(at + 2 * c, true);
    case UNSIGNED_SHORT:
      return view.getUint16(at + 2 * c, true);
    case INT:
      return view.getInt32(at + 4 * c, true);
    case UNSIGNED_INT:
      return view.getUint32(at + 4 * c, true);
    case FIXED:
      return fromFixed(view.getInt32(at + 4 * c, true));
    case HALF_FLOAT:
      return halfToNumber(view.getUint16(at + 2 * c, true));
    default: {
      const unused = c === 3 ? 30 : 22;
      const leftAligned = view.getInt32(at, true) << (unused - 10 * c);
      return type === GL.INT_2_10_10_10_REV ? leftAligned >> unused : leftAligned >>> unused;
    }
  }
}

const NO_MEMORY = new DataView(new ArrayBuffer(0));

/** The memory that a pointer points into. [pointer.address] [buffers.mixed] */
function memoryOf(pointer: Pointer, buffer: BufferObject | null): DataView {
  if (!buffer) return ArrayBuffer.isView(pointer) ? dataViewOf(pointer) : NO_MEMORY;
  return ArrayBuffer.isView(pointer) ? NO_MEMORY : dataViewOf(buffer.data);
}

// [buffers.offset]
function offsetOf(pointer: Pointer): number {
  return typeof pointer === 'number' ? pointer : 0;
}

// [memory.bounds]
function outOfRange(
  what: string,
  element: number,
  at: number,
  length: number,
  available: number,
): RangeError {
  return new RangeError(
    `Read outside the ${what}: element ${element} needs bytes ${at} to ${at + length - 1}, but only ${Math.max(available, 0)} follow the pointer`,
  );
}

/** Writes four numbers to `out` for each element. Memory is read now, not at the pointer call. [fetch.live] [memory.read-only] */
export function fetchElements(
  array: ClientArray,
  elements: Elements,
  out: Float64Array,
  tracer?: Tracer,
): void {
  const { size, type, name, unit } = array;
  const view = memoryOf(array.pointer, array.buffer);
  const start = offsetOf(array.pointer);
  const available = view.byteLength - start;
  const byteLength = elementBytes(size, type);
  const stride = array.stride || byteLength; // [pointer.stride] [pointer.packed] [pointer.layouts]

  for (let i = 0; i < elements.length; i++) {
    const at = elements[i] * stride;
    if (at + byteLength > available) {
      const what = `${ARRAY_KINDS[name].label} array${unit ? ` of unit ${unit}` : ''}`;
      throw outOfRange(what, elements[i], at, byteLength, available);
    }
    // [fetch.defaults]
    out[4 * i + 1] = 0;
    out[4 * i + 2] = 0;
    out[4 * i + 3] = 1;
    for (let c = 0; c < size; c++) out[4 * i + c] = component(view, type, start + at, c);
    tracer?.fetch?.({ array: name, unit, element: elements[i], byteOffset: at, byteLength });
  }

  if (type !== GL.FLOAT && type !== GL.FIXED && ARRAY_KINDS[name].normalized) {
    const scalar = STORAGE.get(type)!;
    for (let at = 0; at < 4 * elements.length; at++) if (at % 4 < size) out[at] = normalize(out[at], scalar);
  }
}

export function fetchIndices(
  pointer: Pointer,
  buffer: BufferObject | null,
  type: number,
  count: number,
): Elements {
  const view = memoryOf(pointer, buffer);
  const start = offsetOf(pointer);
  const available = Math.max(view.byteLength - start, 0);
  const bytes = elementBytes(1, type);
  if (count * bytes > available)
    throw outOfRange('indices', count - 1, (count - 1) * bytes, bytes, available);
  const elements = new Uint32Array(count);
  for (let i = 0; i < count; i++) elements[i] = component(view, type, start, i);
  return elements;
}
