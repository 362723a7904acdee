/** Sections 2.6 and 2.7: glBegin, glEnd, and the commands that set a current value or emit a vertex. */
import { COMMANDS } from '../api/commands.js';
import { GL } from '../api/enums.js';
import { readValues, type Values } from '../api/pointers.js';
import { fromFixed, SUFFIXES, type Suffix } from '../api/scalars.js';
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

/** Follows the setting of a current value: setting the position emits a vertex. [immediate.separate] */
export function provoke(state: State, pipeline: Pipeline, slot: number): void {
  if (slot === VERTEX && state.primitive !== null) pipeline.addCurrentVertex();
}

type Signed = 's' | 'i' | 'f' | 'd';
type Family<Name extends string, Lead extends number[] = []> = Record<Name, (...values: number[]) => void> &
  Record<`${Name}v`, (...args: [...Lead, Values]) => void>;

export type AttributeCommands = Family<`glTexCoord${1 | 2 | 3 | 4}${Signed}`> &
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

type Setter = (state: State, pipeline: Pipeline, args: unknown[]) => void;

// [current.set]
function setterOf([, multi, stem, digit, suffix, vector]: string[]): Setter {
  const size = Number(digit || 1);
  const scalar = SUFFIXES[suffix as Suffix];
  const firstSlot = slotOf(STEMS[stem]);
  const { normalized } = ARRAY_KINDS[STEMS[stem]];
  const firstArgument = multi ? 1 : 0;
  const firstValue = vector ? 0 : firstArgument;
  return (state, pipeline, args) => {
    const slot = firstSlot + (multi ? unitOf(state, args[0] as number) : 0); // [units.current]
    const given = vector ? readValues(args[firstArgument] as Values, scalar, size) : (args as number[]);
    const current = state.current[slot];
    for (let i = 0; i < size; i++)
      current[i] = normalized ? normalize(given[firstValue + i], scalar) : given[firstValue + i];
    for (let i = size; i < 4; i++) current[i] = i === 3 ? 1 : 0;
    provoke(state, pipeline, slot);
  };
}

/** Two hundred commands, and so made once for all contexts. `AttributeCommands` gives their types. */
export const ATTRIBUTE_SETTERS = new Map<string, Setter>();
for (const name of COMMANDS.keys()) {
  const match = /^gl(Multi)?(TexCoord|Vertex|Color|Normal|Index)(\d?)(u?[bsifd])(v?)$/.exec(name);
  if (match) ATTRIBUTE_SETTERS.set(name, setterOf(match));
}

export function immediateCommands(state: State, pipeline: Pipeline) {
  return {
    glEdgeFlag(flag: number | boolean): void {
      state.current[slotOf('edgeFlag')][0] = Number(Boolean(flag));
    },
    glMultiTexCoord4x(target: number, ...strq: [number, number, number, number]): void {
      state.current[slotOf('texCoord', unitOf(state, target))].set(strq.map(fromFixed));
    },
    glBegin(mode: number): void {
      checkMode(state, mode);
      state.primitive = mode;
      pipeline.begin();
    },
    glEnd(): void {
      const mode = state.primitive;
      checkOperation(mode !== null);
      state.primitive = null;
      pipeline.end(mode);
    },
  };
}
