/** The ways to draw from arrays. A shim may have separate code for each. */
import { GL } from '../../../reference/api/enums.js';
import { SCALARS } from '../../../reference/api/scalars.js';
import type { Address, Argument } from '../../program/program.js';
import type { Script } from '../../program/script.js';
import type { ClauseId } from '../../spec/clauses.js';

export type IndexType = 'ubyte' | 'ushort' | 'uint';
export const INDEX_TYPES = { ubyte: GL.UNSIGNED_BYTE, ushort: GL.UNSIGNED_SHORT, uint: GL.UNSIGNED_INT };

export interface Route {
  command: string;
  clause: ClauseId;
  index?: IndexType;
}

const TABLE = {
  arrays: { command: 'glDrawArrays', clause: 'draw.arrays' },
  'elements-ubyte': { command: 'glDrawElements', clause: 'draw.elements', index: 'ubyte' },
  'elements-ushort': { command: 'glDrawElements', clause: 'draw.elements', index: 'ushort' },
  'elements-uint': { command: 'glDrawElements', clause: 'draw.elements', index: 'uint' },
  'array-element': { command: 'glArrayElement', clause: 'draw.array-element' },
  'range-ubyte': { command: 'glDrawRangeElements', clause: 'draw.range-elements', index: 'ubyte' },
  'range-ushort': { command: 'glDrawRangeElements', clause: 'draw.range-elements', index: 'ushort' },
  'range-uint': { command: 'glDrawRangeElements', clause: 'draw.range-elements', index: 'uint' },
  'multi-arrays': { command: 'glMultiDrawArrays', clause: 'draw.multi' },
  'multi-ubyte': { command: 'glMultiDrawElements', clause: 'draw.multi', index: 'ubyte' },
  'multi-ushort': { command: 'glMultiDrawElements', clause: 'draw.multi', index: 'ushort' },
  'multi-uint': { command: 'glMultiDrawElements', clause: 'draw.multi', index: 'uint' },
  'arrays-ext': { command: 'glDrawArraysEXT', clause: 'ext.entry-points' },
  'array-element-ext': { command: 'glArrayElementEXT', clause: 'ext.entry-points' },
} as const satisfies Record<string, Route>;

export type RouteName = keyof typeof TABLE;
export const ROUTES: Readonly<Record<RouteName, Route>> = TABLE;

export const CORE_ROUTES = [
  'arrays',
  'elements-ubyte',
  'elements-ushort',
  'elements-uint',
  'array-element',
] as const;
export const LATER_ROUTES = [
  'range-ubyte',
  'range-ushort',
  'range-uint',
  'multi-arrays',
  'multi-ubyte',
  'multi-ushort',
  'multi-uint',
] as const;
export const EVERY_ROUTE = [...CORE_ROUTES, ...LATER_ROUTES] as const;
/** One route for each command of GL 1.1. */
export const CORE_CALLS = ['arrays', 'elements-ushort', 'array-element'] as const;
/** Those that ES has too, for cases that must reach its types. */
export const ES_CALLS = ['arrays', 'elements-ushort'] as const;
/** One route for each command of any version. */
export const EVERY_CALL = [...CORE_CALLS, 'range-ushort', 'multi-arrays', 'multi-ushort'] as const;

/** Whether it can only draw consecutive elements. */
export function isSequential({ command }: Route): boolean {
  return command.includes('DrawArrays');
}

export interface Batch {
  elements: number[];
  /** Where those are stored, for a route with indices. */
  indices: Address | number;
  /** How many vertices to draw, where that is not the number of `elements`. */
  count?: number;
  /** Where a draw of consecutive elements starts, if before `elements`. */
  first?: number;
}

export function needRoute(t: Script, { index }: Route): void {
  if (index === 'uint') t.needs('uint-indices');
}

/** Stores lists of indices in one block, the first `skip` indices in. */
export function storeIndices(t: Script, index: IndexType, lists: number[][], skip: number): Address[] {
  const { block } = t.data('indices', index, [...Array<number>(skip).fill(lists[0][1]), ...lists.flat()]);
  let offset = skip;
  return lists.map(({ length }) => ({ block, offset: ((offset += length) - length) * SCALARS[index].bytes }));
}

/** Draws each batch as its own primitive or strip: in one call if the route can, or else in one each. */
export function drawBatches(t: Script, { command, index }: Route, mode: number, batches: Batch[]): void {
  const type = index ? INDEX_TYPES[index] : 0;
  if (command.startsWith('glMulti')) {
    // An empty entry must be skipped. Only some calls have one, so that a fault with it can be told from others.
    const entries =
      (batches[0].first ?? Math.min(...batches[0].elements)) > 0
        ? batches.toSpliced(1, 0, { ...batches[0], count: 0 })
        : batches;
    const counts = entries.map(({ elements, count }) => count ?? elements.length);
    const args: Argument[] = index
      ? [counts, type, entries.map(({ indices }) => indices)]
      : [entries.map(({ elements, first }) => first ?? elements[0]), counts];
    t.call(command, [mode, ...args, entries.length]);
    return;
  }
  for (const { elements, indices, count = elements.length, first = elements[0] } of batches) {
    if (command.startsWith('glDrawArrays')) t.call(command, [mode, first, count]);
    else if (command === 'glDrawElements') t.call(command, [mode, count, type, indices]);
    else if (command === 'glDrawRangeElements')
      t.call(command, [mode, Math.min(...elements), Math.max(...elements), count, type, indices]);
    else {
      t.gl.glBegin(mode);
      if (count > elements.length) t.call(command, [elements[0]], { repeat: count - elements.length });
      for (const element of elements.slice(0, count)) t.call(command, [element]);
      t.gl.glEnd();
    }
  }
}
