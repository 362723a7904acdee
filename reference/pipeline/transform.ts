/** Section 2.11: texgen, the texture matrix, and object to clip coordinates. No lighting. */
import { GL } from '../api/enums.js';
import type { State, TextureUnit } from '../state/state.js';
import { inverse, rowTimes, transformAll } from './matrix.js';
import type { Tracer } from './trace.js';
import type { Vertices } from './vertices.js';

export function generates(unit: TextureUnit, coordinate: number): boolean {
  return unit.enabled.has(GL.TEXTURE_GEN_S + coordinate);
}

function unitVector([x, y, z]: Iterable<number>): number[] {
  const length = Math.hypot(x, y, z) || 1;
  return [x / length, y / length, z / length];
}

function sphereMap(state: State, vertices: Vertices, out: Float64Array, coordinate: number): void {
  const toEye = inverse(state.modelview.top);
  for (let at = 0; at < 4 * vertices.count; at += 4) {
    const u = unitVector(vertices.position.subarray(at, at + 3));
    const eyeNormal = rowTimes([...vertices.normal.subarray(at, at + 3), 0], toEye);
    const n = state.enabled.has(GL.NORMALIZE) ? unitVector(eyeNormal) : eyeNormal;
    const twiceDot = 2 * (n[0] * u[0] + n[1] * u[1] + n[2] * u[2]);
    const r = u.map((value, i) => value - twiceDot * n[i]);
    out[at + coordinate] = r[coordinate] / (2 * Math.hypot(r[0], r[1], r[2] + 1)) + 0.5;
  }
}

function planeDistance(
  { position, count }: Vertices,
  [a, b, c, d]: number[],
  out: Float64Array,
  coordinate: number,
): void {
  for (let at = 0; at < 4 * count; at += 4) {
    out[at + coordinate] =
      a * position[at] + b * position[at + 1] + c * position[at + 2] + d * position[at + 3];
  }
}

/** Replaces the enabled coordinates that are generated in the given space, and no others. [transform.texgen] */
function generate(state: State, vertices: Vertices, units: number[], space: 'object' | 'eye'): void {
  for (const index of units) {
    const unit = state.units[index];
    unit.texGen.forEach(({ mode, objectPlane, eyePlane }, coordinate) => {
      if (!generates(unit, coordinate) || (mode === GL.OBJECT_LINEAR) !== (space === 'object')) return;
      const out = vertices.texCoord(index);
      if (mode === GL.SPHERE_MAP) sphereMap(state, vertices, out, coordinate);
      else planeDistance(vertices, space === 'object' ? objectPlane : eyePlane, out, coordinate);
    });
  }
}

export function transform(state: State, vertices: Vertices, units: number[], tracer?: Tracer): void {
  const { count } = vertices;
  const trace =
    tracer?.texCoord &&
    ((stage: 'fetch' | 'texgen' | 'matrix'): void => {
      for (const unit of units) {
        for (let i = 0; i < count; i++)
          tracer.texCoord!(stage, unit, i, [...vertices.texCoord(unit).subarray(4 * i, 4 * i + 4)]);
      }
    });

  trace?.('fetch');
  generate(state, vertices, units, 'object');
  transformAll(state.modelview.top, vertices.position, count);
  generate(state, vertices, units, 'eye');
  trace?.('texgen');
  for (const unit of units) transformAll(state.units[unit].matrices.top, vertices.texCoord(unit), count); // [transform.matrix]
  trace?.('matrix');
  transformAll(state.projection.top, vertices.position, count);

  // Section 2.14.6.
  const { color } = vertices;
  for (let at = 0; at < 4 * count; at++) color[at] = color[at] > 1 ? 1 : color[at] > 0 ? color[at] : 0;
}
