/** The other arrays share the machinery. They and the texture coordinate array must leave each other alone. */
import { GL } from '../../reference/api/enums.js';
import type { Scalar } from '../../reference/api/scalars.js';
import type { Address } from '../program/program.js';
import type { Script } from '../program/script.js';
import { family, keysOf, product, type Case } from './case.js';
import { objectPosition } from './kit/figures.js';
import {
  addNeighbour,
  BLUE,
  enumOf,
  NEIGHBOURS,
  point,
  repeated,
  tint,
  type Neighbour,
} from './kit/neighbours.js';
import { drawOnce, Probe } from './kit/probe.js';
import {
  describe,
  expectArray,
  expectDescription,
  expectEnabled,
  expectInteger,
  expectPointer,
  scratch,
  switchArray,
} from './kit/queries.js';
import { CORE_CALLS, ROUTES } from './kit/routes.js';
import { matrixOfRows, VIEWS } from './kit/views.js';

const array = keysOf(NEIGHBOURS);
const clauses = ['neighbours.independent' as const];

function expectNeighbour(t: Script, neighbour: Neighbour, stride: number, pointer: Address): void {
  const endings = ['_SIZE', '_TYPE'].slice(2 - neighbour.format.length);
  endings.forEach((ending, n) => expectInteger(t, enumOf(neighbour, ending), neighbour.format[n]));
  expectInteger(t, enumOf(neighbour, '_STRIDE'), stride);
  expectPointer(t, pointer, enumOf(neighbour, '_POINTER'));
}

/** The value that stands for full intensity (table 2.9). */
const COLOR_TYPES = {
  byte: [GL.BYTE, 2 ** 7 - 1],
  short: [GL.SHORT, 2 ** 15 - 1],
  ushort: [GL.UNSIGNED_SHORT, 2 ** 16 - 1],
  int: [GL.INT, 2 ** 31 - 1],
  uint: [GL.UNSIGNED_INT, 2 ** 32 - 1],
} satisfies Partial<Record<Scalar, [type: number, full: number]>>;

export const CASES: Case[] = [
  family(
    'neighbours/leave-it-alone',
    product({ array }),
    { plan: 'Sets and switches another array, then queries the texture coordinate array.', clauses },
    (t, row) => {
      const neighbour = NEIGHBOURS[row.array];
      const description = describe(t);
      point(t, neighbour, 32, scratch(t));
      for (const enabled of [false, true]) {
        switchArray(t, enabled);
        switchArray(t, !enabled, enumOf(neighbour));
        expectArray(t, enabled, description);
      }
    },
  ),

  family(
    'neighbours/are-left-alone',
    product({ array }),
    { plan: 'Sets and switches the texture coordinate array, then queries another.', clauses },
    (t, row) => {
      const neighbour: Neighbour = NEIGHBOURS[row.array];
      const pointer = scratch(t);
      point(t, neighbour, 32, pointer);
      describe(t);
      for (const enabled of [false, true]) {
        switchArray(t, enabled, enumOf(neighbour));
        switchArray(t, !enabled);
        expectEnabled(t, enumOf(neighbour), enabled);
      }
      expectNeighbour(t, neighbour, 32, pointer);
    },
  ),

  family(
    'neighbours/by-extension',
    product({ array: ['vertex', 'color-ubyte', 'normal', 'index', 'edge-flag'] }),
    {
      plan: 'Sets another array by its EXT_vertex_array command, then queries both.',
      clauses: [...clauses, 'ext.entry-points'],
    },
    (t, row) => {
      const neighbour = NEIGHBOURS[row.array];
      const [description, pointer] = [describe(t), scratch(t)];
      t.call(`${neighbour.command}EXT`, [...neighbour.format, 32, 5, pointer]);
      expectDescription(t, description);
      expectNeighbour(t, neighbour, 32, pointer);
    },
  ),

  family(
    'neighbours/integer-color/{route}',
    product({ route: CORE_CALLS, color: keysOf(COLOR_TYPES) }),
    {
      plan: 'Draws integer colours, which are scaled to [0, 1], with integer coordinates, which are not.',
      clauses: ({ route }) => [...clauses, 'fetch.integers', ROUTES[route].clause],
    },
    (t, { route, color }) => {
      t.needs('desktop');
      const probe = new Probe(t, { route, type: color.endsWith('int') ? 'int' : 'short' });
      const [name, full] = COLOR_TYPES[color];
      const values = tint.slice(0, 3).map((byte) => Math.round((byte / 255) * full));
      t.gl.glColorPointer(3, name, 0, repeated(probe, color, values));
      switchArray(t, true, GL.COLOR_ARRAY);
      probe.color = [7, 7, BLUE];
      probe.draw();
      probe.expect();
    },
  ),

  family(
    'neighbours/draw/{route}',
    product({ route: CORE_CALLS, array: array.slice(1), texturing: ['on', 'off'] }).filter(
      (row) => row.texturing === 'on' || row.array.startsWith('color'),
    ),
    {
      plan: 'Draws with another array on as well. A colour array shows in the blue channel, and the others must not show.',
      clauses: ({ route, texturing }) => [
        ...clauses,
        'pointer.layouts',
        texturing === 'off' && 'texture.off',
        ROUTES[route].clause,
      ],
    },
    (t, row) => {
      const probe = new Probe(t, { route: row.route, first: 1 });
      addNeighbour(probe, row.array);
      if (row.texturing === 'off') {
        t.gl.glDisable(GL.TEXTURE_2D);
        probe.showing = [];
      }
      probe.draw();
      probe.expect();
    },
  ),

  family(
    'neighbours/odd-offset/{route}',
    product({ route: CORE_CALLS }),
    {
      plan: 'One block holds byte colours at offset 2 and float coordinates at offset 8, so that a merged upload would misalign one.',
      clauses: ({ route }) => ['pointer.layouts', ...clauses, ROUTES[route].clause],
    },
    (t, { route }) => {
      const probe = new Probe(t, { route, stride: 16, offset: 8 });
      const { block } = probe.coords.address;
      t.blocks[block].runs.push({
        type: 'ubyte',
        offset: 2,
        values: tint,
        stride: 16,
        copies: probe.mesh.end,
      });
      t.blocks[block].type = 'ubyte';
      point(t, NEIGHBOURS['color-ubyte'], 16, { block, offset: 2 });
      switchArray(t, true, GL.COLOR_ARRAY);
      probe.color = [7, 7, BLUE];
      probe.draw();
      probe.expect();
    },
  ),

  family(
    'neighbours/vertex-format/{route}',
    [
      ...product({ route: CORE_CALLS, size: [2, 4], type: ['float', 'double'] }),
      ...product({ route: CORE_CALLS, size: [4], type: ['short', 'int'] }),
    ],
    {
      plan: 'Draws positions of another size and type than the coordinates have.',
      clauses: ({ route }) => [...clauses, ROUTES[route].clause],
    },
    (t, { route, size, type }) => drawOnce(t, { route, first: 1, vertex: `${type}-${size}` }),
  ),

  family(
    'neighbours/shared-memory/{route}',
    product({ route: CORE_CALLS, size: [2, 3] }),
    {
      plan: 'Points both arrays at the very same data, with z moved into view as r.',
      clauses: ({ route }) => ['pointer.layouts', 'pointer.size', ROUTES[route].clause],
    },
    (t, { route, size }) => {
      const view = { ...VIEWS.plain, matrix: matrixOfRows([1, 0, 1, 0], [0, 1, 0, 0]) };
      const probe = new Probe(t, { route, size, view, unset: true });
      const values = probe.mesh.corners.map((corner, n) => [
        ...objectPosition(corner).slice(0, 2),
        [0.5, -0.25, 0.25][n % 3],
      ]);
      const address = t.data('shared', 'float', values.flat());
      t.gl.glVertexPointer(3, GL.FLOAT, 12, address);
      t.gl.glTexCoordPointer(size, GL.FLOAT, 12, address);
      switchArray(t, true);
      probe.coords.fill(values.map((each) => each.slice(0, size)));
      probe.show(probe.coords);
      probe.draw();
      probe.expect();
    },
  ),
].flat();
