/** Section 3.8.8: NEAREST and LINEAR within one level, for a run of fragments. [texture.sampling] [texture.dimensions] */
import type { TextureImage } from '../state/state.js';
import { mix, mixRun } from './color.js';
import { Axis, BORDER, shiftFor } from './wrap.js';

/** Fragments in a batch: few enough to stay in the processor's nearest cache. */
export const BATCH = 256;

export class Filter {
  /** The coordinates of the batch, in fixed point. */
  readonly s = new Int32Array(BATCH);
  readonly t = new Int32Array(BATCH);
  readonly r = new Int32Array(BATCH);
  readonly axisS = new Axis();
  readonly axisT = new Axis();
  readonly axisR = new Axis();
  dimensions = 2;
  border = 0;

  /** For a 3D texture: each fragment's slice, and its weight and colour in the slice behind. */
  private readonly slices = new Int32Array(BATCH);
  private readonly weights = new Int32Array(BATCH);
  private readonly behind = new Int32Array(BATCH);

  apply(isLinear: boolean, level: TextureImage, from: number, to: number, out: Int32Array): void {
    if (this.dimensions === 3) this.findSlices(isLinear, level.depth, isLinear ? -128 : 0, from, to);
    if (isLinear) this.bilinear(level, from, to, out);
    else this.nearest(level, from, to, out);

    if (this.dimensions === 3 && isLinear) {
      this.findSlices(true, level.depth, 128, from, to);
      this.bilinear(level, from, to, this.behind);
      mixRun(out, this.behind, this.weights, from, to);
    }
  }

  /** `offset` is in 256ths of a texel. */
  private findSlices(isLinear: boolean, depth: number, offset: number, from: number, to: number): void {
    const { axisR } = this;
    for (let f = from; f < to; f++) {
      const w = (this.r[f] >> (shiftFor(depth) - 8)) + offset;
      this.slices[f] = axisR.confine((w >> 8) & axisR.mask(depth), depth, isLinear);
      this.weights[f] = w & 255;
    }
  }

  private nearest(level: TextureImage, from: number, to: number, out: Int32Array): void {
    const { s, t, slices } = this;
    const { width, height, texels } = level;
    const isVolume = this.dimensions === 3;
    const shiftS = shiftFor(width);
    const shiftT = shiftFor(height);
    const maskS = this.axisS.mask(width);
    const maskT = this.axisT.mask(height);
    const flatWidth = isVolume ? 0 : width;
    for (let f = from; f < to; f++) {
      const i = (s[f] >> shiftS) & maskS;
      const j = (t[f] >> shiftT) & maskT;
      if (i >>> 0 >= flatWidth || j >>> 0 >= height)
        out[f] = this.texel(level, i, j, isVolume ? slices[f] : 0, false);
      else out[f] = texels[Math.imul(j, width) | i];
    }
  }

  /** u and v are in 256ths of a texel, less the half texel of the specification. */
  private bilinear(level: TextureImage, from: number, to: number, out: Int32Array): void {
    const { s, t, slices } = this;
    const { width, height, texels } = level;
    const isVolume = this.dimensions === 3;
    const shiftS = shiftFor(width) - 8;
    const shiftT = shiftFor(height) - 8;
    const maskS = this.axisS.mask(width);
    const maskT = this.axisT.mask(height);
    for (let f = from; f < to; f++) {
      const u = (s[f] >> shiftS) - 128;
      const v = (t[f] >> shiftT) - 128;
      const i0 = (u >> 8) & maskS;
      const i1 = ((u >> 8) + 1) & maskS;
      const j0 = (v >> 8) & maskT;
      const j1 = ((v >> 8) + 1) & maskT;
      let t00: number, t10: number, t01: number, t11: number;
      if (isVolume || (i0 | j0) < 0 || i1 >= width || j1 >= height) {
        const k = isVolume ? slices[f] : 0;
        t00 = this.texel(level, i0, j0, k, true) | 0;
        t10 = this.texel(level, i1, j0, k, true) | 0;
        t01 = this.texel(level, i0, j1, k, true) | 0;
        t11 = this.texel(level, i1, j1, k, true) | 0;
      } else {
        t00 = texels[Math.imul(j0, width) | i0];
        t10 = texels[Math.imul(j0, width) | i1];
        t01 = texels[Math.imul(j1, width) | i0];
        t11 = texels[Math.imul(j1, width) | i1];
      }
      out[f] = mix(mix(t00, t10, u & 255), mix(t01, t11, u & 255), v & 255);
    }
  }

  /** Any texel. The loops above read those inside a flat image for themselves, which is much faster. */
  private texel(
    { width, height, texels }: TextureImage,
    i: number,
    j: number,
    k: number,
    isLinear: boolean,
  ): number {
    i = this.axisS.confine(i, width, isLinear);
    j = this.axisT.confine(j, height, isLinear);
    return i === BORDER || j === BORDER || k === BORDER ? this.border : texels[(k * height + j) * width + i];
  }
}
