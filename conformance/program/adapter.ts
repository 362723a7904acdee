/** What the suite needs from a GL implementation. */
import type { Scalar } from '../../reference/api/scalars.js';
import type { Subset } from '../spec/capabilities.js';

// A shim's functions take pointers in whatever form it likes.
// oxlint-disable-next-line typescript/no-explicit-any
export type GLFunction = (...args: any[]) => unknown;

export interface Allocation {
  /** A live view. It is asked for afresh at each use, since a heap may move. */
  bytes(): Uint8Array;
  /** A pointer in the shim's own form. */
  pointer(offset: number, type: Scalar): unknown;
  /** The offset that one of the shim's pointers has here, if it points here. */
  offsetOf(pointer: unknown): number | undefined;
  /** Whether anything has touched its guard page. */
  guardTouched?(): boolean;
}

/** An array of pointers, as glGetPointerv and glMultiDrawElements take. */
export interface PointerTable {
  pointer: unknown;
  first(): unknown;
}

export interface Memory {
  allocate(size: number, guardBefore?: boolean): Allocation;
  table(pointers: unknown[]): PointerTable;
  hasGuardPages?: boolean;
  /** The default is `null`. */
  nullPointer?: unknown;
  /** An offset into a buffer object, as a pointer. */
  offset(bytes: number): unknown;
  /** The bytes behind a pointer that the shim returned. */
  bytesAt(pointer: unknown, size: number): Uint8Array;
  stringAt(pointer: unknown): string;
  /** Called after each program. */
  releaseAll(): void;
}

export interface Instance extends Subset {
  /** The entry points by their C names, as an object or a lookup. Those that are absent count as missing. */
  gl: object | ((name: string) => GLFunction | undefined);
  /** How the shim takes pointers. The default is `typedArrays()`. */
  memory?: Memory;
  /** In place of glReadPixels: the whole framebuffer as RGBA bytes, bottom row first. */
  readPixels?(): Uint8Array | Uint8ClampedArray;
  /** Asked after each program. A lost context counts as a crash. */
  isLost?(): boolean;
  close?(): void | Promise<void>;
}

export interface FrameSize {
  width: number;
  height: number;
}

export interface Adapter {
  open(size: FrameSize): Instance | Promise<Instance>;
  /** True if a second `open` shares no state with the first, so that a fresh instance needs no new process or page. */
  independent?: boolean;
}
