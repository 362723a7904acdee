/** Moves that raise errors, and that read them. */
import { GL } from '../../../reference/api/enums.js';
import { laterCodesForBadArray, scratch, switchArray } from '../../cases/kit/queries.js';
import { pick, type Action } from './action.js';

export const ERROR_ACTIONS = {
  'get-error': { needs: ['errors'], run: (world) => world.expectErrors() },
  'bad-pointer': {
    needs: ['errors'],
    run: ({ t }, [a]) =>
      t.gl.glTexCoordPointer(
        ...pick(
          [
            [5, GL.FLOAT],
            [0, GL.FLOAT],
            [2, GL.UNSIGNED_SHORT],
            [2, GL.UNSIGNED_BYTE],
            [5, GL.SHORT],
            [4, GL.UNSIGNED_BYTE],
          ],
          a,
        ),
        0,
        scratch(t),
      ),
  },
  'bad-stride': {
    needs: ['errors'],
    run({ t }, [a], { has }) {
      if (a % 2 && has('interleaved-arrays')) t.gl.glInterleavedArrays(GL.T2F_V3F, -4, scratch(t));
      else t.gl.glTexCoordPointer(3, GL.FLOAT, -4, scratch(t));
    },
  },
  'bad-switch': {
    needs: ['errors'],
    run(world, [a]) {
      world.expectErrors();
      switchArray(world.t, a % 2 === 0, GL.TEXTURE_2D);
      world.t.expectError([GL.INVALID_ENUM, ...laterCodesForBadArray(world.t)], {
        clause: 'error.client-state',
      });
    },
  },
  'bad-draw': {
    needs: ['errors'],
    run: ({ t }, [a]) => t.gl.glDrawArrays(a % 2 ? 0x20 : GL.TRIANGLES, 0, a % 2 ? 0 : -1),
  },
  'inside-begin': {
    needs: ['immediate-mode', 'errors'],
    run({ t, base }) {
      t.gl.glBegin(GL.TRIANGLES);
      t.gl.glDrawArrays(GL.TRIANGLES, base, 3);
      t.gl.glEnd();
    },
  },
} satisfies Record<string, Action>;
