/** Moves that query state. */
import { enumName, GL } from '../../../reference/api/enums.js';
import type { Feature } from '../../../reference/api/features.js';
import { expectInteger, getterCommand, getterScalar, scratch, switchArray } from '../../cases/kit/queries.js';
import type { Expected } from '../../program/trial.js';
import type { ClauseId } from '../../spec/clauses.js';
import { about } from '../../verify/values.js';
import { CORNERS, type World } from '../world.js';
import { pick, type Action, type Choices, type Vocabulary } from './action.js';

const QUERIES: [pname: number, clause: ClauseId, feature: Feature][] = [
  [GL.TEXTURE_COORD_ARRAY_SIZE, 'query.format', 'core'],
  [GL.TEXTURE_COORD_ARRAY_TYPE, 'query.format', 'core'],
  [GL.TEXTURE_COORD_ARRAY_STRIDE, 'query.stride', 'core'],
  [GL.TEXTURE_COORD_ARRAY, 'query.enabled', 'core'],
  [GL.TEXTURE_COORD_ARRAY_POINTER, 'query.pointer', 'core'],
  [GL.VERTEX_ARRAY, 'query.enabled', 'core'],
  [GL.CURRENT_TEXTURE_COORDS, 'current.set', 'core'],
  [GL.CLIENT_ACTIVE_TEXTURE, 'units.client-selector', 'multitexture'],
  [GL.TEXTURE_COORD_ARRAY_BUFFER_BINDING, 'buffers.capture', 'buffer-objects'],
  [GL.ARRAY_BUFFER_BINDING, 'buffers.capture', 'buffer-objects'],
  [GL.CLIENT_ATTRIB_STACK_DEPTH, 'stack.depth', 'client-attrib-stack'],
];

function query(world: World, [a, b]: Choices, { has, getters }: Vocabulary): void {
  const { t, model } = world;
  const [pname, clause, feature] = pick(
    QUERIES.filter((each) => has(each[2])),
    a,
  );
  const isCurrent = pname === GL.CURRENT_TEXTURE_COORDS;
  const isName = enumName(pname).endsWith('BINDING');
  t.needs(feature);
  if (isCurrent && world.indeterminate.has(model.state.activeUnit))
    world.setCurrent(model.state.activeUnit, 1 + (b % 4));

  const isSwitch = enumName(pname).endsWith('_ARRAY');
  const getter = isCurrent ? pick(['float', 'integer'] as const, b) : isName ? 'integer' : pick(getters, b);
  const command =
    pname === GL.TEXTURE_COORD_ARRAY_POINTER
      ? 'glGetPointerv'
      : isSwitch && b % 5 === 4
        ? 'glIsEnabled'
        : getterCommand(getter);
  const output =
    command === 'glIsEnabled'
      ? []
      : [command === 'glGetPointerv' ? null : t.output('value', getterScalar(getter), isCurrent ? 5 : 2)];
  const step = t.call(command, [pname, ...output]);

  // Names are the target's own, so only whether one is zero can be compared.
  const expected = (value: number, n: number): Expected =>
    isCurrent && getter === 'float' && n < 4
      ? about(value)
      : isName && n === 0 && value
        ? [1, 2 ** 31]
        : value;
  const show = command === 'glGetPointerv' ? 'pointer' : 'enum';
  const what = `${command}(${enumName(pname)})`;
  t.expect(
    step,
    { kind: 'values', what, values: model.catchUp().map(expected), show },
    { clause, relies: [command] },
  );
}

export const QUERY_ACTIONS = {
  query: { needs: ['queries'], weight: 4, run: query },
  count: {
    needs: ['ext-vertex-array', 'queries'],
    isWide: true,
    run(world, [a]) {
      const { t } = world;
      // The extension says nothing of units or buffers.
      if (world.model.state.client.clientUnit > 0) return;
      world.bind(GL.ARRAY_BUFFER, undefined);
      t.gl.glTexCoordPointerEXT(2, GL.FLOAT, 0, a % 3, scratch(t));
      expectInteger(t, GL.TEXTURE_COORD_ARRAY_COUNT_EXT, a % 3, { clause: 'ext.count' });
      world.pointAgain();
    },
  },
  'element-alone': {
    needs: ['array-element', 'queries'],
    run(world, [a], vocabulary) {
      const units = world.readyArrays();
      switchArray(world.t, false, GL.VERTEX_ARRAY);
      world.t.gl.glArrayElement(world.base + (a % CORNERS.length));
      switchArray(world.t, true, GL.VERTEX_ARRAY);
      for (const unit of units) world.indeterminate.delete(unit);
      query(
        world,
        [QUERIES.findIndex(([pname]) => pname === GL.CURRENT_TEXTURE_COORDS), 0, 0, 0],
        vocabulary,
      );
      // An integer query of an arbitrary element could fall on a half, which may round either way.
      for (const unit of units) world.indeterminate.add(unit);
    },
  },
} satisfies Record<string, Action>;
