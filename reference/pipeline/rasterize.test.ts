import { expect } from 'chai';
import * as fc from 'fast-check';
import { GL } from '../index.js';
import {
  BLUE,
  canvas,
  CLEAR,
  cover,
  coverage,
  draw,
  GREEN,
  pixels,
  RED,
  textureRow,
  WHITE,
} from '../testing/canvas.js';

describe('rasterization', () => {
  it('draws each pixel of a tiling once, clipped or not', () => {
    // Quarters of a pixel, so that edges often pass exactly through centres.
    const inner = fc.integer({ min: 1, max: 31 }).map((quarters) => quarters / 4);
    const property = fc.property(inner, inner, fc.nat(3), (x, y, margin) => {
      const counts = Array(64).fill(0);
      const gl = canvas(8, 8, { tracer: { fragment: (at) => counts[8 * at.y + at.x]++ } });
      textureRow(gl, [RED]);
      const [low, high] = [-margin, 8 + margin];
      draw(gl, GL.TRIANGLE_FAN, [
        [x, y],
        [low, low],
        [high, low],
        [high, high],
        [low, high],
        [low, low],
      ]);
      expect(counts).to.eql(Array(64).fill(1));
    });
    fc.assert(property, { seed: 1 });
  });

  it('centres an odd point on a pixel, and an even one on a corner', () => {
    const gl = canvas(7, 4);
    gl.glPointSize(2.6);
    draw(gl, GL.POINTS, [[1.9, 1.1]]);
    gl.glPointSize(2);
    draw(gl, GL.POINTS, [[5.6, 2.4]]);
    expect(coverage(gl)).to.eql(['.......', '###..##', '###..##', '###....']);
  });

  it('fills the framebuffer with an endless point', () => {
    const gl = canvas(2);
    gl.glPointSize(Infinity);
    draw(gl, GL.POINTS, [[1, 1]]);
    expect(coverage(gl)).to.eql(['##', '##']);
  });

  it('leaves out the last pixel of a line, whichever way it runs', () => {
    const gl = canvas(4, 2);
    draw(gl, GL.LINES, [
      [0.5, 0.5],
      [3.5, 0.5],
      [3.5, 1.5],
      [0.5, 1.5],
    ]);
    expect(coverage(gl)).to.eql(['.###', '###.']);
  });

  it('widens a line across its major axis', () => {
    const gl = canvas(7, 4);
    gl.glLineWidth(3);
    draw(gl, GL.LINES, [
      [0.5, 1.5],
      [2.5, 1.5],
      [4.5, 0.5],
      [5.5, 3.5],
    ]);
    expect(coverage(gl)).to.eql(['.......', '##..###', '##.###.', '##.###.']);
  });

  it('interpolates colour with regard to w', () => {
    const gl = canvas(1);
    gl.glBegin(GL.LINES);
    gl.glColor3f(0, 0, 0);
    gl.glVertex4f(0, 0.5, 0, 1);
    gl.glColor3f(1, 1, 1);
    gl.glVertex4f(3, 1.5, 0, 3);
    gl.glEnd();
    expect(pixels(gl)).to.eql([[64, 64, 64, 255]]);
  });

  it('keeps the colours of white and other primitives in one draw', () => {
    const gl = canvas(3, 1);
    gl.glBegin(GL.POINTS);
    [WHITE, RED, WHITE].forEach((color, x) => {
      gl.glColor4ubv(color);
      gl.glVertex2f(x + 0.5, 0.5);
    });
    gl.glEnd();
    expect(pixels(gl)).to.eql([WHITE, RED, WHITE]);
  });
});

describe('clipping', () => {
  it('cuts at the near and far planes, and keeps texture coordinates in place', () => {
    const gl = canvas(4, 1);
    textureRow(gl, [RED, GREEN, BLUE, WHITE]);
    draw(
      gl,
      GL.QUADS,
      [
        [0, 0, -2],
        [4, 0, 2],
        [4, 1, 2],
        [0, 1, -2],
      ],
      [[0], [1], [1], [0]],
    );
    expect(pixels(gl)).to.eql([CLEAR, GREEN, BLUE, CLEAR]);
  });

  it('draws nothing behind the eye, nor a wide point whose centre is outside', () => {
    const gl = canvas(2);
    draw(gl, GL.TRIANGLES, [
      [0, 0, 0, -1],
      [-4, 0, 0, -1],
      [0, -4, 0, -1],
    ]);
    gl.glPointSize(5);
    draw(gl, GL.POINTS, [[-0.1, 1]]);
    expect(coverage(gl)).to.eql(['..', '..']);
  });
});

describe('the depth test', () => {
  // Whether a nearer, an equal and a farther fragment pass.
  const passes = {
    NEVER: '...',
    LESS: '#..',
    EQUAL: '.#.',
    LEQUAL: '##.',
    GREATER: '..#',
    NOTEQUAL: '#.#',
    GEQUAL: '.##',
    ALWAYS: '###',
  };
  for (const [func, row] of Object.entries(passes)) {
    it(`${func} passes ${row}`, () => {
      const gl = canvas(3, 1);
      gl.glClearDepth(0.5);
      gl.glClear(GL.DEPTH_BUFFER_BIT);
      gl.glEnable(GL.DEPTH_TEST);
      gl.glDepthFunc(GL[func]);
      draw(
        gl,
        GL.POINTS,
        [0.5, 0, -0.5].map((z, x) => [x + 0.5, 0.5, z]),
      );
      expect(coverage(gl)).to.eql([row]);
    });
  }

  for (const [when, setUp, winner] of [
    ['writes depth', () => {}, RED],
    ['writes none when masked', (gl) => gl.glDepthMask(false), GREEN],
    ['writes none when off', (gl) => gl.glDisable(GL.DEPTH_TEST), GREEN],
    ['follows the depth range', (gl) => gl.glDepthRange(1, 0), GREEN],
  ]) {
    it(when, () => {
      const gl = canvas(1);
      gl.glEnable(GL.DEPTH_TEST);
      setUp(gl);
      gl.glColor4ubv(RED);
      cover(gl, { z: 0.5 });
      gl.glEnable(GL.DEPTH_TEST);
      gl.glColor4ubv(GREEN);
      cover(gl, { z: -0.5 });
      expect(pixels(gl)).to.eql([winner]);
    });
  }
});
