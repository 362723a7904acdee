/** The real implementations that CI runs. `.ci/install` puts those that Debian lacks under `.cache`. */
import { packageFile } from '../conformance/package-files.js';

export interface RealTarget {
  title: string;
  target: string;
  env?: Record<string, string>;
  /** Another way into an implementation that has a baseline already. */
  sameAs?: string;
}

const LLVMPIPE = { GALLIUM_DRIVER: 'llvmpipe', LIBGL_ALWAYS_SOFTWARE: '1' };
const CURRENT_MESA = packageFile('.cache', 'mesa');

export const REAL_TARGETS: Record<string, RealTarget> = {
  'mesa-22-llvmpipe': { title: 'Mesa 22 llvmpipe', target: 'osmesa', env: LLVMPIPE },
  'mesa-22-softpipe': { title: 'Mesa 22 softpipe', target: 'osmesa', env: { GALLIUM_DRIVER: 'softpipe' } },
  'mesa-22-egl': { title: 'Mesa 22 through EGL', target: 'egl', env: LLVMPIPE, sameAs: 'mesa-22-llvmpipe' },
  'mesa-22-glx': {
    title: 'Mesa 22 through GLX',
    target: 'glx',
    env: { ...LLVMPIPE, DISPLAY: '' },
    sameAs: 'mesa-22-llvmpipe',
  },
  'mesa-22-gles1': { title: 'Mesa 22 llvmpipe, ES 1.1', target: 'gles1', env: LLVMPIPE },
  'mesa-26-llvmpipe': {
    title: 'Mesa 26 llvmpipe',
    target: `egl:${CURRENT_MESA}/lib/libEGL.so.1`,
    env: { ...LLVMPIPE, __EGL_VENDOR_LIBRARY_DIRS: `${CURRENT_MESA}/share/glvnd/egl_vendor.d` },
  },
  'emscripten-4': {
    title: 'Emscripten 4.0.9',
    target: `emscripten:${packageFile('.cache', 'emscripten-gl', 'conformance', 'gl.mjs')}`,
  },
};
