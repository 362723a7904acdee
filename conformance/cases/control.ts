/**
 * Controls show that the suite's means of observing work. Where there are several for one faculty
 * they share as little as they can, so that a fault in the arrays alone blocks nothing.
 */
import { GL } from '../../reference/api/enums.js';
import { FRAME_SIZE } from '../program/program.js';
import type { Script } from '../program/script.js';
import type { Faculty } from '../program/trial.js';
import { family, product, single, type Case } from './case.js';
import { expectFeedback } from './kit/feedback.js';
import { cornersIn, FIGURES, objectPosition } from './kit/figures.js';
import { Probe } from './kit/probe.js';
import { expectEnabled, expectGet, getterCommand, GETTERS } from './kit/queries.js';
import { Scene, WHITE } from './kit/scene.js';
import { centreOf, matrixOfRows, transformed } from './kit/views.js';

const SHIFT = matrixOfRows([1, 0, 0, 0.25], [0, 0.5, 0, 1 / 32]);
const WAYS = product({ by: ['immediate', 'arrays', 'elements'] });

/** Two triangles, each of one texel. */
function drawTriangles(t: Script, by: string, faculty: Faculty, relies: Faculty[]): void {
  const { gl } = t;
  const scene = new Scene(t);
  const textured = faculty !== 'draw';
  const matrix = faculty === 'texture-matrix' ? SHIFT : undefined;
  const corners = cornersIn(0, FIGURES.triangles);
  const texels = [t.random.below(3), 3 + t.random.below(3)];
  const coords = corners.map((_, n) => [centreOf(texels[Math.floor(n / 3)]), centreOf(n < 3 ? 6 : 2)]);
  const positions = corners.map((corner) => objectPosition(corner).slice(0, 3));
  if (textured) scene.addTexture('st');
  if (matrix) scene.loadView(matrix);

  if (by === 'immediate') {
    gl.glBegin(GL.TRIANGLES);
    positions.forEach((position, n) => {
      if (textured) gl.glTexCoord2f(...coords[n]);
      gl.glVertex3f(...position);
    });
    gl.glEnd();
  } else {
    gl.glVertexPointer(3, GL.FLOAT, 0, t.data('positions', 'float', positions.flat()));
    gl.glEnableClientState(GL.VERTEX_ARRAY);
    if (textured) {
      gl.glTexCoordPointer(2, GL.FLOAT, 0, t.data('texCoords', 'float', coords.flat()));
      gl.glEnableClientState(GL.TEXTURE_COORD_ARRAY);
    }
    if (by === 'arrays') gl.glDrawArrays(GL.TRIANGLES, 0, 6);
    else
      gl.glDrawElements(GL.TRIANGLES, 6, GL.UNSIGNED_SHORT, t.data('indices', 'ushort', [0, 1, 2, 3, 4, 5]));
  }

  for (const vertices of FIGURES.triangles.primitives) {
    const shown = vertices.map((n) => transformed(matrix, [...coords[n], 0, 1]));
    scene.shapes.push({
      corners: vertices.map((n) => corners[n]),
      vertices,
      color: WHITE,
      layers: textured ? [{ palette: 'st', coords: shown }] : [],
    });
  }
  scene.expect({ relies });
}

/** In order: each relies only on those before it. */
export const CASES: Case[] = [
  single(
    'control/readback',
    {
      plan: 'Clears to two colours in turn, and reads each back.',
      clauses: ['framebuffer.readback'],
      provides: 'readback',
    },
    (t) => {
      new Scene(t).expect({ relies: [], panels: 4 });
      const second = new Scene(t);
      second.background[0] += 4;
      second.clear();
      second.expect({ relies: [] });
    },
  ),

  family(
    'control/draw',
    WAYS,
    { plan: 'Draws two untextured triangles.', clauses: ['raster.coverage'], provides: 'draw' },
    (t, { by }) => drawTriangles(t, by, 'draw', ['readback']),
  ),

  family(
    'control/texture',
    WAYS,
    {
      plan: 'Draws two triangles, each of a single texel.',
      clauses: ['texture.sampling'],
      provides: 'texture',
    },
    (t, { by }) => drawTriangles(t, by, 'texture', ['readback', 'draw']),
  ),

  family(
    'control/texture-matrix',
    WAYS,
    {
      plan: 'Moves those texels with the texture matrix.',
      clauses: ['transform.matrix'],
      provides: 'texture-matrix',
    },
    (t, { by }) => drawTriangles(t, by, 'texture-matrix', ['readback', 'draw', 'texture']),
  ),

  family(
    'control/errors',
    product({ from: ['viewport', 'depth-func', 'pointer'] }),
    {
      plan: 'Makes one bad call, and expects its error once.',
      clauses: ['error.flag'],
      provides: 'errors',
    },
    (t, { from }) => {
      t.drainErrors();
      if (from === 'viewport') t.gl.glViewport(0, 0, -1, FRAME_SIZE);
      else if (from === 'depth-func') t.gl.glDepthFunc(GL.FLOAT);
      else t.gl.glTexCoordPointer(5, GL.FLOAT, 0, null);
      t.expectError([from === 'depth-func' ? GL.INVALID_ENUM : GL.INVALID_VALUE], { relies: [] });
    },
  ),

  GETTERS.flatMap((getter) =>
    family(
      `control/get-${getter}`,
      product({ of: ['dither', 'viewport', 'array'] }),
      {
        plan: 'Reads a value that every GL has.',
        clauses: ['query.conversion'],
        provides: getterCommand(getter),
      },
      (t, { of }) => {
        if (of === 'viewport') {
          expectGet(t, getter, GL.VIEWPORT, [0, 0, FRAME_SIZE, FRAME_SIZE], { relies: [] });
          return;
        }
        const cap = of === 'array' ? GL.VERTEX_ARRAY : GL.DITHER;
        t.call(of === 'array' ? 'glEnableClientState' : 'glEnable', [cap]);
        expectGet(t, getter, cap, [1], { relies: [] });
      },
    ),
  ),

  family(
    'control/is-enabled',
    product({ of: ['dither', 'array'] }),
    {
      plan: 'Switches a capability on and off, and reads it each time.',
      clauses: ['query.enabled'],
      provides: 'glIsEnabled',
    },
    (t, { of }) => {
      const [cap, suffix] = of === 'array' ? [GL.VERTEX_ARRAY, 'ClientState'] : [GL.DITHER, ''];
      for (const enabled of [true, false]) {
        t.call((enabled ? 'glEnable' : 'glDisable') + suffix, [cap]);
        expectEnabled(t, cap, enabled, { relies: [] });
      }
    },
  ),

  single(
    'control/feedback',
    {
      plan: 'Feeds back points from glVertex, with a complete texture on.',
      clauses: ['feedback.coordinates'],
      provides: 'feedback',
    },
    (t) => {
      const probe = new Probe(t, { mode: 'points', unset: true });
      expectFeedback(t, () => probe.drawImmediate(0, probe.coords), probe.coords.given, { relies: [] });
    },
  ),
].flat();
