/** Set, then get. */
import { GL } from '../../reference/api/enums.js';
import { about } from '../verify/values.js';
import { family, keysOf, product, single, type Case } from './case.js';
import { ELSEWHERE, goElsewhere } from './kit/elsewhere.js';
import { completed, ES_TYPES, needFormat, SIZES, TYPES } from './kit/formats.js';
import {
  describe,
  DESKTOP_GETTERS,
  expectArray,
  expectDescription,
  expectEnabled,
  expectGet,
  expectPointer,
  GETTERS,
  scratch,
  switchArray,
} from './kit/queries.js';
import { setCurrent } from './kit/scene.js';

const SUFFIX_TYPES = { s: 'short', i: 'int', f: 'float', d: 'double' } as const;

export const CASES: Case[] = [
  family(
    'queries/size',
    SIZES.flatMap((size) => product({ size: [size], getter: size > 1 ? GETTERS : DESKTOP_GETTERS })),
    { plan: 'Sets a size and reads it back.', clauses: ['query.format', 'pointer.state'] },
    (t, { size, getter }) => {
      needFormat(t, size, 'float');
      describe(t, size === 3 ? 1 : 0);
      t.gl.glTexCoordPointer(size, GL.FLOAT, 0, scratch(t));
      expectGet(t, getter, GL.TEXTURE_COORD_ARRAY_SIZE, [size]);
    },
  ),

  family(
    'queries/type',
    keysOf(TYPES).flatMap((type) =>
      product({ type: [type], getter: ES_TYPES.some((each) => each === type) ? GETTERS : DESKTOP_GETTERS }),
    ),
    {
      plan: 'Sets a type and reads it back.',
      clauses: ['query.format', 'pointer.state'],
    },
    (t, { type, getter }) => {
      needFormat(t, 4, type);
      describe(t, type === 'short' ? 1 : 0);
      t.gl.glTexCoordPointer(4, TYPES[type].gl, 0, scratch(t));
      expectGet(t, getter, GL.TEXTURE_COORD_ARRAY_TYPE, [TYPES[type].gl]);
    },
  ),

  family(
    'queries/stride',
    [
      ...product({ bytes: [0, 4, 8, 20, 256, 2048], getter: GETTERS }),
      ...product({ bytes: [32768, 65540], getter: ['integer'] }),
    ],
    {
      plan: 'Sets a stride and reads it back as given, zero included.',
      clauses: ['query.stride', 'pointer.state'],
    },
    (t, { bytes, getter }) => {
      // GL 4.4 brings a ceiling, which is at least 2048.
      if (bytes > 2048) t.onlyWhere({ versions: [0, 44] });
      describe(t);
      t.gl.glTexCoordPointer(2, GL.FLOAT, bytes, scratch(t));
      expectGet(t, getter, GL.TEXTURE_COORD_ARRAY_STRIDE, [bytes]);
    },
  ),

  family(
    'queries/elsewhere/{where}',
    product({ where: keysOf(ELSEWHERE), getter: GETTERS }).filter(
      ({ where, getter }) => getter !== 'fixed' || (where !== 'compiling' && where !== 'locked'),
    ),
    {
      plan: 'Sets the array on another unit, or in a state that a shim tracks apart, and reads all of it through one getter.',
      clauses: ['query.format', 'query.stride', 'query.enabled', 'query.pointer'],
    },
    (t, { where, getter }) => {
      t.gl.glTexCoordPointer(2, GL.FLOAT, 0, scratch(t));
      const { pointer, leave } = goElsewhere(t, where);
      const type = t.es ? GL.FIXED : GL.DOUBLE;
      t.gl.glTexCoordPointer(3, type, 40, pointer);
      switchArray(t, true);
      expectGet(t, getter, GL.TEXTURE_COORD_ARRAY, [1]);
      expectGet(t, getter, GL.TEXTURE_COORD_ARRAY_SIZE, [3]);
      expectGet(t, getter, GL.TEXTURE_COORD_ARRAY_STRIDE, [40]);
      expectGet(t, getter, GL.TEXTURE_COORD_ARRAY_TYPE, [type]);
      expectPointer(t, pointer);
      leave();
    },
  ),

  family(
    'queries/pointer',
    product({ to: ['memory', 'null'], array: ['on', 'off'] }),
    { plan: 'Sets a pointer and reads it back.', clauses: ['query.pointer', 'pointer.state'] },
    (t, { to, array }) => {
      describe(t);
      switchArray(t, array === 'on');
      const pointer = to === 'memory' ? scratch(t) : null;
      t.gl.glTexCoordPointer(2, GL.FLOAT, 0, pointer);
      expectPointer(t, pointer ?? 0);
    },
  ),

  family(
    'queries/enabled',
    product({ getter: [...GETTERS, 'is-enabled'] }),
    {
      plan: 'Switches the array on twice and off twice, and reads the switch each time.',
      clauses: ['query.enabled', 'enable.switch'],
    },
    (t, { getter }) => {
      for (const enabled of [true, true, false, false, true]) {
        switchArray(t, enabled);
        if (getter === 'is-enabled') expectEnabled(t, GL.TEXTURE_COORD_ARRAY, enabled);
        else expectGet(t, getter, GL.TEXTURE_COORD_ARRAY, [Number(enabled)]);
      }
    },
  ),

  family(
    'queries/pointer-keeps-switch',
    product({ array: ['on', 'off'] }),
    { plan: 'A pointer call leaves the switch alone.', clauses: ['enable.independent'] },
    (t, { array }) => {
      switchArray(t, array === 'on');
      describe(t);
      expectEnabled(t, GL.TEXTURE_COORD_ARRAY, array === 'on');
    },
  ),

  single(
    'queries/switch-keeps-description',
    {
      plan: 'Switching the array on and off leaves its description alone.',
      clauses: ['enable.independent', 'pointer.state'],
    },
    (t) => {
      const description = describe(t);
      switchArray(t, true);
      expectDescription(t, description);
      switchArray(t, false);
      expectDescription(t, description);
    },
  ),

  single(
    'queries/texturing-is-separate',
    {
      plan: 'GL_TEXTURE_2D and the array have separate switches.',
      clauses: ['enable.independent', 'query.enabled'],
    },
    (t) => {
      const description = describe(t);
      t.gl.glEnable(GL.TEXTURE_2D);
      expectArray(t, false, description);
      switchArray(t, true);
      t.gl.glDisable(GL.TEXTURE_2D);
      expectArray(t, true, description);
      expectEnabled(t, GL.TEXTURE_2D, false);
    },
  ),

  family(
    'queries/current/conversion',
    product({ getter: GETTERS }),
    {
      plan: 'Reads a current coordinate that has fractions, a sign and a zero through each getter.',
      clauses: ['query.conversion', 'current.set'],
    },
    (t, { getter }) => {
      const values = [2.75, -3.75, 0, 0.25];
      setCurrent(t, values);
      const expected =
        getter === 'integer'
          ? [3, -4, 0, 0]
          : getter === 'boolean'
            ? values
            : values.map((value) => about(value));
      expectGet(t, getter, GL.CURRENT_TEXTURE_COORDS, expected);
    },
  ),

  family(
    'queries/current/set',
    product({ size: SIZES, suffix: ['s', 'i', 'f', 'd'], form: ['scalar', 'vector'] }),
    {
      plan: 'Calls one member of the glTexCoord family over an earlier coordinate, and reads all four back.',
      clauses: ['current.set'],
    },
    (t, { size, suffix, form }) => {
      const values = [3, -5, 7, 2].slice(0, size);
      t.gl.glTexCoord4f(9, 9, 9, 9);
      if (form === 'scalar') t.call(`glTexCoord${size}${suffix}`, values);
      else t.call(`glTexCoord${size}${suffix}v`, [t.data('values', SUFFIX_TYPES[suffix], values)]);
      expectGet(
        t,
        'float',
        GL.CURRENT_TEXTURE_COORDS,
        completed(values).map((value) => about(value)),
      );
    },
  ),

  family(
    'queries/current/shrink-twice',
    product({ size: [1, 2, 3] }),
    {
      plan: 'Goes from four coordinates to fewer, twice. The second time must bring the defaults back too.',
      clauses: ['current.set'],
    },
    (t, { size }) => {
      const values = [3, -5, 7].slice(0, size);
      for (let round = 0; round < 2; round++) {
        t.gl.glTexCoord4f(9, 9, 9, 9);
        t.call(`glTexCoord${size}f`, values);
      }
      expectGet(
        t,
        'float',
        GL.CURRENT_TEXTURE_COORDS,
        completed(values).map((value) => about(value)),
      );
    },
  ),

  single(
    'queries/version',
    {
      plan: 'The version string has the form that says which commands exist.',
      clauses: ['query.strings', 'pointer.available'],
    },
    (t) => {
      const pattern = t.es ? '^OpenGL ES-C[ML] 1\\.[1-9]' : '^(1\\.[1-9]|[2-9]\\.\\d)\\d*(\\.\\d+)?( |$)';
      t.expect(t.gl.glGetString(GL.VERSION), { kind: 'string', what: 'glGetString(GL_VERSION)', pattern });
    },
  ),
].flat();
