/** Draw, change one thing or nothing, draw again, and only then look. Caches and merged draws go stale here. */
import { GL } from '../../reference/api/enums.js';
import type { ClauseId } from '../spec/clauses.js';
import { family, keysOf, product, type Case } from './case.js';
import { FIGURES } from './kit/figures.js';
import { Probe, type ProbeOptions } from './kit/probe.js';
import { switchArray } from './kit/queries.js';
import { CORE_CALLS, drawBatches, EVERY_CALL, ROUTES } from './kit/routes.js';
import { pointAt, upload, type ArrayOptions } from './kit/tex-coords.js';
import { VIEWS } from './kit/views.js';

interface Change {
  clause: ClauseId;
  before?: ProbeOptions;
  /** Runs after figure 0 is drawn, and before figure 1. */
  between: (probe: Probe) => void;
}

function repoint(clause: ClauseId, after: ArrayOptions, before: ProbeOptions = {}): Change {
  return {
    clause,
    before,
    between(probe) {
      const next = probe.another({ inBuffer: Boolean(probe.coords.buffer), ...after });
      next.point();
      probe.show(next);
    },
  };
}

const { integers, fractions } = VIEWS;

const CHANGES = {
  nothing: { clause: 'enable.independent', between() {} },
  flush: { clause: 'enable.independent', between: ({ t }) => t.gl.glFlush() },
  pointer: repoint('pointer.address', {}),
  'size-up': repoint('pointer.size', { size: 4 }, { view: fractions }),
  'size-down': repoint('fetch.defaults', { size: 2 }, { size: 4 }),
  'type-to-short': repoint('pointer.type', { type: 'short' }, { view: integers }),
  'type-to-float': repoint('pointer.type', { type: 'float' }, { type: 'short' }),
  'type-to-double': repoint('pointer.type', { type: 'double' }),
  'stride-to-padded': repoint('pointer.stride', { stride: 'padded' }),
  'stride-to-packed': repoint('pointer.packed', {}, { stride: 'padded' }),
  'stride-of-interleaved': repoint('pointer.layouts', { stride: 40, offset: 4 }, { stride: 'interleaved' }),
  'stride-alone': {
    clause: 'pointer.stride',
    between(probe) {
      // The same pointer, size and type: two arrays that share their element 0.
      const [narrow, wide] = [probe.another({ stride: 16 }), probe.another({ stride: 256 })];
      const { blocks } = probe.t;
      wide.given[0] = narrow.given[0];
      blocks[wide.address.block].runs.push(...blocks[narrow.address.block].runs);
      blocks[narrow.address.block].runs = [];
      narrow.address.block = wide.address.block;
      for (const coords of [narrow, wide]) {
        if (probe.coords.buffer) coords.buffer = narrow.buffer ?? upload(probe.t, wide.address);
        coords.point();
        probe.show(coords);
        if (coords === narrow) probe.draw(2);
      }
    },
  },
  'vertex-pointer': { clause: 'neighbours.independent', between: (probe) => probe.pointPositions() },
  'switch-off': {
    clause: 'enable.disabled',
    between(probe) {
      switchArray(probe.t, false);
      probe.showing = [probe.setCurrent()];
    },
  },
  'switch-off-and-on': {
    clause: 'enable.switch',
    between(probe) {
      switchArray(probe.t, false);
      probe.showing = [probe.setCurrent()];
      probe.draw(2);
      switchArray(probe.t, true);
      probe.show(probe.coords);
    },
    before: { stride: 'padded' },
  },
  'pointer-while-off': {
    clause: 'enable.independent',
    before: { view: integers },
    between(probe) {
      const next = probe.another({ type: 'short', stride: 'padded', inBuffer: Boolean(probe.coords.buffer) });
      switchArray(probe.t, false);
      next.point();
      switchArray(probe.t, true);
      probe.show(next);
    },
  },
  current: { clause: 'enable.used', between: (probe) => probe.setCurrent() },
  matrix: {
    clause: 'transform.matrix',
    before: { view: fractions },
    between: (probe) => probe.changeMatrix(),
  },
  'texture-zero': {
    clause: 'texture.off',
    between: (probe) =>
      drawUntextured(probe, 'glBindTexture', [GL.TEXTURE_2D, 0], 'glBindTexture', [
        GL.TEXTURE_2D,
        probe.texture,
      ]),
  },
  'texturing-off': {
    clause: 'texture.off',
    between: (probe) => drawUntextured(probe, 'glDisable', [GL.TEXTURE_2D], 'glEnable', [GL.TEXTURE_2D]),
  },
  immediate: {
    clause: 'immediate.separate',
    between(probe) {
      const other = probe.another();
      probe.drawImmediate(2, other);
      probe.show(other);
      probe.paint([2]);
      probe.show(probe.coords);
    },
  },
  route: {
    clause: 'enable.independent',
    between(probe) {
      const { t, mesh } = probe;
      const elements = mesh.elements[2];
      drawBatches(t, ROUTES['elements-ubyte'], mesh.figure.gl, [
        { elements, indices: t.data('indices', 'ubyte', elements) },
      ]);
      probe.paint([2]);
    },
  },
  'longer-count': {
    clause: 'draw.arrays',
    between(probe) {
      probe.batches[2].count = 3;
      probe.draw(2);
    },
  },
  'vertices-to-other-source': {
    clause: 'buffers.mixed',
    between(probe) {
      const { t, positions } = probe;
      const buffer = positions.buffer ? undefined : upload(t, positions.address);
      pointAt(t, { address: positions.address, buffer }, (pointer) =>
        t.gl.glVertexPointer(3, GL.FLOAT, 0, pointer),
      );
    },
  },
  'to-other-source': {
    clause: 'buffers.capture',
    between(probe) {
      const next = probe.another({ inBuffer: !probe.coords.buffer, stride: 'padded' });
      next.point();
      probe.show(next);
    },
  },
} satisfies Record<string, Change>;

type Args = Parameters<Probe['t']['call']>[1];

function drawUntextured(probe: Probe, off: string, offArgs: Args, on: string, onArgs: Args): void {
  probe.t.call(off, offArgs);
  probe.showing = [];
  probe.draw(2);
  probe.t.call(on, onArgs);
  probe.show(probe.coords);
}

const ROWS = product({ change: keysOf(CHANGES), route: EVERY_CALL, source: ['client', 'buffer'] }).filter(
  ({ route, source }) => source === 'client' || !/range|multi/.test(route),
);

export const CASES: Case[] = [
  family(
    'sequences/change/{change}/{route}',
    ROWS,
    {
      plan: 'Draws, changes one thing, and draws again before anything is read back.',
      clauses: ({ change, route, source }) => [
        CHANGES[change].clause,
        change === 'switch-off' && 'current.after-draw',
        'pointer.state',
        ROUTES[route].clause,
        source === 'buffer' && 'buffers.capture',
      ],
    },
    (t, { change, route, source }) => {
      const { before, between }: Change = CHANGES[change];
      const probe = new Probe(t, { route, source, figures: 3, ...before });
      probe.draw(0);
      between(probe);
      probe.draw(1);
      probe.scene.expect();
    },
  ),

  family(
    'sequences/in-a-list/{change}/{route}',
    product({ change: keysOf(CHANGES), route: CORE_CALLS }),
    {
      plan: 'One list holds a draw, a change and another draw. It may merge them, but each keeps its own coordinates.',
      clauses: ({ change, route }) => ['lists.capture', CHANGES[change].clause, ROUTES[route].clause],
    },
    (t, { change, route }) => {
      const { before, between }: Change = CHANGES[change];
      const probe = new Probe(t, { route, figures: 3, ...before });
      const list = t.compile(() => {
        probe.draw(0);
        between(probe);
        probe.draw(1);
      });
      t.gl.glCallList(list);
      probe.scene.expect();
    },
  ),

  family(
    'sequences/edit/{when}/{route}',
    product({
      when: ['before-first-draw', 'between-draws', 'after-last-draw'],
      route: EVERY_CALL,
      type: ['float', 'short', 'double'],
    }),
    {
      plan: 'Edits the array in place, with no pointer call. Each draw shows the values of its own moment.',
      clauses: ({ route }) => ['fetch.live', ROUTES[route].clause],
    },
    (t, { when, route, type }) => {
      const probe = new Probe(t, { route, type, figures: 2 });
      if (when !== 'before-first-draw') probe.draw();
      probe.coords.overwrite();
      probe.show(probe.coords);
      if (when === 'between-draws') probe.draw(1);
      else if (when === 'before-first-draw') probe.draw();
      probe.expect();
    },
  ),

  family(
    'sequences/edit/one-element/{route}',
    product({ route: EVERY_CALL, element: [0, 3, 5] }),
    {
      plan: 'Repeats a draw with a single element edited, which a cache that samples the data would miss.',
      clauses: ({ route }) => ['fetch.live', ROUTES[route].clause],
    },
    (t, { route, element }) => {
      const probe = new Probe(t, { route, figures: 1 });
      const { coords } = probe;
      probe.draw();
      const moved = coords.given[element].slice(0, 2).map((value) => (value + 0.5) % 1);
      coords.given[element] = [...moved, 0, 1];
      t.write(coords.address, { type: 'float', offset: 8 * element, values: moved });
      probe.show(coords);
      probe.draw();
      probe.expect();
    },
  ),

  family(
    'sequences/edit/indices/{route}',
    product({ route: ['elements-ubyte', 'elements-ushort', 'elements-uint', 'multi-ushort'] }),
    {
      plan: 'Makes the same indexed call twice, with the indices edited in between.',
      clauses: ({ route }) => ['fetch.live', ROUTES[route].clause],
    },
    (t, { route }) => {
      const probe = new Probe(t, { route, figures: 2 });
      probe.draw(0);
      t.write(probe.batches[0].indices as { block: number; offset: number }, {
        type: ROUTES[route].index!,
        offset: 0,
        values: probe.mesh.elements[1],
      });
      probe.issue([0]);
      probe.paint([1]);
      probe.expect();
    },
  ),

  family(
    'sequences/merge/{route}',
    product({ route: ['arrays', 'elements-ushort', 'array-element', 'multi-arrays'], mode: keysOf(FIGURES) }),
    {
      plan: 'Draws three figures back to back from adjoining elements. Strips, fans and loops must not be joined.',
      clauses: ({ route }) => ['draw.modes', ROUTES[route].clause],
    },
    (t, row) => {
      const probe = new Probe(t, { ...row, figures: 3 });
      probe.draw(0, 1);
      probe.draw(2);
      probe.expect();
    },
  ),

  family(
    'sequences/leftover/{route}',
    product({
      route: ['arrays', 'elements-ushort', 'array-element'],
      mode: ['quads', 'triangle-strip', 'triangle-fan'],
    }),
    {
      plan: 'Draws two vertices as TRIANGLES, which completes nothing, then a figure in a mode that a shim may turn into triangles.',
      clauses: ({ route }) => ['draw.incomplete', 'draw.modes', ROUTES[route].clause],
    },
    (t, row) => {
      const probe = new Probe(t, { ...row, figures: 2 });
      drawBatches(t, probe.route, GL.TRIANGLES, [{ ...probe.batches[0], count: 2 }]);
      probe.draw(1);
      probe.expect();
    },
  ),

  family(
    'sequences/order/{route}',
    product({ route: EVERY_CALL, order: ['enable-first', 'vertices-last', 'set-twice'] }),
    {
      plan: 'Sets the same state in an unusual order.',
      clauses: ({ route }) => ['enable.independent', 'pointer.state', ROUTES[route].clause],
    },
    (t, { route, order }) => {
      const probe = new Probe(t, { route, stride: 'padded', unset: true });
      if (order === 'set-twice') probe.another({ size: 3, type: 'short' }).point();
      switchArray(t, true);
      probe.coords.point();
      if (order === 'vertices-last') probe.pointPositions();
      probe.draw();
      probe.expect();
    },
  ),
].flat();
