import { expect } from 'chai';
import { createContext, GL } from '../index.js';
import { canvas, coverage, draw, feedback } from '../testing/canvas.js';

const { LINE_RESET_TOKEN: RESET, LINE_TOKEN: LINE, POLYGON_TOKEN: POLYGON } = GL;
const CORNERS = [
  [1, 1],
  [3, 1],
  [3, 2],
  [1, 2],
];

describe('feedback', () => {
  it('marks the start of a loop, closes it, and draws nothing', () => {
    const gl = canvas();
    const { values } = feedback(gl, GL['2D'], () => draw(gl, GL.LINE_LOOP, CORNERS.slice(0, 3)));
    expect(values).to.eql([RESET, 1, 1, 3, 1, LINE, 3, 1, 3, 2, LINE, 3, 2, 1, 1]);
    expect(coverage(gl).join('')).not.to.contain('#');
  });

  it('gives a polygon after clipping', () => {
    const gl = canvas();
    const { values } = feedback(gl, GL['2D'], () =>
      draw(gl, GL.TRIANGLES, [
        [-2, 2],
        [2, 0],
        [2, 4],
      ]),
    );
    expect(values).to.eql([POLYGON, 4, 0, 1, 2, 0, 2, 4, 0, 3]);
  });

  it('gives the cut end of a line its own texture coordinate', () => {
    const gl = canvas();
    const { values } = feedback(gl, GL['4D_COLOR_TEXTURE'], () =>
      draw(
        gl,
        GL.LINES,
        [
          [4, 4],
          [20, 4],
        ],
        [[0], [1]],
      ),
    );
    expect(values.slice(13)).to.eql([8, 4, 0.5, 1, 1, 1, 1, 1, 0.25, 0, 0, 1]);
  });

  it('fills a short buffer, and returns -1', () => {
    const gl = canvas();
    const body = () => draw(gl, GL.QUADS, CORNERS);
    expect(feedback(gl, GL['2D'], body, 10).count).to.equal(10);
    expect(feedback(gl, GL['2D'], body, 3)).to.eql({ count: -1, values: [POLYGON, 4, 1] });
  });
});

describe('the sphere map', () => {
  function generated(normal, setUp = () => {}) {
    const gl = createContext({ width: 1, height: 1 });
    for (const name of ['S', 'T']) {
      gl.glTexGeni(GL[name], GL.TEXTURE_GEN_MODE, GL.SPHERE_MAP);
      gl.glEnable(GL[`TEXTURE_GEN_${name}`]);
    }
    gl.glTranslatef(0, 0, -0.5);
    gl.glNormal3dv(normal);
    setUp(gl);
    return feedback(gl, GL['3D_COLOR_TEXTURE'], () => draw(gl, GL.POINTS, [[0, 0]])).values.slice(-4, -2);
  }

  // Seen straight on, a unit normal n gives (n + 1) / 2.
  it('follows the normal', () => expect(generated([0.48, -0.6, 0.64])).to.eql([0.74, 0.2]));
  it('turns the normal with the model', () =>
    expect(generated([0.6, 0, 0.8], (gl) => gl.glRotatef(90, 0, 0, 1))).to.eql([0.5, 0.8]));
  it('normalizes when asked', () =>
    expect(generated([3, 0, 4], (gl) => gl.glEnable(GL.NORMALIZE))).to.eql([0.8, 0.5]));
});
