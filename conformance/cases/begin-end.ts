/** What may, must not and need not happen between glBegin and glEnd. */
import { GL } from '../../reference/api/enums.js';
import type { Script } from '../program/script.js';
import { family, keysOf, product, single, type Case } from './case.js';
import { Probe } from './kit/probe.js';
import {
  describe,
  descriptionOf,
  expectArray,
  expectEnabled,
  expectGet,
  scratch,
  switchArray,
} from './kit/queries.js';
import { EVERY_CALL } from './kit/routes.js';

const CLIENT_COMMANDS = {
  pointer: (t) => describe(t, 1),
  disable: (t) => switchArray(t, false),
  interleaved: (t) => t.gl.glInterleavedArrays(GL.V3F, 0, scratch(t)),
} satisfies Record<string, (t: Script) => unknown>;

const QUERIES = {
  'get-integer': (t) => expectGet(t, 'integer', GL.TEXTURE_COORD_ARRAY_SIZE, []),
  'is-enabled': (t) => expectEnabled(t, GL.TEXTURE_COORD_ARRAY, false),
  'get-error': (t) =>
    t.expect(t.gl.glGetError(), { kind: 'values', what: 'glGetError()', values: [0], show: 'enum' }),
} satisfies Record<string, (t: Script) => unknown>;

export const CASES: Case[] = [
  family(
    'begin-end/client-state',
    product({ command: keysOf(CLIENT_COMMANDS) }),
    {
      plan: 'Changes client state between glBegin and glEnd. An error and silence are both legal, and the result says which it was. After an error, nothing has changed.',
      clauses: ['begin-end.client-state', 'error.no-effect'],
      isolation: 'own',
    },
    (t, { command }) => {
      t.risksUndefined = true;
      t.needs('errors');
      t.drainErrors();
      // Without an error anything may follow, such as the primitive ending, after which glEnd itself errs.
      t.gl.glBegin(GL.TRIANGLES);
      CLIENT_COMMANDS[command](t);
      const stillInside = { step: t.gl.glIsEnabled(GL.DITHER), limit: 1 };
      t.gl.glEnd();
      t.drainErrors();
      const before = describe(t);
      switchArray(t, true);
      t.gl.glBegin(GL.TRIANGLES);
      CLIENT_COMMANDS[command](t);
      t.gl.glEnd();
      const step = t.step({ op: 'errors' });
      t.expect(
        step,
        { kind: 'errors', first: [GL.INVALID_OPERATION], optional: true },
        { relies: ['errors'], advisory: true },
      );
      expectArray(t, true, before, {
        onlyAfterError: step,
        onlyBelow: stillInside,
        clause: 'error.no-effect',
      });
      t.drainErrors();
    },
  ),

  family(
    'begin-end/draw/{route}',
    product({ route: EVERY_CALL.filter((route) => route !== 'array-element'), check: ['code', 'draw'] }),
    {
      plan: 'Makes a draw call between glBegin and glEnd. It raises INVALID_OPERATION and draws nothing.',
      clauses: ({ check }) => ['begin-end.forbidden', check === 'draw' && 'error.no-effect'],
    },
    (t, { route, check }) => {
      const probe = new Probe(t, { route, figures: 2 });
      t.gl.glBegin(GL.TRIANGLES);
      probe.issue([0]);
      t.gl.glEnd();
      if (check === 'code') {
        t.expectError([GL.INVALID_OPERATION]);
        return;
      }
      t.drainErrors();
      probe.draw(1);
      probe.expect();
    },
  ),

  family(
    'begin-end/query',
    product({ command: keysOf(QUERIES) }),
    {
      plan: 'Makes a query between glBegin and glEnd. It raises INVALID_OPERATION, returns zero and writes nothing.',
      clauses: ['begin-end.forbidden', 'error.no-effect'],
    },
    (t, { command }) => {
      describe(t);
      switchArray(t, true);
      t.gl.glBegin(GL.TRIANGLES);
      QUERIES[command](t);
      t.gl.glEnd();
      t.expectError([GL.INVALID_OPERATION]);
    },
  ),

  family(
    'begin-end/ignores-array',
    product({
      coordinates: ['per-vertex', 'current'],
      mode: ['triangles', 'quads'],
      pointer: ['valid', 'unreadable'],
    }),
    {
      plan: 'Draws by glVertex while the array is on. The array is not consulted.',
      clauses: ['immediate.separate', 'current.set'],
    },
    (t, { coordinates, mode, pointer }) => {
      const probe = new Probe(t, { mode, figures: 2 });
      const other = coordinates === 'per-vertex' ? probe.another() : undefined;
      probe.draw(0);
      if (pointer === 'unreadable')
        t.gl.glTexCoordPointer(
          2,
          GL.FLOAT,
          0,
          t.block({ label: 'unreadable', type: 'float', bytes: 0, runs: [] }),
        );
      probe.showing = [other?.shown() ?? probe.setCurrent()];
      probe.drawImmediate(1, other);
      probe.paint([1]);
      probe.expect();
    },
  ),

  family(
    'begin-end/keeps-array-state',
    product({ array: ['on', 'off'] }),
    {
      plan: 'Textured immediate drawing leaves the arrays’ state alone.',
      clauses: ['immediate.separate', 'pointer.state'],
    },
    (t, { array }) => {
      const probe = new Probe(t, { stride: 'padded' });
      switchArray(t, array === 'on');
      switchArray(t, array === 'on', GL.VERTEX_ARRAY);
      probe.drawImmediate(0, probe.another());
      t.gl.glFlush();
      expectArray(t, array === 'on', descriptionOf(probe.coords));
      expectEnabled(t, GL.VERTEX_ARRAY, array === 'on');
    },
  ),

  single(
    'begin-end/keeps-array-off',
    {
      plan: 'After textured immediate drawing, an array that was off is still off for the next draw.',
      clauses: ['immediate.separate', 'enable.disabled'],
    },
    (t) => {
      const probe = new Probe(t, { figures: 2 });
      switchArray(t, false);
      probe.drawImmediate(0, probe.coords);
      probe.paint([0]);
      probe.showing = [probe.setCurrent()];
      probe.draw(1);
      probe.expect();
    },
  ),

  family(
    'begin-end/mixed',
    product({ array: ['on', 'off'] }),
    {
      plan: 'Calls glTexCoord before each glArrayElement. An enabled array overrides it, and a disabled one does not.',
      clauses: ({ array }) => ['draw.array-element', array === 'off' && 'enable.disabled'],
    },
    (t, { array }) => {
      const probe = new Probe(t, { route: 'array-element' });
      const other = probe.another();
      switchArray(t, array === 'on');
      t.gl.glBegin(GL.TRIANGLES);
      for (const element of probe.mesh.elements[0]) {
        t.gl.glTexCoord2f(...other.given[element].slice(0, 2));
        t.gl.glArrayElement(element);
      }
      t.gl.glEnd();
      if (array === 'off') probe.show(other);
      probe.paint([0]);
      probe.expect();
    },
  ),
].flat();
