/** Server state that bears on a draw's coordinates, changed between draws. Queued draws and dirty flags go wrong here. */
import { GL } from '../../reference/api/enums.js';
import { FRAME_SIZE } from '../program/program.js';
import type { ClauseId } from '../spec/clauses.js';
import { covering, family, keysOf, product, type Case } from './case.js';
import { Probe, type ProbeOptions } from './kit/probe.js';
import { switchArray } from './kit/queries.js';
import { CORE_CALLS, ES_CALLS, ROUTES } from './kit/routes.js';
import { onUnit, setCurrent, uploadPalette } from './kit/scene.js';
import { constant, type Texturing } from './kit/tex-coords.js';
import { OTHER_PLANE, PLANES, setTexgen, showGenerated } from './kit/texgen.js';
import { centreOf, matrixOfRows, VIEWS } from './kit/views.js';

const BITS = {
  current: GL.CURRENT_BIT,
  enable: GL.ENABLE_BIT,
  texture: GL.TEXTURE_BIT,
  transform: GL.TRANSFORM_BIT,
};

/** One value of some state: the single call that sets it on the active unit, and what a draw then shows. */
type Value = [set: () => unknown, shows: Texturing[]];

interface ServerState {
  clause: ClauseId;
  savedBy: (keyof typeof BITS)[];
  options?: ProbeOptions;
  /** Makes whatever calls the two values need beforehand. */
  prepare: (probe: Probe, select: (calls: () => unknown) => unknown) => [Value, Value];
}

function generated(probe: Probe, plane: number[]): Texturing[] {
  showGenerated(probe, 0, plane);
  return probe.showing;
}

function inBlue({ showing: [layer] }: Probe): Texturing[] {
  return [(elements) => ({ ...layer(elements), palette: 'blue' })];
}

function textureSwitch(target: number, palette: ProbeOptions['palette']): ServerState {
  return {
    clause: 'texture.off',
    savedBy: ['enable', 'texture'],
    options: { palette, size: palette === 'str' ? 3 : 2, view: VIEWS.plain },
    prepare: ({ t, showing }) => [
      [() => t.gl.glEnable(target), showing],
      [() => t.gl.glDisable(target), []],
    ],
  };
}

/** `values` gets s generated from the object plane, with the eye plane set apart from it. */
function texgen(savedBy: ServerState['savedBy'], values: (probe: Probe) => [Value, Value]): ServerState {
  return {
    clause: 'transform.texgen',
    savedBy,
    prepare(probe, select) {
      select(() => {
        setTexgen(probe.t, 0, 'object');
        probe.t.gl.glEnable(GL.TEXTURE_GEN_S);
      });
      return values(probe);
    },
  };
}

const STATES = {
  matrix: {
    clause: 'transform.matrix',
    savedBy: [],
    prepare(probe) {
      const { t, coords, scene } = probe;
      const loading = (matrix: number[]): Value => {
        coords.matrix = matrix;
        return [() => t.gl.glLoadMatrixf(matrix), [coords.shown()]];
      };
      scene.loadView(VIEWS.fractions.matrix!, coords.unit);
      t.gl.glMatrixMode(GL.TEXTURE);
      return [
        loading(matrixOfRows([1, 0, 0, 0.25], [0, 1, 0, -0.375])),
        loading(matrixOfRows([0, 1, 0, 0], [1, 0, 0, 0])),
      ];
    },
  },
  current: {
    clause: 'current.set',
    savedBy: ['current'],
    prepare({ t, coords: { unit } }) {
      const at = (...texel: number[]): Value => {
        const coordinates = texel.map(centreOf);
        return [() => setCurrent(t, coordinates, unit), [constant(coordinates)]];
      };
      onUnit(t, 'glClientActiveTexture', unit, () => switchArray(t, false));
      return [at(t.random.below(4), 6), at(5, t.random.below(4))];
    },
  },
  'texgen-switch': texgen(['enable', 'texture'], (probe) => [
    [() => probe.t.gl.glDisable(GL.TEXTURE_GEN_S), probe.showing],
    [() => probe.t.gl.glEnable(GL.TEXTURE_GEN_S), generated(probe, PLANES[0])],
  ]),
  'texgen-plane': texgen(['texture'], (probe) => [
    [() => probe.t.gl.glTexGenfv(GL.S, GL.OBJECT_PLANE, PLANES[0]), generated(probe, PLANES[0])],
    [() => probe.t.gl.glTexGenfv(GL.S, GL.OBJECT_PLANE, OTHER_PLANE), generated(probe, OTHER_PLANE)],
  ]),
  'texgen-mode': texgen(['texture'], (probe) => [
    [() => probe.t.gl.glTexGeni(GL.S, GL.TEXTURE_GEN_MODE, GL.OBJECT_LINEAR), generated(probe, PLANES[0])],
    [() => probe.t.gl.glTexGeni(GL.S, GL.TEXTURE_GEN_MODE, GL.EYE_LINEAR), generated(probe, OTHER_PLANE)],
  ]),
  'texture-1d': textureSwitch(GL.TEXTURE_1D, 's'),
  'texture-2d': textureSwitch(GL.TEXTURE_2D, 'st'),
  'texture-3d': textureSwitch(GL.TEXTURE_3D, 'str'),
  binding: {
    clause: 'texture.sampling',
    savedBy: ['texture'],
    prepare(probe) {
      const { t, scene, coords, texture } = probe;
      const other = scene.addTexture('blue', coords.unit);
      return [
        [() => t.gl.glBindTexture(GL.TEXTURE_2D, texture), probe.showing],
        [() => t.gl.glBindTexture(GL.TEXTURE_2D, other), inBlue(probe)],
      ];
    },
  },
  image: {
    clause: 'texture.sampling',
    savedBy: [],
    prepare: (probe) => [
      [() => uploadPalette(probe.t, 'st'), probe.showing],
      [() => uploadPalette(probe.t, 'blue'), inBlue(probe)],
    ],
  },
  // With no mipmaps, the second filter leaves the texture incomplete.
  filter: {
    clause: 'texture.off',
    savedBy: ['texture'],
    prepare: ({ t, showing }) => [
      [() => t.gl.glTexParameteri(GL.TEXTURE_2D, GL.TEXTURE_MIN_FILTER, GL.NEAREST), showing],
      [() => t.gl.glTexParameteri(GL.TEXTURE_2D, GL.TEXTURE_MIN_FILTER, GL.NEAREST_MIPMAP_NEAREST), []],
    ],
  },
} satisfies Record<string, ServerState>;

type StateName = keyof typeof STATES;

class Experiment {
  readonly probe: Probe;
  readonly values: [Value, Value];

  constructor(t: Probe['t'], state: StateName, options: ProbeOptions) {
    const { prepare, options: own }: ServerState = STATES[state];
    this.probe = new Probe(t, { ...options, ...own, figures: 3 });
    this.values = prepare(this.probe, (calls) => this.onOwnUnit(calls));
  }

  onOwnUnit(calls: () => unknown): unknown {
    return onUnit(this.probe.t, 'glActiveTexture', this.probe.coords.unit, calls);
  }

  draw(figure: number, [, shows]: Value): void {
    this.probe.showing = shows;
    this.probe.draw(figure);
  }
}

const state = keysOf(STATES);

/** Commands that would spoil a draw if they came before it. */
const SPOILERS = {
  'delete-texture': ({ t, texture }) => t.gl.glDeleteTextures(1, { block: texture.load, offset: 0 }),
  viewport: ({ t }) => t.gl.glViewport(FRAME_SIZE / 2, 0, FRAME_SIZE, FRAME_SIZE),
  modelview: ({ t }) => t.gl.glTranslatef(1, 0, 0),
  clear(probe) {
    probe.t.gl.glClear(GL.COLOR_BUFFER_BIT);
    probe.scene.shapes.length = 0;
    probe.draw(1);
  },
} satisfies Record<string, (probe: Probe) => unknown>;

export const CASES: Case[] = [
  family(
    'server-state/direct/{state}',
    covering({ state, unit: [0, 1] }, { route: ES_CALLS }),
    {
      plan: 'Draws, changes one piece of server state and draws, changes it back and draws. No other call comes between the draws.',
      clauses: (row) => ['draw.order', STATES[row.state].clause, ROUTES[row.route].clause],
    },
    (t, { state: name, ...row }) => {
      const experiment = new Experiment(t, name, row);
      experiment.onOwnUnit(() => {
        for (const figure of [0, 1, 2]) {
          const value = experiment.values[figure % 2];
          value[0]();
          experiment.draw(figure, value);
        }
      });
      experiment.probe.expect();
    },
  ),

  family(
    'server-state/list/{state}',
    covering({ state, unit: [0, 1] }, { route: CORE_CALLS }),
    {
      plan: 'Compiles a change of server state and draws, calls the list and draws, then sets the first value again and draws.',
      clauses: (row) => ['lists.server-state', STATES[row.state].clause, ROUTES[row.route].clause],
    },
    (t, { state: name, ...row }) => {
      const experiment = new Experiment(t, name, row);
      const [first, second] = experiment.values;
      experiment.onOwnUnit(first[0]);
      const list = t.compile(() => experiment.onOwnUnit(second[0]));
      experiment.draw(0, first);
      t.gl.glCallList(list);
      experiment.draw(1, second);
      experiment.onOwnUnit(first[0]);
      experiment.draw(2, first);
      experiment.probe.expect();
    },
  ),

  family(
    'server-state/pop/{state}',
    covering({ state, bit: keysOf(BITS), unit: [0, 1] }, { route: CORE_CALLS }),
    {
      plan: 'Pushes one group, changes some state and draws, pops and draws, then repeats the change and draws.',
      clauses: (row) => ['stack.server-groups', STATES[row.state].clause, ROUTES[row.route].clause],
    },
    (t, { state: name, bit, ...row }) => {
      const experiment = new Experiment(t, name, row);
      const [first, second] = experiment.values;
      const { savedBy }: ServerState = STATES[name];
      experiment.onOwnUnit(first[0]);
      t.gl.glPushAttrib(BITS[bit]);
      experiment.onOwnUnit(second[0]);
      experiment.draw(0, second);
      t.gl.glPopAttrib();
      experiment.draw(1, savedBy.includes(bit) ? first : second);
      experiment.onOwnUnit(second[0]);
      experiment.draw(2, second);
      experiment.probe.expect();
    },
  ),

  family(
    'server-state/afterwards/{command}',
    product({ command: keysOf(SPOILERS), route: ES_CALLS }),
    {
      plan: 'Draws, and gives a command that would have changed the picture had it come first.',
      clauses: ({ route }) => ['draw.order', ROUTES[route].clause],
    },
    (t, { command, route }) => {
      const probe = new Probe(t, { route, figures: 2 });
      t.gl.glMatrixMode(GL.MODELVIEW);
      probe.draw(0);
      SPOILERS[command](probe);
      probe.expect();
    },
  ),
].flat();
