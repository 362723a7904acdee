/** EXT_vertex_array and EXT_compiled_vertex_array, where they are advertised. */
import { GL } from '../../reference/api/enums.js';
import { covering, family, product, single, type Case } from './case.js';
import { CORE_TYPES, SIZES, TYPES } from './kit/formats.js';
import { clausesOf, Probe } from './kit/probe.js';
import {
  describe,
  expectDescription,
  expectEnabled,
  expectGet,
  expectInteger,
  expectPointer,
  DESKTOP_GETTERS,
  scratch,
  switchArray,
} from './kit/queries.js';
import { CORE_CALLS, ROUTES } from './kit/routes.js';
import { Mesh } from './kit/mesh.js';
import { TexCoords } from './kit/tex-coords.js';

const COUNT = GL.TEXTURE_COORD_ARRAY_COUNT_EXT;

function pointWithCount(probe: Probe, count: number): void {
  const { size, type, stride, address } = probe.coords;
  probe.t.gl.glTexCoordPointerEXT(size, TYPES[type].gl, stride, count, address);
}

const BAD_LOCKS = { 'negative-first': [-1, 3], 'zero-count': [0, 0], 'negative-count': [0, -1] };

export const CASES: Case[] = [
  family(
    'extensions/vertex-array/draw/{route}',
    covering(
      { route: ['arrays-ext', 'array-element-ext', 'arrays'], type: CORE_TYPES, list: ['none', 'compile'] },
      { size: SIZES, stride: ['packed', 'padded'], first: [0, 3] },
    ),
    {
      plan: 'Sets the array by glTexCoordPointerEXT, and draws by the extension’s commands or the core ones.',
      clauses: (row) => ['ext.entry-points', ...clausesOf(row)],
    },
    (t, row) => {
      const probe = new Probe(t, { ...row, unset: true });
      pointWithCount(probe, probe.mesh.end);
      switchArray(t, true);
      probe.draw();
      probe.expect();
    },
  ),

  family(
    'extensions/vertex-array/dynamic',
    product({ count: [0, 6] }),
    {
      plan: 'Edits the elements past `count`, which are not static, and so must be read afresh.',
      clauses: ['fetch.static', 'fetch.live'],
    },
    (t, { count }) => {
      const probe = new Probe(t, { route: 'arrays-ext', figures: 2 });
      pointWithCount(probe, count);
      probe.draw();
      const run = probe.coords.fill();
      t.write(probe.coords.address, { ...run, offset: 48, values: run.values.slice(12) });
      probe.show(probe.coords);
      probe.draw(1);
      probe.expect();
    },
  ),

  single(
    'extensions/vertex-array/state',
    {
      plan: 'glTexCoordPointerEXT sets the state that the core queries read.',
      clauses: ['ext.entry-points', 'pointer.state'],
    },
    (t) => {
      const pointer = scratch(t);
      t.gl.glTexCoordPointerEXT(3, GL.INT, 20, 7, pointer);
      expectDescription(t, { size: 3, type: GL.INT, stride: 20, pointer });
      expectPointer(t, pointer, undefined, undefined, 'glGetPointervEXT');
    },
  ),

  family(
    'extensions/vertex-array/count',
    product({ getter: DESKTOP_GETTERS }),
    { plan: 'Reads back the count.', clauses: ['ext.count', 'query.count'] },
    (t, { getter }) => {
      t.gl.glTexCoordPointerEXT(2, GL.FLOAT, 0, 7, scratch(t));
      expectGet(t, getter, COUNT, [7]);
    },
  ),

  family(
    'extensions/vertex-array/errors',
    product({ bad: ['count', 'size', 'type', 'stride'] }),
    {
      plan: 'Gives glTexCoordPointerEXT one bad argument.',
      clauses: ({ bad }) => [bad === 'count' ? 'ext.count' : `error.${bad}`, 'ext.entry-points'],
    },
    (t, { bad }) => {
      t.gl.glTexCoordPointerEXT(
        bad === 'size' ? 5 : 2,
        bad === 'type' ? GL.UNSIGNED_INT : GL.FLOAT,
        bad === 'stride' ? -1 : 0,
        bad === 'count' ? -1 : 0,
        scratch(t),
      );
      t.expectError([bad === 'type' ? GL.INVALID_ENUM : GL.INVALID_VALUE]);
    },
  ),

  family(
    'extensions/vertex-array/enable',
    product({ list: ['none', 'compile'] }),
    {
      plan: 'Switches the array by glEnable and glDisable, outside or inside a list.',
      clauses: ['ext.enable'],
    },
    (t, { list }) => {
      t.needs('ext-vertex-array');
      if (list === 'compile') t.gl.glNewList(t.generateList(), GL.COMPILE);
      for (const enabled of [true, false]) {
        t.call(enabled ? 'glEnable' : 'glDisable', [GL.TEXTURE_COORD_ARRAY]);
        expectEnabled(t, GL.TEXTURE_COORD_ARRAY, enabled);
      }
      if (list === 'compile') t.gl.glEndList();
    },
  ),

  single(
    'extensions/vertex-array/enable-draws',
    { plan: 'Draws from an array that glEnable switched on.', clauses: ['ext.enable'] },
    (t) => {
      const probe = new Probe(t, { route: 'arrays-ext', unset: true });
      pointWithCount(probe, 0);
      t.gl.glEnable(GL.TEXTURE_COORD_ARRAY);
      probe.draw();
      probe.expect();
    },
  ),

  family(
    'extensions/lock/draw/{route}',
    product({ route: [...CORE_CALLS, 'range-ushort'], first: [0, 3], after: ['edit', 'repoint', 'nothing'] }),
    {
      plan: 'Draws twice within a lock, unlocks, changes the array or not, and draws again.',
      clauses: ({ route }) => ['lock.draws', ROUTES[route].clause],
    },
    (t, { route, first, after }) => {
      const probe = new Probe(t, { route, first, figures: 3 });
      t.gl.glLockArraysEXT(first, 18);
      probe.draw(0);
      probe.draw(1);
      t.gl.glUnlockArraysEXT();
      const next = after === 'repoint' ? probe.another({ stride: 'padded' }) : probe.coords;
      if (after === 'repoint') next.point();
      if (after === 'edit') next.overwrite();
      probe.show(next);
      probe.draw(2);
      probe.expect();
    },
  ),

  family(
    'extensions/lock/then-shorter/{route}',
    product({ route: CORE_CALLS }),
    {
      plan: 'After an unlock, draws from an array that is shorter than the lock was.',
      clauses: ({ route }) => ['lock.draws', 'memory.bounds', ROUTES[route].clause],
    },
    (t, { route }) => {
      const probe = new Probe(t, { route, figures: 4 });
      t.gl.glLockArraysEXT(0, 24);
      probe.draw(1);
      t.gl.glUnlockArraysEXT();
      const short = new TexCoords(
        t,
        new Mesh(t.random, { mode: 'triangles', figures: 1, first: 0, scattered: false }),
      );
      short.point();
      probe.show(short);
      probe.draw(0);
      probe.scene.expect();
    },
  ),

  family(
    'extensions/lock/errors',
    product({ bad: ['negative-first', 'zero-count', 'negative-count', 'second-lock', 'stray-unlock'] }),
    { plan: 'Misuses a lock, which then still works.', clauses: ['lock.errors'] },
    (t, { bad }) => {
      if (bad === 'stray-unlock') t.gl.glUnlockArraysEXT();
      else if (bad !== 'second-lock') t.gl.glLockArraysEXT(...BAD_LOCKS[bad]);
      t.gl.glLockArraysEXT(0, 1);
      if (bad === 'second-lock') t.gl.glLockArraysEXT(0, 1);
      t.expectError([bad in BAD_LOCKS ? GL.INVALID_VALUE : GL.INVALID_OPERATION]);
      t.gl.glUnlockArraysEXT();
      t.expectError([]);
    },
  ),

  single('extensions/lock/state', { plan: 'Reads the locked range back.', clauses: ['lock.draws'] }, (t) => {
    t.gl.glLockArraysEXT(2, 5);
    expectInteger(t, GL.ARRAY_ELEMENT_LOCK_FIRST_EXT, 2);
    expectInteger(t, GL.ARRAY_ELEMENT_LOCK_COUNT_EXT, 5);
    t.gl.glUnlockArraysEXT();
  }),

  single(
    'extensions/lock/client-pop',
    {
      plan: 'A client push and pop with no lock raises no error.',
      clauses: ['lock.errors', 'stack.client', 'error.none'],
    },
    (t) => {
      t.needs('locked-arrays');
      describe(t);
      t.gl.glPushClientAttrib(GL.CLIENT_VERTEX_ARRAY_BIT);
      t.gl.glPopClientAttrib();
      t.expectError([]);
    },
  ),
].flat();
