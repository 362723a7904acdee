/** Section 2.9: buffer objects. */
import { GL } from '../api/enums.js';
import { LIMITS } from '../api/limits.js';
import { bytesOf, requireLength, type Values } from '../api/pointers.js';
import { check, checkEnum, checkOperation, checkValue } from './errors.js';
import { deleteNames, generateNames } from './names.js';
import type { BufferObject, State } from './state.js';

const ES_USAGES: number[] = [GL.STATIC_DRAW, GL.DYNAMIC_DRAW];
const USAGES = [
  ...ES_USAGES,
  GL.STREAM_DRAW,
  GL.STREAM_READ,
  GL.STREAM_COPY,
  GL.STATIC_READ,
  GL.STATIC_COPY,
  GL.DYNAMIC_READ,
  GL.DYNAMIC_COPY,
];

function bindingOf(target: number): 'arrayBuffer' | 'elementBuffer' {
  checkEnum(target === GL.ARRAY_BUFFER || target === GL.ELEMENT_ARRAY_BUFFER);
  return target === GL.ARRAY_BUFFER ? 'arrayBuffer' : 'elementBuffer';
}

function boundTo(state: State, target: number): BufferObject {
  const buffer = state.client[bindingOf(target)];
  checkOperation(buffer);
  return buffer;
}

function firstBytes(data: ArrayBufferView, size: number): Uint8Array {
  requireLength('buffer data', data.byteLength, size);
  return bytesOf(data).subarray(0, size);
}

export function bufferCommands(state: State) {
  return {
    glGenBuffers: (n: number, buffers: Values): void => generateNames(state.buffers, n, buffers),
    glIsBuffer: (buffer: number): number => Number(Boolean(state.buffers.get(buffer))),

    glBindBuffer(target: number, name: number): void {
      const binding = bindingOf(target);
      if (name !== 0 && !state.buffers.get(name))
        state.buffers.set(name, { name, data: new Uint8Array(), mapped: false });
      state.client[binding] = state.buffers.get(name) ?? null;
    },

    // [buffers.delete]
    glDeleteBuffers(n: number, buffers: Values): void {
      const { client } = state;
      for (const buffer of deleteNames(state.buffers, n, buffers)) {
        if (client.arrayBuffer === buffer) client.arrayBuffer = null;
        if (client.elementBuffer === buffer) client.elementBuffer = null;
        for (const array of client.arrays) if (array.buffer === buffer) array.buffer = null;
      }
    },

    // [buffers.update]
    glBufferData(target: number, size: number, data: ArrayBufferView | null, usage: number): void {
      const buffer = boundTo(state, target);
      checkValue(size >= 0);
      checkEnum((state.config.version.es ? ES_USAGES : USAGES).includes(usage));
      check(size <= LIMITS.bufferBytes, GL.OUT_OF_MEMORY);
      buffer.data = data ? firstBytes(data, size).slice() : new Uint8Array(size);
      buffer.mapped = false;
    },

    glBufferSubData(target: number, offset: number, size: number, data: ArrayBufferView): void {
      const buffer = boundTo(state, target);
      checkValue(offset >= 0 && size >= 0 && offset + size <= buffer.data.length);
      checkOperation(!buffer.mapped);
      buffer.data.set(firstBytes(data ?? new Uint8Array(), size), offset);
    },

    glMapBuffer(target: number, access: number): Uint8Array | null {
      const buffer = boundTo(state, target);
      checkEnum(access >= GL.READ_ONLY && access <= GL.READ_WRITE);
      checkOperation(!buffer.mapped);
      buffer.mapped = true;
      return buffer.data;
    },

    glUnmapBuffer(target: number): number {
      const buffer = boundTo(state, target);
      checkOperation(buffer.mapped);
      buffer.mapped = false;
      return 1;
    },
  };
}
