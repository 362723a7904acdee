/** Section 2.11.4: the state of texture coordinate generation. */
import { GL } from '../api/enums.js';
import { inverse, rowTimes } from '../pipeline/matrix.js';
import { checkEnum, UnsupportedError } from './errors.js';
import { setters } from './setters.js';
import type { State } from './state.js';

export function texGenCommands(state: State) {
  return setters('glTexGen', ['i', 'f', 'd'], (coord, pname, argument) => {
    const texGen = state.unit.texGen[coord - GL.S];
    checkEnum(texGen);
    if (pname === GL.OBJECT_PLANE) {
      texGen.objectPlane = argument.vector();
    } else if (pname === GL.EYE_PLANE) {
      texGen.eyePlane = rowTimes(argument.vector(), inverse(state.modelview.top));
    } else {
      checkEnum(pname === GL.TEXTURE_GEN_MODE);
      const mode = argument.single();
      if (mode === GL.NORMAL_MAP || mode === GL.REFLECTION_MAP) throw new UnsupportedError('cube map texgen');
      checkEnum(
        mode === GL.OBJECT_LINEAR || mode === GL.EYE_LINEAR || (mode === GL.SPHERE_MAP && coord <= GL.T),
      );
      texGen.mode = mode;
    }
  });
}
