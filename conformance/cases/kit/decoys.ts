/**
 * A decoy is a description that differs from an array's own in one respect, so that a shim which compares
 * descriptions on too little takes one for the other. It reads finite values of no meaning, which are never judged.
 */
import type { ClauseId } from '../../spec/clauses.js';
import { keysOf, product } from '../case.js';
import { componentBytes, needFormat, TYPES, type TypeName } from './formats.js';
import type { Probe, ProbeOptions } from './probe.js';
import { pointAt } from './tex-coords.js';
import { viewFor } from './views.js';

interface Decoy {
  clause: ClauseId;
  /** The real array is otherwise of size 2, and padded. */
  real?: ProbeOptions;
  size?: number;
  type?: TypeName;
  stride?: number;
  offset?: number;
  /** In another block or buffer, at the same offset. */
  isElsewhere?: true;
}

const TABLE = {
  'smaller-size': { clause: 'pointer.size', real: { size: 3 }, size: 2 },
  'larger-size': { clause: 'pointer.size', size: 3 },
  stride: { clause: 'pointer.stride', stride: 0 },
  offset: { clause: 'pointer.address', offset: 0 },
  memory: { clause: 'pointer.address', isElsewhere: true },
  'as-byte': { clause: 'pointer.type', type: 'byte' },
  'as-short': { clause: 'pointer.type', type: 'short' },
  'as-int': { clause: 'pointer.type', type: 'int' },
  'as-fixed': { clause: 'pointer.type', type: 'fixed' },
  'as-four-shorts': { clause: 'pointer.type', real: { stride: 'packed' }, size: 4, type: 'short' },
} satisfies Record<string, Decoy>;

export const DECOYS: Readonly<Record<keyof typeof TABLE, Decoy>> = TABLE;

export interface DecoyRow {
  decoy: keyof typeof TABLE;
  type: TypeName;
}

/** Each decoy of each type whose memory it stays within. */
export const DECOY_ROWS = product({
  decoy: keysOf(TABLE),
  type: ['float', 'short', 'double', 'fixed'],
}).filter(({ decoy, type }) => {
  const { type: other, size = 2 } = DECOYS[decoy];
  return !other || (other !== type && size * componentBytes(other) <= 2 * componentBytes(type));
});

/** The options of the real array. Its view shows r, which a decoy of size 3 would add. */
export function realOf({ decoy, type }: DecoyRow): ProbeOptions {
  return { type, stride: 'padded', view: viewFor(3, type), ...DECOYS[decoy].real };
}

/** Calls glTexCoordPointer on whichever unit is selected. */
export function pointAtDecoy(probe: Probe, { decoy }: DecoyRow): void {
  const { t, coords } = probe;
  const {
    size = coords.size,
    type = coords.type,
    stride = coords.stride,
    offset = coords.address.offset,
    isElsewhere,
  } = DECOYS[decoy];
  const { address, buffer } = isElsewhere
    ? probe.another({ stride: 'padded', inBuffer: Boolean(coords.buffer) })
    : coords;
  needFormat(t, size, type);
  pointAt(t, { address: { ...address, offset }, buffer }, (pointer) =>
    t.gl.glTexCoordPointer(size, TYPES[type].gl, stride, pointer),
  );
}
