/** The sizes at which shims truncate, split or lose precision. */
import { GL } from '../../reference/api/enums.js';
import type { Run } from '../program/program.js';
import type { Script } from '../program/script.js';
import { family, product, type Case } from './case.js';
import type { Mode } from './kit/figures.js';
import { TYPES } from './kit/formats.js';
import { clausesOf, drawOnce, Probe } from './kit/probe.js';
import { CORE_CALLS, EVERY_CALL, EVERY_ROUTE, ROUTES, type RouteName } from './kit/routes.js';
import { centreOf, matrixOfRows, VIEWS, type View } from './kit/views.js';

const LARGEST_INDEX = { ubyte: 255, ushort: 65535, uint: Infinity };

/** A figure of six elements straddles each boundary, or ends on the largest index of its type. */
const HIGH_ELEMENTS = product({ route: EVERY_ROUTE, first: [125, 250, 253, 32765, 65530, 65533] }).filter(
  ({ route, first }) => {
    const { index = 'uint' } = ROUTES[route];
    return (
      first + 5 <= LARGEST_INDEX[index] &&
      (first === 250 ? index === 'ubyte' : first !== 65530 || index === 'ushort')
    );
  },
);

/** Pads the start of a draw with copies of its first vertex, which complete only empty primitives. */
function drawLong(t: Script, route: RouteName, mode: Mode, boundary: number, list: 'none' | 'compile'): void {
  const { index } = ROUTES[route];
  const padding = mode === 'triangles' ? Math.floor((boundary - 2) / 3) * 3 : boundary - 4;
  const probe = new Probe(t, { route, mode, list, figures: 1, first: index ? 0 : padding });
  const [{ elements }] = probe.batches;
  const count = padding + elements.length;
  probe.paint([0]);

  if (index) {
    const width = index === 'uint' ? 4 : 2;
    const runs: Run[] = [
      { type: index, offset: 0, values: [elements[0]], copies: padding },
      { type: index, offset: padding * width, values: elements },
    ];
    probe.batches[0] = {
      elements,
      count,
      indices: t.block({ label: 'indices', type: index, bytes: count * width, runs }),
    };
  } else {
    for (const { address } of [probe.positions, probe.coords]) {
      const { runs } = t.blocks[address.block];
      const [{ size = 0, stride, values }] = runs;
      const at = (padding - probe.mesh.lowest) * size;
      runs.push({
        type: 'float',
        offset: 0,
        size,
        stride,
        values: values.slice(at, at + size),
        copies: padding,
      });
    }
    probe.batches[0] = { elements: [0], count, indices: 0 };
  }
  if (list === 'none') probe.issue([0]);
  else t.gl.glCallList(probe.compile(() => probe.issue([0])));
  probe.expect();
}

/** Texel 0 is at `origin`, and the next is `step` further on. */
function magnifying(origin: number, step: number): View {
  const [scale, shift] = [1 / (8 * step), centreOf(0) - origin / (8 * step)];
  return {
    matrix: matrixOfRows([scale, 0, 0, shift], [0, scale, 0, shift]),
    aim: (i, j) => [origin + i * step, origin + j * step],
  };
}

const LONG_MODES = ['triangles', 'triangle-strip', 'triangle-fan', 'quads'] as const;

export const CASES: Case[] = [
  family(
    'limits/element/{route}',
    HIGH_ELEMENTS,
    {
      plan: 'Draws elements whose numbers cross 2^7, 2^8, 2^15 or 2^16.',
      clauses: ({ route }) => ['draw.sizes', ROUTES[route].clause],
    },
    (t, row) => drawOnce(t, { ...row, figures: 1 }),
  ),

  family(
    'limits/stride/{route}',
    product({ route: CORE_CALLS, bytes: [132, 256, 260, 2048, 32772, 65544], source: ['client', 'buffer'] }),
    {
      plan: 'Draws with a stride that does not fit in 7, 8, 15 or 16 bits.',
      clauses: ({ route }) => ['pointer.stride', ROUTES[route].clause],
    },
    (t, { bytes, ...row }) => {
      if (bytes > 2048) t.onlyWhere({ versions: [0, 44] });
      drawOnce(t, { ...row, stride: bytes });
    },
  ),

  family(
    'limits/offset/{route}',
    product({ route: CORE_CALLS, offset: [260, 65544] }),
    {
      plan: 'Draws from an offset into a buffer that does not fit in 8 or 16 bits.',
      clauses: ({ route }) => ['buffers.offset', ROUTES[route].clause],
    },
    (t, row) => drawOnce(t, { ...row, source: 'buffer' }),
  ),

  family(
    'limits/alignment/{route}',
    product({ route: EVERY_CALL, type: ['short', 'byte'], source: ['client', 'buffer'] }),
    {
      plan: 'Draws data that is aligned to its own type, but not to four bytes.',
      clauses: (row) => ['pointer.stride', 'pointer.address', ...clausesOf(row)],
    },
    (t, row) =>
      drawOnce(t, { ...row, stride: row.type === 'short' ? 6 : 3, offset: row.type === 'short' ? 2 : 1 }),
  ),

  family(
    'limits/count/{route}',
    [
      ...product({
        route: ['arrays', 'elements-ushort'],
        mode: LONG_MODES,
        past: [256, 1024, 4096],
        list: ['none'],
      }),
      ...product({
        route: ['arrays', 'elements-ushort'],
        mode: ['triangles', 'triangle-strip', 'quads'],
        past: [65536],
        list: ['none'],
      }),
      ...product({
        route: ['elements-uint', 'range-ushort', 'multi-arrays', 'multi-ushort'],
        mode: ['triangles'],
        past: [256, 65536],
        list: ['none'],
      }),
      ...product({
        route: ['arrays', 'elements-ushort'],
        mode: ['triangle-strip', 'quads'],
        past: [256, 4096],
        list: ['compile'],
      }),
    ],
    {
      plan: 'Makes one long draw, whose only visible primitives straddle a length at which shims split or wrap.',
      clauses: ({ route }) => ['draw.sizes', 'draw.modes', ROUTES[route].clause],
    },
    (t, { route, mode, past, list }) => drawLong(t, route, mode, past, list),
  ),

  family(
    'limits/magnitude/{route}',
    product({ route: CORE_CALLS, type: ['short', 'int', 'float', 'double', 'fixed'], near: [1000, -1000] }),
    {
      plan: 'Draws coordinates close to 2^10, the least range that GL promises.',
      clauses: ({ route, type }) => ['fetch.precision', TYPES[type].clause, ROUTES[route].clause],
    },
    (t, { near, ...row }) => drawOnce(t, { ...row, view: magnifying(near, 1) }),
  ),

  family(
    'limits/precision/{route}',
    product({ route: CORE_CALLS, type: ['float', 'double', 'fixed'] }),
    {
      plan: 'Draws coordinates that differ by 1 part in 4,000, magnified by the matrix. Half floats cannot tell them apart.',
      clauses: ({ route }) => ['fetch.precision', ROUTES[route].clause],
    },
    (t, row) => drawOnce(t, { ...row, mode: 'points', view: magnifying(1, 2 ** -12) }),
  ),

  family(
    'limits/non-finite/{route}',
    product({ route: CORE_CALLS, value: ['nan', 'infinity', 'zero-q'] }),
    {
      plan: 'Draws from coordinates that are no numbers, clears, and draws properly. The first picture is not judged.',
      clauses: ['fetch.non-finite'],
    },
    (t, { route, value }) => {
      const probe = new Probe(t, { route, view: VIEWS.plain, unset: true });
      const bits = { nan: 0x7fc00000, infinity: 0x7f800000, 'zero-q': 0 }[value];
      const block = t.block({
        label: 'nonFinite',
        type: 'float',
        bytes: 96,
        runs: [{ type: 'uint', offset: 0, values: [bits], copies: 24 }],
      });
      t.gl.glTexCoordPointer(4, GL.FLOAT, 0, block);
      t.gl.glEnableClientState(GL.TEXTURE_COORD_ARRAY);
      probe.issue([0]);
      probe.scene.clear();
      probe.coords.point();
      probe.draw();
      probe.expect();
    },
  ),
].flat();
