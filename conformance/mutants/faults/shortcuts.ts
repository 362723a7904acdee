/** Faults of a shim that saves work: by queueing draws, and by taking one case for a simpler one. */
import { GL } from '../../../reference/api/enums.js';
import { readValues, type Values } from '../../../reference/api/pointers.js';
import { identity, type Matrix } from '../../../reference/pipeline/matrix.js';
import { execute } from '../../../reference/state/dispatch.js';
import { slotOf, type State } from '../../../reference/state/state.js';
import { DRAWS, FETCHES, mutantsOf, type Mutant } from '../variation.js';
import {
  after,
  during,
  ignore,
  misread,
  padded,
  reindex,
  rewrite,
  temporarily,
  type Condition,
  type Install,
} from './tools.js';

const onTextureMatrix: Condition = (state) => state.matrixMode === GL.TEXTURE && !state.openList;

/** A draw copies its vertices and waits. Every call sends it first, except those that `overtake` it. */
function queueing(overtakes: Condition): Install {
  return ({ gl, state, wrap }) => {
    let queued: (() => unknown)[] = [];
    wrap(Object.keys(gl), (call, args, name) => {
      if (!overtakes(state, args, name)) {
        for (const run of queued) run();
        queued = [];
      }
      if (!DRAWS.includes(name) || state.openList || state.primitive !== null) return call(...args);
      const openList: State['openList'] = { name: 0, mode: GL.COMPILE, commands: [] };
      temporarily(state, { openList }, () => call(...args));
      queued = openList.commands.map(
        ({ run }) =>
          () =>
            execute(state, false, run),
      );
      return undefined;
    });
  };
}

/** Draws see unit 0's texture matrix as `seen` changes it. */
function mistakenMatrix(seen: (matrix: Matrix) => Matrix): Install {
  const stack = (state: State): State['unit']['matrices'] => state.units[0].matrices;
  return during(FETCHES, stack, (state) => ({ top: seen(stack(state).top) }));
}

function entriesOf([, first, count, entries]: unknown[]): number[][] {
  if (!(Number(entries) > 0)) return [];
  return [first, count].map((values) => readValues(values as Values, 'int', Number(entries)));
}

const QUEUES = mutantsOf('merged-draws', {
  'matrix-overtakes-draw': [
    'draw.order',
    'a queued draw took the texture matrix of a later glTranslate, glScale or glRotate',
    queueing(
      (state, args, name) => /^gl(Translate|Scale|Rotate)/.test(name) && onTextureMatrix(state, args, name),
    ),
  ],
  'texgen-overtakes-draw': [
    'draw.order',
    'a queued draw took the texgen state of a later glTexGen',
    queueing((_state, _args, name) => name.startsWith('glTexGen')),
  ],
  'multi-draw-needs-first-entry': [
    'draw.multi',
    'a multi-draw whose first count is zero drew nothing',
    ignore(['glMultiDrawArrays', 'glMultiDrawElements'], (_, args, name) => {
      const [counts, entries] = name === 'glMultiDrawArrays' ? [args[2], args[3]] : [args[1], args[4]];
      return entries > 1 && readValues(counts as Values, 'int', 1)[0] === 0;
    }),
  ],
  'multi-draw-sorted': [
    'draw.multi',
    'glMultiDrawArrays drew its entries in the order of their elements',
    rewrite('glMultiDrawArrays', (args) => {
      const [firsts, counts] = entriesOf(args);
      const order = firsts?.map((_, n) => n).toSorted((a, b) => firsts[a] - firsts[b]);
      return (
        order !== undefined && [args[0], order.map((n) => firsts[n]), order.map((n) => counts[n]), args[3]]
      );
    }),
  ],
});

const MATRICES = mutantsOf('matrix-and-texgen', {
  'translate-drops-z': [
    'transform.matrix-commands',
    'glTranslate left r alone on the texture matrix',
    rewrite(
      ['glTranslatef', 'glTranslated'],
      ([x, y], state) => state.matrixMode === GL.TEXTURE && [x, y, 0],
    ),
  ],
  'double-matrix-ignored': [
    'transform.matrix-commands',
    'glLoadMatrixd did not reach the texture matrix',
    ignore('glLoadMatrixd', (state) => state.matrixMode === GL.TEXTURE),
  ],
  'transpose-not-transposed': [
    'transform.matrix-commands',
    'glLoadTransposeMatrixf took its matrix by columns',
    ({ gl, wrap }) => wrap('glLoadTransposeMatrixf', (_, args) => gl.glLoadMatrixf(...args)),
  ],
  'shear-taken-for-identity': [
    'transform.matrix',
    'a texture matrix that only adds t to s was taken for the identity',
    mistakenMatrix((matrix) =>
      identity().every((value, n) => n === 4 || value === matrix[n]) ? identity() : matrix,
    ),
  ],
  'texgen-reads-packed': [
    'transform.texgen',
    'the array was read as packed while s was generated',
    misread(
      (array, { units }) =>
        units[array.unit].enabled.has(GL.TEXTURE_GEN_S) && { ...padded(array), stride: 0 },
    ),
  ],
});

const INDICES = mutantsOf('wrong-elements', {
  'ascending-taken-for-consecutive': [
    'draw.elements',
    'ascending indices were taken to be consecutive',
    reindex(
      (elements) =>
        elements.every((element, n) => n === 0 || element > elements[n - 1]) &&
        elements.map((_, n) => elements[0] + n),
    ),
  ],
});

const LISTS = mutantsOf('display-lists', {
  'redefinition-appends': [
    'lists.names',
    'defining a list again added to it',
    after(
      'glNewList',
      ({ openList, lists }) =>
        openList?.commands.length === 0 && openList.commands.push(...(lists.get(openList.name) ?? [])),
    ),
  ],
  'compiling-sets-current': [
    'lists.server-state',
    'compiling glTexCoord2f also set the current coordinate',
    after(
      'glTexCoord2f',
      (state, [s, t]) => state.openList && state.current[slotOf('texCoord')].set([s, t, 0, 1]),
    ),
  ],
});

const UNITS = mutantsOf('texture-units', {
  'pop-restores-one-current': [
    'stack.server-groups',
    'glPopAttrib restored the current coordinate of unit 0 alone',
    ({ state, wrap }) =>
      wrap('glPopAttrib', (call) => {
        const kept = state.current[slotOf('texCoord', 1)].slice();
        call();
        state.current[slotOf('texCoord', 1)].set(kept);
      }),
  ],
});

export const SHORTCUTS: Mutant[] = [...QUEUES, ...MATRICES, ...INDICES, ...LISTS, ...UNITS];
