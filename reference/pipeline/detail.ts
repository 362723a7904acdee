/** Sections 3.8.8 and 3.8.9: the level of detail λ, and the mipmap levels that it chooses. [texture.sampling] */
import { GL } from '../api/enums.js';
import type { TextureImage } from '../state/state.js';
import { BATCH } from './filter.js';
import { PLANE, planeAt } from './interpolate.js';

/** In place of a level: the texture is magnified. */
export const MAGNIFIED = -1;

const MANTISSA_LOGARITHMS = new Uint8Array(1024).map((_, i) => 128 * Math.log2(1 + i / 1024));

/** λ = log₂ ρ in 256ths, from the bits of the float ρ². Math.log would cost as much as the filtering. */
function lambdaOf(bits: number): number {
  return ((((bits >> 23) & 255) - 127) << 7) + MANTISSA_LOGARITHMS[(bits >> 13) & 1023];
}

export function isLinearWithinLevel(filter: number): boolean {
  return filter === GL.LINEAR || filter === GL.LINEAR_MIPMAP_NEAREST || filter === GL.LINEAR_MIPMAP_LINEAR;
}

export function isLinearBetweenLevels(filter: number): boolean {
  return filter === GL.NEAREST_MIPMAP_LINEAR || filter === GL.LINEAR_MIPMAP_LINEAR;
}

export class Detail {
  /** For each fragment: its level, and the weight of the next one in 256ths. */
  readonly levels = new Int32Array(BATCH);
  readonly weights = new Int32Array(BATCH);
  private readonly rhoSquared = new Float32Array(BATCH);
  private readonly rhoSquaredBits = new Int32Array(this.rhoSquared.buffer);

  /** Equation 3.18 for a span, with each derivative by the quotient rule. */
  measure(
    dimensions: number,
    base: TextureImage,
    planes: Float64Array,
    at: number,
    y: number,
    from: number,
    to: number,
    first: number,
  ): void {
    const { rhoSquared } = this;
    const { width, depth } = base;
    const height = dimensions > 1 ? base.height : 0;
    const sByX = planes[at + 1];
    const sByY = planes[at + 2];
    const tByX = planes[at + PLANE + 1];
    const tByY = planes[at + PLANE + 2];
    const qByX = planes[at + 3 * PLANE + 1];
    const qByY = planes[at + 3 * PLANE + 2];
    const sRow = planeAt(planes, at, 0, y);
    const tRow = planeAt(planes, at + PLANE, 0, y);
    const qRow = planeAt(planes, at + 3 * PLANE, 0, y);
    for (let x = from, i = first; x < to; x++, i++) {
      const s = sRow + x * sByX;
      const t = tRow + x * tByX;
      const q = qRow + x * qByX;
      let alongX = square(width * (sByX * q - s * qByX)) + square(height * (tByX * q - t * qByX));
      let alongY = square(width * (sByY * q - s * qByY)) + square(height * (tByY * q - t * qByY));
      if (dimensions === 3) {
        const r = planeAt(planes, at + 2 * PLANE, x, y);
        alongX += square(depth * (planes[at + 2 * PLANE + 1] * q - r * qByX));
        alongY += square(depth * (planes[at + 2 * PLANE + 2] * q - r * qByY));
      }
      rhoSquared[i] = (alongX > alongY ? alongX : alongY) / square(q * q);
    }
  }

  /** Fills `levels` and `weights` for the first `count` fragments. */
  choose(minFilter: number, magFilter: number, lastLevel: number, count: number): void {
    const { levels, weights, rhoSquaredBits } = this;
    const isNearestMipmap = minFilter === GL.NEAREST_MIPMAP_NEAREST || minFilter === GL.NEAREST_MIPMAP_LINEAR;
    const switchOver = magFilter === GL.LINEAR && isNearestMipmap ? 128 : 0;
    const rounding = isLinearBetweenLevels(minFilter) ? 0 : 127;
    for (let i = 0; i < count; i++) {
      const lambda = lambdaOf(rhoSquaredBits[i]);
      levels[i] = lambda <= switchOver ? MAGNIFIED : Math.min((lambda + rounding) >> 8, lastLevel);
      weights[i] = lambda & 255;
    }
  }
}

function square(value: number): number {
  return value * value;
}
