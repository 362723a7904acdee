/** Ways to put another array's bytes into a bound buffer. */
import { GL } from '../../../reference/api/enums.js';
import type { Address } from '../../program/program.js';
import type { Script } from '../../program/script.js';

type Update = (t: Script, target: number, start: Address, bytes: number) => unknown;

function throughMap(access: number): Update {
  return (t, target, { block }, bytes) => {
    t.gl.glMapBuffer(target, access);
    t.step({ op: 'write-mapped', bytes, run: t.blocks[block].runs[0] });
    t.gl.glUnmapBuffer(target);
  };
}

const TABLE = {
  'sub-data': (t, target, start, bytes) => t.gl.glBufferSubData(target, 0, bytes, start),
  'sub-data-in-parts'(t, target, start, bytes) {
    t.gl.glBufferSubData(target, 8, bytes - 8, { ...start, offset: 8 });
    t.gl.glBufferSubData(target, 0, 8, start);
  },
  'same-size': (t, target, start, bytes) => t.gl.glBufferData(target, bytes, start, GL.DYNAMIC_DRAW),
  larger(t, target, start, bytes) {
    t.gl.glBufferData(target, bytes + 65536, null, GL.DYNAMIC_DRAW);
    t.gl.glBufferSubData(target, 0, bytes, start);
  },
  map: throughMap(GL.WRITE_ONLY),
  'map-read-write': throughMap(GL.READ_WRITE),
} satisfies Record<string, Update>;

export type UpdateName = keyof typeof TABLE;
export const UPDATES = Object.keys(TABLE) as UpdateName[];

/** Gives the buffer that is bound to `target` the contents of a block. */
export function update(
  t: Script,
  how: UpdateName,
  { block }: Address,
  target: number = GL.ARRAY_BUFFER,
): void {
  TABLE[how](t, target, { block, offset: 0 }, t.blocks[block].bytes);
}
