/** Numbers and comments, as both languages write them. */
import { dataViewOf } from '../../reference/api/pointers.js';
import { SCALARS, type Scalar } from '../../reference/api/scalars.js';
import { fillLines } from '../export/c-text.js';
import { printable } from '../report/text.js';

export const LINE_WIDTH = 110;

/** C would read a long run of digits as an integer that is too large. */
export function numeral(value: number): string {
  return Math.abs(value) >= 1e15 ? value.toExponential() : String(value);
}

/** The shortest text that gives the same stored value. */
export function storedNumeral(type: Scalar, value: number): string {
  const view = dataViewOf(new Uint8Array(8));
  SCALARS[type].write(view, 0, value);
  const stored = SCALARS[type].read(view, 0);
  for (let digits = 1; type === 'float' && digits <= 9; digits++) {
    const short = Number(stored.toPrecision(digits));
    if (Math.fround(short) === stored) return numeral(short);
  }
  return numeral(stored);
}

/** Items with commas between, on lines of their own if they are many. */
export function listOf(items: string[]): string {
  const line = items.join(', ');
  if (line.length < LINE_WIDTH / 2) return line;
  return `\n    ${fillLines(line.split(/(?<=,) (?![^[{]*[\]}])/), LINE_WIDTH - 6).join('\n    ')}`;
}

/** Whatever the paragraphs hold stays inside the comment. */
export function comment(paragraphs: string[]): string {
  const lines = paragraphs.map((text) => {
    const safe = printable(text).replace(/\*(?=\/)|\/(?=\*)|\?(?=\?)/g, '$& ');
    return (text.startsWith(' ') ? [safe] : fillLines(safe.split(' '), LINE_WIDTH - 3))
      .map((line) => ` * ${line}\n`)
      .join('');
  });
  return `/*\n${lines.join(' *\n')} */`;
}
