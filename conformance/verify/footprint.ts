/** Where a shape may and must draw, and which colours it may draw there. It never asks what one rasterizer would do. */
import type { Layer, Shape } from '../program/trial.js';
import { codeOfLevels, PALETTES, TEXELS, type Code, type Palette } from './palettes.js';

/** a·x + b·y + c. */
type Linear = [a: number, b: number, c: number];

/** `approximate` divides by q at the corners and ignores w, as sections 3.4.1 and 3.5.1 allow. */
export type Interpolation = 'exact' | 'approximate';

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

const ONLY_FIRST: TexelRange = [0, 0];
const ANY: TexelRange = [0, TEXELS - 1];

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
    const [xs, ys] = [corners.map(([x]) => x - 0.5), corners.map(([, y]) => y - 0.5)];
    const from = (values: number[]): number => Math.ceil(Math.min(...values) - this.reach);
    const to = (values: number[]): number => Math.floor(Math.max(...values) + this.reach);
    this.bounds = [from(xs), from(ys), to(xs), to(ys)];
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

  /** The first and last pixel of a row that it may draw, or with `must` that it must. Empty if the first is past the last. */
  span(y: number, must = false): [first: number, last: number] {
    const { bounds } = this;
    if (y < bounds[1] || y > bounds[3] || (must && !this.isPolygon)) return [0, -1];
    const depth = must ? this.reach + 1e-9 : -this.reach;
    let first = bounds[0];
    let last = bounds[2];
    for (const side of this.edges) {
      const a = side[0];
      const needed = depth - side[1] * (y + 0.5) - side[2];
      if (a > 0) first = Math.max(first, Math.ceil(needed / a - 0.5));
      else if (a < 0) last = Math.min(last, Math.floor(needed / a - 0.5));
      else if (needed > 0) return [0, -1];
    }
    return [first, last];
  }

  /** Writes the colours at the very centres of a row's pixels, under one of the legal splittings. */
  nominalRow(y: number, first: number, last: number, codes: Uint16Array): void {
    const { facets, palettes } = this;
    codes.fill(this.color & this.colorBits, first, last + 1);
    const cy = y + 0.5;
    for (let layer = 0; facets.length > 0 && layer < palettes.length; layer++) {
      const { table } = palettes[layer];
      for (let x = first; x <= last; x++) {
        const cx = x + 0.5;
        let n = 0;
        while (n + 1 < facets.length && depthIn(facets[n].edges, cx, cy) < 0) n++;
        const p = facets[n].planes[layer];
        const scale = TEXELS / (p[9] * cx + p[10] * cy + p[11]);
        const i = Math.floor((p[0] * cx + p[1] * cy + p[2]) * scale) & 7;
        const j = Math.floor((p[3] * cx + p[4] * cy + p[5]) * scale) & 7;
        const k = Math.floor((p[6] * cx + p[7] * cy + p[8]) * scale) & 7;
        codes[x] |= table[i | (j << 3) | (k << 6)];
      }
    }
  }

  nominal(x: number, y: number): Code {
    const codes = new Uint16Array(x + 1);
    this.nominalRow(y, x, x, codes);
    return codes[x];
  }

  allows(x: number, y: number, code: Code): boolean {
    if ((code ^ this.color) & this.colorBits) return false;
    for (let layer = 0; layer < this.palettes.length; layer++)
      if (!this.layerAllows(x, y, layer, code)) return false;
    return true;
  }

  private layerAllows(x: number, y: number, layer: number, code: Code): boolean {
    const { table, bits } = this.palettes[layer];
    const is = this.texelRange(x, y, layer, 0);
    const js = this.texelRange(x, y, layer, 1);
    const ks = this.texelRange(x, y, layer, 2);
    for (let k = ks[0]; k <= ks[1]; k++) {
      for (let j = js[0]; j <= js[1]; j++) {
        for (let i = is[0]; i <= is[1]; i++)
          if (table[(i & 7) | ((j & 7) << 3) | ((k & 7) << 6)] === (code & bits)) return true;
      }
    }
    return false;
  }

  /**
   * The texels along coordinate c that a pixel may show, before wrapping. A ratio of linear functions
   * is monotonic along any line, so the corners of the pixel's box give the extremes.
   */
  texelRange(x: number, y: number, layer: number, c: number): TexelRange {
    if (c >= this.palettes[layer].dimensions) return ONLY_FIRST;
    const spread = this.isPolygon ? this.slack : this.reach;
    let low = Infinity;
    let high = -Infinity;
    for (const facet of this.facets) {
      if (depthIn(facet.edges, x + 0.5, y + 0.5) < -spread) continue;
      for (let corner = 0; corner < 4; corner++) {
        const texels = texelsAt(
          facet.planes[layer],
          c,
          x + 0.5 + (corner & 1 ? spread : -spread),
          y + 0.5 + (corner & 2 ? spread : -spread),
        );
        if (texels < low) low = texels;
        if (texels > high) high = texels;
      }
    }
    const error = PRECISION * (TEXELS + Math.max(Math.abs(low), Math.abs(high)));
    return Math.abs(high - low) + error < TEXELS ? [Math.floor(low - error), Math.floor(high + error)] : ANY;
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
