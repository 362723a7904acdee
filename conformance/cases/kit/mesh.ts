/** Figures in the panels of a frame, and which array element stands for each of their vertices. */
import type { Run } from '../../program/program.js';
import type { Random } from '../../program/random.js';
import type { Layer, Levels, Shape } from '../../program/trial.js';
import { cornersIn, FIGURES, objectPosition, type Figure, type Mode } from './figures.js';

/** Real but unused elements before the first, so that starting too early shows as a nameable element. */
const DECOYS = 3;

function decoyCorner(n: number): number[] {
  return [8 + 5 * (n % 3), 8 + 7 * (n % 2)];
}

export interface MeshOptions {
  mode: Mode;
  figures: number;
  /** The lowest element that is drawn. */
  first: number;
  /** Numbers the elements out of drawing order. */
  scattered: boolean;
  /** Unused elements between figures. */
  gap?: number;
}

export class Mesh {
  readonly figure: Figure;
  /** Arrays hold values for `count` elements, starting with `lowest`. */
  readonly lowest: number;
  readonly count: number;
  /** By figure, the element of each vertex. */
  readonly elements: number[][] = [];
  /** By element less `lowest`: window x and y, and optionally clip w. */
  readonly corners: number[][];

  constructor(random: Random, { mode, figures, first, scattered, gap = 0 }: MeshOptions) {
    this.figure = FIGURES[mode];
    this.lowest = Math.max(first - DECOYS, 0);
    const vertices = this.figure.points.length / 2;
    this.count = first - this.lowest + figures * (vertices + gap) - gap;
    this.corners = Array.from({ length: this.count }, (_, n) => decoyCorner(n));
    for (let panel = 0; panel < figures; panel++) {
      const corners = cornersIn(panel, this.figure);
      const inOrder = corners.map((_, vertex) => first + panel * (vertices + gap) + vertex);
      const shuffled = scattered ? random.shuffled(inOrder) : inOrder;
      const elements =
        scattered && shuffled.every((element, n) => element === inOrder[n]) ? inOrder.toReversed() : shuffled;
      elements.forEach((element, vertex) => (this.corners[element - this.lowest] = corners[vertex]));
      this.elements.push(elements);
    }
  }

  /** One past the last element. */
  get end(): number {
    return this.lowest + this.count;
  }

  /** Gives the nth vertex, counted across figures, another element. */
  renumber(elementOf: (n: number) => number): void {
    const { elements, corners, lowest } = this;
    const drawn = elements.flat().map((element) => corners[element - lowest]);
    corners.forEach((_, n) => (corners[n] = decoyCorner(n)));
    drawn.forEach((corner, n) => (corners[elementOf(n) - lowest] = corner));
    elements.forEach(
      (own, figure) => (elements[figure] = own.map((_, n) => elementOf(figure * own.length + n))),
    );
  }

  /** Positions as floats, in an array that starts at `offset`. */
  positionRun(size: number, stride: number, offset = 0): Run {
    const values: number[] = [];
    for (const corner of this.corners) values.push(...objectPosition(corner).slice(0, size));
    return { type: 'float', offset: offset + this.lowest * stride, size, stride, values };
  }

  /** The primitives that the first `count` of these elements complete. `layersOf` gives the texturing of some elements. */
  shapes(
    elements: number[],
    color: Levels,
    layersOf: (elements: number[]) => Layer[],
    count = elements.length,
  ): Shape[] {
    return this.figure.primitives
      .filter((vertices) => vertices.every((vertex) => vertex < count))
      .map((vertices) => {
        const own = vertices.map((vertex) => elements[vertex]);
        return {
          corners: own.map((element) => this.corners[element - this.lowest]),
          vertices,
          color,
          layers: layersOf(own),
        };
      });
  }
}
