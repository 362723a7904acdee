/** A frame beside what was expected of it, in one form for pictures and golden images. The verifiers decide everything. */
import { FRAME_SIZE } from '../../../program/program.js';
import type { MaskedImage, Picture } from '../../../program/trial.js';
import { countDifferences, IMAGE_THRESHOLD } from '../../../verify/image.js';
import { bytesOfCode, codeOfLevels, codeOfPixel, TEXELS, type Code } from '../../../verify/palettes.js';
import { badPixels, legalCodes, nominalFrame } from '../../../verify/picture.js';
import type { FrameCheck } from '../data.js';

export interface Color {
  rgb: number[];
  meaning?: string | undefined;
}

export interface Comparison {
  width: number;
  height: number;
  /** RGBA, bottom row first. */
  expected: Uint8Array;
  /** Pixels by number, counted from the lower left. */
  wrong: Set<number>;
  isMasked(pixel: number): boolean;
  actualAt(pixel: number): Color;
  /** Undefined where any colour will do. */
  acceptableAt(pixel: number): Color[] | undefined;
  tolerance: string;
}

function rgbAt(frame: Uint8Array, pixel: number): number[] {
  return [...frame.subarray(4 * pixel, 4 * pixel + 3)];
}

function comparePicture(picture: Picture, frame: Uint8Array): Comparison {
  const { width, height, background, shapes } = picture;
  const namesTexels = shapes.every(({ layers }) => layers[0]?.palette === 'st');
  const meaningOf = (code: Code): string | undefined => {
    if (code === codeOfLevels(background)) return 'clear colour';
    return namesTexels && shapes.some(({ color, layers }) => layers.length > 1 || color[2] === code >> 6)
      ? `texel (${code % TEXELS}, ${(code >> 3) % TEXELS})`
      : undefined;
  };
  return {
    width,
    height,
    expected: nominalFrame(picture),
    wrong: new Set(badPixels(picture, frame).map(({ x, y }) => y * width + x)),
    isMasked: () => false,
    actualAt(pixel) {
      const rgb = rgbAt(frame, pixel);
      // White is what an untextured primitive shows, and is no texel.
      return { rgb, meaning: Math.min(...rgb) === 255 ? undefined : meaningOf(codeOfPixel(frame, pixel)) };
    },
    acceptableAt: (pixel) =>
      legalCodes(picture, pixel % width, Math.floor(pixel / width)).map((code) => ({
        rgb: bytesOfCode(code),
        meaning: meaningOf(code),
      })),
    tolerance: 'Each channel may be up to 16 lower or 15 higher.',
  };
}

function compareImage(image: MaskedImage, frame: Uint8Array): Comparison {
  const difference = new Uint8Array(frame.length);
  countDifferences(image, frame, difference);
  return {
    width: FRAME_SIZE,
    height: FRAME_SIZE,
    expected: image.pixels,
    wrong: new Set([...image.mask.keys()].filter((pixel) => difference[4 * pixel] > 0)),
    isMasked: (pixel) => image.mask[pixel] > 0,
    actualAt: (pixel) => ({ rgb: rgbAt(frame, pixel) }),
    acceptableAt: (pixel) => (image.mask[pixel] ? undefined : [{ rgb: rgbAt(image.pixels, pixel) }]),
    tolerance: `Or any colour within ${IMAGE_THRESHOLD} of it, where black to white is 1.`,
  };
}

export function compare(check: FrameCheck, frame: Uint8Array): Comparison {
  return check.kind === 'picture' ? comparePicture(check.picture, frame) : compareImage(check.exact, frame);
}
