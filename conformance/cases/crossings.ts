/**
 * Covering arrays over nearly everything at once, for faults that need two or three things to meet.
 * There is one for each tier of features. An id leaves out whatever has its plain value.
 */
import { GL } from '../../reference/api/enums.js';
import type { Script } from '../program/script.js';
import { covering, family, type Case } from './case.js';
import { MODES } from './kit/figures.js';
import { componentBytes, CORE_TYPES, elementBytes, ES_TYPES, SIZES, type TypeName } from './kit/formats.js';
import { drawHeld, type Holding } from './kit/holding.js';
import { longProbe } from './kit/long.js';
import { addNeighbour, type NEIGHBOURS } from './kit/neighbours.js';
import { clausesOf, LIST_MODES, Probe, SOURCES, type ProbeOptions } from './kit/probe.js';
import { CORE_ROUTES, EVERY_CALL, ROUTES } from './kit/routes.js';
import type { Stride } from './kit/tex-coords.js';

type Neighbour = keyof typeof NEIGHBOURS | 'none';

interface Crossing extends Omit<ProbeOptions, 'stride' | 'offset'> {
  size: number;
  type: TypeName;
  /** `odd` is one value more than an element. */
  stride: Stride | 'odd';
  offset: 'usual' | 'one-value';
  /** About how many vertices are drawn, if more than a figure's. */
  length: number;
  color: Neighbour;
  other: Neighbour;
  shading: 'smooth' | 'flat';
  array?: Holding;
}

const PLAIN: Record<string, unknown> = {
  offset: 'usual',
  first: 0,
  length: 0,
  vertex: 'float-3',
  color: 'none',
  other: 'none',
  shading: 'smooth',
  array: 'set',
  list: 'none',
  source: 'client',
  indices: 'client',
  unit: 0,
};

const ANYWHERE = {
  stride: ['packed', 'explicit', 'odd', 'padded', 'interleaved'],
  offset: ['usual', 'one-value'],
  first: [0, 3, 40],
  length: [0, 16, 48, 100, 200, 600],
  shading: ['smooth', 'flat'],
} as const;

const ON_DESKTOP = {
  ...ANYWHERE,
  vertex: ['float-3', 'float-2', 'short-2', 'int-3', 'double-4'],
  color: ['none', 'color-ubyte', 'color-float', 'color-rgb'],
  other: ['none', 'normal', 'edge-flag'],
  mode: MODES,
} as const;

const source = ['client', ...SOURCES] as const;
const indices = ['client', 'buffer'] as const;

/** Drops the choices that others make meaningless. */
function tidied(row: Crossing): Crossing {
  return {
    ...row,
    ...(row.stride === 'interleaved' && { offset: 'usual', vertex: 'float-3' }),
    ...(row.indices && !ROUTES[row.route!].index && { indices: 'client' }),
  };
}

function optionsOf({ stride, offset, ...row }: Crossing): ProbeOptions {
  const value = componentBytes(row.type);
  return {
    ...row,
    stride: stride === 'odd' ? elementBytes(row.size, row.type) + value : stride,
    ...(offset === 'one-value' && { offset: value }),
  };
}

function draw(t: Script, row: Crossing): void {
  const { length, array, first = 0 } = row;
  const probe = length ? longProbe(t, optionsOf(row), length) : new Probe(t, optionsOf(row));
  for (const name of [row.color, row.other]) if (name !== 'none') addNeighbour(probe, name);
  if (row.shading === 'flat') t.setup(() => t.gl.glShadeModel(GL.FLAT));
  drawHeld(probe, array, first);
  probe.expect();
}

function tier(name: string, rows: Crossing[]): Case[] {
  return rows.map(tidied).flatMap((row) => {
    const { mode, ...rest } = row;
    const telling = Object.entries(rest).filter(([key, value]) => value !== PLAIN[key]);
    return family(
      `crossings/${name}/{route}`,
      [{ ...(Object.fromEntries(telling) as Record<string, string | number>), mode: mode! }],
      {
        plan: 'Draws one figure with the format, the route, the length and the other arrays all varied at once.',
        clauses: () => [
          ...clausesOf(optionsOf(row)),
          'neighbours.independent',
          row.length > 0 && 'draw.sizes',
          row.shading === 'flat' && 'raster.flat-shading',
          row.array === 'popped' && 'stack.client',
          row.array === 'locked' && 'lock.draws',
        ],
      },
      (t) => draw(t, row),
    );
  });
}

export const CASES: Case[] = [
  tier('core', covering({ route: CORE_ROUTES, type: CORE_TYPES, size: SIZES }, ON_DESKTOP)),
  tier(
    'lists',
    covering(
      { list: ['none', ...LIST_MODES], type: CORE_TYPES, size: SIZES },
      { route: CORE_ROUTES, array: ['set', 'popped'], ...ON_DESKTOP },
    ),
  ),
  tier(
    'later',
    covering(
      { route: EVERY_CALL, unit: [0, 1, 2, 3, 'both'], type: CORE_TYPES },
      {
        size: SIZES,
        source,
        indices,
        list: ['none', ...LIST_MODES],
        array: ['set', 'popped'],
        ...ON_DESKTOP,
        other: ['none', 'normal', 'fog-coord', 'secondary-color'],
      },
    ),
  ),
  tier(
    'locked',
    covering(
      { route: [...CORE_ROUTES, 'range-ushort'], type: CORE_TYPES, unit: [0, 1, 2] },
      { size: SIZES, source, indices, list: ['none', 'compile'], array: ['locked'], ...ON_DESKTOP },
    ),
  ),
  tier(
    'es',
    covering(
      {
        type: ES_TYPES,
        vertex: ['float-3', 'fixed-2', 'fixed-4', 'short-2', 'byte-3'],
        color: ['none', 'color-ubyte', 'color-float'],
      },
      {
        route: ['arrays', 'elements-ubyte', 'elements-ushort'],
        size: [2, 3, 4],
        unit: [0, 1, 'both'],
        source,
        indices,
        ...ANYWHERE,
        other: ['none', 'normal'],
        mode: MODES.slice(0, 7),
      },
    ),
  ),
].flat();
