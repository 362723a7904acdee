/** The ways in which mutants meddle. */
import { GL } from '../../../reference/api/enums.js';
import { addOffset, bytesOf, type Pointer } from '../../../reference/api/pointers.js';
import { consecutive, elementBytes, fetchElements, fetchIndices } from '../../../reference/pipeline/fetch.js';
import type { ClientArray, State } from '../../../reference/state/state.js';
import type { GLFunction } from '../../program/adapter.js';
import { FETCHES, type Subject } from '../variation.js';

export type Args = Parameters<GLFunction>;
export type Install = (subject: Subject) => void;
export type Condition = (state: State, args: Args, name: string) => unknown;
export type Patch = Partial<ClientArray> | false | undefined;

export function texCoordArrays({ client }: State): ClientArray[] {
  return client.arrays.filter(({ name }) => name === 'texCoord');
}

/** Runs `body` with some fields of an object changed. */
export function temporarily<T extends object, Result>(
  object: T,
  changes: Partial<T>,
  body: () => Result,
): Result {
  const saved = Object.fromEntries(Object.keys(changes).map((key) => [key, object[key as keyof T]]));
  Object.assign(object, changes);
  try {
    return body();
  } finally {
    Object.assign(object, saved);
  }
}

export function withPatches(
  arrays: ClientArray[],
  patch: (array: ClientArray) => Patch,
  body: () => unknown,
): unknown {
  const patches = arrays.map(patch);
  return arrays.reduce((inner, array, n) => () => temporarily(array, patches[n] || {}, inner), body)();
}

/** Draws see each enabled texture coordinate array as `patch` changes it. Queries still see the truth. */
export function misread(
  patch: (array: ClientArray, state: State, args: Args) => Patch,
  calls: string | string[] = FETCHES,
  when: Condition = () => true,
): Install {
  return ({ state, wrap }) =>
    wrap(calls, (call, args, name) =>
      when(state, args, name)
        ? withPatches(
            texCoordArrays(state).filter(({ enabled, buffer }) => enabled && !buffer?.mapped),
            (array) => patch(array, state, args),
            () => call(...args),
          )
        : call(...args),
    );
}

/** Changes the arguments of some calls. */
export function rewrite(
  calls: string | string[],
  change: (args: Args, state: State) => Args | false,
): Install {
  return ({ state, wrap }) => wrap(calls, (call, args) => call(...(change(args, state) || args)));
}

/** Drops some calls. */
export function ignore(calls: string | string[], when: Condition = () => true): Install {
  return ({ state, wrap }) =>
    wrap(calls, (call, args, name) => (when(state, args, name) ? undefined : call(...args)));
}

export function after(
  calls: string | string[],
  effect: (state: State, args: Args, subject: Subject) => unknown,
): Install {
  return (subject) =>
    subject.wrap(calls, (call, args) => {
      const result = call(...args);
      effect(subject.state, args, subject);
      return result;
    });
}

/** Runs some calls with part of the state changed. */
export function during<T extends object>(
  calls: string | string[],
  part: (state: State) => T,
  changes: (state: State, args: Args) => Partial<T> | false,
): Install {
  return ({ state, wrap }) =>
    wrap(calls, (call, args) => temporarily(part(state), changes(state, args) || {}, () => call(...args)));
}

/** Some calls leave the error flag as it was. */
export function silent(calls: string | string[], when: Condition = () => true): Install {
  return ({ state, wrap }) =>
    wrap(calls, (call, args, name) =>
      when(state, args, name)
        ? temporarily(state, { error: state.error }, () => call(...args))
        : call(...args),
    );
}

/** Pointers are the same if their addresses are. */
export function isSame(a: unknown, b: unknown): boolean {
  return ArrayBuffer.isView(a) && ArrayBuffer.isView(b)
    ? a.buffer === b.buffer && a.byteOffset === b.byteOffset
    : a === b;
}

export function strideOf({ stride, size, type }: ClientArray): number {
  return stride || elementBytes(size, type);
}

export function bytesBehind(pointer: Pointer, buffer: ClientArray['buffer']): Uint8Array {
  if (ArrayBuffer.isView(pointer)) return bytesOf(pointer);
  return buffer?.data.subarray(pointer ?? 0) ?? new Uint8Array();
}

/** The array as a private copy, with zeros after it, so that misreading it shows in the picture instead of throwing. */
export function padded({ pointer, buffer }: ClientArray, times = 8): Partial<ClientArray> {
  const bytes = bytesBehind(pointer, buffer);
  const copy = new Uint8Array(times * bytes.length + 256);
  copy.set(bytes);
  return { pointer: copy, buffer: null };
}

export function advanced(array: ClientArray, bytes: number): Partial<ClientArray> {
  const copy = padded(array, 2);
  return { ...copy, pointer: addOffset(copy.pointer!, bytes) };
}

/** The array as packed doubles, with each element's s, t, r and q edited. */
export function converted(
  array: ClientArray,
  edit: (strq: Float64Array, element: number, all: Float64Array) => unknown,
): Partial<ClientArray> {
  const spare = bytesBehind(array.pointer, array.buffer).length - elementBytes(array.size, array.type);
  const count = Math.max(Math.floor(spare / strideOf(array)) + 1, 0);
  const values = new Float64Array(4 * count);
  fetchElements(array, consecutive(0, count), values);
  const original = values.slice();
  for (let element = 0; element < count; element++)
    edit(values.subarray(4 * element, 4 * element + 4), element, original);
  return { pointer: values, buffer: null, size: 4, type: GL.DOUBLE, stride: 0 };
}

/** Edits each value that an element really holds. */
export function mapped(array: ClientArray, map: (value: number) => number): Partial<ClientArray> {
  return converted(array, (strq) => strq.set(strq.subarray(0, array.size).map(map)));
}

/** Makes glDrawElements draw other elements than it names, or in another mode. */
export function reindex(
  change: (elements: number[], type: number, mode: number) => number[] | false,
  mode?: (given: number) => number,
): Install {
  return ({ state, wrap }) =>
    wrap('glDrawElements', (call, args) => {
      const [given, count, type, indices] = args as [number, number, number, Pointer];
      const isValid =
        count > 0 && (type === GL.UNSIGNED_BYTE || type === GL.UNSIGNED_SHORT || type === GL.UNSIGNED_INT);
      const changed =
        isValid && change([...fetchIndices(indices, state.client.elementBuffer, type, count)], type, given);
      if (!changed) return call(...args);
      return temporarily(state.client, { elementBuffer: null }, () =>
        call(mode?.(given) ?? given, changed.length, GL.UNSIGNED_INT, Uint32Array.from(changed)),
      );
    });
}

export const compiling: Condition = (state) => state.openList;

export function inMode(...modes: number[]): Condition {
  return (state, [mode], name) => modes.includes(name.startsWith('glArrayElement') ? state.primitive : mode);
}

/** Leaves a command out of the list and runs it when the list is called, as a shim does that stores the bare call. */
export function deferred(calls: string | string[], when: Condition = () => true): Install {
  return ({ state, wrap }) =>
    wrap(calls, (call, args, name) => {
      const list = state.openList;
      if (!list || !when(state, args, name)) return call(...args);
      const run = (): unknown => temporarily(state, { openList: null }, () => call(...args));
      list.commands.push({ insideBegin: true, run });
      return list.mode === GL.COMPILE_AND_EXECUTE ? run() : undefined;
    });
}

/** Makes glGet give another value for one name. */
export function misreport(
  pname: number,
  value: (state: State) => number | undefined,
  getters = ['glGetBooleanv', 'glGetIntegerv', 'glGetFloatv', 'glGetDoublev'],
): Install {
  return ({ state, wrap }) =>
    wrap(getters, (call, [name, out]) => {
      const wrong = name === pname ? value(state) : undefined;
      // The stride query converts any number as it should, so the wrong value is passed through that.
      return wrong === undefined
        ? call(name, out)
        : temporarily(state.array('texCoord'), { stride: wrong }, () =>
            call(GL.TEXTURE_COORD_ARRAY_STRIDE, out),
          );
    });
}
