/**
 * Textures whose texels name themselves. A channel holds one of eight levels, 32 apart, so that it
 * survives a framebuffer of four or five bits. A channel that a palette does not use is 255, so that
 * under MODULATE another unit, or the vertex colour, shows there.
 */
import type { Levels, PaletteName } from '../program/trial.js';

/** Texels along each side. */
export const TEXELS = 8;

/** A colour's three levels in nine bits, red lowest. */
export type Code = number;

export interface Palette {
  dimensions: number;
  /** The bits of a code that it sets. */
  bits: number;
  /** The code of texel (i, j, k), at i + 8j + 64k. */
  table: Uint16Array;
}

function tableOf(code: (i: number, j: number, k: number) => Code): Uint16Array {
  return new Uint16Array(TEXELS ** 3).map((_, n) => code(n & 7, (n >> 3) & 7, n >> 6));
}

// Blue is never level 0 in a texel, and always is in a background.
export const PALETTES: Readonly<Record<PaletteName, Palette>> = {
  st: { dimensions: 2, bits: 0o077, table: tableOf((i, j) => i | (j << 3)) },
  blue: { dimensions: 2, bits: 0o700, table: tableOf((i, j) => (1 + ((i + 3 * j) % 7)) << 6) },
  s: { dimensions: 1, bits: 0o007, table: tableOf((i) => i) },
  str: { dimensions: 3, bits: 0o777, table: tableOf((i, j, k) => i | (j << 3) | ((1 + (k % 7)) << 6)) },
};

export function codeOfLevels([red, green, blue]: Levels): Code {
  return red | (green << 3) | (blue << 6);
}

export function codeOfPixel(rgba: Uint8Array, pixel: number): Code {
  return (rgba[4 * pixel] >> 5) | ((rgba[4 * pixel + 1] >> 5) << 3) | ((rgba[4 * pixel + 2] >> 5) << 6);
}

/** The middle of a level, from 0 to 255. */
export function byteOfLevel(level: number): number {
  return 32 * level + 16;
}

export function bytesOfCode(code: Code): number[] {
  return [0, 3, 6].map((shift) => byteOfLevel((code >> shift) & 7));
}

/** The RGB bytes to upload. */
export function paletteTexels({ dimensions, bits, table }: Palette): number[] {
  return Array.from({ length: TEXELS ** dimensions }, (_, n) =>
    bytesOfCode(table[n]).map((byte, channel) => (bits & (7 << (3 * channel)) ? byte : 255)),
  ).flat();
}
