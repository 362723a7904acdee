/** Section 6.1.14: the two attribute stacks. An entry is the call that restores what was saved. */
import { GL } from '../api/enums.js';
import { LIMITS } from '../api/limits.js';
import { check } from './errors.js';
import type { State, TextureUnit } from './state.js';

type Restore = () => void;
type Saver = (state: State) => Restore;

/** For state that commands replace rather than edit in place. */
function fields(...names: (keyof State)[]): Saver {
  return (state) => {
    const saved = Object.fromEntries(names.map((name) => [name, state[name]]));
    return () => Object.assign(state, saved);
  };
}

function all(restores: Restore[]): Restore {
  return () => restores.forEach((restore) => restore());
}

function switches(enabled: Set<number>, caps: number[]): Restore {
  return all(caps.map((cap) => (enabled.has(cap) ? () => enabled.add(cap) : () => enabled.delete(cap))));
}

const UNIT_CAPS = [
  GL.TEXTURE_1D,
  GL.TEXTURE_2D,
  GL.TEXTURE_3D,
  GL.TEXTURE_GEN_S,
  GL.TEXTURE_GEN_T,
  GL.TEXTURE_GEN_R,
  GL.TEXTURE_GEN_Q,
];

function saveUnit(state: State, unit: TextureUnit): Restore {
  const { envMode, envColor } = unit;
  const texGen = unit.texGen.map((each) => ({ ...each }));
  const bindings = [...unit.bound].map(([target, texture]): Restore => {
    const parameters = { ...texture.parameters, wrap: [...texture.parameters.wrap] };
    return () => {
      const deleted = texture.name !== 0 && state.textures.get(texture.name) !== texture;
      texture.parameters = parameters;
      unit.bound.set(target, deleted ? state.defaultTextures.get(target)! : texture);
    };
  });
  return all([...bindings, () => Object.assign(unit, { envMode, envColor, texGen })]);
}

function saveCurrent(state: State): Restore {
  const saved = state.current.map((values) => values.slice());
  return () => (state.current = saved);
}

/** Server state, by the bits that save it. No array state is here. [stack.server] [stack.current] [stack.server-groups] */
const SERVER_GROUPS: [mask: number, save: Saver][] = [
  [GL.CURRENT_BIT, saveCurrent],
  [GL.POINT_BIT, fields('pointSize')],
  [GL.LINE_BIT, fields('lineWidth')],
  [GL.LIGHTING_BIT, fields('shadeModel')],
  [GL.VIEWPORT_BIT, fields('viewport', 'depthRange')],
  [GL.TRANSFORM_BIT, fields('matrixMode')],
  [GL.DEPTH_BUFFER_BIT, fields('depthFunc', 'depthMask', 'clearDepth')],
  [GL.COLOR_BUFFER_BIT, fields('clearColor')],
  [GL.TEXTURE_BIT, fields('activeUnit')],
  [GL.TEXTURE_BIT, (state) => all(state.units.map((unit) => saveUnit(state, unit)))],
  [
    GL.ENABLE_BIT | GL.TEXTURE_BIT,
    (state) => all(state.units.map((unit) => switches(unit.enabled, UNIT_CAPS))),
  ],
  [GL.ENABLE_BIT | GL.TRANSFORM_BIT, (state) => switches(state.enabled, [GL.NORMALIZE])],
  [GL.ENABLE_BIT | GL.DEPTH_BUFFER_BIT, (state) => switches(state.enabled, [GL.DEPTH_TEST])],
  [GL.ENABLE_BIT | GL.COLOR_BUFFER_BIT, (state) => switches(state.enabled, [GL.DITHER])],
];

// [stack.client]
function saveArrays(state: State): Restore {
  const saved = { ...state.client, arrays: state.client.arrays.map((array) => ({ ...array })) };
  return () => (state.client = saved);
}

// [stack.client-mask]
const CLIENT_GROUPS: [mask: number, save: Saver][] = [
  [GL.CLIENT_PIXEL_STORE_BIT, fields('pixelStore')],
  [GL.CLIENT_VERTEX_ARRAY_BIT, saveArrays],
];

// [stack.depth]
function push(state: State, stack: Restore[], groups: [number, Saver][], mask: number): void {
  check(stack.length < LIMITS.attribStackDepth, GL.STACK_OVERFLOW);
  stack.push(all(groups.filter(([bits]) => bits & mask).map(([, save]) => save(state))));
}

function pop(stack: Restore[]): void {
  const restore = stack.pop();
  check(restore, GL.STACK_UNDERFLOW);
  restore();
}

export function attribStackCommands(state: State) {
  return {
    glPushAttrib: (mask: number): void => push(state, state.attribStack, SERVER_GROUPS, mask),
    glPopAttrib: (): void => pop(state.attribStack),
    glPushClientAttrib: (mask: number): void => push(state, state.clientStack, CLIENT_GROUPS, mask),
    glPopClientAttrib: (): void => pop(state.clientStack),
  };
}
