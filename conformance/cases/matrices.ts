/** The texture matrix: each command that sets it, and each shape of it that a shim might take a short cut for. */
import { FIXED_ONE } from '../../reference/api/scalars.js';
import { covering, family, keysOf, product, type Case } from './case.js';
import { SIZES } from './kit/formats.js';
import { Probe } from './kit/probe.js';
import { ES_CALLS, ROUTES } from './kit/routes.js';
import { centreOf, matrixOfRows, multiplied, VIEWS, type View } from './kit/views.js';

const GENERAL = matrixOfRows([0.5, -0.75, 0.25, 0.125], [0.75, 0.5, -0.5, 0.375], [0.25, 0, 0.5, -0.25]);
const GENERAL_BY_ROWS = GENERAL.map((_, n) => GENERAL[4 * (n % 4) + (n >> 2)]);

/** Commutes with none of the operations, and brings r into sight. */
const EARLIER = matrixOfRows([0.75, 0, 0.5, 0.125], [0, -0.75, 0.25, 0.3125]);

/** r is negative, so that the q of a frustum is positive. */
const aim: View['aim'] = (i, j, r) => [centreOf(i), centreOf(j), r / 16 - 0.75, 1];

/** The stem of the command, its suffixes, its arguments, and the matrix that section 2.11.2 gives for them. */
const OPERATIONS = {
  load: ['glLoadMatrix', 'fdx', GENERAL, GENERAL],
  mult: ['glMultMatrix', 'fdx', GENERAL, GENERAL],
  'load-transpose': ['glLoadTransposeMatrix', 'fd', GENERAL_BY_ROWS, GENERAL],
  'mult-transpose': ['glMultTransposeMatrix', 'fd', GENERAL_BY_ROWS, GENERAL],
  translate: [
    'glTranslate',
    'fdx',
    [0.25, -0.375, 0.75],
    matrixOfRows([1, 0, 0, 0.25], [0, 1, 0, -0.375], [0, 0, 1, 0.75]),
  ],
  scale: ['glScale', 'fdx', [0.5, -1, 0.25], matrixOfRows([0.5, 0, 0, 0], [0, -1, 0, 0], [0, 0, 0.25, 0])],
  rotate: ['glRotate', 'fdx', [120, 1, 1, 1], matrixOfRows([0, 0, 1, 0], [1, 0, 0, 0], [0, 1, 0, 0])],
  'rotate-minus-x': [
    'glRotate',
    'f',
    [90, -2, 0, 0],
    matrixOfRows([1, 0, 0, 0], [0, 0, 1, 0], [0, -1, 0, 0]),
  ],
  'rotate-minus-y': [
    'glRotate',
    'f',
    [90, 0, -2, 0],
    matrixOfRows([0, 0, -1, 0], [0, 1, 0, 0], [1, 0, 0, 0]),
  ],
  'rotate-minus-z': ['glRotate', 'f', [90, 0, 0, -2], matrixOfRows([0, 1, 0, 0], [-1, 0, 0, 0])],
  ortho: [
    'glOrtho',
    'fdx',
    [-1, 3, 1, -3, 1, 5],
    matrixOfRows([0.5, 0, 0, -0.5], [0, -0.5, 0, -0.5], [0, 0, -0.5, -1.5]),
  ],
  frustum: [
    'glFrustum',
    'fdx',
    [-1, 3, -3, 1, 1, 3],
    matrixOfRows([0.5, 0, 0.5, 0], [0, 0.5, -0.5, 0], [0, 0, -2, -3], [0, 0, -1, 0]),
  ],
} satisfies Record<string, [stem: string, suffixes: string, args: number[], matrix: number[]]>;

const isProjection = (operation: string): boolean => operation === 'ortho' || operation === 'frustum';

const COMMAND_ROWS = covering(
  { operation: keysOf(OPERATIONS), suffix: ['f', 'd', 'x'], from: ['identity', 'matrix', 'list'] },
  { unit: [0, 1], route: ES_CALLS },
).filter(({ operation, suffix, from }) => {
  const isOnlyInEs = suffix === 'x' || (suffix === 'f' && isProjection(operation));
  return OPERATIONS[operation][1].includes(suffix) && !(isOnlyInEs && from === 'list');
});

const LETTERS = ['s', 't', 'r', 'q'] as const;

const ENTRY_ROWS = covering({ row: LETTERS, column: LETTERS, size: SIZES }, { route: ES_CALLS }).filter(
  ({ column, size }) => column === 'q' || LETTERS.indexOf(column) < size,
);

/** Scales that a tolerance, an inverse or a coarse format would lose, and the size of coordinate that shows it. */
const SCALES = {
  singular: { factors: [0.5, 0.5, 0], base: 0 },
  'nearly-one': { factors: [1 + 2 ** -11, 1 - 2 ** -11, 1], base: 900 },
  tiny: { factors: [1.5 / 4096, 1.5 / 4096, 1], base: 1000 },
};

export const CASES: Case[] = [
  family(
    'matrices/command/{operation}',
    COMMAND_ROWS,
    {
      plan: 'Draws, gives one matrix command, directly or by calling a list, and draws again. No other call comes between the draws.',
      clauses: ({ operation, from, route }) => [
        'transform.matrix-commands',
        'transform.matrix',
        'draw.order',
        operation === 'frustum' && 'raster.projective',
        from === 'list' && 'lists.server-state',
        ROUTES[route].clause,
      ],
    },
    (t, { operation, suffix, from, ...row }) => {
      const [stem, , values, matrix] = OPERATIONS[operation];
      const name = suffix === 'd' && isProjection(operation) ? stem : stem + suffix;
      const args = suffix === 'x' ? values.map((value) => value * FIXED_ONE) : values;
      const command = (): unknown => t.call(name, args.length === 16 ? [args] : args);

      const earlier = from === 'identity' ? undefined : EARLIER;
      const usesR = matrix[8] !== 0 || matrix[9] !== 0;
      const size = earlier || usesR ? 3 : 2;
      const probe = new Probe(t, { ...row, size, figures: 2, view: { matrix: earlier, aim } });
      probe.scene.editMatrix(() => {
        const list = from === 'list' && t.compile(command);
        probe.draw(0);
        if (list) t.gl.glCallList(list);
        else command();
        probe.coords.matrix = operation.startsWith('load') ? matrix : multiplied(earlier, matrix);
        probe.show(probe.coords);
        probe.draw(1);
      }, row.unit);
      probe.expect();
    },
  ),

  family(
    'matrices/entry/{row}-from-{column}',
    ENTRY_ROWS,
    {
      plan: 'Draws through a matrix that differs from the identity in one entry. A 3D texture shows r.',
      clauses: ({ row, route }) => [
        'transform.matrix',
        'fetch.defaults',
        row === 'q' && 'raster.projective',
        row === 'r' && 'texture.dimensions',
        ROUTES[route].clause,
      ],
    },
    (t, { row, column, ...rest }) => {
      const probe = new Probe(t, { ...rest, view: VIEWS.plain, palette: row === 'r' ? 'str' : 'st' });
      const entry = 4 * LETTERS.indexOf(column) + LETTERS.indexOf(row);
      probe.changeMatrix(matrixOfRows([1, 0, 0, 0], [0, 1, 0, 0]).with(entry, 0.4375));
      probe.draw();
      probe.expect();
    },
  ),

  family(
    'matrices/scale/{by}',
    product({ by: keysOf(SCALES), route: ES_CALLS }),
    {
      plan: 'Scales coordinates by a factor that is zero, tiny or nearly one.',
      clauses: ({ route }) => ['transform.matrix', 'fetch.precision', ROUTES[route].clause],
    },
    (t, { by, route }) => {
      const { factors, base } = SCALES[by];
      const [x, y, z] = factors;
      const view: View = { matrix: undefined, aim: (i, j) => [base + centreOf(i), base + centreOf(j)] };
      const probe = new Probe(t, { route, view });
      probe.scene.editMatrix(() => t.gl.glScalef(x, y, z));
      probe.coords.matrix = matrixOfRows([x, 0, 0, 0], [0, y, 0, 0], [0, 0, z, 0]);
      probe.show(probe.coords);
      probe.draw();
      probe.expect();
    },
  ),
].flat();
