import { createContext, type ContextOptions } from '../../reference/context.js';
import type { Adapter } from '../program/adapter.js';
import { dataViews } from '../program/memory.js';

/** The reference as a target. Its pointers end with their blocks, so it throws on any read past one. */
export function referenceAdapter(options: Pick<ContextOptions, 'profile' | 'extensions'> = {}): Adapter {
  return {
    open: (size) => ({ gl: createContext({ ...size, ...options }), memory: dataViews() }),
    independent: true,
  };
}
