/** Multitexturing: two selectors, and state for each unit. */
import { GL } from '../../reference/api/enums.js';
import { about } from '../verify/values.js';
import { family, product, single, type Case } from './case.js';
import { useTexture } from './kit/canvas.js';
import { completed, SIZES } from './kit/formats.js';
import { clausesOf, drawOnce, Probe } from './kit/probe.js';
import { describe, expectArray, expectGet, expectInteger, GETTERS, switchArray } from './kit/queries.js';
import { CORE_CALLS, EVERY_CALL, ROUTES } from './kit/routes.js';
import { onUnit, setCurrent } from './kit/scene.js';
import { constant } from './kit/tex-coords.js';
import { centreOf, matrixOfRows, VIEWS } from './kit/views.js';

const WHITE_IMAGE = Array<string>(8).fill('#'.repeat(8));
const SELECTORS = product({ client: [0, 1], server: [0, 1] });

export const CASES: Case[] = [
  family(
    'units/state',
    product({ server: [0, 1], enabled: [0, 1] }),
    {
      plan: 'Gives two units different arrays, with the server selector held on one of them, and queries both.',
      clauses: ['units.client-selector'],
    },
    (t, { server, enabled }) => {
      t.gl.glActiveTexture(GL.TEXTURE0 + server);
      const descriptions = ([1, 0] as const).map((unit) => {
        t.gl.glClientActiveTexture(GL.TEXTURE0 + unit);
        switchArray(t, unit === enabled);
        return { unit, description: describe(t, unit) };
      });
      for (const { unit, description } of descriptions) {
        t.gl.glClientActiveTexture(GL.TEXTURE0 + unit);
        expectArray(t, unit === enabled, description);
      }
    },
  ),

  family(
    'units/selectors',
    product({ getter: GETTERS, client: [0, 1] }),
    { plan: 'Sets the two selectors apart and reads both.', clauses: ['units.client-selector'] },
    (t, { getter, client }) => {
      t.gl.glClientActiveTexture(GL.TEXTURE0 + client);
      t.gl.glActiveTexture(GL.TEXTURE1 - client);
      expectGet(t, getter, GL.CLIENT_ACTIVE_TEXTURE, [GL.TEXTURE0 + client]);
      t.gl.glClientActiveTexture(GL.TEXTURE0 + client);
      expectGet(t, getter, GL.ACTIVE_TEXTURE, [GL.TEXTURE1 - client]);
    },
  ),

  single(
    'units/other-arrays-are-shared',
    {
      plan: 'Only the texture coordinate array is kept for each unit.',
      clauses: ['units.client-selector', 'neighbours.independent'],
    },
    (t) => {
      const probe = new Probe(t);
      switchArray(t, false, GL.VERTEX_ARRAY);
      t.gl.glVertexPointer(4, GL.FLOAT, 0, null);
      onUnit(t, 'glClientActiveTexture', 1, () => {
        probe.pointPositions();
        switchArray(t, true, GL.VERTEX_ARRAY);
      });
      probe.draw();
      probe.expect();
    },
  ),

  family(
    'units/draw/{route}',
    CORE_CALLS.flatMap((route) => SELECTORS.map((selectors) => ({ route, ...selectors }))),
    {
      plan: 'Sets both units’ arrays with the server selector on one unit, and draws with the client selector on one.',
      clauses: ({ route }) => ['units.draw', 'units.client-selector', ROUTES[route].clause],
    },
    (t, { route, client, server }) => {
      const probe = new Probe(t, { route, unit: 'both', unset: true });
      t.gl.glActiveTexture(GL.TEXTURE0 + server);
      probe.coords.pointAndEnable();
      probe.companion!.pointAndEnable();
      t.gl.glClientActiveTexture(GL.TEXTURE0 + client);
      probe.draw();
      probe.expect();
    },
  ),

  family(
    'units/alone/{route}',
    product({ route: CORE_CALLS, unit: [1, 2, 3] }),
    {
      plan: 'Textures from one unit while all those below it are off.',
      clauses: (row) => ['units.draw', ...clausesOf(row)],
    },
    drawOnce,
  ),

  family(
    'units/all-on/{route}',
    product({ route: CORE_CALLS, unit: [0, 1, 2, 3] }),
    {
      plan: 'Four units have an array and a texture on. All but one of the textures are white.',
      clauses: ({ route }) => ['units.draw', ROUTES[route].clause],
    },
    (t, row) => {
      const probe = new Probe(t, row);
      for (let unit = 0; unit < 4; unit++) {
        if (unit === row.unit) continue;
        probe.another({ unit }).pointAndEnable();
        onUnit(t, 'glActiveTexture', unit, () => useTexture(t, WHITE_IMAGE));
      }
      probe.draw();
      probe.expect();
    },
  ),

  family(
    'units/texgen-on-another/{route}',
    product({ route: CORE_CALLS, unit: [0, 1] }),
    {
      plan: 'Switches texgen on for one unit, and draws from the other’s array.',
      clauses: ({ route }) => ['transform.texgen', 'units.draw', ROUTES[route].clause],
    },
    (t, row) => {
      t.needs('texgen');
      const probe = new Probe(t, row);
      onUnit(t, 'glActiveTexture', 1 - row.unit, () => [
        t.gl.glEnable(GL.TEXTURE_GEN_S),
        t.gl.glEnable(GL.TEXTURE_GEN_T),
      ]);
      probe.draw();
      probe.expect();
    },
  ),

  family(
    'units/element-sets-current',
    product({ unit: [0, 1], texturing: ['on', 'off'] }),
    {
      plan: 'After glEnd, a unit’s current coordinate is that of the last glArrayElement.',
      clauses: ['draw.array-element', 'units.current'],
    },
    (t, { unit, texturing }) => {
      const probe = new Probe(t, { route: 'array-element', unit });
      onUnit(t, 'glActiveTexture', unit, () => {
        if (texturing === 'off') t.gl.glDisable(GL.TEXTURE_2D);
        probe.issue([0]);
        const last = probe.coords.given[probe.mesh.elements[0].at(-1)!];
        expectGet(
          t,
          'float',
          GL.CURRENT_TEXTURE_COORDS,
          last.map((value) => about(value)),
        );
      });
    },
  ),

  single(
    'units/bad-selector',
    { plan: 'A bad unit leaves unit 1 selected.', clauses: ['error.no-effect', 'units.range'] },
    (t) => {
      t.gl.glClientActiveTexture(GL.TEXTURE1);
      t.gl.glClientActiveTexture(GL.TEXTURE0 - 1);
      t.drainErrors();
      expectInteger(t, GL.CLIENT_ACTIVE_TEXTURE, GL.TEXTURE1);
    },
  ),

  family(
    'units/types/{route}',
    product({ route: CORE_CALLS, type: ['short', 'double', 'byte', 'fixed'], last: [0, 1] }),
    {
      plan: 'One unit has floats and the other another type, set in either order.',
      clauses: (row) => ['units.draw', ...clausesOf(row)],
    },
    (t, { last, ...row }) => {
      const probe = new Probe(t, { ...row, unit: 'both' });
      t.gl.glClientActiveTexture(GL.TEXTURE0);
      if (last === 0) probe.companion!.point();
      probe.draw();
      probe.expect();
    },
  ),

  family(
    'units/one-array-off/{route}',
    product({ route: EVERY_CALL, off: [0, 1] }),
    {
      plan: 'Both units texture, one from its array and one from its own current coordinate.',
      clauses: ({ route }) => [
        'units.current',
        'units.client-selector',
        'enable.disabled',
        ROUTES[route].clause,
      ],
    },
    (t, { route, off }) => {
      const probe = new Probe(t, { route, unit: 'both' });
      const current = [
        [centreOf(1), centreOf(5)],
        [centreOf(6), centreOf(2)],
      ];
      t.gl.glClientActiveTexture(GL.TEXTURE0 + off);
      switchArray(t, false);
      t.gl.glActiveTexture(GL.TEXTURE1);
      for (const unit of [1, 0]) setCurrent(t, current[unit], unit);
      probe.showing[1 - off] = constant(current[off], undefined, off ? 'st' : 'blue');
      probe.draw();
      probe.expect();
    },
  ),

  family(
    'units/untextured-unit/{route}',
    product({ route: CORE_CALLS, textured: [0, 1] }),
    {
      plan: 'Both arrays are on, but only one unit has a texture.',
      clauses: ({ route }) => ['units.draw', 'texture.off', ROUTES[route].clause],
    },
    (t, { route, textured }) => {
      const probe = new Probe(t, { route, unit: textured });
      probe.another({ unit: 1 - textured }).pointAndEnable();
      probe.draw();
      probe.expect();
    },
  ),

  family(
    'units/change/{route}',
    product({ route: CORE_CALLS, unit: [0, 1], what: ['pointer', 'data'] }),
    {
      plan: 'Draws from two units, changes one of them, and draws again.',
      clauses: ({ route, what }) => [
        what === 'data' && 'fetch.live',
        'units.draw',
        'units.client-selector',
        ROUTES[route].clause,
      ],
    },
    (t, { route, unit, what }) => {
      const probe = new Probe(t, { route, unit: 'both', figures: 2 });
      probe.draw(0);
      t.gl.glClientActiveTexture(GL.TEXTURE0);
      const next =
        what === 'data'
          ? unit
            ? probe.coords
            : probe.companion!
          : probe.another({ unit, palette: unit ? 'st' : 'blue' });
      if (what === 'data') next.overwrite();
      else next.point();
      probe.showing[1 - unit] = next.shown();
      probe.draw(1);
      probe.expect();
    },
  ),

  family(
    'units/current',
    product({ size: SIZES, server: [0, 1] }),
    {
      plan: 'glTexCoord sets unit 0 and glMultiTexCoord the unit that it names, whichever is selected. The query follows the server selector.',
      clauses: ['units.current'],
    },
    (t, { size, server }) => {
      const values = [[1, 2, 3, 4].slice(0, size), [5, 6, 7, 8].slice(0, size)];
      t.gl.glActiveTexture(GL.TEXTURE0 + server);
      t.gl.glClientActiveTexture(GL.TEXTURE1);
      if (t.es) setCurrent(t, values[1], 1);
      else t.call(`glMultiTexCoord${size}f`, [GL.TEXTURE1, ...values[1]]);
      setCurrent(t, values[0]);
      for (const unit of [0, 1]) {
        t.gl.glActiveTexture(GL.TEXTURE0 + unit);
        expectGet(
          t,
          'float',
          GL.CURRENT_TEXTURE_COORDS,
          completed(values[unit]).map((value) => about(value)),
        );
      }
    },
  ),

  family(
    'units/matrix/{route}',
    product({ route: CORE_CALLS, selector: ['server', 'client'] }),
    {
      plan: 'In texture matrix mode, moves one selector to unit 1 and translates. Only the server selector decides whose matrix that is.',
      clauses: ({ route }) => ['units.matrix', ROUTES[route].clause],
    },
    (t, { route, selector }) => {
      const probe = new Probe(t, { route, unit: 'both', view: VIEWS.plain });
      t.gl.glClientActiveTexture(GL.TEXTURE0);
      probe.scene.editMatrix(() =>
        onUnit(t, selector === 'server' ? 'glActiveTexture' : 'glClientActiveTexture', 1, () =>
          t.gl.glTranslatef(0.375, 0, 0),
        ),
      );
      (selector === 'server' ? probe.coords : probe.companion!).matrix = matrixOfRows(
        [1, 0, 0, 0.375],
        [0, 1, 0, 0],
      );
      probe.show(probe.coords);
      probe.draw();
      probe.expect();
    },
  ),

  family(
    'units/two-matrices/{route}',
    product({ route: CORE_CALLS, second: ['before-draws', 'between-draws'] }),
    {
      plan: 'Gives each unit a matrix of its own. Setting the second must not disturb the first.',
      clauses: ({ route }) => ['units.matrix', 'transform.matrix', ROUTES[route].clause],
    },
    (t, { route, second }) => {
      const probe = new Probe(t, { route, unit: 'both', figures: 2, view: VIEWS.fractions });
      if (second === 'between-draws') probe.draw(0);
      probe.companion!.matrix = matrixOfRows([0, 1, 0, 0.25], [1, 0, 0, -0.375]);
      probe.scene.loadMatrix(probe.companion!.matrix);
      probe.show(probe.coords);
      probe.draw(1);
      probe.expect();
    },
  ),

  single(
    'units/matrix-stack',
    {
      plan: 'A push on unit 0’s texture stack leaves unit 1’s empty.',
      clauses: ['units.matrix', 'transform.matrix-stack'],
    },
    (t) => {
      t.needs('texture-matrix');
      t.gl.glMatrixMode(GL.TEXTURE);
      t.gl.glPushMatrix();
      expectInteger(t, GL.TEXTURE_STACK_DEPTH, 2);
      onUnit(t, 'glActiveTexture', 1, () => {
        expectInteger(t, GL.TEXTURE_STACK_DEPTH, 1);
        t.gl.glPopMatrix();
        t.expectError([GL.STACK_UNDERFLOW]);
      });
      t.gl.glPopMatrix();
    },
  ),
].flat();
