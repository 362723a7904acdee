/** PNG files hold the top row first, and GL the bottom row. */
import { PNG } from 'pngjs';

function flipped(pixels: Uint8Array, width: number): Buffer {
  const rows = Array.from({ length: pixels.length / (4 * width) }, (_, y) =>
    pixels.subarray(4 * width * y, 4 * width * (y + 1)),
  );
  return Buffer.concat(rows.toReversed());
}

export function pngOfFrame(pixels: Uint8Array, width: number): Buffer {
  return PNG.sync.write(
    Object.assign(new PNG({ width, height: pixels.length / (4 * width) }), { data: flipped(pixels, width) }),
  );
}

export function frameOfPng(file: Buffer): Uint8Array {
  const { data, width } = PNG.sync.read(file);
  return new Uint8Array(flipped(data, width));
}
