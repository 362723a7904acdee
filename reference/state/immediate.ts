/** Sections 2.6 and 2.7: glBegin, glEnd, and the commands that set a current value or emit a vertex. */
import { COMMANDS } from '../api/commands.js';
import { GL } from '../api/enums.js';
import { readValues, type Values } from '../api/pointers.js';
import { SUFFIXES, type Suffix } from '../api/scalars.js';
import { normalize } from '../pipeline/fetch.js';
import type { Pipeline } from '../pipeline/pipeline.js';
import { ARRAY_KINDS, type ArrayName } from './array-kinds.js';
import { unitOf } from './client-arrays.js';
import { checkEnum, checkOperation } from './errors.js';
import { slotOf, type State } from './state.js';

const VERTEX = slotOf('vertex');

// [error.draw-mode]
export function checkMode(state: State, mode: number): void {
  checkEnum(mode >= GL.POINTS && mode <= (state.has('quads') ? GL.POLYGON : GL.TRIANGLE_FAN));
}

/** Sets a current value; setting the position emits a vertex. [current.set] [immediate.separate] */
export function setAttribute(
  state: State,
  pipeline: Pipeline,
  slot: number,
  values: ArrayLike<number>,
): void {
  const current = state.current[slot];
  for (let i = 0; i < 4; i++) current[i] = values[i] ?? Number(i === 3);
  if (slot === VERTEX && state.primitive !== null) pipeline.addCurrentVertex();
}

type Signed = 's' | 'i' | 'f' | 'd';
type Family<Name extends string, Lead extends number[] = []> = Record<Name, (...values: number[]) => void> &
  Record<`${Name}v`, (...args: [...Lead, Values]) => void>;

type AttributeCommands = Family<`glTexCoord${1 | 2 | 3 | 4}${Signed}`> &
  Family<`glMultiTexCoord${1 | 2 | 3 | 4}${Signed}`, [target: number]> &
  Family<`glVertex${2 | 3 | 4}${Signed}`> &
  Family<`glColor${3 | 4}${Suffix}`> &
  Family<`glNormal3${'b' | Signed}`> &
  Family<`glIndex${'ub' | Signed}`>;

const STEMS: Record<string, ArrayName> = {
  TexCoord: 'texCoord',
  Vertex: 'vertex',
  Color: 'color',
  Normal: 'normal',
  Index: 'index',
};

const MEMBERS = [...COMMANDS.keys()].flatMap((command) => {
  const match = /^gl(Multi)?(TexCoord|Vertex|Color|Normal|Index)(\d?)(u?[bsifd])(v?)$/.exec(command);
  if (!match) return [];
  const [, multi, stem, size, suffix, vector] = match;
  return {
    command,
    multi,
    name: STEMS[stem],
    size: Number(size || 1),
    scalar: SUFFIXES[suffix as Suffix],
    vector,
  };
});

function attributeCommands(state: State, pipeline: Pipeline): AttributeCommands {
  const entries = MEMBERS.map(({ command, multi, name, size, scalar, vector }) => {
    const run = (...args: (number | Values)[]): void => {
      const unit = multi ? unitOf(state, args.shift() as number) : 0; // [units.current]
      const given = vector ? readValues(args[0] as Values, scalar, size) : (args as number[]);
      const values = ARRAY_KINDS[name].normalized ? given.map((value) => normalize(value, scalar)) : given;
      setAttribute(state, pipeline, slotOf(name, unit), values);
    };
    return [command, run];
  });
  return Object.fromEntries(entries) as AttributeCommands;
}

export function begin(state: State, pipeline: Pipeline, mode: number): void {
  checkMode(state, mode);
  state.primitive = mode;
  pipeline.begin();
}

export function end(state: State, pipeline: Pipeline): void {
  const mode = state.primitive;
  checkOperation(mode !== null);
  state.primitive = null;
  pipeline.end(mode);
}

export function immediateCommands(state: State, pipeline: Pipeline) {
  return {
    ...attributeCommands(state, pipeline),
    glEdgeFlag: (flag: number | boolean): void =>
      setAttribute(state, pipeline, slotOf('edgeFlag'), [Number(Boolean(flag))]),
    glBegin: (mode: number): void => begin(state, pipeline, mode),
    glEnd: (): void => end(state, pipeline),
  };
}
