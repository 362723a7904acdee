/** Shared by the reference's tests. */
import { createContext, GL } from '../index.js';

export const [RED, GREEN, BLUE, WHITE, CLEAR] = [
  [255, 0, 0, 255],
  [0, 255, 0, 255],
  [0, 0, 255, 255],
  [255, 255, 255, 255],
  [0, 0, 0, 0],
];

/** A context whose object coordinates are pixels. */
export function canvas(width = 8, height = width, options = {}) {
  const gl = createContext({ width, height, ...options });
  gl.glMatrixMode(GL.PROJECTION);
  gl.glOrtho(0, width, 0, height, -1, 1);
  gl.glMatrixMode(GL.MODELVIEW);
  return gl;
}

export function get(gl, pname) {
  const values = [];
  gl.glGetDoublev(pname, values);
  return values;
}

/** RGBA for each pixel, bottom row first. */
export function pixels(gl) {
  const [, , width, height] = get(gl, GL.VIEWPORT);
  const bytes = new Uint8Array(4 * width * height);
  gl.glReadPixels(0, 0, width, height, GL.RGBA, GL.UNSIGNED_BYTE, bytes);
  return Array.from({ length: width * height }, (_, i) => [...bytes.subarray(4 * i, 4 * i + 4)]);
}

/** What has been drawn, as text with the top row first. */
export function coverage(gl) {
  const text = pixels(gl).map(([, , , alpha]) => (alpha ? '#' : '.'));
  const width = get(gl, GL.VIEWPORT)[2];
  return Array.from({ length: text.length / width }, () => text.splice(0, width).join('')).toReversed();
}

export function draw(gl, mode, positions, coords = []) {
  gl.glBegin(mode);
  positions.forEach(([x, y, z = 0, w = 1], i) => {
    if (coords[i]) gl[`glTexCoord${coords[i].length}dv`](coords[i]);
    gl.glVertex4d(x, y, z, w);
  });
  gl.glEnd();
}

/** Covers the framebuffer, with s running from left to right. */
export function cover(gl, { s: [left, right] = [0, 1], t = 0.5, r = 0, z = 0 } = {}) {
  const [, , width, height] = get(gl, GL.VIEWPORT);
  const corners = [
    [0, 0, z],
    [width, 0, z],
    [width, height, z],
    [0, height, z],
  ];
  draw(
    gl,
    GL.QUADS,
    corners,
    [left, right, right, left].map((s) => [s, t, r]),
  );
}

export function setParameters(gl, parameters, target = GL.TEXTURE_2D) {
  for (const [name, value] of Object.entries(parameters))
    gl.glTexParameteri(target, GL[`TEXTURE_${name}`], GL[value]);
}

/** Switches on a texture of one row, sampled with NEAREST. */
export function textureRow(gl, texels, format = GL.RGBA) {
  gl.glTexImage2D(
    GL.TEXTURE_2D,
    0,
    format,
    texels.length,
    1,
    0,
    GL.RGBA,
    GL.UNSIGNED_BYTE,
    Uint8Array.from(texels.flat()),
  );
  setParameters(gl, { MIN_FILTER: 'NEAREST', MAG_FILTER: 'NEAREST' });
  gl.glEnable(GL.TEXTURE_2D);
}

export function feedback(gl, type, body, size = 200) {
  const values = [];
  gl.glFeedbackBuffer(size, type, values);
  gl.glRenderMode(GL.FEEDBACK);
  body();
  return { count: gl.glRenderMode(GL.RENDER), values: values.map((value) => Number(value.toFixed(4)) + 0) };
}
