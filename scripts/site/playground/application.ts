/** The small GL application that the settings describe. It only lays out data and makes calls. */
import { GL } from '../../../reference/api/enums.js';
import { SCALARS } from '../../../reference/api/scalars.js';
import { record } from '../../../conformance/cases/case.js';
import { BACKGROUND, onTextureMatrix, useTexture } from '../../../conformance/cases/kit/canvas.js';
import { elementBytes, SIZES, TYPES, type TypeName } from '../../../conformance/cases/kit/formats.js';
import { readFrame, startFrame } from '../../../conformance/cases/kit/scene.js';
import type { Address, Block, Program } from '../../../conformance/program/program.js';
import type { Script } from '../../../conformance/program/script.js';
import { FIELDS, HEIGHT, INDEX_TYPES, TYPE_ENUMS, WIDTH, type Settings } from './settings.js';

/** Elements that would lie past this are left out, so that drawing them reads out of range. */
const MOST_BYTES = 512;

/** The six elements, as the column and row of a grid that is three across and two high. */
const GRID = [0, 1, 2].flatMap((column) => [0, 1].map((row) => ({ column, row })));

const PLANES = { s: [GL.S, [-2 / 3, 0, 0, 0.5]], t: [GL.T, [0, -2 / 3, 0, 0.5]] } as const;

const QUERIED = ['SIZE', 'TYPE', 'STRIDE', 'BUFFER_BINDING'] as const;

export interface Application {
  program: Program;
  /** Which block holds the texture coordinates. */
  texCoords: number;
  /** The steps that observe. */
  errors: Record<'pointer' | 'draw', number>;
  queries: Record<(typeof QUERIED)[number] | 'ENABLED' | 'POINTER', number>;
  frame: number;
}

export function positionsOf(shape: Settings['shape']): number[][] {
  const halfWidths = [0.875, shape === 'trapezium' ? 0.4375 : 0.875];
  return GRID.map(({ column, row }) => [(column - 1) * halfWidths[row], row ? 0.75 : -0.75]);
}

/** Where the call is one that no data could match, the nearest default stands in. */
function layoutOf({ data, size, type, stride, offset }: Settings) {
  if (data === 'float-pairs') return { size: 2, type: 'float' as const, stride: 0, offset: 0 };
  return {
    size: SIZES.find((each) => each === size) ?? 2,
    type: type in TYPES ? (type as TypeName) : 'float',
    stride: Math.max(stride, 0),
    offset,
  };
}

function texCoordBlock(settings: Settings): Block {
  const { size, type, stride, offset } = layoutOf(settings);
  const { scalar, encode, isPacked } = TYPES[type];
  const length = elementBytes(size, type);
  const step = stride || length;
  const elements = GRID.filter((_, n) => offset + n * step + length <= MOST_BYTES).map(({ column, row }) => {
    const q = size === 4 && row === 0 ? settings.q : 1;
    return encode([column * q, row * q, row * q, q].slice(0, size));
  });
  const bytes = Math.max(offset + (elements.length - 1) * step + length, settings.offset);
  const isAligned = [offset, step, bytes].every((each) => each % SCALARS[scalar].bytes === 0);
  return {
    label: 'texCoords',
    type: isAligned ? scalar : 'ubyte',
    bytes,
    runs: [
      { type: 'ubyte', offset: 0, values: [0], copies: bytes },
      { type: scalar, offset, values: elements.flat(), size: isPacked ? 1 : size, stride: step },
    ],
  };
}

function transform(t: Script, { texgen, matrix }: Settings): void {
  for (const name of ['s', 't'] as const) {
    if (!texgen.includes(name)) continue;
    const [coord, plane] = PLANES[name];
    t.gl.glTexGeni(coord, GL.TEXTURE_GEN_MODE, GL.OBJECT_LINEAR);
    t.gl.glTexGendv(coord, GL.OBJECT_PLANE, t.data(`${name}Plane`, 'double', [...plane]));
    t.gl.glEnable(name === 's' ? GL.TEXTURE_GEN_S : GL.TEXTURE_GEN_T);
  }
  if (String(matrix) === String(FIELDS.matrix.parse(FIELDS.matrix.initial))) return;
  const byColumn = matrix.map((_, n) => matrix[4 * (n % 4) + (n >> 2)]);
  onTextureMatrix(t, () => t.gl.glLoadMatrixf(t.data('matrix', 'float', byColumn)));
}

function pointAt(
  t: Script,
  texCoords: Address,
  { size, type, stride, offset, source, array }: Settings,
): void {
  t.call(array === 'enabled' ? 'glEnableClientState' : 'glDisableClientState', [GL.TEXTURE_COORD_ARRAY]);
  if (source === 'buffer') {
    t.gl.glBindBuffer(GL.ARRAY_BUFFER, 1);
    t.gl.glBufferData(GL.ARRAY_BUFFER, t.blocks[texCoords.block].bytes, texCoords, GL.STATIC_DRAW);
  }
  t.gl.glTexCoordPointer(
    size,
    TYPE_ENUMS[type],
    stride,
    source === 'buffer' ? offset : { ...texCoords, offset },
  );
}

function draw(t: Script, { call, mode, first, count, indices, indexType }: Settings): void {
  if (call === 'arrays') t.gl.glDrawArrays(GL[mode], first, count);
  else if (call === 'array-element') {
    t.gl.glBegin(GL[mode]);
    for (const index of indices) t.gl.glArrayElement(index);
    t.gl.glEnd();
  } else {
    const indexed = [indices.length, INDEX_TYPES[indexType], t.data('indices', indexType, indices)];
    if (call === 'elements') t.gl.glDrawElements(GL[mode], ...indexed);
    else t.gl.glDrawRangeElements(GL[mode], Math.min(...indices), Math.max(...indices), ...indexed);
  }
}

function query(t: Script): Application['queries'] {
  const integers = QUERIED.map((name) => [
    name,
    t.gl.glGetIntegerv(GL[`TEXTURE_COORD_ARRAY_${name}`], t.output('value', 'int', 1)),
  ]);
  return {
    ENABLED: t.gl.glIsEnabled(GL.TEXTURE_COORD_ARRAY),
    POINTER: t.gl.glGetPointerv(GL.TEXTURE_COORD_ARRAY_POINTER, null),
    ...Object.fromEntries(integers),
  };
}

export function applicationOf(settings: Settings): Application {
  let parts: Omit<Application, 'program'>;
  const { program } = record({ es: false }, 'draw.arrays', 0, (t) => {
    t.setup(() => startFrame(t, BACKGROUND));
    useTexture(t);
    transform(t, settings);
    if (settings.mode === 'POINTS') t.gl.glPointSize(15);
    if (settings.mode.startsWith('LINE')) t.gl.glLineWidth(5);
    t.gl.glVertexPointer(2, GL.FLOAT, 0, t.data('positions', 'float', positionsOf(settings.shape).flat()));
    t.gl.glEnableClientState(GL.VERTEX_ARRAY);

    const texCoords = t.block(texCoordBlock(settings));
    pointAt(t, texCoords, settings);
    const pointer = t.drainErrors();
    if (settings.list === 'yes') t.gl.glNewList(1, GL.COMPILE);
    draw(t, settings);
    if (settings.list === 'yes') {
      t.gl.glEndList();
      t.gl.glCallList(1);
    }
    parts = {
      texCoords: texCoords.block,
      errors: { pointer, draw: t.drainErrors() },
      queries: t.setup(() => query(t)),
      frame: readFrame(t, WIDTH, HEIGHT),
    };
  });
  return { program, ...parts! };
}
