/** Where C and JavaScript differ. Calls and checks are otherwise the same text in both. */
import type { Scalar } from '../../reference/api/scalars.js';
import type { Block } from '../program/program.js';

export interface Variable extends Block {
  name: string;
}

export interface Language {
  string(text: string): string;
  number(text: string): string;
  /** Declares a block that is just these values, one after another. */
  declarePlain(variable: Variable, values: string): string;
  /** Declares a block full of sentinels. */
  declareUnwritten(variable: Variable): string;
  declareGuarded(variable: Variable): string;
  /** `layout` is the arguments between the array and the type. */
  put(array: string, layout: string, type: Scalar, values: string): string;
  /** `type` is the C type that the pointer must have. */
  address(variable: Variable, offset: number, type: string): string;
  offset(bytes: number | null): string;
  /** The array that glMapBuffer returned. */
  mapped(bytes: number): string;
  table(pointers: string[]): string;
  /** One value of a block. */
  element(variable: Variable, index: number): string;
  assignFirst(variable: Variable, value: string): string;
  declare(type: 'int' | 'double' | 'const char *', name: string, value: string): string;
  /** Lines that leave the answer in `pointer`. */
  getPointer(command: string, pname: string): string[];
  pointsAt(variable: Variable, offset: number): string;
  isOffset(bytes: number): string;
  pointerIsUnwritten: string;
  /** A call's result, as a string or a number. */
  asString(call: string): string;
  asNumber(call: string): string;
  expectMatch(what: string, text: string, pattern: string): string;
  expectRanges(what: string, variable: Variable, ranges: (string[] | null)[]): string;
}

/** The source of those helpers that `code` uses, directly or through later ones, in their order. */
export function helpersFor(code: string, helpers: Record<string, string>): string[] {
  const used: string[] = [];
  for (const [names, source] of Object.entries(helpers).toReversed()) {
    if (new RegExp(`(?<![\\w)]\\.)\\b(${names})\\b`).test(withoutText([code, ...used].join('\n'))))
      used.unshift(source);
  }
  return used;
}

/** Code without its strings and comments, in which a name would only be a word. */
export function withoutText(code: string): string {
  return code.replace(/"(?:[^"\\\n]|\\.)*"|\/\*[^]*?\*\//g, '');
}
