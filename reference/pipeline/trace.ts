/** A window on the pipeline's inner values. Without a tracer, none of them is gathered. */
import type { ArrayName } from '../state/array-kinds.js';

export interface FetchEvent {
  array: ArrayName;
  unit: number;
  element: number;
  /** From the array's pointer. */
  byteOffset: number;
  byteLength: number;
}

export interface FragmentEvent {
  x: number;
  y: number;
  unit: number;
  /** After the division by q, before wrapping. */
  s: number;
  t: number;
  /** The nearest texel of level 0. */
  texel: [i: number, j: number];
}

/** Vertices are numbered in the order in which the draw call names them. */
export interface Tracer {
  fetch?(event: FetchEvent): void;
  texCoord?(stage: 'fetch' | 'texgen' | 'matrix', unit: number, vertex: number, strq: number[]): void;
  /** An assembled primitive, before clipping. Its textured fragments follow. */
  primitive?(vertices: number[]): void;
  fragment?(event: FragmentEvent): void;
}
