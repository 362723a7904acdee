import { expect } from 'chai';
import { GL } from '../index.js';
import { canvas, draw, GREEN, pixels, RED, textureRow } from '../testing/canvas.js';

describe('a tracer', () => {
  it('follows a coordinate from its bytes to its texel', () => {
    const events = [];
    const tracer = Object.fromEntries(
      ['fetch', 'texCoord', 'primitive', 'fragment'].map((name) => [
        name,
        (...args) => events.push([name, ...args]),
      ]),
    );
    const gl = canvas(2, 1, { tracer });
    textureRow(gl, [RED, GREEN]);
    gl.glMatrixMode(GL.TEXTURE);
    gl.glScalef(0.25, 1, 1);
    gl.glVertexPointer(2, GL.FLOAT, 0, Float32Array.of(0, 0, 1.5, 0.5));
    gl.glTexCoordPointer(1, GL.SHORT, 4, Int16Array.of(0, 0, 7));
    gl.glEnableClientState(GL.VERTEX_ARRAY);
    gl.glEnableClientState(GL.TEXTURE_COORD_ARRAY);
    gl.glDrawElements(GL.POINTS, 1, GL.UNSIGNED_BYTE, Uint8Array.of(1));

    expect(events).to.eql([
      ['fetch', { array: 'vertex', unit: 0, element: 1, byteOffset: 8, byteLength: 8 }],
      ['fetch', { array: 'texCoord', unit: 0, element: 1, byteOffset: 4, byteLength: 2 }],
      ['texCoord', 'fetch', 0, 0, [7, 0, 0, 1]],
      ['texCoord', 'texgen', 0, 0, [7, 0, 0, 1]],
      ['texCoord', 'matrix', 0, 0, [1.75, 0, 0, 1]],
      ['primitive', [0]],
      ['fragment', { x: 1, y: 0, unit: 0, s: 1.75, t: 0, texel: [1, 0] }],
    ]);
    expect(pixels(gl)[1]).to.eql(GREEN);
  });

  it('may keep the primitives that it is given', () => {
    const primitives = [];
    const gl = canvas(1, 1, { tracer: { primitive: (corners) => primitives.push(corners) } });
    draw(
      gl,
      GL.QUAD_STRIP,
      Array.from({ length: 6 }, () => [0, 0]),
    );
    expect(primitives).to.eql([
      [0, 1, 3, 2],
      [2, 3, 5, 4],
    ]);
  });
});
