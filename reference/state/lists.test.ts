import { expect } from 'chai';
import { GL, LIMITS } from '../index.js';
import { canvas, feedback, get } from '../testing/canvas.js';

function define(gl, list, body) {
  gl.glNewList(list, GL.COMPILE);
  body();
  gl.glEndList();
}

function markers(gl, list) {
  return feedback(gl, GL['2D'], () => gl.glCallList(list), 1000).values.filter((_, at) => at % 2);
}

describe('display lists', () => {
  it('call what an inner name holds at the time', () => {
    const gl = canvas();
    define(gl, 1, () => [gl.glPassThrough(1), gl.glCallList(2), gl.glPassThrough(3)]);
    expect(markers(gl, 1)).to.eql([1, 3]);
    define(gl, 2, () => gl.glPassThrough(2));
    expect(markers(gl, 1)).to.eql([1, 2, 3]);
  });

  it('stop at the nesting limit, with no error', () => {
    const gl = canvas();
    define(gl, 1, () => [gl.glPassThrough(1), gl.glCallList(1)]);
    expect(markers(gl, 1)).to.have.length(LIMITS.listNesting);
    expect(gl.glGetError()).to.equal(GL.NO_ERROR);
  });

  it('copy an array argument when compiled', () => {
    const gl = canvas();
    for (const color of [[1, 0, 0], Float32Array.of(1, 0, 0)]) {
      define(gl, 1, () => gl.glColor3fv(color));
      color.fill(0.5);
      gl.glCallList(1);
      expect(get(gl, GL.CURRENT_COLOR)).to.eql([1, 0, 0, 1]);
    }
  });

  it('get runs of unused names, and lose just those deleted', () => {
    const gl = canvas();
    define(gl, 3, () => {});
    const first = gl.glGenLists(3);
    expect(first).to.be.above(3);
    gl.glDeleteLists(first + 1, 1);
    expect([first, first + 1, first + 2].map((name) => gl.glIsList(name))).to.eql([1, 0, 1]);
    gl.glDeleteLists(first, 2 ** 31 - 1);
    expect([3, first, first + 2].map((name) => gl.glIsList(name))).to.eql([1, 0, 0]);
  });
});
