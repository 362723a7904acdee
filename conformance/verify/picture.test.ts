import { expect } from 'chai';
import * as fc from 'fast-check';
import { MAX_ERRORS } from '../program/program.js';
import { describeBadPixels } from './decode.js';
import { bytesOfCode } from './palettes.js';
import { badPixels, legalCodes, nominalFrame } from './picture.js';
import { wrongErrors } from './values.js';

const coordsOf = (texels) => texels.map(([i, j]) => [(i + 0.5) / 8, (j + 0.5) / 8, 0, 1]);

function pictureOf(texels, legend) {
  const shape = {
    corners: [
      [2, 2],
      [28, 2],
      [2, 28],
    ],
    vertices: [0, 1, 2],
    color: [7, 7, 7],
    layers: [{ palette: 'st', coords: coordsOf(texels), legend }],
  };
  return { width: 32, height: 32, background: [1, 1, 0], shapes: [shape], slack: 1 };
}

const texel = fc.tuple(fc.nat(7), fc.nat(7));
const triangle = fc.tuple(texel, texel, texel);
const SEEDED = { seed: 1, numRuns: 200 };

describe('the picture verifier', () => {
  it('accepts its own nominal frame', () => {
    fc.assert(
      fc.property(
        triangle,
        (texels) => badPixels(pictureOf(texels), nominalFrame(pictureOf(texels))).length === 0,
      ),
      SEEDED,
    );
  });

  it('rejects any vertex that is two texels out', () => {
    fc.assert(
      fc.property(triangle, fc.nat(2), fc.nat(1), (texels, corner, axis) => {
        const moved = texels.with(
          corner,
          texels[corner].with(axis, texels[corner][axis] + (texels[corner][axis] < 4 ? 2 : -2)),
        );
        return badPixels(pictureOf(texels), nominalFrame(pictureOf(moved))).length > 0;
      }),
      SEEDED,
    );
  });

  it('allows a pixel exactly the colours that it lists, with no allowance for one bad pixel', () => {
    fc.assert(
      fc.property(triangle, fc.nat(31), fc.nat(31), fc.nat(63), (texels, x, y, color) => {
        const picture = pictureOf(texels);
        const frame = nominalFrame(picture);
        frame.set(bytesOfCode(0o700 | color), 4 * (32 * y + x));
        return (badPixels(picture, frame).length === 0) === legalCodes(picture, x, y).includes(0o700 | color);
      }),
      SEEDED,
    );
  });

  it('names the element that a vertex used', () => {
    const texels = [
      [1, 1],
      [6, 2],
      [3, 7],
    ];
    const legend = coordsOf(texels).map((shown, n) => ({
      label: `element ${n}`,
      given: shown.slice(0, 2),
      shown,
    }));
    const picture = pictureOf(texels, legend);
    const frame = nominalFrame(pictureOf(texels.with(2, texels[1])));
    expect(describeBadPixels(picture, frame, badPixels(picture, frame))).to.match(
      /^vertex 2 used element 1 \(s=0.8125, t=0.3125\).*expected element 2 /,
    );
  });
});

describe('the error verifier', () => {
  const check = { kind: 'errors', first: [0x501], others: [0x500] };

  it('takes the first error alone, or with later ones in any order', () => {
    expect([[0x501], [0x500, 0x501], [0x501, 0x500]].map((seen) => wrongErrors(check, seen))).to.deep.equal([
      undefined,
      undefined,
      undefined,
    ]);
  });

  it('refuses silence, a lost first error, a stranger, and a flag that never clears', () => {
    for (const seen of [[], [0x500], [0x501, 0x502], Array(MAX_ERRORS).fill(0x501)])
      expect(wrongErrors(check, seen)).to.be.a('string');
  });
});
