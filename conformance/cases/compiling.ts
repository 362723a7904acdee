/** What must not be fixed, lost or changed while a display list is compiled, beyond the arrays themselves. */
import { GL } from '../../reference/api/enums.js';
import type { Loaded } from '../program/program.js';
import { about } from '../verify/values.js';
import { family, keysOf, product, type Case } from './case.js';
import { completed } from './kit/formats.js';
import { LIST_MODE_ENUMS, LIST_MODES, Probe } from './kit/probe.js';
import { expectBinding, expectGet, scratch, switchArray } from './kit/queries.js';
import { CORE_CALLS, ROUTES } from './kit/routes.js';
import { onUnit, setCurrent } from './kit/scene.js';
import { upload } from './kit/tex-coords.js';
import { update } from './kit/updates.js';
import { VIEWS } from './kit/views.js';

/** Server state under which some or all of an element has no effect. Each is set for the compilation, and then undone. */
const HIDING = {
  'texturing-off': ({ t }, isHiding) => t.call(isHiding ? 'glDisable' : 'glEnable', [GL.TEXTURE_2D]),
  texgen({ t }, isHiding) {
    t.needs('texgen');
    for (let c = 0; c < 4; c++) t.call(isHiding ? 'glEnable' : 'glDisable', [GL.TEXTURE_GEN_S + c]);
  },
  'no-matrix': ({ t, scene, coords }, isHiding) =>
    isHiding ? scene.editMatrix(() => t.gl.glLoadIdentity()) : scene.loadMatrix(coords.matrix!),
} satisfies Record<string, (probe: Probe, isHiding: boolean) => unknown>;

/** Each defines some lists, of which `outer` is then called. They return the figures that it should draw. */
const DEFINITIONS = {
  redefined({ outer }, define) {
    define(outer, 0);
    define(outer, 1);
    return [1];
  },
  'inner-defined-later'({ outer, inner }, define) {
    define(outer, 0, inner);
    define(inner, 1);
    return [0, 1];
  },
  'inner-redefined'({ outer, inner }, define) {
    define(inner, 2);
    define(outer, 0, inner);
    define(inner, 1);
    return [0, 1];
  },
} satisfies Record<
  string,
  (
    names: Record<'outer' | 'inner', Loaded>,
    define: (name: Loaded, figure: number, calls?: Loaded) => void,
  ) => number[]
>;

export const CASES: Case[] = [
  family(
    'compiling/names/{definition}/{route}',
    product({ definition: keysOf(DEFINITIONS), route: CORE_CALLS, list: LIST_MODES }),
    {
      plan: 'Defines lists of array draws again, or after a list that calls them. A call draws the latest definition of each.',
      clauses: ({ route }) => ['lists.names', 'lists.capture', ROUTES[route].clause],
    },
    (t, { definition, route, list }) => {
      const probe = new Probe(t, { route, figures: 3 });
      const names = { outer: t.generateList(), inner: t.generateList() };
      const drawn = DEFINITIONS[definition](names, (name, figure, calls) => {
        t.gl.glNewList(name, LIST_MODE_ENUMS[list]);
        probe.issue([figure]);
        if (calls) t.gl.glCallList(calls);
        t.gl.glEndList();
        // A shim may prepare a list when it first runs.
        t.gl.glCallList(names.outer);
      });
      probe.scene.clear();
      t.gl.glCallList(names.outer);
      probe.paint(drawn);
      probe.expect();
    },
  ),

  family(
    'compiling/names/called-while-redefined/{route}',
    product({ route: CORE_CALLS }),
    {
      plan: 'Calls a list while compiling and executing its replacement. Until glEndList, the old draw is the one that runs.',
      clauses: ({ route }) => ['lists.names', 'lists.capture', ROUTES[route].clause],
    },
    (t, { route }) => {
      const probe = new Probe(t, { route });
      const list = t.compile(() => probe.draw());
      t.gl.glNewList(list, GL.COMPILE_AND_EXECUTE);
      t.gl.glCallList(list);
      t.gl.glEndList();
      probe.expect();
    },
  ),

  family(
    'compiling/under/{state}/{route}',
    product({ state: keysOf(HIDING), route: CORE_CALLS, unit: [0, 1] }),
    {
      plan: 'Compiles a draw while its coordinates have no effect, and calls it when they do.',
      clauses: ({ route }) => ['lists.replay', 'lists.capture', ROUTES[route].clause],
    },
    (t, { state, ...row }) => {
      const probe = new Probe(t, { ...row, size: 4, view: VIEWS.fractions });
      const hide = (isHiding: boolean): unknown =>
        onUnit(t, 'glActiveTexture', row.unit, () => HIDING[state](probe, isHiding));
      hide(true);
      const list = t.compile(() => probe.draw());
      hide(false);
      t.gl.glCallList(list);
      probe.expect();
    },
  ),

  family(
    'compiling/current-of-unit-1/{route}',
    product({ route: CORE_CALLS }),
    {
      plan: 'Compiles with unit 1’s array off. The list takes that unit’s current coordinate when it is called.',
      clauses: ({ route }) => ['lists.replay', 'units.current', ROUTES[route].clause],
    },
    (t, { route }) => {
      const probe = new Probe(t, { route, unit: 'both' });
      switchArray(t, false);
      probe.setCurrent();
      const list = t.compile(() => probe.issue([0]));
      probe.showing[0] = probe.setCurrent();
      t.gl.glCallList(list);
      probe.paint([0]);
      probe.expect();
    },
  ),

  family(
    'compiling/keeps-current/{route}',
    product({ route: CORE_CALLS }),
    {
      plan: 'A draw that is only compiled has not run, so the current coordinate is still the caller’s.',
      clauses: ['lists.deferred-errors', 'current.set'],
    },
    (t, { route }) => {
      const probe = new Probe(t, { route });
      const current = [5, 6, 7];
      setCurrent(t, current);
      t.compile(() => probe.issue([0]));
      expectGet(
        t,
        'float',
        GL.CURRENT_TEXTURE_COORDS,
        completed(current).map((value) => about(value)),
      );
    },
  ),

  family(
    'compiling/edit-between/{route}',
    product({ route: CORE_CALLS, source: ['client', 'buffer'] }),
    {
      plan: 'One list holds the same draw twice, with the data edited in between.',
      clauses: ({ route }) => ['lists.capture', 'fetch.live', ROUTES[route].clause],
    },
    (t, row) => {
      const probe = new Probe(t, { ...row, figures: 2 });
      const { coords } = probe;
      const list = t.compile(() => {
        probe.draw();
        coords.overwrite();
        if (coords.buffer) {
          t.gl.glBindBuffer(GL.ARRAY_BUFFER, coords.buffer.name);
          update(t, 'sub-data', coords.address);
        }
        probe.show(coords);
        probe.draw(1);
      });
      t.gl.glCallList(list);
      probe.expect();
    },
  ),

  family(
    'compiling/buffers/{command}',
    product({ command: ['bind', 'delete'], list: LIST_MODES }),
    {
      plan: 'Binds or deletes a buffer while a list is open. It takes effect at once, and calling the list does not repeat it.',
      clauses: ['lists.client-state'],
    },
    (t, { command, list: mode }) => {
      const [first, second] = [upload(t, scratch(t)), upload(t, scratch(t))];
      const list = t.compile(() => {
        t.gl.glBindBuffer(GL.ARRAY_BUFFER, first.name);
        if (command === 'delete') t.gl.glDeleteBuffers(1, first.address);
      }, LIST_MODE_ENUMS[mode]);
      expectBinding(t, GL.ARRAY_BUFFER_BINDING, command === 'bind' ? first : undefined);
      t.gl.glBindBuffer(GL.ARRAY_BUFFER, second.name);
      t.gl.glCallList(list);
      expectBinding(t, GL.ARRAY_BUFFER_BINDING, second);
    },
  ),
].flat();
