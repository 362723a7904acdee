/** Section 2.11: texgen, the texture matrix, and object to clip coordinates. No lighting. */
import { GL } from '../api/enums.js';
import type { State, TextureUnit } from '../state/state.js';
import { inverse, transformAll } from './matrix.js';
import type { Tracer } from './trace.js';
import type { Vertices } from './vertices.js';

export function generates(unit: TextureUnit, coordinate: number): boolean {
  return unit.enabled.has(GL.TEXTURE_GEN_S + coordinate);
}

function inverseLength(x: number, y: number, z: number): number {
  return 1 / (Math.sqrt(x * x + y * y + z * z) || 1);
}

/** With u the unit vector to the vertex and n the normal, both in eye space, r = u - 2n(n·u). */
function sphereMap(
  state: State,
  { position, normal, count }: Vertices,
  out: Float64Array,
  coordinate: number,
): void {
  const m = inverse(state.modelview.top);
  const normalizes = state.enabled.has(GL.NORMALIZE);
  for (let at = 0; at < 4 * count; at += 4) {
    const nx = normal[at] * m[0] + normal[at + 1] * m[1] + normal[at + 2] * m[2];
    const ny = normal[at] * m[4] + normal[at + 1] * m[5] + normal[at + 2] * m[6];
    const nz = normal[at] * m[8] + normal[at + 1] * m[9] + normal[at + 2] * m[10];
    const toUnit = inverseLength(position[at], position[at + 1], position[at + 2]);
    const ux = position[at] * toUnit;
    const uy = position[at + 1] * toUnit;
    const uz = position[at + 2] * toUnit;
    const twiceDot = 2 * (nx * ux + ny * uy + nz * uz) * (normalizes ? inverseLength(nx, ny, nz) ** 2 : 1);
    const rx = ux - twiceDot * nx;
    const ry = uy - twiceDot * ny;
    const rz = uz - twiceDot * nz;
    out[at + coordinate] = 0.5 * (coordinate === 0 ? rx : ry) * inverseLength(rx, ry, rz + 1) + 0.5;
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
    for (let coordinate = 0; coordinate < 4; coordinate++) {
      const { mode, objectPlane, eyePlane } = unit.texGen[coordinate];
      if ((mode === GL.OBJECT_LINEAR) !== (space === 'object') || !generates(unit, coordinate)) continue;
      const out = vertices.texCoord(index);
      if (mode === GL.SPHERE_MAP) sphereMap(state, vertices, out, coordinate);
      else planeDistance(vertices, space === 'object' ? objectPlane : eyePlane, out, coordinate);
    }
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
