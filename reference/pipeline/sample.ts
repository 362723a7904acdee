/** Sections 3.8.7 to 3.8.10: wrapping, level of detail and filtering, for a batch of fragments. [texture.sampling] [texture.dimensions] */
import { GL } from '../api/enums.js';
import { LIMITS } from '../api/limits.js';
import type { Texture, TextureImage, TextureUnit } from '../state/state.js';
import { colorAsTexel } from '../state/texture-images.js';
import { mix } from './color.js';
import { PLANE } from './interpolate.js';

/** Fragments in a batch: at least the longest span. */
export const BATCH = LIMITS.framebufferSize;

function usesMipmaps({ parameters }: Texture): boolean {
  return parameters.minFilter !== GL.NEAREST && parameters.minFilter !== GL.LINEAR;
}

/** The levels that sampling needs, or undefined if the texture is incomplete. */
function completeLevels(texture: Texture): TextureImage[] | undefined {
  const base = texture.levels[0];
  if (!base?.texels.length) return undefined;
  const levels = [base];
  while (usesMipmaps(texture) && levels.at(-1)!.texels.length > 1) {
    const level = texture.levels[levels.length];
    const fits = (side: 'width' | 'height' | 'depth'): boolean =>
      level?.[side] === Math.max(base[side] >> levels.length, 1);
    if (level?.format !== base.format || !fits('width') || !fits('height') || !fits('depth'))
      return undefined;
    levels.push(level);
  }
  return levels;
}

/** By precedence, with their dimensions. */
const TARGETS = [
  [GL.TEXTURE_3D, 3],
  [GL.TEXTURE_2D, 2],
  [GL.TEXTURE_1D, 1],
];

/** Brings coordinates into [0, 1], or just past it where the border shows. */
function wrapAll(mode: number, values: Float64Array, count: number): void {
  if (mode === GL.REPEAT) {
    for (let i = 0; i < count; i++) values[i] -= Math.floor(values[i]);
  } else if (mode === GL.MIRRORED_REPEAT) {
    for (let i = 0; i < count; i++) values[i] = Math.abs(values[i] - 2 * Math.round(values[i] / 2));
  } else {
    const margin = mode === GL.CLAMP_TO_BORDER ? 1 : 0;
    for (let i = 0; i < count; i++) values[i] = Math.min(Math.max(values[i], -margin), 1 + margin);
  }
}

const BORDER = -1 << 28;

/** A texel's number along one axis, or BORDER, which stays negative through the address sum. */
function wrapTexel(i: number, size: number, mode: number, isLinear: boolean): number {
  if (mode === GL.REPEAT) return i & (size - 1);
  if (i >= 0 && i < size) return i;
  if (mode === GL.CLAMP_TO_BORDER || (mode === GL.CLAMP && isLinear)) return BORDER;
  return i < 0 ? 0 : size - 1;
}

export class Sampler {
  readonly s = new Float64Array(BATCH);
  readonly t = new Float64Array(BATCH);
  readonly r = new Float64Array(BATCH);
  /** The square of the scale factor ρ. */
  private readonly scale = new Float64Array(BATCH);
  readonly colors = new Int32Array(BATCH);

  levels: TextureImage[] = [];
  private dimensions = 2;
  private minFilter = 0;
  private magFilter = 0;
  private wrapS = 0;
  private wrapT = 0;
  private wrapR = 0;
  private border = 0;

  /** Takes up the unit's texture. False if texturing is off there, or the texture is incomplete. [texture.off] */
  bind(unit: TextureUnit): boolean {
    const [target, dimensions] = TARGETS.find(([each]) => unit.enabled.has(each)) ?? [];
    const texture = unit.bound.get(target);
    const levels = texture && completeLevels(texture);
    if (!levels) return false;
    const { minFilter, magFilter, wrap, borderColor } = texture.parameters;
    this.levels = levels;
    this.dimensions = dimensions;
    this.minFilter = minFilter;
    this.magFilter = magFilter;
    this.wrapS = wrap[0];
    // A 1D texture is a single row, whatever t is.
    this.wrapT = dimensions > 1 ? wrap[1] : GL.REPEAT;
    this.wrapR = wrap[2];
    this.border = colorAsTexel(levels[0].format, borderColor);
    return true;
  }

  /** Finds s/q, t/q and r/q for a span, from the four planes at `at`. */
  interpolate(planes: Float64Array, at: number, y: number, from: number, to: number, first: number): void {
    const { s, t, r } = this;
    const sStep = planes[at + 1];
    const tStep = planes[at + PLANE + 1];
    const qStep = planes[at + 3 * PLANE + 1];
    const sRow = planes[at] + y * planes[at + 2];
    const tRow = planes[at + PLANE] + y * planes[at + PLANE + 2];
    const qRow = planes[at + 3 * PLANE] + y * planes[at + 3 * PLANE + 2];
    for (let x = from, i = first; x < to; x++, i++) {
      const inverseQ = 1 / (qRow + x * qStep);
      s[i] = (sRow + x * sStep) * inverseQ;
      t[i] = (tRow + x * tStep) * inverseQ;
    }
    if (this.dimensions === 3) {
      const rRow = planes[at + 2 * PLANE] + y * planes[at + 2 * PLANE + 2];
      for (let x = from, i = first; x < to; x++, i++)
        r[i] = (rRow + x * planes[at + 2 * PLANE + 1]) / (qRow + x * qStep);
    }
    if (this.minFilter !== this.magFilter) this.measureScale(planes, at, y, from, to, first);
  }

  /** Equation 3.18, with each derivative by the quotient rule. */
  private measureScale(
    planes: Float64Array,
    at: number,
    y: number,
    from: number,
    to: number,
    first: number,
  ): void {
    const { s, t, r, scale } = this;
    const base = this.levels[0];
    const width = base.width;
    const height = this.dimensions > 1 ? base.height : 0;
    const depth = this.dimensions > 2 ? base.depth : 0;
    const q = at + 3 * PLANE;
    const qRow = planes[q] + y * planes[q + 2];
    for (let x = from, i = first; x < to; x++, i++) {
      let largest = 0;
      for (let axis = 1; axis <= 2; axis++) {
        const du = width * (planes[at + axis] - s[i] * planes[q + axis]);
        const dv = height * (planes[at + PLANE + axis] - t[i] * planes[q + axis]);
        const dw = depth && depth * (planes[at + 2 * PLANE + axis] - r[i] * planes[q + axis]);
        const squared = du * du + dv * dv + dw * dw;
        if (squared > largest) largest = squared;
      }
      const qHere = qRow + x * planes[q + 1];
      scale[i] = largest / (qHere * qHere);
    }
  }

  /** Fills `colors` for the first `count` fragments. */
  sample(count: number): void {
    const { colors, levels } = this;
    wrapAll(this.wrapS, this.s, count);
    wrapAll(this.wrapT, this.t, count);
    if (this.dimensions === 3) wrapAll(this.wrapR, this.r, count);

    const base = levels[0];
    if (this.minFilter !== this.magFilter) this.sampleByDetail(count);
    else if (this.magFilter === GL.NEAREST) for (let i = 0; i < count; i++) colors[i] = this.nearest(base, i);
    else for (let i = 0; i < count; i++) colors[i] = this.linear(base, i);
  }

  private sampleByDetail(count: number): void {
    const { colors, levels, minFilter, magFilter, scale } = this;
    const last = levels.length - 1;
    const linearWithin =
      minFilter === GL.LINEAR ||
      minFilter === GL.LINEAR_MIPMAP_NEAREST ||
      minFilter === GL.LINEAR_MIPMAP_LINEAR;
    const linearBetween = minFilter === GL.NEAREST_MIPMAP_LINEAR || minFilter === GL.LINEAR_MIPMAP_LINEAR;
    const switchOver = magFilter === GL.LINEAR && !linearWithin && minFilter !== GL.NEAREST ? 0.5 : 0;

    for (let i = 0; i < count; i++) {
      const lambda = scale[i] > 1 ? 0.5 * Math.LOG2E * Math.log(scale[i]) : 0;
      if (lambda <= switchOver) {
        colors[i] = this.filter(levels[0], i, magFilter === GL.LINEAR);
      } else if (linearBetween && lambda < last) {
        const d = lambda | 0;
        colors[i] = mix(
          this.filter(levels[d], i, linearWithin),
          this.filter(levels[d + 1], i, linearWithin),
          ((lambda - d) * 256) | 0,
        );
      } else {
        colors[i] = this.filter(levels[Math.min(Math.ceil(lambda - 0.5), last)], i, linearWithin);
      }
    }
  }

  private filter(level: TextureImage, fragment: number, isLinear: boolean): number {
    return isLinear ? this.linear(level, fragment) : this.nearest(level, fragment);
  }

  /** The texel of level 0 that an unwrapped fragment falls in. */
  texelOf(fragment: number): [i: number, j: number] {
    const along = (coordinate: number, size: number, mode: number): number => {
      const wrapped = Float64Array.of(coordinate);
      wrapAll(mode, wrapped, 1);
      return Math.max(wrapTexel(Math.floor(wrapped[0] * size), size, mode, false), -1);
    };
    return [
      along(this.s[fragment], this.levels[0].width, this.wrapS),
      along(this.t[fragment], this.levels[0].height, this.wrapT),
    ];
  }

  private nearest({ width, height, depth, texels }: TextureImage, fragment: number): number {
    const i = wrapTexel(Math.floor(this.s[fragment] * width) | 0, width, this.wrapS, false);
    const j = wrapTexel(Math.floor(this.t[fragment] * height) | 0, height, this.wrapT, false);
    const k =
      this.dimensions === 3
        ? wrapTexel(Math.floor(this.r[fragment] * depth) | 0, depth, this.wrapR, false)
        : 0;
    return (i | j | k) < 0 ? this.border : texels[(k * height + j) * width + i];
  }

  private linear(level: TextureImage, fragment: number): number {
    if (this.dimensions < 3) return this.bilinear(level, fragment, 0);
    const w = Math.floor(this.r[fragment] * level.depth * 256) - 128;
    const k0 = wrapTexel(w >> 8, level.depth, this.wrapR, true);
    const k1 = wrapTexel((w >> 8) + 1, level.depth, this.wrapR, true);
    return mix(this.bilinear(level, fragment, k0), this.bilinear(level, fragment, k1), w & 255);
  }

  /** u and v are in 256ths of a texel, less the half texel of the specification. */
  private bilinear({ width, height, texels }: TextureImage, fragment: number, k: number): number {
    const { border, wrapS, wrapT } = this;
    const u = (Math.floor(this.s[fragment] * (width << 8)) | 0) - 128;
    const v = (Math.floor(this.t[fragment] * (height << 8)) | 0) - 128;
    const i0 = wrapTexel(u >> 8, width, wrapS, true);
    const i1 = wrapTexel((u >> 8) + 1, width, wrapS, true);
    const j0 = wrapTexel(v >> 8, height, wrapT, true);
    const j1 = wrapTexel((v >> 8) + 1, height, wrapT, true);
    const row0 = (j0 | k) < 0 ? BORDER : (k * height + j0) * width;
    const row1 = (j1 | k) < 0 ? BORDER : (k * height + j1) * width;
    const below = mix(
      row0 + i0 < 0 ? border : texels[row0 + i0],
      row0 + i1 < 0 ? border : texels[row0 + i1],
      u & 255,
    );
    const above = mix(
      row1 + i0 < 0 ? border : texels[row1 + i0],
      row1 + i1 < 0 ? border : texels[row1 + i1],
      u & 255,
    );
    return mix(below, above, v & 255);
  }
}
