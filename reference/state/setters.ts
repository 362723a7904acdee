/** The i, f, d and v forms of glTexParameter, glTexEnv and glTexGen, made from one function. */
import { readValues, type Values } from '../api/pointers.js';
import { SUFFIXES } from '../api/scalars.js';
import { normalize } from '../pipeline/fetch.js';
import { checkEnum } from './errors.js';
import type { Vector } from './state.js';

export interface Argument {
  single: () => number;
  /** Four values, which only a v form can give. */
  vector: () => Vector;
  color: () => Vector;
}

type Setters<Name extends string> = Record<Name, (target: number, pname: number, param: number) => void> &
  Record<`${Name}v`, (target: number, pname: number, params: Values) => void>;

export function clamp01(value: number): number {
  return value > 0 ? Math.min(value, 1) : 0;
}

export function setters<Stem extends string, S extends 'i' | 'f' | 'd'>(
  stem: Stem,
  suffixes: S[],
  set: (target: number, pname: number, argument: Argument) => void,
): Setters<`${Stem}${S}`> {
  const entries = suffixes.flatMap((suffix) => {
    const scalar = SUFFIXES[suffix];
    const run = (target: number, pname: number, given: number | Values): void => {
      const single = (): number => (typeof given === 'number' ? given : readValues(given, scalar, 1)[0]);
      const vector = (): Vector => {
        checkEnum(typeof given !== 'number');
        return readValues(given, scalar, 4);
      };
      set(target, pname, {
        single,
        vector,
        color: () => vector().map((value) => clamp01(normalize(value, scalar))),
      });
    };
    return [
      [stem + suffix, run],
      [`${stem}${suffix}v`, run],
    ];
  });
  return Object.fromEntries(entries) as Setters<`${Stem}${S}`>;
}
