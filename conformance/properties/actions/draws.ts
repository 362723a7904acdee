/** Moves that draw, and that look at the picture. */
import { GL } from '../../../reference/api/enums.js';
import { FIGURES, objectPosition } from '../../cases/kit/figures.js';
import { switchArray } from '../../cases/kit/queries.js';
import { drawBatches, isSequential, needRoute, ROUTES, type Batch } from '../../cases/kit/routes.js';
import { makeBuffer, setCurrent } from '../../cases/kit/scene.js';
import { CORNERS, type World } from '../world.js';
import { pick, type Action, type Choices, type Vocabulary } from './action.js';

/** Readies a draw, and returns the call that issues it and the units whose arrays it reads. */
export function planDraw(
  world: World,
  [a, b, c, d]: Choices,
  { routes, modes, has, isWide }: Vocabulary,
): { issue: () => void; arrayUnits: number[] } {
  const { t, base } = world;
  const fits = ({ index }: { index?: string }): boolean =>
    base + CORNERS.length <= (index === 'ubyte' ? 256 : index === 'ushort' ? 65536 : Infinity);
  const route = pick(routes.map((name) => ROUTES[name]).filter(fits), a);
  const chosen = pick(modes, b);
  // Corners in their stored order would make a bow tie of a quad strip.
  const mode = chosen === 'quad-strip' && isSequential(route) ? 'quads' : chosen;
  needRoute(t, route);
  t.needs(FIGURES[mode].feature);

  const arrayUnits = world.readyArrays();
  const inBuffer = route.index !== undefined && has('buffer-objects') && d % 3 === 2;
  const count =
    mode === 'triangles' || mode === 'triangle-fan'
      ? 3 + (d % 2)
      : mode === 'lines'
        ? 2 + (d % 3)
        : mode === 'points'
          ? 2
          : 4;
  const isMulti = route.command.startsWith('glMulti');
  const lists = (isMulti ? [c, c + 1] : [c]).map((panel) => {
    const order = (mode === 'quad-strip' ? [0, 1, 3, 2] : [0, 1, 2, 3]).slice(0, count);
    const elements = order.map(
      (corner) => base + 4 * (panel % 4) + (isSequential(route) ? corner : (corner + 1 + d) % 4),
    );
    return count <= 3 && d % 5 === 4 ? elements.toSorted((x, y) => x - y) : elements;
  });
  if (isMulti && count <= 3 && d % 5 === 3)
    lists[0] = lists[1].map((_, n) => base + 4 * ((c + 1) % 4) + 1 + n);

  const batches: Batch[] = lists.map((elements) => ({ elements, indices: 0 }));
  if (route.index) {
    const width = { ubyte: 1, ushort: 2, uint: 4 }[route.index];
    const skipped = !inBuffer ? 0 : isWide && d % 12 === 11 ? 65536 / width + 2 : 2;
    const stored = t.block({
      label: 'indices',
      type: route.index,
      bytes: (skipped + lists.length * count) * width,
      runs: [
        { type: route.index, offset: 0, values: [base], copies: skipped },
        { type: route.index, offset: skipped * width, values: lists.flat() },
      ],
    });
    if (inBuffer) world.prepare(() => makeBuffer(t, GL.ELEMENT_ARRAY_BUFFER, stored));
    else world.bind(GL.ELEMENT_ARRAY_BUFFER, undefined);
    batches.forEach((batch, n) => {
      const offset = (skipped + n * count) * width;
      batch.indices = inBuffer ? offset : { block: stored.block, offset };
    });
  }
  if (isMulti && d % 7 === 6) batches[0].count = 0;
  return { issue: () => drawBatches(t, route, FIGURES[mode].gl, batches), arrayUnits };
}

/** Runs something that draws, with the current coordinate known where it is used and unknown where an array spends it. */
export function drawing(world: World, arrayUnits: number[], issue: () => void): void {
  world.readyCurrent(arrayUnits);
  issue();
  for (const unit of arrayUnits) world.indeterminate.add(unit);
}

function draw(
  world: World,
  choices: Choices,
  vocabulary: Vocabulary,
  around = (issue: () => void): void => issue(),
): void {
  const { issue, arrayUnits } = planDraw(world, choices, vocabulary);
  drawing(world, arrayUnits, () => around(issue));
}

export const DRAW_ACTIONS = {
  draw: { weight: 6, run: (world, choices, vocabulary) => draw(world, choices, vocabulary) },
  'texture-zero': {
    run(world, choices, vocabulary) {
      const { t, model, textures } = world;
      t.gl.glBindTexture(GL.TEXTURE_2D, 0);
      draw(world, choices, vocabulary);
      t.gl.glBindTexture(GL.TEXTURE_2D, textures.get(model.state.activeUnit)!);
    },
  },
  immediate: {
    needs: ['immediate-mode'],
    run(world, [a, b]) {
      const { t } = world;
      world.readyCurrent(a % 2 ? [0] : []);
      t.gl.glBegin(GL.TRIANGLES);
      for (const corner of CORNERS.slice(4 * (b % 4), 4 * (b % 4) + 3)) {
        if (a % 2) setCurrent(t, world.coordinates(2));
        t.gl.glVertex3f(...objectPosition(corner).slice(0, 3));
      }
      t.gl.glEnd();
    },
  },
  'no-vertices': {
    needs: ['desktop'],
    run(world, [a, , c, d], vocabulary) {
      draw(world, [a, 0, c, d], vocabulary, (issue) => {
        switchArray(world.t, false, GL.VERTEX_ARRAY);
        issue();
        switchArray(world.t, true, GL.VERTEX_ARRAY);
      });
    },
  },
  'with-colors': {
    isWide: true,
    run(world, choices, vocabulary) {
      const { t } = world;
      // White leaves the picture as it is, so any change is the colour array's doing.
      const values = [255, 255, 255, 255];
      const elements = world.base + CORNERS.length;
      const runs = [{ type: 'ubyte' as const, offset: 0, values, copies: elements }];
      const colors = t.block({ label: 'colors', type: 'ubyte', bytes: 4 * elements, runs });
      draw(world, choices, vocabulary, (issue) => {
        world.bind(GL.ARRAY_BUFFER, undefined);
        t.gl.glColorPointer(4, GL.UNSIGNED_BYTE, 0, colors);
        switchArray(t, true, GL.COLOR_ARRAY);
        issue();
        switchArray(t, false, GL.COLOR_ARRAY);
        t.gl.glColor4f(1, 1, 1, 1);
      });
    },
  },
  lock: {
    needs: ['locked-arrays'],
    run: (world, choices, vocabulary) =>
      draw(world, choices, vocabulary, (issue) => {
        const repeat = choices[3] % 5 === 4 && vocabulary.has('errors') ? 2 : undefined;
        world.t.call('glLockArraysEXT', [world.base, CORNERS.length], { repeat });
        issue();
        world.t.gl.glUnlockArraysEXT();
      }),
  },
  clear: {
    run(world) {
      world.look();
      world.scene.clear();
    },
  },
  look: { run: (world) => world.look() },
} satisfies Record<string, Action>;
