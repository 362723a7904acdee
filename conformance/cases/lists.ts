/** Display lists: what is copied, what runs at once, and what is left to the moment of the call. */
import { GL } from '../../reference/api/enums.js';
import type { Address } from '../program/program.js';
import type { Script } from '../program/script.js';
import type { ClauseId } from '../spec/clauses.js';
import { family, keysOf, product, single, type Case } from './case.js';
import { LIST_MODE_ENUMS, LIST_MODES, Probe, type ProbeOptions } from './kit/probe.js';
import {
  describe,
  descriptionOf,
  expectArray,
  expectDescription,
  expectEnabled,
  expectInteger,
  scratch,
  switchArray,
  type Description,
} from './kit/queries.js';
import { CORE_CALLS, EVERY_CALL, ROUTES } from './kit/routes.js';
import { VIEWS } from './kit/views.js';

function inList(t: Script, mode: keyof typeof LIST_MODE_ENUMS, record: () => void): () => void {
  const list = t.compile(record, LIST_MODE_ENUMS[mode]);
  return () => void t.gl.glCallList(list);
}

/** What may happen between compiling a draw and calling it, to no effect. */
const AFTER_COMPILING = {
  overwrite: { change: ({ coords }) => coords.overwrite() },
  repoint: { change: (probe) => probe.another().point() },
  disable: {
    change({ t }) {
      switchArray(t, false);
      switchArray(t, false, GL.VERTEX_ARRAY);
    },
  },
  'overwrite-indices': {
    change({ t, route, batches: [{ indices, elements }] }) {
      t.write(indices as Address, { type: route.index!, offset: 0, values: elements.map(() => 0) });
    },
  },
  'rewrite-buffer': {
    options: { source: 'buffer' },
    change(probe) {
      const { t, coords } = probe;
      const { address } = probe.another();
      t.gl.glBindBuffer(GL.ARRAY_BUFFER, coords.buffer!.name);
      t.gl.glBufferSubData(GL.ARRAY_BUFFER, 0, t.blocks[address.block].bytes, address);
    },
  },
  'delete-buffer': {
    options: { source: 'buffer', indices: 'buffer' },
    change({ t, coords }) {
      switchArray(t, false);
      t.gl.glDeleteBuffers(1, coords.buffer!.address);
    },
  },
} satisfies Record<string, { options?: ProbeOptions; change: (probe: Probe) => void }>;

/** Each is called in a list. It returns the check that it ran, and the call that undoes it with the check that it stays undone. */
const IMMEDIATE = {
  pointer: (t) => described(t, describe(t)),
  'pointer-ext'(t) {
    const pointer = scratch(t);
    t.gl.glTexCoordPointerEXT(3, GL.INT, 20, 0, pointer);
    return described(t, { size: 3, type: GL.INT, stride: 20, pointer });
  },
  enable: (t) => switched(t, true, () => switchArray(t, true)),
  disable: (t) => switched(t, false, () => switchArray(t, false)),
  interleaved: (t) => switched(t, true, () => t.gl.glInterleavedArrays(GL.T2F_V3F, 0, scratch(t))),
  'client-unit'(t) {
    t.gl.glClientActiveTexture(GL.TEXTURE1);
    return [
      () => expectInteger(t, GL.CLIENT_ACTIVE_TEXTURE, GL.TEXTURE1),
      () => {
        t.gl.glClientActiveTexture(GL.TEXTURE0);
        return () => expectInteger(t, GL.CLIENT_ACTIVE_TEXTURE, GL.TEXTURE0);
      },
    ];
  },
  push(t) {
    t.gl.glPushClientAttrib(GL.CLIENT_VERTEX_ARRAY_BIT);
    return [
      () => expectInteger(t, GL.CLIENT_ATTRIB_STACK_DEPTH, 1),
      () => {
        t.gl.glPopClientAttrib();
        return () => expectInteger(t, GL.CLIENT_ATTRIB_STACK_DEPTH, 0);
      },
    ];
  },
} satisfies Record<string, (t: Script) => Immediate>;

type Immediate = [ran: () => unknown, undo: () => () => unknown];

function described(t: Script, first: Description): Immediate {
  return [
    () => expectDescription(t, first),
    () => {
      const second = describe(t, 1);
      return () => expectDescription(t, second);
    },
  ];
}

function switched(t: Script, enabled: boolean, call: () => void): Immediate {
  call();
  return [
    () => expectEnabled(t, GL.TEXTURE_COORD_ARRAY, enabled),
    () => {
      switchArray(t, !enabled);
      return () => expectEnabled(t, GL.TEXTURE_COORD_ARRAY, !enabled);
    },
  ];
}

const withRoute =
  (...clauses: ClauseId[]) =>
  ({ route }: { route: keyof typeof ROUTES }): ClauseId[] => [...clauses, ROUTES[route].clause];

export const CASES: Case[] = [
  family(
    'lists/copies/{after}/{route}',
    product({ after: keysOf(AFTER_COMPILING), route: EVERY_CALL, list: LIST_MODES }).filter(
      ({ after, route }) => after !== 'overwrite-indices' || ROUTES[route].index,
    ),
    {
      plan: 'Compiles a draw, changes what it drew from, and calls the list. The picture is that of compile time.',
      clauses: withRoute('lists.capture'),
    },
    (t, { after, route, list }) => {
      const { options, change }: { options?: ProbeOptions; change: (probe: Probe) => void } =
        AFTER_COMPILING[after];
      const probe = new Probe(t, { route, figures: 1, ...options });
      const call = inList(t, list, () => probe.issue([0]));
      if (list === 'execute') probe.scene.clear();
      change(probe);
      call();
      probe.paint([0]);
      probe.expect();
    },
  ),

  family(
    'lists/incomplete/{route}',
    product({ route: EVERY_CALL, mode: ['triangles', 'quads'] }),
    {
      plan: 'Compiles a draw with one vertex too few and then a whole one. A list may merge them, but not their leftovers.',
      clauses: withRoute('draw.incomplete', 'lists.capture'),
    },
    (t, row) => {
      const probe = new Probe(t, { ...row, figures: 2, list: 'compile' });
      probe.batches[0].count = probe.batches[0].elements.length - 1;
      probe.draw();
      probe.expect();
    },
  ),

  family(
    'lists/not-drawn-yet/{route}',
    product({ route: EVERY_CALL }),
    {
      plan: 'Compiles one figure and never calls it; draws another directly.',
      clauses: withRoute('lists.deferred-errors'),
    },
    (t, { route }) => {
      const probe = new Probe(t, { route, figures: 2 });
      inList(t, 'compile', () => probe.issue([0]));
      probe.draw(1);
      probe.expect();
    },
  ),

  family(
    'lists/at-once/{command}',
    product({ command: keysOf(IMMEDIATE), list: LIST_MODES }),
    {
      plan: 'Sets client state while a list is open. It takes effect at once, and calling the list does not repeat it.',
      clauses: ['lists.client-state'],
    },
    (t, { command, list }) => {
      if (command === 'disable') switchArray(t, true);
      let undo!: Immediate[1];
      const call = inList(t, list, () => {
        const [ran, undoIt] = IMMEDIATE[command](t);
        ran();
        undo = undoIt;
      });
      const staysUndone = undo();
      call();
      staysUndone();
    },
  ),

  family(
    'lists/set-inside/{route}',
    product({ route: CORE_CALLS, unit: [0, 1] }),
    {
      plan: 'Sets the array inside the list, between two draws, then draws outside it from yet another array after calling the list.',
      clauses: withRoute('lists.client-state', 'lists.capture', 'lists.replay'),
    },
    (t, row) => {
      const probe = new Probe(t, { ...row, figures: 3, unset: true });
      const arrays = [probe.coords, probe.another({ stride: 'padded' }), probe.another()];
      const call = inList(t, 'compile', () => {
        for (const figure of [0, 1]) {
          arrays[figure].pointAndEnable();
          probe.issue([figure]);
          probe.show(arrays[figure]);
          probe.paint([figure]);
        }
      });
      arrays[2].point();
      call();
      probe.show(arrays[2]);
      probe.draw(2);
      probe.expect();
    },
  ),

  family(
    'lists/off-at-compile/{route}',
    product({ route: EVERY_CALL }),
    {
      plan: 'Compiles with the array off, then calls with it on. The list takes the current coordinate of the call.',
      clauses: withRoute('lists.replay', 'lists.capture', 'enable.disabled'),
    },
    (t, { route }) => {
      const probe = new Probe(t, { route, figures: 1 });
      switchArray(t, false);
      probe.setCurrent();
      const call = inList(t, 'compile', () => probe.issue([0]));
      switchArray(t, true);
      probe.showing = [probe.setCurrent()];
      call();
      probe.paint([0]);
      probe.expect();
    },
  ),

  family(
    'lists/off-then-on/{route}',
    product({ route: CORE_CALLS, mode: ['triangles', 'quads'] }),
    {
      plan: 'One list holds a draw without the array and then one with it.',
      clauses: withRoute('lists.capture', 'enable.disabled'),
    },
    (t, row) => {
      const probe = new Probe(t, { ...row, figures: 2, unset: true });
      const call = inList(t, 'compile', () => {
        probe.issue([0]);
        probe.coords.pointAndEnable();
        probe.issue([1]);
      });
      probe.paint([1]);
      probe.showing = [probe.setCurrent()];
      probe.paint([0]);
      call();
      probe.expect();
    },
  ),

  family(
    'lists/matrix-at-call/{route}',
    product({ route: CORE_CALLS }),
    {
      plan: 'Calls a list twice under different texture matrices.',
      clauses: withRoute('lists.replay', 'transform.matrix'),
    },
    (t, { route }) => {
      const probe = new Probe(t, { route, view: VIEWS.fractions });
      const call = inList(t, 'compile', () => probe.issue([0]));
      call();
      probe.paint([0]);
      probe.expect();
      probe.changeMatrix();
      call();
      probe.paint([0]);
      probe.expect();
    },
  ),

  family(
    'lists/keeps-client-state/{route}',
    product({ route: CORE_CALLS }),
    {
      plan: 'Neither compiling nor calling a draw changes the array’s state.',
      clauses: ['lists.replay', 'pointer.state'],
    },
    (t, { route }) => {
      const probe = new Probe(t, { route, stride: 'padded' });
      const call = inList(t, 'compile', () => probe.issue([0]));
      expectArray(t, true, descriptionOf(probe.coords));
      const later = describe(t);
      switchArray(t, false);
      call();
      expectArray(t, false, later);
    },
  ),

  family(
    'lists/nested/{route}',
    product({ route: CORE_CALLS }),
    {
      plan: 'One list calls another, each with a draw from its own array.',
      clauses: withRoute('lists.capture', 'lists.replay'),
    },
    (t, { route }) => {
      const probe = new Probe(t, { route, figures: 2 });
      const inner = inList(t, 'compile', () => probe.issue([0]));
      probe.paint([0]);
      probe.coords.overwrite();
      probe.show(probe.coords);
      const outer = inList(t, 'compile', () => {
        inner();
        probe.issue([1]);
      });
      probe.paint([1]);
      outer();
      probe.expect();
    },
  ),

  single(
    'lists/elements-without-begin',
    {
      plan: 'A list of bare glArrayElement calls is called between glBegin and glEnd.',
      clauses: ['lists.capture', 'draw.array-element'],
    },
    (t) => {
      const probe = new Probe(t, { route: 'array-element' });
      const call = inList(t, 'compile', () =>
        probe.mesh.elements[0].forEach((element) => t.gl.glArrayElement(element)),
      );
      probe.paint([0]);
      probe.coords.overwrite();
      t.gl.glBegin(GL.TRIANGLES);
      call();
      t.gl.glEnd();
      probe.expect();
    },
  ),

  single(
    'lists/pointer-after-compiled-begin',
    {
      plan: 'A glBegin that is only compiled has not run, so a pointer call after it is legal.',
      clauses: ['lists.client-state', 'error.none'],
    },
    (t) => {
      const probe = new Probe(t, { route: 'array-element' });
      const next = probe.another();
      const call = inList(t, 'compile', () => {
        t.gl.glBegin(GL.TRIANGLES);
        next.point();
        for (const element of probe.mesh.elements[0]) t.gl.glArrayElement(element);
        t.gl.glEnd();
      });
      call();
      probe.show(next);
      probe.paint([0]);
      probe.expect();
    },
  ),

  family(
    'lists/errors/pointer',
    product({ list: LIST_MODES }),
    {
      plan: 'A bad pointer call in a list raises its error at once, and not again at the call.',
      clauses: ['lists.client-state', 'error.size'],
    },
    (t, { list }) => {
      const call = inList(t, list, () => t.gl.glTexCoordPointer(5, GL.FLOAT, 0, scratch(t)));
      t.expectError([GL.INVALID_VALUE]);
      call();
      t.expectError([]);
    },
  ),

  family(
    'lists/errors/draw',
    product({ bad: ['mode', 'count'], list: LIST_MODES }),
    {
      plan: 'A bad draw raises its error each time that it runs, and not when it is only compiled.',
      clauses: ['lists.deferred-errors'],
    },
    (t, { bad, list }) => {
      const code = bad === 'mode' ? GL.INVALID_ENUM : GL.INVALID_VALUE;
      new Probe(t).draw();
      const call = inList(t, list, () =>
        t.gl.glDrawArrays(bad === 'mode' ? 0x20 : GL.TRIANGLES, 0, bad === 'mode' ? 3 : -1),
      );
      // Appendix B says only that compiling should raise nothing.
      t.expectError(list === 'execute' ? [code] : [], list === 'execute' ? {} : { advisory: true });
      call();
      t.expectError([code]);
    },
  ),
].flat();
