/** glEnable, glDisable and glIsEnabled. */
import { enumName, GL } from '../api/enums.js';
import { arrayOfCap } from './client-arrays.js';
import { checkEnum, UnsupportedError } from './errors.js';
import type { State } from './state.js';
import { isTextureTarget } from './textures.js';

const GLOBAL_CAPS: number[] = [GL.DEPTH_TEST, GL.DITHER, GL.NORMALIZE];

const LEFT_OUT: number[] = [
  GL.LIGHTING,
  GL.COLOR_MATERIAL,
  GL.FOG,
  GL.BLEND,
  GL.STENCIL_TEST,
  GL.ALPHA_TEST,
  GL.SCISSOR_TEST,
  GL.CULL_FACE,
  GL.COLOR_SUM,
  GL.POLYGON_OFFSET_FILL,
  GL.TEXTURE_CUBE_MAP,
  GL.RESCALE_NORMAL,
  GL.MULTISAMPLE,
  ...[0, 1, 2, 3, 4, 5, 6, 7].map((light) => GL.LIGHT0 + light),
  ...[0, 1, 2, 3, 4, 5].map((plane) => GL.CLIP_PLANE0 + plane),
];

/** GL 1.0 numbers its state from 0x0B00 to 0x0DFF. What we do not model there must not pass for an invalid name. */
export function refuseUnmodelled(name: number): void {
  if (name >= 0x0b00 && name <= 0x0dff && enumName(name).startsWith('0x'))
    throw new UnsupportedError(`the state ${enumName(name)}`);
}

/** The set that holds a server capability's switch. */
function switchboard(state: State, cap: number): Set<number> | undefined {
  const isTexGen = cap >= GL.TEXTURE_GEN_S && cap <= GL.TEXTURE_GEN_Q && state.has('texgen');
  if (isTexGen || isTextureTarget(state, cap)) return state.unit.enabled;
  return GLOBAL_CAPS.includes(cap) ? state.enabled : undefined;
}

/** Undefined for what is not a capability. [query.enabled] */
export function isEnabled(state: State, cap: number): boolean | undefined {
  if (LEFT_OUT.includes(cap)) return false;
  return arrayOfCap(state, cap)?.enabled ?? switchboard(state, cap)?.has(cap);
}

/** EXT_vertex_array lets glEnable switch its own six arrays. */
export function isEnableOfArray(state: State, cap: number): boolean {
  return cap >= GL.VERTEX_ARRAY && cap <= GL.EDGE_FLAG_ARRAY && state.has('ext-vertex-array');
}

function setEnabled(state: State, cap: number, enabled: boolean): void {
  if (LEFT_OUT.includes(cap)) {
    if (enabled) throw new UnsupportedError(enumName(cap));
    return;
  }
  refuseUnmodelled(cap);
  const array = arrayOfCap(state, cap);
  if (array) {
    checkEnum(isEnableOfArray(state, cap)); // [enable.not-server] [ext.enable]
    array.enabled = enabled;
    return;
  }
  const board = switchboard(state, cap);
  checkEnum(board);
  if (enabled) board.add(cap);
  else board.delete(cap);
}

export function enableCommands(state: State) {
  return {
    glEnable: (cap: number): void => setEnabled(state, cap, true),
    glDisable: (cap: number): void => setEnabled(state, cap, false),
    glIsEnabled(cap: number): number {
      refuseUnmodelled(cap);
      const enabled = isEnabled(state, cap);
      checkEnum(enabled !== undefined);
      return Number(enabled);
    },
  };
}
