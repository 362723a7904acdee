/** A shim keeps converted or uploaded copies of arrays. Each case draws, makes one kind of copy stale, and draws again. */
import { GL } from '../../reference/api/enums.js';
import type { Address, Run } from '../program/program.js';
import { covering, family, keysOf, product, type Case } from './case.js';
import { CIRCUMSTANCES, IN_CLIENT_MEMORY } from './kit/circumstances.js';
import { DECOY_ROWS, DECOYS, pointAtDecoy, realOf } from './kit/decoys.js';
import { longProbe } from './kit/long.js';
import { clausesOf, Probe } from './kit/probe.js';
import { switchArray } from './kit/queries.js';
import { componentBytes } from './kit/formats.js';
import { ES_CALLS, ROUTES } from './kit/routes.js';
import { makeBuffer, onUnit } from './kit/scene.js';
import { update, UPDATES } from './kit/updates.js';

const { ARRAY_BUFFER, ELEMENT_ARRAY_BUFFER } = GL;
const CONVERTED_TYPES = ['short', 'int', 'double', 'byte', 'fixed', 'half'] as const;

/** What may be going on around an update. `run` binds the buffer to a target, updates it and unbinds it. */
const SURROUNDINGS = {
  'array-off'({ t }, run) {
    switchArray(t, false);
    run();
    switchArray(t, true);
  },
  'other-unit': ({ t }, run) => onUnit(t, 'glClientActiveTexture', 1, run),
  compiling: ({ t }, run) => t.compile(run),
  pushed({ t }, run) {
    t.gl.glPushClientAttrib(GL.CLIENT_VERTEX_ARRAY_BIT);
    run();
    t.gl.glPopClientAttrib();
  },
  'element-target': (_, run) => run(ELEMENT_ARRAY_BUFFER),
} satisfies Record<string, (probe: Probe, run: (target?: number) => void) => unknown>;

const USAGES = {
  'stream-draw': GL.STREAM_DRAW,
  'stream-copy': GL.STREAM_COPY,
  'static-read': GL.STATIC_READ,
  'dynamic-draw': GL.DYNAMIC_DRAW,
};

function whileBound({ t, coords }: Probe, target: number, body: () => void): void {
  t.gl.glBindBuffer(target, coords.buffer!.name);
  body();
  t.gl.glBindBuffer(target, 0);
}

/** A run without its first elements. */
function tailOf(run: Run, skipped: number): Run {
  return {
    ...run,
    offset: run.offset + skipped * run.stride!,
    values: run.values.slice(skipped * run.size!),
  };
}

/** Draws what is not judged, and clears it away. */
function rehearse(probe: Probe): void {
  probe.issue([0]);
  probe.scene.clear();
}

export const CASES: Case[] = [
  family(
    'caches/edit/{extent}',
    product({ extent: ['high-elements', 'long-draw'], with: IN_CLIENT_MEMORY }),
    {
      plan: 'Repeats a draw after editing only the end of a long array, which a cache that hashes the start would miss.',
      clauses: (row) => ['fetch.live', ...clausesOf(CIRCUMSTANCES[row.with])],
    },
    (t, row) => {
      const options = CIRCUMSTANCES[row.with];
      const probe =
        row.extent === 'long-draw'
          ? longProbe(t, options, 1024)
          : new Probe(t, { ...options, route: 'elements-ushort', first: 600 });
      probe.draw();
      probe.scene.clear();
      // The elements before the figure stay as they are, since a long draw has its own values there.
      const run = probe.coords.fill();
      const skipped = Math.min(...probe.mesh.elements[0]) - probe.mesh.lowest;
      t.write(probe.coords.address, tailOf(run, skipped));
      probe.show(probe.coords);
      probe.draw();
      probe.expect();
    },
  ),

  family(
    'caches/redescribe/{decoy}',
    DECOY_ROWS.flatMap((row, n) =>
      product({ source: ['client', 'buffer'], unit: [0, 1] }).map((place, m) => ({
        ...row,
        ...place,
        route: ES_CALLS[(n + m + (m >> 1)) % 2],
      })),
    ),
    {
      plan: 'Draws from a description that differs in one respect, clears, sets the true one and draws.',
      clauses: (row) => [DECOYS[row.decoy].clause, 'pointer.state', ...clausesOf(row)],
    },
    (t, row) => {
      const probe = new Probe(t, { ...row, ...realOf(row), unset: true });
      onUnit(t, 'glClientActiveTexture', row.unit, () => {
        pointAtDecoy(probe, row);
        switchArray(t, true);
        rehearse(probe);
        probe.coords.pointHere();
      });
      probe.draw();
      probe.expect();
    },
  ),

  family(
    'caches/update/{how}',
    covering(
      { how: UPDATES, type: ['float', ...CONVERTED_TYPES], unit: [0, 1] },
      { route: ES_CALLS, stride: ['packed', 'padded'] },
    ),
    {
      plan: 'Replaces a buffer’s contents between draws, for each type that a shim may have converted.',
      clauses: (row) => ['buffers.update', ...clausesOf({ ...row, source: 'buffer' })],
    },
    (t, row) => {
      const probe = new Probe(t, { ...row, source: 'buffer' });
      const next = probe.another({ stride: row.stride });
      rehearse(probe);
      whileBound(probe, ARRAY_BUFFER, () => update(t, row.how, next.address));
      probe.show(next);
      probe.draw();
      probe.expect();
    },
  ),

  family(
    'caches/update-while/{surrounding}',
    product({
      surrounding: keysOf(SURROUNDINGS),
      how: ['sub-data', 'same-size', 'map'],
      type: ['float', 'short'],
    }),
    {
      plan: 'Replaces a buffer’s contents at a moment when a shim may not see that an array uses it.',
      clauses: ({ surrounding }) => [
        'buffers.update',
        surrounding === 'compiling' && 'lists.client-state',
        surrounding === 'pushed' && 'stack.client',
      ],
    },
    (t, { surrounding, how, type }) => {
      const probe = new Probe(t, { type, source: 'buffer' });
      const next = probe.another();
      rehearse(probe);
      SURROUNDINGS[surrounding](probe, (target = ARRAY_BUFFER) =>
        whileBound(probe, target, () => update(t, how, next.address, target)),
      );
      probe.show(next);
      probe.draw();
      probe.expect();
    },
  ),

  family(
    'caches/update-part/{how}',
    product({ how: ['sub-data', 'map'], type: ['float', 'short', 'double', 'fixed'], route: ES_CALLS }),
    {
      plan: 'Replaces only the second figure’s elements. The first keeps its own.',
      clauses: (row) => ['buffers.update', ...clausesOf(row)],
    },
    (t, { how, type, route }) => {
      const probe = new Probe(t, { type, route, source: 'buffer', figures: 2 });
      const next = probe.another();
      const { bytes, runs } = t.blocks[next.address.block];
      const tail = tailOf(runs[0], probe.mesh.elements[0].length);
      probe.draw();
      probe.scene.clear();
      whileBound(probe, ARRAY_BUFFER, () => {
        if (how === 'sub-data') {
          t.gl.glBufferSubData(ARRAY_BUFFER, tail.offset, bytes - tail.offset, {
            ...next.address,
            offset: tail.offset,
          });
          return;
        }
        t.gl.glMapBuffer(ARRAY_BUFFER, GL.WRITE_ONLY);
        t.step({ op: 'write-mapped', bytes, run: tail });
        t.gl.glUnmapBuffer(ARRAY_BUFFER);
      });
      probe.draw(0);
      probe.show(next);
      probe.draw(1);
      probe.expect();
    },
  ),

  family(
    'caches/update-one-value',
    product({ type: ['byte', 'short', 'float'], coordinate: ['s', 't'] }),
    {
      plan: 'Replaces a single coordinate in a buffer, which may be less than a word and start within one.',
      clauses: (row) => ['buffers.update', ...clausesOf(row)],
    },
    (t, { type, coordinate }) => {
      const probe = new Probe(t, { type, source: 'texcoords-in-buffer' });
      const { coords } = probe;
      const [c, bytes] = ['st'.indexOf(coordinate), componentBytes(type)];
      rehearse(probe);
      coords.given[3][c] += coords.view.aim(4, 4, 0, 1)[c] - coords.view.aim(0, 0, 0, 1)[c];
      t.gl.glBindBuffer(ARRAY_BUFFER, coords.buffer!.name);
      t.gl.glBufferSubData(ARRAY_BUFFER, (6 + c) * bytes, bytes, t.data('value', type, [coords.given[3][c]]));
      probe.show(coords);
      probe.draw();
      probe.expect();
    },
  ),

  family(
    'caches/usage/{usage}',
    product({ usage: keysOf(USAGES) }),
    {
      plan: 'Draws several times from a buffer, whose usage is only a hint, after overwriting the memory that it was filled from.',
      clauses: ['buffers.update'],
    },
    (t, { usage }) => {
      if (usage !== 'dynamic-draw') t.needs('desktop');
      const probe = new Probe(t, { unset: true });
      probe.coords.buffer = makeBuffer(t, ARRAY_BUFFER, probe.coords.address, USAGES[usage]);
      probe.coords.overwrite();
      probe.coords.pointAndEnable();
      rehearse(probe);
      t.gl.glFinish();
      rehearse(probe);
      probe.draw();
      probe.expect();
    },
  ),

  family(
    'caches/index-range/{change}',
    product({ change: ['count', 'offset', 'type', ...UPDATES], source: ['client', 'vertices-in-buffer'] }),
    {
      plan: 'With indices in a buffer and coordinates in client memory, a second draw reaches higher elements than the first.',
      clauses: ['buffers.elements', 'buffers.mixed', 'draw.elements'],
    },
    (t, { change, source }) => {
      const probe = new Probe(t, { source, figures: 4 });
      const indicesOf = (...figures: number[]): Address =>
        t.data(
          'indices',
          'ushort',
          figures.flatMap((figure) => probe.mesh.elements[figure]),
        );
      const draw = (count: number, offset = 0, type: number = GL.UNSIGNED_SHORT): number =>
        t.gl.glDrawElements(GL.TRIANGLES, count, type, offset);
      makeBuffer(t, ELEMENT_ARRAY_BUFFER, indicesOf(0, 1));
      // As bytes, the same count reaches only the first figure's indices, on either byte order.
      draw(
        change === 'count' || change === 'offset' ? 6 : 12,
        0,
        change === 'type' ? GL.UNSIGNED_BYTE : undefined,
      );
      probe.scene.clear();
      const isUpdate = change !== 'count' && change !== 'offset' && change !== 'type';
      if (isUpdate) update(t, change, indicesOf(2, 3), ELEMENT_ARRAY_BUFFER);
      if (change === 'offset') draw(6, 12);
      else draw(12);
      probe.paint(isUpdate ? [2, 3] : change === 'offset' ? [1] : [0, 1]);
      probe.expect();
    },
  ),

  family(
    'caches/redescribe-in-lock/{decoy}',
    DECOY_ROWS.filter(({ type }) => type === 'float').flatMap((row) =>
      product({ route: ['elements-ushort', 'array-element'], unit: [0, 1] }).map((place) => ({
        ...row,
        ...place,
      })),
    ),
    {
      plan: 'Sets another description within a lock, which fixes only the contents of memory.',
      clauses: (row) => ['lock.draws', DECOYS[row.decoy].clause, ROUTES[row.route].clause],
    },
    (t, row) => {
      const probe = new Probe(t, { ...row, ...realOf(row) });
      onUnit(t, 'glClientActiveTexture', row.unit, () => pointAtDecoy(probe, row));
      t.gl.glLockArraysEXT(0, probe.mesh.end);
      rehearse(probe);
      probe.coords.point();
      probe.draw();
      t.gl.glUnlockArraysEXT();
      probe.expect();
    },
  ),

  family(
    'caches/lock/{between}',
    product({ between: ['edit', 'enable'], route: ES_CALLS, unit: [0, 1] }),
    {
      plan: 'Edits the array between two locks, or sets and enables it only within a lock.',
      clauses: ({ route }) => ['lock.draws', 'fetch.live', ROUTES[route].clause],
    },
    (t, { between, ...row }) => {
      const probe = new Probe(t, { ...row, first: 4, unset: between === 'enable' });
      t.gl.glLockArraysEXT(4, 6);
      rehearse(probe);
      if (between === 'enable') probe.coords.pointAndEnable();
      else {
        t.gl.glUnlockArraysEXT();
        probe.coords.overwrite();
        t.gl.glLockArraysEXT(4, 6);
      }
      probe.show(probe.coords);
      probe.draw();
      t.gl.glUnlockArraysEXT();
      probe.expect();
    },
  ),
].flat();
