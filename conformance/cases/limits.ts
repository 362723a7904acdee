/** The sizes at which shims truncate, split or lose precision. */
import { GL } from '../../reference/api/enums.js';
import type { Run } from '../program/program.js';
import type { Script } from '../program/script.js';
import { family, keysOf, product, type Case } from './case.js';
import { CIRCUMSTANCES, EVERY_CIRCUMSTANCE } from './kit/circumstances.js';
import { CORE_TYPES, TYPES } from './kit/formats.js';
import { longProbe } from './kit/long.js';
import type { Mesh } from './kit/mesh.js';
import { clausesOf, drawOnce, Probe, type ProbeOptions } from './kit/probe.js';
import {
  CORE_CALLS,
  drawBatches,
  ES_CALLS,
  EVERY_CALL,
  EVERY_ROUTE,
  ROUTES,
  type Batch,
} from './kit/routes.js';
import { makeBuffer } from './kit/scene.js';
import { centreOf, matrixOfRows, VIEWS, type View } from './kit/views.js';

const LARGEST_INDEX = { ubyte: 255, ushort: 65535, uint: Infinity };

/** A figure of six elements straddles each boundary, or ends on the largest index of its type. */
const HIGH_ELEMENTS = product({ route: EVERY_ROUTE, first: [125, 250, 253, 32765, 65530, 65533] }).filter(
  ({ route, first }) => {
    const { index = 'uint' } = ROUTES[route];
    return (
      first + 5 <= LARGEST_INDEX[index] &&
      (first === 250 ? index === 'ubyte' : first !== 65530 || ROUTES[route].index)
    );
  },
);

/** Texel 0 is at `origin`, and the next is `step` further on. */
function magnifying(origin: number, step: number): View {
  const [scale, shift] = [1 / (8 * step), centreOf(0) - origin / (8 * step)];
  return {
    matrix: matrixOfRows([scale, 0, 0, shift], [0, scale, 0, shift]),
    aim: (i, j) => [origin + i * step, origin + j * step],
  };
}

// A step of 5 keeps the wrap period from hiding the loss of a value's high byte.
const LARGE_R: View = {
  matrix: matrixOfRows([0, 0, 1 / 40, -24 + centreOf(0)], [0, 1 / 8, 0, centreOf(0)], [0, 0, 0, 0]),
  aim: (i, j) => [0, j, 960 + 5 * i, 1],
};
const LARGE_Q: View = {
  matrix: matrixOfRows(
    [0, 0, -24 + centreOf(0), 1 / 40],
    [0, 1 / 8, centreOf(0), 0],
    [0, 0, 0, 0],
    [0, 0, 1, 0],
  ),
  aim: (i, j) => [0, j, 1, 960 + 5 * i],
};

const BEYOND = {
  count: (t, options) => longProbe(t, options, 8192),
  first: (t, options) => new Probe(t, { ...options, first: 65540 }),
  index: (t, options) => new Probe(t, { ...options, route: 'elements-uint', first: 65540 }),
  stride: (t, options) => new Probe(t, { ...options, stride: 264 }),
} satisfies Record<string, (t: Script, options: ProbeOptions) => Probe>;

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
    (t, { past, ...row }) => {
      const probe = longProbe(t, row, past);
      probe.draw();
      probe.expect();
    },
  ),

  family(
    'limits/beyond/{limit}',
    product({ limit: keysOf(BEYOND), with: EVERY_CIRCUMSTANCE }),
    {
      plan: 'Passes a limit on a path that may have a scratch buffer or a narrow field of its own.',
      clauses: (row) => [
        row.limit === 'stride' ? 'pointer.stride' : 'draw.sizes',
        ...clausesOf(CIRCUMSTANCES[row.with]),
      ],
    },
    (t, row) => {
      const probe = BEYOND[row.limit](t, CIRCUMSTANCES[row.with]);
      probe.draw();
      probe.expect();
    },
  ),

  family(
    'limits/entries/{route}',
    product({ route: ['multi-arrays', 'multi-ushort'], count: [17, 257, 1025] }),
    {
      plan: 'Gives one call many entries, of which only the first and the last are not empty triangles.',
      clauses: ['draw.multi', 'draw.sizes'],
    },
    (t, { route, count }) => {
      const shape = ({ corners, elements }: Mesh): void => elements[2].forEach((n) => (corners[n] = [8, 40]));
      const probe = new Probe(t, { route, figures: 3, shape });
      const [first, last, empty] = probe.batches;
      drawBatches(t, probe.route, GL.TRIANGLES, [first, ...Array<Batch>(count - 2).fill(empty), last]);
      probe.paint([0, 1]);
      probe.expect();
    },
  ),

  family(
    'limits/index-offset/{route}',
    product({ route: ['elements-ushort', 'range-ushort', 'multi-ushort'], offset: [260, 65544] }),
    {
      plan: 'Takes indices from an offset into a buffer that does not fit in 8 or 16 bits.',
      clauses: ({ route }) => ['buffers.elements', ROUTES[route].clause],
    },
    (t, { route, offset }) => {
      const probe = new Probe(t, { route, figures: 1 });
      const [batch] = probe.batches;
      const runs: Run[] = [
        { type: 'ushort', offset: 0, values: [0], copies: offset / 2 },
        { type: 'ushort', offset, values: batch.elements },
      ];
      const bytes = offset + 2 * batch.elements.length;
      makeBuffer(t, GL.ELEMENT_ARRAY_BUFFER, t.block({ label: 'indices', type: 'ushort', bytes, runs }));
      batch.indices = offset;
      probe.draw();
      probe.expect();
    },
  ),

  family(
    'limits/one-vertex/{route}',
    product({ route: EVERY_CALL }),
    {
      plan: 'Draws each point by a call or entry of its own, so that a range has one element.',
      clauses: ({ route }) => [ROUTES[route].clause, 'draw.modes'],
    },
    (t, { route }) => {
      const probe = new Probe(t, { route, mode: 'points', figures: 1 });
      const single = (element: number): Batch => ({
        elements: [element],
        indices: probe.route.index ? t.data('indices', 'ushort', [element]) : 0,
      });
      drawBatches(t, probe.route, GL.POINTS, probe.mesh.elements[0].map(single));
      probe.paint([0]);
      probe.expect();
    },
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
    'limits/magnitude-with',
    product({ path: ['list', 'buffer', 'unit-1', 'size-1', 'quads'], type: CORE_TYPES }),
    {
      plan: 'Draws coordinates close to 2^10 on a path where a shim keeps a copy.',
      clauses: ({ path, type }) => ['fetch.precision', TYPES[type].clause, ...clausesOf(CIRCUMSTANCES[path])],
    },
    (t, { path, type }) => drawOnce(t, { ...CIRCUMSTANCES[path], type, view: magnifying(960, 5) }),
  ),

  family(
    'limits/magnitude-of/{coordinate}',
    product({ coordinate: ['r', 'q'], type: CORE_TYPES }),
    {
      plan: 'Draws an r or a q close to 2^10, which the matrix moves into s.',
      clauses: ({ type }) => ['fetch.precision', 'transform.matrix', TYPES[type].clause],
    },
    (t, { coordinate, type }) => {
      drawOnce(t, { size: 4, type, view: coordinate === 'r' ? LARGE_R : LARGE_Q });
    },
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
    'limits/precision-with',
    product({ path: ['list', 'buffer', 'unit-1', 'padding', 'quads'], type: ['float', 'double'] }),
    {
      plan: 'Draws coordinates that half floats cannot tell apart, on a path where a shim keeps a copy.',
      clauses: ({ path }) => ['fetch.precision', ...clausesOf(CIRCUMSTANCES[path])],
    },
    (t, { path, type }) => drawOnce(t, { ...CIRCUMSTANCES[path], type, view: magnifying(1, 2 ** -12) }),
  ),

  family(
    'limits/lowest-byte/{route}',
    product({ route: ES_CALLS }),
    {
      plan: 'Draws the most negative byte, which the rule for normalised values would clamp.',
      clauses: ({ route }) => ['type.byte', ROUTES[route].clause],
    },
    (t, row) => {
      const values = [0, 1, 2, 3, 4, 5].map((n) => [-128, -128 + n]);
      drawOnce(t, { ...row, type: 'byte', values, view: magnifying(-128, 1) });
    },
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
