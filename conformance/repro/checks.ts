/** A check as statements, which follow the step that it judges. */
import { enumName } from '../../reference/api/enums.js';
import { NO_BLOCK, sentinelValue, UNTOUCHED, type Observation } from '../program/program.js';
import type { Check, Expected } from '../program/trial.js';
import { codeOfLevels, type Code } from '../verify/palettes.js';
import { showErrors } from '../verify/values.js';
import type { Language, Variable } from './language.js';
import { numeral } from './literals.js';
import { BLANK_SIDE, imageProbes, pictureProbes } from './pixels.js';

type Of<Kind> = Extract<Check, { kind: Kind }>;

/** From this many values on, they are checked as a table. */
const MANY_VALUES = 7;

/** Where a step leaves what it observes: in a block, in `pointer`, or in a variable of this name. */
export type Seen = Variable | string;

export interface Scope {
  language: Language;
  variables: Variable[];
  seenAt(step: number): Seen;
  /** What the target observed, if it failed. */
  observations: Record<number, Observation>;
}

function valueAt(seen: Seen, index: number, language: Language): string {
  return typeof seen === 'string' ? seen : language.element(seen, index);
}

function firstValue(step: number, scope: Scope): string {
  return valueAt(scope.seenAt(step), 0, scope.language);
}

function pointerCheck({ what, values }: Of<'values'>, { language, variables }: Scope): string[] {
  const [block, offset] = values;
  if (typeof block !== 'number' || typeof offset !== 'number') return [];
  const expect = (holds: string, place: string): string[] => [
    `expect(${holds}, ${language.string(`${what} should be ${place}`)});`,
  ];
  if (block === UNTOUCHED) return expect(language.pointerIsUnwritten, 'left unwritten');
  if (block === NO_BLOCK) return expect(language.isOffset(offset), offset ? `offset ${offset}` : 'NULL');
  return expect(language.pointsAt(variables[block], offset), `${variables[block].name} + ${offset}`);
}

function valuesCheck(check: Of<'values'>, scope: Scope): string[] {
  const { what, values, show } = check;
  const { language } = scope;
  const seen = scope.seenAt(check.step);
  if (seen === 'pointer') return pointerCheck(check, scope);
  const literal = (value: number): string =>
    show === 'enum' && value >= 0x100 ? enumName(value) : language.number(numeral(value));
  // Rounded outwards, so that a range only widens.
  const ends = (expected: NonNullable<Expected>): string[] =>
    typeof expected === 'number'
      ? [literal(expected), literal(expected)]
      : [literal(Math.floor(expected[0] * 1e6) / 1e6), literal(Math.ceil(expected[1] * 1e6) / 1e6)];
  if (typeof seen !== 'string' && values.length >= MANY_VALUES)
    return [
      language.expectRanges(
        language.string(what),
        seen,
        values.map((each) => (each === null ? null : ends(each))),
      ),
    ];

  const isUnwritten = (expected: Expected): boolean =>
    typeof seen !== 'string' && expected === sentinelValue(seen.type);
  const hasSeveral = values.filter((each) => !isUnwritten(each)).length > 1;
  return values.flatMap((expected, index) => {
    if (expected === null) return [];
    const value = valueAt(seen, index, language);
    if (isUnwritten(expected)) return `expect_unwritten(${language.string(`${what}[${index}]`)}, ${value});`;
    const name = language.string(hasSeveral ? `${what}[${index}]` : what);
    return typeof expected === 'number'
      ? `expect_equal(${name}, ${value}, ${literal(expected)});`
      : `expect_between(${name}, ${value}, ${ends(expected).join(', ')});`;
  });
}

function errorsCheck({ first, others = [], optional }: Of<'errors'>): string[] {
  const count = (codes: number[]): string =>
    [...new Set(codes)].map((code) => `raised(${enumName(code)})`).join(' + ') || '0';
  const nothingElse = `error_count == ${count([...first, ...others])}`;
  const hasFirst = `${count(first)} > 0`;
  const holds =
    first.length === 0
      ? nothingElse
      : optional
        ? `error_count == 0 || (${hasFirst} && ${nothingElse})`
        : `${hasFirst} && ${nothingElse}`;
  return [
    `expect_errors(${holds}, "${showErrors(first, ' or ')}${optional && first.length > 0 ? ' or no error' : ''}");`,
  ];
}

/** Red, green and blue levels, as three digits. */
function digitsOf(code: Code): string {
  return [0, 3, 6].map((shift) => (code >> shift) & 7).join('');
}

function pictureCheck({ picture }: Of<'picture'>, seen: Uint8Array | undefined): string[] {
  const { pixels, blanks, witnesses } = pictureProbes(picture, seen);
  const background = digitsOf(codeOfLevels(picture.background));
  return [
    ...pixels.map(
      ({ x, y, codes }) => `expect_pixel(${x}, ${y}, "${codes.map(digitsOf).toSorted().join(' ')}");`,
    ),
    ...blanks.map(([x, y]) => `expect_blank(${x}, ${y}, ${BLANK_SIDE}, "${background}");`),
    ...witnesses.map(({ x, y, reach }) => `expect_drawn_near(${x}, ${y}, ${reach}, "${background}");`),
  ];
}

function statementsOf(check: Check, scope: Scope): string[] {
  const { language } = scope;
  const frame = scope.observations[check.step] as Uint8Array | undefined;
  const first = (step: number): string => firstValue(step, scope);
  switch (check.kind) {
    case 'values':
      return valuesCheck(check, scope);
    case 'errors':
      return errorsCheck(check);
    case 'name':
      return [
        `expect(${first(check.nameStep)} != 0, "a generated name should not be 0");`,
        ...onlyIf(`${first(check.nameStep)} <= 0x7fffffff`, [
          `expect_equal(${language.string(check.what)}, ${first(check.step)}, ${first(check.nameStep)});`,
        ]),
      ];
    case 'string':
      return [language.expectMatch(language.string(check.what), first(check.step), check.pattern)];
    case 'picture':
      return pictureCheck(check, frame);
    case 'image':
      return imageProbes(check.approximate ? [check.exact, check.approximate] : [check.exact], frame).map(
        ({ x, y, ranges }) => `expect_color(${x}, ${y}, ${ranges.join(', ')});`,
      );
  }
}

export function indented(lines: string[]): string[] {
  return lines.map((line) => line && `  ${line.replaceAll('\n', '\n  ')}`);
}

export function onlyIf(condition: string, lines: string[]): string[] {
  return [`if (${condition}) {`, ...indented(lines), '}'];
}

export function checkLines(check: Check, scope: Scope): string[] {
  const statements = statementsOf(check, scope);
  const lines = check.advisory ? ['only_warn = 1;', ...statements, 'only_warn = 0;'] : statements;
  const { onlyAfterError, onlyBelow } = check;
  const premises = [
    ...(onlyAfterError === undefined ? [] : [`errors${Math.trunc(onlyAfterError)} > 0`]),
    ...(onlyBelow ? [`${firstValue(onlyBelow.step, scope)} < ${Math.trunc(onlyBelow.limit)}`] : []),
  ];
  return premises.length > 0 ? onlyIf(premises.join(' && '), lines) : lines;
}
