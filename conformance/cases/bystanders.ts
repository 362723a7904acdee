/** A command that a shim emulates with arrays, buffers or units of its own must put the caller's back. */
import { GL } from '../../reference/api/enums.js';
import type { ClauseId } from '../spec/clauses.js';
import { family, keysOf, product, type Case } from './case.js';
import { CIRCUMSTANCES, EVERY_CIRCUMSTANCE } from './kit/circumstances.js';
import { Probe } from './kit/probe.js';
import {
  describe,
  descriptionOf,
  expectArray,
  expectClientStackLimit,
  scratch,
  switchArray,
} from './kit/queries.js';
import { CORE_CALLS } from './kit/routes.js';
import { onUnit, readFrame } from './kit/scene.js';
import { SETTERS } from './kit/setters.js';

/** Commands that have no business with client state. */
const BYSTANDERS = {
  clear: ({ t }) => t.gl.glClear(GL.COLOR_BUFFER_BIT),
  'bind-texture': ({ t, texture }) => t.gl.glBindTexture(GL.TEXTURE_2D, texture),
  'delete-texture': ({ t, texture }) => t.gl.glDeleteTextures(1, { block: texture.load, offset: 0 }),
  'new-texture': ({ scene }) => scene.addTexture('st'),
  'read-pixels': ({ t }) => readFrame(t, 1, 1),
  matrix: (probe) => probe.changeMatrix(),
  immediate: (probe) => probe.drawImmediate(0, probe.coords),
  list: (probe) => probe.t.gl.glCallList(probe.t.compile(() => probe.setCurrent())),
  'list-of-vertices': (probe) =>
    probe.t.gl.glCallList(probe.t.compile(() => probe.drawImmediate(0, probe.coords))),
  flush: ({ t }) => t.gl.glFlush(),
  'server-pop'({ t }) {
    t.gl.glPushAttrib(GL.ALL_ATTRIB_BITS);
    t.gl.glActiveTexture(GL.TEXTURE1);
    t.gl.glPopAttrib();
  },
} satisfies Record<string, (probe: Probe) => unknown>;

const KEPT = {
  array: 'pointer.state',
  'array-of-unit-2': 'units.client-selector',
  'client-unit': 'units.client-selector',
  binding: 'buffers.capture',
  'element-binding': 'buffers.elements',
} satisfies Record<string, ClauseId>;

export const CASES: Case[] = [
  family(
    'bystanders/{command}/keeps={state}',
    product({ command: keysOf(BYSTANDERS), state: keysOf(KEPT) }),
    {
      plan: 'Sets client state, issues a command that does not change it, and queries.',
      clauses: ({ state }) => [KEPT[state]],
    },
    (t, { command, state }) => {
      const probe = new Probe(t);
      if (state === 'array' || state === 'array-of-unit-2') {
        const onIt = <T>(body: () => T): T =>
          onUnit(t, 'glClientActiveTexture', state === 'array' ? 0 : 2, body);
        const description = onIt(() => {
          switchArray(t, true);
          return describe(t);
        });
        BYSTANDERS[command](probe);
        onIt(() => expectArray(t, true, description));
        return;
      }
      const [set, check] = SETTERS[state](t);
      set();
      BYSTANDERS[command](probe);
      check();
    },
  ),

  family(
    'bystanders/draw/keeps={state}',
    product({ state: ['array', 'binding', 'element-binding', 'client-unit'], with: EVERY_CIRCUMSTANCE }),
    {
      plan: 'Sets client state, draws on a path that a shim may have to emulate, and queries.',
      clauses: ({ state }) => [KEPT[state], 'enable.independent'],
    },
    (t, row) => {
      const probe = new Probe(t, CIRCUMSTANCES[row.with]);
      const { coords } = probe;
      if (row.state === 'array') {
        probe.draw();
        onUnit(t, 'glClientActiveTexture', coords.unit, () => expectArray(t, true, descriptionOf(coords)));
        return;
      }
      const [set, check] = SETTERS[row.state](t);
      set();
      probe.draw();
      check();
    },
  ),

  family(
    'bystanders/draw/keeps=error',
    product({ with: EVERY_CIRCUMSTANCE }),
    {
      plan: 'With an error unread, sets the array and draws. Both work, and the error is still there.',
      clauses: ['error.flag'],
    },
    (t, row) => {
      const probe = new Probe(t, { ...CIRCUMSTANCES[row.with], unset: true });
      t.gl.glTexCoordPointer(5, GL.FLOAT, 0, scratch(t));
      probe.coords.pointAndEnable();
      probe.draw();
      probe.expect();
      t.expectError([GL.INVALID_VALUE]);
    },
  ),

  family(
    'bystanders/draw/full-stack',
    product({ route: CORE_CALLS, with: ['nothing', 'double', 'quads', 'list'] }),
    {
      plan: 'Draws while the client stack has no room left for a shim’s own use.',
      clauses: ['stack.depth', 'error.none'],
    },
    (t, row) => {
      const probe = new Probe(t, { ...CIRCUMSTANCES[row.with], route: row.route });
      const repeat = expectClientStackLimit(t).depth;
      t.call('glPushClientAttrib', [GL.CLIENT_VERTEX_ARRAY_BIT], { repeat });
      probe.draw();
      t.call('glPopClientAttrib', [], { repeat });
      probe.expect();
    },
  ),
].flat();
