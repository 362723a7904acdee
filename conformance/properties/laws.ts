/** Small laws, each over the whole space of layouts and routes. */
import * as fc from 'fast-check';
import { GL } from '../../reference/api/enums.js';
import type { Case } from '../cases/case.js';
import { MODES } from '../cases/kit/figures.js';
import {
  componentBytes,
  CORE_TYPES,
  elementBytes,
  ES_TYPES,
  needFormat,
  TYPES,
  type TypeName,
} from '../cases/kit/formats.js';
import { Probe, type ProbeOptions } from '../cases/kit/probe.js';
import { expectArray, scratch, switchArray, type Description } from '../cases/kit/queries.js';
import { CORE_ROUTES } from '../cases/kit/routes.js';
import type { Script } from '../program/script.js';
import { property } from './property.js';

interface Format {
  size: number;
  type: TypeName;
}

// Each list starts with its plainest member, which is where shrinking heads.
function formats(es: boolean): fc.Arbitrary<Format> {
  const types: readonly TypeName[] = es ? ES_TYPES : CORE_TYPES;
  return fc.record({
    size: fc.constantFrom(2, 3, 4, ...(es ? [] : [1])),
    type: fc.constantFrom<TypeName>('float', ...types.filter((type) => type !== 'float')),
  });
}

function layouts(es: boolean): fc.Arbitrary<ProbeOptions> {
  const parts = {
    format: formats(es),
    padding: fc.nat(40),
    offset: fc.nat(9),
    first: fc.nat(200),
    route: fc.constantFrom(...CORE_ROUTES.slice(0, es ? 3 : undefined)),
    mode: fc.constantFrom('triangles' as const, ...MODES.slice(0, es ? 7 : undefined)),
  };
  return fc.record(parts).map(({ format: { size, type }, padding, offset, ...rest }) => ({
    ...rest,
    size,
    type,
    stride: padding === 0 ? 'packed' : elementBytes(size, type) + (padding - 1) * componentBytes(type),
    offset: offset * componentBytes(type),
    figures: 1,
  }));
}

interface Setting extends Format {
  stride: number;
  offset: number;
  enabled: boolean;
}

function settings(es: boolean): fc.Arbitrary<Setting> {
  return fc
    .tuple(formats(es), fc.record({ stride: fc.nat(2048), offset: fc.nat(24), enabled: fc.boolean() }))
    .map(([format, rest]) => ({ ...format, ...rest }));
}

function apply(t: Script, { size, type, stride, offset, enabled }: Setting): [boolean, Description] {
  needFormat(t, size, type);
  const pointer = { ...scratch(t), offset: 8 * offset };
  t.gl.glTexCoordPointer(size, TYPES[type].gl, stride, pointer);
  switchArray(t, enabled);
  return [enabled, { size, type: TYPES[type].gl, stride, pointer }];
}

/** Draws the figure, looks, clears, and draws it the other way. Both must be legal renderings of the same picture. */
function drawBothWays(t: Script, options: ProbeOptions, other: (probe: Probe) => void): void {
  const probe = new Probe(t, options);
  probe.draw();
  probe.expect();
  t.setup(() => probe.scene.clear());
  other(probe);
  probe.paint([0]);
  probe.expect();
}

// Types from 0x1400 to 0x140F, and the two packed ones, are legal somewhere.
const BAD_ARGUMENTS = {
  size: fc
    .oneof(fc.integer({ min: 5 }), fc.integer({ max: 0 }))
    .map((size) => [size, GL.FLOAT, 0, GL.INVALID_VALUE]),
  type: fc
    .oneof(fc.nat(0x13ff), fc.integer({ min: 0x1410, max: 0x7fff }))
    .map((type) => [2, type, 0, GL.INVALID_ENUM]),
  stride: fc.integer({ max: -1 }).map((stride) => [2, GL.FLOAT, stride, GL.INVALID_VALUE]),
};

export const LAWS: Case[] = [
  property('property/packed-float-twin', {
    plan: 'Any layout draws as the same values do when packed as floats.',
    clauses: ['pointer.stride', 'pointer.type', 'pointer.size', 'pointer.address'],
    runs: 24,
    arbitrary: layouts,
    write: (t, options) =>
      drawBothWays(t, options, (probe) => {
        probe
          .another({ type: 'float', values: probe.coords.given.map((each) => each.slice(0, options.size)) })
          .point();
        probe.issue([0]);
      }),
  }),

  property('property/same-as-immediate', {
    plan: 'Any array draw shows what the same values show through glTexCoord and glVertex.',
    clauses: ['enable.used', 'draw.arrays', 'draw.elements', 'draw.array-element', 'draw.modes'],
    runs: 24,
    arbitrary: layouts,
    write: (t, options) => drawBothWays(t, options, (probe) => probe.drawImmediate(0, probe.coords)),
  }),

  property('property/set-then-get', {
    plan: 'After any sequence of settings, the queries give the last.',
    clauses: ['pointer.state', 'query.format', 'query.stride', 'query.pointer', 'query.enabled'],
    runs: 24,
    arbitrary: (es) => fc.array(settings(es), { minLength: 1, maxLength: 4 }),
    write: (t, sequence) => sequence.forEach((setting) => expectArray(t, ...apply(t, setting))),
  }),

  ...Object.entries(BAD_ARGUMENTS).map(([bad, argumentsOf]) =>
    property(`property/failed-call/bad=${bad}`, {
      plan: `From any state, a pointer call with any bad ${bad} raises its error and changes nothing.`,
      clauses: ['error.no-effect', `error.${bad as keyof typeof BAD_ARGUMENTS}`],
      runs: 12,
      arbitrary: (es) => fc.tuple(settings(es), argumentsOf),
      write(t, [setting, [size, type, stride, code]]) {
        const before = apply(t, setting);
        t.gl.glTexCoordPointer(size, type, stride, scratch(t));
        t.expect(
          t.drainErrors(),
          { kind: 'errors', first: [code] },
          { clause: `error.${bad as keyof typeof BAD_ARGUMENTS}`, relies: ['errors'], incidental: true },
        );
        expectArray(t, ...before);
      },
    }),
  ),

  property('property/push-then-pop', {
    plan: 'Each pop brings back the state of its push, at any depth up to sixteen.',
    clauses: ['stack.client', 'stack.depth'],
    runs: 12,
    arbitrary: (es) => fc.array(settings(es), { minLength: 2, maxLength: 17 }),
    write(t, sequence) {
      const saved = sequence.map((setting, depth) => {
        if (depth > 0) t.gl.glPushClientAttrib(GL.CLIENT_VERTEX_ARRAY_BIT);
        return apply(t, setting);
      });
      for (const state of saved.slice(0, -1).toReversed()) {
        t.gl.glPopClientAttrib();
        expectArray(t, ...state);
      }
    },
  }),
];
