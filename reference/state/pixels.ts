/** Sections 3.6 and 4.3: images in client memory. Only unsigned bytes, and only the alignment setting. */
import { enumName, GL } from '../api/enums.js';
import { bytesOf, requireLength } from '../api/pointers.js';
import { checkValue, UnsupportedError } from './errors.js';
import type { State } from './state.js';

/** Where R, G, B and A sit in a pixel of each format; -1 where absent. */
const LAYOUTS = new Map<number, number[]>([
  [GL.RGBA, [0, 1, 2, 3]],
  [GL.BGRA, [2, 1, 0, 3]],
  [GL.RGB, [0, 1, 2, -1]],
  [GL.LUMINANCE, [0, 0, 0, -1]],
  [GL.LUMINANCE_ALPHA, [0, 0, 0, 1]],
  [GL.ALPHA, [-1, -1, -1, 0]],
]);

export interface ClientImage {
  bytes: Uint8Array;
  layout: number[];
  pixelBytes: number;
  rowBytes: number;
}

export function clientImage(
  pixels: ArrayBufferView,
  format: number,
  type: number,
  width: number,
  rows: number,
  alignment: number,
): ClientImage {
  const layout = LAYOUTS.get(format);
  if (!layout || type !== GL.UNSIGNED_BYTE)
    throw new UnsupportedError(`pixels as ${enumName(format)}, ${enumName(type)}`);
  const pixelBytes = Math.max(...layout) + 1;
  const rowBytes = Math.ceil((width * pixelBytes) / alignment) * alignment;
  if (width * rows > 0) requireLength('image', pixels.byteLength, (rows - 1) * rowBytes + width * pixelBytes);
  return { bytes: bytesOf(pixels), layout, pixelBytes, rowBytes };
}

function pack(rgba: Uint8Array, pixelBytes: number, out: Uint8Array, at: number): void {
  if (pixelBytes === 4) out.set(rgba, at);
  else for (let i = 0; i < rgba.length; i++) if ((i & 3) < 3) out[at++] = rgba[i];
}

export function pixelCommands(state: State) {
  const frame = bytesOf(state.colorBuffer);
  return {
    glPixelStorei(pname: number, param: number): void {
      if (pname !== GL.PACK_ALIGNMENT && pname !== GL.UNPACK_ALIGNMENT)
        throw new UnsupportedError(`glPixelStorei(${enumName(pname)})`);
      checkValue([1, 2, 4, 8].includes(param));
      state.pixelStore = {
        ...state.pixelStore,
        [pname === GL.PACK_ALIGNMENT ? 'packAlignment' : 'unpackAlignment']: param,
      };
    },

    /** Pixels outside the framebuffer are left as they were. */
    glReadPixels(
      x: number,
      y: number,
      width: number,
      height: number,
      format: number,
      type: number,
      pixels: ArrayBufferView,
    ): void {
      checkValue(width >= 0 && height >= 0);
      if (format !== GL.RGBA && format !== GL.RGB)
        throw new UnsupportedError(`reading pixels as ${enumName(format)}`);
      const { bytes, pixelBytes, rowBytes } = clientImage(
        pixels ?? new Uint8Array(),
        format,
        type,
        width,
        height,
        state.pixelStore.packAlignment,
      );
      const left = Math.max(x, 0);
      const length = Math.min(x + width, state.config.width) - left;
      const bottom = Math.max(y, 0);
      const rows = Math.min(y + height, state.config.height) - bottom;
      // Whole rows with no gaps between them are one run.
      const isOneRun = length === state.config.width && rowBytes === length * pixelBytes;
      for (let row = bottom; row < bottom + rows && length > 0; row += isOneRun ? rows : 1) {
        const from = 4 * (row * state.config.width + left);
        const rgba = frame.subarray(from, from + 4 * length * (isOneRun ? rows : 1));
        pack(rgba, pixelBytes, bytes, (row - y) * rowBytes + (left - x) * pixelBytes);
      }
    },
  };
}
