/** What happens to a fetched coordinate on its way to a texel. */
import { GL } from '../../reference/api/enums.js';
import type { Script } from '../program/script.js';
import { family, keysOf, product, single, type Case } from './case.js';
import { CIRCUMSTANCES, EVERY_CIRCUMSTANCE } from './kit/circumstances.js';
import { clausesOf, drawOnce, Probe } from './kit/probe.js';
import { switchArray } from './kit/queries.js';
import { CORE_CALLS, ES_CALLS, ROUTES } from './kit/routes.js';
import { onUnit } from './kit/scene.js';
import { setTexgen, showGenerated, type TexgenMode } from './kit/texgen.js';
import { matrixOfRows, VIEWS } from './kit/views.js';

const SHIFT = matrixOfRows([1, 0, 0, 0.25], [0, 1, 0, -0.375]);
const DOUBLE_Q = matrixOfRows([1, 0, 0, 0], [0, 1, 0, 0], undefined, [0, 0, 0, 2]);
const S_INTO_Q = matrixOfRows([1, 0, 0, 0], [0, 1, 0, 0], undefined, [1, 0, 0, 0.5]);

/** Matrix commands, and the rows that they should come to. */
const MATRICES = {
  translate: [({ gl }) => gl.glTranslatef(0.25, -0.375, 0), SHIFT],
  scale: [({ gl }) => gl.glScalef(0.5, -1, 1), matrixOfRows([0.5, 0, 0, 0], [0, -1, 0, 0])],
  rotate: [({ gl }) => gl.glRotatef(90, 0, 0, 1), matrixOfRows([0, -1, 0, 0], [1, 0, 0, 0])],
  'r-into-s': [({ gl }) => gl.glRotatef(90, 0, 1, 0), matrixOfRows([0, 0, 1, 0], [0, 1, 0, 0])],
  'double-q': [({ gl }) => gl.glLoadMatrixf(DOUBLE_Q), DOUBLE_Q],
  's-into-q': [({ gl }) => gl.glMultMatrixf(S_INTO_Q), S_INTO_Q],
  composed: [
    ({ gl }) => [gl.glTranslatef(0.25, 0.5, 0), gl.glScalef(0.5, -0.5, 1)],
    matrixOfRows([0.5, 0, 0, 0.25], [0, -0.5, 0, 0.5]),
  ],
  'back-to-identity': [
    ({ gl }) => [gl.glTranslatef(0.25, 0.5, 0), gl.glLoadIdentity()],
    matrixOfRows([1, 0, 0, 0], [0, 1, 0, 0]),
  ],
} satisfies Record<string, [(t: Script) => unknown, number[]]>;

/** Switches texgen on for some of "strq", and makes the probe expect it. Mixed modes alternate. */
function generate(probe: Probe, which: string, mode: TexgenMode | 'mixed'): void {
  const { t, coords } = probe;
  onUnit(t, 'glActiveTexture', coords.unit, () => {
    for (const letter of which) {
      const c = 'strq'.indexOf(letter);
      setTexgen(t, c, mode !== 'mixed' ? mode : c % 2 ? 'eye' : 'object');
      t.gl.glEnable(GL.TEXTURE_GEN_S + c);
      showGenerated(probe, c);
    }
  });
}

export const CASES: Case[] = [
  family(
    'transform/matrix/{route}',
    product({ route: CORE_CALLS, matrix: keysOf(MATRICES) }),
    {
      plan: 'Builds a texture matrix with one kind of command, and draws through it.',
      clauses: ({ route, matrix }) => [
        'transform.matrix',
        matrix.endsWith('q') && 'raster.projective',
        ROUTES[route].clause,
      ],
    },
    (t, { route, matrix }) => {
      const probe = new Probe(t, { route, size: matrix === 'r-into-s' ? 3 : 2, view: VIEWS.plain });
      probe.scene.editMatrix(() => MATRICES[matrix][0](t));
      probe.coords.matrix = MATRICES[matrix][1];
      probe.show(probe.coords);
      probe.draw();
      probe.expect();
    },
  ),

  family(
    'transform/matrix-stack/{route}',
    product({ route: CORE_CALLS }),
    {
      plan: 'Draws after a push, after a change on top of it, and after the pop.',
      clauses: ['transform.matrix-stack', 'transform.matrix'],
    },
    (t, { route }) => {
      const probe = new Probe(t, { route, figures: 3, view: { ...VIEWS.plain, matrix: SHIFT } });
      const steps = [
        [() => t.gl.glPushMatrix(), SHIFT],
        [() => t.gl.glLoadIdentity(), undefined],
        [() => t.gl.glPopMatrix(), SHIFT],
      ] as const;
      steps.forEach(([edit, matrix], figure) => {
        probe.scene.editMatrix(edit);
        probe.coords.matrix = matrix;
        probe.show(probe.coords);
        probe.draw(figure);
      });
      probe.expect();
    },
  ),

  family(
    'transform/texgen/{route}',
    [
      ...product({ route: CORE_CALLS, generated: ['s', 't', 'st', 'r', 'q'], mode: ['object', 'eye'] }),
      ...product({ route: CORE_CALLS, generated: ['st'], mode: ['mixed'] }),
    ],
    {
      plan: 'Generates some coordinates and takes the rest from the array, all through a matrix.',
      clauses: ({ route }) => ['transform.texgen', 'transform.matrix', ROUTES[route].clause],
    },
    (t, { route, generated, mode }) => {
      const probe = new Probe(t, { route, size: 3, view: VIEWS.fractions });
      generate(probe, generated, mode);
      probe.draw();
      probe.expect();
    },
  ),

  family(
    'transform/texgen-beside/{route}',
    product({ route: ES_CALLS, with: EVERY_CIRCUMSTANCE.filter((name) => name !== 'size-1') }),
    {
      plan: 'Generates s, and takes t from an array that a shim must then read for itself, not from its start.',
      clauses: (row) => ['transform.texgen', ...clausesOf({ ...row, ...CIRCUMSTANCES[row.with] })],
    },
    (t, row) => {
      const probe = new Probe(t, { ...row, ...CIRCUMSTANCES[row.with], first: 4 });
      generate(probe, 's', 'object');
      probe.draw();
      probe.expect();
    },
  ),

  family(
    'transform/texgen-alone/{route}',
    product({ route: CORE_CALLS, array: ['on', 'off'] }),
    {
      plan: 'Generates s and t with no matrix, and the array on or off; then switches texgen off and draws from the array.',
      clauses: ({ route }) => ['transform.texgen', ROUTES[route].clause],
    },
    (t, { route, array }) => {
      const probe = new Probe(t, { route, figures: 2 });
      const fromArray = probe.coords.shown();
      switchArray(t, array === 'on');
      probe.setCurrent();
      generate(probe, 'st', 'object');
      probe.draw(0);
      t.gl.glDisable(GL.TEXTURE_GEN_S);
      t.gl.glDisable(GL.TEXTURE_GEN_T);
      switchArray(t, true);
      probe.showing = [fromArray];
      probe.draw(1);
      probe.expect();
    },
  ),

  family(
    'transform/clip/{route}',
    product({ route: CORE_CALLS, mode: ['triangles', 'triangle-strip', 'lines'] }),
    {
      plan: 'Draws a figure that reaches past the left and bottom of the view volume.',
      clauses: ({ route }) => ['transform.clip', ROUTES[route].clause],
    },
    (t, row) =>
      drawOnce(t, {
        ...row,
        shape: ({ corners }) =>
          corners.forEach(([x, y], n) => (corners[n] = [x < 3 ? -20.5 : x, y < 3 ? -10 : y])),
      }),
  ),

  family(
    'transform/perspective/{route}',
    product({ route: CORE_CALLS, mode: ['triangles', 'lines'] }),
    {
      plan: 'Draws positions whose w differs from vertex to vertex.',
      clauses: ({ route }) => ['raster.projective', 'raster.perspective', ROUTES[route].clause],
    },
    (t, row) =>
      drawOnce(t, {
        ...row,
        shape: ({ corners }) => corners.forEach(([x, y], n) => (corners[n] = [x, y, [1, 4, 2][n % 3]])),
      }),
  ),

  family(
    'transform/flat-shading/{route}',
    product({ route: CORE_CALLS, mode: ['triangles', 'quads', 'lines'] }),
    {
      plan: 'Draws under GL_FLAT, which must not flatten the coordinates.',
      clauses: ({ route }) => ['raster.flat-shading', ROUTES[route].clause],
    },
    (t, row) => {
      t.gl.glShadeModel(GL.FLAT);
      drawOnce(t, row);
    },
  ),

  family(
    'transform/texture-1d/{route}',
    product({ route: CORE_CALLS, size: [1, 2, 4] }),
    {
      plan: 'Draws a 1D texture, which s/q alone addresses.',
      clauses: ({ route }) => ['texture.dimensions', 'pointer.size', ROUTES[route].clause],
    },
    (t, row) => drawOnce(t, { ...row, palette: 's', view: VIEWS.plain }),
  ),

  family(
    'transform/texture-3d/{route}',
    product({ route: CORE_CALLS, size: [3, 4], type: ['float', 'double'] }),
    {
      plan: 'Draws a 3D texture, where r/q picks the slice with no matrix to help.',
      clauses: ({ route }) => ['texture.dimensions', 'pointer.size', ROUTES[route].clause],
    },
    (t, row) => drawOnce(t, { ...row, palette: 'str', view: VIEWS.plain }),
  ),

  single(
    'transform/sample-position',
    {
      plan: 'Draws with no slack beyond four subpixel bits: coverage and coordinates belong to the centre of each pixel.',
      clauses: ['raster.coverage', 'raster.projective'],
    },
    (t) => {
      const probe = new Probe(t);
      probe.scene.slack = 1 / 8;
      probe.draw();
      probe.expect();
    },
  ),
].flat();
