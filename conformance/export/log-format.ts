/** The text of a log, as c/cts_log.c writes it. */

/** Starts each of our lines, after whatever a console puts first. */
export const MARKER = '@texcoord-cts ';
/** The record that starts a run. Its first character occurs nowhere else. */
export const START = '!start';
export const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
export const FIRST_CHECKSUM = 0x811c9dc5;

/** FNV-1a, carried on from the line before. */
export function nextChecksum(checksum: number, payload: string): number {
  for (let i = 0; i < payload.length; i++) checksum = Math.imul(checksum ^ payload.charCodeAt(i), 0x01000193);
  return checksum >>> 0;
}

/** Unlike decodeURIComponent, this takes bytes that are not UTF-8. */
export function textOf(field: string): string {
  return new URLSearchParams(`text=${field}`).get('text')!;
}

export function pixelsOf(field: string, width: number): Uint8Array {
  const pixels: number[] = [];
  const colors: number[] = [];
  let colorsSeen = 0;
  for (const [, length, source] of field.matchAll(/(.)(#.{8}|.)/g)) {
    const color = source.length > 1 ? Number.parseInt(source.slice(1), 16) : colors[DIGITS.indexOf(source)];
    if (source.length > 1) colors[colorsSeen++ % DIGITS.length] = color;
    for (let n = DIGITS.indexOf(length); n >= 0; n--)
      pixels.push(source === '^' ? pixels[pixels.length - width] : color);
  }
  const view = new DataView(new ArrayBuffer(4 * pixels.length));
  pixels.forEach((color, n) => view.setUint32(4 * n, color));
  return new Uint8Array(view.buffer);
}
