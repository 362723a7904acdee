/** The same data down every draw path. */
import { GL } from '../../reference/api/enums.js';
import { about } from '../verify/values.js';
import { covering, family, product, type Case } from './case.js';
import { FIGURES, MODES } from './kit/figures.js';
import { componentBytes, CORE_TYPES, elementBytes, FORMATS, SIZES, TYPES } from './kit/formats.js';
import { clausesOf, drawOnce, Probe } from './kit/probe.js';
import { descriptionOf, expectArray, expectEnabled, expectGet, switchArray } from './kit/queries.js';
import {
  CORE_CALLS,
  CORE_ROUTES,
  ES_CALLS,
  EVERY_CALL,
  EVERY_ROUTE,
  LATER_ROUTES,
  ROUTES,
} from './kit/routes.js';
import { setCurrent } from './kit/scene.js';
import { STRIDES } from './kit/tex-coords.js';
import { VIEWS } from './kit/views.js';

// An element of one value can overlap the next only by being unaligned, which GL does not define.
const LAYOUTS = FORMATS.flatMap((format) =>
  STRIDES.filter(
    (stride) => stride !== 'overlapping' || (format.size > 1 && !TYPES[format.type].isPacked),
  ).map((stride) => ({ ...format, stride })),
);

const isCore = ({ type }: { type: string }): boolean => (CORE_TYPES as readonly string[]).includes(type);

const FORMAT_ROWS = [
  ...CORE_ROUTES.flatMap((route) =>
    LAYOUTS.filter((layout) => isCore(layout) || !/ubyte|uint/.test(route)).map((layout) => ({
      route,
      ...layout,
    })),
  ),
  ...covering(
    { route: LATER_ROUTES, size: SIZES, type: CORE_TYPES },
    { stride: ['packed', 'explicit', 'padded', 'interleaved'] },
  ),
];

/** Each is the size of some other format's element, and so might be taken to mean packed. */
const FAMILIAR_STRIDES = covering(
  { type: [...CORE_TYPES, 'byte', 'fixed'], size: SIZES, bytes: [2, 3, 4, 6, 8, 12, 16, 24, 32] },
  { route: ES_CALLS },
).filter(
  ({ type, size, bytes }) =>
    bytes > elementBytes(size, type) &&
    bytes % componentBytes(type) === 0 &&
    bytes <= 16 * componentBytes(type),
);

export const CASES: Case[] = [
  family(
    'draw/familiar-stride/{route}',
    FAMILIAR_STRIDES,
    {
      plan: 'Draws with a stride that would be packed for another size or type.',
      clauses: (row) => ['pointer.stride', ...clausesOf(row)],
    },
    (t, { bytes, ...row }) => drawOnce(t, { ...row, stride: bytes }),
  ),

  family(
    'draw/{route}',
    FORMAT_ROWS,
    {
      plan: 'Draws two triangles from one layout by one route. Every coordinate of every vertex shows in the picture.',
      clauses: clausesOf,
    },
    drawOnce,
  ),

  family(
    'draw/modes/{route}',
    product({ route: EVERY_ROUTE, mode: MODES, first: [0, 5] }),
    {
      plan: 'Draws a figure in one primitive mode, from element 0 or from further in.',
      clauses: clausesOf,
    },
    drawOnce,
  ),

  family(
    'draw/first/{route}',
    covering(
      { route: EVERY_CALL, first: [1, 2, 3, 7], stride: ['packed', 'padded', 'interleaved'] },
      { size: SIZES, type: CORE_TYPES },
    ),
    {
      plan: 'Draws elements that do not start at 0, so that `first` must be scaled by each array’s own stride, once.',
      clauses: clausesOf,
    },
    drawOnce,
  ),

  family(
    'draw/repeated-indices/{route}',
    product({ route: EVERY_ROUTE.filter((route) => ROUTES[route].index) }),
    {
      plan: 'Draws two figures with unused elements between them, each twice over, so that the indices are neither dense nor distinct.',
      clauses: clausesOf,
    },
    (t, { route }) => {
      const probe = new Probe(t, { route, figures: 2, first: 2, gap: 5 });
      const [a, b] = probe.mesh.elements;
      const elements = [...b, ...a, ...b, ...a];
      probe.batches.push({ elements, indices: t.data('indices', ROUTES[route].index!, elements) });
      probe.issue([2]);
      probe.paint([0, 1]);
      probe.scene.expect();
    },
  ),

  family(
    'draw/missing-components/{route}',
    product({ route: EVERY_CALL, size: [1, 2, 3], type: CORE_TYPES }),
    {
      plan: 'Sets a current coordinate with all four parts, then draws short elements under a matrix that shows t, r and q.',
      clauses: (row) => ['fetch.defaults', ...clausesOf(row)],
    },
    (t, row) => {
      const probe = new Probe(t, { ...row, view: VIEWS.integers });
      setCurrent(t, [6, 7, 9, 2]);
      probe.draw();
      probe.expect();
    },
  ),

  family(
    'draw/no-matrix/{route}',
    product({ route: CORE_CALLS, size: [2, 3, 4], type: [...CORE_TYPES, 'byte', 'fixed'] }),
    {
      plan: 'Draws with the texture matrix left alone: signed values, some past the edge of the texture, and a q that varies.',
      clauses: clausesOf,
    },
    (t, row) => {
      const corners = TYPES[row.type].isInteger
        ? [
            [0, 0],
            [1, 0],
            [0, 1],
            [1, 1],
            [0, 1],
            [1, -1],
          ]
        : [
            [-0.75, -0.5],
            [0.5, -0.25],
            [-0.5, 0.5],
            [2.25, 1.5],
            [1.25, 1.75],
            [2, 0.75],
          ];
      const values = corners.map(([s, tt], n) => {
        const q = row.size === 4 ? 1 + (n % 2) : 1;
        return [s * q, tt * q, n, q].slice(0, row.size);
      });
      drawOnce(t, { ...row, values, view: VIEWS.plain });
    },
  ),

  family(
    'draw/incomplete/{route}',
    product({ route: EVERY_CALL, mode: ['lines', 'triangles', 'quads', 'quad-strip'] }),
    {
      plan: 'Draws one vertex too few, then a whole figure. The leftovers must not be drawn, nor join the next draw.',
      clauses: (row) => ['draw.incomplete', ...clausesOf(row)],
    },
    (t, row) => {
      const probe = new Probe(t, { ...row, figures: 2 });
      probe.batches[0].count = FIGURES[row.mode].points.length / 2 - 1;
      probe.draw(0);
      probe.draw(1);
      probe.expect();
    },
  ),

  family(
    'draw/too-few/{route}',
    product({
      route: CORE_CALLS,
      mode: ['line-loop', 'line-strip', 'triangle-strip', 'triangle-fan', 'polygon'],
    }),
    {
      plan: 'Draws too few vertices for any primitive, then a whole figure.',
      clauses: (row) => ['draw.incomplete', ...clausesOf(row)],
    },
    (t, row) => {
      const probe = new Probe(t, { ...row, figures: 2 });
      probe.batches[0].count = row.mode.startsWith('line') ? 1 : 2;
      probe.draw(0);
      probe.draw(1);
      probe.expect();
    },
  ),

  family(
    'draw/disabled/{route}',
    product({ route: EVERY_CALL, pointer: ['valid', 'null', 'unreadable'], unit: [0, 1] }),
    {
      plan: 'Draws with the array set but off. Every vertex takes the current coordinate, and the array is not touched.',
      clauses: ({ route, pointer, unit }) => [
        pointer !== 'valid' && 'enable.not-accessed',
        'enable.disabled',
        'enable.switch',
        ROUTES[route].clause,
        unit > 0 && 'units.current',
      ],
    },
    (t, { route, pointer, unit }) => {
      const probe = new Probe(t, { route, unit });
      if (unit > 0) t.gl.glClientActiveTexture(GL.TEXTURE1);
      const nothing =
        pointer === 'null' ? null : t.block({ label: 'unreadable', type: 'float', bytes: 0, runs: [] });
      if (pointer !== 'valid') t.gl.glTexCoordPointer(2, GL.FLOAT, 0, nothing);
      switchArray(t, false);
      probe.showing = [probe.setCurrent()];
      probe.draw();
      probe.expect();
    },
  ),

  family(
    'draw/current/{route}',
    product({ route: CORE_CALLS, size: SIZES }),
    {
      plan: 'With the array off, draws a current coordinate of each size under a matrix that shows all four parts.',
      clauses: ({ route }) => ['enable.disabled', 'current.set', 'transform.matrix', ROUTES[route].clause],
    },
    (t, { route, size }) => {
      const probe = new Probe(t, { route, view: VIEWS.fractions, unset: true });
      probe.showing = [probe.setCurrent(size)];
      probe.draw();
      probe.expect();
    },
  ),

  family(
    'draw/current-preserved/{route}',
    product({ route: EVERY_CALL }),
    { plan: 'A draw with the array off leaves the current coordinate.', clauses: ['current.preserved'] },
    (t, { route }) => {
      const probe = new Probe(t, { route });
      const values = [0.25, -2, 3, 4];
      switchArray(t, false);
      setCurrent(t, values);
      probe.draw();
      expectGet(
        t,
        'float',
        GL.CURRENT_TEXTURE_COORDS,
        values.map((value) => about(value)),
      );
    },
  ),

  family(
    'draw/state-preserved/{route}',
    product({ route: EVERY_CALL, mode: ['triangles', 'quads'], type: ['float', 'short', 'double'] }),
    {
      plan: 'A draw leaves the array’s switch and description as they were, even where a shim must convert the data.',
      clauses: ['enable.independent', 'pointer.state'],
    },
    (t, row) => {
      const probe = new Probe(t, { ...row, first: 1, stride: 'padded' });
      probe.draw();
      expectArray(t, true, descriptionOf(probe.coords));
      expectEnabled(t, GL.VERTEX_ARRAY, true);
    },
  ),

  family(
    'draw/no-vertex-array/{route}',
    product({ route: EVERY_CALL, mode: ['points', 'triangles'] }),
    {
      plan: 'Draws with only the texture coordinate array on: no pixel and no error. Then draws properly.',
      clauses: ['draw.no-vertex-array'],
    },
    (t, row) => {
      // ES 1.1 does not say what a draw without positions does.
      t.needs('desktop');
      const probe = new Probe(t, { ...row, figures: 2 });
      switchArray(t, false, GL.VERTEX_ARRAY);
      probe.issue([0]);
      switchArray(t, true, GL.VERTEX_ARRAY);
      probe.draw(1);
      probe.expect({ panels: 4 });
    },
  ),

  family(
    'draw/untextured/{route}',
    product({ route: CORE_CALLS, texture: ['disabled', 'incomplete'] }),
    {
      plan: 'Draws with the array on but no usable texture. The picture is the plain colour.',
      clauses: ['texture.off'],
    },
    (t, { route, texture }) => {
      const probe = new Probe(t, { route });
      if (texture === 'disabled') t.gl.glDisable(GL.TEXTURE_2D);
      else t.gl.glTexParameteri(GL.TEXTURE_2D, GL.TEXTURE_MIN_FILTER, GL.NEAREST_MIPMAP_NEAREST);
      probe.showing = [];
      probe.draw();
      probe.expect();
    },
  ),

  family(
    'draw/array-element-alone',
    product({ size: SIZES, type: CORE_TYPES, check: ['query', 'draw'] }),
    {
      plan: 'With the vertex array off, glArrayElement only sets the current coordinate, which a query or a later glVertex then sees.',
      clauses: ({ size, type }) => ['draw.array-element', size < 4 && 'fetch.defaults', TYPES[type].clause],
    },
    (t, { size, type, check }) => {
      const probe = new Probe(t, { size, type });
      const { given } = probe.coords;
      switchArray(t, false, GL.VERTEX_ARRAY);
      if (check === 'query') {
        t.gl.glArrayElement(4);
        expectGet(
          t,
          'float',
          GL.CURRENT_TEXTURE_COORDS,
          given[4].map((value) => about(value)),
        );
        return;
      }
      const { values } = probe.mesh.positionRun(3, 12);
      t.gl.glBegin(GL.TRIANGLES);
      given.forEach((_, n) => {
        t.gl.glArrayElement(n);
        t.gl.glVertex3f(...values.slice(3 * n, 3 * n + 3));
      });
      t.gl.glEnd();
      probe.paint([0]);
      probe.expect();
    },
  ),
].flat();
