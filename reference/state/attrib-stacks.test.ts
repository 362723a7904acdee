import { expect } from 'chai';
import { GL } from '../index.js';
import { canvas, cover, get, GREEN, pixels, RED, setParameters, textureRow } from '../testing/canvas.js';

// A state variable, the groups that save it, and a call that changes it.
const VARIABLES = [
  ['CURRENT_COLOR', ['CURRENT'], (gl) => gl.glColor3f(0, 1, 0)],
  ['POINT_SIZE', ['POINT'], (gl) => gl.glPointSize(3)],
  ['LINE_WIDTH', ['LINE'], (gl) => gl.glLineWidth(3)],
  ['SHADE_MODEL', ['LIGHTING'], (gl) => gl.glShadeModel(GL.FLAT)],
  ['VIEWPORT', ['VIEWPORT'], (gl) => gl.glViewport(1, 1, 2, 2)],
  ['DEPTH_RANGE', ['VIEWPORT'], (gl) => gl.glDepthRange(1, 0)],
  ['MATRIX_MODE', ['TRANSFORM'], (gl) => gl.glMatrixMode(GL.TEXTURE)],
  ['NORMALIZE', ['TRANSFORM', 'ENABLE'], (gl) => gl.glEnable(GL.NORMALIZE)],
  ['DEPTH_TEST', ['DEPTH_BUFFER', 'ENABLE'], (gl) => gl.glEnable(GL.DEPTH_TEST)],
  ['DEPTH_FUNC', ['DEPTH_BUFFER'], (gl) => gl.glDepthFunc(GL.NEVER)],
  ['DEPTH_WRITEMASK', ['DEPTH_BUFFER'], (gl) => gl.glDepthMask(0)],
  ['DEPTH_CLEAR_VALUE', ['DEPTH_BUFFER'], (gl) => gl.glClearDepth(0)],
  ['COLOR_CLEAR_VALUE', ['COLOR_BUFFER'], (gl) => gl.glClearColor(1, 1, 1, 1)],
  ['DITHER', ['COLOR_BUFFER', 'ENABLE'], (gl) => gl.glDisable(GL.DITHER)],
  ['TEXTURE_2D', ['TEXTURE', 'ENABLE'], (gl) => gl.glEnable(GL.TEXTURE_2D)],
  ['TEXTURE_GEN_Q', ['TEXTURE', 'ENABLE'], (gl) => gl.glEnable(GL.TEXTURE_GEN_Q)],
  ['TEXTURE_BINDING_2D', ['TEXTURE'], (gl) => gl.glBindTexture(GL.TEXTURE_2D, 5)],
  ['ACTIVE_TEXTURE', ['TEXTURE'], (gl) => gl.glActiveTexture(GL.TEXTURE1)],
  ['MODELVIEW_MATRIX', [], (gl) => gl.glScalef(2, 2, 2)],
  ['PACK_ALIGNMENT', [], (gl) => gl.glPixelStorei(GL.PACK_ALIGNMENT, 1)],
];
const GROUPS = [...new Set(VARIABLES.flatMap(([, groups]) => groups))];

describe('the attribute stack', () => {
  for (const [name, groups, change] of VARIABLES) {
    it(`saves ${name} under ${groups.join(' and ') || 'no bit'}`, () => {
      const restoring = GROUPS.filter((group) => {
        const gl = canvas();
        const before = get(gl, GL[name]).join();
        gl.glPushAttrib(GL[`${group}_BIT`]);
        change(gl);
        gl.glPopAttrib();
        return get(gl, GL[name]).join() === before;
      });
      expect(restoring).to.have.members(groups);
    });
  }

  it("saves the bound texture's parameters, the environment and texgen", () => {
    const gl = canvas(2, 1);
    textureRow(gl, [RED, GREEN]);
    gl.glTexGeni(GL.S, GL.TEXTURE_GEN_MODE, GL.OBJECT_LINEAR);
    gl.glTexGenfv(GL.S, GL.OBJECT_PLANE, [0.5, 0, 0, 1]);
    gl.glEnable(GL.TEXTURE_GEN_S);
    gl.glPushAttrib(GL.TEXTURE_BIT);
    setParameters(gl, { WRAP_S: 'CLAMP' });
    gl.glTexEnvi(GL.TEXTURE_ENV, GL.TEXTURE_ENV_MODE, GL.BLEND);
    gl.glTexGenfv(GL.S, GL.OBJECT_PLANE, [0, 0, 0, 0]);
    gl.glPopAttrib();
    cover(gl);
    expect(pixels(gl)).to.eql([RED, GREEN]);
  });

  it('does not bring back a deleted texture', () => {
    const gl = canvas();
    gl.glBindTexture(GL.TEXTURE_2D, 5);
    gl.glPushAttrib(GL.ALL_ATTRIB_BITS);
    gl.glDeleteTextures(1, [5]);
    gl.glPopAttrib();
    expect(get(gl, GL.TEXTURE_BINDING_2D)).to.eql([0]);
  });
});
