import { expect } from 'chai';
import { GL } from '../index.js';
import { canvas, cover, pixels, setParameters } from '../testing/canvas.js';

describe('images in client memory', () => {
  function read(x, y, width, height, format, length) {
    const gl = canvas(1, 2);
    gl.glClearColor(1 / 255, 2 / 255, 3 / 255, 4 / 255);
    gl.glClear(GL.COLOR_BUFFER_BIT);
    const bytes = new Uint8Array(length).fill(9);
    gl.glReadPixels(x, y, width, height, format, GL.UNSIGNED_BYTE, bytes);
    return bytes.join('');
  }

  it('pad each row that is read, but the last', () =>
    expect(read(0, 0, 1, 2, GL.RGB, 7)).to.equal('1239123'));

  it('keep what lies outside the framebuffer', () => {
    expect(read(-1, 1, 2, 2, GL.RGBA, 16)).to.equal('9999123499999999');
    expect(read(0, -1, 1, 4, GL.RGBA, 16)).to.equal('9999123412349999');
  });

  for (const { format, row, texel } of [
    { format: 'RGB', row: [1, 2, 3, 0], texel: [1, 2, 3, 255] },
    { format: 'BGRA', row: [1, 2, 3, 4], texel: [3, 2, 1, 4] },
    { format: 'LUMINANCE', row: [1, 0, 0, 0], texel: [1, 1, 1, 255] },
    { format: 'LUMINANCE_ALPHA', row: [1, 2, 0, 0], texel: [1, 1, 1, 2] },
    { format: 'ALPHA', row: [1, 0, 0, 0], texel: [0, 0, 0, 1] },
  ]) {
    it(`unpack ${format} from aligned rows`, () => {
      const gl = canvas(1);
      gl.glTexImage2D(
        GL.TEXTURE_2D,
        0,
        GL.RGBA,
        1,
        2,
        0,
        GL[format],
        GL.UNSIGNED_BYTE,
        Uint8Array.of(9, 9, 9, 9, ...row),
      );
      setParameters(gl, { MIN_FILTER: 'NEAREST', MAG_FILTER: 'NEAREST' });
      gl.glEnable(GL.TEXTURE_2D);
      cover(gl, { t: 0.75 });
      expect(pixels(gl)).to.eql([texel]);
    });
  }
});
