/** Section 6.2: the state variables that glGet knows. */
import { GL } from '../api/enums.js';
import type { Feature } from '../api/features.js';
import { LIMITS } from '../api/limits.js';
import { ARRAY_KINDS, ARRAY_NAMES, arrayEnum, type ArrayName } from './array-kinds.js';
import { slotOf, type ClientArray, type State } from './state.js';

type Read = (state: State) => number | Iterable<number>;

/** How a value converts. `scaled` is a colour, normal or depth, which glGetIntegerv scales rather than rounds. */
export type Kind = 'number' | 'enum' | 'scaled';

export interface Variable {
  read: Read;
  features: Feature[];
  kind: Kind;
}

export const VARIABLES = new Map<number | undefined, Variable>();

function define(features: Feature[], rows: [number | undefined, Read][], kind: Kind = 'number'): void {
  for (const [pname, read] of rows) VARIABLES.set(pname, { read, features, kind });
}

// [query.format] [query.stride] [ext.count] [query.count] [buffers.capture]
for (const name of ARRAY_NAMES) {
  const { feature } = ARRAY_KINDS[name];
  const row = (ending: string, read: (array: ClientArray) => number): [number | undefined, Read] => [
    arrayEnum(name, ending),
    (state) => read(state.array(name)),
  ];
  define([feature], [row('_ARRAY_SIZE', (a) => a.size), row('_ARRAY_STRIDE', (a) => a.stride)]);
  define([feature], [row('_ARRAY_TYPE', (a) => a.type)], 'enum');
  define(['ext-vertex-array'], [row('_ARRAY_COUNT_EXT', (a) => a.count)]);
  define([feature, 'buffer-objects'], [row('_ARRAY_BUFFER_BINDING', (a) => a.buffer?.name ?? 0)]);
}

function current(name: ArrayName, size: number): Read {
  return (state) => state.current[slotOf(name, state.activeUnit)].subarray(0, size); // [units.current]
}

function binding(target: number): Read {
  return (state) => state.unit.bound.get(target)!.name;
}

define(
  [],
  [
    [GL.CURRENT_COLOR, current('color', 4)],
    [GL.CURRENT_NORMAL, current('normal', 3)],
    [GL.COLOR_CLEAR_VALUE, (s) => s.clearColor],
    [GL.DEPTH_CLEAR_VALUE, (s) => s.clearDepth],
    [GL.DEPTH_RANGE, (s) => s.depthRange],
  ],
  'scaled',
);
define(
  [],
  [
    [GL.MATRIX_MODE, (s) => s.matrixMode],
    [GL.SHADE_MODEL, (s) => s.shadeModel],
    [GL.DEPTH_FUNC, (s) => s.depthFunc],
  ],
  'enum',
);
define([], [
  [GL.CURRENT_TEXTURE_COORDS, current('texCoord', 4)],
  [GL.MODELVIEW_MATRIX, (s) => s.modelview.top],
  [GL.PROJECTION_MATRIX, (s) => s.projection.top],
  [GL.TEXTURE_MATRIX, (s) => s.unit.matrices.top],
  [GL.MODELVIEW_STACK_DEPTH, (s) => s.modelview.below.length + 1],
  [GL.PROJECTION_STACK_DEPTH, (s) => s.projection.below.length + 1],
  [GL.TEXTURE_STACK_DEPTH, (s) => s.unit.matrices.below.length + 1],
  [GL.VIEWPORT, (s) => s.viewport],
  [GL.TEXTURE_BINDING_2D, binding(GL.TEXTURE_2D)],
  [GL.POINT_SIZE, (s) => s.pointSize],
  [GL.LINE_WIDTH, (s) => s.lineWidth],
  [GL.DEPTH_WRITEMASK, (s) => Number(s.depthMask)],
  [GL.PACK_ALIGNMENT, (s) => s.pixelStore.packAlignment],
  [GL.UNPACK_ALIGNMENT, (s) => s.pixelStore.unpackAlignment],
  [GL.MAX_MODELVIEW_STACK_DEPTH, () => LIMITS.modelviewStackDepth],
  [GL.MAX_PROJECTION_STACK_DEPTH, () => LIMITS.projectionStackDepth],
  [GL.MAX_TEXTURE_STACK_DEPTH, () => LIMITS.textureStackDepth],
  [GL.MAX_TEXTURE_SIZE, () => LIMITS.textureSize],
  [GL.MAX_VIEWPORT_DIMS, () => [LIMITS.framebufferSize, LIMITS.framebufferSize]],
  ...[GL.RED_BITS, GL.GREEN_BITS, GL.BLUE_BITS, GL.ALPHA_BITS].map((pname): [number, Read] => [
    pname,
    () => 8,
  ]),
  [GL.DEPTH_BITS, () => 24],
  [GL.SUBPIXEL_BITS, () => 16],
]);
define(['desktop'], [
  [GL.CURRENT_INDEX, current('index', 1)],
  [GL.EDGE_FLAG, (s) => Number(s.current[slotOf('edgeFlag')][0] !== 0)],
]);
define(['secondary-color'], [[GL.CURRENT_SECONDARY_COLOR, current('secondaryColor', 4)]], 'scaled');
define(['fog-coord'], [[GL.CURRENT_FOG_COORD, current('fogCoord', 1)]]);
define(['feedback'], [[GL.RENDER_MODE, (s) => s.renderMode]], 'enum');
define(['texture-1d'], [[GL.TEXTURE_BINDING_1D, binding(GL.TEXTURE_1D)]]);
define(['texture-3d'], [
  [GL.TEXTURE_BINDING_3D, binding(GL.TEXTURE_3D)],
  [GL.MAX_3D_TEXTURE_SIZE, () => LIMITS.texture3dSize],
]);
define(['draw-range-elements'], [
  [GL.MAX_ELEMENTS_VERTICES, () => LIMITS.drawVertices],
  [GL.MAX_ELEMENTS_INDICES, () => LIMITS.drawVertices],
]);
define(['attrib-stack'], [
  [GL.ATTRIB_STACK_DEPTH, (s) => s.attribStack.length],
  [GL.MAX_ATTRIB_STACK_DEPTH, () => LIMITS.attribStackDepth],
]);
define(['client-attrib-stack'], [
  [GL.CLIENT_ATTRIB_STACK_DEPTH, (s) => s.clientStack.length],
  [GL.MAX_CLIENT_ATTRIB_STACK_DEPTH, () => LIMITS.attribStackDepth],
]);
define(['display-lists'], [[GL.LIST_MODE, (s) => s.openList?.mode ?? 0]], 'enum');
define(['display-lists'], [
  [GL.LIST_INDEX, (s) => s.openList?.name ?? 0],
  [GL.MAX_LIST_NESTING, () => LIMITS.listNesting],
]);
define(
  ['multitexture'],
  [
    [GL.ACTIVE_TEXTURE, (s) => GL.TEXTURE0 + s.activeUnit],
    [GL.CLIENT_ACTIVE_TEXTURE, (s) => GL.TEXTURE0 + s.client.clientUnit],
  ],
  'enum',
);
define(['multitexture'], [[GL.MAX_TEXTURE_UNITS, (s) => s.units.length]]);
define(['buffer-objects'], [
  [GL.ARRAY_BUFFER_BINDING, (s) => s.client.arrayBuffer?.name ?? 0],
  [GL.ELEMENT_ARRAY_BUFFER_BINDING, (s) => s.client.elementBuffer?.name ?? 0],
]);
define(['locked-arrays'], [
  [GL.ARRAY_ELEMENT_LOCK_FIRST_EXT, (s) => s.lock?.first ?? 0],
  [GL.ARRAY_ELEMENT_LOCK_COUNT_EXT, (s) => s.lock?.count ?? 0],
]);
