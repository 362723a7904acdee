/** Section 2.6.1: from a sequence of vertices to primitives. Vertices left over are dropped. [draw.modes] [draw.incomplete] */
import { GL } from '../api/enums.js';
import type { PrimitiveSink } from './vertices.js';

/** `v` starts with the `n` vertex numbers in drawing order. The provoking vertices are those of table 2.12. */
export function assemble(mode: number, v: Uint32Array, n: number, sink: PrimitiveSink): void {
  const corners = [0, 0, 0, 0];
  const quad = (a: number, b: number, c: number, d: number): number[] => {
    corners[0] = a;
    corners[1] = b;
    corners[2] = c;
    corners[3] = d;
    return corners;
  };
  switch (mode) {
    case GL.POINTS:
      for (let i = 0; i < n; i++) sink.point(v[i]);
      break;
    case GL.LINES:
      for (let i = 1; i < n; i += 2) sink.line(v[i - 1], v[i], v[i], true);
      break;
    case GL.LINE_STRIP:
    case GL.LINE_LOOP:
      for (let i = 1; i < n; i++) sink.line(v[i - 1], v[i], v[i], i === 1);
      if (mode === GL.LINE_LOOP && n > 1) sink.line(v[n - 1], v[0], v[0], false);
      break;
    case GL.TRIANGLES:
      for (let i = 2; i < n; i += 3) sink.triangle(v[i - 2], v[i - 1], v[i], v[i]);
      break;
    case GL.TRIANGLE_STRIP:
      for (let i = 2; i < n; i++) sink.triangle(v[i - 2 + (i & 1)], v[i - 1 - (i & 1)], v[i], v[i]);
      break;
    case GL.TRIANGLE_FAN:
      for (let i = 2; i < n; i++) sink.triangle(v[0], v[i - 1], v[i], v[i]);
      break;
    case GL.QUADS:
      for (let i = 3; i < n; i += 4) sink.polygon(quad(v[i - 3], v[i - 2], v[i - 1], v[i]), v[i]);
      break;
    case GL.QUAD_STRIP:
      for (let i = 3; i < n; i += 2) sink.polygon(quad(v[i - 3], v[i - 2], v[i], v[i - 1]), v[i]);
      break;
    case GL.POLYGON:
      if (n > 2) sink.polygon([...v.subarray(0, n)], v[0]);
  }
}
