/** Wrapped and aligned text for the terminal. */
import { printable } from '../report/text.js';

const WIDTH = Math.min(Math.max(process.stdout.columns || 100, 50), 100);
const LABEL_WIDTH = 13;

/** `lead` starts the first line, and the others are indented to match. */
export function wrap(text: string, lead = '', indent = lead.length): string[] {
  const [first, ...rest] = printable(text).split(' ');
  const lines = [lead + first];
  for (const word of rest) {
    if (lines.at(-1)!.length + word.length < WIDTH) lines[lines.length - 1] += ` ${word}`;
    else lines.push(' '.repeat(indent) + word);
  }
  return lines;
}

/** Items under a label, one to a line. No items give no lines. */
export function field(label: string, items: readonly string[]): string[] {
  const hanging = items.length > 1 ? 2 : 0;
  return items.flatMap((item, n) =>
    wrap(item, (n === 0 ? `  ${label}:` : '').padEnd(LABEL_WIDTH), LABEL_WIDTH + hanging),
  );
}

export function atMost(most: number, items: readonly string[]): string[] {
  return items.length > most + 1 ? [...items.slice(0, most), `and ${items.length - most} more`] : [...items];
}
