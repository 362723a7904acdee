/** The same call twice, where the second is not redundant. A shim that filters such calls must notice what came between. */
import { GL } from '../../reference/api/enums.js';
import type { Script } from '../program/script.js';
import { family, keysOf, product, single, type Case } from './case.js';
import { Probe } from './kit/probe.js';
import { describe, expectArray, expectBinding, expectInteger, scratch, switchArray } from './kit/queries.js';
import { CORE_CALLS } from './kit/routes.js';
import { makeBuffer, onUnit, setCurrent } from './kit/scene.js';
import { SETTERS } from './kit/setters.js';
import { constant } from './kit/tex-coords.js';
import { centreOf } from './kit/views.js';

/** What may undo all or part of glInterleavedArrays, or move on to an array that it has not set. */
const AFTER_INTERLEAVED = {
  disable: (t) => switchArray(t, false),
  pointer: (t) => describe(t),
  'other-unit': (t) => t.gl.glClientActiveTexture(GL.TEXTURE1),
} satisfies Record<string, (t: Script) => unknown>;

export const CASES: Case[] = [
  family(
    'repeats/after-pop/{call}',
    product({ call: keysOf(SETTERS) }),
    {
      plan: 'Pushes, makes a call, pops, and makes the same call again. The second is not redundant.',
      clauses: ['stack.client'],
    },
    (t, { call }) => {
      const [set, check] = SETTERS[call](t);
      t.gl.glPushClientAttrib(GL.CLIENT_VERTEX_ARRAY_BIT);
      set();
      t.gl.glPopClientAttrib();
      set();
      check();
    },
  ),

  family(
    'repeats/after-interleaved/{call}',
    product({ call: ['pointer', 'enable', 'disable'] }),
    {
      plan: 'Makes a call, undoes it with glInterleavedArrays, and makes the same call again.',
      clauses: ({ call }) => [call === 'pointer' ? 'pointer.state' : 'enable.switch', 'interleaved.enables'],
    },
    (t, { call }) => {
      const [set, check] = SETTERS[call](t);
      set();
      t.gl.glInterleavedArrays(call === 'enable' ? GL.V3F : GL.T2F_V3F, 0, scratch(t));
      set();
      check();
    },
  ),

  family(
    'repeats/after-delete/{call}',
    product({ call: ['pointer', 'binding'] }),
    {
      plan: 'Deletes a buffer that is in use, then binds the same name and sets the same pointer again.',
      clauses: ['buffers.capture'],
    },
    (t, { call }) => {
      const buffer = makeBuffer(t, GL.ARRAY_BUFFER, scratch(t));
      t.gl.glTexCoordPointer(2, GL.FLOAT, 0, 8);
      t.gl.glDeleteBuffers(1, buffer.address);
      t.gl.glBindBuffer(GL.ARRAY_BUFFER, buffer.name);
      t.gl.glTexCoordPointer(2, GL.FLOAT, 0, 8);
      expectBinding(
        t,
        call === 'pointer' ? GL.TEXTURE_COORD_ARRAY_BUFFER_BINDING : GL.ARRAY_BUFFER_BINDING,
        buffer,
      );
    },
  ),

  family(
    'repeats/after-extension/{call}',
    product({ call: ['pointer', 'enable', 'disable'] }),
    {
      plan: 'Makes a call, undoes it as EXT_vertex_array allows, and makes the same call again.',
      clauses: ({ call }) => [call === 'pointer' ? 'ext.entry-points' : 'ext.enable'],
    },
    (t, { call }) => {
      t.needs('ext-vertex-array');
      const [set, check] = SETTERS[call](t);
      set();
      if (call === 'pointer') t.gl.glTexCoordPointerEXT(2, GL.FLOAT, 0, 0, scratch(t));
      else t.call(call === 'enable' ? 'glDisable' : 'glEnable', [GL.TEXTURE_COORD_ARRAY]);
      set();
      check();
    },
  ),

  family(
    'repeats/on-another-unit/{call}',
    product({ call: ['pointer', 'enable'] }),
    {
      plan: 'Makes a call, selects another unit, and makes the same call again.',
      clauses: ['units.client-selector'],
    },
    (t, { call }) => {
      const [set, check] = SETTERS[call](t);
      set();
      t.gl.glClientActiveTexture(GL.TEXTURE1);
      set();
      check();
    },
  ),

  family(
    'repeats/interleaved/{between}',
    product({ between: keysOf(AFTER_INTERLEAVED) }),
    {
      plan: 'Calls glInterleavedArrays, changes one thing, and makes the same call again.',
      clauses: ['interleaved.enables', 'interleaved.formats'],
    },
    (t, { between }) => {
      const pointer = scratch(t);
      t.gl.glInterleavedArrays(GL.T2F_V3F, 0, pointer);
      AFTER_INTERLEAVED[between](t);
      t.gl.glInterleavedArrays(GL.T2F_V3F, 0, pointer);
      expectArray(t, true, { size: 2, type: GL.FLOAT, stride: 20, pointer });
    },
  ),

  family(
    'repeats/current/{between}',
    product({ between: ['draw', 'list'], route: CORE_CALLS, unit: [0, 1] }),
    {
      plan: 'Sets the current coordinate, draws from the array, sets the same coordinate again, and draws with the array off.',
      clauses: ['current.set', 'enable.disabled'],
    },
    (t, { between, ...row }) => {
      const probe = new Probe(t, { ...row, figures: 2 });
      const current = [centreOf(6), centreOf(1)];
      const list = between === 'list' && t.compile(() => probe.draw(0));
      setCurrent(t, current, row.unit);
      if (list) t.gl.glCallList(list);
      else probe.draw(0);
      setCurrent(t, current, row.unit);
      onUnit(t, 'glClientActiveTexture', row.unit, () => switchArray(t, false));
      probe.showing = [constant(current)];
      probe.draw(1);
      probe.expect();
    },
  ),

  single(
    'repeats/array-element',
    {
      plan: 'Names each element twice with a glTexCoord in between. The second takes its coordinate from the array again.',
      clauses: ['draw.array-element'],
    },
    (t) => {
      const probe = new Probe(t, { route: 'array-element' });
      const [a, b, c] = probe.mesh.elements[0];
      t.gl.glBegin(GL.TRIANGLES);
      // The first triangle is empty.
      for (const element of [b, a, a]) t.gl.glArrayElement(element);
      setCurrent(t, [3.3, 2.2]);
      for (const element of [a, b, c]) t.gl.glArrayElement(element);
      t.gl.glEnd();
      probe.batches[0].count = 3;
      probe.paint([0]);
      probe.expect();
    },
  ),

  family(
    'repeats/same-layout',
    product({ stride: [0, 8] }),
    {
      plan: 'Describes one layout by both of its strides in turn. The query gives the last.',
      clauses: ['query.stride'],
    },
    (t, { stride }) => {
      const pointer = scratch(t);
      for (const each of [8 - stride, stride]) t.gl.glTexCoordPointer(2, GL.FLOAT, each, pointer);
      expectInteger(t, GL.TEXTURE_COORD_ARRAY_STRIDE, stride);
    },
  ),

  family(
    'repeats/bad-call',
    product({ bad: ['size', 'type'] }),
    { plan: 'Makes the same bad call twice. Each raises its error.', clauses: ({ bad }) => [`error.${bad}`] },
    (t, { bad }) => {
      const pointer = scratch(t);
      for (let n = 0; n < 2; n++) {
        t.gl.glTexCoordPointer(bad === 'size' ? 5 : 2, bad === 'type' ? GL.RGBA : GL.FLOAT, 0, pointer);
        t.expectError([bad === 'size' ? GL.INVALID_VALUE : GL.INVALID_ENUM]);
      }
    },
  ),
].flat();
