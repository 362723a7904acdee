import type { Adapter, FrameSize, Instance } from '../../program/adapter.js';
import { openEgl } from './egl.js';
import { openGlx } from './glx.js';
import { openOsMesa } from './osmesa.js';

const OPENERS: Record<string, (size: FrameSize, path?: string) => Instance> = {
  osmesa: openOsMesa,
  egl: (size, path) => openEgl('gl', size, path),
  gles1: (size, path) => openEgl('gles1', size, path),
  glx: openGlx,
};

export function nativeAdapter(kind: string, path?: string): Adapter {
  // The system's GL keeps its contexts apart. A stand-in may keep state for the whole process.
  return { open: (size) => OPENERS[kind](size, path), independent: path === undefined };
}
