/** `texcoord-cts/reference`: a software OpenGL for all that a texture coordinate meets between memory and a pixel. */
export { enumName, GL } from './api/enums.js';
export { PROFILES, type Profile } from './api/features.js';
export { LIMITS } from './api/limits.js';
export type { Pointer, Values } from './api/pointers.js';
export { createContext, type Context, type ContextOptions } from './context.js';
export type { FetchEvent, FragmentEvent, Tracer } from './pipeline/trace.js';
export { UnsupportedError } from './state/errors.js';
