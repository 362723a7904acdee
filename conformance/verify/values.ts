/** Judges query results and error codes. Each function says what is wrong, or returns undefined. */
import { enumName } from '../../reference/api/enums.js';
import type { Scalar } from '../../reference/api/scalars.js';
import { MAX_ERRORS, NO_BLOCK, sentinelValue, UNTOUCHED } from '../program/program.js';
import type { Expectation, Expected } from '../program/trial.js';

type Of<Kind> = Extract<Expectation, { kind: Kind }>;

const SENTINELS = new Set((['ubyte', 'int', 'float', 'double'] satisfies Scalar[]).map(sentinelValue));

/** An integer's range may be wide enough to hold this. */
const UNWRITTEN_INTEGER = sentinelValue('int');

/** The floats of one point in 4D_COLOR_TEXTURE feedback. */
export const FEEDBACK_FIELDS = [
  'token',
  'x',
  'y',
  'z',
  'w',
  'red',
  'green',
  'blue',
  'alpha',
  's',
  't',
  'r',
  'q',
];

/** A value that arithmetic has touched, good to about 1 in 10^5 of `scale` (section 2.1.1). */
export function about(value: number, scale = Math.abs(value)): Expected {
  const error = 5e-5 * Math.max(scale, 1);
  return [value - error, value + error];
}

function matches(expected: Expected, value: number | undefined): boolean {
  if (expected === null) return true;
  return typeof expected === 'number'
    ? value === expected
    : value !== undefined && value >= expected[0] && value <= expected[1] && value !== UNWRITTEN_INTEGER;
}

function showValue(value: number, isEnum = false): string {
  if (SENTINELS.has(value)) return 'unwritten';
  return isEnum && Number.isInteger(value) && value >= 0x100
    ? enumName(value)
    : String(Number(value.toPrecision(7)));
}

function showExpected(expected: Expected, isEnum = false): string {
  if (expected === null) return 'any';
  if (typeof expected === 'number') return showValue(expected, isEnum);
  const [low, high] = expected;
  return high - low < 0.5 ? showValue((low + high) / 2) : `${low} to ${high}`;
}

function showPointer([block, offset]: number[], names: string[]): string {
  if (block === UNTOUCHED) return 'unwritten';
  if (block !== NO_BLOCK) return names[block] + (offset ? ` + ${offset}` : '');
  return offset === 0 ? 'NULL' : offset > 0 ? `offset ${offset}` : 'an unrelated address';
}

export function wrongValues(
  { what, values, show }: Of<'values'>,
  seen: number[],
  names: () => string[],
): string | undefined {
  const at = values.findIndex((expected, i) => !matches(expected, seen[i]));
  if (at < 0) return undefined;
  if (show === 'pointer')
    return `${what} is ${showPointer(seen, names())}; expected ${showPointer(values as number[], names())}`;
  if (show === 'feedback') {
    const { length } = FEEDBACK_FIELDS;
    return `${what}: vertex ${Math.floor(at / length)} has ${FEEDBACK_FIELDS[at % length]} = ${showValue(seen[at])}; expected ${showExpected(values[at])}`;
  }
  // The last value of an output only shows that nothing was written past the end.
  const shown = at === values.length - 1 ? values.length : Math.max(values.length - 1, 1);
  const got = seen.slice(0, shown).map((value) => showValue(value, show === 'enum'));
  const wanted = values.slice(0, shown).map((value) => showExpected(value, show === 'enum'));
  return `${what} is ${got.join(', ')}; expected ${wanted.join(', ')}`;
}

export function showErrors(codes: number[], separator = ', '): string {
  const names = [...new Set(codes)].map((code) =>
    Number.isFinite(code) ? enumName(code) : 'a value that is no number',
  );
  return names.join(separator) || 'no error';
}

export function wrongErrors(
  { first, others = [], optional }: Of<'errors'>,
  seen: number[],
): string | undefined {
  if (seen.length >= MAX_ERRORS)
    return `glGetError keeps giving ${showErrors(seen)}; expected it to clear the flag`;
  const hasFirst =
    first.length === 0 || (optional && seen.length === 0) || seen.some((code) => first.includes(code));
  if (hasFirst && seen.every((code) => first.includes(code) || others.includes(code))) return undefined;
  return `glGetError gave ${showErrors(seen)}; expected ${showErrors(first, ' or ')}`;
}
