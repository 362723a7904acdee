/**
 * From spans to pixels: colour, texturing and the depth test (sections 3.8 and 4.1.5). Fragments wait
 * in a batch so that each stage is one tight loop. No fog, blending, stencil or dither.
 */
import { GL } from '../api/enums.js';
import type { State } from '../state/state.js';
import { packColor, WHITE } from './color.js';
import { applyEnvironment, keepsTexelsOnWhite } from './environment.js';
import { BATCH } from './filter.js';
import {
  COLOR_PLANES,
  DEPTH_PLANE,
  INVERSE_W_PLANE,
  PLANE,
  planeAt,
  texCoordPlanes,
  type Interpolator,
} from './interpolate.js';
import { Sampler } from './sample.js';
import type { Tracer } from './trace.js';

export class Fragments {
  /** The units that texture this draw, in order. */
  units: number[] = [];
  private readonly samplers: Sampler[] = [];
  private testsDepth = false;

  private count = 0;
  private spanCount = 0;
  /** For each span: its first pixel in the framebuffer, and where it ends in the batch. */
  private readonly spanPixels = new Int32Array(BATCH);
  private readonly spanEnds = new Int32Array(BATCH);
  /** While every fragment is white, which is usual, `colors` is left unwritten. */
  private allWhite = true;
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
    this.emptyBatch();
    this.units = [];
    state.units.forEach((unit, index) => {
      if (unit.enabled.size && (samplers[this.units.length] ??= new Sampler()).bind(unit))
        this.units.push(index);
    });
    this.testsDepth = state.enabled.has(GL.DEPTH_TEST);
    this.interpolator.configure(this.units, state.shadeModel === GL.FLAT, this.testsDepth);
  }

  addSpan(y: number, from: number, to: number): void {
    while (from < to) {
      const end = Math.min(to, from + BATCH - this.count);
      this.append(y, from, end);
      if (this.count === BATCH) this.flush();
      from = end;
    }
  }

  private append(y: number, from: number, to: number): void {
    const { count: first } = this;
    const { planes, color, hasOneColor } = this.interpolator;
    if (!this.allWhite || !hasOneColor || color !== WHITE) this.shade(y, from, to);
    if (this.testsDepth) this.interpolateDepth(y, from, to);
    for (let i = 0; i < this.units.length; i++)
      this.samplers[i].interpolate(planes, texCoordPlanes(i), y, from, to, first);
    this.count += to - from;
    this.spanPixels[this.spanCount] = y * this.state.config.width + from;
    this.spanEnds[this.spanCount++] = this.count;
    if (this.tracer) this.trace(y, from, to);
  }

  flush(): void {
    if (this.count === 0) return;
    const colors = this.texture();
    if (this.testsDepth) this.writeNearer(colors);
    else this.write(colors);
    this.emptyBatch();
  }

  private emptyBatch(): void {
    this.count = 0;
    this.spanCount = 0;
    this.allWhite = true;
  }

  /** Returns the batch's final colours. */
  private texture(): Int32Array {
    const { count } = this;
    let colors = this.allWhite ? undefined : this.colors;
    for (let i = 0; i < this.units.length; i++) {
      const unit = this.state.units[this.units[i]];
      const sampler = this.samplers[i];
      sampler.sample(count);
      if (!colors && keepsTexelsOnWhite(unit)) {
        colors = sampler.colors;
      } else {
        colors ??= this.colors.fill(WHITE, 0, count);
        applyEnvironment(unit, sampler.levels[0].format, sampler.colors, colors, count);
      }
    }
    return colors ?? this.colors.fill(WHITE, 0, count);
  }

  private interpolateDepth(y: number, from: number, to: number): void {
    const { depths } = this;
    const { planes } = this.interpolator;
    for (let x = from, i = this.count; x < to; x++, i++) depths[i] = planeAt(planes, DEPTH_PLANE, x, y);
  }

  private shade(y: number, from: number, to: number): void {
    const { colors } = this;
    const { planes, color, hasOneColor } = this.interpolator;
    if (this.allWhite) colors.fill(WHITE, 0, this.count);
    this.allWhite = false;
    if (hasOneColor) {
      for (let x = from, i = this.count; x < to; x++, i++) colors[i] = color;
      return;
    }
    for (let x = from, i = this.count; x < to; x++, i++) {
      const w = 1 / planeAt(planes, INVERSE_W_PLANE, x, y);
      colors[i] = packColor(
        w * planeAt(planes, COLOR_PLANES, x, y),
        w * planeAt(planes, COLOR_PLANES + PLANE, x, y),
        w * planeAt(planes, COLOR_PLANES + 2 * PLANE, x, y),
        w * planeAt(planes, COLOR_PLANES + 3 * PLANE, x, y),
      );
    }
  }

  private write(colors: Int32Array): void {
    const { spanPixels, spanEnds, spanCount } = this;
    const { colorBuffer } = this.state;
    for (let span = 0, i = 0; span < spanCount; span++) {
      for (let pixel = spanPixels[span], end = spanEnds[span]; i < end; i++, pixel++)
        colorBuffer[pixel] = colors[i];
    }
  }

  /** The low three bits of a depth function say whether less, equal and greater pass. */
  private writeNearer(colors: Int32Array): void {
    const { spanPixels, spanEnds, spanCount, depths } = this;
    const { colorBuffer, depthBuffer, depthFunc, depthMask } = this.state;
    for (let span = 0, i = 0; span < spanCount; span++) {
      for (let pixel = spanPixels[span], end = spanEnds[span]; i < end; i++, pixel++) {
        const stored = depthBuffer[pixel];
        if (!(depthFunc & (depths[i] < stored ? 1 : depths[i] === stored ? 2 : 4))) continue;
        colorBuffer[pixel] = colors[i];
        if (depthMask) depthBuffer[pixel] = depths[i];
      }
    }
  }

  private trace(y: number, from: number, to: number): void {
    this.units.forEach((unit, index) => {
      for (let x = from; x < to; x++) {
        const seen = this.samplers[index].describe(this.interpolator.planes, texCoordPlanes(index), x, y);
        this.tracer?.fragment?.({ x, y, unit, ...seen });
      }
    });
  }
}
