/**
 * From spans to pixels: colour, texturing and the depth test (sections 3.8 and 4.1.5). Fragments wait
 * in a batch so that each stage is one tight loop. No fog, blending, stencil or dither.
 */
import { GL } from '../api/enums.js';
import type { State } from '../state/state.js';
import { packColor } from './color.js';
import { applyEnvironment } from './environment.js';
import {
  COLOR_PLANES,
  DEPTH_PLANE,
  INVERSE_W_PLANE,
  PLANE,
  texCoordPlanes,
  type Interpolator,
} from './interpolate.js';
import { BATCH, Sampler } from './sample.js';
import type { Tracer } from './trace.js';

function planeAt(planes: Float64Array, at: number, x: number, y: number): number {
  return planes[at] + x * planes[at + 1] + y * planes[at + 2];
}

export class Fragments {
  /** The units that texture this draw, in order. */
  units: number[] = [];
  private readonly samplers: Sampler[] = [];
  private testsDepth = false;

  private count = 0;
  private readonly pixels = new Int32Array(BATCH);
  private readonly colors = new Int32Array(BATCH);
  private readonly depths = new Float32Array(BATCH);

  constructor(
    private readonly state: State,
    private readonly interpolator: Interpolator,
    private readonly tracer?: Tracer,
  ) {}

  /** Takes up the state for a draw. [units.draw] */
  configure(): void {
    const { state, samplers } = this;
    this.units = [];
    state.units.forEach((unit, index) => {
      if (unit.enabled.size && (samplers[this.units.length] ??= new Sampler()).bind(unit))
        this.units.push(index);
    });
    this.testsDepth = state.enabled.has(GL.DEPTH_TEST);
    this.interpolator.configure(this.units, state.shadeModel === GL.FLAT, this.testsDepth);
  }

  addSpan(y: number, from: number, to: number): void {
    if (this.count + to - from > BATCH) this.flush();
    const { pixels, colors, count: first } = this;
    const { planes, color, hasOneColor } = this.interpolator;
    const row = y * this.state.config.width;
    for (let x = from, i = first; x < to; x++, i++) {
      pixels[i] = row + x;
      colors[i] = color;
    }
    if (!hasOneColor) this.shade(y, from, to);
    if (this.testsDepth)
      for (let x = from, i = first; x < to; x++, i++) this.depths[i] = planeAt(planes, DEPTH_PLANE, x, y);
    for (let i = 0; i < this.units.length; i++)
      this.samplers[i].interpolate(planes, texCoordPlanes(i), y, from, to, first);
    this.count += to - from;
    if (this.tracer) this.trace(y, from, to, first);
  }

  flush(): void {
    const { state, pixels, colors, count } = this;
    this.count = 0;
    for (let i = 0; i < this.units.length; i++) {
      const sampler = this.samplers[i];
      sampler.sample(count);
      applyEnvironment(state.units[this.units[i]], sampler.levels[0].format, sampler.colors, colors, count);
    }
    const { colorBuffer } = state;
    if (this.testsDepth) this.writeNearer(count);
    else for (let i = 0; i < count; i++) colorBuffer[pixels[i]] = colors[i];
  }

  private shade(y: number, from: number, to: number): void {
    const { planes } = this.interpolator;
    for (let x = from, i = this.count; x < to; x++, i++) {
      const w = 1 / planeAt(planes, INVERSE_W_PLANE, x, y);
      this.colors[i] = packColor(
        w * planeAt(planes, COLOR_PLANES, x, y),
        w * planeAt(planes, COLOR_PLANES + PLANE, x, y),
        w * planeAt(planes, COLOR_PLANES + 2 * PLANE, x, y),
        w * planeAt(planes, COLOR_PLANES + 3 * PLANE, x, y),
      );
    }
  }

  /** The low three bits of a depth function say whether less, equal and greater pass. */
  private writeNearer(count: number): void {
    const { pixels, colors, depths } = this;
    const { colorBuffer, depthBuffer, depthFunc, depthMask } = this.state;
    for (let i = 0; i < count; i++) {
      const stored = depthBuffer[pixels[i]];
      if (!(depthFunc & (depths[i] < stored ? 1 : depths[i] === stored ? 2 : 4))) continue;
      colorBuffer[pixels[i]] = colors[i];
      if (depthMask) depthBuffer[pixels[i]] = depths[i];
    }
  }

  private trace(y: number, from: number, to: number, first: number): void {
    this.units.forEach((unit, index) => {
      const sampler = this.samplers[index];
      for (let x = from, i = first; x < to; x++, i++) {
        this.tracer?.fragment?.({ x, y, unit, s: sampler.s[i], t: sampler.t[i], texel: sampler.texelOf(i) });
      }
    });
  }
}
