/** Each departs from the plainest draw in a way that sends a shim down a path of its own, with its own copies and limits. */
import { keysOf } from '../case.js';
import type { ProbeOptions } from './probe.js';

const TABLE = {
  nothing: {},
  short: { type: 'short' },
  int: { type: 'int' },
  double: { type: 'double' },
  byte: { type: 'byte' },
  fixed: { type: 'fixed' },
  half: { type: 'half' },
  'size-1': { size: 1 },
  'size-3': { size: 3 },
  'size-4': { size: 4 },
  padding: { stride: 'padded' },
  'unit-1': { unit: 1 },
  'unit-2': { unit: 2 },
  'two-units': { unit: 'both' },
  buffer: { source: 'buffer' },
  'short-in-buffer': { type: 'short', source: 'texcoords-in-buffer' },
  list: { list: 'compile' },
  quads: { mode: 'quads' },
  strip: { mode: 'triangle-strip' },
} satisfies Record<string, ProbeOptions>;

export const CIRCUMSTANCES: Readonly<Record<keyof typeof TABLE, ProbeOptions>> = TABLE;
export const EVERY_CIRCUMSTANCE = keysOf(TABLE);
export const IN_CLIENT_MEMORY = EVERY_CIRCUMSTANCE.filter((name) => !CIRCUMSTANCES[name].source);
