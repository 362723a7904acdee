/** The moves of a random program. Each takes any four numbers, with zero as its plainest choice, and is defined in any state. */
import { enumName, GL } from '../../reference/api/enums.js';
import type { Feature } from '../../reference/api/features.js';
import { FIGURES, objectPosition, type Mode } from '../cases/kit/figures.js';
import type { TypeName } from '../cases/kit/formats.js';
import {
  getterCommand,
  getterScalar,
  laterCodesForBadArray,
  scratch,
  switchArray,
  type Getter,
} from '../cases/kit/queries.js';
import {
  drawBatches,
  isSequential,
  needRoute,
  ROUTES,
  type Batch,
  type RouteName,
} from '../cases/kit/routes.js';
import { makeBuffer, setCurrent } from '../cases/kit/scene.js';
import { matrixOfRows } from '../cases/kit/views.js';
import type { Expected } from '../program/trial.js';
import type { ClauseId } from '../spec/clauses.js';
import { about } from '../verify/values.js';
import { CORNERS, type World } from './world.js';

/** The choices that a target's features leave open. */
export interface Vocabulary {
  has: (feature: Feature) => boolean;
  routes: RouteName[];
  modes: Mode[];
  sizes: number[];
  types: TypeName[];
  getters: Getter[];
  /** Whether to try very large strides, offsets and coordinates. */
  isWide: boolean;
}

export type Choices = [a: number, b: number, c: number, d: number];

export interface Action {
  needs?: Feature[];
  /** How many times as often as the rarest it is chosen. */
  weight?: number;
  run: (world: World, choices: Choices, vocabulary: Vocabulary) => void;
}

function pick<T>(options: readonly T[], choice: number): T {
  return options[choice % options.length];
}

/** Readies a draw, and returns the call that issues it and the units whose arrays it reads. */
function planDraw(
  world: World,
  [a, b, c, d]: Choices,
  { routes, modes, has }: Vocabulary,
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
  const lists = (route.command.startsWith('glMulti') ? [c, c + 1] : [c]).map((panel) => {
    const order = (mode === 'quad-strip' ? [0, 1, 3, 2] : [0, 1, 2, 3]).slice(0, count);
    return order.map(
      (corner) => base + 4 * (panel % 4) + (isSequential(route) ? corner : (corner + 1 + d) % 4),
    );
  });

  const batches: Batch[] = lists.map((elements) => ({ elements, indices: 0 }));
  if (route.index) {
    const width = { ubyte: 1, ushort: 2, uint: 4 }[route.index];
    const skip = inBuffer ? [base, base] : [];
    const stored = t.data('indices', route.index, [...skip, ...lists.flat()]);
    if (inBuffer) world.prepare(() => makeBuffer(t, GL.ELEMENT_ARRAY_BUFFER, stored));
    else world.bind(GL.ELEMENT_ARRAY_BUFFER, undefined);
    batches.forEach((batch, n) => {
      const offset = (skip.length + n * count) * width;
      batch.indices = inBuffer ? offset : { block: stored.block, offset };
    });
  }
  return { issue: () => drawBatches(t, route, FIGURES[mode].gl, batches), arrayUnits };
}

/** Runs something that draws, with the current coordinate known where it is used and unknown where an array spends it. */
function drawing(world: World, arrayUnits: number[], issue: () => void): void {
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

function callList(world: World, { name, arrayUnits }: World['lists'][number]): void {
  drawing(world, arrayUnits, () => world.t.gl.glCallList(name));
}

const MATRICES = [
  matrixOfRows([1, 0, 1, 0.25], [0, 1, -0.5, 0.375]),
  matrixOfRows([0, 0.5, 0, 0], [0.5, 0, 0, 0.125]),
  matrixOfRows([1, 0, 0, 0], [0, 1, 0, 0], undefined, [0, 0, 0, 2]),
];

function onMatrix({ t, model, scene }: World, edit: () => void): void {
  scene.relies.add('texture-matrix');
  if (model.state.matrixMode !== GL.TEXTURE) t.gl.glMatrixMode(GL.TEXTURE);
  edit();
}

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

const INTERLEAVED = [
  { format: GL.T2F_V3F, size: 2, stride: 20, vertex: [3, 8] },
  { format: GL.V3F, size: 1, stride: 12, vertex: [3, 0] },
  { format: GL.T4F_V4F, size: 4, stride: 32, vertex: [4, 16] },
  { format: GL.T2F_N3F_V3F, size: 2, stride: 32, vertex: [3, 20] },
];

const TABLE = {
  draw: { weight: 6, run: (world, choices, vocabulary) => draw(world, choices, vocabulary) },
  pointer: {
    weight: 4,
    run: (world, [a, b, c, d], { sizes, types, has, isWide }) =>
      world.point(
        world.layoutOf(pick(sizes, a), pick(types, b), c, isWide),
        has('buffer-objects') && d % 2 === 1,
      ),
  },
  switch: {
    weight: 2,
    run: ({ t, model }, [a]) =>
      switchArray(
        t,
        a % 4 === 3 ? model.state.array('texCoord').enabled : !model.state.array('texCoord').enabled,
      ),
  },
  current: { run: (world, [a]) => world.setCurrent(world.model.state.activeUnit, pick([2, 3, 4, 1], a)) },
  edit: {
    weight: 2,
    run(world, [a]) {
      const { t } = world;
      const stored = world.storedFor(world.model.state.array('texCoord'));
      // An interleaved block holds positions too, and keeps them only if it is edited in place.
      if (!stored || t.blocks[stored.address.block].runs.length > 1) return;
      const whole = { block: stored.address.block, offset: 0 };
      t.write(whole, world.runOf(stored.layout));
      // A buffer holds a copy, so an edit that is not uploaded must not show.
      if (!stored.buffer || a % 4 === 2) return;
      world.bind(GL.ARRAY_BUFFER, stored.buffer);
      const skipped = a % 4 === 3 ? 8 * Math.floor(t.blocks[whole.block].bytes / 16) : 0;
      if (a % 4 !== 1)
        t.gl.glBufferSubData(GL.ARRAY_BUFFER, skipped, t.blocks[whole.block].bytes - skipped, {
          ...whole,
          offset: skipped,
        });
      else t.gl.glBufferData(GL.ARRAY_BUFFER, t.blocks[whole.block].bytes, whole, GL.DYNAMIC_DRAW);
    },
  },
  texturing: {
    run: ({ t, model }) =>
      t.call(model.state.unit.enabled.has(GL.TEXTURE_2D) ? 'glDisable' : 'glEnable', [GL.TEXTURE_2D]),
  },
  'texture-zero': {
    run(world, choices, vocabulary) {
      const { t, model, textures } = world;
      t.gl.glBindTexture(GL.TEXTURE_2D, 0);
      draw(world, choices, vocabulary);
      t.gl.glBindTexture(GL.TEXTURE_2D, textures.get(model.state.activeUnit)!);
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
  'inside-begin': {
    needs: ['immediate-mode', 'errors'],
    run({ t, base }) {
      t.gl.glBegin(GL.TRIANGLES);
      t.gl.glDrawArrays(GL.TRIANGLES, base, 3);
      t.gl.glEnd();
    },
  },
  'flat-shading': { run: ({ t }) => t.gl.glShadeModel(GL.FLAT) },
  look: { run: (world) => world.look() },
  matrix: {
    needs: ['texture-matrix'],
    weight: 2,
    run: (world, [a]) =>
      onMatrix(world, () => {
        if (a % 5 === 3) world.t.gl.glTranslatef(0.375, 0.25, 0);
        else if (a % 5 === 4) world.t.gl.glRotatef(90, 0, 0, 1);
        else world.t.gl.glLoadMatrixf(MATRICES[a % 5]);
      }),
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
    run({ t, model }) {
      const isOn = model.state.unit.enabled.has(GL.TEXTURE_GEN_S);
      if (!isOn) t.gl.glTexGeni(GL.S, GL.TEXTURE_GEN_MODE, GL.OBJECT_LINEAR);
      if (!isOn) t.gl.glTexGenfv(GL.S, GL.OBJECT_PLANE, [0.5, 0.25, 0, 0.5]);
      t.call(isOn ? 'glDisable' : 'glEnable', [GL.TEXTURE_GEN_S]);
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
  query: { needs: ['queries'], weight: 4, run: query },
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
  'push-client': {
    needs: ['client-attrib-stack'],
    weight: 2,
    run({ t, model }, [a, b]) {
      const repeat = b % 8 === 7 ? 6 : undefined;
      const mask = pick(
        [GL.CLIENT_VERTEX_ARRAY_BIT, GL.CLIENT_ALL_ATTRIB_BITS, GL.CLIENT_PIXEL_STORE_BIT],
        a,
      );
      if (model.state.clientStack.length + (repeat ?? 1) <= 16)
        t.call('glPushClientAttrib', [mask], { repeat });
    },
  },
  'pop-client': {
    needs: ['client-attrib-stack'],
    weight: 2,
    run: ({ t, model }, _, { has }) =>
      (model.state.clientStack.length > 0 || has('errors')) && t.gl.glPopClientAttrib(),
  },
  'server-stack': {
    needs: ['attrib-stack'],
    run: ({ t, model }) =>
      model.state.attribStack.length > 0 ? t.gl.glPopAttrib() : t.gl.glPushAttrib(GL.ENABLE_BIT),
  },
  compile: {
    needs: ['display-lists'],
    weight: 3,
    run(world, choices, vocabulary) {
      const { t } = world;
      const executes = choices[3] % 4 === 3;
      const name = world.prepare(() => t.generateList());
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
      const names = (['switch', 'pointer', 'client-unit'] as const).slice(
        0,
        vocabulary.has('multitexture') ? 3 : 2,
      );
      // Set-up would be compiled, so unit 1 gets its texture first, and the pointer is to client memory.
      if (pick(names, a) === 'client-unit') world.addTexture(1);
      world.t.gl.glNewList(name, GL.COMPILE);
      ACTIONS[pick(names, a)].run(world, [...rest, 0], vocabulary);
      world.t.gl.glEndList();
      world.lists.push({ name, arrayUnits: [] });
    },
  },
  interleaved: {
    needs: ['interleaved-arrays'],
    weight: 2,
    run(world, [a, b, c], { has }) {
      const { format, size, stride, vertex } = pick(INTERLEAVED, a);
      const step = stride + 8 * (b % 2);
      const pointer = world.store(
        { size, type: 'float', stride: step, offset: 0 },
        has('buffer-objects') && c % 3 === 2,
        [world.positionRun(vertex[0], step, vertex[1])],
      );
      world.t.gl.glInterleavedArrays(format, b % 2 ? step : 0, pointer);
    },
  },
  'client-unit': {
    needs: ['multitexture'],
    weight: 3,
    run: (world) => world.selectClientUnit(1 - world.model.state.client.clientUnit),
  },
  'server-unit': {
    needs: ['multitexture'],
    weight: 2,
    run(world) {
      world.addTexture(1);
      world.t.gl.glActiveTexture(GL.TEXTURE1 - world.model.state.activeUnit);
    },
  },
  bind: {
    needs: ['buffer-objects'],
    run: (world, [a]) => world.bind(GL.ARRAY_BUFFER, pick([undefined, ...world.buffers.values()], a)?.buffer),
  },
  delete: {
    needs: ['buffer-objects'],
    run({ t, model, buffers }, [a]) {
      // Popping a deleted buffer is undefined, and so is the pointer of a normal array that has lost one.
      const { clientStack, client } = model.state;
      const isSafe =
        clientStack.length === 0 && !client.arrays.some(({ name, enabled }) => enabled && name === 'normal');
      if (!isSafe || buffers.size === 0) return;
      const [name, { buffer }] = pick([...buffers], a);
      t.gl.glDeleteBuffers(1, buffer.address);
      buffers.delete(name);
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
} satisfies Record<string, Action>;

export type ActionName = keyof typeof TABLE;
export const ACTIONS: Readonly<Record<string, Action>> = TABLE;
