/** Section 3.8.1: texture images. No borders, proxies or sub-images. */
import { enumName, GL } from '../api/enums.js';
import { LIMITS } from '../api/limits.js';
import { packBytes } from '../pipeline/color.js';
import { checkEnum, checkValue, UnsupportedError } from './errors.js';
import type { Compilers } from './lists.js';
import { clientImage, type ClientImage } from './pixels.js';
import type { State, TextureImage } from './state.js';
import { boundTexture } from './textures.js';

/** Each base format, after the other names that it goes by. */
const BASE_FORMATS = new Map(
  [
    [GL.ALPHA8, GL.ALPHA],
    [1, GL.LUMINANCE8, GL.LUMINANCE],
    [2, GL.LUMINANCE8_ALPHA8, GL.LUMINANCE_ALPHA],
    [GL.INTENSITY8, GL.INTENSITY],
    [3, GL.RGB8, GL.RGB],
    [4, GL.RGBA8, GL.RGBA],
  ].flatMap((names) => names.map((name): [number, number] => [name, names.at(-1)!])),
);

const LEFT_OUT_TARGETS = [
  GL.PROXY_TEXTURE_1D,
  GL.PROXY_TEXTURE_2D,
  GL.PROXY_TEXTURE_3D,
  ...[0, 1, 2, 3, 4, 5].map((face) => GL.TEXTURE_CUBE_MAP_POSITIVE_X + face),
];

// Table 3.15.
function toTexel(format: number, r: number, g: number, b: number, a: number): number {
  switch (format) {
    case GL.ALPHA:
      return packBytes(255, 255, 255, a);
    case GL.LUMINANCE:
      return packBytes(r, r, r, 255);
    case GL.LUMINANCE_ALPHA:
      return packBytes(r, r, r, a);
    case GL.INTENSITY:
      return packBytes(r, r, r, r);
    case GL.RGB:
      return packBytes(r, g, b, 255);
    default:
      return packBytes(r, g, b, a);
  }
}

/** A colour in [0, 1] as a texel of the given format, as the border colour needs. */
export function colorAsTexel(format: number, color: readonly number[]): number {
  const byte = (i: number): number => Math.round(255 * color[i]);
  return toTexel(format, byte(0), byte(1), byte(2), byte(3));
}

function unpack(
  { bytes, layout: [r, g, b, a], pixelBytes, rowBytes }: ClientImage,
  { width, format, texels }: TextureImage,
): void {
  const read = (at: number, offset: number, absent: number): number =>
    offset < 0 ? absent : bytes[at + offset];
  for (let i = 0; i < texels.length; i++) {
    const at = Math.floor(i / width) * rowBytes + (i % width) * pixelBytes;
    texels[i] = toTexel(format, read(at, r, 0), read(at, g, 0), read(at, b, 0), read(at, a, 255));
  }
}

type Head = [target: number, level: number, internalFormat: number, width: number];
type Tail = [border: number, format: number, type: number, pixels: ArrayBufferView | null];

/** Unpacks the image now, and returns the call that stores it. */
function prepare(
  state: State,
  expected: number,
  [target, level, internalFormat, width]: Head,
  height: number,
  depth: number,
  [border, format, type, pixels]: Tail,
): () => void {
  const limit = expected === GL.TEXTURE_3D ? LIMITS.texture3dSize : LIMITS.textureSize;
  const baseFormat = BASE_FORMATS.get(internalFormat);
  if (LEFT_OUT_TARGETS.includes(target)) throw new UnsupportedError(`the texture target ${enumName(target)}`);
  checkEnum(target === expected);
  if (border === 1) throw new UnsupportedError('texture borders');
  if (!baseFormat) throw new UnsupportedError(`the internal format ${enumName(internalFormat)}`);
  checkValue(border === 0 && level >= 0 && level <= Math.log2(limit));
  checkValue(
    [width, height, depth].every((size) => size >= 0 && size <= limit >> level && (size & (size - 1)) === 0),
  );

  const image = { width, height, depth, format: baseFormat, texels: new Int32Array(width * height * depth) };
  if (pixels)
    unpack(clientImage(pixels, format, type, width, height * depth, state.pixelStore.unpackAlignment), image);
  else image.texels.fill(toTexel(baseFormat, 0, 0, 0, 0));
  return () => {
    boundTexture(state, target).levels[level] = image;
  };
}

export function textureImageCompilers(state: State) {
  return {
    glTexImage1D: (target: number, level: number, internalFormat: number, width: number, ...tail: Tail) =>
      prepare(state, GL.TEXTURE_1D, [target, level, internalFormat, width], 1, 1, tail),
    glTexImage2D: (
      target: number,
      level: number,
      internalFormat: number,
      width: number,
      height: number,
      ...tail: Tail
    ) => prepare(state, GL.TEXTURE_2D, [target, level, internalFormat, width], height, 1, tail),
    glTexImage3D: (
      target: number,
      level: number,
      internalFormat: number,
      width: number,
      height: number,
      depth: number,
      ...tail: Tail
    ) => prepare(state, GL.TEXTURE_3D, [target, level, internalFormat, width], height, depth, tail),
  } satisfies Compilers;
}

export function textureImageCommands(state: State) {
  const { glTexImage1D, glTexImage2D, glTexImage3D } = textureImageCompilers(state);
  const atOnce =
    <Args extends unknown[]>(compiler: (...args: Args) => () => void) =>
    (...args: Args): void =>
      compiler(...args)();
  return {
    glTexImage1D: atOnce(glTexImage1D),
    glTexImage2D: atOnce(glTexImage2D),
    glTexImage3D: atOnce(glTexImage3D),
  };
}
