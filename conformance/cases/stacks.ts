/** Both attribute stacks. */
import { GL } from '../../reference/api/enums.js';
import { MAX_REPEATS } from '../program/program.js';
import type { Script } from '../program/script.js';
import { about } from '../verify/values.js';
import { family, keysOf, product, single, type Case } from './case.js';
import { DECOY_ROWS, DECOYS, pointAtDecoy, realOf } from './kit/decoys.js';
import { Probe } from './kit/probe.js';
import {
  describe,
  expectArray,
  expectBinding,
  expectClientStackLimit,
  expectEnabled,
  expectGet,
  expectInteger,
  pointed,
  scratch,
  switchArray,
  type Description,
} from './kit/queries.js';
import { CORE_CALLS } from './kit/routes.js';
import { makeBuffer, onUnit, setCurrent, type Buffer } from './kit/scene.js';
import { upload } from './kit/tex-coords.js';
import { VIEWS } from './kit/views.js';

/** The push, its mask, and whether it saves arrays. */
const PUSHES = {
  'client/mask=arrays': ['Client', GL.CLIENT_VERTEX_ARRAY_BIT, 'stack.client'],
  'client/mask=all': ['Client', GL.CLIENT_ALL_ATTRIB_BITS, 'stack.client'],
  'client/mask=pixel-store': ['Client', GL.CLIENT_PIXEL_STORE_BIT, 'stack.client-mask'],
  'client/mask=none': ['Client', 0, 'stack.client-mask'],
  'server/mask=all': ['', GL.ALL_ATTRIB_BITS, 'stack.server'],
  'server/mask=enable': ['', GL.ENABLE_BIT, 'stack.server'],
  'server/mask=texture': ['', GL.TEXTURE_BIT, 'stack.server'],
} as const;

const push = keysOf(PUSHES);

/** Descriptions that a shim might take for none, or save in a form of its own. Each sets one, and returns it with its buffer. */
const SAVED = {
  initial(t) {
    t.gl.glTexCoordPointer(4, GL.FLOAT, 0, null);
    return { size: 4, type: GL.FLOAT, stride: 0, pointer: 0 };
  },
  packed: (t) => pointed(t, { size: 2, type: GL.FLOAT, stride: 0, pointer: scratch(t) }),
  explicit: (t) => pointed(t, { size: 2, type: GL.DOUBLE, stride: 16, pointer: scratch(t) }),
  'in-buffer'(t) {
    const buffer = makeBuffer(t, GL.ARRAY_BUFFER, scratch(t));
    return { ...pointed(t, { size: 1, type: GL.INT, stride: 8, pointer: 16 }), buffer };
  },
  'beside-buffer'(t) {
    const description = describe(t, 1);
    makeBuffer(t, GL.ARRAY_BUFFER, scratch(t));
    return description;
  },
} satisfies Record<string, (t: Script) => Description & { buffer?: Buffer }>;

export const CASES: Case[] = [
  family(
    'stacks/client/saved/{saved}',
    product({ saved: keysOf(SAVED), unit: [0, 1, 2, 3] }),
    {
      plan: 'Pushes one kind of description on one unit, changes all of it, pops, and queries.',
      clauses: ({ saved }) => ['stack.client', saved.endsWith('buffer') && 'buffers.capture'],
    },
    (t, { saved, unit }) => {
      const hasBuffers = saved.endsWith('buffer');
      const select = <T>(calls: () => T): T => onUnit(t, 'glClientActiveTexture', unit, calls);
      const before: Description & { buffer?: Buffer } = select(() => SAVED[saved](t));
      t.gl.glPushClientAttrib(GL.CLIENT_VERTEX_ARRAY_BIT);
      if (hasBuffers) makeBuffer(t, GL.ARRAY_BUFFER, scratch(t));
      select(() => {
        t.gl.glTexCoordPointer(3, GL.SHORT, 10, hasBuffers ? 32 : scratch(t));
        switchArray(t, true);
      });
      t.gl.glPopClientAttrib();
      select(() => {
        expectArray(t, false, before);
        if (hasBuffers) expectBinding(t, GL.TEXTURE_COORD_ARRAY_BUFFER_BINDING, before.buffer);
      });
    },
  ),

  family(
    'stacks/{push}/state',
    product({ push, array: ['on', 'off'], unit: [0, 1] }),
    {
      plan: 'Pushes, changes the switch and every part of the description, pops, and queries.',
      clauses: (row) => [PUSHES[row.push][2]],
    },
    (t, row) => {
      const [stack, mask, clause] = PUSHES[row.push];
      const set = (which: 0 | 1, enabled: boolean) =>
        onUnit(t, 'glClientActiveTexture', row.unit, () => {
          switchArray(t, enabled);
          return [enabled, describe(t, which)] as const;
        });
      const before = set(0, row.array === 'on');
      t.call(`glPush${stack}Attrib`, [mask]);
      const after = set(1, row.array !== 'on');
      t.call(`glPop${stack}Attrib`, []);
      const [enabled, description] = clause === 'stack.client' ? before : after;
      onUnit(t, 'glClientActiveTexture', row.unit, () => expectArray(t, enabled, description));
    },
  ),

  family(
    'stacks/{push}/draw',
    product({ push, route: CORE_CALLS, change: ['pointer', 'switch'] }),
    {
      plan: 'Pushes, changes the array and draws, pops, and draws again.',
      clauses: (row) => [PUSHES[row.push][2]],
    },
    (t, row) => {
      const [stack, mask, clause] = PUSHES[row.push];
      const probe = new Probe(t, { route: row.route, figures: 2 });
      const next = probe.another({ stride: 'padded' });
      const current = row.change === 'switch' && probe.setCurrent();
      t.call(`glPush${stack}Attrib`, [mask]);
      if (current) switchArray(t, false);
      else next.point();
      probe.showing = [current || next.shown()];
      probe.draw(0);
      t.call(`glPop${stack}Attrib`, []);
      if (clause === 'stack.client') probe.show(probe.coords);
      probe.draw(1);
      probe.expect();
    },
  ),

  family(
    'stacks/client/restores',
    product({ route: CORE_CALLS, what: ['unit', 'buffer', 'client-memory', 'element-buffer'] }),
    {
      plan: 'A pop brings back another unit’s array, or an array’s own buffer, and the next draw uses it.',
      clauses: ({ what }) => ['stack.client', what === 'unit' ? 'units.draw' : 'buffers.capture'],
    },
    (t, { route, what }) => {
      const probe = new Probe(t, {
        route,
        unit: Number(what === 'unit'),
        source: what === 'buffer' ? 'buffer' : 'client',
        indices: what === 'element-buffer' ? 'buffer' : 'client',
      });
      const next = probe.another({ inBuffer: what !== 'unit' });
      t.gl.glPushClientAttrib(GL.CLIENT_VERTEX_ARRAY_BIT);
      next.point();
      if (what === 'element-buffer') t.gl.glBindBuffer(GL.ELEMENT_ARRAY_BUFFER, 0);
      t.gl.glPopClientAttrib();
      probe.draw();
      probe.expect();
    },
  ),

  family(
    'stacks/client/near-miss/{decoy}',
    DECOY_ROWS.filter(({ type }) => type === 'float').flatMap((row) => [
      { ...row, source: 'client' as const },
      { ...row, source: 'buffer' as const },
    ]),
    {
      plan: 'Between a push and a pop, sets a description that differs in one respect. The pop must not be taken for redundant.',
      clauses: ({ decoy }) => ['stack.client', DECOYS[decoy].clause],
    },
    (t, row) => {
      const probe = new Probe(t, { ...row, ...realOf(row) });
      t.gl.glPushClientAttrib(GL.CLIENT_VERTEX_ARRAY_BIT);
      pointAtDecoy(probe, row);
      t.gl.glPopClientAttrib();
      probe.draw();
      probe.expect();
    },
  ),

  family(
    'stacks/client/wide/{field}',
    product({ field: ['stride', 'offset'] }),
    {
      plan: 'Pushes and pops a stride or an offset that would not fit a narrow field.',
      clauses: ['stack.client'],
    },
    (t, { field }) => {
      const probe = new Probe(t, field === 'stride' ? { stride: 264 } : { source: 'buffer', offset: 65544 });
      t.gl.glPushClientAttrib(GL.CLIENT_VERTEX_ARRAY_BIT);
      describe(t);
      t.gl.glPopClientAttrib();
      probe.draw();
      probe.expect();
    },
  ),

  single(
    'stacks/client/push-changes-nothing',
    { plan: 'A push copies the state; it does not reset it.', clauses: ['stack.client'] },
    (t) => {
      const probe = new Probe(t, { stride: 'padded' });
      t.gl.glPushClientAttrib(GL.CLIENT_VERTEX_ARRAY_BIT);
      probe.draw();
      t.gl.glPopClientAttrib();
      probe.expect();
    },
  ),

  single(
    'stacks/client/each-switch',
    { plan: 'Each array gets its own switch back.', clauses: ['stack.client', 'neighbours.independent'] },
    (t) => {
      const caps = [GL.VERTEX_ARRAY, GL.TEXTURE_COORD_ARRAY, GL.COLOR_ARRAY, GL.NORMAL_ARRAY];
      caps.forEach((cap, n) => switchArray(t, n % 2 === 0, cap));
      t.gl.glPushClientAttrib(GL.CLIENT_VERTEX_ARRAY_BIT);
      caps.forEach((cap, n) => switchArray(t, n % 2 === 1, cap));
      t.gl.glPopClientAttrib();
      caps.forEach((cap, n) => expectEnabled(t, cap, n % 2 === 0));
    },
  ),

  family(
    'stacks/client/selector',
    product({ client: [0, 1] }),
    {
      plan: 'A pop restores the client unit selector, and not the server one.',
      clauses: ['stack.client', 'units.client-selector'],
    },
    (t, { client }) => {
      t.gl.glClientActiveTexture(GL.TEXTURE0 + client);
      t.gl.glPushClientAttrib(GL.CLIENT_VERTEX_ARRAY_BIT);
      t.gl.glClientActiveTexture(GL.TEXTURE1 - client);
      t.gl.glActiveTexture(GL.TEXTURE1);
      t.gl.glPopClientAttrib();
      expectInteger(t, GL.CLIENT_ACTIVE_TEXTURE, GL.TEXTURE0 + client);
      expectInteger(t, GL.ACTIVE_TEXTURE, GL.TEXTURE1);
    },
  ),

  family(
    'stacks/server/selector',
    product({ mask: ['texture', 'all'] }),
    {
      plan: 'A server pop leaves the client unit selector alone, so the next pointer call goes to that unit.',
      clauses: ['stack.server', 'units.client-selector'],
    },
    (t, { mask }) => {
      const probe = new Probe(t, { unit: 1, unset: true });
      t.gl.glPushAttrib(PUSHES[`server/mask=${mask}`][1]);
      t.gl.glClientActiveTexture(GL.TEXTURE1);
      t.gl.glPopAttrib();
      probe.coords.pointHere();
      switchArray(t, true);
      probe.draw();
      probe.expect();
    },
  ),

  single(
    'stacks/client/bindings',
    {
      plan: 'A pop restores the array’s buffer and, apart from it, the ARRAY_BUFFER binding.',
      clauses: ['stack.client', 'buffers.capture'],
    },
    (t) => {
      const [own, bound] = [upload(t, scratch(t)), upload(t, scratch(t))];
      t.gl.glBindBuffer(GL.ARRAY_BUFFER, own.name);
      t.gl.glTexCoordPointer(2, GL.FLOAT, 0, 16);
      t.gl.glBindBuffer(GL.ARRAY_BUFFER, bound.name);
      t.gl.glPushClientAttrib(GL.CLIENT_VERTEX_ARRAY_BIT);
      t.gl.glBindBuffer(GL.ARRAY_BUFFER, 0);
      describe(t);
      t.gl.glPopClientAttrib();
      expectBinding(t, GL.TEXTURE_COORD_ARRAY_BUFFER_BINDING, own);
      expectBinding(t, GL.ARRAY_BUFFER_BINDING, bound);
    },
  ),

  single(
    'stacks/client/nested',
    {
      plan: 'Pushes sixteen different arrays, then pops and draws four of them.',
      clauses: ['stack.depth', 'stack.client', 'stack.client-mask'],
    },
    (t) => {
      const probe = new Probe(t, { figures: 4 });
      const arrays = [probe.coords, probe.another(), probe.another(), probe.another()];
      for (let depth = 0; depth < 16; depth++) {
        arrays[depth >> 2].point();
        t.gl.glPushClientAttrib(depth % 2 ? 0 : GL.CLIENT_VERTEX_ARRAY_BIT);
      }
      probe.coords.point();
      for (let depth = 15; depth >= 0; depth--) {
        t.gl.glPopClientAttrib();
        probe.show(arrays[depth >> 2]);
        if (depth % 4 === 2) probe.draw(depth >> 2);
      }
      probe.expect();
    },
  ),

  single(
    'stacks/client/overflow',
    {
      plan: 'Fills the stack to its stated depth. One more push fails and changes nothing.',
      clauses: ['stack.depth', 'error.no-effect'],
    },
    (t) => {
      const { depth, step } = expectClientStackLimit(t);
      t.call('glPushClientAttrib', [0], { repeat: depth });
      t.call('glPopClientAttrib', [], { repeat: depth });
      t.expectError([]);
      // A stack too deep to fill gets as many pushes as pops, and no error is owed.
      t.call('glPushClientAttrib', [0], { repeat: { ...depth, plus: 1 } });
      t.expectError([GL.STACK_OVERFLOW], { onlyBelow: { step, limit: MAX_REPEATS } });
      t.call('glPopClientAttrib', [], { repeat: depth });
      t.expectError([]);
      expectInteger(t, GL.CLIENT_ATTRIB_STACK_DEPTH, 0);
    },
  ),

  single(
    'stacks/client/underflow',
    {
      plan: 'Pops an empty client stack, while the server stack is not empty.',
      clauses: ['stack.depth', 'error.no-effect'],
    },
    (t) => {
      const description = describe(t);
      t.gl.glPushAttrib(GL.ENABLE_BIT);
      t.gl.glPopClientAttrib();
      t.expectError([GL.STACK_UNDERFLOW]);
      t.gl.glPopAttrib();
      expectArray(t, false, description);
    },
  ),

  single(
    'stacks/client/depth',
    {
      plan: 'Any push moves the client depth, and only that.',
      clauses: ['stack.depth', 'stack.client-mask'],
    },
    (t) => {
      t.gl.glPushClientAttrib(0);
      t.gl.glPushClientAttrib(GL.CLIENT_VERTEX_ARRAY_BIT);
      expectInteger(t, GL.CLIENT_ATTRIB_STACK_DEPTH, 2);
      expectInteger(t, GL.ATTRIB_STACK_DEPTH, 0);
      t.call('glPopClientAttrib', [], { repeat: 2 });
      expectInteger(t, GL.CLIENT_ATTRIB_STACK_DEPTH, 0);
    },
  ),

  family(
    'stacks/current',
    product({ stack: ['client', 'server'] }),
    {
      plan: 'The current coordinate comes back with CURRENT_BIT, and not with a client pop.',
      clauses: ['stack.current'],
    },
    (t, { stack }) => {
      const [before, after] = [
        [1, 2, 3, 4],
        [5, 6, 7, 8],
      ];
      setCurrent(t, before);
      if (stack === 'client') t.gl.glPushClientAttrib(GL.CLIENT_ALL_ATTRIB_BITS);
      else t.gl.glPushAttrib(GL.CURRENT_BIT);
      setCurrent(t, after);
      t.call(stack === 'client' ? 'glPopClientAttrib' : 'glPopAttrib', []);
      expectGet(
        t,
        'float',
        GL.CURRENT_TEXTURE_COORDS,
        (stack === 'client' ? after : before).map((value) => about(value)),
      );
    },
  ),

  family(
    'stacks/client/keeps-server-state',
    product({ route: CORE_CALLS, state: ['matrix', 'current'] }),
    {
      plan: 'A texture matrix or current coordinate set between a client push and pop still applies afterwards.',
      clauses: ['stack.current'],
    },
    (t, { route, state }) => {
      const probe = new Probe(t, { route, figures: 2, view: VIEWS.fractions });
      probe.draw(0);
      if (state === 'current') {
        switchArray(t, false);
        probe.setCurrent();
      }
      t.gl.glPushClientAttrib(GL.CLIENT_ALL_ATTRIB_BITS);
      if (state === 'matrix') probe.changeMatrix();
      else probe.showing = [probe.setCurrent()];
      t.gl.glPopClientAttrib();
      probe.draw(1);
      probe.expect();
    },
  ),
].flat();
