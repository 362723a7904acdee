/** Random sequences of legal and erroneous calls, judged against the reference with all the legal latitude. */
import { COMMANDS } from '../../reference/api/commands.js';
import { GL } from '../../reference/api/enums.js';
import { FEATURE_ORIGINS, type Feature } from '../../reference/api/features.js';
import { keysOf, type Case } from '../cases/case.js';
import { FIGURES, MODES } from '../cases/kit/figures.js';
import { TYPES } from '../cases/kit/formats.js';
import { EVERY_ROUTE, ROUTES } from '../cases/kit/routes.js';
import type { Script } from '../program/script.js';
import type { Vocabulary } from './actions/action.js';
import { ACTIONS, type ActionName } from './actions/index.js';
import { property } from './property.js';
import { Sequences, type Sequence } from './sequences.js';
import { World } from './world.js';

export interface Theme {
  features: readonly Feature[];
  /** Actions to leave out, although the features allow them. */
  except?: readonly ActionName[];
  /** An action to choose far more often than usual. */
  favourite?: ActionName;
  /** The choices for the first element of every array. */
  bases: number[];
  runs: number;
  isWide?: boolean;
}

function vocabularyOf({ features, isWide = false }: Theme, es: boolean): Vocabulary {
  const has = (feature: Feature): boolean =>
    feature === 'core' || (features.includes(feature) && (!es || FEATURE_ORIGINS[feature].es === true));
  const canDraw = ({ command, index }: (typeof ROUTES)['arrays']): boolean =>
    has(COMMANDS.get(command)!.feature) &&
    (index !== 'uint' || has('uint-indices')) &&
    (command !== 'glArrayElement' || has('immediate-mode'));
  return {
    has,
    isWide,
    routes: EVERY_ROUTE.filter((route) => canDraw(ROUTES[route])),
    modes: ['triangles', ...MODES.filter((mode) => mode !== 'triangles' && has(FIGURES[mode].feature))],
    sizes: has('desktop') ? [2, 3, 4, 1] : [2, 3, 4],
    types: [
      'float',
      ...keysOf(TYPES).filter(
        (type) => type !== 'float' && !TYPES[type].isPacked && has(TYPES[type].feature),
      ),
    ],
    getters: [
      'integer',
      ...(['boolean', 'float', 'double'] as const).filter((getter) => getter !== 'double' || has('desktop')),
    ],
  };
}

function sequencesOf(theme: Theme, es: boolean): Sequences {
  const { except = [], favourite, bases } = theme;
  const { has } = vocabularyOf(theme, es);
  const allowed = Object.entries(ACTIONS).filter(
    ([name, { needs = [], isWide }]) =>
      needs.every(has) && (!isWide || theme.isWide) && !except.includes(name as ActionName),
  );
  return new Sequences(
    allowed.flatMap(([name, { weight = 1 }]) => Array<string>(name === favourite ? 10 : weight).fill(name)),
    bases,
  );
}

/** Leaves the stacks empty, as the next program expects. */
function unwind({ t, model }: World): void {
  const { state } = model;
  for (let depth = state.clientStack.length; depth > 0; depth--) t.gl.glPopClientAttrib();
  if (state.attribStack.length > 0) t.gl.glPopAttrib();
  state.units.forEach(({ matrices }, unit) => {
    if (matrices.below.length === 0) return;
    if (model.state.activeUnit !== unit) t.gl.glActiveTexture(GL.TEXTURE0 + unit);
    t.gl.glMatrixMode(GL.TEXTURE);
    t.gl.glPopMatrix();
  });
}

function write(t: Script, { base, moves }: Sequence, vocabulary: Vocabulary): void {
  const world = new World(t, base);
  for (const [name, choices] of moves) ACTIONS[name].run(world, choices, vocabulary);
  world.look();
  world.expectErrors();
  t.setup(() => unwind(world));
}

export function statefulCase(id: string, theme: Theme): Case {
  return property(id, {
    plan: 'Makes a random sequence of calls that is free of undefined behaviour, and compares all that it observes with the reference.',
    clauses: ['enable.used', 'pointer.state', 'fetch.live', 'error.no-effect'],
    runs: theme.runs,
    arbitrary: (es) => sequencesOf(theme, es),
    write: (t, sequence) => write(t, sequence, vocabularyOf(theme, t.es)),
  });
}

const DRAWING: Feature[] = [
  'desktop',
  'texture-matrix',
  'draw-elements',
  'uint-indices',
  'quads',
  'immediate-mode',
  'array-element',
];
const GL_1_1: Feature[] = [
  'queries',
  'errors',
  'client-attrib-stack',
  'attrib-stack',
  'display-lists',
  'interleaved-arrays',
  'texgen',
];
const LATER: Feature[] = ['multitexture', 'buffer-objects', 'draw-range-elements', 'multi-draw'];

/** One fault ends a property, so each part of the API has a theme to itself. Negative strides are a fault of so many targets that they have their own. */
const THEMES: Record<string, Feature[]> = {
  drawing: [],
  queries: ['queries'],
  errors: ['errors'],
  'negative-strides': ['errors', 'queries'],
  stacks: ['client-attrib-stack', 'attrib-stack'],
  lists: ['display-lists'],
  interleaved: ['interleaved-arrays'],
  units: ['multitexture'],
  buffers: ['buffer-objects'],
  everything: [...GL_1_1, ...LATER],
};

export const STATEFUL: Case[] = Object.entries(THEMES).map(([name, features]) =>
  statefulCase(`property/stateful/${name}`, {
    features: [...DRAWING, ...features],
    ...(name === 'negative-strides' ? { favourite: 'bad-stride' } : { except: ['bad-stride'] }),
    bases: [0, 1, 6],
    runs: 8,
  }),
);
