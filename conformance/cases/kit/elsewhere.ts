/** States in which a shim may send a pointer call or a query down a path of its own. */
import { GL } from '../../../reference/api/enums.js';
import type { Address } from '../../program/program.js';
import type { Script } from '../../program/script.js';
import { scratch } from './queries.js';
import { makeBuffer, type Buffer } from './scene.js';

export interface Place {
  /** A pointer that is valid there. */
  pointer: Address | number;
  buffer?: Buffer;
  /** Undoes what the usual clean-up would not. */
  leave: () => unknown;
}

const onUnit =
  (unit: number) =>
  (t: Script): Partial<Place> => {
    t.gl.glClientActiveTexture(GL.TEXTURE0 + unit);
    return {};
  };

export const ELSEWHERE = {
  'unit-1': onUnit(1),
  'unit-2': onUnit(2),
  'unit-3': onUnit(3),
  buffer: (t) => ({ pointer: 16, buffer: makeBuffer(t, GL.ARRAY_BUFFER, scratch(t)) }),
  compiling(t) {
    t.gl.glNewList(t.generateList(), GL.COMPILE);
    return { leave: () => t.gl.glEndList() };
  },
  locked(t) {
    t.gl.glLockArraysEXT(0, 1);
    return { leave: () => t.gl.glUnlockArraysEXT() };
  },
} satisfies Record<string, (t: Script) => Partial<Place>>;

export function goElsewhere(t: Script, where: keyof typeof ELSEWHERE): Place {
  return { pointer: scratch(t), leave() {}, ...ELSEWHERE[where](t) };
}
