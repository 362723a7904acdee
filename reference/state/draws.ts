/**
 * Section 2.8: the commands that read arrays. Each reduces to a mode and lists of elements, which
 * are drawn at once or captured for a display list.
 */
import { GL } from '../api/enums.js';
import { LIMITS } from '../api/limits.js';
import { readValues, type Pointer, type Values } from '../api/pointers.js';
import { consecutive, fetchElements, fetchIndices, type Elements } from '../pipeline/fetch.js';
import type { Pipeline } from '../pipeline/pipeline.js';
import { check, checkEnum, checkOperation, checkValue } from './errors.js';
import { checkMode, provoke } from './immediate.js';
import type { Compilers } from './lists.js';
import type { State } from './state.js';

interface Draw {
  mode: number;
  /** Each is drawn as if between its own glBegin and glEnd. */
  batches: Elements[];
}

// [buffers.mapped]
function checkUnmapped(state: State): void {
  for (const array of state.client.arrays) if (array.enabled) checkOperation(!array.buffer?.mapped);
}

function checkCount(count: number): void {
  checkValue(count >= 0); // [error.draw-count]
  check(count <= LIMITS.drawVertices, GL.OUT_OF_MEMORY);
}

function range(first: number, count: number): Elements {
  checkCount(count);
  checkValue(first >= 0); // Undefined, and this error is the recommended one. [draw.negative-first]
  return consecutive(first, count);
}

// [error.index-type]
function checkIndexType(state: State, type: number): void {
  checkEnum(
    type === GL.UNSIGNED_BYTE ||
      type === GL.UNSIGNED_SHORT ||
      (type === GL.UNSIGNED_INT && state.has('uint-indices')),
  );
}

// [buffers.elements]
function indexed(state: State, count: number, type: number, indices: Pointer): Elements {
  checkCount(count);
  checkIndexType(state, type);
  checkOperation(!state.client.elementBuffer?.mapped);
  return fetchIndices(indices, state.client.elementBuffer, type, count);
}

/** What each draw command means. */
function meanings(state: State) {
  const draw = (mode: number, batches: () => Elements[]): Draw => {
    checkMode(state, mode);
    checkUnmapped(state);
    return { mode, batches: batches() };
  };
  // [draw.multi]
  const several = (
    mode: number,
    counts: Values,
    drawCount: number,
    batch: (i: number, count: number) => Elements,
  ): Draw =>
    draw(mode, () => {
      checkValue(drawCount >= 0);
      return readValues(counts, 'int', drawCount).flatMap((count, i) => (count > 0 ? [batch(i, count)] : []));
    });
  // [draw.arrays]
  const glDrawArrays = (mode: number, first: number, count: number): Draw =>
    draw(mode, () => [range(first, count)]);
  // [draw.elements]
  const glDrawElements = (mode: number, count: number, type: number, indices: Pointer): Draw =>
    draw(mode, () => [indexed(state, count, type, indices)]);

  return {
    glDrawArrays,
    glDrawArraysEXT: glDrawArrays,
    glDrawElements,
    // [draw.range-elements]
    glDrawRangeElements(
      mode: number,
      start: number,
      last: number,
      count: number,
      type: number,
      indices: Pointer,
    ): Draw {
      checkValue(last >= start); // [error.draw-range]
      return glDrawElements(mode, count, type, indices);
    },
    glMultiDrawArrays(mode: number, first: Values, count: Values, drawCount: number): Draw {
      const firsts = readValues(first, 'int', Math.max(drawCount, 0));
      return several(mode, count, drawCount, (i, length) => range(firsts[i], length));
    },
    glMultiDrawElements(
      mode: number,
      count: Values,
      type: number,
      indices: Pointer[],
      drawCount: number,
    ): Draw {
      checkIndexType(state, type);
      return several(mode, count, drawCount, (i, length) => indexed(state, length, type, indices[i]));
    },
  };
}

/** Reused, since glArrayElement is called for each vertex. */
const ONE_ELEMENT = new Uint32Array(1);

function oneElement(state: State, i: number): Elements {
  checkUnmapped(state);
  checkValue(i >= 0);
  ONE_ELEMENT[0] = i;
  return ONE_ELEMENT;
}

/** Each enabled array sets its current value. The vertex array comes last, and emits a vertex. [draw.array-element] */
function transferElement(state: State, pipeline: Pipeline, i: number): void {
  const element = oneElement(state, i);
  const { arrays } = state.client;
  for (let slot = arrays.length - 1; slot >= 0; slot--) {
    if (!arrays[slot].enabled) continue;
    fetchElements(arrays[slot], element, state.current[slot], pipeline.tracer);
    provoke(state, pipeline, slot);
  }
}

/** Reads the element now, and returns the call that transfers it. [lists.capture] */
function captureElement(state: State, pipeline: Pipeline, i: number): () => void {
  const captured = pipeline.capture(oneElement(state, i));
  return () => {
    for (let slot = captured.length - 1; slot >= 0; slot--) {
      if (!captured[slot].enabled) continue;
      state.current[slot].set(captured[slot].values);
      provoke(state, pipeline, slot);
    }
  };
}

type Meanings = ReturnType<typeof meanings>;
type DrawCommands = { [Name in keyof Meanings]: (...args: Parameters<Meanings[Name]>) => void };

function mapDraws<T>(state: State, use: (draw: Draw) => T): Record<string, (...args: never[]) => T> {
  const entries = Object.entries<(...args: never[]) => Draw>(meanings(state));
  return Object.fromEntries(
    entries.map(([name, meaning]) => [name, (...args: never[]) => use(meaning(...args))]),
  );
}

export function drawCommands(state: State, pipeline: Pipeline) {
  const glArrayElement = (i: number): void => transferElement(state, pipeline, i);
  const draws = mapDraws(state, ({ mode, batches }) => {
    for (const elements of batches) pipeline.drawArrays(mode, elements);
  });
  return { ...(draws as DrawCommands), glArrayElement, glArrayElementEXT: glArrayElement };
}

export function drawCompilers(state: State, pipeline: Pipeline): Compilers {
  const glArrayElement = (i: number): (() => void) => captureElement(state, pipeline, i);
  const draws = mapDraws(state, ({ mode, batches }) => {
    const replays = batches.map((elements) => pipeline.captureArrays(mode, elements));
    return (): void => replays.forEach((replay) => replay());
  });
  return { ...draws, glArrayElement, glArrayElementEXT: glArrayElement };
}
