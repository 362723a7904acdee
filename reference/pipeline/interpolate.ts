/**
 * Equations 3.2 and 3.6. Every value divided by w is linear in window coordinates, so a primitive
 * is a set of planes, and a fragment is a ratio of two of them. [raster.perspective] [raster.projective]
 */
import { packColor } from './color.js';
import type { Vertices } from './vertices.js';

/** A plane is three numbers: its value at the centre of pixel (0, 0), and its steps in x and y. */
export const PLANE = 3;
export const DEPTH_PLANE = 0;
export const INVERSE_W_PLANE = PLANE;
export const COLOR_PLANES = 2 * PLANE;

/** The first of a sampler's four planes, for s, t, r and q. */
export function texCoordPlanes(sampler: number): number {
  return COLOR_PLANES + 4 * PLANE * (1 + sampler);
}

export function planeAt(planes: Float64Array, at: number, x: number, y: number): number {
  return planes[at] + x * planes[at + 1] + y * planes[at + 2];
}

export class Interpolator {
  readonly planes: Float64Array;
  /** Where the primitive has one colour, that is `color` and there are no colour planes. */
  hasOneColor = true;
  color = 0;

  private units: number[] = [];
  private flat = false;
  private needsDepth = false;
  /** The weights of the second and third vertex, as planes. */
  private readonly weights = new Float64Array(2 * PLANE);

  constructor(
    private readonly vertices: Vertices,
    unitCount: number,
  ) {
    this.planes = new Float64Array(texCoordPlanes(unitCount));
  }

  configure(units: number[], flat: boolean, needsDepth: boolean): void {
    this.units = units;
    this.flat = flat;
    this.needsDepth = needsDepth;
  }

  setPoint(a: number): void {
    this.weights.fill(0);
    this.setPlanes(4 * a, 4 * a, 4 * a, 4 * a);
  }

  /** The weight of b is the fragment's projection on the line. */
  setLine(a: number, b: number, provoking: number): void {
    const { window } = this.vertices;
    const dx = window[4 * b] - window[4 * a];
    const dy = window[4 * b + 1] - window[4 * a + 1];
    this.weights.fill(0);
    this.weights[1] = dx / (dx * dx + dy * dy);
    this.weights[2] = dy / (dx * dx + dy * dy);
    this.setPlanes(4 * a, 4 * b, 4 * a, 4 * provoking);
  }

  /** The weights are barycentric coordinates. False for a triangle with no area. */
  setTriangle(a: number, b: number, c: number, provoking: number): boolean {
    const { window } = this.vertices;
    const bx = window[4 * b] - window[4 * a];
    const by = window[4 * b + 1] - window[4 * a + 1];
    const cx = window[4 * c] - window[4 * a];
    const cy = window[4 * c + 1] - window[4 * a + 1];
    const scale = 1 / (bx * cy - cx * by);
    if (!Number.isFinite(scale)) return false;
    const { weights } = this;
    weights[1] = cy * scale;
    weights[2] = -cx * scale;
    weights[4] = -by * scale;
    weights[5] = bx * scale;
    this.setPlanes(4 * a, 4 * b, 4 * c, 4 * provoking);
    return true;
  }

  /** The arguments are offsets into the attribute arrays. */
  private setPlanes(a: number, b: number, c: number, provoking: number): void {
    const { vertices, weights, units } = this;
    const { window, color } = vertices;
    weights[0] = weights[1] * (0.5 - window[a]) + weights[2] * (0.5 - window[a + 1]);
    weights[3] = weights[4] * (0.5 - window[a]) + weights[5] * (0.5 - window[a + 1]);

    if (this.needsDepth) this.setPlane(DEPTH_PLANE, window[a + 2], window[b + 2], window[c + 2]);
    // Flat shading leaves texture coordinates alone. [raster.flat-shading]
    for (let i = 0; i < units.length; i++)
      this.setOverW(texCoordPlanes(i), vertices.texCoord(units[i]), a, b, c);

    this.hasOneColor = this.flat || (isSame(color, a, b) && isSame(color, a, c));
    if (this.hasOneColor) {
      const at = this.flat ? provoking : a;
      this.color = packColor(color[at], color[at + 1], color[at + 2], color[at + 3]);
    } else {
      this.setPlane(INVERSE_W_PLANE, window[a + 3], window[b + 3], window[c + 3]);
      this.setOverW(COLOR_PLANES, color, a, b, c);
    }
  }

  private setOverW(first: number, values: Float64Array, a: number, b: number, c: number): void {
    const { window } = this.vertices;
    const aWeight = window[a + 3];
    const bWeight = window[b + 3];
    const cWeight = window[c + 3];
    for (let i = 0; i < 4; i++)
      this.setPlane(
        first + PLANE * i,
        values[a + i] * aWeight,
        values[b + i] * bWeight,
        values[c + i] * cWeight,
      );
  }

  private setPlane(at: number, a: number, b: number, c: number): void {
    const { planes, weights } = this;
    planes[at] = a + (b - a) * weights[0] + (c - a) * weights[3];
    planes[at + 1] = (b - a) * weights[1] + (c - a) * weights[4];
    planes[at + 2] = (b - a) * weights[2] + (c - a) * weights[5];
  }
}

function isSame(values: Float64Array, a: number, b: number): boolean {
  return (
    values[a] === values[b] &&
    values[a + 1] === values[b + 1] &&
    values[a + 2] === values[b + 2] &&
    values[a + 3] === values[b + 3]
  );
}
