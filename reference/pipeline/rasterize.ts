/** Sections 3.3 to 3.5: which pixels a primitive covers. No antialiasing, stipple, culling or polygon modes. [raster.coverage] */
import { LIMITS } from '../api/limits.js';
import type { State } from '../state/state.js';
import type { Fragments } from './fragments.js';
import type { Interpolator } from './interpolate.js';
import type { PrimitiveSink, Vertices } from './vertices.js';

/** The first pixel whose centre lies at or past a coordinate. */
function firstCentre(coordinate: number): number {
  return Math.ceil(coordinate - 0.5);
}

function inPixels(size: number): number {
  return Math.min(Math.max(Math.round(size), 1), LIMITS.pointSize);
}

export class Rasterizer implements PrimitiveSink {
  private readonly width: number;
  private readonly height: number;

  constructor(
    private readonly state: State,
    private readonly vertices: Vertices,
    private readonly interpolator: Interpolator,
    private readonly fragments: Fragments,
  ) {
    this.width = state.config.width;
    this.height = state.config.height;
  }

  point(a: number): void {
    const { window } = this.vertices;
    const size = inPixels(this.state.pointSize);
    const left = Math.floor(window[4 * a] - (size - 1) / 2);
    const bottom = Math.floor(window[4 * a + 1] - (size - 1) / 2);
    this.interpolator.setPoint(a);
    this.block(left, bottom, size, size);
  }

  /** One fragment for each column of an x-major line, or each row of a y-major one, leaving out the end point. */
  line(a: number, b: number, provoking: number): void {
    const { window } = this.vertices;
    const major =
      Math.abs(window[4 * b] - window[4 * a]) >= Math.abs(window[4 * b + 1] - window[4 * a + 1]) ? 0 : 1;
    const from = window[4 * a + major];
    const to = window[4 * b + major];
    const across = window[4 * a + 1 - major];
    const slope = (window[4 * b + 1 - major] - across) / (to - from);
    if (!Number.isFinite(slope)) return;

    const thickness = inPixels(this.state.lineWidth);
    const first = from < to ? firstCentre(from) : Math.floor(to + 0.5);
    const end = Math.min(
      from < to ? firstCentre(to) : Math.floor(from + 0.5),
      major ? this.height : this.width,
    );
    this.interpolator.setLine(a, b, provoking);
    for (let i = Math.max(first, 0); i < end; i++) {
      const j = Math.floor(across + (i + 0.5 - from) * slope - (thickness - 1) / 2);
      if (major === 0) this.block(i, j, 1, thickness);
      else this.block(j, i, thickness, 1);
    }
  }

  /** A centre on a left or bottom edge is inside, so a shared edge belongs to one triangle. */
  triangle(a: number, b: number, c: number, provoking: number): void {
    const { window } = this.vertices;
    let low = 4 * a;
    let middle = 4 * b;
    let high = 4 * c;
    let swap: number;
    if (window[low + 1] > window[middle + 1]) {
      swap = low;
      low = middle;
      middle = swap;
    }
    if (window[middle + 1] > window[high + 1]) {
      swap = middle;
      middle = high;
      high = swap;
    }
    if (window[low + 1] > window[middle + 1]) {
      swap = low;
      low = middle;
      middle = swap;
    }

    const bottom = Math.max(firstCentre(window[low + 1]), 0) | 0;
    const top = Math.min(firstCentre(window[high + 1]), this.height) | 0;
    // Many small triangles cover no pixel, so interpolation is set up only for the first span.
    let isSetUp = false;
    for (let y = bottom; y < top; y++) {
      const long = this.edgeAt(low, high, y);
      const isBelow = y + 0.5 < window[middle + 1];
      const short = this.edgeAt(isBelow ? low : middle, isBelow ? middle : high, y);
      if (long === short) continue;
      isSetUp ||= this.interpolator.setTriangle(a, b, c, provoking);
      if (isSetUp) this.fragments.addSpan(y, Math.min(long, short), Math.max(long, short));
    }
  }

  // [raster.polygons]
  polygon(corners: number[], provoking: number): void {
    for (let i = 2; i < corners.length; i++) this.triangle(corners[0], corners[i - 1], corners[i], provoking);
  }

  /** The first pixel of row y at or to the right of an edge, kept within the framebuffer. */
  private edgeAt(lower: number, upper: number, y: number): number {
    const { window } = this.vertices;
    const x =
      window[lower] +
      ((y + 0.5 - window[lower + 1]) * (window[upper] - window[lower])) /
        (window[upper + 1] - window[lower + 1]);
    return x <= 0 ? 0 : x >= this.width ? this.width : firstCentre(x) | 0;
  }

  private block(left: number, bottom: number, columns: number, rows: number): void {
    const from = Math.max(left, 0);
    const to = Math.min(left + columns, this.width);
    for (let y = Math.max(bottom, 0); from < to && y < Math.min(bottom + rows, this.height); y++)
      this.fragments.addSpan(y | 0, from | 0, to | 0);
  }
}
