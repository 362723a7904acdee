/** `texcoord-cts`: run the suite from code, and write adapters. Adapters import this in every child, so it loads little. */
import type { Report } from './runner/conclude.js';
import type { RunOptions } from './runner/options.js';

export { GL } from '../reference/api/enums.js';
export type { Feature, Profile } from '../reference/api/features.js';
export type { Cause } from './causes/cause.js';
export type { Adapter, FrameSize, GLFunction, Instance, Memory } from './program/adapter.js';
export { dataViews, heapOffsets, typedArrays, type Heap } from './program/memory.js';
export type { Breach, Gate } from './runner/gate.js';
export type { Result } from './runner/result.js';
export { openEglContext, type EglContext } from './targets/native/egl.js';
export {
  loadLibrary,
  nativeBytes,
  nativeInstance,
  type Library,
  type NativeOptions,
} from './targets/native/library.js';
export { nativeAdapter } from './targets/native/index.js';
export { UsageError } from './user-error.js';
export type { Status } from './verify/judge.js';
export type { Report, RunOptions };

/** Runs cases against a target. Rejects with a `UsageError` for bad options or a target that will not open. */
export async function run(options: RunOptions = {}): Promise<Report> {
  const { OPTION_NAMES, refuseUnknown } = await import('./runner/options.js');
  refuseUnknown(options, OPTION_NAMES.library);
  return (await import('./runner/run.js')).runSuite(options);
}

/** The ids of the cases that the selectors match, or of all. */
export async function list(...selectors: (string | string[])[]): Promise<string[]> {
  return (await import('./runner/select.js')).selectIds(selectors.flat());
}
