/**
 * State that a shim tracks for itself. A filter for redundant calls must notice indirect changes, and a
 * command that is emulated with arrays or buffers of the shim's own must put the caller's back.
 */
import { GL } from '../../reference/api/enums.js';
import type { Script } from '../program/script.js';
import { family, keysOf, product, type Case } from './case.js';
import {
  describe,
  expectArray,
  expectBinding,
  expectDescription,
  expectEnabled,
  expectInteger,
  scratch,
  switchArray,
} from './kit/queries.js';
import { Probe } from './kit/probe.js';
import { makeBuffer } from './kit/scene.js';

const CAP = GL.TEXTURE_COORD_ARRAY;

/** Each prepares, and returns the call to repeat and a check that it took effect. */
const SETTERS = {
  pointer(t) {
    const description = { size: 3, type: GL.SHORT, stride: 10, pointer: scratch(t) };
    const { size, type, stride, pointer } = description;
    return [
      () => t.gl.glTexCoordPointer(size, type, stride, pointer),
      () => expectDescription(t, description),
    ];
  },
  enable: (t) => [() => switchArray(t, true), () => expectEnabled(t, CAP, true)],
  disable(t) {
    switchArray(t, true);
    return [() => switchArray(t, false), () => expectEnabled(t, CAP, false)];
  },
  'client-unit': (t) => [
    () => t.gl.glClientActiveTexture(GL.TEXTURE1),
    () => expectInteger(t, GL.CLIENT_ACTIVE_TEXTURE, GL.TEXTURE1),
  ],
  binding(t) {
    const buffer = makeBuffer(t, GL.ARRAY_BUFFER, scratch(t));
    t.gl.glBindBuffer(GL.ARRAY_BUFFER, 0);
    return [
      () => t.gl.glBindBuffer(GL.ARRAY_BUFFER, buffer.name),
      () => expectBinding(t, GL.ARRAY_BUFFER_BINDING, buffer),
    ];
  },
} satisfies Record<string, (t: Script) => [set: () => unknown, check: () => unknown]>;

/** Commands that have no business with client state. */
const BYSTANDERS = {
  clear: ({ t }) => t.gl.glClear(GL.COLOR_BUFFER_BIT),
  'bind-texture': ({ t, texture }) => t.gl.glBindTexture(GL.TEXTURE_2D, texture),
  matrix: (probe) => probe.changeMatrix(),
  immediate: (probe) => probe.drawImmediate(0, probe.coords),
  list: (probe) => probe.t.gl.glCallList(probe.compile(() => probe.setCurrent())),
  flush: ({ t }) => t.gl.glFlush(),
} satisfies Record<string, (probe: Probe) => unknown>;

export const CASES: Case[] = [
  family(
    'bystanders/repeat/after-pop/{call}',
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
    'bystanders/repeat/after-interleaved/{call}',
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
    'bystanders/repeat/after-delete/{call}',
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
    'bystanders/{command}/keeps={state}',
    product({ command: keysOf(BYSTANDERS), state: ['array', 'client-unit', 'binding'] }),
    {
      plan: 'Sets client state, issues a command that does not change it, and queries.',
      clauses: ({ state }) => [
        state === 'array' && 'pointer.state',
        state === 'client-unit' && 'units.client-selector',
        state === 'binding' && 'buffers.capture',
      ],
    },
    (t, { command, state }) => {
      const probe = new Probe(t);
      if (state === 'array') {
        const description = describe(t);
        BYSTANDERS[command](probe);
        expectArray(t, true, description);
        return;
      }
      const [set, check] = SETTERS[state](t);
      set();
      BYSTANDERS[command](probe);
      check();
    },
  ),
].flat();
