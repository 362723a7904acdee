/** The state of a context, with its initial values (section 6.2). Data only. */
import { GL } from '../api/enums.js';
import type { Feature, Version } from '../api/features.js';
import { LIMITS } from '../api/limits.js';
import type { Pointer, Values } from '../api/pointers.js';
import { identity, type Matrix } from '../pipeline/matrix.js';
import { ARRAY_KINDS, ARRAY_NAMES, type ArrayName } from './array-kinds.js';

export type Vector = number[];

export interface BufferObject {
  name: number;
  data: Uint8Array;
  mapped: boolean;
}

export interface ClientArray {
  name: ArrayName;
  unit: number;
  enabled: boolean;
  size: number;
  type: number;
  /** As given: zero stays zero. */
  stride: number;
  pointer: Pointer;
  buffer: BufferObject | null;
  /** EXT_vertex_array's count of static elements. */
  count: number;
}

/** All that CLIENT_VERTEX_ARRAY_BIT saves. */
export interface ArrayState {
  /** One array of each kind, and one texture coordinate array for each unit. */
  arrays: ClientArray[];
  clientUnit: number;
  arrayBuffer: BufferObject | null;
  elementBuffer: BufferObject | null;
}

export interface TextureImage {
  width: number;
  height: number;
  depth: number;
  /** The base internal format. */
  format: number;
  /** Packed RGBA; a component that the format lacks is 255. */
  texels: Int32Array;
}

export interface TextureParameters {
  minFilter: number;
  magFilter: number;
  /** For s, t and r. */
  wrap: number[];
  borderColor: Vector;
}

export interface Texture {
  name: number;
  target: number;
  levels: (TextureImage | undefined)[];
  parameters: TextureParameters;
}

export interface TexGen {
  mode: number;
  objectPlane: Vector;
  eyePlane: Vector;
}

export interface MatrixStack {
  top: Matrix;
  below: Matrix[];
  limit: number;
}

export interface TextureUnit {
  /** Texture targets and texgen coordinates that are switched on. */
  enabled: Set<number>;
  bound: Map<number, Texture>;
  envMode: number;
  envColor: Vector;
  texGen: TexGen[];
  matrices: MatrixStack;
}

export interface CompiledCommand {
  insideBegin: boolean;
  run: () => unknown;
}

export interface FeedbackBuffer {
  target: Values;
  size: number;
  type: number;
  values: number[];
}

export const TEXTURE_TARGETS = [GL.TEXTURE_1D, GL.TEXTURE_2D, GL.TEXTURE_3D];
const FIRST_TEX_COORD = ARRAY_NAMES.indexOf('texCoord');

/** Where an array sits in `ArrayState.arrays`, and its current value in `State.current`. */
export function slotOf(name: ArrayName, unit = 0): number {
  return name === 'texCoord' ? FIRST_TEX_COORD + unit : ARRAY_NAMES.indexOf(name);
}

// [default.disabled] [default.format] [default.pointer]
function initialArray(name: ArrayName, unit = 0): ClientArray {
  const type = name === 'edgeFlag' ? GL.UNSIGNED_BYTE : GL.FLOAT;
  const size = ARRAY_KINDS[name].sizes.at(-1)!;
  return { name, unit, enabled: false, size, type, stride: 0, pointer: null, buffer: null, count: 0 };
}

// [default.current]
const INITIAL_CURRENT: Partial<Record<ArrayName, Vector>> = {
  normal: [0, 0, 1, 1],
  color: [1, 1, 1, 1],
  index: [1, 0, 0, 1],
  edgeFlag: [1, 0, 0, 1],
};

export function newTexture(name: number, target: number): Texture {
  const wrap = [GL.REPEAT, GL.REPEAT, GL.REPEAT];
  const parameters = {
    minFilter: GL.NEAREST_MIPMAP_LINEAR,
    magFilter: GL.LINEAR,
    wrap,
    borderColor: [0, 0, 0, 0],
  };
  return { name, target, levels: [], parameters };
}

function newStack(limit: number): MatrixStack {
  return { top: identity(), below: [], limit };
}

function initialUnit(defaults: Map<number, Texture>): TextureUnit {
  const texGen = [0, 1, 2, 3].map((coordinate): TexGen => {
    const plane = [Number(coordinate === 0), Number(coordinate === 1), 0, 0];
    return { mode: GL.EYE_LINEAR, objectPlane: plane, eyePlane: plane };
  });
  const matrices = newStack(LIMITS.textureStackDepth);
  return {
    enabled: new Set(),
    bound: new Map(defaults),
    envMode: GL.MODULATE,
    envColor: [0, 0, 0, 0],
    texGen,
    matrices,
  };
}

export interface Configuration {
  width: number;
  height: number;
  version: Version;
  extensions: readonly string[];
  features: ReadonlySet<Feature>;
}

export class State {
  error: number = GL.NO_ERROR;

  client: ArrayState;
  pixelStore = { packAlignment: 4, unpackAlignment: 4 };
  clientStack: (() => void)[] = [];
  lock: { first: number; count: number } | null = null;
  /** A name that is reserved but not yet bound maps to null. */
  buffers = new Map<number, BufferObject | null>();

  /** Four numbers for each slot. */
  current: Float64Array[];
  /** The mode between glBegin and glEnd. */
  primitive: number | null = null;

  matrixMode: number = GL.MODELVIEW;
  modelview = newStack(LIMITS.modelviewStackDepth);
  projection = newStack(LIMITS.projectionStackDepth);
  viewport: Vector;
  depthRange = [0, 1];

  activeUnit = 0;
  units: TextureUnit[];
  textures = new Map<number, Texture | null>();
  defaultTextures = new Map<number, Texture>(
    TEXTURE_TARGETS.map((target) => [target, newTexture(0, target)]),
  );

  enabled = new Set<number>([GL.DITHER]);
  shadeModel: number = GL.SMOOTH;
  pointSize = 1;
  lineWidth = 1;
  depthFunc: number = GL.LESS;
  depthMask = true;
  clearColor = [0, 0, 0, 0];
  clearDepth = 1;
  attribStack: (() => void)[] = [];

  lists = new Map<number, CompiledCommand[]>();
  openList: { name: number; mode: number; commands: CompiledCommand[] } | null = null;
  listDepth = 0;

  renderMode: number = GL.RENDER;
  feedback: FeedbackBuffer | null = null;

  /** Packed RGBA and depth, bottom row first. */
  colorBuffer: Int32Array;
  depthBuffer: Float32Array;

  constructor(readonly config: Configuration) {
    const unitCount = config.features.has('multitexture') ? LIMITS.textureUnits : 1;
    this.units = Array.from({ length: unitCount }, () => initialUnit(this.defaultTextures));
    const arrays = [
      ...ARRAY_NAMES.slice(0, FIRST_TEX_COORD).map((name) => initialArray(name)),
      ...this.units.map((_, unit) => initialArray('texCoord', unit)),
    ];
    this.client = { arrays, clientUnit: 0, arrayBuffer: null, elementBuffer: null };
    this.current = arrays.map(({ name }) => Float64Array.from(INITIAL_CURRENT[name] ?? [0, 0, 0, 1]));
    this.viewport = [0, 0, config.width, config.height];
    this.colorBuffer = new Int32Array(config.width * config.height);
    this.depthBuffer = new Float32Array(config.width * config.height).fill(1);
  }

  has(feature: Feature): boolean {
    return this.config.features.has(feature);
  }

  /** The array that pointer calls, enables and queries act on. [units.client-selector] */
  array(name: ArrayName): ClientArray {
    return this.client.arrays[slotOf(name, this.client.clientUnit)];
  }

  get unit(): TextureUnit {
    return this.units[this.activeUnit];
  }
}
