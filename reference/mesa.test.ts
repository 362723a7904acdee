import { expect } from 'chai';
import * as fc from 'fast-check';
import { openOsMesa } from '../conformance/targets/native/osmesa.js';
import { hasLibrary, requires } from '../conformance/testing/helpers.js';
import { createContext, GL } from './index.js';
import { setParameters } from './testing/canvas.js';

const SIZE = { width: 48, height: 48 };

const scenes = fc.record({
  format: fc.constantFrom('ALPHA', 'LUMINANCE', 'LUMINANCE_ALPHA', 'INTENSITY', 'RGB', 'RGBA'),
  environment: fc.constantFrom('REPLACE', 'MODULATE', 'BLEND', 'ADD'),
  wrap: fc.constantFrom('REPEAT', 'MIRRORED_REPEAT', 'CLAMP', 'CLAMP_TO_EDGE', 'CLAMP_TO_BORDER'),
  texGen: fc.constantFrom('OBJECT_LINEAR', 'EYE_LINEAR', 'SPHERE_MAP'),
  tilt: fc.integer({ min: -70, max: 70 }),
  spin: fc.nat(359),
});

/** A shaded, tilted square that the frustum cuts. */
function render(gl, { format, environment, wrap, texGen, tilt, spin }) {
  gl.glPushAttrib(GL.ALL_ATTRIB_BITS);
  gl.glClear(GL.COLOR_BUFFER_BIT);
  const texels = Uint8Array.from({ length: 64 }, (_, at) => (at * 89) % 251);
  gl.glTexImage2D(GL.TEXTURE_2D, 0, GL[format], 4, 4, 0, GL.RGBA, GL.UNSIGNED_BYTE, texels);
  setParameters(gl, { MIN_FILTER: 'LINEAR', WRAP_S: wrap, WRAP_T: wrap });
  gl.glTexParameterfv(GL.TEXTURE_2D, GL.TEXTURE_BORDER_COLOR, Float32Array.of(0.9, 0.1, 0.5, 0.3));
  gl.glTexEnvi(GL.TEXTURE_ENV, GL.TEXTURE_ENV_MODE, GL[environment]);
  gl.glTexEnvfv(GL.TEXTURE_ENV, GL.TEXTURE_ENV_COLOR, Float32Array.of(0.2, 0.7, 1, 0.5));
  gl.glMatrixMode(GL.PROJECTION);
  gl.glLoadIdentity();
  gl.glFrustum(-1, 1, -1, 1, 1, 3);
  gl.glMatrixMode(GL.MODELVIEW);
  gl.glLoadIdentity();
  gl.glTranslatef(0.1, 0, -2);
  gl.glRotatef(tilt, 1, 0.5, 0);
  gl.glTexGenfv(GL.S, GL.EYE_PLANE, Float32Array.of(0.5, 0.2, 0.1, 0.3));
  gl.glTexGeni(GL.S, GL.TEXTURE_GEN_MODE, GL[texGen]);
  gl.glRotatef(spin, 0, 0, 1);
  for (const cap of [GL.TEXTURE_2D, GL.TEXTURE_GEN_S, GL.NORMALIZE]) gl.glEnable(cap);
  gl.glBegin(GL.TRIANGLE_STRIP);
  for (const [x, y] of [
    [0, 0],
    [1, 0],
    [0, 1],
    [1, 1],
  ]) {
    gl.glColor4f(x, y, 1 - x, 0.5 + y / 2);
    gl.glNormal3f(x - 0.5, y - 0.5, 2);
    gl.glTexCoord4f(0, 4 * y - 1, 0, 1 + x / 2);
    gl.glVertex2f(4 * x - 2, 4 * y - 2);
  }
  gl.glEnd();
  gl.glPopAttrib();
  const bytes = new Uint8Array(4 * SIZE.width * SIZE.height);
  gl.glReadPixels(0, 0, SIZE.width, SIZE.height, GL.RGBA, GL.UNSIGNED_BYTE, bytes);
  return bytes;
}

describe('the reference beside Mesa', () => {
  requires('libosmesa6', () => hasLibrary('libOSMesa.so.8'));

  it('draws the same filtered, shaded and clipped pictures', async () => {
    const mesa = openOsMesa(SIZE);
    const property = fc.property(scenes, (scene) => {
      const [ours, theirs] = [createContext(SIZE), mesa.gl].map((gl) => render(gl, scene));
      expect(new Set(ours).size).to.be.above(8);
      // A few pixels on the outline may go either way.
      const differing = ours.filter((byte, at) => Math.abs(byte - theirs[at]) > 4);
      expect(differing.length).to.be.at.most(4 * 4);
    });
    try {
      fc.assert(property, { seed: 1, numRuns: 40, endOnFailure: true });
    } finally {
      await mesa.close();
    }
  });
});
