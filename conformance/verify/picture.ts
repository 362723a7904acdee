/** Could this frame be a legal rendering of this picture? Every pixel must be; there is no allowance. */
import type { Picture } from '../program/trial.js';
import { Footprint, INSIDE, OUTSIDE, type Interpolation } from './footprint.js';
import { bytesOfCode, codeOfLevels, codeOfPixel, type Code } from './palettes.js';

export interface BadPixel {
  x: number;
  y: number;
  /** The shape that should show there, if any. */
  footprint: Footprint | undefined;
}

export function footprintsOf(
  { shapes, slack }: Picture,
  interpolation: Interpolation = 'exact',
): Footprint[] {
  return shapes.map((shape) => new Footprint(shape, slack, interpolation));
}

/** Calls `visit` for each pixel of the picture that the shape may draw. */
export function eachPixel(
  picture: Picture,
  footprint: Footprint,
  visit: (x: number, y: number, must: boolean) => void,
): void {
  const [left, bottom, right, top] = footprint.bounds;
  for (let y = Math.max(bottom, 0); y <= top && y < picture.height; y++) {
    for (let x = Math.max(left, 0); x <= right && x < picture.width; x++) {
      const coverage = footprint.coverage(x, y);
      if (coverage !== OUTSIDE) visit(x, y, coverage === INSIDE);
    }
  }
}

function isBlankAround(
  { width, height, background }: Picture,
  frame: Uint8Array,
  x: number,
  y: number,
  reach: number,
): boolean {
  if (x < reach || y < reach || x >= width - reach || y >= height - reach) return false;
  for (let row = y - reach; row <= y + reach; row++) {
    for (let column = x - reach; column <= x + reach; column++) {
      if (codeOfPixel(frame, row * width + column) !== codeOfLevels(background)) return false;
    }
  }
  return true;
}

export function badPixels(
  picture: Picture,
  frame: Uint8Array,
  interpolation: Interpolation = 'exact',
): BadPixel[] {
  const { width, height } = picture;
  const settled = new Uint8Array(width * height);
  const nearest: (Footprint | undefined)[] = [];
  const bad: BadPixel[] = [];

  // From the top shape down: a pixel is settled by the first shape that explains it or must cover it.
  for (const footprint of footprintsOf(picture, interpolation).toReversed()) {
    eachPixel(picture, footprint, (x, y, must) => {
      const pixel = y * width + x;
      if (settled[pixel]) return;
      const allowed = footprint.allows(x, y, codeOfPixel(frame, pixel));
      if (allowed || must) settled[pixel] = 1;
      if (must && !allowed) bad.push({ x, y, footprint });
      else if (!allowed) nearest[pixel] ??= footprint;
    });
    for (const { x, y, reach } of footprint.witnesses()) {
      if (isBlankAround(picture, frame, x, y, reach)) bad.push({ x, y, footprint });
    }
  }

  const background = codeOfLevels(picture.background);
  for (let pixel = 0; pixel < settled.length; pixel++) {
    if (!settled[pixel] && codeOfPixel(frame, pixel) !== background)
      bad.push({ x: pixel % width, y: Math.floor(pixel / width), footprint: nearest[pixel] });
  }
  return bad;
}

/** Every colour that one pixel may have. */
export function legalCodes(picture: Picture, x: number, y: number): Code[] {
  const codes = new Set<Code>();
  for (const footprint of footprintsOf(picture).toReversed()) {
    const [left, bottom, right, top] = footprint.bounds;
    const coverage = x < left || x > right || y < bottom || y > top ? OUTSIDE : footprint.coverage(x, y);
    for (let code = 0; coverage !== OUTSIDE && code < 0o1000; code++)
      if (footprint.allows(x, y, code)) codes.add(code);
    if (coverage === INSIDE) return [...codes];
  }
  return [...codes.add(codeOfLevels(picture.background))];
}

/** One legal rendering, as RGBA, for people to look at. */
export function nominalFrame(picture: Picture): Uint8Array {
  const frame = new Uint8Array(4 * picture.width * picture.height).fill(255);
  const paint = (pixel: number, code: Code): void => frame.set(bytesOfCode(code), 4 * pixel);
  for (let pixel = 0; pixel < frame.length / 4; pixel++) paint(pixel, codeOfLevels(picture.background));
  for (const footprint of footprintsOf({ ...picture, slack: 0 })) {
    eachPixel(picture, footprint, (x, y) => paint(y * picture.width + x, footprint.nominal(x, y)));
  }
  return frame;
}
