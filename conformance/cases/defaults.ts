/** Initial values. These share an instance that nothing has changed, and run in this order. */
import { GL } from '../../reference/api/enums.js';
import type { ClauseId } from '../spec/clauses.js';
import { family, keysOf, product, single, type Case } from './case.js';
import { expectEnabled, expectGet, expectPointer, GETTERS } from './kit/queries.js';
import { onUnit } from './kit/scene.js';

const INITIAL = {
  enabled: [GL.TEXTURE_COORD_ARRAY, [0], 'default.disabled', 'query.enabled'],
  size: [GL.TEXTURE_COORD_ARRAY_SIZE, [4], 'default.format', 'query.format'],
  type: [GL.TEXTURE_COORD_ARRAY_TYPE, [GL.FLOAT], 'default.format', 'query.format'],
  stride: [GL.TEXTURE_COORD_ARRAY_STRIDE, [0], 'default.format', 'query.stride'],
  binding: [GL.TEXTURE_COORD_ARRAY_BUFFER_BINDING, [0], 'default.pointer', 'buffers.capture'],
  count: [GL.TEXTURE_COORD_ARRAY_COUNT_EXT, [0], 'ext.count', 'query.count'],
  current: [GL.CURRENT_TEXTURE_COORDS, [0, 0, 0, 1], 'default.current', 'query.conversion'],
} satisfies Record<string, [pname: number, values: number[], ...ClauseId[]]>;

const isolation = 'untouched';

function onEachUnit(unit: number): Case[] {
  const prefix = unit === 0 ? 'defaults' : `defaults/unit=${unit}`;
  const rows = product({ state: keysOf(INITIAL), getter: unit === 0 ? GETTERS : ['float' as const] }).filter(
    ({ state, getter }) => state !== 'count' || getter !== 'fixed',
  );
  return [
    family(
      `${prefix}/{state}`,
      rows,
      {
        plan: 'Reads one initial value through one getter.',
        clauses: ({ state }) => [INITIAL[state][2], INITIAL[state][3]],
        isolation,
      },
      (t, { state, getter }) => {
        if (state === 'binding') t.needs('buffer-objects');
        if (state === 'count') t.needs('ext-vertex-array');
        const [pname, values] = INITIAL[state];
        onUnit(t, state === 'current' ? 'glActiveTexture' : 'glClientActiveTexture', unit, () =>
          expectGet(t, getter, pname, values),
        );
      },
    ),
    single(
      `${prefix}/enabled/getter=is-enabled`,
      {
        plan: 'Asks glIsEnabled about a new context.',
        clauses: ['default.disabled', 'query.enabled'],
        isolation,
      },
      (t) => onUnit(t, 'glClientActiveTexture', unit, () => expectEnabled(t, GL.TEXTURE_COORD_ARRAY, false)),
    ),
    single(
      `${prefix}/pointer`,
      {
        plan: 'Asks glGetPointerv about a new context.',
        clauses: ['default.pointer', 'query.pointer'],
        isolation,
      },
      (t) => onUnit(t, 'glClientActiveTexture', unit, () => expectPointer(t, 0)),
    ),
  ].flat();
}

export const CASES: Case[] = [
  family(
    'defaults/client-unit',
    product({ getter: GETTERS }),
    {
      plan: 'Reads the client unit selector before anything sets it.',
      clauses: ['units.client-selector'],
      isolation,
    },
    (t, { getter }) => {
      t.needs('multitexture');
      expectGet(t, getter, GL.CLIENT_ACTIVE_TEXTURE, [GL.TEXTURE0]);
    },
  ),
  single(
    'defaults/client-stack-depth',
    { plan: 'The client attribute stack starts empty.', clauses: ['stack.depth'], isolation },
    (t) => {
      t.needs('client-attrib-stack');
      expectGet(t, 'integer', GL.CLIENT_ATTRIB_STACK_DEPTH, [0]);
    },
  ),
  ...[0, 1, 2, 3].map(onEachUnit),
].flat();
