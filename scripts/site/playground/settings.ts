/** What the playground's controls hold, and its address too. All of it is text that anyone may have typed. */
import { keysOf } from '../../../conformance/cases/case.js';
import { TYPES } from '../../../conformance/cases/kit/formats.js';
import { GL } from '../../../reference/api/enums.js';
import { MUTANTS } from '../../../conformance/mutants/index.js';

export const WIDTH = 128;
export const HEIGHT = 64;

/** These keep a draw small enough to repeat at every keystroke. */
const MOST_INDICES = 12;
const LARGEST_COUNT = 999;

interface Field<Value> {
  initial: string;
  /** Completes "must be …". */
  expected: string;
  parse: (text: string) => Value | undefined;
}

function choice<const Option extends string>(options: readonly Option[], initial = options[0]) {
  const parse = (text: string): Option | undefined => options.find((option) => option === text);
  return { initial, options, parse, expected: 'one of the choices' };
}

function numbersIn(text: string): number[] {
  return (text.match(/[^\s,]+/g) ?? []).map(Number);
}

function isWhole(value: number, least: number, most: number): boolean {
  return Number.isInteger(value) && value >= least && value <= most;
}

function list(initial: string, expected: string, isLegal: (values: number[]) => boolean): Field<number[]> {
  return { initial, expected, parse: (text) => [numbersIn(text)].find(isLegal) };
}

function number(initial: number, expected: string, isLegal: (value: number) => boolean): Field<number> {
  const { parse } = list('', '', (values) => values.length === 1 && isLegal(values[0]));
  return { initial: String(initial), expected, parse: (text) => parse(text)?.[0] };
}

function whole(initial: number, least: number, most: number): Field<number> {
  return number(initial, `a whole number from ${least} to ${most}`, (value) => isWhole(value, least, most));
}

function fitsFloat(value: number): boolean {
  return Number.isFinite(Math.fround(value));
}

/** The last two are there to be refused. */
export const TYPE_ENUMS = {
  ...(Object.fromEntries(keysOf(TYPES).map((name) => [name, TYPES[name].gl])) as Record<
    keyof typeof TYPES,
    number
  >),
  ubyte: GL.UNSIGNED_BYTE,
  ushort: GL.UNSIGNED_SHORT,
};

export const CALLS = {
  arrays: 'glDrawArrays',
  elements: 'glDrawElements',
  'range-elements': 'glDrawRangeElements',
  'array-element': 'glArrayElement',
};

export const INDEX_TYPES = { ubyte: GL.UNSIGNED_BYTE, ushort: GL.UNSIGNED_SHORT, uint: GL.UNSIGNED_INT };

const MODES = [
  'TRIANGLE_STRIP',
  'TRIANGLES',
  'TRIANGLE_FAN',
  'QUAD_STRIP',
  'QUADS',
  'POLYGON',
  'LINES',
  'LINE_STRIP',
  'LINE_LOOP',
  'POINTS',
] as const;

export const FIELDS = {
  size: whole(2, -99, 99),
  type: choice(keysOf(TYPE_ENUMS), 'float'),
  stride: whole(0, -99999, 99999),
  offset: whole(0, 0, 256),
  array: choice(['enabled', 'disabled']),
  data: choice(['matching', 'float-pairs']),
  source: choice(['client', 'buffer']),
  call: choice(keysOf(CALLS)),
  mode: choice(MODES),
  first: whole(0, -LARGEST_COUNT, LARGEST_COUNT),
  count: whole(6, -LARGEST_COUNT, LARGEST_COUNT),
  indices: list(
    '0 1 2 3 4 5',
    `1 to ${MOST_INDICES} whole numbers from 0 to 255`,
    (values) => isWhole(values.length, 1, MOST_INDICES) && values.every((value) => isWhole(value, 0, 255)),
  ),
  indexType: choice(keysOf(INDEX_TYPES)),
  list: choice(['no', 'yes']),
  shape: choice(['rectangle', 'trapezium']),
  q: number(1, 'a number', fitsFloat),
  texgen: choice(['off', 's', 't', 'st']),
  matrix: list(
    '1 0 0 0\n0 1 0 0\n0 0 1 0\n0 0 0 1',
    '16 numbers',
    (values) => values.length === 16 && values.every(fitsFloat),
  ),
  mutant: choice(['', ...MUTANTS.map(({ id }) => id)]),
  pixel: list(
    '45 40',
    'the x and y of a pixel',
    (values) => values.length === 2 && isWhole(values[0], 0, WIDTH - 1) && isWhole(values[1], 0, HEIGHT - 1),
  ),
};

export type FieldName = keyof typeof FIELDS;
export const FIELD_NAMES = keysOf(FIELDS);

export type Settings = { [Name in FieldName]: NonNullable<ReturnType<(typeof FIELDS)[Name]['parse']>> };

/** A field that is absent has its initial value. */
export type Texts = Partial<Record<FieldName, string>>;

/** A field that cannot be read takes its initial value, and is reported. */
export function parseSettings(texts: Texts): { settings: Settings; problems: Map<FieldName, string> } {
  const problems = new Map<FieldName, string>();
  const entries = FIELD_NAMES.map((name) => {
    const { initial, expected, parse } = FIELDS[name];
    const value = parse(texts[name] ?? initial);
    if (value === undefined) problems.set(name, `${name} must be ${expected}, so its default is used.`);
    return [name, value ?? parse(initial)];
  });
  return { settings: Object.fromEntries(entries) as Settings, problems };
}

export function textsOfHash(hash: string): Texts {
  const parameters = new URLSearchParams(hash.slice(1));
  return Object.fromEntries(FIELD_NAMES.map((name) => [name, parameters.get(name) ?? FIELDS[name].initial]));
}

export function hashOf(texts: Texts): string {
  const changed = Object.entries(texts).filter(([name, text]) => text !== FIELDS[name as FieldName].initial);
  return `#${new URLSearchParams(changed).toString()}`;
}
