/** Could this frame be a legal rendering of this picture? Every pixel must be; there is no allowance. */
import type { Picture } from '../program/trial.js';
import { Footprint, type Interpolation } from './footprint.js';
import { bytesOfCode, codeOfLevels, codeOfPixel, type Code } from './palettes.js';

export interface BadPixel {
  x: number;
  y: number;
  /** The shape that should show there, if any. */
  footprint: Footprint | undefined;
}

/** Sections 3.4.1 and 3.5.1 grant the approximation to each apart. */
type Interpolations = [lines: Interpolation, polygons: Interpolation];

const EXACT: Interpolations = ['exact', 'exact'];
const APPROXIMATIONS: Interpolations[] = [
  ['approximate', 'approximate'],
  ['approximate', 'exact'],
  ['exact', 'approximate'],
];

export function footprintsOf({ shapes, slack }: Picture, [lines, polygons] = EXACT): Footprint[] {
  return shapes.map((shape) => new Footprint(shape, slack, shape.corners.length > 2 ? polygons : lines));
}

/** Calls `visit` with the part of each row that the shape may draw, or with `must` that it must. */
export function eachSpan(
  { width, height }: Picture,
  footprint: Footprint,
  must: boolean,
  visit: (y: number, first: number, last: number) => void,
): void {
  for (let y = Math.max(footprint.bounds[1], 0); y <= footprint.bounds[3] && y < height; y++) {
    const [first, last] = footprint.span(y, must);
    if (first <= last && first < width && last >= 0) visit(y, Math.max(first, 0), Math.min(last, width - 1));
  }
}

/** Whether q or w varies within some shape, without which the two kinds of interpolation agree. */
function isProjective({ shapes }: Picture): boolean {
  const varies = (vectors: number[][], c: number): boolean =>
    vectors.some((vector) => vector[c] !== vectors[0][c]);
  return shapes.some(
    ({ corners, layers }) => varies(corners, 2) || layers.some(({ coords }) => varies(coords, 3)),
  );
}

function isWithin(span: [first: number, last: number], x: number): boolean {
  return x >= span[0] && x <= span[1];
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

export function badPixels(picture: Picture, frame: Uint8Array, interpolations = EXACT): BadPixel[] {
  const { width, height } = picture;
  const settled = new Uint8Array(width * height);
  const nearest = new Map<number, Footprint>();
  const nominal = new Uint16Array(width);
  const background = codeOfLevels(picture.background);
  const bad: BadPixel[] = [];

  // From the top shape down: a pixel is settled by the first shape that explains it or must cover it.
  for (const footprint of footprintsOf(picture, interpolations).toReversed()) {
    eachSpan(picture, footprint, false, (y, first, last) => {
      footprint.nominalRow(y, first, last, nominal);
      const required = footprint.span(y, true);
      for (let x = first, pixel = y * width + first; x <= last; x++, pixel++) {
        const code = codeOfPixel(frame, pixel);
        if (settled[pixel] || (code === background && !isWithin(required, x))) continue;
        if (code === nominal[x] || footprint.allows(x, y, code)) settled[pixel] = 1;
        else if (!isWithin(required, x)) nearest.set(pixel, nearest.get(pixel) ?? footprint);
        else {
          settled[pixel] = 1;
          bad.push({ x, y, footprint });
        }
      }
    });
    for (const { x, y, reach } of footprint.witnesses()) {
      if (isBlankAround(picture, frame, x, y, reach)) bad.push({ x, y, footprint });
    }
  }

  for (let pixel = 0; pixel < settled.length; pixel++) {
    if (!settled[pixel] && codeOfPixel(frame, pixel) !== background)
      bad.push({ x: pixel % width, y: Math.floor(pixel / width), footprint: nearest.get(pixel) });
  }
  return bad;
}

/** Whether a frame that is not exact is legal under screen-linear interpolation. */
export function isApproximated(picture: Picture, frame: Uint8Array): boolean {
  return isProjective(picture) && APPROXIMATIONS.some((each) => badPixels(picture, frame, each).length === 0);
}

/** Every colour that one pixel may have. */
export function legalCodes(picture: Picture, x: number, y: number): Code[] {
  const codes = new Set<Code>();
  for (const footprint of footprintsOf(picture).toReversed()) {
    if (!isWithin(footprint.span(y), x)) continue;
    for (let code = 0; code < 0o1000; code++) if (footprint.allows(x, y, code)) codes.add(code);
    if (isWithin(footprint.span(y, true), x)) return [...codes];
  }
  return [...codes.add(codeOfLevels(picture.background))];
}

/** One legal rendering, as RGBA, for people to look at. */
export function nominalFrame(picture: Picture): Uint8Array {
  const frame = new Uint8Array(4 * picture.width * picture.height).fill(255);
  const paint = (pixel: number, code: Code): void => frame.set(bytesOfCode(code), 4 * pixel);
  for (let pixel = 0; pixel < frame.length / 4; pixel++) paint(pixel, codeOfLevels(picture.background));
  for (const footprint of footprintsOf({ ...picture, slack: 0 })) {
    eachSpan(picture, footprint, false, (y, first, last) => {
      for (let x = first; x <= last; x++) paint(y * picture.width + x, footprint.nominal(x, y));
    });
  }
  return frame;
}
