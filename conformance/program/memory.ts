/** The ready-made ways in which a JavaScript or WebAssembly shim takes pointers. */
import { bytesOf } from '../../reference/api/pointers.js';
import { SCALARS, type Scalar } from '../../reference/api/scalars.js';
import type { Allocation, Memory } from './adapter.js';

function views(view: (buffer: ArrayBuffer, offset: number, type: Scalar) => ArrayBufferView): Memory {
  return {
    allocate(size): Allocation {
      const bytes = new Uint8Array(new ArrayBuffer(size));
      return {
        bytes: () => bytes,
        pointer: (offset, type) => view(bytes.buffer, offset, type),
        offsetOf: (pointer) =>
          ArrayBuffer.isView(pointer) && pointer.buffer === bytes.buffer ? pointer.byteOffset : undefined,
      };
    },
    table: (pointers) => ({ pointer: pointers, first: () => pointers[0] }),
    offset: (bytes) => bytes,
    bytesAt: (pointer, size) => bytesOf(pointer as ArrayBufferView).subarray(0, size),
    stringAt: String,
    releaseAll() {},
  };
}

/** A pointer is a typed array of the data's own type that starts at the address and ends with the block. */
export function typedArrays(): Memory {
  return views((buffer, offset, type) => {
    const { array, bytes } = SCALARS[type];
    return new array(buffer, offset, Math.floor((buffer.byteLength - offset) / bytes));
  });
}

/** A pointer is a DataView that starts at the address and ends with the block. */
export function dataViews(): Memory {
  return views((buffer, offset) => new DataView(buffer, offset));
}

export interface Heap {
  /** The heap as it is now. Growing it detaches earlier views. */
  bytes(): Uint8Array;
  malloc(size: number): number;
  free(pointer: number): void;
}

/** Below this, an address could not be told from the buffer offsets that cases read back. */
const LOWEST_ADDRESS = 256;

/** A pointer is a 32-bit offset into a heap, as in WebAssembly. */
export function heapOffsets(heap: Heap): Memory {
  const live: number[] = [];
  const bytesAt = (pointer: unknown, size: number): Uint8Array =>
    heap.bytes().subarray(Number(pointer), Number(pointer) + size);
  const malloc = (size: number): number => {
    const raw = heap.malloc(size);
    if (!raw) throw new Error(`The heap's malloc could not give ${size} bytes`);
    live.push(raw);
    return raw;
  };
  const allocate = (size: number): Allocation => {
    let raw = malloc(size + 8);
    if (raw < LOWEST_ADDRESS) raw = Math.max(malloc(size + 8 + LOWEST_ADDRESS), LOWEST_ADDRESS);
    const start = Math.ceil(raw / 8) * 8;
    return {
      bytes: () => bytesAt(start, size),
      pointer: (offset) => start + offset,
      offsetOf: (pointer) =>
        Number(pointer) >= start && Number(pointer) <= start + size ? Number(pointer) - start : undefined,
    };
  };
  return {
    allocate,
    table(pointers) {
      const table = allocate(4 * pointers.length);
      const words = (): Uint32Array =>
        new Uint32Array(table.bytes().buffer, table.bytes().byteOffset, pointers.length);
      words().set(pointers.map(Number));
      return { pointer: table.pointer(0, 'uint'), first: () => words()[0] };
    },
    offset: (bytes) => bytes,
    bytesAt,
    stringAt(pointer) {
      if (typeof pointer === 'string') return pointer;
      const rest = heap.bytes().subarray(Number(pointer));
      return new TextDecoder().decode(rest.slice(0, rest.indexOf(0)));
    },
    releaseAll: () => live.splice(0).forEach((pointer) => heap.free(pointer)),
    nullPointer: 0,
  };
}
