/** glInterleavedArrays, against table 2.5 as the specification prints it. */
import { GL } from '../../reference/api/enums.js';
import type { Address, Run } from '../program/program.js';
import type { Script } from '../program/script.js';
import { byteOfLevel } from '../verify/palettes.js';
import type { ClauseId } from '../spec/clauses.js';
import { covering, family, keysOf, product, type Case } from './case.js';
import { ELSEWHERE, goElsewhere } from './kit/elsewhere.js';
import { MODES } from './kit/figures.js';
import { drawHeld, type Holding } from './kit/holding.js';
import { clausesOf, Probe, type ProbeOptions } from './kit/probe.js';
import {
  describe,
  expectArray,
  expectBinding,
  expectDescription,
  expectEnabled,
  expectInteger,
  expectPointer,
  scratch,
  switchArray,
} from './kit/queries.js';
import { CORE_CALLS, EVERY_ROUTE, ROUTES } from './kit/routes.js';
import { onUnit } from './kit/scene.js';
import { pointAt, upload } from './kit/tex-coords.js';

/** Sizes, then byte offsets, then the stride. A size of zero or an offset of -1 means absent. */
type Row = [gl: number, st: number, sc: number, sv: number, pc: number, pn: number, pv: number, s: number];

const TABLE = {
  v2f: [GL.V2F, 0, 0, 2, -1, -1, 0, 8],
  v3f: [GL.V3F, 0, 0, 3, -1, -1, 0, 12],
  c4ub_v2f: [GL.C4UB_V2F, 0, 4, 2, 0, -1, 4, 12],
  c4ub_v3f: [GL.C4UB_V3F, 0, 4, 3, 0, -1, 4, 16],
  c3f_v3f: [GL.C3F_V3F, 0, 3, 3, 0, -1, 12, 24],
  n3f_v3f: [GL.N3F_V3F, 0, 0, 3, -1, 0, 12, 24],
  c4f_n3f_v3f: [GL.C4F_N3F_V3F, 0, 4, 3, 0, 16, 28, 40],
  t2f_v3f: [GL.T2F_V3F, 2, 0, 3, -1, -1, 8, 20],
  t4f_v4f: [GL.T4F_V4F, 4, 0, 4, -1, -1, 16, 32],
  t2f_c4ub_v3f: [GL.T2F_C4UB_V3F, 2, 4, 3, 8, -1, 12, 24],
  t2f_c3f_v3f: [GL.T2F_C3F_V3F, 2, 3, 3, 8, -1, 20, 32],
  t2f_n3f_v3f: [GL.T2F_N3F_V3F, 2, 0, 3, -1, 8, 20, 32],
  t2f_c4f_n3f_v3f: [GL.T2F_C4F_N3F_V3F, 2, 4, 3, 8, 24, 36, 48],
  t4f_c4f_n3f_v4f: [GL.T4F_C4F_N3F_V4F, 4, 4, 4, 16, 32, 44, 60],
} satisfies Record<string, Row>;

type Format = keyof typeof TABLE;
const FORMATS = keysOf(TABLE);
const STRIDES = ['zero', 'padded'] as const;
const BLUE = 3;

type Options = ProbeOptions & { unit?: number; holding?: Holding };

const VIAS = {
  list: ['lists.capture', { list: 'compile' }],
  buffer: ['buffers.capture', { source: 'buffer' }],
  unit: ['units.client-selector', { unit: 1 }],
  pop: ['stack.client', { holding: 'popped' }],
  lock: ['lock.draws', { holding: 'locked' }],
} satisfies Record<string, [ClauseId, Options]>;

function drawInterleaved(t: Script, format: Format, padded: boolean, options: Options): void {
  const [gl, st, sc, sv, pc, pn, pv, natural] = TABLE[format];
  const stride = padded ? natural + 12 : natural;
  const { source, ...rest } = options;
  // The probe's own array stays on, so a format without coordinates has something to switch off.
  const probe = new Probe(t, { ...rest, size: st || 2, first: 1 });
  const { mesh } = probe;
  const coords = probe.another({ stride });
  const repeated = (type: Run['type'], offset: number, values: number[]): Run => ({
    type,
    offset,
    values,
    stride,
    copies: mesh.end,
  });
  const block = t.blocks[coords.address.block];
  block.runs = [...(st ? block.runs : []), mesh.positionRun(sv, stride, pv)];
  if (pn >= 0) block.runs.push(repeated('float', pn, [0, 0, 1]));
  if (sc) {
    const bytes = [255, 255, byteOfLevel(BLUE), 255].slice(0, sc);
    block.runs.push(
      format.includes('ub')
        ? repeated('ubyte', pc, bytes)
        : repeated(
            'float',
            pc,
            bytes.map((byte) => byte / 255),
          ),
    );
    probe.color = [7, 7, BLUE];
  }

  const buffer = source === 'buffer' ? upload(t, coords.address) : undefined;
  switchArray(t, false, GL.VERTEX_ARRAY);
  onUnit(t, 'glClientActiveTexture', options.unit ?? 0, () => {
    switchArray(t, st === 0);
    pointAt(t, { address: coords.address, buffer }, (pointer) =>
      t.gl.glInterleavedArrays(gl, padded ? stride : 0, pointer),
    );
  });
  probe.showing = [st ? coords.shown() : probe.setCurrent()];
  drawHeld(probe, options.holding, 1);
  probe.expect();
}

const at = ({ block, offset }: Address, bytes: number): Address => ({ block, offset: offset + bytes });

export const CASES: Case[] = [
  family(
    'interleaved/draw/{route}',
    product({ route: CORE_CALLS, format: FORMATS, stride: STRIDES }),
    {
      plan: 'Draws from one interleaved format. Colours show in the blue channel, and a format without coordinates shows the current one.',
      clauses: ({ route }) => [
        'interleaved.formats',
        'interleaved.enables',
        'interleaved.stride',
        ROUTES[route].clause,
      ],
    },
    (t, { route, format, stride }) => drawInterleaved(t, format, stride === 'padded', { route }),
  ),

  family(
    'interleaved/{via}',
    covering(
      { via: keysOf(VIAS), format: FORMATS.filter((format) => format === 'v3f' || TABLE[format][1] > 0) },
      { route: CORE_CALLS },
    ),
    {
      plan: 'Draws an interleaved format through a list, from a buffer, on unit 1, after a client pop, or within a lock.',
      clauses: ({ via }) => ['interleaved.formats', VIAS[via][0]],
    },
    (t, { via, format, route }) => drawInterleaved(t, format, false, { route, ...VIAS[via][1] }),
  ),

  family(
    'interleaved/routes/{route}',
    covering(
      { route: EVERY_ROUTE, list: ['none', 'execute'] },
      { format: FORMATS.filter((format) => TABLE[format][1] > 0), mode: MODES, stride: STRIDES },
    ),
    {
      plan: 'Draws interleaved formats by every call, index type and mode, directly and while compiling.',
      clauses: ({ route, mode, list }) => ['interleaved.formats', ...clausesOf({ route, mode, list })],
    },
    (t, { format, stride, ...options }) => drawInterleaved(t, format, stride === 'padded', options),
  ),

  family(
    'interleaved/enables',
    product({ format: FORMATS, before: ['on', 'off'] }),
    {
      plan: 'Switches all six arrays one way, sets a format, and reads the switches.',
      clauses: ['interleaved.enables'],
    },
    (t, { format, before }) => {
      const [gl, st, sc, , , pn] = TABLE[format];
      const after = new Map<number, boolean>([
        [GL.TEXTURE_COORD_ARRAY, st > 0],
        [GL.COLOR_ARRAY, sc > 0],
        [GL.NORMAL_ARRAY, pn >= 0],
        [GL.VERTEX_ARRAY, true],
        [GL.INDEX_ARRAY, false],
        [GL.EDGE_FLAG_ARRAY, false],
      ]);
      for (const cap of after.keys()) switchArray(t, before === 'on', cap);
      t.gl.glInterleavedArrays(gl, 0, scratch(t));
      for (const [cap, enabled] of after) expectEnabled(t, cap, enabled);
    },
  ),

  family(
    'interleaved/later-arrays',
    product({ array: ['secondary-color', 'fog-coord'] }),
    { plan: 'The arrays that GL 1.4 added are switched off too.', clauses: ['interleaved.enables'] },
    (t, { array }) => {
      const cap = array === 'fog-coord' ? GL.FOG_COORD_ARRAY : GL.SECONDARY_COLOR_ARRAY;
      t.needs(array);
      t.onlyWhere({ versions: [14, 100] });
      switchArray(t, true, cap);
      t.gl.glInterleavedArrays(GL.T2F_V3F, 0, scratch(t));
      expectEnabled(t, cap, false);
    },
  ),

  family(
    'interleaved/state',
    product({ format: FORMATS, stride: STRIDES }),
    {
      plan: 'Sets a format and reads back each array’s description. A format without coordinates keeps the old one.',
      clauses: ['interleaved.formats', 'interleaved.stride', 'interleaved.enables'],
    },
    (t, { format, stride }) => {
      const [gl, st, sc, sv, pc, pn, pv, natural] = TABLE[format];
      const before = describe(t);
      const pointer = scratch(t);
      const effective = stride === 'zero' ? natural : 64;
      t.gl.glInterleavedArrays(gl, stride === 'zero' ? 0 : effective, pointer);
      expectArray(t, st > 0, st ? { size: st, type: GL.FLOAT, stride: effective, pointer } : before);
      expectInteger(t, GL.VERTEX_ARRAY_SIZE, sv);
      expectInteger(t, GL.VERTEX_ARRAY_STRIDE, effective);
      expectPointer(t, at(pointer, pv), GL.VERTEX_ARRAY_POINTER);
      if (pn >= 0) expectPointer(t, at(pointer, pn), GL.NORMAL_ARRAY_POINTER);
      if (sc === 0) return;
      expectInteger(t, GL.COLOR_ARRAY_SIZE, sc);
      expectInteger(t, GL.COLOR_ARRAY_TYPE, format.includes('ub') ? GL.UNSIGNED_BYTE : GL.FLOAT);
      expectPointer(t, at(pointer, pc), GL.COLOR_ARRAY_POINTER);
    },
  ),

  family(
    'interleaved/other-units',
    product({ client: [0, 1], format: ['v3f', 't2f_v3f'] }),
    {
      plan: 'With the two selectors apart, only the client unit’s array changes, and neither selector moves.',
      clauses: ['units.client-selector', 'interleaved.enables'],
    },
    (t, { client, format }) => {
      const other = GL.TEXTURE1 - client;
      t.gl.glActiveTexture(other);
      t.gl.glClientActiveTexture(other);
      const before = describe(t);
      switchArray(t, true);
      t.gl.glClientActiveTexture(GL.TEXTURE0 + client);
      switchArray(t, format === 'v3f');
      t.gl.glInterleavedArrays(TABLE[format][0], 0, scratch(t));
      expectInteger(t, GL.ACTIVE_TEXTURE, other);
      expectInteger(t, GL.CLIENT_ACTIVE_TEXTURE, GL.TEXTURE0 + client);
      expectEnabled(t, GL.TEXTURE_COORD_ARRAY, format !== 'v3f');
      t.gl.glClientActiveTexture(other);
      expectArray(t, true, before);
    },
  ),

  family(
    'interleaved/elsewhere/{where}',
    product({
      where: keysOf(ELSEWHERE).filter((where) => where !== 'unit-3' && where !== 'locked'),
      format: FORMATS,
    }),
    {
      plan: 'Sets a format on another unit, from a buffer or while compiling, over an array that is switched the other way.',
      clauses: ['interleaved.formats', 'interleaved.enables'],
    },
    (t, { where, format }) => {
      const [gl, size, , , , , , stride] = TABLE[format];
      const { pointer, buffer, leave } = goElsewhere(t, where);
      switchArray(t, size === 0);
      t.gl.glInterleavedArrays(gl, 0, pointer);
      leave();
      expectEnabled(t, GL.TEXTURE_COORD_ARRAY, size > 0);
      if (size > 0) expectDescription(t, { size, type: GL.FLOAT, stride, pointer });
      if (size > 0 && buffer) expectBinding(t, GL.TEXTURE_COORD_ARRAY_BUFFER_BINDING, buffer);
    },
  ),

  family(
    'interleaved/any-stride',
    product({ bytes: [4, 8, 260, 2048] }),
    {
      plan: 'A stride is kept as given, even one that is smaller than the format or wider than a byte.',
      clauses: ['interleaved.stride'],
    },
    (t, { bytes }) => {
      t.gl.glInterleavedArrays(GL.T2F_V3F, bytes, scratch(t));
      expectInteger(t, GL.TEXTURE_COORD_ARRAY_STRIDE, bytes);
    },
  ),

  family(
    'interleaved/rebinding',
    product({ format: ['v3f', 't2f_v3f'], before: ['client', 'buffer'], bound: ['none', 'other'] }),
    {
      plan: 'The array takes the buffer that is bound now if the format has coordinates, and otherwise keeps its own.',
      clauses: ['buffers.capture', 'interleaved.enables'],
    },
    (t, { format, before, bound }) => {
      const address = scratch(t);
      const [old, now] = [before === 'buffer', bound === 'other'].map((is) =>
        is ? upload(t, address) : undefined,
      );
      pointAt(t, { address, buffer: old }, (pointer) => t.gl.glTexCoordPointer(2, GL.FLOAT, 0, pointer));
      pointAt(t, { address, buffer: now }, (pointer) =>
        t.gl.glInterleavedArrays(TABLE[format][0], 0, pointer),
      );
      expectBinding(t, GL.TEXTURE_COORD_ARRAY_BUFFER_BINDING, format === 'v3f' ? old : now);
    },
  ),

  family(
    'interleaved/binding',
    product({ offset: [0, 16] }),
    {
      plan: 'Each array captures the bound buffer, and its offset within it.',
      clauses: ['buffers.capture', 'buffers.offset', 'interleaved.formats'],
    },
    (t, { offset }) => {
      const buffer = upload(t, scratch(t));
      t.gl.glBindBuffer(GL.ARRAY_BUFFER, buffer.name);
      t.gl.glInterleavedArrays(GL.T2F_V3F, 0, offset);
      expectBinding(t, GL.TEXTURE_COORD_ARRAY_BUFFER_BINDING, buffer);
      expectPointer(t, offset);
      expectPointer(t, offset + 8, GL.VERTEX_ARRAY_POINTER);
    },
  ),
].flat();
