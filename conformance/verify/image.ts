/** Compares a frame with a golden image. */
import pixelmatch from 'pixelmatch';
import { FRAME_SIZE } from '../program/program.js';
import type { MaskedImage } from '../program/trial.js';

/**
 * Wide enough for a framebuffer of five bits a channel, since golden scenes avoid dark colours.
 * pixelmatch's defaults would pass a ramp that is shifted by four texels.
 */
export const IMAGE_THRESHOLD = 0.05;

/** Alpha is not compared: a framebuffer need not have it. */
export function opaque(frame: Uint8Array): Uint8Array {
  const pixels = new Uint8Array(frame);
  for (let at = 3; at < pixels.length; at += 4) pixels[at] = 255;
  return pixels;
}

/** The number of unmasked pixels that differ. `difference` receives them in red, on transparent black. */
export function countDifferences(
  { pixels, mask }: MaskedImage,
  frame: Uint8Array,
  difference?: Uint8Array,
  threshold = IMAGE_THRESHOLD,
): number {
  const options = { threshold, includeAA: true, ignoreMask: mask, diffMask: true };
  return pixelmatch(opaque(pixels), opaque(frame), difference, FRAME_SIZE, FRAME_SIZE, options);
}

export function describeDifferences(image: MaskedImage, frame: Uint8Array): string {
  const difference = new Uint8Array(frame.length);
  const count = countDifferences(image, frame, difference);
  const at = difference.indexOf(255);
  const rgb = (pixels: Uint8Array): string => pixels.subarray(at, at + 3).join(' ');
  const place = `(${(at / 4) % FRAME_SIZE}, ${Math.floor(at / 4 / FRAME_SIZE)})`;
  return `pixel ${place} is RGB ${rgb(frame)}; expected RGB ${rgb(image.pixels)} (${count} pixels differ from the golden image)`;
}
