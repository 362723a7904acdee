/** Section 2.8: describing, enabling and locking arrays. Nothing here reads their contents. */
import { GL } from '../api/enums.js';
import type { Pointer } from '../api/pointers.js';
import { isPacked } from '../pipeline/fetch.js';
import { ARRAY_KINDS, ARRAYS_BY_CAP, EXTENSION_TYPES, type ArrayName } from './array-kinds.js';
import { checkEnum, checkOperation, checkValue } from './errors.js';
import type { ClientArray, State } from './state.js';

/** All pointer calls share one validation and one update. */
export function setPointer(
  state: State,
  name: ArrayName,
  size: number,
  type: number,
  stride: number,
  pointer: Pointer,
  count = 0,
): void {
  const kind = ARRAY_KINDS[name];
  const { sizes, types } = (state.config.version.es && kind.es) || kind;
  const extension = name === 'texCoord' || name === 'vertex' ? EXTENSION_TYPES.get(type) : undefined;

  checkValue(sizes.includes(size)); // [error.size]
  checkEnum(types.includes(type) || (extension && state.has(extension))); // [error.type]
  checkValue(stride >= 0); // [error.stride]
  checkValue(count >= 0); // [ext.count]
  checkOperation(size === 4 || !isPacked(type));

  // [pointer.state] [buffers.capture] [enable.independent] [neighbours.independent]
  const array = state.array(name);
  array.size = size;
  array.type = type;
  array.stride = stride;
  array.pointer = pointer;
  array.count = count;
  array.buffer = state.client.arrayBuffer;
}

export function arrayOfCap(state: State, cap: number): ClientArray | undefined {
  const name = ARRAYS_BY_CAP.get(cap);
  return name && state.has(ARRAY_KINDS[name].feature) ? state.array(name) : undefined;
}

// [enable.switch]
function setClientState(state: State, cap: number, enabled: boolean): void {
  const array = arrayOfCap(state, cap);
  checkEnum(array); // [error.client-state]
  array.enabled = enabled;
}

// [units.range]
export function unitOf(state: State, texture: number): number {
  const unit = texture - GL.TEXTURE0;
  checkEnum(unit >= 0 && unit < state.units.length);
  return unit;
}

type Sized = (size: number, type: number, stride: number, pointer: Pointer) => void;
type Typed = (type: number, stride: number, pointer: Pointer) => void;
type SizedCounted = (size: number, type: number, stride: number, count: number, pointer: Pointer) => void;
type TypedCounted = (type: number, stride: number, count: number, pointer: Pointer) => void;

export function clientArrayCommands(state: State) {
  const sized =
    (name: ArrayName): Sized =>
    (size, type, stride, pointer) =>
      setPointer(state, name, size, type, stride, pointer);
  const typed =
    (name: ArrayName, size: number): Typed =>
    (type, stride, pointer) =>
      setPointer(state, name, size, type, stride, pointer);
  const sizedCounted =
    (name: ArrayName): SizedCounted =>
    (size, type, stride, count, pointer) =>
      setPointer(state, name, size, type, stride, pointer, count);
  const typedCounted =
    (name: ArrayName, size: number): TypedCounted =>
    (type, stride, count, pointer) =>
      setPointer(state, name, size, type, stride, pointer, count);

  return {
    glTexCoordPointer: sized('texCoord'), // [pointer.available]
    glVertexPointer: sized('vertex'),
    glColorPointer: sized('color'),
    glSecondaryColorPointer: sized('secondaryColor'),
    glNormalPointer: typed('normal', 3),
    glIndexPointer: typed('index', 1),
    glFogCoordPointer: typed('fogCoord', 1),
    glEdgeFlagPointer(stride: number, pointer: Pointer): void {
      setPointer(state, 'edgeFlag', 1, GL.UNSIGNED_BYTE, stride, pointer);
    },

    // [ext.entry-points]
    glTexCoordPointerEXT: sizedCounted('texCoord'),
    glVertexPointerEXT: sizedCounted('vertex'),
    glColorPointerEXT: sizedCounted('color'),
    glNormalPointerEXT: typedCounted('normal', 3),
    glIndexPointerEXT: typedCounted('index', 1),
    glEdgeFlagPointerEXT(stride: number, count: number, pointer: Pointer): void {
      setPointer(state, 'edgeFlag', 1, GL.UNSIGNED_BYTE, stride, pointer, count);
    },

    glEnableClientState: (array: number): void => setClientState(state, array, true),
    glDisableClientState: (array: number): void => setClientState(state, array, false),
    glClientActiveTexture(texture: number): void {
      state.client.clientUnit = unitOf(state, texture);
    },

    // A lock only permits caching, so it changes no draw here. [lock.errors] [lock.draws]
    glLockArraysEXT(first: number, count: number): void {
      checkValue(first >= 0 && count > 0);
      checkOperation(!state.lock);
      state.lock = { first, count };
    },
    glUnlockArraysEXT(): void {
      checkOperation(state.lock);
      state.lock = null;
    },
  };
}
