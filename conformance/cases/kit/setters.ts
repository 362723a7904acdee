/** One call for each piece of client state, with the query that shows its effect. */
import { GL } from '../../../reference/api/enums.js';
import type { Script } from '../../program/script.js';
import {
  expectBinding,
  expectDescription,
  expectEnabled,
  expectInteger,
  pointed,
  scratch,
  switchArray,
} from './queries.js';
import { makeBuffer } from './scene.js';

const CAP = GL.TEXTURE_COORD_ARRAY;

type Setter = [set: () => unknown, check: () => unknown];

function bindingSetter(t: Script, target: number, query: number): Setter {
  const buffer = makeBuffer(t, target, scratch(t));
  t.gl.glBindBuffer(target, 0);
  return [() => t.gl.glBindBuffer(target, buffer.name), () => expectBinding(t, query, buffer)];
}

/** Each prepares, and returns the call and a check that it took effect. */
export const SETTERS = {
  pointer(t) {
    const description = { size: 3, type: GL.SHORT, stride: 10, pointer: scratch(t) };
    return [() => pointed(t, description), () => expectDescription(t, description)];
  },
  enable: (t) => [() => switchArray(t, true), () => expectEnabled(t, CAP, true)],
  disable(t) {
    switchArray(t, true);
    return [() => switchArray(t, false), () => expectEnabled(t, CAP, false)];
  },
  'client-unit': (t) => [
    () => t.gl.glClientActiveTexture(GL.TEXTURE1),
    () => expectInteger(t, GL.CLIENT_ACTIVE_TEXTURE, GL.TEXTURE1),
  ],
  binding: (t) => bindingSetter(t, GL.ARRAY_BUFFER, GL.ARRAY_BUFFER_BINDING),
  'element-binding': (t) => bindingSetter(t, GL.ELEMENT_ARRAY_BUFFER, GL.ELEMENT_ARRAY_BUFFER_BINDING),
} satisfies Record<string, (t: Script) => Setter>;
