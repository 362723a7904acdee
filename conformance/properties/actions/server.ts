/** Moves that change server state. */
import { COMMANDS } from '../../../reference/api/commands.js';
import { GL } from '../../../reference/api/enums.js';
import { matrixOfRows } from '../../cases/kit/views.js';
import type { Argument } from '../../program/program.js';
import type { World } from '../world.js';
import { pick, type Action } from './action.js';

const MATRICES = [
  matrixOfRows([1, 0, 1, 0.25], [0, 1, -0.5, 0.375]),
  matrixOfRows([0, 0.5, 0, 0], [0.5, 0, 0, 0.125]),
  matrixOfRows([1, 0, 0, 0], [0, 1, 0, 0], undefined, [0, 0, 0, 2]),
];

/** None makes q negative, or coordinates much larger. */
const MATRIX_CALLS: [name: string, ...args: Argument[]][] = [
  ...MATRICES.map((matrix): [string, number[]] => ['glLoadMatrixf', matrix]),
  ['glTranslatef', 0.375, 0.25, 0.25],
  ['glRotatef', 90, 0, 0, 1],
  ['glScalef', 0.5, -1, 1],
  ['glMultMatrixf', MATRICES[1]],
  ['glLoadMatrixf', matrixOfRows([1, 0.5, 0, 0], [0, 1, 0, 0])],
  ['glLoadMatrixd', MATRICES[0]],
  ['glTranslated', -0.25, 0.125, 0],
  ['glLoadTransposeMatrixf', [0, 0.5, 0, 0, 1, 0, 0, 0.25, 0, 0, 1, 0, 0, 0, 0, 1]],
];

const PLANES = [
  [0.5, 0.25, 0, 0.5],
  [-0.25, 0.5, 0, 0.125],
];

function onMatrix({ t, model, scene }: World, edit: () => void): void {
  scene.relies.add('texture-matrix');
  if (model.state.matrixMode !== GL.TEXTURE) t.gl.glMatrixMode(GL.TEXTURE);
  edit();
}

export const SERVER_ACTIONS = {
  current: { run: (world, [a]) => world.setCurrent(world.model.state.activeUnit, pick([2, 3, 4, 1], a)) },
  texturing: {
    run: ({ t, model }) =>
      t.call(model.state.unit.enabled.has(GL.TEXTURE_2D) ? 'glDisable' : 'glEnable', [GL.TEXTURE_2D]),
  },
  'flat-shading': { run: ({ t }) => t.gl.glShadeModel(GL.FLAT) },
  matrix: {
    needs: ['texture-matrix'],
    weight: 2,
    run(world, [a], { has }) {
      const [name, ...args] = pick(
        MATRIX_CALLS.filter(([each]) => has(COMMANDS.get(each)!.feature)),
        a,
      );
      onMatrix(world, () => world.t.call(name, args));
    },
  },
  'matrix-stack': {
    needs: ['texture-matrix'],
    // A texture stack need only be two deep.
    run: (world) =>
      onMatrix(world, () =>
        world.t.call(world.model.state.unit.matrices.below.length > 0 ? 'glPopMatrix' : 'glPushMatrix', []),
      ),
  },
  texgen: {
    needs: ['texgen'],
    run({ t, model }, [a, b]) {
      const isOn = model.state.unit.enabled.has(GL.TEXTURE_GEN_S);
      if (isOn && a % 2 === 0) return void t.gl.glDisable(GL.TEXTURE_GEN_S);
      if (!isOn) t.gl.glTexGeni(GL.S, GL.TEXTURE_GEN_MODE, GL.OBJECT_LINEAR);
      t.gl.glTexGenfv(GL.S, GL.OBJECT_PLANE, pick(PLANES, b));
      if (!isOn) t.gl.glEnable(GL.TEXTURE_GEN_S);
    },
  },
  'server-stack': {
    needs: ['attrib-stack'],
    weight: 2,
    run(world, [a]) {
      const { t, model, indeterminate } = world;
      if (model.state.attribStack.length === 0) {
        world.pushedIndeterminate = a % 2 ? [...indeterminate] : [];
        t.gl.glPushAttrib(a % 2 ? GL.CURRENT_BIT : GL.ENABLE_BIT);
        return;
      }
      t.gl.glPopAttrib();
      for (const unit of world.pushedIndeterminate) indeterminate.add(unit);
    },
  },
  'server-unit': {
    needs: ['multitexture'],
    weight: 2,
    run(world) {
      world.addTexture(1);
      world.t.gl.glActiveTexture(GL.TEXTURE1 - world.model.state.activeUnit);
    },
  },
} satisfies Record<string, Action>;
