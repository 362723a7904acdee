/** Section 6.1: the glGet commands and their conversions. */
import { GL } from '../api/enums.js';
import { writeValues, type Pointer, type Values } from '../api/pointers.js';
import { FIXED_ONE, type Scalar } from '../api/scalars.js';
import { ARRAY_KINDS, ARRAY_NAMES, arrayEnum } from './array-kinds.js';
import { isEnabled, refuseUnmodelled } from './enables.js';
import { checkEnum, UnsupportedError } from './errors.js';
import type { State } from './state.js';
import { VARIABLES, type Kind } from './state-variables.js';

const INT_MAX = 2 ** 31 - 1;

type Conversion = (value: number, kind: Kind) => number;

function nearestInteger(value: number): number {
  return Math.min(Math.max(Math.round(value), -INT_MAX - 1), INT_MAX);
}

// [query.conversion]
const toBoolean: Conversion = (value) => Number(value !== 0);
const toInteger: Conversion = (value, kind) =>
  nearestInteger(kind === 'scaled' ? (value * (2 * INT_MAX + 1) - 1) / 2 : value);
const toFixed: Conversion = (value, kind) => nearestInteger(kind === 'enum' ? value : value * FIXED_ONE);
const unchanged: Conversion = (value) => value;

function valuesOf(state: State, pname: number, convert: Conversion): number[] {
  const enabled = isEnabled(state, pname);
  if (enabled !== undefined) return [convert(Number(enabled), 'number')];

  refuseUnmodelled(pname);
  if (pname === GL.PERSPECTIVE_CORRECTION_HINT || pname === GL.FOG_HINT)
    throw new UnsupportedError('querying hints');
  const variable = VARIABLES.get(pname);
  checkEnum(variable && variable.features.every((feature) => state.has(feature))); // [error.query]
  const value = variable.read(state);
  return Array.from(typeof value === 'number' ? [value] : value, (each) => convert(each, variable.kind));
}

export function queryCommands(state: State) {
  const getter =
    (scalar: Scalar, convert: Conversion) =>
    (pname: number, data: Values): void =>
      writeValues(data, scalar, valuesOf(state, pname, convert));

  // [query.pointer] [buffers.offset]
  const glGetPointerv = (pname: number, params: Pointer[]): void => {
    const name = ARRAY_NAMES.find((each) => arrayEnum(each, '_ARRAY_POINTER') === pname);
    checkEnum(name && state.has(ARRAY_KINDS[name].feature));
    params[0] = state.array(name).pointer;
  };

  return {
    glGetBooleanv: getter('ubyte', toBoolean),
    glGetIntegerv: getter('int', toInteger),
    glGetFloatv: getter('float', unchanged),
    glGetDoublev: getter('double', unchanged),
    glGetFixedv: getter('int', toFixed),
    glGetPointerv,
    glGetPointervEXT: glGetPointerv,

    // [error.flag]
    glGetError(): number {
      const code = state.error;
      state.error = GL.NO_ERROR;
      return code;
    },

    // [query.strings]
    glGetString(name: number): string | null {
      const { version, extensions } = state.config;
      checkEnum(name >= GL.VENDOR && name <= GL.EXTENSIONS);
      const versionString = `${version.es ? 'OpenGL ES-CM ' : ''}${version.number / 10}`;
      return ['texcoord-cts', 'texcoord-cts reference', versionString, extensions.join(' ')][
        name - GL.VENDOR
      ];
    },
  };
}
