/** Each error, on both sides of its boundary, and that the failed call left nothing behind. */
import { GL } from '../../reference/api/enums.js';
import type { Feature } from '../../reference/api/features.js';
import { UNTOUCHED, type Address } from '../program/program.js';
import type { Script } from '../program/script.js';
import type { ClauseId } from '../spec/clauses.js';
import { covering, family, keysOf, product, single, type Case } from './case.js';
import { DRAW_ERRORS } from './draw-errors.js';
import { ELSEWHERE, goElsewhere } from './kit/elsewhere.js';
import { CORE_TYPES, FORMATS, needFormat, SIZES, TYPES } from './kit/formats.js';
import { Probe } from './kit/probe.js';
import {
  describe,
  DESKTOP_GETTERS,
  expectArray,
  expectBinding,
  expectEnabled,
  expectGet,
  expectInteger,
  GETTERS,
  laterCodesForBadArray,
  pointed,
  scratch,
  switchArray,
} from './kit/queries.js';
import { upload } from './kit/tex-coords.js';

interface BadCall {
  size?: number;
  type?: number;
  stride?: number;
  /** The call is legal where this is offered. */
  unless?: Feature;
  esOnly?: true;
}

const BAD_SIZES = {
  '-1': { size: -1 },
  0: { size: 0 },
  5: { size: 5 },
  258: { size: 258 },
  bgra: { size: GL.BGRA },
  '1-in-es': { size: 1, esOnly: true },
} satisfies Record<string, BadCall>;

const BAD_TYPES = {
  ubyte: { type: GL.UNSIGNED_BYTE },
  ushort: { type: GL.UNSIGNED_SHORT },
  uint: { type: GL.UNSIGNED_INT },
  '2-bytes': { type: GL['2_BYTES'] },
  '3-bytes': { type: GL['3_BYTES'] },
  '4-bytes': { type: GL['4_BYTES'] },
  bitmap: { type: GL.BITMAP },
  rgba: { type: GL.RGBA },
  zero: { type: 0 },
  '0xffff': { type: 0xffff },
  'float-plus-0x10000': { type: GL.FLOAT + 0x10000 },
  byte: { type: GL.BYTE, unless: 'byte-coordinates' },
  fixed: { type: GL.FIXED, unless: 'fixed-point' },
  half: { type: GL.HALF_FLOAT, unless: 'half-float' },
  packed: { size: 4, type: GL.INT_2_10_10_10_REV, unless: 'packed-types' },
  'int-in-es': { type: GL.INT, esOnly: true },
  'double-in-es': { type: GL.DOUBLE, esOnly: true },
} satisfies Record<string, BadCall>;

const BAD_STRIDES = {
  '-1': { stride: -1 },
  '-8': { stride: -8 },
  'int-min': { stride: -(2 ** 31) },
} satisfies Record<string, BadCall>;

function makeBadCall(
  t: Script,
  { size = 2, type = GL.FLOAT, stride = 16, unless, esOnly }: BadCall,
  pointer: Address | number = scratch(t),
): void {
  t.onlyWhere({ absent: unless && [unless], ...(esOnly && { es: true }) });
  t.gl.glTexCoordPointer(size, type, stride, pointer);
}

/** The code, the state and the picture are separate cases, so that a target with no errors still gets verdicts on the rest. */
function pointerErrors(name: string, calls: Record<string, BadCall>, code: number, clause: ClauseId): Case[] {
  // A target that obeyed the most negative stride would only crash.
  const rows = product({ value: keysOf(calls), check: ['code', 'state', 'draw'] }).filter(
    ({ value, check }) => value !== 'int-min' || check !== 'draw',
  );
  return family(
    `errors/${name}/{value}`,
    rows,
    {
      plan: `Calls glTexCoordPointer with a bad ${name}, and checks the error, or the array's state, or that it still draws as before.`,
      clauses: ({ value, check }) => [
        check !== 'code' && 'error.no-effect',
        clause,
        calls[value].esOnly && 'es.formats',
      ],
    },
    (t, { value, check }) => {
      if (check === 'code') {
        makeBadCall(t, calls[value]);
        // Later versions also refuse BGRA for any type but UNSIGNED_BYTE (3.3, section 2.8).
        const isTwoFaults = value === 'bgra' && (t.version ?? Infinity) >= 32;
        t.expectError(isTwoFaults ? [code, GL.INVALID_OPERATION] : [code]);
      } else if (check === 'state') {
        const before = describe(t);
        switchArray(t, true);
        makeBadCall(t, calls[value]);
        t.drainErrors();
        expectArray(t, true, before);
      } else {
        const probe = new Probe(t);
        // Were the call obeyed, the draw would read zeros from the middle of this block.
        const zeros = t.block({
          label: 'zeros',
          type: 'ubyte',
          bytes: 4096,
          runs: [{ type: 'ubyte', offset: 0, values: [0], copies: 4096 }],
        });
        makeBadCall(t, calls[value], { ...zeros, offset: 1024 });
        t.drainErrors();
        probe.draw();
        probe.expect();
      }
    },
  );
}

/** Every bad value of one argument. */
const SWEEPS = {
  size: (t) => [-1, 0, 5, 6, 7, 8, 16, ...(t.es ? [1] : [])].map((size) => ({ size })),
  type: () => Object.values<BadCall>(BAD_TYPES).filter(({ unless, esOnly }) => !unless && !esOnly),
  stride: () => [-1, -4, -8, -256].map((stride) => ({ stride })),
} satisfies Record<string, (t: Script) => BadCall[]>;

const ONE_OF_EACH = { size: BAD_SIZES[5], type: BAD_TYPES.uint, stride: BAD_STRIDES[-8] };

const codeFor = (bad: keyof typeof SWEEPS): number => (bad === 'type' ? GL.INVALID_ENUM : GL.INVALID_VALUE);

const NOT_ARRAYS = {
  'texture-2d': GL.TEXTURE_2D,
  'size-query': GL.TEXTURE_COORD_ARRAY_SIZE,
  zero: 0,
  'below-vertex-array': GL.VERTEX_ARRAY - 1,
  'above-edge-flag-array': GL.EDGE_FLAG_ARRAY + 1,
};

export const CASES: Case[] = [
  pointerErrors('size', BAD_SIZES, GL.INVALID_VALUE, 'error.size'),
  pointerErrors('type', BAD_TYPES, GL.INVALID_ENUM, 'error.type'),
  pointerErrors('stride', BAD_STRIDES, GL.INVALID_VALUE, 'error.stride'),

  family(
    'errors/legal',
    FORMATS,
    {
      plan: 'The other side of each boundary: a legal size and type, with strides from zero up and a null pointer, raises nothing.',
      clauses: ({ type }) => [
        'error.none',
        'pointer.size',
        'pointer.type',
        TYPES[type].clause,
        'pointer.available',
      ],
    },
    (t, { size, type }) => {
      needFormat(t, size, type);
      for (const stride of [0, 1, 32, 255, 2048])
        t.gl.glTexCoordPointer(size, TYPES[type].gl, stride, scratch(t));
      t.gl.glTexCoordPointer(size, TYPES[type].gl, 0, null);
      t.expectError([]);
    },
  ),

  family(
    'errors/packed-size',
    product({ size: [2, 3] }),
    { plan: 'A packed type needs size 4.', clauses: ['type.packed'] },
    (t, { size }) => {
      t.needs('packed-types');
      t.gl.glTexCoordPointer(size, GL.INT_2_10_10_10_REV, 0, scratch(t));
      t.expectError([GL.INVALID_OPERATION]);
    },
  ),

  family(
    'errors/two-faults',
    product({ with: ['size', 'stride'] }),
    {
      plan: 'A bad type together with a bad value may raise either error.',
      clauses: ['error.several', 'error.type'],
    },
    (t, row) => {
      makeBadCall(t, { type: GL.UNSIGNED_INT, ...(row.with === 'size' ? { size: 5 } : { stride: -1 }) });
      t.expectError([GL.INVALID_ENUM, GL.INVALID_VALUE]);
    },
  ),

  family(
    'errors/beside/{bad}',
    product({
      bad: keysOf(SWEEPS),
      size: SIZES,
      type: [...CORE_TYPES, 'byte', 'fixed'],
      check: ['code', 'state'],
    }).filter(
      ({ bad, size, type }) =>
        (bad !== 'size' || size === 2) &&
        (bad !== 'type' || type === 'float') &&
        (bad !== 'stride' || size === 4 || type === 'float'),
    ),
    {
      plan: 'Tries every bad value of one argument beside another legal size or type, and checks the errors or the array’s state.',
      clauses: ({ bad, check }) => [check === 'state' && 'error.no-effect', `error.${bad}`],
    },
    (t, { bad, size, type, check }) => {
      needFormat(t, size, type);
      const [before, pointer] = [describe(t), scratch(t)];
      for (const call of SWEEPS[bad](t)) {
        makeBadCall(t, { size, type: TYPES[type].gl, ...call }, pointer);
        if (check === 'code') t.expectError([codeFor(bad)]);
      }
      if (check === 'code') return;
      t.drainErrors();
      expectArray(t, false, before);
    },
  ),

  single(
    'errors/color-format',
    {
      plan: 'BGRA with unsigned bytes is for colours. Here both are bad, and either error will do.',
      clauses: ['error.several', 'error.size', 'error.type'],
    },
    (t) => {
      makeBadCall(t, { size: GL.BGRA, type: GL.UNSIGNED_BYTE });
      t.expectError([GL.INVALID_VALUE, GL.INVALID_ENUM]);
    },
  ),

  family(
    'errors/elsewhere/{where}',
    product({ where: keysOf(ELSEWHERE), bad: keysOf(ONE_OF_EACH), check: ['code', 'state'] }),
    {
      plan: 'A bad pointer call raises its error at once and changes nothing, whatever the array’s unit, source or list.',
      clauses: ({ bad, check }) => [check === 'state' && 'error.no-effect', `error.${bad}`],
    },
    (t, { where, bad, check }) => {
      const { pointer, buffer, leave } = goElsewhere(t, where);
      const before = pointed(t, { size: 3, type: GL.SHORT, stride: 10, pointer });
      switchArray(t, true);
      if (buffer && check === 'state') t.gl.glBindBuffer(GL.ARRAY_BUFFER, 0);
      makeBadCall(t, ONE_OF_EACH[bad], buffer && check === 'code' ? 32 : undefined);
      if (check === 'code') t.expectError([codeFor(bad)]);
      else {
        t.drainErrors();
        expectArray(t, true, before);
        if (buffer) expectBinding(t, GL.TEXTURE_COORD_ARRAY_BUFFER_BINDING, buffer);
      }
      leave();
    },
  ),

  family(
    'errors/binding-kept',
    product({ bad: ['size', 'type', 'stride'] }),
    {
      plan: 'A failed pointer call does not capture the buffer that is bound.',
      clauses: ({ bad }) => ['error.no-effect', 'buffers.capture', `error.${bad}`],
    },
    (t, { bad }) => {
      describe(t);
      t.gl.glBindBuffer(GL.ARRAY_BUFFER, upload(t, scratch(t)).name);
      t.gl.glTexCoordPointer(
        bad === 'size' ? 5 : 2,
        bad === 'type' ? GL.UNSIGNED_INT : GL.FLOAT,
        bad === 'stride' ? -4 : 0,
        16,
      );
      t.drainErrors();
      expectBinding(t, GL.TEXTURE_COORD_ARRAY_BUFFER_BINDING, undefined);
    },
  ),

  family(
    'errors/flag/keeps-first',
    product({ first: ['size', 'type'] }),
    {
      plan: 'Raises two different errors. The first must be reported, and the second may be, by another flag.',
      clauses: ['error.flag', 'error.several-flags'],
    },
    (t, { first }) => {
      const errors: [BadCall, number][] = [
        [{ size: 5 }, GL.INVALID_VALUE],
        [{ type: GL.RGBA }, GL.INVALID_ENUM],
      ];
      if (first === 'type') errors.reverse();
      for (const [call] of errors) makeBadCall(t, call);
      t.expectError([errors[0][1]], { others: [errors[1][1]] });
      t.expectError([]);
    },
  ),

  single(
    'errors/flag/survives-legal-calls',
    { plan: 'Legal calls after an error still run, and do not clear it.', clauses: ['error.flag'] },
    (t) => {
      const probe = new Probe(t, { unset: true });
      makeBadCall(t, { size: 0 });
      probe.coords.pointAndEnable();
      probe.draw();
      probe.expect();
      t.expectError([GL.INVALID_VALUE]);
    },
  ),

  single(
    'errors/flag/sets-again',
    { plan: 'Once read, the flag records the next error.', clauses: ['error.flag'] },
    (t) => {
      makeBadCall(t, { size: 5 });
      t.expectError([GL.INVALID_VALUE]);
      makeBadCall(t, { type: GL.RGBA });
      t.expectError([GL.INVALID_ENUM]);
    },
  ),

  family(
    'errors/client-state/{call}',
    product({ call: ['enable', 'disable'], array: keysOf(NOT_ARRAYS), check: ['code', 'state'] }),
    {
      plan: 'Passes something that is no array to glEnableClientState or glDisableClientState.',
      clauses: ({ check }) => [check === 'state' && 'error.no-effect', 'error.client-state'],
    },
    (t, { call, array, check }) => {
      const before = call === 'disable';
      switchArray(t, before);
      t.call(before ? 'glEnable' : 'glDisable', [GL.TEXTURE_2D]);
      switchArray(t, !before, NOT_ARRAYS[array]);
      if (check === 'code') {
        t.expectError([GL.INVALID_ENUM, ...laterCodesForBadArray(t)]);
        return;
      }
      t.drainErrors();
      expectEnabled(t, GL.TEXTURE_COORD_ARRAY, before);
      expectEnabled(t, GL.TEXTURE_2D, before);
    },
  ),

  family(
    'errors/server-enable',
    product({ call: ['enable', 'disable'] }),
    {
      plan: 'Passes the array to glEnable or glDisable, without EXT_vertex_array.',
      clauses: ['enable.not-server', 'error.no-effect'],
    },
    (t, { call }) => {
      t.onlyWhere({ absent: ['ext-vertex-array'] });
      switchArray(t, call === 'disable');
      t.call(call === 'enable' ? 'glEnable' : 'glDisable', [GL.TEXTURE_COORD_ARRAY]);
      t.expectError([GL.INVALID_ENUM]);
      expectEnabled(t, GL.TEXTURE_COORD_ARRAY, call === 'disable');
    },
  ),

  family(
    'errors/query/{name}',
    [
      ...product({ name: ['pointer', 'count'], getter: GETTERS }),
      ...product({ name: ['binding'], getter: DESKTOP_GETTERS }),
    ],
    {
      plan: 'Asks a getter for the pointer, or for state that the target does not claim. The output must stay as it was.',
      clauses: ({ name }) => [name === 'count' && 'query.count', 'error.query', 'error.no-effect'],
    },
    (t, { name, getter }) => {
      if (name !== 'pointer')
        t.onlyWhere({ absent: [name === 'count' ? 'ext-vertex-array' : 'buffer-objects'] });
      describe(t);
      const pname = {
        pointer: GL.TEXTURE_COORD_ARRAY_POINTER,
        count: GL.TEXTURE_COORD_ARRAY_COUNT_EXT,
        binding: GL.TEXTURE_COORD_ARRAY_BUFFER_BINDING,
      }[name];
      expectGet(t, getter, pname, []);
      t.expectError([GL.INVALID_ENUM]);
    },
  ),

  family(
    'errors/query/size',
    product({ getter: ['pointer', 'is-enabled'] }),
    { plan: 'Asks glGetPointerv or glIsEnabled for the size.', clauses: ['error.query', 'error.no-effect'] },
    (t, { getter }) => {
      describe(t);
      if (getter === 'is-enabled') expectEnabled(t, GL.TEXTURE_COORD_ARRAY_SIZE, false);
      else
        t.expect(t.gl.glGetPointerv(GL.TEXTURE_COORD_ARRAY_SIZE, null), {
          kind: 'values',
          what: 'the output of glGetPointerv',
          values: [UNTOUCHED, 0],
          show: 'pointer',
        });
      t.expectError([GL.INVALID_ENUM]);
    },
  ),

  DRAW_ERRORS,

  family(
    'errors/interleaved',
    covering(
      {
        bad: ['stride', 'stride-of-v3f', 'below-v2f', 'above-t4f', 'zero'],
        check: ['code', 'state'],
        array: ['off', 'on'],
      },
      { list: ['none', 'compile'] },
    ),
    {
      plan: 'Calls glInterleavedArrays with a bad format or stride. It must change no array.',
      clauses: ({ check }) => [check === 'state' && 'error.no-effect', 'interleaved.errors'],
    },
    (t, { bad, check, array, list }) => {
      const before = describe(t);
      switchArray(t, array === 'on');
      const format = {
        stride: GL.T2F_V3F,
        'stride-of-v3f': GL.V3F,
        'below-v2f': GL.V2F - 1,
        'above-t4f': GL.T4F_C4F_N3F_V4F + 1,
        zero: 0,
      }[bad];
      switchArray(t, true, GL.EDGE_FLAG_ARRAY);
      const place = list === 'compile' ? goElsewhere(t, 'compiling') : undefined;
      t.gl.glInterleavedArrays(format, bad.startsWith('stride') ? -1 : 0, scratch(t));
      place?.leave();
      if (check === 'code') {
        t.expectError([bad.startsWith('stride') ? GL.INVALID_VALUE : GL.INVALID_ENUM]);
        return;
      }
      t.drainErrors();
      expectArray(t, array === 'on', before);
      expectEnabled(t, GL.VERTEX_ARRAY, false);
      expectEnabled(t, GL.EDGE_FLAG_ARRAY, true);
    },
  ),

  family(
    'errors/client-unit',
    product({ limit: ['units', 'coords'], unit: ['last', 'past-last', 'below-first', 'bare-number'] }),
    {
      plan: 'Selects the last client unit, which is legal, or one outside the range, which changes nothing.',
      clauses: ['units.range', 'error.no-effect'],
    },
    (t, { limit, unit }) => {
      t.needs('multitexture');
      if (limit === 'units') t.onlyWhere({ absent: ['coordinate-sets'] });
      else t.needs('coordinate-sets');
      const { block } = expectInteger(
        t,
        limit === 'units' ? GL.MAX_TEXTURE_UNITS : GL.MAX_TEXTURE_COORDS,
        [1, 1024],
      );
      const given = {
        last: { load: block, plus: GL.TEXTURE0 - 1 },
        'past-last': { load: block, plus: GL.TEXTURE0 },
        'below-first': GL.TEXTURE0 - 1,
        'bare-number': 1,
      };
      t.gl.glClientActiveTexture(given[unit]);
      t.expectError(unit === 'last' ? [] : [GL.INVALID_ENUM]);
      if (unit !== 'last') expectInteger(t, GL.CLIENT_ACTIVE_TEXTURE, GL.TEXTURE0);
    },
  ),
].flat();
