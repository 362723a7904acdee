/** Implementations that differ from the reference only as the specification allows. None may fail any case. */
import { GL } from '../../reference/api/enums.js';
import { bytesOf } from '../../reference/api/pointers.js';
import type { RasterizerWrapper } from '../../reference/pipeline/pipeline.js';
import { slotOf } from '../../reference/state/state.js';
import { misreport } from './faults/tools.js';
import {
  DRAWS,
  editingCoords,
  editingCorners,
  editingWindow,
  type Subject,
  type Variation,
} from './variation.js';

export function shifted(dx: number, dy: number): RasterizerWrapper {
  return editingWindow((window) => window.set([window[0] + dx, window[1] + dy]));
}

/** Divides by q at the corners, and interpolates without regard to w. */
export const SCREEN_LINEAR: RasterizerWrapper = (next, vertices, units) =>
  editingCoords((strq) => strq.set(strq.map((value) => value / strq[3])))(
    editingWindow((window) => (window[3] = 1))(next, vertices, units),
    vertices,
    units,
  );

function splitting(
  polygon: (
    corners: number[],
    draw: (...triangle: number[]) => void,
    ...context: Parameters<RasterizerWrapper>
  ) => void,
): RasterizerWrapper {
  return (next, vertices, units) => ({
    point: (a) => next.point(a),
    line: (...args) => next.line(...args),
    triangle: (...args) => next.triangle(...args),
    polygon: (corners, provoking) =>
      polygon(corners, (...part) => next.polygon(part, provoking), next, vertices, units),
  });
}

function framebufferOf(bits: number[]): Variation['install'] {
  return ({ wrap }) =>
    wrap('glReadPixels', (call, args) => {
      call(...args);
      const bytes = bytesOf(args[6] as ArrayBufferView);
      bytes.forEach((byte, at) => {
        const largest = 2 ** bits[at % 4] - 1;
        bytes[at] = largest ? Math.round((Math.round((byte * largest) / 255) * 255) / largest) : 255;
      });
    });
}

/** Keeps a flag for each code, and reports the newest first. */
function severalFlags({ gl, state, wrap }: Subject): void {
  const flags: number[] = [];
  wrap(Object.keys(gl), (call, args, name) => {
    if (name === 'glGetError' && state.primitive === null) return flags.pop() ?? GL.NO_ERROR;
    const result = call(...args);
    if (state.error && !flags.includes(state.error)) flags.push(state.error);
    state.error = GL.NO_ERROR;
    return result;
  });
}

/** Blends each pixel with the next, as a stand-in for resolving samples. */
function multisampled({ wrap }: Subject): void {
  let isOn = true;
  wrap('glDisable', (call, [cap]) => (cap === GL.MULTISAMPLE ? (isOn = false) : call(cap)));
  wrap('glReadPixels', (call, args) => {
    call(...args);
    const bytes = bytesOf(args[6] as ArrayBufferView);
    if (isOn) bytes.set(bytes.map((byte, at) => (byte + (bytes[at + 4] ?? byte)) / 2));
  });
}

/** Keeps the entries aside, so that the reference's own limit is never met. */
function boundlessClientStack(subject: Subject): void {
  const { state, wrap } = subject;
  const entries: typeof state.clientStack = [];
  wrap('glPushClientAttrib', (call, args) => {
    call(...args);
    entries.push(...state.clientStack.splice(0));
  });
  wrap('glPopClientAttrib', (call) => {
    state.clientStack.push(...entries.splice(-1));
    call();
    entries.push(...state.clientStack.splice(0));
  });
  misreport(GL.CLIENT_ATTRIB_STACK_DEPTH, () => entries.length)(subject);
  misreport(GL.MAX_CLIENT_ATTRIB_STACK_DEPTH, () => 2 ** 31 - 1)(subject);
}

const CLIENT_STATE = [
  'glTexCoordPointer',
  'glEnableClientState',
  'glDisableClientState',
  'glInterleavedArrays',
];

const ARRAY_EXTENSIONS = [
  'GL_ARB_multitexture',
  'GL_ARB_vertex_buffer_object',
  'GL_EXT_draw_range_elements',
  'GL_EXT_multi_draw_arrays',
];

export const LEGAL_VARIANTS: Variation[] = [
  { id: 'other-fill-rule', rasterizer: shifted(1e-6, 1e-6) },
  {
    id: 'four-subpixel-bits-rounded',
    rasterizer: editingWindow((window) =>
      window.set([0, 1].map((axis) => Math.round(window[axis] * 16) / 16)),
    ),
  },
  {
    id: 'four-subpixel-bits-truncated',
    rasterizer: editingWindow((window) =>
      window.set([0, 1].map((axis) => Math.floor(window[axis] * 16 - 1e-9) / 16)),
    ),
  },
  { id: 'other-diagonal', rasterizer: splitting((corners, draw) => draw(...corners.slice(1), corners[0])) },
  {
    id: 'polygons-fanned-from-the-middle',
    rasterizer: splitting((corners, draw, _, vertices) => {
      // Averaging in clip space and dividing by w again keeps the middle on the polygon's own surface.
      const middle = vertices.add(1);
      const mean = (of: (corner: number) => number): number =>
        corners.reduce((sum, corner) => sum + of(corner), 0) / corners.length;
      const w = mean((corner) => 1 / vertices.window[4 * corner + 3]);
      for (let c = 0; c < 4; c++) {
        for (const slot of vertices.slots)
          vertices.attributes[slot][4 * middle + c] = mean(
            (corner) => vertices.attributes[slot][4 * corner + c],
          );
        vertices.window[4 * middle + c] =
          (c === 3
            ? 1
            : mean((corner) => vertices.window[4 * corner + c] / vertices.window[4 * corner + 3])) / w;
      }
      corners.forEach((corner, n) => draw(middle, corner, corners[(n + 1) % corners.length]));
    }),
  },
  { id: 'screen-linear-interpolation', rasterizer: SCREEN_LINEAR },
  {
    id: 'screen-linear-lines',
    rasterizer: (next, ...context) => ({
      point: (a) => next.point(a),
      line: (...args) => SCREEN_LINEAR(next, ...context).line(...args),
      triangle: (...args) => next.triangle(...args),
      polygon: (...args) => next.polygon(...args),
    }),
  },
  {
    id: 'lines-stray-by-a-pixel',
    rasterizer: editingCorners(({ window }, [a, b, c]) => {
      if (b === undefined || c !== undefined) return;
      const minor =
        Math.abs(window[4 * a] - window[4 * b]) >= Math.abs(window[4 * a + 1] - window[4 * b + 1]) ? 1 : 0;
      for (const corner of [a, b]) window[4 * corner + minor] += 1;
    }),
  },
  {
    id: 'coarse-precision',
    rasterizer: editingCoords((strq) =>
      strq.set(strq.map((value, c) => value * (c === 3 ? 1 - 1e-5 : 1 + 1e-5))),
    ),
  },
  { id: 'rgb565', install: framebufferOf([5, 6, 5, 0]) },
  { id: 'rgba5551', install: framebufferOf([5, 5, 5, 1]) },
  {
    id: 'other-order-of-errors',
    install: ({ wrap }) =>
      wrap('glTexCoordPointer', (call, [size, type, stride, pointer]) =>
        stride < 0
          ? call(2, GL.FLOAT, stride, pointer)
          : type === GL.UNSIGNED_INT
            ? call(2, type, stride, pointer)
            : call(size, type, stride, pointer),
      ),
  },
  { id: 'several-error-flags', install: severalFlags },
  {
    id: 'silent-inside-begin',
    install: ({ state, wrap }) =>
      wrap(CLIENT_STATE, (call, args) => {
        const { primitive } = state;
        state.primitive = null;
        call(...args);
        state.primitive = primitive;
      }),
  },
  {
    id: 'client-state-ends-the-primitive',
    install: ({ state, wrap }) =>
      wrap(CLIENT_STATE, (call, args) => {
        state.primitive = null;
        call(...args);
      }),
  },
  { id: 'boundless-client-stack', install: boundlessClientStack },
  {
    id: 'garbage-current-after-draw',
    install: ({ state, wrap }) =>
      wrap(DRAWS, (call, args) => {
        const runs = state.primitive === null && state.openList?.mode !== GL.COMPILE;
        const earlier = state.error;
        state.error = GL.NO_ERROR;
        call(...args);
        const hasDrawn = runs && state.error === GL.NO_ERROR;
        state.error = earlier || state.error;
        state.client.arrays.forEach(
          ({ enabled }, slot) =>
            hasDrawn && enabled && slot !== slotOf('vertex') && state.current[slot].set([0.7, 0.2, 0.4, 0.9]),
        );
      }),
  },
  {
    id: 'other-object-names',
    install: ({ gl, wrap }) =>
      wrap(['glGenTextures', 'glGenBuffers'], (call, args, name) => [gl[name](3, [0, 0, 0]), call(...args)]),
  },
  {
    id: 'two-texture-units',
    install: ({ state }) => {
      state.units.length = Math.min(state.units.length, 2);
    },
  },
  {
    id: 'one-texture-unit',
    context: {
      profile: 'gl1.1',
      extensions: ARRAY_EXTENSIONS,
    },
    install: ({ state }) => {
      state.units.length = 1;
    },
  },
  { id: 'multisampled-until-switched-off', install: multisampled },
  { id: 'no-extensions', context: { extensions: [] } },
  {
    id: 'extension-names-only',
    context: {
      profile: 'gl1.1',
      extensions: [...ARRAY_EXTENSIONS, 'GL_EXT_texture3D', 'GL_EXT_secondary_color', 'GL_EXT_fog_coord'],
    },
  },
];
