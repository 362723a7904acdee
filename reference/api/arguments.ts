/**
 * What a C compiler would check. A value that the parameter's type cannot hold is the caller's
 * mistake rather than a GL error, so it throws.
 */
import type { Command, Parameter } from './commands.js';
import { scalarOf, SCALARS, type Scalar } from './scalars.js';

interface Rule {
  accepts: (value: unknown) => boolean;
  /** Completes "must be …". */
  expected: string;
}

function wholeNumber(min: number, max: number): Rule {
  return {
    accepts: (value) => Number.isInteger(value) && (value as number) >= min && (value as number) <= max,
    expected: `a whole number from ${min} to ${max}`,
  };
}

const OFFSET = wholeNumber(0, Number.MAX_SAFE_INTEGER);
const REAL: Rule = { accepts: (value) => typeof value === 'number', expected: 'a number' };
const BOOLEAN: Rule = {
  accepts: (value) => typeof value === 'boolean' || Number.isInteger(value),
  expected: 'a boolean or a whole number',
};
const MEMORY: Rule = {
  accepts: (value) => value === null || ArrayBuffer.isView(value),
  expected: 'a typed array, a DataView or null',
};
const POINTER: Rule = {
  accepts: (value) => MEMORY.accepts(value) || OFFSET.accepts(value),
  expected: 'a typed array, a DataView, an offset into a buffer object, or null',
};
const BY_TYPE: Record<string, Rule> = {
  GLfloat: REAL,
  GLdouble: REAL,
  GLboolean: BOOLEAN,
  // JavaScript's | and ~ give signed results.
  GLbitfield: wholeNumber(SCALARS.int.min, SCALARS.uint.max),
  GLintptr: wholeNumber(Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER),
  GLsizeiptr: wholeNumber(Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER),
  'void*': MEMORY,
  'void**': { accepts: Array.isArray, expected: 'a plain array' },
  'const void*const*': {
    accepts: (value) => Array.isArray(value) && value.every(POINTER.accepts),
    expected: 'a plain array of typed arrays or offsets',
  },
};

/** Raw bytes will do for any type, but doubles given as floats would be read as nonsense. */
function valuesOf(scalar: Scalar): Rule {
  const { bytes, array, max } = SCALARS[scalar];
  const fits = (view: object): boolean => {
    const { BYTES_PER_ELEMENT = 1 } = view as { BYTES_PER_ELEMENT?: number };
    const isReal = view instanceof Float32Array || view instanceof Float64Array;
    return BYTES_PER_ELEMENT === 1 || (BYTES_PER_ELEMENT === bytes && isReal === (max === Infinity));
  };
  return {
    accepts: (value) => Array.isArray(value) || (ArrayBuffer.isView(value) && fits(value)),
    expected: `a plain array, DataView or ${array.name}`,
  };
}

function ruleOf({ type, name }: Parameter): Rule {
  if (type in BY_TYPE) return BY_TYPE[type];
  if (name === 'pointer' || name === 'indices') return POINTER;
  if (type === 'const void*') return MEMORY;
  if (type.endsWith('*')) return valuesOf(scalarOf(type.replace('const ', '').slice(0, -1)));
  const { min, max } = SCALARS[scalarOf(type)];
  return wholeNumber(min, max);
}

function describe(value: unknown): string {
  if (Array.isArray(value)) return 'a plain array';
  if (typeof value === 'object' && value) return `an object of type ${value.constructor?.name}`;
  return typeof value === 'string' ? `the string "${value}"` : String(value);
}

const RULES = new Map<Command, Rule[]>();

export function argumentCheckOf(command: Command): (args: unknown[]) => void {
  const { name, parameters } = command;
  const rules = RULES.get(command) ?? parameters.map(ruleOf);
  RULES.set(command, rules);
  return (args) => {
    if (args.length !== rules.length)
      throw new TypeError(`${name} takes ${rules.length} arguments, but was given ${args.length}`);
    for (let i = 0; i < rules.length; i++) {
      // Most arguments by far are reals, which need no call.
      if ((rules[i] === REAL && typeof args[i] === 'number') || rules[i].accepts(args[i])) continue;
      throw new TypeError(
        `${name}: ${parameters[i].name} must be ${rules[i].expected}, not ${describe(args[i])}`,
      );
    }
  };
}
