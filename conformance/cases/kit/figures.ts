/** A figure for each primitive mode, which fits a 32×32 panel. The frame has four panels. */
import { GL } from '../../../reference/api/enums.js';
import type { Feature } from '../../../reference/api/features.js';
import { FRAME_SIZE } from '../../program/program.js';

export const PANEL = FRAME_SIZE / 2;

export interface Figure {
  gl: number;
  feature: Feature;
  /** x and y within the panel, in turn. */
  points: number[];
  /** The vertices of each primitive, spelt out from section 2.6.1. */
  primitives: number[][];
}

const LADDER = [2, 30, 2, 2, 16, 30, 16, 2, 30, 30, 30, 2];
const PENTAGON = [2, 2, 30, 2, 30, 20, 20, 30, 2, 30];
const SQUARE = [3.5, 3.5, 28.5, 3.5, 28.5, 28.5, 3.5, 28.5];

const TABLE = {
  points: {
    gl: GL.POINTS,
    feature: 'core',
    points: [5.5, 8.5, 15.5, 8.5, 25.5, 8.5, 5.5, 23.5, 15.5, 23.5, 25.5, 23.5],
    primitives: [[0], [1], [2], [3], [4], [5]],
  },
  lines: {
    gl: GL.LINES,
    feature: 'core',
    points: [2.5, 4.5, 29.5, 4.5, 16.5, 29.5, 16.5, 11.5],
    primitives: [
      [0, 1],
      [2, 3],
    ],
  },
  'line-strip': {
    gl: GL.LINE_STRIP,
    feature: 'core',
    points: SQUARE,
    primitives: [
      [0, 1],
      [1, 2],
      [2, 3],
    ],
  },
  'line-loop': {
    gl: GL.LINE_LOOP,
    feature: 'core',
    points: SQUARE,
    primitives: [
      [0, 1],
      [1, 2],
      [2, 3],
      [3, 0],
    ],
  },
  triangles: {
    gl: GL.TRIANGLES,
    feature: 'core',
    points: [2, 2, 27, 2, 2, 27, 30, 30, 5, 30, 30, 5],
    primitives: [
      [0, 1, 2],
      [3, 4, 5],
    ],
  },
  'triangle-strip': {
    gl: GL.TRIANGLE_STRIP,
    feature: 'core',
    points: LADDER,
    primitives: [
      [0, 1, 2],
      [2, 1, 3],
      [2, 3, 4],
      [4, 3, 5],
    ],
  },
  'triangle-fan': {
    gl: GL.TRIANGLE_FAN,
    feature: 'core',
    points: PENTAGON,
    primitives: [
      [0, 1, 2],
      [0, 2, 3],
      [0, 3, 4],
    ],
  },
  quads: {
    gl: GL.QUADS,
    feature: 'quads',
    points: [2, 2, 15, 2, 15, 30, 2, 30, 17, 2, 30, 2, 30, 30, 17, 30],
    primitives: [
      [0, 1, 2, 3],
      [4, 5, 6, 7],
    ],
  },
  'quad-strip': {
    gl: GL.QUAD_STRIP,
    feature: 'quads',
    points: LADDER,
    primitives: [
      [0, 1, 3, 2],
      [2, 3, 5, 4],
    ],
  },
  polygon: { gl: GL.POLYGON, feature: 'quads', points: PENTAGON, primitives: [[0, 1, 2, 3, 4]] },
} satisfies Record<string, Figure>;

export type Mode = keyof typeof TABLE;
export const FIGURES: Readonly<Record<Mode, Figure>> = TABLE;
export const MODES = Object.keys(TABLE) as Mode[];

/** The window positions of a figure's vertices in a panel. */
export function cornersIn(panel: number, { points }: Figure): number[][] {
  const corners: number[][] = [];
  for (let i = 0; i < points.length; i += 2)
    corners.push([points[i] + PANEL * (panel & 1), points[i + 1] + PANEL * (panel >> 1)]);
  return corners;
}

/** Object coordinates, so that no case needs a projection. */
export function objectPosition([x, y, w = 1]: number[]): number[] {
  return [(x / PANEL - 1) * w, (y / PANEL - 1) * w, 0, w];
}
