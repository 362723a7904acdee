/**
 * Section 3.8.7: the wrap modes of one axis. Coordinates are in fixed point, so that a texel's
 * number in any level is a shift away, and to repeat is to drop the high bits. [texture.sampling]
 */
import { GL } from '../api/enums.js';

/** Enough for 256ths of a texel in the largest texture. */
const FRACTION_BITS = 24;
export const ONE = 1 << FRACTION_BITS;

/** In place of a texel's number. */
export const BORDER = -1;

/** Clamps a coordinate times ONE to an axis's bounds. Whole multiples of 256 are lost, which repeating hides. */
export function toFixed(scaled: number, low: number, high: number): number {
  return (scaled > high ? high : scaled < low ? low : scaled) | 0;
}

/** The right shift that turns a coordinate into a texel's number. */
export function shiftFor(size: number): number {
  return FRACTION_BITS - (31 - Math.clz32(size));
}

export class Axis {
  mode: number = GL.REPEAT;
  low = -Infinity;
  high = Infinity;

  setMode(mode: number): void {
    const repeats = mode === GL.REPEAT || mode === GL.MIRRORED_REPEAT;
    const margin = repeats ? Infinity : mode === GL.CLAMP_TO_BORDER ? 1 : 0;
    this.mode = mode;
    this.low = -margin * ONE;
    this.high = (1 + margin) * ONE;
  }

  /** Under MIRRORED_REPEAT, folds coordinates into [0, 1). */
  mirror(coordinates: Int32Array, count: number): void {
    if (this.mode !== GL.MIRRORED_REPEAT) return;
    for (let i = 0; i < count; i++)
      coordinates[i] = (coordinates[i] & ONE ? ~coordinates[i] : coordinates[i]) & (ONE - 1);
  }

  /** The bits of a texel's number that count. */
  mask(size: number): number {
    return this.mode === GL.REPEAT ? size - 1 : -1;
  }

  /** A texel beyond the image is the one at its edge, or the border. */
  confine(texel: number, size: number, isLinear: boolean): number {
    if (texel >= 0 && texel < size) return texel;
    if (this.mode === GL.CLAMP_TO_BORDER || (this.mode === GL.CLAMP && isLinear)) return BORDER;
    return texel < 0 ? 0 : size - 1;
  }

  /** All the steps for one coordinate, where speed does not matter. */
  nearestTexel(coordinate: number, size: number): number {
    const fixed = Int32Array.of(toFixed(coordinate * ONE, this.low, this.high));
    this.mirror(fixed, 1);
    return this.confine((fixed[0] >> shiftFor(size)) & this.mask(size), size, false);
  }
}
