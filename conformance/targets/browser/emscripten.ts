/** The adapter for an Emscripten LEGACY_GL_EMULATION build, as `init emscripten` describes it. */
import type { Adapter, GLFunction } from '../../program/adapter.js';
import { heapOffsets } from '../../program/memory.js';

interface EmscriptenModule extends Partial<Record<`_gl${string}`, GLFunction>> {
  HEAPU8: Uint8Array;
  _malloc(size: number): number;
  _free(pointer: number): void;
  Browser: {
    createContext(
      canvas: HTMLCanvasElement,
      useWebGL: boolean,
      setInModule: boolean,
      attributes: object,
    ): WebGLRenderingContext | null;
  };
}

export type EmscriptenFactory = (options: object) => Promise<EmscriptenModule>;

const NEEDED = ['HEAPU8', '_malloc', '_free', 'Browser'];

export function emscriptenAdapter(factory: EmscriptenFactory | undefined): Adapter {
  if (typeof factory !== 'function')
    throw new Error('the module is not an Emscripten ES module: build it with -o NAME.mjs');
  return {
    independent: true,
    async open({ width, height }) {
      const canvas = Object.assign(document.createElement('canvas'), { width, height });
      const module = await factory({ canvas, print() {}, printErr() {} });
      // A debug build puts a getter that aborts in place of what it does not export.
      const exported = (name: string): unknown => Object.getOwnPropertyDescriptor(module, name)?.value;
      const lacking = NEEDED.filter((name) => !exported(name));
      if (lacking.length > 0)
        throw new Error(
          `the build does not export ${lacking.join(', ')}; "texcoord-cts init emscripten" gives the flags`,
        );

      const context = module.Browser.createContext(canvas, true, true, { antialias: false });
      if (!context) throw new Error('the browser gave no WebGL context');
      return {
        gl: (name: string) => exported(`_${name}`) as GLFunction | undefined,
        memory: heapOffsets({
          bytes: () => module.HEAPU8,
          malloc: (size) => module._malloc(size),
          free: (pointer) => module._free(pointer),
        }),
        isLost: () => context.isContextLost(),
        // A browser keeps only 16 contexts alive.
        close: () => context.getExtension('WEBGL_lose_context')?.loseContext(),
      };
    },
  };
}
