/** Colours as 32-bit integers with red in the low byte, which in memory is RGBA. */

export const WHITE = -1;
export const RGB_BITS = 0x00ffffff;
export const ALPHA_BITS = ~RGB_BITS;
const EVEN_BYTES = 0x00ff00ff;
const HALVES = 0x00800080;

export function packBytes(r: number, g: number, b: number, a: number): number {
  return r | (g << 8) | (b << 16) | (a << 24);
}

function toByte(value: number): number {
  return value >= 1 ? 255 : value > 0 ? (value * 255 + 0.5) | 0 : 0;
}

export function packColor(r: number, g: number, b: number, a: number): number {
  return packBytes(toByte(r), toByte(g), toByte(b), toByte(a));
}

/** a + (b - a) · weight / 256 in every channel, two channels to a multiplication. */
export function mix(a: number, b: number, weight: number): number {
  const redBlue = a & EVEN_BYTES;
  const greenAlpha = (a >> 8) & EVEN_BYTES;
  const even = (redBlue << 8) + Math.imul((b & EVEN_BYTES) - redBlue, weight) + HALVES;
  const odd = (greenAlpha << 8) + Math.imul(((b >> 8) & EVEN_BYTES) - greenAlpha, weight) + HALVES;
  return ((even >> 8) & EVEN_BYTES) | (odd & ~EVEN_BYTES);
}

/** Moves a run of `colors` towards `others`. */
export function mixRun(
  colors: Int32Array,
  others: Int32Array,
  weights: Int32Array,
  from: number,
  to: number,
): void {
  for (let i = from; i < to; i++) colors[i] = mix(colors[i], others[i], weights[i]);
}

/** The product of two colours, channel by channel. */
export function modulate(a: number, b: number): number {
  if (a === WHITE) return b;
  let product = 0;
  for (let shift = 0; shift < 32; shift += 8) {
    product |= (((((a >> shift) & 255) * ((b >> shift) & 255) + 127) / 255) | 0) << shift;
  }
  return product;
}

/** The sum of two colours, clamped. */
export function add(a: number, b: number): number {
  let sum = 0;
  for (let shift = 0; shift < 32; shift += 8)
    sum |= Math.min(((a >> shift) & 255) + ((b >> shift) & 255), 255) << shift;
  return sum;
}
