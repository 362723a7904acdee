/** The arrays other than texture coordinates. A colour array shows in the blue channel, and the others must not show. */
import { GL } from '../../../reference/api/enums.js';
import type { Feature } from '../../../reference/api/features.js';
import { SCALARS, type Scalar } from '../../../reference/api/scalars.js';
import type { Address, Argument } from '../../program/program.js';
import type { Script } from '../../program/script.js';
import { byteOfLevel } from '../../verify/palettes.js';
import type { Probe } from './probe.js';
import { switchArray } from './queries.js';

export interface Neighbour {
  command: string;
  stem: string;
  feature: Feature;
  /** The arguments before the stride. */
  format: number[];
  scalar: Scalar;
  element: number[];
}

export const BLUE = 4;
export const tint = [255, 255, byteOfLevel(BLUE), 255];
const COLOR = { command: 'glColorPointer', stem: 'COLOR', feature: 'core' } as const;

export const NEIGHBOURS = {
  vertex: {
    command: 'glVertexPointer',
    stem: 'VERTEX',
    feature: 'core',
    format: [2, GL.FLOAT],
    scalar: 'float',
    element: [0, 0],
  },
  'color-ubyte': { ...COLOR, format: [4, GL.UNSIGNED_BYTE], scalar: 'ubyte', element: tint },
  'color-float': {
    ...COLOR,
    format: [4, GL.FLOAT],
    scalar: 'float',
    element: tint.map((byte) => byte / 255),
  },
  'color-rgb': {
    ...COLOR,
    feature: 'desktop',
    format: [3, GL.FLOAT],
    scalar: 'float',
    element: tint.slice(0, 3).map((byte) => byte / 255),
  },
  normal: {
    command: 'glNormalPointer',
    stem: 'NORMAL',
    feature: 'core',
    format: [GL.FLOAT],
    scalar: 'float',
    element: [0, 0, 1],
  },
  index: {
    command: 'glIndexPointer',
    stem: 'INDEX',
    feature: 'desktop',
    format: [GL.FLOAT],
    scalar: 'float',
    element: [5],
  },
  'edge-flag': {
    command: 'glEdgeFlagPointer',
    stem: 'EDGE_FLAG',
    feature: 'desktop',
    format: [],
    scalar: 'ubyte',
    element: [1],
  },
  'secondary-color': {
    command: 'glSecondaryColorPointer',
    stem: 'SECONDARY_COLOR',
    feature: 'secondary-color',
    format: [3, GL.FLOAT],
    scalar: 'float',
    element: [1, 0, 1],
  },
  'fog-coord': {
    command: 'glFogCoordPointer',
    stem: 'FOG_COORD',
    feature: 'fog-coord',
    format: [GL.FLOAT],
    scalar: 'float',
    element: [0.5],
  },
} satisfies Record<string, Neighbour>;

export function enumOf({ stem }: Neighbour, ending = ''): number {
  return GL[`${stem}_ARRAY${ending}` as keyof typeof GL];
}

export function point(t: Script, neighbour: Neighbour, stride: number, pointer: Argument): void {
  t.needs(neighbour.feature);
  t.call(neighbour.command, [...neighbour.format, stride, pointer]);
}

/** A constant array with an element for each of the mesh's. */
export function repeated(probe: Probe, type: Scalar, values: number[]): Address {
  const copies = probe.mesh.end;
  return probe.t.block({
    label: 'neighbour',
    type,
    bytes: copies * values.length * SCALARS[type].bytes,
    runs: [{ type, offset: 0, values, copies }],
  });
}

/** Gives a probe's draws another array. */
export function addNeighbour(probe: Probe, name: keyof typeof NEIGHBOURS): void {
  const neighbour: Neighbour = NEIGHBOURS[name];
  const isColor = neighbour.stem === 'COLOR';
  // A second unit needs the blue channel for itself.
  const element =
    isColor && probe.companion ? neighbour.element.with(2, neighbour.element[0]) : neighbour.element;
  point(probe.t, neighbour, 0, repeated(probe, neighbour.scalar, element));
  switchArray(probe.t, true, enumOf(neighbour));
  if (isColor && !probe.companion) probe.color = [7, 7, BLUE];
}
