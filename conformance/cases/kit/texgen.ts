/** Linear texgen on the active unit, and what it makes of a probe's coordinates. */
import { GL } from '../../../reference/api/enums.js';
import type { Script } from '../../program/script.js';
import { objectPosition } from './figures.js';
import type { Probe } from './probe.js';

export const TEXGEN_MODES = {
  object: { mode: GL.OBJECT_LINEAR, plane: GL.OBJECT_PLANE },
  eye: { mode: GL.EYE_LINEAR, plane: GL.EYE_PLANE },
};

export type TexgenMode = keyof typeof TEXGEN_MODES;

/** For s, t, r and q. */
export const PLANES = [
  [0.5, 0.25, 0, 0.9375],
  [-0.25, 0.75, 0, 0.8125],
  [0.25, 0, 0, 0.125],
  [0.5, 0, 0, 1.5],
];

export const OTHER_PLANE = [-0.75, 0.5, 0, 0.4375];

/** Gives coordinate `c` a mode and its plane. The plane of the other mode is set apart from it. */
export function setTexgen(t: Script, c: number, mode: TexgenMode): void {
  t.gl.glTexGeni(GL.S + c, GL.TEXTURE_GEN_MODE, TEXGEN_MODES[mode].mode);
  for (const [name, { plane }] of Object.entries(TEXGEN_MODES))
    t.gl.glTexGenfv(GL.S + c, plane, name === mode ? PLANES[c] : OTHER_PLANE);
}

/** From now on, draws should show coordinate `c` as this plane generates it. */
export function showGenerated(probe: Probe, c: number, plane = PLANES[c]): void {
  const { mesh, coords } = probe;
  coords.given = coords.given.map((given, n) =>
    given.with(
      c,
      objectPosition(mesh.corners[n]).reduce((sum, value, i) => sum + value * plane[i], 0),
    ),
  );
  probe.show(coords);
}
