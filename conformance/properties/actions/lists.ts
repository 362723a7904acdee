/** Moves that compile and call display lists. */
import { GL } from '../../../reference/api/enums.js';
import { setCurrent } from '../../cases/kit/scene.js';
import type { World } from '../world.js';
import { pick, type Action } from './action.js';
import { CLIENT_ACTIONS } from './client.js';
import { drawing, planDraw } from './draws.js';

function callList(world: World, { name, arrayUnits }: World['lists'][number]): void {
  drawing(world, arrayUnits, () => world.t.gl.glCallList(name));
}

const SETTERS: Record<string, Action> = CLIENT_ACTIONS;

export const LIST_ACTIONS = {
  compile: {
    needs: ['display-lists'],
    weight: 3,
    run(world, choices, vocabulary) {
      const { t } = world;
      const executes = choices[3] % 4 === 3;
      const redefined = choices[2] % 3 === 2 ? world.lists.pop() : undefined;
      const name = redefined?.name ?? world.prepare(() => t.generateList());
      const { issue, arrayUnits } = planDraw(world, choices, vocabulary);
      drawing(world, arrayUnits, () => {
        t.gl.glNewList(name, executes ? GL.COMPILE_AND_EXECUTE : GL.COMPILE);
        issue();
        t.gl.glEndList();
      });
      world.lists.push({ name, arrayUnits });
      if (choices[2] % 8 < 4 && !executes) callList(world, { name, arrayUnits });
    },
  },
  call: {
    needs: ['display-lists'],
    weight: 2,
    run: (world, [a]) => world.lists.length > 0 && callList(world, pick(world.lists, a)),
  },
  'set-in-list': {
    needs: ['display-lists'],
    run(world, [a, ...rest], vocabulary) {
      const name = world.prepare(() => world.t.generateList());
      const names = ['switch', 'pointer', 'client-unit', 'server-switch'].filter(
        (each) => SETTERS[each].needs?.every(vocabulary.has) ?? true,
      );
      // Set-up would be compiled, so unit 1 gets its texture first, and the pointer is to client memory.
      if (pick(names, a) === 'client-unit') world.addTexture(1);
      world.t.gl.glNewList(name, GL.COMPILE);
      SETTERS[pick(names, a)].run(world, [...rest, 0], vocabulary);
      world.t.gl.glEndList();
      world.lists.push({ name, arrayUnits: [] });
    },
  },
  'current-in-list': {
    needs: ['display-lists'],
    run(world) {
      const { t, model } = world;
      const name = world.prepare(() => t.generateList());
      t.gl.glNewList(name, GL.COMPILE);
      setCurrent(t, world.coordinates(2), model.state.activeUnit);
      t.gl.glEndList();
      world.lists.push({ name, arrayUnits: [] });
    },
  },
} satisfies Record<string, Action>;
