/** Ways for an array to reach a draw by way of a copy that the shim holds. */
import { GL } from '../../../reference/api/enums.js';
import type { Probe } from './probe.js';
import { describe } from './queries.js';
import { onUnit } from './scene.js';

export type Holding = 'set' | 'popped' | 'locked';

/** `first` is the lowest element that the draw names. */
export function drawHeld(probe: Probe, holding: Holding | undefined, first: number): void {
  const { t } = probe;
  if (holding === 'popped') {
    t.gl.glPushClientAttrib(GL.CLIENT_VERTEX_ARRAY_BIT);
    onUnit(t, 'glClientActiveTexture', probe.coords.unit, () => describe(t));
    t.gl.glPopClientAttrib();
  }
  if (holding === 'locked') t.gl.glLockArraysEXT(first, probe.mesh.end - first);
  probe.draw();
  if (holding === 'locked') t.gl.glUnlockArraysEXT();
}
