/** Queries with their expectations in line. */
import { enumName, GL } from '../../../reference/api/enums.js';
import { FIXED_ONE, SCALARS, type Scalar } from '../../../reference/api/scalars.js';
import { isAddress, NO_BLOCK, sentinelValue, type Address, type Loaded } from '../../program/program.js';
import type { CheckOptions, Script } from '../../program/script.js';
import type { Expected } from '../../program/trial.js';
import { TYPES } from './formats.js';
import type { Buffer } from './scene.js';
import type { TexCoords } from './tex-coords.js';

const TABLE = {
  boolean: ['glGetBooleanv', 'ubyte'],
  integer: ['glGetIntegerv', 'int'],
  float: ['glGetFloatv', 'float'],
  double: ['glGetDoublev', 'double'],
  fixed: ['glGetFixedv', 'int'],
} as const satisfies Record<string, [string, Scalar]>;

export type Getter = keyof typeof TABLE;
export const GETTERS = Object.keys(TABLE) as Getter[];
/** For state that ES lacks. */
export const DESKTOP_GETTERS = GETTERS.filter((getter) => getter !== 'fixed');

export function getterCommand(getter: Getter): `gl${string}` {
  return TABLE[getter][0];
}

export function getterScalar(getter: Getter): Scalar {
  return TABLE[getter][1];
}

function convert(value: Expected, getter: Getter, isEnum: boolean): Expected {
  if (value === null) return null;
  if (getter === 'boolean') return Number(value !== 0);
  if (getter !== 'fixed' || isEnum) return value;
  return Array.isArray(value)
    ? [Math.floor(value[0] * FIXED_ONE), Math.ceil(value[1] * FIXED_ONE)]
    : Math.min(value * FIXED_ONE, SCALARS.int.max);
}

/** The output is one value longer than needed, and that value must stay unwritten. No values: the call must write nothing. */
export function expectGet(
  t: Script,
  getter: Getter,
  pname: number,
  values: Expected[],
  options?: CheckOptions,
): Address {
  const [command, scalar] = TABLE[getter];
  t.needs('queries');
  const output = t.output('value', scalar, values.length + 1);
  const show = /TYPE|ACTIVE_TEXTURE|MODE/.test(enumName(pname)) ? 'enum' : undefined;
  const converted = values.map((value) => convert(value, getter, show === 'enum'));
  const what = `${command}(${enumName(pname)})`;
  t.expect(
    t.call(command, [pname, output]),
    { kind: 'values', what, values: [...converted, sentinelValue(scalar)], show },
    { relies: [command], ...options },
  );
  return output;
}

export function expectInteger(t: Script, pname: number, value: Expected, options?: CheckOptions): Address {
  return expectGet(t, 'integer', pname, [value], options);
}

/** The client stack's depth, which has a least value and no greatest (table 6.29). `step` observes it. */
export function expectClientStackLimit(t: Script): { depth: Loaded; step: number } {
  const { block } = expectInteger(t, GL.MAX_CLIENT_ATTRIB_STACK_DEPTH, [16, SCALARS.int.max]);
  return { depth: { load: block }, step: t.steps.length - 1 };
}

export function expectEnabled(t: Script, cap: number, enabled: boolean, options?: CheckOptions): void {
  const what = `glIsEnabled(${enumName(cap)})`;
  t.expect(
    t.gl.glIsEnabled(cap),
    { kind: 'values', what, values: [Number(enabled)] },
    { relies: ['glIsEnabled'], ...options },
  );
}

/** A number is an offset into a buffer, and zero is also the null pointer. */
export function expectPointer(
  t: Script,
  pointer: Address | number,
  pname: number = GL.TEXTURE_COORD_ARRAY_POINTER,
  options?: CheckOptions,
  command = 'glGetPointerv',
): void {
  const values = isAddress(pointer) ? [pointer.block, pointer.offset] : [NO_BLOCK, pointer];
  t.expect(
    t.call(command, [pname, null]),
    { kind: 'values', what: `${command}(${enumName(pname)})`, values, show: 'pointer' },
    options,
  );
}

export function expectBinding(
  t: Script,
  pname: number,
  buffer: Buffer | undefined,
  options?: CheckOptions,
): void {
  t.needs('buffer-objects');
  if (!buffer) {
    expectInteger(t, pname, 0, options);
    return;
  }
  const step = t.gl.glGetIntegerv(pname, t.output('value', 'int', 1));
  t.expect(
    step,
    { kind: 'name', what: `glGetIntegerv(${enumName(pname)})`, nameStep: buffer.step },
    { relies: ['glGetIntegerv'], ...options },
  );
}

export interface Description {
  size: number;
  type: number;
  stride: number;
  pointer: Address | number;
}

/** Of the selected unit's texture coordinate array. */
export function expectDescription(
  t: Script,
  { size, type, stride, pointer }: Description,
  options?: CheckOptions,
): void {
  expectInteger(t, GL.TEXTURE_COORD_ARRAY_SIZE, size, options);
  expectInteger(t, GL.TEXTURE_COORD_ARRAY_TYPE, type, options);
  expectInteger(t, GL.TEXTURE_COORD_ARRAY_STRIDE, stride, options);
  expectPointer(t, pointer, undefined, options);
}

export function descriptionOf({ size, type, stride, address, buffer }: TexCoords): Description {
  return { size, type: TYPES[type].gl, stride, pointer: buffer ? address.offset : address };
}

/** Memory for a pointer that no draw will follow. */
export function scratch(t: Script): Address {
  return { ...t.block({ label: 'data', type: 'ubyte', bytes: 256, runs: [] }), offset: 8 };
}

/** Makes the pointer call that gives this description. */
export function pointed(t: Script, description: Description): Description {
  const { size, type, stride, pointer } = description;
  t.gl.glTexCoordPointer(size, type, stride, pointer);
  return description;
}

/** Gives the selected unit's array one of two descriptions that share nothing with each other. */
export function describe(t: Script, which: 0 | 1 = 0): Description {
  const description =
    which === 0
      ? { size: 3, type: GL.SHORT, stride: 10, pointer: scratch(t) }
      : { size: 2, type: GL.FLOAT, stride: 24, pointer: scratch(t) };
  return pointed(t, description);
}

/** The switch, and the four parts of the description. */
export function expectArray(
  t: Script,
  enabled: boolean,
  description: Description,
  options?: CheckOptions,
): void {
  expectEnabled(t, GL.TEXTURE_COORD_ARRAY, enabled, options);
  expectDescription(t, description, options);
}

export function switchArray(t: Script, enabled: boolean, cap: number = GL.TEXTURE_COORD_ARRAY): void {
  t.call(enabled ? 'glEnableClientState' : 'glDisableClientState', [cap]);
}

/** OpenGL 4.6, section 10.3.3, names INVALID_VALUE for a client state that is no array. */
export function laterCodesForBadArray(t: Script): number[] {
  return (t.version ?? Infinity) >= 40 ? [GL.INVALID_VALUE] : [];
}
