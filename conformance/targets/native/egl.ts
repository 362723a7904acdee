/** A context on a pbuffer, with no window system. */
import type { FrameSize, Instance } from '../../program/adapter.js';
import { loadLibrary, nativeInstance, type Finder, type Library } from './library.js';

const EGL = {
  PLATFORM_SURFACELESS_MESA: 0x31dd,
  BLUE_SIZE: 0x3022,
  GREEN_SIZE: 0x3023,
  RED_SIZE: 0x3024,
  SURFACE_TYPE: 0x3033,
  NONE: 0x3038,
  RENDERABLE_TYPE: 0x3040,
  HEIGHT: 0x3056,
  WIDTH: 0x3057,
  CONTEXT_CLIENT_VERSION: 0x3098,
  OPENGL_ES_API: 0x30a0,
  OPENGL_API: 0x30a2,
  PBUFFER_BIT: 1,
};

const APIS = {
  gl: { api: EGL.OPENGL_API, bit: 8, attributes: [] },
  gles1: { api: EGL.OPENGL_ES_API, bit: 1, attributes: [EGL.CONTEXT_CLIENT_VERSION, 1] },
  gles2: { api: EGL.OPENGL_ES_API, bit: 4, attributes: [EGL.CONTEXT_CLIENT_VERSION, 2] },
};

const SYSTEM_EGL = 'libEGL.so.1';

export interface EglContext {
  getProcAddress: Finder;
  /** The address of eglGetProcAddress itself, for a shim that loads its own functions. */
  getProcAddressPointer: bigint;
  close: () => void;
}

/** Makes a context current. A shim that sits on top of ES 2 asks for `gles2`. */
export function openEglContext(
  kind: keyof typeof APIS,
  { width, height }: FrameSize,
  egl: Library = loadLibrary(SYSTEM_EGL),
): EglContext {
  const { api, bit, attributes } = APIS[kind];
  const list = (...values: number[]): Int32Array => Int32Array.of(...values, EGL.NONE);
  const call = (prototype: string, ...args: unknown[]): unknown => {
    const result: unknown = egl.func(prototype)(...args);
    if (result) return result;
    const code = egl.func('int eglGetError()')() as number;
    throw new Error(
      `${/egl\w+/.exec(prototype)![0]} failed for ${kind} with EGL error 0x${code.toString(16)}`,
    );
  };

  const surfaceless: unknown =
    egl.find('eglGetPlatformDisplay') &&
    egl.func('void *eglGetPlatformDisplay(uint32_t platform, void *display, void *attributes)')(
      EGL.PLATFORM_SURFACELESS_MESA,
      null,
      null,
    );
  const display = surfaceless || call('void *eglGetDisplay(void *display)', null);
  call('uint32_t eglInitialize(void *display, int *major, int *minor)', display, null, null);
  call('uint32_t eglBindAPI(uint32_t api)', api);

  const wanted = list(
    EGL.SURFACE_TYPE,
    EGL.PBUFFER_BIT,
    EGL.RENDERABLE_TYPE,
    bit,
    EGL.RED_SIZE,
    5,
    EGL.GREEN_SIZE,
    5,
    EGL.BLUE_SIZE,
    5,
  );
  const [configs, count] = [new BigUint64Array(1), new Int32Array(1)];
  call(
    'uint32_t eglChooseConfig(void *display, int *attributes, void *configs, int size, int *count)',
    display,
    wanted,
    configs,
    1,
    count,
  );
  if (count[0] === 0) throw new Error(`EGL has no pbuffer configuration for ${kind}`);

  const surface = call(
    'void *eglCreatePbufferSurface(void *display, void *config, int *attributes)',
    display,
    configs[0],
    list(EGL.WIDTH, width, EGL.HEIGHT, height),
  );
  const context = call(
    'void *eglCreateContext(void *display, void *config, void *share, int *attributes)',
    display,
    configs[0],
    null,
    list(...attributes),
  );
  const makeCurrent = 'uint32_t eglMakeCurrent(void *display, void *draw, void *read, void *context)';
  call(makeCurrent, display, surface, surface, context);
  return {
    getProcAddress: egl.func('void *eglGetProcAddress(const char *name)'),
    getProcAddressPointer: egl.find('eglGetProcAddress')!,
    close() {
      call(makeCurrent, display, null, null, null);
      call('uint32_t eglDestroyContext(void *display, void *context)', display, context);
      call('uint32_t eglDestroySurface(void *display, void *surface)', display, surface);
    },
  };
}

/** `path` stands in for libEGL if it has EGL's functions, and otherwise for the GL library above the system's EGL. */
export function openEgl(kind: 'gl' | 'gles1', size: FrameSize, path = SYSTEM_EGL): Instance {
  const library = loadLibrary(path);
  const hasEgl = library.find('eglInitialize') !== null;
  const { getProcAddress, close } = openEglContext(kind, size, hasEgl ? library : undefined);
  return nativeInstance(library, { getProcAddress: hasEgl ? getProcAddress : undefined, close });
}
