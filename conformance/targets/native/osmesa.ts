import { GL } from '../../../reference/api/enums.js';
import type { FrameSize, Instance } from '../../program/adapter.js';
import { koffi } from './koffi.js';
import { loadLibrary, nativeInstance } from './library.js';

export function openOsMesa({ width, height }: FrameSize, path = 'libOSMesa.so.8'): Instance {
  const library = loadLibrary(path);
  const create = library.func(
    'void *OSMesaCreateContextExt(uint32_t format, int depth, int stencil, int accum, void *share)',
  );
  const makeCurrent = library.func(
    'uint8_t OSMesaMakeCurrent(void *context, void *buffer, uint32_t type, int width, int height)',
  );
  const optional = (name: string, prototype: string) =>
    library.find(name) ? library.func(prototype) : undefined;

  const context: unknown = create(GL.RGBA, 0, 0, 0, null);
  const buffer: unknown = koffi().alloc('uint8_t', 4 * width * height);
  if (!context || !makeCurrent(context, buffer, GL.UNSIGNED_BYTE, width, height))
    throw new Error(`${path} could not make an OSMesa context`);
  return nativeInstance(library, {
    getProcAddress: optional('OSMesaGetProcAddress', 'void *OSMesaGetProcAddress(const char *name)'),
    close() {
      optional('OSMesaDestroyContext', 'void OSMesaDestroyContext(void *context)')?.(context);
      koffi().free(buffer);
    },
  });
}
