import { expect } from 'chai';
import { GL } from '../index.js';
import {
  BLUE,
  canvas,
  cover,
  GREEN,
  pixels,
  RED,
  setParameters,
  textureRow,
  WHITE,
} from '../testing/canvas.js';

const grey = (value) => [value, value, value, 255];
const reds = (gl) => pixels(gl).map(([red]) => red);

describe('wrapping', () => {
  // Two texels, 0 and 200, and a border of 100. Pixels fall on texel centres from s = -1 to 2.
  const expected = {
    REPEAT: { NEAREST: [0, 200, 0, 200, 0, 200], LINEAR: [0, 200, 0, 200, 0, 200] },
    MIRRORED_REPEAT: { NEAREST: [200, 0, 0, 200, 200, 0], LINEAR: [200, 0, 0, 200, 200, 0] },
    CLAMP: { NEAREST: [0, 0, 0, 200, 200, 200], LINEAR: [50, 50, 0, 200, 150, 150] },
    CLAMP_TO_EDGE: { NEAREST: [0, 0, 0, 200, 200, 200], LINEAR: [0, 0, 0, 200, 200, 200] },
    CLAMP_TO_BORDER: { NEAREST: [100, 100, 0, 200, 100, 100], LINEAR: [100, 100, 0, 200, 100, 100] },
  };
  const texels = Uint8Array.from([0, 200].flatMap(grey));
  for (const [mode, byFilter] of Object.entries(expected)) {
    for (const [filter, row] of Object.entries(byFilter)) {
      it(`${mode} with ${filter} acts alike on s, t and r`, () => {
        for (const [axis, name] of ['S', 'T', 'R'].entries()) {
          const gl = canvas(6, 1);
          const sides = [0, 1, 2].map((each) => (each === axis ? 2 : 1));
          const target = axis === 2 ? GL.TEXTURE_3D : GL.TEXTURE_2D;
          const upload = axis === 2 ? gl.glTexImage3D : gl.glTexImage2D;
          upload(
            target,
            0,
            GL.RGBA,
            ...sides.slice(0, axis === 2 ? 3 : 2),
            0,
            GL.RGBA,
            GL.UNSIGNED_BYTE,
            texels,
          );
          setParameters(gl, { MIN_FILTER: filter, MAG_FILTER: filter, [`WRAP_${name}`]: mode }, target);
          gl.glTexParameterfv(target, GL.TEXTURE_BORDER_COLOR, [100 / 255, 0, 0, 1]);
          gl.glEnable(target);
          gl.glMatrixMode(GL.TEXTURE);
          gl.glLoadMatrixf(Array.from({ length: 16 }, (_, at) => Number(at === axis || at === 15)));
          cover(gl, { s: [-1, 2] });
          reds(gl).forEach((red, x) => expect(red, `${name} at ${x}`).to.be.closeTo(row[x], 1));
        }
      });
    }
  }

  it('repeats far from the origin', () => {
    const gl = canvas(2, 1);
    textureRow(gl, [RED, GREEN]);
    cover(gl, { s: [-1e6, 1 - 1e6] });
    expect(pixels(gl)).to.eql([RED, GREEN]);
  });
});

describe('filtering', () => {
  it('LINEAR weighs the two texels on each side', () => {
    const gl = canvas(4, 1);
    textureRow(gl, [0, 200].map(grey));
    setParameters(gl, { MAG_FILTER: 'LINEAR' });
    cover(gl);
    expect(reds(gl)).to.eql([50, 50, 150, 150]);
  });

  const LEVELS = [[0, 0, 0, 40], [100, 140], [220]];
  function mipmapped(MIN_FILTER, MAG_FILTER, lambda, levels = LEVELS) {
    const gl = canvas(1);
    levels.forEach((row, level) =>
      gl.glTexImage1D(
        GL.TEXTURE_1D,
        level,
        GL.LUMINANCE,
        row.length,
        0,
        GL.LUMINANCE,
        GL.UNSIGNED_BYTE,
        Uint8Array.from(row),
      ),
    );
    setParameters(gl, { MIN_FILTER, MAG_FILTER }, GL.TEXTURE_1D);
    gl.glEnable(GL.TEXTURE_1D);
    const half = 2 ** lambda / 8;
    cover(gl, { s: [0.6875 - half, 0.6875 + half] });
    return reds(gl)[0];
  }

  // At s = 11/16, NEAREST gives 0, 140 and 220 in the three levels, and LINEAR 10, 135 and 220.
  for (const [minFilter, magFilter, lambda, red] of [
    ['NEAREST', 'LINEAR', -1, 10],
    ['NEAREST', 'LINEAR', 0.25, 0],
    ['LINEAR', 'NEAREST', -0.25, 0],
    ['LINEAR', 'NEAREST', 3, 10],
    ['NEAREST_MIPMAP_NEAREST', 'NEAREST', 0.45, 0],
    ['NEAREST_MIPMAP_NEAREST', 'LINEAR', 0.45, 10],
    ['NEAREST_MIPMAP_NEAREST', 'LINEAR', 0.55, 140],
    ['LINEAR_MIPMAP_NEAREST', 'LINEAR', 1.45, 135],
    ['LINEAR_MIPMAP_NEAREST', 'LINEAR', 1.55, 220],
    ['NEAREST_MIPMAP_LINEAR', 'NEAREST', 0.25, 35],
    ['NEAREST_MIPMAP_LINEAR', 'LINEAR', 0.25, 10],
    ['NEAREST_MIPMAP_LINEAR', 'LINEAR', 1.75, 200],
    ['LINEAR_MIPMAP_LINEAR', 'LINEAR', 0.2, 35],
    ['LINEAR_MIPMAP_LINEAR', 'LINEAR', 9.5, 220],
  ]) {
    it(`${minFilter} and ${magFilter} give ${red} at λ = ${lambda}`, () =>
      expect(mipmapped(minFilter, magFilter, lambda)).to.be.closeTo(red, 1));
  }

  it('is off where a level is missing or of the wrong size', () => {
    for (const levels of [LEVELS.slice(0, 2), [LEVELS[0], [1], [2]]])
      expect(mipmapped('NEAREST_MIPMAP_NEAREST', 'NEAREST', 0, levels)).to.equal(255);
  });

  it('carries on across batches within a long span', () => {
    const gl = canvas(1024, 2);
    const texels = [RED, GREEN, BLUE, WHITE];
    textureRow(gl, texels);
    cover(gl, { s: [0, 256] });
    expect(pixels(gl)).to.eql(Array.from({ length: 2048 }, (_, i) => texels[i % 4]));
  });
});

describe('the texture environment', () => {
  const texel = [0.8, 0.4, 0.2, 0.6];
  const constant = [0.2, 1, 0.6, 0.4];
  const [l, , , a] = texel;
  // The colour and alpha that each base format has (table 3.21).
  const formats = {
    ALPHA: [undefined, a],
    LUMINANCE: [[l, l, l], undefined],
    LUMINANCE_ALPHA: [[l, l, l], a],
    INTENSITY: [[l, l, l], l],
    RGB: [texel, undefined],
    RGBA: [texel, a],
  };
  const modes = {
    REPLACE: (_, t) => t,
    MODULATE: (f, t) => f * t,
    BLEND: (f, t, c) => f * (1 - t) + c * t,
    ADD: (f, t) => Math.min(f + t, 1),
    DECAL: (f, t, _, alpha = 1) => f * (1 - alpha) + t * alpha,
  };

  for (const [mode, combine] of Object.entries(modes)) {
    for (const [format, [color, alpha]] of Object.entries(formats)) {
      if (mode === 'DECAL' && !format.startsWith('RGB')) continue;
      it(`${mode} with ${format} follows the table`, () => {
        for (const fragment of [
          [0.4, 0.8, 1, 0.2],
          [1, 1, 1, 1],
        ]) {
          const gl = canvas(1);
          textureRow(gl, [texel.map((value) => Math.round(255 * value))], GL[format]);
          gl.glTexEnvi(GL.TEXTURE_ENV, GL.TEXTURE_ENV_MODE, GL[mode]);
          gl.glTexEnvfv(GL.TEXTURE_ENV, GL.TEXTURE_ENV_COLOR, constant);
          gl.glColor4fv(fragment);
          cover(gl);
          const forAlpha = mode === 'REPLACE' || format === 'INTENSITY' ? combine : modes.MODULATE;
          const expected = fragment.map((f, c) => {
            if (c < 3) return color ? combine(f, color[c], constant[c], alpha) : f;
            return alpha === undefined || mode === 'DECAL' ? f : forAlpha(f, alpha, constant[3]);
          });
          pixels(gl)[0].forEach((byte, c) => expect(byte).to.be.closeTo(255 * expected[c], 1.01));
        }
      });
    }
  }

  it('has no ADD before 1.3', () => {
    const gl = canvas(1, 1, { profile: 'gl1.2' });
    gl.glTexEnvi(GL.TEXTURE_ENV, GL.TEXTURE_ENV_MODE, GL.ADD);
    expect(gl.glGetError()).to.equal(GL.INVALID_ENUM);
  });

  it('keeps alpha under an RGB image that was given no texels', () => {
    const gl = canvas(1);
    gl.glTexImage2D(GL.TEXTURE_2D, 0, GL.RGB, 1, 1, 0, GL.RGB, GL.UNSIGNED_BYTE, null);
    gl.glEnable(GL.TEXTURE_2D);
    cover(gl);
    expect(pixels(gl)).to.eql([grey(0)]);
  });
});
