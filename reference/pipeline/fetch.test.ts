import { expect } from 'chai';
import { GL } from '../index.js';
import { canvas, coverage, get } from '../testing/canvas.js';

function withArrays(coords, unit = 0) {
  const gl = canvas();
  gl.glVertexPointer(2, GL.FLOAT, 0, new Float32Array(200));
  gl.glEnableClientState(GL.VERTEX_ARRAY);
  gl.glClientActiveTexture(GL.TEXTURE0 + unit);
  gl.glTexCoordPointer(2, GL.SHORT, 6, coords);
  gl.glEnableClientState(GL.TEXTURE_COORD_ARRAY);
  return gl;
}

describe('fetching', () => {
  it('reads up to the last byte, and names what lies past it', () => {
    withArrays(new Uint8Array(16)).glDrawArrays(GL.POINTS, 0, 3);
    expect(() => withArrays(new Uint8Array(15), 2).glDrawArrays(GL.POINTS, 0, 3)).to.throw(
      RangeError,
      'texture coordinate array of unit 2: element 2 needs bytes 12 to 15, but only 15 follow',
    );
  });

  it('stops at the end of a view, not of its buffer', () => {
    const gl = withArrays(new Uint8Array(64).subarray(4, 8));
    expect(() => gl.glArrayElement(1)).to.throw(RangeError, 'element 1 needs bytes 6 to 9, but only 4');
  });

  it('names an element that the indices hold', () => {
    const gl = withArrays(new Uint8Array(4));
    const call = () => gl.glDrawElements(GL.POINTS, 6, GL.UNSIGNED_BYTE, Uint8Array.of(0, 0, 0, 3, 3, 3));
    expect(call).to.throw(RangeError, 'element 3 ');
  });

  it('bounds indices, null pointers and buffer objects too', () => {
    const gl = withArrays(null);
    expect(() => gl.glDrawElements(GL.POINTS, 2, GL.UNSIGNED_SHORT, new Uint8Array(3))).to.throw(
      'indices: element 1',
    );
    expect(() => gl.glDrawArrays(GL.POINTS, 0, 1)).to.throw('only 0 follow');
    gl.glBindBuffer(GL.ARRAY_BUFFER, 1);
    gl.glBufferData(GL.ARRAY_BUFFER, 10, null, GL.STATIC_DRAW);
    gl.glTexCoordPointer(2, GL.SHORT, 0, 8);
    expect(() => gl.glDrawArrays(GL.POINTS, 0, 1)).to.throw('only 2 follow');
  });

  it('finds no bytes in a buffer that has been transferred', () => {
    const coords = new Int16Array(8);
    const gl = withArrays(coords);
    gl.glArrayElement(0);
    structuredClone(coords.buffer, { transfer: [coords.buffer] });
    expect(() => gl.glArrayElement(0)).to.throw(RangeError, 'only 0 follow');
  });

  it('leaves nothing of a draw that threw', () => {
    const gl = withArrays(new Uint8Array(4));
    expect(() => gl.glDrawArrays(GL.POINTS, 0, 2)).to.throw(RangeError);
    gl.glDrawArrays(GL.POINTS, 0, 0);
    expect(coverage(gl).join('')).not.to.contain('#');
  });

  it('maps the ends of each integer colour type to the ends of the range', () => {
    const types = { BYTE: Int8Array, SHORT: Int16Array, INT: Int32Array };
    for (const [type, array] of Object.entries(types)) {
      const half = 2 ** (8 * array.BYTES_PER_ELEMENT - 1);
      const gl = canvas(1);
      gl.glEnableClientState(GL.COLOR_ARRAY);
      gl.glColorPointer(3, GL[type], 0, array.of(-half, half - 1, -1));
      gl.glArrayElement(0);
      expect(get(gl, GL.CURRENT_COLOR)).to.eql([-1, 1, -1 / (2 * half - 1), 1]);
      gl.glColorPointer(3, GL[`UNSIGNED_${type}`], 0, array.of(0, -1, 0));
      gl.glArrayElement(0);
      expect(get(gl, GL.CURRENT_COLOR)).to.eql([0, 1, 0, 1]);
    }
  });
});
