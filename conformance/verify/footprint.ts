/** Where a shape may and must draw, and which colours it may draw there. It never asks what one rasterizer would do. */
import type { Layer, Shape } from '../program/trial.js';
import { codeOfLevels, PALETTES, TEXELS, type Code, type Palette } from './palettes.js';

/** a·x + b·y + c. */
type Linear = [a: number, b: number, c: number];

/** `approximate` divides by q at the corners and ignores w, as sections 3.4.1 and 3.5.1 allow. */
export type Interpolation = 'exact' | 'approximate';

export const OUTSIDE = 0;
export const MAYBE = 1;
export const INSIDE = 2;

/** Several operations stand between an array and a texel, each good to 1 in 10^5 (section 2.1.1). */
const PRECISION = 5e-5;

/** A line may stray by a pixel from one that is itself half a pixel wide (section 3.4.1). */
const LINE_REACH = 1.5;

/** The signed distance from an edge, scaled so that 1 is what a shift of a pixel in x and y can change. */
function edge([x0, y0]: number[], [x1, y1]: number[], sign: number): Linear {
  const scale = sign / (Math.abs(x1 - x0) + Math.abs(y1 - y0) || 1);
  return [(y0 - y1) * scale, (x1 - x0) * scale, (x0 * y1 - x1 * y0) * scale];
}

function twiceArea(corners: number[][]): number {
  return corners.reduce((sum, [x, y], i) => {
    const [nextX, nextY] = corners[(i + 1) % corners.length];
    return sum + x * nextY - nextX * y;
  }, 0);
}

function edgesOf(corners: number[][]): Linear[] {
  if (corners.length === 1) return [];
  if (corners.length === 2) return [edge(corners[0], corners[1], 1), edge(corners[0], corners[1], -1)];
  const sign = twiceArea(corners) < 0 ? -1 : 1;
  return corners
    .map((corner, i) => edge(corner, corners[(i + 1) % corners.length], sign))
    .filter(([a, b]) => a !== 0 || b !== 0);
}

/** How far inside all of the edges a point lies. */
function depthIn(edges: Linear[], x: number, y: number): number {
  let depth = Infinity;
  for (let i = 0; i < edges.length; i++) {
    const distance = edges[i][0] * x + edges[i][1] * y + edges[i][2];
    if (distance < depth) depth = distance;
  }
  return depth;
}

/** The linear function that takes the given values at one, two or three corners. */
function through(corners: number[][], values: number[]): Linear {
  const [x, y] = corners[0];
  let [a, b] = [0, 0];
  if (corners.length > 1) {
    const [ux, uy, uf] = [corners[1][0] - x, corners[1][1] - y, values[1] - values[0]];
    // Across a line nothing changes.
    const [vx, vy, vf] =
      corners.length > 2 ? [corners[2][0] - x, corners[2][1] - y, values[2] - values[0]] : [-uy, ux, 0];
    const determinant = ux * vy - uy * vx;
    [a, b] = [(uf * vy - vf * uy) / determinant, (ux * vf - vx * uf) / determinant];
  }
  return [a, b, values[0] - a * x - b * y];
}

/** A triangle of a shape, with s, t, r and q over it for each layer, as twelve numbers. */
interface Facet {
  edges: Linear[];
  planes: number[][];
}

/** Every triangle that some legal splitting of the shape could use. */
function facetCorners(count: number): number[][] {
  if (count <= 3) return [[0, 1, 2].slice(0, count)];
  const triples: number[][] = [];
  for (let i = 0; i < count; i++) {
    for (let j = i + 1; j < count; j++) for (let k = j + 1; k < count; k++) triples.push([i, j, k]);
  }
  return triples;
}

function planesOf(corners: number[][], coords: number[][], interpolation: Interpolation): number[] {
  const planes: number[] = [];
  for (let c = 0; c < 4; c++) {
    const values = coords.map(
      (coord, i) => coord[c] / (interpolation === 'exact' ? (corners[i][2] ?? 1) : coord[3]),
    );
    planes.push(...through(corners, values));
  }
  return planes;
}

/** Coordinate c over q, in texels. Infinite where q is not positive, which allows any texel. */
function texelsAt(planes: number[], c: number, x: number, y: number): number {
  const q = planes[9] * x + planes[10] * y + planes[11];
  return q > 0 ? (TEXELS * (planes[3 * c] * x + planes[3 * c + 1] * y + planes[3 * c + 2])) / q : Infinity;
}

export type TexelRange = [first: number, last: number];

export class Footprint {
  /** The pixels that it could reach: left, bottom, right and top, inclusive. */
  readonly bounds: number[];
  readonly palettes: Palette[];
  private readonly edges: Linear[];
  private readonly facets: Facet[];
  private readonly reach: number;
  private readonly isPolygon: boolean;
  private readonly colorBits: number;
  private readonly color: Code;

  constructor(
    readonly shape: Shape,
    private readonly slack: number,
    interpolation: Interpolation,
  ) {
    const { corners, layers } = shape;
    this.isPolygon = corners.length > 2;
    this.reach = corners.length === 2 ? slack + LINE_REACH : corners.length === 1 ? slack + 0.5 : slack;
    this.edges = edgesOf(corners);
    const [xs, ys] = [0, 1].map((axis) => corners.map((corner) => corner[axis] - 0.5));
    this.bounds = [
      ...[xs, ys].map((values) => Math.ceil(Math.min(...values) - this.reach)),
      ...[xs, ys].map((values) => Math.floor(Math.max(...values) + this.reach)),
    ];
    this.palettes = layers.map(({ palette }) => PALETTES[palette]);
    this.colorBits = this.palettes.reduce((free, { bits }) => free & ~bits, 0o777);
    this.color = codeOfLevels(shape.color);
    this.facets = facetCorners(corners.length).flatMap((picked) => {
      const own = picked.map((i) => corners[i]);
      const planes = layers.map(({ coords }: Layer) =>
        planesOf(
          own,
          picked.map((i) => coords[i]),
          interpolation,
        ),
      );
      return planes.every((each) => each.every(Number.isFinite))
        ? [{ edges: corners.length > 3 ? edgesOf(own) : [], planes }]
        : [];
    });
  }

  /** For a pixel within `bounds`. */
  coverage(x: number, y: number): number {
    const depth = depthIn(this.edges, x + 0.5, y + 0.5);
    return depth < -this.reach ? OUTSIDE : this.isPolygon && depth > this.reach ? INSIDE : MAYBE;
  }

  /** The colour at a pixel's very centre, under one of the legal splittings. */
  nominal(x: number, y: number): Code {
    let facet = this.facets[0];
    for (let i = 1; i < this.facets.length && depthIn(facet.edges, x + 0.5, y + 0.5) < 0; i++)
      facet = this.facets[i];
    let code = this.color & this.colorBits;
    for (let layer = 0; facet && layer < this.palettes.length; layer++) {
      const planes = facet.planes[layer];
      const palette = this.palettes[layer];
      const i = Math.floor(texelsAt(planes, 0, x + 0.5, y + 0.5)) & 7;
      const j = Math.floor(texelsAt(planes, 1, x + 0.5, y + 0.5)) & 7;
      code |= palette.code(
        i,
        j,
        palette.dimensions > 2 ? Math.floor(texelsAt(planes, 2, x + 0.5, y + 0.5)) & 7 : 0,
      );
    }
    return code;
  }

  allows(x: number, y: number, code: Code): boolean {
    if (code === this.nominal(x, y)) return true;
    if ((code ^ this.color) & this.colorBits) return false;
    return this.palettes.every((palette, layer) => {
      const [[i0, i1], [j0, j1], [k0, k1]] = this.texelRanges(x, y, layer);
      for (let k = k0; k <= k1; k++) {
        for (let j = j0; j <= j1; j++) {
          for (let i = i0; i <= i1; i++)
            if (palette.code(i & 7, j & 7, k & 7) === (code & palette.bits)) return true;
        }
      }
      return false;
    });
  }

  /**
   * The texels along s, t and r that a pixel may show, before wrapping. A ratio of linear functions
   * is monotonic along any line, so the corners of the pixel's box give the extremes.
   */
  texelRanges(x: number, y: number, layer: number): TexelRange[] {
    const spread = this.isPolygon ? this.slack : this.reach;
    return [0, 1, 2].map((c): TexelRange => {
      if (c >= this.palettes[layer].dimensions) return [0, 0];
      let [low, high] = [Infinity, -Infinity];
      for (const { edges, planes } of this.facets) {
        if (depthIn(edges, x + 0.5, y + 0.5) < -spread) continue;
        for (let corner = 0; corner < 4; corner++) {
          const texels = texelsAt(
            planes[layer],
            c,
            x + 0.5 + (corner & 1 ? spread : -spread),
            y + 0.5 + (corner & 2 ? spread : -spread),
          );
          low = Math.min(low, texels);
          high = Math.max(high, texels);
        }
      }
      const error = PRECISION * (TEXELS + Math.max(Math.abs(low), Math.abs(high)));
      return Math.abs(high - low) + error < TEXELS
        ? [Math.floor(low - error), Math.floor(high + error)]
        : [0, TEXELS - 1];
    });
  }

  /** Points and lines have no pixel that they must draw. Instead, some pixel near each of these spots must be drawn. */
  witnesses(): { x: number; y: number; reach: number }[] {
    if (this.isPolygon) return [];
    const [[x0, y0], [x1, y1] = [x0, y0]] = this.shape.corners;
    const reach = Math.floor(this.reach);
    if (this.shape.corners.length === 1) return [{ x: Math.floor(x0), y: Math.floor(y0), reach }];
    const length = Math.max(Math.abs(x1 - x0), Math.abs(y1 - y0));
    const spots = [];
    for (let along = 2; along <= length - 2; along++) {
      spots.push({
        x: Math.floor(x0 + ((x1 - x0) * along) / length),
        y: Math.floor(y0 + ((y1 - y0) * along) / length),
        reach,
      });
    }
    return spots;
  }
}
