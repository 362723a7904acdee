import { expect } from 'chai';
import * as fc from 'fast-check';
import { COMMANDS } from './api/commands.js';
import { featuresOf, versionOf } from './api/features.js';
import { DEFAULT_EXTENSIONS } from './context.js';
import { createContext, GL, LIMITS, PROFILES, UnsupportedError } from './index.js';
import { canvas, get, pixels, RED } from './testing/canvas.js';

const SIZE = { width: 4, height: 4 };

function plausible({ type }) {
  if (/\*.*\*/.test(type)) return [];
  return type.endsWith('*') ? new Uint8Array(256) : 1;
}

describe('a reference context', () => {
  for (const profile of PROFILES) {
    it(`implements just the commands of ${profile}`, () => {
      const version = versionOf(profile);
      const features = featuresOf(version, version.es ? [] : DEFAULT_EXTENSIONS);
      for (const { name, feature, parameters } of COMMANDS.values()) {
        const gl = createContext({ ...SIZE, profile });
        expect(name in gl, name).to.equal(features.has(feature));
        try {
          gl[name]?.(...parameters.map(plausible));
        } catch (error) {
          expect(error, name).to.be.instanceOf(UnsupportedError);
        }
      }
    });
  }

  it("gives an extension's commands only its own names", () => {
    const gl = createContext({ ...SIZE, profile: 'gl1.1', extensions: ['GL_ARB_multitexture'] });
    expect(gl).to.have.property('glActiveTextureARB');
    expect(gl).not.to.have.property('glActiveTexture');
  });

  it('shares no state with another', () => {
    const [first, second] = [canvas(1), canvas(1)];
    first.glColor3f(1, 0, 0);
    expect(get(second, GL.CURRENT_COLOR)).to.eql([1, 1, 1, 1]);
  });

  it('refuses a size or profile that it cannot have', () => {
    for (const width of [0, 1.5, NaN, undefined, LIMITS.framebufferSize + 1])
      expect(() => createContext({ width, height: 1 })).to.throw(RangeError, 'whole numbers from 1');
    expect(() => createContext({ ...SIZE, profile: 'gl2.0' })).to.throw(RangeError, 'gl1.1');
  });

  const image = (gl, target, size, border = 0, type = GL.UNSIGNED_BYTE) =>
    gl.glTexImage2D(target, 0, GL.RGB, size, size, border, GL.RGB, type, new Uint8Array(64));
  const leftOut = {
    lighting: (gl) => gl.glEnable(GL.LIGHTING),
    'a light': (gl) => gl.glLightf(GL.LIGHT0, 0, 0),
    fog: (gl) => gl.glEnable(GL.FOG),
    blending: (gl) => gl.glBlendFunc(1, 0),
    stencil: (gl) => gl.glEnable(GL.STENCIL_TEST),
    'state that it has no name for': (gl) => gl.glEnable(0x0b20),
    'the value of a hint': (gl) => get(gl, GL.FOG_HINT),
    selection: (gl) => gl.glRenderMode(GL.SELECT),
    combiners: (gl) => gl.glTexEnvi(GL.TEXTURE_ENV, GL.TEXTURE_ENV_MODE, GL.COMBINE),
    'a texture border': (gl) => image(gl, GL.TEXTURE_2D, 3, 1),
    'a proxy texture': (gl) => image(gl, GL.PROXY_TEXTURE_2D, 1),
    'float texels': (gl) => image(gl, GL.TEXTURE_2D, 1, 0, GL.FLOAT),
  };
  for (const [what, call] of Object.entries(leftOut))
    it(`throws for ${what}`, () => expect(() => call(canvas())).to.throw(UnsupportedError));

  const pastLimits = {
    vertices: [GL.OUT_OF_MEMORY, (gl) => gl.glDrawArrays(GL.POINTS, 0, LIMITS.drawVertices + 1)],
    'list names': [GL.OUT_OF_MEMORY, (gl) => gl.glGenLists(2 ** 31 - 1)],
    'texture names': [GL.OUT_OF_MEMORY, (gl) => gl.glGenTextures(2 ** 31 - 1, [])],
    texels: [GL.INVALID_VALUE, (gl) => image(gl, GL.TEXTURE_2D, 2 * LIMITS.textureSize)],
    'buffer bytes': [
      GL.OUT_OF_MEMORY,
      (gl) => {
        gl.glBindBuffer(GL.ARRAY_BUFFER, 1);
        gl.glBufferData(GL.ARRAY_BUFFER, LIMITS.bufferBytes + 1, null, GL.STATIC_DRAW);
      },
    ],
  };
  for (const [what, [code, call]] of Object.entries(pastLimits)) {
    it(`refuses too many ${what}`, () => {
      const gl = canvas();
      call(gl);
      expect(gl.glGetError()).to.equal(code);
    });
  }
});

describe("the reference's arguments", () => {
  const mistakes = [
    [
      (gl) => gl.glTexCoordPointer(2, GL.FLOAT, 0, [0, 1]),
      /pointer must be a typed array.*not a plain array/,
    ],
    [(gl) => gl.glVertexPointer(2, GL.FLOAT, 0, new ArrayBuffer(8)), /not an object of type ArrayBuffer/],
    [(gl) => gl.glVertexPointer(2, GL.FLOAT, 0, -4), /pointer must be/],
    [(gl) => gl.glDrawElements(GL.POINTS, 1, GL.UNSIGNED_BYTE, [0]), /indices must be a typed array/],
    [(gl) => gl.glReadPixels(0, 0, 1, 1, GL.RGBA, GL.UNSIGNED_BYTE, []), /pixels must be a typed array/],
    [(gl) => gl.glDrawArrays(GL.POINTS, 0, 1.5), /glDrawArrays: count must be a whole number.*not 1.5/],
    [(gl) => gl.glGenLists(NaN), /range must be a whole number/],
    [(gl) => gl.glEnable(GL.MISSPELT), /cap must be.*not undefined/],
    [(gl) => gl.glTexCoord2f('0', 0), /s must be a number, not the string "0"/],
    [(gl) => gl.glLoadMatrixf(new Float64Array(16)), /m must be.*Float32Array, not.*Float64Array/],
    [(gl) => gl.glGetIntegerv(GL.VIEWPORT, new Float32Array(4)), /data must be.*Int32Array/],
    [(gl) => gl.glVertex3f(0, 0), /takes 3 arguments, but was given 2/],
  ];
  for (const [call, message] of mistakes)
    it(`are refused with ${String(message)}`, () =>
      expect(() => call(canvas())).to.throw(TypeError, message));

  it('must be long enough', () => {
    expect(() => canvas().glLoadMatrixf([1, 0])).to.throw(RangeError, '16 values are needed');
    expect(() => canvas().glReadPixels(0, 0, 1, 1, GL.RGB, GL.UNSIGNED_BYTE, null)).to.throw(
      RangeError,
      '3 bytes',
    );
  });

  it('may be plain arrays, or any view of the right bytes', () => {
    const bytes = new Uint8Array(Float32Array.of(1, 0, 0).buffer);
    // A small Buffer lies somewhere within a shared pool.
    for (const color of [
      [1, 0, 0],
      Float32Array.of(1, 0, 0),
      Buffer.from(bytes),
      new DataView(bytes.buffer),
    ]) {
      const gl = canvas(1);
      gl.glColor3fv(color);
      gl.glVertexPointer(2, GL.FLOAT, 0, Buffer.from(new Uint8Array(Float32Array.of(0.5, 0.5).buffer)));
      gl.glEnableClientState(GL.VERTEX_ARRAY);
      gl.glDrawArrays(GL.POINTS, 0, 1);
      expect(pixels(gl)).to.eql([RED]);
    }
  });

  it('may be any reals at all', () => {
    const real = fc.oneof(
      fc.double(),
      fc.constantFrom(NaN, Infinity, -Infinity),
      fc.double({ min: -1, max: 9 }),
    );
    const four = fc.tuple(real, real, real, real);
    const vertices = fc.array(fc.tuple(four, four), { minLength: 4 });
    const property = fc.property(fc.nat(GL.POLYGON), real, vertices, (mode, size, corners) => {
      const gl = canvas();
      gl.glTexImage2D(GL.TEXTURE_2D, 0, GL.RGB, 1, 1, 0, GL.RGB, GL.UNSIGNED_BYTE, Uint8Array.of(255, 0, 0));
      gl.glEnable(GL.TEXTURE_2D);
      gl.glPointSize(size);
      gl.glLineWidth(size);
      gl.glBegin(mode);
      for (const [position, coords] of corners) {
        gl.glTexCoord4dv(coords);
        gl.glVertex4dv(position);
      }
      gl.glEnd();
      expect(pixels(gl).filter(([red, , , alpha]) => red !== alpha)).to.eql([]);
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });
});
