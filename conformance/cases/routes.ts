/**
 * Covering arrays over route, mode, list, source and unit. There is one for each tier of features,
 * so that a target which lacks a tier still meets every pair within those that it has.
 */
import { covering, family, type Case } from './case.js';
import { MODES } from './kit/figures.js';
import { CORE_TYPES, ES_TYPES, EXTENSION_TYPES, SIZES, TYPES } from './kit/formats.js';
import { clausesOf, drawOnce, LIST_MODES, SOURCES, type ProbeOptions } from './kit/probe.js';
import { CORE_ROUTES, EVERY_CALL, EVERY_ROUTE } from './kit/routes.js';

const stride = ['packed', 'padded', 'interleaved'] as const;
const first = [0, 3] as const;
const FORMAT = { size: SIZES, type: CORE_TYPES, stride, first };
const indices = ['client', 'buffer'] as const;
const TEX_COORD_SOURCES = ['client', 'buffer', 'texcoords-in-buffer'] as const;
/** Those that ES has, and that can overlap while aligned. */
const WIDER_SIZES = [2, 3, 4] as const;
const OVERLAPPING = { type: CORE_TYPES, stride: ['overlapping'], mode: MODES, first } as const;

function tier(name: string, rows: (ProbeOptions & Record<string, string | number>)[]): Case[] {
  return family(
    `routes/${name}/{route}`,
    rows,
    {
      plan: 'Draws one figure with several things varied at once, so that every pair of them is tried.',
      clauses: clausesOf,
    },
    drawOnce,
  );
}

export const CASES: Case[] = [
  tier(
    'modes',
    covering({ route: CORE_ROUTES, mode: MODES, type: CORE_TYPES }, { size: SIZES, stride, first }),
  ),
  tier('lists', covering({ route: EVERY_ROUTE, mode: MODES }, { list: LIST_MODES, ...FORMAT })),
  tier(
    'list-formats',
    covering({ route: EVERY_CALL, size: SIZES, type: CORE_TYPES }, { list: LIST_MODES, stride, first }),
  ),
  tier(
    'buffers',
    covering({ route: EVERY_ROUTE, mode: MODES }, { source: [...SOURCES, 'client'], indices, ...FORMAT }),
  ),
  tier(
    'buffer-formats',
    covering(
      { route: EVERY_CALL, size: SIZES, type: CORE_TYPES },
      { source: ['buffer', 'texcoords-in-buffer'], indices, stride, first },
    ),
  ),
  tier('units', covering({ route: EVERY_ROUTE, mode: MODES }, { unit: [1, 'both'], ...FORMAT })),
  tier(
    'unit-formats',
    covering(
      { route: ['arrays', 'elements-ushort', 'array-element'], size: SIZES, type: CORE_TYPES },
      { unit: [1, 'both'], stride, first },
    ),
  ),
  tier(
    'mixed',
    covering(
      { route: EVERY_CALL, list: ['none', ...LIST_MODES], source: ['client', ...SOURCES], unit: [0, 'both'] },
      { indices, mode: MODES, stride, first },
    ),
  ),
  tier('overlapping', covering({ route: CORE_ROUTES, size: WIDER_SIZES }, OVERLAPPING)),
  tier(
    'overlapping-mixed',
    covering(
      { route: EVERY_CALL, list: ['none', ...LIST_MODES], source: ['client', 'buffer'] },
      { indices, unit: [0, 1], size: WIDER_SIZES, ...OVERLAPPING },
    ),
  ),
  tier(
    'extension-types',
    covering(
      { route: EVERY_CALL, list: ['none', 'compile'], type: EXTENSION_TYPES },
      { source: TEX_COORD_SOURCES, indices, unit: [0, 1], mode: MODES, size: WIDER_SIZES, stride, first },
    ).map((row) => (TYPES[row.type].isPacked ? { ...row, size: 4 } : row)),
  ),
  tier(
    'es',
    covering(
      {
        route: ['arrays', 'elements-ubyte', 'elements-ushort'],
        type: ES_TYPES,
        source: TEX_COORD_SOURCES,
        unit: [0, 'both'],
      },
      { mode: MODES.slice(0, 7), size: WIDER_SIZES, indices, stride, first },
    ),
  ),
].flat();
