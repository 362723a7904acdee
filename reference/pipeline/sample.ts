/** Sections 3.8.7 to 3.8.10: one unit's texture, from coordinates to colours, for a batch of fragments. [texture.sampling] [texture.dimensions] */
import { GL } from '../api/enums.js';
import type { Texture, TextureImage, TextureUnit } from '../state/state.js';
import { colorAsTexel } from '../state/texture-images.js';
import { mixRun } from './color.js';
import { Detail, isLinearBetweenLevels, isLinearWithinLevel, MAGNIFIED } from './detail.js';
import { BATCH, Filter } from './filter.js';
import { PLANE, planeAt } from './interpolate.js';
import type { FragmentEvent } from './trace.js';
import { ONE, toFixed } from './wrap.js';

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

/** By precedence. */
const TARGETS = [
  { target: GL.TEXTURE_3D, dimensions: 3 },
  { target: GL.TEXTURE_2D, dimensions: 2 },
  { target: GL.TEXTURE_1D, dimensions: 1 },
];

export class Sampler {
  readonly colors = new Int32Array(BATCH);
  levels: TextureImage[] = [];

  private readonly filter = new Filter();
  private minFilter = 0;
  private magFilter = 0;
  /** Made when the two filters first differ, since until then λ does not matter. */
  private detail: Detail | undefined;
  private readonly nextLevelColors = new Int32Array(BATCH);

  /** Takes up the unit's texture. False if texturing is off there, or the texture is incomplete. [texture.off] */
  bind(unit: TextureUnit): boolean {
    const chosen = TARGETS.find(({ target }) => unit.enabled.has(target));
    const texture = chosen && unit.bound.get(chosen.target);
    const levels = texture && completeLevels(texture);
    if (!levels) return false;
    const { minFilter, magFilter, wrap, borderColor } = texture.parameters;
    const { filter } = this;
    const { dimensions } = chosen;
    this.levels = levels;
    this.minFilter = minFilter;
    this.magFilter = magFilter;
    if (minFilter !== magFilter) this.detail ??= new Detail();
    filter.dimensions = dimensions;
    filter.axisS.setMode(wrap[0]);
    // A 1D texture is a single row, whatever t is.
    filter.axisT.setMode(dimensions > 1 ? wrap[1] : GL.REPEAT);
    filter.axisR.setMode(dimensions > 2 ? wrap[2] : GL.REPEAT);
    filter.border = colorAsTexel(levels[0].format, borderColor);
    return true;
  }

  /** Finds s/q, t/q and r/q for a span, from the four planes at `at`. */
  interpolate(planes: Float64Array, at: number, y: number, from: number, to: number, first: number): void {
    const { filter } = this;
    const { s, t } = filter;
    const { low: sLow, high: sHigh } = filter.axisS;
    const { low: tLow, high: tHigh } = filter.axisT;
    const sStep = ONE * planes[at + 1];
    const tStep = ONE * planes[at + PLANE + 1];
    const qStep = planes[at + 3 * PLANE + 1];
    const sRow = ONE * (planes[at] + y * planes[at + 2]);
    const tRow = ONE * (planes[at + PLANE] + y * planes[at + PLANE + 2]);
    const qRow = planes[at + 3 * PLANE] + y * planes[at + 3 * PLANE + 2];
    for (let x = from, i = first; x < to; x++, i++) {
      const inverseQ = 1 / (qRow + x * qStep);
      s[i] = toFixed((sRow + x * sStep) * inverseQ, sLow, sHigh);
      t[i] = toFixed((tRow + x * tStep) * inverseQ, tLow, tHigh);
    }
    if (filter.dimensions === 3) {
      const { low, high } = filter.axisR;
      for (let x = from, i = first; x < to; x++, i++)
        filter.r[i] = toFixed((ONE * planeAt(planes, at + 2 * PLANE, x, y)) / (qRow + x * qStep), low, high);
    }
    if (this.minFilter !== this.magFilter)
      this.detail!.measure(filter.dimensions, this.levels[0], planes, at, y, from, to, first);
  }

  /** Fills `colors` for the first `count` fragments. */
  sample(count: number): void {
    const { filter } = this;
    filter.axisS.mirror(filter.s, count);
    filter.axisT.mirror(filter.t, count);
    filter.axisR.mirror(filter.r, count);
    if (this.minFilter === this.magFilter) this.sampleLevel(MAGNIFIED, 0, count);
    else this.sampleByDetail(this.detail!, count);
  }

  /** Neighbouring fragments mostly share a level, and are filtered together. */
  private sampleByDetail(detail: Detail, count: number): void {
    const { levels } = detail;
    detail.choose(this.minFilter, this.magFilter, this.levels.length - 1, count);
    for (let from = 0, to = 0; from < count; from = to) {
      const level = levels[from];
      while (to < count && levels[to] === level) to++;
      this.sampleLevel(level, from, to);
    }
  }

  private sampleLevel(level: number, from: number, to: number): void {
    const { filter, levels, colors, minFilter } = this;
    const isLinear = isLinearWithinLevel(level === MAGNIFIED ? this.magFilter : minFilter);
    filter.apply(isLinear, levels[Math.max(level, 0)], from, to, colors);
    if (level !== MAGNIFIED && level + 1 < levels.length && isLinearBetweenLevels(minFilter)) {
      filter.apply(isLinear, levels[level + 1], from, to, this.nextLevelColors);
      mixRun(colors, this.nextLevelColors, this.detail!.weights, from, to);
    }
  }

  /** A fragment as a tracer sees it. */
  describe(planes: Float64Array, at: number, x: number, y: number): Pick<FragmentEvent, 's' | 't' | 'texel'> {
    const [s, t] = [at, at + PLANE].map(
      (plane) => planeAt(planes, plane, x, y) / planeAt(planes, at + 3 * PLANE, x, y),
    );
    const { axisS, axisT } = this.filter;
    const { width, height } = this.levels[0];
    return { s, t, texel: [axisS.nearestTexel(s, width), axisT.nearestTexel(t, height)] };
  }
}
