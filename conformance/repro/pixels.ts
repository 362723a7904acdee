/** Chooses the few pixels that a reproducer checks. Each is allowed every colour that `run` would allow it. */
import { FRAME_SIZE } from '../program/program.js';
import type { MaskedImage, Picture } from '../program/trial.js';
import type { Footprint } from '../verify/footprint.js';
import { codeOfPixel, TEXELS, type Code } from '../verify/palettes.js';
import { badPixels, eachSpan, footprintsOf, legalCodes, nominalFrame } from '../verify/picture.js';

type Spot = [x: number, y: number];

const MOST_SHAPE_PIXELS = 24;
const MOST_SEEN_PIXELS = 3;
/** A pixel that may have more colours than this says little, and takes a long line. */
const MOST_CODES = 20;
const SLIGHT_SHIFT = 0.3 / TEXELS;
const GRID_STEP = 16;
/** Off the diagonals, so that swapped axes show. */
const GRID_START: Spot = [9, 6];
export const BLANK_SIDE = 32;
/** Two steps of a five-bit channel. */
const IMAGE_TOLERANCE = 16;

/** At most `count`, evenly spaced. */
function spread<T>(items: T[], count: number): T[] {
  return items.length <= count
    ? items
    : Array.from({ length: count }, (_, n) => items[Math.round((n * (items.length - 1)) / (count - 1))]);
}

function distinct(spots: Spot[]): Spot[] {
  return [...new Map(spots.map((spot) => [spot.join(), spot])).values()];
}

function grid(width: number, height: number, step: number, [left, bottom]: Spot): Spot[] {
  const spots: Spot[] = [];
  for (let y = bottom; y < height; y += step) for (let x = left; x < width; x += step) spots.push([x, y]);
  return spots;
}

function withCoords(picture: Picture, change: (strq: number[]) => number[]): Picture {
  const shapes = picture.shapes.map((shape) => ({
    ...shape,
    layers: shape.layers.map((layer) => ({ ...layer, coords: layer.coords.map(change) })),
  }));
  return { ...picture, shapes };
}

/** The picture under the screen-linear interpolation that `run` only warns of. */
function approximated(picture: Picture): Picture {
  const { shapes } = withCoords(picture, (coord) => coord.map((value) => value / coord[3]));
  return {
    ...picture,
    shapes: shapes.map((shape) => ({ ...shape, corners: shape.corners.map(([x, y]) => [x, y]) })),
  };
}

/** How many texels a pixel may show. */
function leeway(footprint: Footprint, [x, y]: Spot): number {
  return footprint.palettes
    .flatMap((_, layer) => [0, 1, 2].map((c) => footprint.texelRange(x, y, layer, c)))
    .reduce((count, [first, last]) => count * (last - first + 1), 1);
}

function least(spots: Spot[], measure: (spot: Spot) => number): Spot[] {
  const measures = spots.map(measure);
  return spots.slice(measures.indexOf(Math.min(...measures))).slice(0, 1);
}

/** A wrong vertex shows most in the pixel nearest to it, and a slight shift where there is least leeway. */
function tellingSpots(picture: Picture, footprint: Footprint): Spot[] {
  const { corners } = footprint.shape;
  if (corners.length < 3) return spread(footprint.witnesses(), 2).map(({ x, y }) => [x, y]);
  const inside: Spot[] = [];
  eachSpan(picture, footprint, true, (y, first, last) => {
    for (let x = first; x <= last; x++) inside.push([x, y]);
  });
  return [
    ...corners.flatMap(([left, bottom]) =>
      least(inside, ([x, y]) => Math.hypot(x + 0.5 - left, y + 0.5 - bottom)),
    ),
    ...[inside, inside.toReversed()].flatMap((spots) => least(spots, (spot) => leeway(footprint, spot))),
  ];
}

/** A pixel that shows a slight shift of s or t, for each way that it could go. */
function sensitiveSpots(picture: Picture): Spot[] {
  return [0, 1].flatMap((c) =>
    [SLIGHT_SHIFT, -SLIGHT_SHIFT].flatMap((shift) => {
      const shifted = withCoords(picture, (coord) => coord.with(c, coord[c] + shift * coord[3]));
      return badPixels(picture, nominalFrame(shifted))
        .slice(0, 1)
        .map(({ x, y }): Spot => [x, y]);
    }),
  );
}

export interface PictureProbes {
  pixels: { x: number; y: number; codes: Code[] }[];
  /** The lower left corners of the squares in which nothing may be drawn. */
  blanks: Spot[];
  /** Spots near which a point or a line must draw something. */
  witnesses: { x: number; y: number; reach: number }[];
}

/** `seen` is a frame that the target drew. Pixels that are wrong in it come first. */
export function pictureProbes(picture: Picture, seen?: Uint8Array): PictureProbes {
  const { width, height } = picture;
  const approximate = approximated(picture);
  const probe = ([x, y]: Spot): PictureProbes['pixels'][number] => ({
    x,
    y,
    codes: [...new Set([...legalCodes(picture, x, y), ...legalCodes(approximate, x, y)])],
  });
  const footprints = footprintsOf(picture);
  const bad = seen ? badPixels(picture, seen) : [];
  const wrong = spread(bad, 16 * MOST_SEEN_PIXELS)
    .map(({ x, y }) => probe([x, y]))
    .filter(({ x, y, codes }) => !codes.includes(codeOfPixel(seen!, y * width + x)))
    .toSorted((a, b) => a.codes.length - b.codes.length)
    .slice(0, MOST_SEEN_PIXELS);
  const blanks = grid(width, height, BLANK_SIDE, [0, 0]).filter(
    ([x, y]) =>
      footprints.every(
        ({ bounds: [left, bottom, right, top] }) =>
          right < x || top < y || left >= x + BLANK_SIDE || bottom >= y + BLANK_SIDE,
      ) &&
      x + BLANK_SIDE <= width &&
      y + BLANK_SIDE <= height,
  );
  const isBlank = ([x, y]: Spot): boolean =>
    blanks.some((corner) => corner[0] === x - (x % BLANK_SIDE) && corner[1] === y - (y % BLANK_SIDE));
  const ofShapes = spread(footprints, MOST_SHAPE_PIXELS).flatMap((each) => tellingSpots(picture, each));
  const telling = distinct([
    ...spread(ofShapes, MOST_SHAPE_PIXELS),
    ...sensitiveSpots(picture),
    ...grid(width, height, GRID_STEP, GRID_START).filter((spot) => !isBlank(spot)),
  ])
    .filter(
      ([x, y]) =>
        x >= 0 && y >= 0 && x < width && y < height && !wrong.some((each) => each.x === x && each.y === y),
    )
    .map(probe)
    .filter(({ codes }) => codes.length <= MOST_CODES);

  const witnesses = footprints
    .flatMap((each) => each.witnesses())
    .filter(({ x, y, reach }) => x >= reach && y >= reach && x < width - reach && y < height - reach);
  const missed = witnesses.filter(({ x, y }) => bad.some((each) => each.x === x && each.y === y));
  return {
    pixels: [...wrong, ...telling],
    blanks,
    witnesses: [
      ...new Set([...spread(missed, MOST_SEEN_PIXELS), ...spread(witnesses, MOST_SHAPE_PIXELS / 4)]),
    ],
  };
}

/** The lowest and highest legal value of red, green and blue in turn. `images` are the legal renderings. */
export function imageProbes(
  images: MaskedImage[],
  seen?: Uint8Array,
): { x: number; y: number; ranges: number[] }[] {
  const probes = Array.from({ length: FRAME_SIZE ** 2 }, (_, pixel) => pixel)
    .filter((pixel) => images.every(({ mask }) => !mask[pixel]))
    .map((pixel) => {
      const ranges = [0, 1, 2].map((channel) => {
        const values = images.map(({ pixels }) => pixels[4 * pixel + channel]);
        return [
          Math.max(Math.min(...values) - IMAGE_TOLERANCE, 0),
          Math.min(Math.max(...values) + IMAGE_TOLERANCE, 255),
        ];
      });
      const isWrong =
        seen && ranges.some(([low, high], n) => seen[4 * pixel + n] < low || seen[4 * pixel + n] > high);
      return { x: pixel % FRAME_SIZE, y: Math.floor(pixel / FRAME_SIZE), ranges: ranges.flat(), isWrong };
    });
  const wrong = probes.filter(({ isWrong }) => isWrong);
  return [...new Set([...spread(wrong, MOST_SEEN_PIXELS), ...spread(probes, MOST_SHAPE_PIXELS)])];
}
