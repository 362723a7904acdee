/** Turns wrong pixels back into meaning: which coordinates the target must have used. */
import { SENTINEL } from '../program/program.js';
import type { LegendEntry, Picture } from '../program/trial.js';
import { Footprint, type TexelRange } from './footprint.js';
import { bytesOfCode, codeOfLevels, codeOfPixel, TEXELS, type Code } from './palettes.js';
import { eachSpan, type BadPixel } from './picture.js';

interface Sample {
  x: number;
  y: number;
  code: Code;
}

function samplesOf(picture: Picture, footprint: Footprint, frame: Uint8Array): Sample[] {
  const samples: Sample[] = [];
  eachSpan(picture, footprint, true, (y, first, last) => {
    for (let x = first; x <= last; x++)
      samples.push({ x, y, code: codeOfPixel(frame, y * picture.width + x) });
  });
  return samples;
}

/** The least-squares plane through the samples, read off at each corner. */
function fitAtCorners(samples: Sample[], value: (sample: Sample) => number, corners: number[][]): number[] {
  const mean = (of: (sample: Sample) => number): number =>
    samples.reduce((sum, sample) => sum + of(sample), 0) / samples.length;
  const [mx, my, mv] = [mean(({ x }) => x), mean(({ y }) => y), mean(value)];
  const xx = mean(({ x }) => (x - mx) ** 2);
  const yy = mean(({ y }) => (y - my) ** 2);
  const xy = mean(({ x, y }) => (x - mx) * (y - my));
  const xv = mean((sample) => (sample.x - mx) * (value(sample) - mv));
  const yv = mean((sample) => (sample.y - my) * (value(sample) - mv));
  const determinant = xx * yy - xy * xy;
  return corners.map(
    ([x, y]) =>
      mv + ((xv * yy - yv * xy) * (x - 0.5 - mx) + (yv * xx - xv * xy) * (y - 0.5 - my)) / determinant,
  );
}

function texelOf([s, t, , q]: number[]): string {
  return `(${Math.floor((TEXELS * s) / q) & 7}, ${Math.floor((TEXELS * t) / q) & 7})`;
}

function describeEntry({ label, given }: LegendEntry): string {
  return `${label} (${given.map((value, c) => `${'strq'[c]}=${Number(value.toPrecision(6))}`).join(', ')})`;
}

/** Names the corner that used the wrong coordinate, but only if that account fits every pixel of the triangle. */
function blameVertex(picture: Picture, { shape }: Footprint, samples: Sample[]): string | undefined {
  const [layer] = shape.layers;
  if (shape.corners.length !== 3 || shape.layers.length !== 1 || layer.palette !== 'st') return undefined;
  const [is, js] = [0, 3].map((shift) =>
    fitAtCorners(samples, ({ code }) => (code >> shift) & 7, shape.corners),
  );
  const coords = is.map((i, n) => [(Math.round(i) + 0.5) / TEXELS, (Math.round(js[n]) + 0.5) / TEXELS, 0, 1]);
  const account = new Footprint({ ...shape, layers: [{ palette: 'st', coords }] }, picture.slack, 'exact');
  const corner = coords.findIndex((coord, n) => texelOf(coord) !== texelOf(layer.coords[n]));
  if (corner < 0 || !samples.every(({ x, y, code }) => account.allows(x, y, code))) return undefined;

  const used = layer.legend?.filter(({ shown }) => texelOf(shown) === texelOf(coords[corner])) ?? [];
  const wanted = layer.legend?.find(({ shown }) =>
    shown.every((value, c) => value === layer.coords[corner][c]),
  );
  const seen =
    used.length === 1
      ? `${describeEntry(used[0])}, at texel ${texelOf(coords[corner])}`
      : `texel ${texelOf(coords[corner])}`;
  const expected = `${wanted ? `${describeEntry(wanted)}, at ` : ''}texel ${texelOf(layer.coords[corner])}`;
  return `vertex ${shape.vertices?.[corner] ?? corner} used ${seen}; expected ${expected}`;
}

function describeRange([first, last]: TexelRange): string {
  return first === last ? String(first & 7) : `${first & 7} to ${last & 7}`;
}

function describePixel(picture: Picture, { x, y, footprint }: BadPixel, frame: Uint8Array): string {
  const pixel = y * picture.width + x;
  const code = codeOfPixel(frame, pixel);
  const rgb = `RGB ${frame.subarray(4 * pixel, 4 * pixel + 3).join(' ')}`;
  const at = `pixel (${x}, ${y})`;
  if (!footprint) return `${at} is ${rgb}; expected the clear colour, since nothing is drawn there`;
  if (code === codeOfLevels(picture.background)) return `nothing was drawn at ${at}`;
  const { layers, color } = footprint.shape;
  if (layers.length !== 1 || layers[0].palette !== 'st' || code >> 6 !== color[2]) {
    return `${at} is ${rgb}; expected about RGB ${bytesOfCode(footprint.nominal(x, y)).join(' ')}`;
  }
  const [s, t] = [0, 1].map((c) => describeRange(footprint.texelRange(x, y, 0, c)));
  return `${at} shows texel (${code & 7}, ${(code >> 3) & 7}); expected (${s}, ${t})`;
}

export function describeBadPixels(picture: Picture, frame: Uint8Array, bad: BadPixel[]): string {
  if (frame.every((byte) => byte === SENTINEL)) return 'glReadPixels left its output untouched';
  const background = codeOfLevels(picture.background);
  if (frame.every((_, i) => i % 4 > 0 || codeOfPixel(frame, i / 4) === background))
    return 'nothing was drawn';

  // Shapes were judged from the last drawn to the first, and the first is the one to explain.
  const footprint = bad.findLast((each) => each.footprint)?.footprint;
  const own = bad.filter((each) => each.footprint === footprint);
  const samples = footprint?.shape.layers.length ? samplesOf(picture, footprint, frame) : [];
  let account: string | undefined;
  if (samples.length > 0) {
    const untextured = samples.every(({ x, y }) => frame[4 * (y * picture.width + x)] > 250);
    account = untextured
      ? 'the primitive was drawn without its texture'
      : blameVertex(picture, footprint!, samples);
  }
  return `${account ?? describePixel(picture, own[own.length >> 1], frame)} (${bad.length} wrong ${bad.length === 1 ? 'pixel' : 'pixels'})`;
}
