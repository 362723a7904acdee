import { expect } from 'chai';
import { GL } from '../index.js';
import { canvas, cover, get, GREEN, pixels, RED, setParameters, textureRow } from '../testing/canvas.js';

// A state variable, the groups that save it, and a call that changes it.
const VARIABLES = [
  { name: 'CURRENT_COLOR', groups: ['CURRENT'], change: (gl) => gl.glColor3f(0, 1, 0) },
  { name: 'POINT_SIZE', groups: ['POINT'], change: (gl) => gl.glPointSize(3) },
  { name: 'LINE_WIDTH', groups: ['LINE'], change: (gl) => gl.glLineWidth(3) },
  { name: 'SHADE_MODEL', groups: ['LIGHTING'], change: (gl) => gl.glShadeModel(GL.FLAT) },
  { name: 'VIEWPORT', groups: ['VIEWPORT'], change: (gl) => gl.glViewport(1, 1, 2, 2) },
  { name: 'DEPTH_RANGE', groups: ['VIEWPORT'], change: (gl) => gl.glDepthRange(1, 0) },
  { name: 'MATRIX_MODE', groups: ['TRANSFORM'], change: (gl) => gl.glMatrixMode(GL.TEXTURE) },
  { name: 'NORMALIZE', groups: ['TRANSFORM', 'ENABLE'], change: (gl) => gl.glEnable(GL.NORMALIZE) },
  { name: 'DEPTH_TEST', groups: ['DEPTH_BUFFER', 'ENABLE'], change: (gl) => gl.glEnable(GL.DEPTH_TEST) },
  { name: 'DEPTH_FUNC', groups: ['DEPTH_BUFFER'], change: (gl) => gl.glDepthFunc(GL.NEVER) },
  { name: 'DEPTH_WRITEMASK', groups: ['DEPTH_BUFFER'], change: (gl) => gl.glDepthMask(0) },
  { name: 'DEPTH_CLEAR_VALUE', groups: ['DEPTH_BUFFER'], change: (gl) => gl.glClearDepth(0) },
  { name: 'COLOR_CLEAR_VALUE', groups: ['COLOR_BUFFER'], change: (gl) => gl.glClearColor(1, 1, 1, 1) },
  { name: 'DITHER', groups: ['COLOR_BUFFER', 'ENABLE'], change: (gl) => gl.glDisable(GL.DITHER) },
  { name: 'TEXTURE_2D', groups: ['TEXTURE', 'ENABLE'], change: (gl) => gl.glEnable(GL.TEXTURE_2D) },
  { name: 'TEXTURE_GEN_Q', groups: ['TEXTURE', 'ENABLE'], change: (gl) => gl.glEnable(GL.TEXTURE_GEN_Q) },
  { name: 'TEXTURE_BINDING_2D', groups: ['TEXTURE'], change: (gl) => gl.glBindTexture(GL.TEXTURE_2D, 5) },
  { name: 'ACTIVE_TEXTURE', groups: ['TEXTURE'], change: (gl) => gl.glActiveTexture(GL.TEXTURE1) },
  { name: 'MODELVIEW_MATRIX', groups: [], change: (gl) => gl.glScalef(2, 2, 2) },
  { name: 'PACK_ALIGNMENT', groups: [], change: (gl) => gl.glPixelStorei(GL.PACK_ALIGNMENT, 1) },
];
const GROUPS = [...new Set(VARIABLES.flatMap(({ groups }) => groups))];

describe('the attribute stack', () => {
  for (const { name, groups, change } of VARIABLES) {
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
