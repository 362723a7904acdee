/** What golden scenes are made of: a few readable textures, and shapes to put them on. Colours avoid the dark, where a coarse framebuffer errs most. */
import { GL } from '../../../reference/api/enums.js';
import type { Script } from '../../program/script.js';
import { needFormat, TYPES, type TypeName } from './formats.js';
import { makeTexture } from './scene.js';

export const BACKGROUND = [102, 102, 119];

export const INKS: Record<string, number[]> = {
  r: [238, 85, 85],
  g: [85, 204, 102],
  b: [85, 136, 255],
  y: [255, 221, 85],
  p: [204, 119, 238],
  c: [102, 221, 221],
  '#': [255, 255, 255],
};

/** A letter F, which no flip or turn leaves the same, on four coloured quarters. Top row first. */
export const LETTER = [
  'bbbbyyyy',
  'bb####yy',
  'bb#byyyy',
  'bb###yyy',
  'rr#rgggg',
  'rr#rgggg',
  'rr#rgggg',
  'rrrrgggg',
];

export function texelsOf(rows: string[]): number[] {
  return rows.toReversed().flatMap((row) => row.split('').flatMap((ink) => INKS[ink]));
}

export function uploadImage(t: Script, rows: string[], level = 0): void {
  // Rows of one or two texels are padded to the default alignment of four bytes.
  const isNarrow = rows[0].length < 4;
  t.gl.glTexImage2D(
    GL.TEXTURE_2D,
    level,
    GL.RGB,
    rows[0].length,
    rows.length,
    0,
    GL.RGB,
    GL.UNSIGNED_BYTE,
    t.data(
      'texels',
      'ubyte',
      isNarrow
        ? rows.toReversed().flatMap((row) => [...texelsOf([row]), 0, 0].slice(0, 4 * row.length))
        : texelsOf(rows),
    ),
  );
}

export function useTexture(t: Script, rows = LETTER, filter: number = GL.NEAREST): void {
  t.setup(() => {
    makeTexture(t, GL.TEXTURE_2D, filter);
    uploadImage(t, rows);
  });
}

/** Each level in one colour: red, green, blue, yellow, purple and cyan. */
export function useMipmaps(t: Script, minFilter: number): void {
  t.setup(() => {
    makeTexture(t, GL.TEXTURE_2D, minFilter, GL.NEAREST);
    'rgbypc'
      .split('')
      .forEach((ink, level) =>
        uploadImage(t, Array<string>(32 >> level).fill(ink.repeat(32 >> level)), level),
      );
  });
}

/** The corners of a rectangle as a triangle strip. */
export function rectangle(left: number, bottom: number, right: number, top: number): number[][] {
  return [
    [left, bottom],
    [right, bottom],
    [left, top],
    [right, top],
  ];
}

export const SQUARE = rectangle(-0.875, -0.875, 0.875, 0.875);
export const WHOLE_TEXTURE = rectangle(0, 0, 1, 1);

export function pointCoords(t: Script, coords: number[][], type: TypeName = 'float'): void {
  needFormat(t, coords[0].length, type);
  t.gl.glTexCoordPointer(
    coords[0].length,
    TYPES[type].gl,
    0,
    t.data('texCoords', TYPES[type].scalar, coords.flatMap(TYPES[type].encode)),
  );
  t.gl.glEnableClientState(GL.TEXTURE_COORD_ARRAY);
}

export function pointPositions(t: Script, positions: number[][]): void {
  t.gl.glVertexPointer(positions[0].length, GL.FLOAT, 0, t.data('positions', 'float', positions.flat()));
  t.gl.glEnableClientState(GL.VERTEX_ARRAY);
}

export function drawStrip(
  t: Script,
  coords = WHOLE_TEXTURE,
  positions = SQUARE,
  type: TypeName = 'float',
  mode: number = GL.TRIANGLE_STRIP,
): void {
  pointPositions(t, positions);
  pointCoords(t, coords, type);
  t.gl.glDrawArrays(mode, 0, positions.length);
}

export function onTextureMatrix(t: Script, edit: () => void): void {
  t.needs('texture-matrix');
  t.gl.glMatrixMode(GL.TEXTURE);
  edit();
  t.gl.glMatrixMode(GL.MODELVIEW);
}
