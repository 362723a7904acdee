/** Behaviour that an earlier case could hide. Each of these has an instance to itself. */
import { GL } from '../../reference/api/enums.js';
import { single, type Case } from './case.js';
import { Probe } from './kit/probe.js';
import { constant } from './kit/tex-coords.js';
import { centreOf, matrixOfRows } from './kit/views.js';

const isolation = 'own';

export const CASES: Case[] = [
  single(
    'first-use/error-flag',
    { plan: 'The very first glGetError returns NO_ERROR.', clauses: ['error.flag'], isolation },
    (t) => {
      t.expect(t.gl.glGetError(), {
        kind: 'values',
        what: 'the first glGetError()',
        values: [GL.NO_ERROR],
        show: 'enum',
      });
    },
  ),

  single(
    'first-use/texture-matrix',
    {
      plan: 'Draws before the texture matrix is ever touched, then under a matrix.',
      clauses: ['transform.matrix', 'pointer.available'],
      isolation,
    },
    (t) => {
      const probe = new Probe(t, { figures: 2 });
      probe.draw(0);
      probe.changeMatrix(matrixOfRows([1, 0, 0, 3 / 8], [0, 1, 0, 2 / 8]));
      probe.draw(1);
      probe.expect();
    },
  ),

  single(
    'first-use/current-coordinate',
    {
      plan: 'Draws with the array off and no glTexCoord ever called, under a matrix that brings (0, 0, 0, 1) into view.',
      clauses: ['default.current', 'default.disabled'],
      isolation,
    },
    (t) => {
      const probe = new Probe(t, { unset: true });
      const matrix = matrixOfRows([1, 0, 1, centreOf(5)], [0, 1, -1, centreOf(2)]);
      probe.scene.loadMatrix(matrix);
      probe.coords.point();
      probe.showing = [constant([0], matrix)];
      probe.draw();
      probe.expect();
    },
  ),
].flat();
