/** Text and lists as C source. */

/** Only ASCII, and no trigraph, whatever the text holds. */
export function cString(text: string): string {
  const escaped = [...Buffer.from(text)].map((byte) => {
    const character = String.fromCharCode(byte);
    if (byte < 32 || byte > 126) return `\\${byte.toString(8).padStart(3, '0')}`;
    return '"\\?'.includes(character) ? `\\${character}` : character;
  });
  return `"${escaped.join('')}"`;
}

/** Fills lines of at most `width` with the items, a space apart. */
export function fillLines(items: readonly string[], width: number): string[] {
  const lines: string[] = [];
  for (const item of items) {
    if (lines.length > 0 && lines.at(-1)!.length + item.length < width) lines[lines.length - 1] += ` ${item}`;
    else lines.push(item);
  }
  return lines;
}
