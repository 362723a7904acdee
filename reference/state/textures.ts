/** Section 3.8: texture objects, their parameters, and the texture environment. */
import { enumName, GL } from '../api/enums.js';
import type { Values } from '../api/pointers.js';
import { unitOf } from './client-arrays.js';
import { checkEnum, checkOperation, UnsupportedError } from './errors.js';
import { deleteNames, generateNames } from './names.js';
import { setters } from './setters.js';
import { newTexture, type State, type Texture } from './state.js';

const MAG_FILTERS: number[] = [GL.NEAREST, GL.LINEAR];
const MIN_FILTERS = [
  ...MAG_FILTERS,
  GL.NEAREST_MIPMAP_NEAREST,
  GL.LINEAR_MIPMAP_NEAREST,
  GL.NEAREST_MIPMAP_LINEAR,
  GL.LINEAR_MIPMAP_LINEAR,
];
const WRAP_NAMES: number[] = [GL.TEXTURE_WRAP_S, GL.TEXTURE_WRAP_T, GL.TEXTURE_WRAP_R];
const ENV_MODES: number[] = [GL.REPLACE, GL.MODULATE, GL.DECAL, GL.BLEND];
const LEFT_OUT: number[] = [
  GL.TEXTURE_MIN_LOD,
  GL.TEXTURE_MAX_LOD,
  GL.TEXTURE_BASE_LEVEL,
  GL.TEXTURE_MAX_LEVEL,
  GL.GENERATE_MIPMAP,
  GL.COMBINE,
  GL.TEXTURE_CUBE_MAP,
];

function refuseLeftOut(value: number): void {
  if (LEFT_OUT.includes(value)) throw new UnsupportedError(enumName(value));
}

export function isTextureTarget(state: State, target: number): boolean {
  if (target === GL.TEXTURE_1D) return state.has('texture-1d');
  return target === GL.TEXTURE_3D ? state.has('texture-3d') : target === GL.TEXTURE_2D;
}

export function boundTexture(state: State, target: number): Texture {
  refuseLeftOut(target);
  checkEnum(isTextureTarget(state, target));
  return state.unit.bound.get(target)!;
}

function isWrapMode(state: State, mode: number): boolean {
  const { es, number } = state.config.version;
  if (mode === GL.CLAMP_TO_EDGE) return state.has('edge-clamp');
  if (mode === GL.CLAMP_TO_BORDER) return number >= 13;
  if (mode === GL.MIRRORED_REPEAT) return number >= 14;
  return mode === GL.REPEAT || (mode === GL.CLAMP && !es);
}

function envModes({ config: { version } }: State): number[] {
  return version.es || version.number >= 13 ? [...ENV_MODES, GL.ADD] : ENV_MODES;
}

function oneOf(values: number[], value: number): number {
  refuseLeftOut(value);
  checkEnum(values.includes(value));
  return value;
}

export function textureCommands(state: State) {
  return {
    glActiveTexture(texture: number): void {
      state.activeUnit = unitOf(state, texture);
    },

    glGenTextures: (n: number, textures: Values): void => generateNames(state.textures, n, textures),

    glDeleteTextures(n: number, textures: Values): void {
      for (const texture of deleteNames(state.textures, n, textures)) {
        for (const { bound } of state.units) {
          if (bound.get(texture.target) === texture)
            bound.set(texture.target, state.defaultTextures.get(texture.target)!);
        }
      }
    },

    glBindTexture(target: number, name: number): void {
      boundTexture(state, target);
      const texture =
        (name === 0 ? state.defaultTextures.get(target) : state.textures.get(name)) ??
        newTexture(name, target);
      checkOperation(texture.target === target);
      if (name !== 0) state.textures.set(name, texture);
      state.unit.bound.set(target, texture);
    },

    ...setters('glTexParameter', ['i', 'f'], (target, pname, argument) => {
      const { parameters } = boundTexture(state, target);
      if (pname === GL.TEXTURE_MIN_FILTER) parameters.minFilter = oneOf(MIN_FILTERS, argument.single());
      else if (pname === GL.TEXTURE_MAG_FILTER) parameters.magFilter = oneOf(MAG_FILTERS, argument.single());
      else if (pname === GL.TEXTURE_BORDER_COLOR) parameters.borderColor = argument.color();
      else if (pname !== GL.TEXTURE_PRIORITY) {
        const axis = WRAP_NAMES.indexOf(oneOf(WRAP_NAMES, pname));
        checkEnum(isWrapMode(state, argument.single()) && (axis < 2 || state.has('texture-3d')));
        parameters.wrap[axis] = argument.single();
      }
    }),

    ...setters('glTexEnv', ['i', 'f'], (target, pname, argument) => {
      checkEnum(
        target === GL.TEXTURE_ENV && (pname === GL.TEXTURE_ENV_MODE || pname === GL.TEXTURE_ENV_COLOR),
      );
      if (pname === GL.TEXTURE_ENV_COLOR) state.unit.envColor = argument.color();
      else state.unit.envMode = oneOf(envModes(state), argument.single());
    }),
  };
}
