/** Section 2.8: glInterleavedArrays, as its pseudo-code gives it. */
import { GL } from '../api/enums.js';
import { addOffset, type Pointer } from '../api/pointers.js';
import type { ArrayName } from './array-kinds.js';
import { setPointer } from './client-arrays.js';
import { checkEnum, checkValue } from './errors.js';
import type { State } from './state.js';

/** Table 2.5. Sizes of the texture coordinate, colour, normal and vertex; zero where absent. */
type Format = [st: number, sc: number, sn: number, sv: number, colorType?: number];

const FORMATS = new Map<number, Format>([
  [GL.V2F, [0, 0, 0, 2]],
  [GL.V3F, [0, 0, 0, 3]],
  [GL.C4UB_V2F, [0, 4, 0, 2, GL.UNSIGNED_BYTE]],
  [GL.C4UB_V3F, [0, 4, 0, 3, GL.UNSIGNED_BYTE]],
  [GL.C3F_V3F, [0, 3, 0, 3]],
  [GL.N3F_V3F, [0, 0, 3, 3]],
  [GL.C4F_N3F_V3F, [0, 4, 3, 3]],
  [GL.T2F_V3F, [2, 0, 0, 3]],
  [GL.T4F_V4F, [4, 0, 0, 4]],
  [GL.T2F_C4UB_V3F, [2, 4, 0, 3, GL.UNSIGNED_BYTE]],
  [GL.T2F_C3F_V3F, [2, 3, 0, 3]],
  [GL.T2F_N3F_V3F, [2, 0, 3, 3]],
  [GL.T2F_C4F_N3F_V3F, [2, 4, 3, 3]],
  [GL.T4F_C4F_N3F_V4F, [4, 4, 3, 4]],
]);

const ALWAYS_DISABLED: ArrayName[] = ['edgeFlag', 'index', 'secondaryColor', 'fogCoord'];

export function interleavedCommands(state: State) {
  return {
    // [interleaved.formats] [interleaved.enables] [interleaved.stride] [interleaved.errors]
    glInterleavedArrays(format: number, stride: number, pointer: Pointer): void {
      const row = FORMATS.get(format);
      checkEnum(row);
      checkValue(stride >= 0);

      const [st, sc, sn, sv, colorType = GL.FLOAT] = row;
      const pc = 4 * st;
      const pn = pc + (colorType === GL.FLOAT ? 4 * sc : sc);
      const pv = pn + 4 * sn;
      const str = stride || pv + 4 * sv;
      const set = (name: ArrayName, size: number, type: number, offset: number): void => {
        state.array(name).enabled = size > 0;
        if (size > 0) setPointer(state, name, size, type, str, addOffset(pointer, offset));
      };

      for (const name of ALWAYS_DISABLED) state.array(name).enabled = false;
      set('texCoord', st, GL.FLOAT, 0);
      set('color', sc, colorType, pc);
      set('normal', sn, GL.FLOAT, pn);
      set('vertex', sv, GL.FLOAT, pv);
    },
  };
}
