/** What stands for a C pointer. */
import { SCALARS, type Scalar } from './scalars.js';

/**
 * A view addresses its own bytes, whatever its element type, and is never copied. A number is an
 * offset into a buffer object.
 */
export type Pointer = ArrayBufferView | number | null;

/** Values that a command reads or writes at once. A plain array holds them as numbers. */
export type Values = ArrayBufferView | number[];

/** glArrayElement reads through the same pointers again and again. */
const DATA_VIEWS = new WeakMap<ArrayBufferView, DataView>();

export function dataViewOf(view: ArrayBufferView): DataView {
  if (view instanceof DataView) return view;
  // A typed array whose buffer was detached is empty, where a DataView would throw.
  if (view.byteLength === 0) return new DataView(new ArrayBuffer(0));
  // The cached view spans the same bytes for as long as the buffer cannot be resized.
  let dataView = DATA_VIEWS.get(view);
  if (!dataView) {
    dataView = new DataView(view.buffer, view.byteOffset, view.byteLength);
    if (!isResizable(view.buffer)) DATA_VIEWS.set(view, dataView);
  }
  return dataView;
}

function isResizable(buffer: object): boolean {
  const { resizable, growable } = buffer as { resizable?: boolean; growable?: boolean };
  return Boolean(resizable ?? growable);
}

export function bytesOf(view: ArrayBufferView): Uint8Array {
  return new Uint8Array(view.buffer, view.byteOffset, view.byteLength);
}

export function addOffset(pointer: Pointer, bytes: number): Pointer {
  if (bytes === 0) return pointer;
  return ArrayBuffer.isView(pointer) ? bytesOf(pointer).subarray(bytes) : (pointer ?? 0) + bytes;
}

export function requireLength(what: string, length: number, needed: number, unit = 'bytes'): void {
  if (length < needed) throw new RangeError(`${what}: ${needed} ${unit} are needed, but there are ${length}`);
}

export function readValues(source: Values, scalar: Scalar, count: number): number[] {
  if (Array.isArray(source)) {
    requireLength('array argument', source.length, count, 'values');
    return source.slice(0, count);
  }
  const { bytes, read } = SCALARS[scalar];
  requireLength('array argument', source.byteLength, count * bytes);
  const view = dataViewOf(source);
  const values: number[] = [];
  for (let i = 0; i < count; i++) values.push(read(view, i * bytes));
  return values;
}

export function writeValues(target: Values, scalar: Scalar, values: readonly number[]): void {
  if (Array.isArray(target)) {
    values.forEach((value, i) => (target[i] = value));
    return;
  }
  const { bytes, write } = SCALARS[scalar];
  requireLength('output argument', target.byteLength, values.length * bytes);
  const view = dataViewOf(target);
  values.forEach((value, i) => write(view, i * bytes, value));
}
