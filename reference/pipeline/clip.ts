/** Sections 2.11.1 and 2.12: clipping to the view volume, and window coordinates. No user clip planes. */
import type { State } from '../state/state.js';
import type { PrimitiveSink, Vertices } from './vertices.js';

const PLANE_COUNT = 6;
/** A position that is not finite draws nothing. [fetch.non-finite] */
const UNDRAWABLE = 1 << PLANE_COUNT;

export class Clipper implements PrimitiveSink {
  next!: PrimitiveSink;

  constructor(
    private readonly state: State,
    private readonly vertices: Vertices,
  ) {}

  /** Finds the window coordinates of the vertices from `first` on, and the planes that they lie outside. */
  project(first: number): void {
    const { position, window, outside, count } = this.vertices;
    const [left, bottom, width, height] = this.state.viewport;
    const [near, far] = this.state.depthRange;
    for (let i = first, at = 4 * first; i < count; i++, at += 4) {
      const x = position[at];
      const y = position[at + 1];
      const z = position[at + 2];
      const w = position[at + 3];
      const planes =
        (x < -w ? 1 : 0) |
        (x > w ? 2 : 0) |
        (y < -w ? 4 : 0) |
        (y > w ? 8 : 0) |
        (z < -w ? 16 : 0) |
        (z > w ? 32 : 0);
      outside[i] = Number.isFinite(x + y + z + w) ? planes : UNDRAWABLE;
      const inverseW = 1 / w;
      window[at] = left + (x * inverseW + 1) * 0.5 * width;
      window[at + 1] = bottom + (y * inverseW + 1) * 0.5 * height;
      window[at + 2] = near + (z * inverseW + 1) * 0.5 * (far - near);
      window[at + 3] = inverseW;
    }
  }

  point(a: number): void {
    if (!this.vertices.outside[a]) this.next.point(a);
  }

  line(a: number, b: number, provoking: number, startsStrip: boolean): void {
    const { outside } = this.vertices;
    const crossed = outside[a] | outside[b];
    if (crossed & UNDRAWABLE) return;
    for (let plane = 0; crossed && plane < PLANE_COUNT; plane++) {
      const aInside = this.distance(a, plane) >= 0;
      const bInside = this.distance(b, plane) >= 0;
      if (!aInside && !bInside) return;
      if (!aInside) a = this.crossing(b, a, plane);
      else if (!bInside) b = this.crossing(a, b, plane);
    }
    this.next.line(a, b, provoking, startsStrip);
  }

  triangle(a: number, b: number, c: number, provoking: number): void {
    const { outside } = this.vertices;
    if (outside[a] & outside[b] & outside[c]) return;
    if (outside[a] | outside[b] | outside[c]) this.polygon([a, b, c], provoking);
    else this.next.triangle(a, b, c, provoking);
  }

  polygon(corners: number[], provoking: number): void {
    const { outside } = this.vertices;
    let crossed = 0;
    let allOutside = -1;
    for (let i = 0; i < corners.length; i++) {
      crossed |= outside[corners[i]];
      allOutside &= outside[corners[i]];
    }
    if (allOutside || crossed & UNDRAWABLE) return;
    for (let plane = 0; crossed && plane < PLANE_COUNT; plane++) corners = this.cut(corners, plane);
    if (corners.length > 2) this.next.polygon(corners, provoking);
  }

  private cut(corners: number[], plane: number): number[] {
    const kept: number[] = [];
    corners.forEach((a, i) => {
      const b = corners[(i + 1) % corners.length];
      const aInside = this.distance(a, plane) >= 0;
      if (aInside) kept.push(a);
      // Always from the inside, so that polygons that share an edge share its cut exactly.
      if (aInside !== this.distance(b, plane) >= 0)
        kept.push(aInside ? this.crossing(a, b, plane) : this.crossing(b, a, plane));
    });
    return kept;
  }

  private distance(vertex: number, plane: number): number {
    const { position } = this.vertices;
    const coordinate = position[4 * vertex + (plane >> 1)];
    return position[4 * vertex + 3] + (plane & 1 ? -coordinate : coordinate);
  }

  /** A new vertex on the plane, with every attribute interpolated in clip space. [transform.clip] */
  private crossing(inside: number, beyond: number, plane: number): number {
    const from = this.distance(inside, plane);
    const t = from / (from - this.distance(beyond, plane));
    const vertex = this.vertices.add(1);
    for (const slot of this.vertices.slots) {
      const values = this.vertices.attributes[slot];
      for (let c = 0; c < 4; c++)
        values[4 * vertex + c] =
          values[4 * inside + c] + t * (values[4 * beyond + c] - values[4 * inside + c]);
    }
    this.project(vertex);
    return vertex;
  }
}
