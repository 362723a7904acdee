/** A program is plain data: memory, calls, and what to observe. It cannot branch. */
import { dataViewOf } from '../../reference/api/pointers.js';
import { SCALARS, type Scalar } from '../../reference/api/scalars.js';

/** The side of the square framebuffer that every target provides. */
export const FRAME_SIZE = 64;

/** The byte that outputs start as, and that fills the gaps in arrays. It reads as no legal value of any type. */
export const SENTINEL = 0x5a;

/** The most errors that one `errors` step reads, since a broken flag may never clear. */
export const MAX_ERRORS = 32;

/** The most times that a call repeats by a queried limit, which may be huge or never written. */
export const MAX_REPEATS = 65536;

/** Typed values within a block. Keeping the types lets a program run on either byte order. */
export interface Run {
  type: Scalar;
  offset: number;
  values: number[];
  /** Values in an element, and bytes from one element to the next. By default they form one element. */
  size?: number;
  stride?: number;
  /** How many times the elements are laid down, one lot after another. */
  copies?: number;
}

export interface Block {
  label: string;
  bytes: number;
  /** The element type of a typed array that points into it. */
  type: Scalar;
  runs: Run[];
  /** GL may write here. Every other block must come back unchanged. */
  output?: true;
  /** Lies just after a guard page, instead of just before one. */
  guardBefore?: true;
}

export interface Address {
  block: number;
  offset: number;
}

/** The first 32-bit integer of a block: an object's name, or a limit that was queried. */
export interface Loaded {
  load: number;
  plus?: number;
}

/** A number given for a pointer is an offset into a buffer object. An array is a table of pointers. */
export type Argument = number | null | Address | Loaded | (Address | number)[];

export interface Call {
  op: 'call';
  name: string;
  args: Argument[];
  /** The block that receives the result. */
  into?: number;
  repeat?: number | Loaded;
}

export type Step = (
  | Call
  | { op: 'write'; block: number; run: Run }
  /** Writes through the pointer that glMapBuffer last returned. */
  | { op: 'write-mapped'; bytes: number; run: Run }
  | { op: 'read'; block: number }
  /** Calls glGetError until it returns zero. */
  | { op: 'errors' }
  /** Reads RGBA pixels from the lower left corner. */
  | { op: 'frame'; width: number; height: number }
) & {
  /** Left out where the target lacks the command. */
  optional?: true;
  /** Prepares the scene, and is not what the case is about. */
  setup?: true;
};

export interface Program {
  blocks: Block[];
  steps: Step[];
  /** Calls that return the context to its initial state, all optional. */
  cleanup: Call[];
}

/**
 * A call observes its result, or else the whole of its output block. glGetPointerv observes
 * [block, offset], where block may be one of the two codes below.
 */
export type Observation = number[] | Uint8Array | string;
export const NO_BLOCK = -1;
export const UNTOUCHED = -2;

export interface MemoryFault {
  kind: 'changed' | 'guard';
  block: number;
}

export interface Outcome {
  /** By step. */
  observations: Record<number, Observation>;
  memory?: MemoryFault[];
  /** Set if the program did not finish. Steps past the end are those of the cleanup. */
  stopped?: { status: 'crash' | 'timeout'; message: string; step?: number };
}

export function isAddress(argument: Argument | undefined): argument is Address {
  return typeof argument === 'object' && argument !== null && 'block' in argument;
}

export function isLoaded(argument: Argument | undefined): argument is Loaded {
  return typeof argument === 'object' && argument !== null && 'load' in argument;
}

export function writeRun(
  bytes: Uint8Array,
  { type, offset, values, size = values.length, stride, copies = 1 }: Run,
): void {
  const { bytes: width, write } = SCALARS[type];
  const view = dataViewOf(bytes);
  const step = stride ?? size * width;
  for (let copy = 0, at = offset; copy < copies; copy++) {
    for (let first = 0; first < values.length; first += size, at += step) {
      for (let i = 0; i < size; i++) write(view, at + i * width, values[first + i]);
    }
  }
}

export function initialBytes(block: Block, bytes: Uint8Array = new Uint8Array(block.bytes)): Uint8Array {
  bytes.fill(SENTINEL);
  for (const run of block.runs) writeRun(bytes, run);
  return bytes;
}

/** What an untouched output of this type reads as. */
export function sentinelValue(type: Scalar): number {
  return SCALARS[type].read(dataViewOf(new Uint8Array(8).fill(SENTINEL)), 0);
}
