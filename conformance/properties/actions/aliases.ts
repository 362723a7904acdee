/** Moves that give two descriptions which differ in one respect, as a kept copy might confuse. */
import { GL } from '../../../reference/api/enums.js';
import { componentBytes, elementBytes, TYPES } from '../../cases/kit/formats.js';
import { switchArray } from '../../cases/kit/queries.js';
import type { World } from '../world.js';
import { pick, type Action, type Choices, type Vocabulary } from './action.js';
import { DRAW_ACTIONS } from './draws.js';

/** Makes the arrays, and returns the two pointer calls. */
function nearTwins(world: World, [a, b, c]: Choices, { types, has }: Vocabulary): (() => void)[] {
  const difference = pick(['size', 'offset', 'storage'] as const, a);
  const type = pick(types, b >> 1);
  const stride = elementBytes(4, type);
  const store = (): ((size: number, offset: number) => void) => {
    const pointer = world.store({ size: 4, type, stride, offset: 0 }, has('buffer-objects') && c % 2 === 1);
    const bound = world.model.state.client.arrayBuffer;
    const buffer = world.buffers.get(bound?.name ?? 0)?.buffer;
    return (size, offset) => {
      world.bind(GL.ARRAY_BUFFER, buffer);
      const address = typeof pointer === 'number' ? offset : { ...pointer, offset };
      world.t.gl.glTexCoordPointer(size, TYPES[type].gl, stride, address);
    };
  };
  const first = store();
  const second = difference === 'storage' ? store() : first;
  const calls = [
    (): void => first(2, 0),
    (): void => second(difference === 'size' ? 4 : 2, difference === 'offset' ? componentBytes(type) : 0),
  ];
  return b % 2 ? calls.toReversed() : calls;
}

export const ALIAS_ACTIONS = {
  'twins-in-turn': {
    isWide: true,
    run(world, choices, vocabulary) {
      const [first, second] = nearTwins(world, choices, vocabulary);
      first();
      DRAW_ACTIONS.draw.run(world, [choices[3], 0, 3, 0], vocabulary);
      second();
    },
  },
  'twins-on-units': {
    needs: ['multitexture'],
    isWide: true,
    run(world, choices, vocabulary) {
      const [first, second] = nearTwins(world, choices, vocabulary);
      first();
      world.selectClientUnit(1 - world.model.state.client.clientUnit);
      second();
      switchArray(world.t, true);
    },
  },
} satisfies Record<string, Action>;
