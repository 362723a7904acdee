/** Section 3.8.13, tables 3.22 and 3.23: how a texel colours a fragment. No combiners. [texture.environment] */
import { GL } from '../api/enums.js';
import type { TextureUnit } from '../state/state.js';
import { add, ALPHA_BITS, mix, modulate, packColor, RGB_BITS } from './color.js';

/** Whether a white fragment just becomes the texel, whose missing components are all ones. */
export function keepsTexelsOnWhite({ envMode }: TextureUnit): boolean {
  return envMode === GL.MODULATE || envMode === GL.REPLACE;
}

/** Updates the first `count` of `colors`. */
export function applyEnvironment(
  { envMode, envColor }: TextureUnit,
  format: number,
  texels: Int32Array,
  colors: Int32Array,
  count: number,
): void {
  const rgb = format === GL.ALPHA ? 0 : RGB_BITS;
  if (envMode === GL.MODULATE) {
    for (let i = 0; i < count; i++) colors[i] = modulate(colors[i], texels[i]);
  } else if (envMode === GL.REPLACE) {
    const taken = rgb | (format === GL.RGB || format === GL.LUMINANCE ? 0 : ALPHA_BITS);
    for (let i = 0; i < count; i++) colors[i] = (texels[i] & taken) | (colors[i] & ~taken);
  } else if (envMode === GL.DECAL) {
    for (let i = 0; i < count; i++) {
      const weight = Math.round(((texels[i] >>> 24) * 256) / 255);
      colors[i] = (mix(colors[i], texels[i], weight) & RGB_BITS) | (colors[i] & ALPHA_BITS);
    }
  } else {
    // BLEND and ADD apply to the colour, and to alpha only for INTENSITY. The rest modulates.
    const applies = format === GL.INTENSITY ? ~0 : rgb;
    const constant = packColor(envColor[0], envColor[1], envColor[2], envColor[3]);
    for (let i = 0; i < count; i++) {
      const color = colors[i];
      const texel = texels[i];
      const result =
        envMode === GL.ADD ? add(color, texel) : add(modulate(color, ~texel), modulate(constant, texel));
      colors[i] = (result & applies) | (modulate(color, texel) & ~applies);
    }
  }
}
