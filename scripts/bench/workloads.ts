/** What the renderers are timed on. The very same code drives the reference and Mesa. */
import { GL, type Context } from '../../reference/index.js';

/** Copies data to where the renderer can point at it. */
export type Upload = (data: ArrayBufferView) => ArrayBufferView;
export type Peer = 'softpipe' | 'llvmpipe';

export interface Workload {
  name: string;
  /** The framebuffer's width and height. */
  side: number;
  /** What one frame amounts to, in `unit`. */
  amount: number;
  unit: string;
  /** The renderer to be twice as fast as. */
  peer: Peer;
  /** Returns the call that draws one frame. */
  prepare(gl: Context, upload: Upload): () => void;
}

interface Texturing {
  size: number;
  minFilter: number;
  magFilter: number;
  wrap?: number;
}

const NEAREST = { size: 256, minFilter: GL.NEAREST, magFilter: GL.NEAREST };
const LINEAR = { size: 256, minFilter: GL.LINEAR, magFilter: GL.LINEAR };
const TRILINEAR = { ...LINEAR, minFilter: GL.LINEAR_MIPMAP_LINEAR };

/** Waves that tile, so that rounding a coordinate changes the picture little and misplacing one changes it much. */
function bindWaves(gl: Context, upload: Upload, texturing: Texturing): void {
  gl.glBindTexture(GL.TEXTURE_2D, 1);
  for (let level = 0, size = texturing.size; size >= 1; level++, size >>= 1) {
    const texels = Uint8Array.from({ length: 4 * size * size }, (_, at) => {
      const [s, t] = [(at >> 2) % size, Math.floor(at / 4 / size)].map((i) => (i + 0.5) / size);
      return at % 4 === 3 ? 255 : 128 + 127 * Math.sin(2 * Math.PI * [s, t, s + t][at % 4]);
    });
    gl.glTexImage2D(GL.TEXTURE_2D, level, GL.RGBA, size, size, 0, GL.RGBA, GL.UNSIGNED_BYTE, upload(texels));
  }
  gl.glTexParameteri(GL.TEXTURE_2D, GL.TEXTURE_MIN_FILTER, texturing.minFilter);
  gl.glTexParameteri(GL.TEXTURE_2D, GL.TEXTURE_MAG_FILTER, texturing.magFilter);
  for (const axis of [GL.TEXTURE_WRAP_S, GL.TEXTURE_WRAP_T])
    gl.glTexParameteri(GL.TEXTURE_2D, axis, texturing.wrap ?? GL.REPEAT);
  gl.glEnable(GL.TEXTURE_2D);
  gl.glEnableClientState(GL.VERTEX_ARRAY);
  gl.glEnableClientState(GL.TEXTURE_COORD_ARRAY);
}

/** The whole framebuffer, with its top edge three times as far away as its bottom. */
function wall(gl: Context, upload: Upload, repeats: number): () => void {
  const corners = upload(Float32Array.of(-1, -1, 0, 1, 1, -1, 0, 1, 3, 3, 0, 3, -3, 3, 0, 3));
  const coords = upload(Float32Array.of(0, 0, repeats, 0, repeats, repeats, 0, repeats));
  return () => {
    gl.glVertexPointer(4, GL.FLOAT, 0, corners);
    gl.glTexCoordPointer(2, GL.FLOAT, 0, coords);
    gl.glDrawArrays(GL.TRIANGLE_FAN, 0, 4);
  };
}

function fill(name: string, texturing: Texturing, side = 512, setUp?: Workload['prepare']): Workload {
  return {
    name: `${side}×${side} fill, ${name}`,
    side,
    amount: (side * side) / 1e6,
    unit: 'Mpixel',
    peer: 'softpipe',
    prepare(gl, upload) {
      bindWaves(gl, upload, texturing);
      const clear = setUp?.(gl, upload);
      const draw = wall(gl, upload, 4);
      return () => {
        clear?.();
        draw();
      };
    },
  };
}

const shaded: Workload['prepare'] = (gl, upload) => {
  gl.glColorPointer(3, GL.FLOAT, 0, upload(Float32Array.of(1, 0, 0, 0, 1, 0, 0, 0, 1, 1, 1, 1)));
  gl.glEnableClientState(GL.COLOR_ARRAY);
  return () => gl.glClear(GL.COLOR_BUFFER_BIT);
};

/** The osmesa target asks for no depth buffer, so Mesa is spared this work. */
const depthTested: Workload['prepare'] = (gl) => {
  gl.glEnable(GL.DEPTH_TEST);
  return () => gl.glClear(GL.COLOR_BUFFER_BIT | GL.DEPTH_BUFFER_BIT);
};

interface Grid {
  /** s, t, x, y and z of each vertex. */
  vertices: Float32Array;
  /** The vertices of each row of cells, in the order of a triangle strip. */
  strips: number[][];
  triangles: number[];
}

function grid(columns: number, rows: number): Grid {
  const vertices = Float32Array.from({ length: 5 * (columns + 1) * (rows + 1) }, (_, at) => {
    const vertex = Math.floor(at / 5);
    const [s, t] = [(vertex % (columns + 1)) / columns, Math.floor(vertex / (columns + 1)) / rows];
    return [s, t, 2 * s - 1, 2 * t - 1, 0.1 * Math.sin(9 * s) * Math.cos(7 * t)][at % 5];
  });
  const strips = Array.from({ length: rows }, (_, row) =>
    Array.from({ length: 2 * columns + 2 }, (__, i) => (row + (i & 1)) * (columns + 1) + (i >> 1)),
  );
  const triangles = strips.flatMap((strip) => strip.slice(2).flatMap((_, i) => strip.slice(i, i + 3)));
  return { vertices, strips, triangles };
}

type Route = (gl: Context, upload: Upload, mesh: Grid) => () => void;

const indexed: Route = (gl, upload, { vertices, triangles }) => {
  gl.glInterleavedArrays(GL.T2F_V3F, 0, upload(vertices));
  const indices = upload(Uint32Array.from(triangles));
  return () => gl.glDrawElements(GL.TRIANGLES, triangles.length, GL.UNSIGNED_INT, indices);
};

const unindexed: Route = (gl, upload, { vertices, triangles }) => {
  const expanded = new Float32Array(5 * triangles.length);
  triangles.forEach((vertex, i) => expanded.set(vertices.subarray(5 * vertex, 5 * vertex + 5), 5 * i));
  gl.glInterleavedArrays(GL.T2F_V3F, 0, upload(expanded));
  return () => gl.glDrawArrays(GL.TRIANGLES, 0, triangles.length);
};

const stripsOfDoubles: Route = (gl, upload, { vertices, strips }) => {
  gl.glTexCoordPointer(2, GL.DOUBLE, 40, upload(Float64Array.from(vertices)));
  gl.glVertexPointer(3, GL.DOUBLE, 40, upload(Float64Array.from(vertices.subarray(2))));
  const rows = strips.map((strip) => upload(Uint16Array.from(strip)));
  return () =>
    rows.forEach((row) => gl.glDrawElements(GL.TRIANGLE_STRIP, strips[0].length, GL.UNSIGNED_SHORT, row));
};

const immediate: Route =
  (gl, _, { vertices, strips }) =>
  () => {
    for (const strip of strips) {
      gl.glBegin(GL.TRIANGLE_STRIP);
      for (const vertex of strip) {
        gl.glTexCoord2f(vertices[5 * vertex], vertices[5 * vertex + 1]);
        gl.glVertex3f(vertices[5 * vertex + 2], vertices[5 * vertex + 3], vertices[5 * vertex + 4]);
      }
      gl.glEnd();
    }
  };

const byArrayElement: Route = (gl, upload, { vertices, strips }) => {
  gl.glInterleavedArrays(GL.T2F_V3F, 0, upload(vertices));
  return () => {
    for (const strip of strips) {
      gl.glBegin(GL.TRIANGLE_STRIP);
      for (const vertex of strip) gl.glArrayElement(vertex);
      gl.glEnd();
    }
  };
};

function listed(route: Route): Route {
  return (gl, upload, cells) => {
    const draw = route(gl, upload, cells);
    gl.glNewList(1, GL.COMPILE);
    draw();
    gl.glEndList();
    return () => gl.glCallList(1);
  };
}

function mesh(name: string, route: Route, columns = 250, rows = 200): Workload {
  const triangles = 2 * columns * rows;
  return {
    name: `${triangles.toLocaleString('en')} triangles, ${name}`,
    side: 512,
    amount: triangles / 1e6,
    unit: 'Mtriangle',
    peer: 'softpipe',
    prepare(gl, upload) {
      bindWaves(gl, upload, NEAREST);
      gl.glMatrixMode(GL.PROJECTION);
      gl.glFrustum(-0.5, 0.5, -0.5, 0.5, 1, 10);
      gl.glMatrixMode(GL.MODELVIEW);
      gl.glTranslatef(0, 0, -2.6);
      gl.glRotatef(-30, 1, 0, 0);
      return route(gl, upload, grid(columns, rows));
    },
  };
}

function smallDraw(side: number): Workload {
  return {
    name: `${side}×${side} draw with readback`,
    side,
    amount: 1e-3,
    unit: 'kdraw',
    peer: 'llvmpipe',
    prepare(gl, upload) {
      bindWaves(gl, upload, { ...NEAREST, size: 8 });
      const draw = wall(gl, upload, 1);
      const pixels = upload(new Uint8Array(4 * side * side));
      return () => {
        gl.glClear(GL.COLOR_BUFFER_BIT);
        draw();
        gl.glReadPixels(0, 0, side, side, GL.RGBA, GL.UNSIGNED_BYTE, pixels);
      };
    },
  };
}

export const WORKLOADS = {
  render: [
    fill('nearest', NEAREST),
    fill('linear', LINEAR),
    fill('trilinear', TRILINEAR),
    mesh('indexed', indexed),
    smallDraw(32),
  ],
  variety: [
    fill('linear, clamped, large texture', { ...LINEAR, size: 1024, wrap: GL.CLAMP }, 300),
    fill(
      'nearest mipmap, mirrored',
      { ...NEAREST, minFilter: GL.NEAREST_MIPMAP_NEAREST, wrap: GL.MIRRORED_REPEAT },
      1000,
    ),
    fill('nearest, shaded', NEAREST, 512, shaded),
    fill('nearest, depth test', NEAREST, 512, depthTested),
    mesh('unindexed', unindexed),
    mesh('strips of doubles', stripsOfDoubles),
    mesh('immediate mode', immediate),
    mesh('glArrayElement', byArrayElement),
    mesh('list of arrays', listed(indexed)),
    mesh('list of immediate mode', listed(immediate)),
    mesh('indexed', indexed, 100, 50),
    mesh('indexed', indexed, 1000, 500),
    smallDraw(16),
  ],
} satisfies Record<string, Workload[]>;
