/** Arrays and indices in buffer objects. */
import { GL } from '../../reference/api/enums.js';
import type { Address } from '../program/program.js';
import { family, product, single, type Case } from './case.js';
import { Probe } from './kit/probe.js';
import {
  describe,
  expectBinding,
  expectGet,
  expectInteger,
  expectPointer,
  GETTERS,
  scratch,
  switchArray,
} from './kit/queries.js';
import { CORE_CALLS, ES_CALLS, EVERY_CALL, ROUTES } from './kit/routes.js';
import { makeBuffer, onUnit } from './kit/scene.js';
import { upload } from './kit/tex-coords.js';
import { update, UPDATES } from './kit/updates.js';

const { ARRAY_BUFFER, ELEMENT_ARRAY_BUFFER, TEXTURE_COORD_ARRAY_BUFFER_BINDING: ARRAY_BINDING } = GL;

/** Binding an unused name makes a buffer (section 2.9). A case that does so deletes it itself. */
const UNGENERATED_NAME = 300;

export const CASES: Case[] = [
  family(
    'buffers/capture/state',
    product({ unit: [0, 1], offset: [0, 24] }),
    {
      plan: 'Sets the array against a buffer, binds another, and queries the array’s binding and pointer; then returns to client memory.',
      clauses: ['buffers.capture', 'buffers.offset', 'query.pointer'],
    },
    (t, { unit, offset }) => {
      const [own, later] = [upload(t, scratch(t)), upload(t, scratch(t))];
      onUnit(t, 'glClientActiveTexture', unit, () => {
        t.gl.glBindBuffer(ARRAY_BUFFER, own.name);
        t.gl.glTexCoordPointer(2, GL.FLOAT, 0, offset);
        t.gl.glBindBuffer(ARRAY_BUFFER, later.name);
        expectBinding(t, ARRAY_BINDING, own);
        expectBinding(t, GL.ARRAY_BUFFER_BINDING, later);
        expectBinding(t, GL.VERTEX_ARRAY_BUFFER_BINDING, undefined);
        expectPointer(t, offset);
        t.gl.glBindBuffer(ARRAY_BUFFER, 0);
        describe(t);
        expectBinding(t, ARRAY_BINDING, undefined);
      });
    },
  ),

  family(
    'buffers/capture/draw/{route}',
    product({ route: EVERY_CALL, source: ['client', 'buffer'], bound: ['other', 'own'] }).filter(
      ({ source, bound }) => source === 'buffer' || bound === 'other',
    ),
    {
      plan: 'Draws while some buffer is bound to ARRAY_BUFFER, which by then has no say.',
      clauses: ({ route }) => ['buffers.capture', ROUTES[route].clause],
    },
    (t, { route, source, bound }) => {
      const probe = new Probe(t, { route, source });
      t.gl.glBindBuffer(
        ARRAY_BUFFER,
        (bound === 'own' ? probe.coords : probe.another({ inBuffer: true })).buffer!.name,
      );
      probe.draw();
      probe.expect();
    },
  ),

  family(
    'buffers/update/{how}/{route}',
    product({ how: UPDATES, route: EVERY_CALL }),
    {
      plan: 'Draws, replaces the buffer’s contents with no pointer call, and draws again.',
      clauses: ({ route }) => ['buffers.update', ROUTES[route].clause],
    },
    (t, { how, route }) => {
      const probe = new Probe(t, { route, source: 'buffer', figures: 2 });
      const next = probe.another();
      probe.draw();
      t.gl.glBindBuffer(ARRAY_BUFFER, probe.coords.buffer!.name);
      update(t, how, next.address);
      t.gl.glBindBuffer(ARRAY_BUFFER, 0);
      probe.show(next);
      probe.draw(1);
      probe.expect();
    },
  ),

  family(
    'buffers/is-a-copy/{route}',
    product({ route: CORE_CALLS }),
    {
      plan: 'Overwrites the memory that a buffer was filled from.',
      clauses: ({ route }) => ['buffers.update', ROUTES[route].clause],
    },
    (t, { route }) => {
      const probe = new Probe(t, { route, source: 'buffer' });
      probe.coords.overwrite();
      probe.draw();
      probe.expect();
    },
  ),

  family(
    'buffers/filled-after-pointer/{route}',
    product({ route: CORE_CALLS }),
    {
      plan: 'Makes the pointer call while the buffer is still empty.',
      clauses: ({ route }) => ['buffers.update', 'buffers.capture', ROUTES[route].clause],
    },
    (t, { route }) => {
      const probe = new Probe(t, { route, unset: true });
      const { coords } = probe;
      coords.buffer = t.generate('glGenBuffers');
      coords.pointAndEnable();
      t.gl.glBindBuffer(ARRAY_BUFFER, coords.buffer.name);
      t.gl.glBufferData(ARRAY_BUFFER, t.blocks[coords.address.block].bytes, coords.address, GL.STATIC_DRAW);
      probe.draw();
      probe.expect();
    },
  ),

  family(
    'buffers/delete/state',
    product({ unit: [0, 1], deleted: ['own', 'other'] }),
    {
      plan: 'Deletes a buffer while unit 0 is selected. Only bindings to that buffer are reset, on any unit.',
      clauses: ['buffers.delete'],
    },
    (t, { unit, deleted }) => {
      const [own, other] = [upload(t, scratch(t)), upload(t, scratch(t))];
      t.gl.glBindBuffer(ARRAY_BUFFER, own.name);
      onUnit(t, 'glClientActiveTexture', unit, () => t.gl.glTexCoordPointer(2, GL.FLOAT, 0, 16));
      t.gl.glDeleteBuffers(1, (deleted === 'own' ? own : other).address);
      expectBinding(t, GL.ARRAY_BUFFER_BINDING, deleted === 'own' ? undefined : own);
      onUnit(t, 'glClientActiveTexture', unit, () =>
        expectBinding(t, ARRAY_BINDING, deleted === 'own' ? undefined : own),
      );
    },
  ),

  family(
    'buffers/delete/several',
    product({ place: ['first', 'last'] }),
    {
      plan: 'One call deletes two buffers, of which one feeds two units. Both lose it, and keep their format.',
      clauses: ['buffers.delete'],
    },
    (t, { place }) => {
      const names = [UNGENERATED_NAME, UNGENERATED_NAME + 1];
      for (const name of place === 'last' ? names : names.toReversed()) t.gl.glBindBuffer(ARRAY_BUFFER, name);
      for (const unit of [0, 1])
        onUnit(t, 'glClientActiveTexture', unit, () => t.gl.glTexCoordPointer(3, GL.SHORT, 8, 16));
      t.gl.glDeleteBuffers(2, names);
      for (const unit of [0, 1]) {
        onUnit(t, 'glClientActiveTexture', unit, () => {
          expectBinding(t, ARRAY_BINDING, undefined);
          expectInteger(t, GL.TEXTURE_COORD_ARRAY_SIZE, 3);
        });
      }
    },
  ),

  family(
    'buffers/chosen-name/{route}',
    product({ route: ES_CALLS, name: [UNGENERATED_NAME, 70_000] }),
    {
      plan: 'Draws from a buffer whose name was never generated, and does not fit in 8 or 16 bits.',
      clauses: ({ route }) => ['buffers.capture', ROUTES[route].clause],
    },
    (t, { route, name }) => {
      const probe = new Probe(t, { route, unset: true });
      t.gl.glBindBuffer(ARRAY_BUFFER, name);
      update(t, 'same-size', probe.coords.address);
      t.gl.glTexCoordPointer(2, GL.FLOAT, 0, 0);
      t.gl.glBindBuffer(ARRAY_BUFFER, 0);
      switchArray(t, true);
      probe.draw();
      probe.expect();
      t.gl.glDeleteBuffers(1, [name]);
    },
  ),

  family(
    'buffers/element-binding',
    product({ deleted: ['indices', 'coordinates'] }),
    {
      plan: 'Deletes the buffer of the indices or that of the array. Only the first resets the element binding.',
      clauses: ['buffers.delete', 'buffers.elements'],
    },
    (t, { deleted }) => {
      const coordinates = makeBuffer(t, ARRAY_BUFFER, scratch(t));
      t.gl.glTexCoordPointer(2, GL.FLOAT, 0, 0);
      const indices = makeBuffer(t, GL.ELEMENT_ARRAY_BUFFER, scratch(t));
      t.gl.glDeleteBuffers(1, { indices, coordinates }[deleted].address);
      expectBinding(t, GL.ELEMENT_ARRAY_BUFFER_BINDING, deleted === 'indices' ? undefined : indices);
    },
  ),

  family(
    'buffers/binding-query',
    product({ getter: GETTERS, unit: [0, 1, 2] }),
    {
      plan: 'Only one unit’s array has a buffer, and each getter says so.',
      clauses: ['buffers.capture', 'units.client-selector'],
    },
    (t, { getter, unit }) => {
      t.gl.glBindBuffer(ARRAY_BUFFER, UNGENERATED_NAME);
      onUnit(t, 'glClientActiveTexture', unit, () => t.gl.glTexCoordPointer(2, GL.FLOAT, 0, 0));
      for (const each of new Set([0, 1, unit])) {
        onUnit(t, 'glClientActiveTexture', each, () =>
          expectGet(t, getter, ARRAY_BINDING, [each === unit ? UNGENERATED_NAME : 0]),
        );
      }
      t.gl.glDeleteBuffers(1, [UNGENERATED_NAME]);
    },
  ),

  family(
    'buffers/delete/draw/{route}',
    product({ route: CORE_CALLS }),
    {
      plan: 'Draws, deletes the buffers while they are bound, and draws from client memory with no bind in between.',
      clauses: ({ route }) => ['buffers.delete', ROUTES[route].clause],
    },
    (t, { route }) => {
      const probe = new Probe(t, { route, source: 'texcoords-in-buffer', figures: 2 });
      const next = probe.another();
      const { buffer } = probe.coords;
      const indices = probe.batches[0].indices as Address;
      const elementBuffer = probe.route.index && makeBuffer(t, ELEMENT_ARRAY_BUFFER, indices);
      probe.batches[0].indices = 0;
      t.gl.glBindBuffer(ARRAY_BUFFER, buffer!.name);
      probe.draw(0);
      for (const each of [buffer, elementBuffer]) if (each) t.gl.glDeleteBuffers(1, each.address);
      next.point();
      probe.show(next);
      probe.draw(1);
      probe.expect();
    },
  ),

  family(
    'buffers/elements/{change}/{route}',
    product({
      change: ['update', 'unbind', 'rebind'],
      route: ['elements-ubyte', 'elements-ushort', 'elements-uint', 'range-ushort', 'multi-ushort'],
      source: ['client', 'buffer'],
    }),
    {
      plan: 'Draws from an element buffer, then from new contents, from client indices, or from another element buffer.',
      clauses: ({ route }) => ['buffers.elements', ROUTES[route].clause],
    },
    (t, { change, route, source }) => {
      const probe = new Probe(t, { route, source, indices: 'buffer', figures: 2 });
      const [first, second] = probe.batches;
      const indices = t.data('indices', probe.route.index!, second.elements);
      probe.draw(0);
      if (change === 'update')
        t.gl.glBufferSubData(ELEMENT_ARRAY_BUFFER, first.indices, t.blocks[indices.block].bytes, indices);
      else if (change === 'unbind') t.gl.glBindBuffer(ELEMENT_ARRAY_BUFFER, 0);
      else makeBuffer(t, ELEMENT_ARRAY_BUFFER, indices);
      second.indices = { update: first.indices, unbind: indices, rebind: 0 }[change];
      probe.draw(1);
      probe.expect();
    },
  ),

  single(
    'buffers/then-client-then-immediate',
    {
      plan: 'Draws from buffers, then from client memory, then by glVertex.',
      clauses: ['buffers.mixed', 'buffers.elements', 'immediate.separate'],
    },
    (t) => {
      const probe = new Probe(t, {
        route: 'elements-ushort',
        source: 'buffer',
        indices: 'buffer',
        figures: 3,
      });
      probe.draw(0);
      t.gl.glBindBuffer(ELEMENT_ARRAY_BUFFER, 0);
      probe.positions.buffer = probe.coords.buffer = undefined;
      probe.pointPositions();
      probe.coords.point();
      probe.batches[1].indices = t.data('indices', 'ushort', probe.batches[1].elements);
      probe.draw(1);
      probe.drawImmediate(2, probe.coords);
      probe.paint([2]);
      probe.expect();
    },
  ),

  family(
    'buffers/while-mapped/{call}',
    product({ call: ['pointer', 'draw-arrays'] }),
    {
      plan: 'Sets the pointer while its buffer is mapped, or calls glDrawArrays while the element buffer is. Neither reads a mapped buffer.',
      clauses: ['buffers.mapped', 'error.none'],
    },
    (t, { call }) => {
      const probe = new Probe(t, { source: 'buffer', stride: 'padded', unset: call === 'pointer' });
      const target = call === 'pointer' ? ARRAY_BUFFER : ELEMENT_ARRAY_BUFFER;
      if (call === 'pointer') t.gl.glBindBuffer(target, probe.coords.buffer!.name);
      else makeBuffer(t, target, scratch(t));
      t.gl.glMapBuffer(target, GL.READ_ONLY);
      if (call === 'pointer')
        t.gl.glTexCoordPointer(2, GL.FLOAT, probe.coords.stride, probe.coords.address.offset);
      else probe.draw();
      t.gl.glUnmapBuffer(target);
      switchArray(t, true);
      if (call === 'pointer') probe.draw();
      probe.expect();
    },
  ),

  family(
    'buffers/mapped/{route}',
    product({ route: [...EVERY_CALL, 'arrays-ext'], array: ['on', 'off', 'on-unit-1'] }),
    {
      plan: 'Draws while the array’s buffer is mapped, which is an error only if the array is on. Later versions make the error optional.',
      clauses: ['buffers.mapped'],
    },
    (t, { route, array }) => {
      if (array !== 'off') t.onlyWhere({ versions: [0, 30] });
      const probe = new Probe(t, {
        route,
        source: 'texcoords-in-buffer',
        unit: Number(array === 'on-unit-1'),
      });
      if (array === 'off') t.gl.glDisableClientState(GL.TEXTURE_COORD_ARRAY);
      t.gl.glBindBuffer(ARRAY_BUFFER, probe.coords.buffer!.name);
      t.gl.glMapBuffer(ARRAY_BUFFER, GL.READ_ONLY);
      probe.issue([0]);
      t.expectError(array === 'off' ? [] : [GL.INVALID_OPERATION]);
      t.gl.glUnmapBuffer(ARRAY_BUFFER);
    },
  ),
].flat();
