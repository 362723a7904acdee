/** Section 2.8: from bytes to numbers. The only stage that touches the caller's arrays; it validates nothing but bounds. */
import { GL } from '../api/enums.js';
import { dataViewOf, type Pointer } from '../api/pointers.js';
import { SCALARS, type Scalar } from '../api/scalars.js';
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

export function elementBytes(size: number, type: number): number {
  return isPacked(type) ? 4 : size * SCALARS[STORAGE.get(type)!].bytes;
}

/** Table 2.9: an integer colour or normal as a fraction. */
export function normalize(value: number, scalar: Scalar): number {
  if (scalar === 'float' || scalar === 'double') return value;
  const largest = 2 ** (8 * SCALARS[scalar].bytes) - 1;
  return (scalar.startsWith('u') ? value : 2 * value + 1) / largest;
}

function halfToNumber(bits: number): number {
  const sign = bits & 0x8000 ? -1 : 1;
  const exponent = (bits >> 10) & 31;
  const fraction = (bits & 1023) / 1024;
  if (exponent === 31) return fraction ? NaN : sign * Infinity;
  return sign * (exponent ? 2 ** (exponent - 15) * (1 + fraction) : 2 ** -14 * fraction);
}

/** Component `c` of the element at byte `at`. [pointer.type] [type.fixed] [type.half-float] [type.packed] */
function component(view: DataView, type: number, at: number, c: number): number {
  switch (type) {
    case GL.FLOAT:
      return view.getFloat32(at + 4 * c, true);
    case GL.DOUBLE:
      return view.getFloat64(at + 8 * c, true);
    case GL.BYTE:
      return view.getInt8(at + c);
    case GL.UNSIGNED_BYTE:
      return view.getUint8(at + c);
    case GL.SHORT:
      return view.getInt16(at + 2 * c, true);
    case GL.UNSIGNED_SHORT:
      return view.getUint16(at + 2 * c, true);
    case GL.INT:
      return view.getInt32(at + 4 * c, true);
    case GL.UNSIGNED_INT:
      return view.getUint32(at + 4 * c, true);
    case GL.FIXED:
      return view.getInt32(at + 4 * c, true) / 65536;
    case GL.HALF_FLOAT:
      return halfToNumber(view.getUint16(at + 2 * c, true));
    default: {
      const unused = c === 3 ? 30 : 22;
      const leftAligned = view.getInt32(at, true) << (unused - 10 * c);
      return type === GL.INT_2_10_10_10_REV ? leftAligned >> unused : leftAligned >>> unused;
    }
  }
}

const NO_MEMORY = new DataView(new ArrayBuffer(0));

/** The bytes from a pointer onwards. [pointer.address] [buffers.offset] [buffers.mixed] */
function memoryAt(pointer: Pointer, buffer: BufferObject | null): DataView {
  if (!buffer) return ArrayBuffer.isView(pointer) ? dataViewOf(pointer) : NO_MEMORY;
  return ArrayBuffer.isView(pointer) ? NO_MEMORY : dataViewOf(buffer.data.subarray(pointer ?? 0));
}

// [memory.bounds]
function outOfRange(what: string, element: number, at: number, length: number, view: DataView): RangeError {
  return new RangeError(
    `Read outside the ${what}: element ${element} needs bytes ${at} to ${at + length - 1}, but only ${view.byteLength} follow the pointer`,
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
  const view = memoryAt(array.pointer, array.buffer);
  const byteLength = elementBytes(size, type);
  const stride = array.stride || byteLength; // [pointer.stride] [pointer.packed] [pointer.layouts]
  const lastStart = view.byteLength - byteLength;

  for (let i = 0; i < elements.length; i++) {
    const at = elements[i] * stride;
    if (at > lastStart) {
      throw outOfRange(
        `${ARRAY_KINDS[name].label} array${unit ? ` of unit ${unit}` : ''}`,
        elements[i],
        at,
        byteLength,
        view,
      );
    }
    // [fetch.defaults]
    for (let c = 0; c < 4; c++) out[4 * i + c] = c < size ? component(view, type, at, c) : c === 3 ? 1 : 0;
    tracer?.fetch?.({ array: name, unit, element: elements[i], byteOffset: at, byteLength });
  }

  if (ARRAY_KINDS[name].normalized && type !== GL.FIXED) {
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
  const view = memoryAt(pointer, buffer);
  const bytes = elementBytes(1, type);
  if (count * bytes > view.byteLength)
    throw outOfRange('indices', count - 1, (count - 1) * bytes, bytes, view);
  const elements = new Uint32Array(count);
  for (let i = 0; i < count; i++) elements[i] = component(view, type, 0, i);
  return elements;
}
