/** 4×4 matrices in GL's column-major order (section 2.11.2). They are never edited in place. */

export type Matrix = Float64Array;
export type Box = [left: number, right: number, bottom: number, top: number, near: number, far: number];

/** From rows, as the specification prints them. */
function fromRows(...rows: number[][]): Matrix {
  const matrix = new Float64Array(16);
  for (let i = 0; i < 16; i++) matrix[i] = rows[i % 4][i >> 2];
  return matrix;
}

export function scaling(x: number, y: number, z: number): Matrix {
  return fromRows([x, 0, 0, 0], [0, y, 0, 0], [0, 0, z, 0], [0, 0, 0, 1]);
}

const IDENTITY = scaling(1, 1, 1);

/** Always the same object, so that a stage can skip it. */
export function identity(): Matrix {
  return IDENTITY;
}

export function translation(x: number, y: number, z: number): Matrix {
  return fromRows([1, 0, 0, x], [0, 1, 0, y], [0, 0, 1, z], [0, 0, 0, 1]);
}

export function rotation(degrees: number, ax: number, ay: number, az: number): Matrix {
  const length = Math.hypot(ax, ay, az) || 1;
  const [x, y, z] = [ax / length, ay / length, az / length];
  const c = Math.cos((degrees * Math.PI) / 180);
  const s = Math.sin((degrees * Math.PI) / 180);
  const k = 1 - c;
  return fromRows(
    [x * x * k + c, x * y * k - z * s, x * z * k + y * s, 0],
    [y * x * k + z * s, y * y * k + c, y * z * k - x * s, 0],
    [z * x * k - y * s, z * y * k + x * s, z * z * k + c, 0],
    [0, 0, 0, 1],
  );
}

export function ortho([l, r, b, t, n, f]: Box): Matrix {
  return fromRows(
    [2 / (r - l), 0, 0, -(r + l) / (r - l)],
    [0, 2 / (t - b), 0, -(t + b) / (t - b)],
    [0, 0, -2 / (f - n), -(f + n) / (f - n)],
    [0, 0, 0, 1],
  );
}

export function frustum([l, r, b, t, n, f]: Box): Matrix {
  return fromRows(
    [(2 * n) / (r - l), 0, (r + l) / (r - l), 0],
    [0, (2 * n) / (t - b), (t + b) / (t - b), 0],
    [0, 0, -(f + n) / (f - n), (-2 * f * n) / (f - n)],
    [0, 0, -1, 0],
  );
}

/** Replaces each of the first `count` four-vectors v with m·v. */
export function transformAll(m: Matrix, vectors: Float64Array, count: number): void {
  if (m === IDENTITY) return;
  for (let at = 0; at < 4 * count; at += 4) {
    const x = vectors[at];
    const y = vectors[at + 1];
    const z = vectors[at + 2];
    const w = vectors[at + 3];
    vectors[at] = m[0] * x + m[4] * y + m[8] * z + m[12] * w;
    vectors[at + 1] = m[1] * x + m[5] * y + m[9] * z + m[13] * w;
    vectors[at + 2] = m[2] * x + m[6] * y + m[10] * z + m[14] * w;
    vectors[at + 3] = m[3] * x + m[7] * y + m[11] * z + m[15] * w;
  }
}

export function transpose(m: Matrix): Matrix {
  return m.map((_, n) => m[4 * (n % 4) + (n >> 2)]);
}

export function multiply(a: Matrix, b: Matrix): Matrix {
  const product = b.slice();
  transformAll(a, product, 4);
  return product;
}

/** A row vector times a matrix, as planes and normals transform. */
export function rowTimes([x, y, z, w]: readonly number[], m: Matrix): number[] {
  return [0, 4, 8, 12].map(
    (column) => x * m[column] + y * m[column + 1] + z * m[column + 2] + w * m[column + 3],
  );
}

/** By cofactors. A singular matrix gives values that are not finite, which GL leaves undefined. */
export function inverse(m: Matrix): Matrix {
  const cofactor = (row: number, column: number): number => {
    const [a, b, c, d, e, f, g, h, i] = m.filter((_, at) => at % 4 !== row && at >> 2 !== column);
    return (-1) ** (row + column) * (a * (e * i - f * h) - b * (d * i - f * g) + c * (d * h - e * g));
  };
  const determinant = [0, 1, 2, 3].reduce((sum, row) => sum + m[row] * cofactor(row, 0), 0);
  return m.map((_, at) => cofactor(at >> 2, at % 4) / determinant);
}
