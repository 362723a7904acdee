/** Faults of a shim that keeps copies: a copy outlives its source, is found under too short a key, or has too little room. */
import { GL } from '../../../reference/api/enums.js';
import type { ClientArray } from '../../../reference/state/state.js';
import { ARRAY_DRAWS, mutantsOf, type Mutant } from '../variation.js';
import {
  after,
  bytesBehind,
  converted,
  isSame,
  misread,
  padded,
  rewrite,
  texCoordArrays,
  type Install,
} from './tools.js';

type Field = 'size' | 'type' | 'stride' | 'pointer' | 'buffer';

const FIELDS: Field[] = ['size', 'type', 'stride', 'pointer', 'buffer'];
const UPDATES = ['glBufferData', 'glBufferSubData', 'glUnmapBuffer'];

function agreeExcept(ignored: Field | undefined, a: ClientArray, b: ClientArray): boolean {
  return FIELDS.every((field) => field === ignored || isSame(a[field], b[field]));
}

/** Arrays in buffers that are not floats are converted once. The copy is dropped by `updates`, and found by all fields but one. */
function convertingOnce(updates: string[], ignored?: Field): Install {
  return (subject) => {
    let copies: { source: ClientArray; copy: Partial<ClientArray> }[] = [];
    after(updates, () => (copies = []))(subject);
    misread((array) => {
      if (!array.buffer || array.type === GL.FLOAT) return false;
      const found = copies.find(({ source }) => agreeExcept(ignored, source, array));
      if (!found) copies.push({ source: { ...array }, copy: converted(array, () => {}) });
      return found?.copy;
    })(subject);
  };
}

/** A unit shares the upload of a lower one whose description agrees in all fields but one. */
function sharingUploads(ignored: Field): Install {
  return misread((array, state) => {
    const twin = texCoordArrays(state).find(
      (other) => other.enabled && other.unit < array.unit && agreeExcept(ignored, other, array),
    );
    return twin && { size: twin.size, type: twin.type, stride: twin.stride, ...padded(twin) };
  });
}

/** Client memory is uploaded again only if its first bytes have changed. */
const hashingTheStart: Install = (subject) => {
  let last: { source: ClientArray; start: string; copy: Partial<ClientArray> } | undefined;
  misread((array) => {
    if (array.buffer) return false;
    const start = bytesBehind(array.pointer, null).subarray(0, 256).join();
    if (last?.start === start && agreeExcept(undefined, last.source, array)) return last.copy;
    last = { source: { ...array }, start, copy: padded(array, 1) };
    return false;
  })(subject);
};

export const CACHING: Mutant[] = [
  ...mutantsOf('buffer-objects', {
    'converted-copy-outlives-sub-data': [
      'buffers.update',
      'a converted copy of a buffer outlived glBufferSubData',
      convertingOnce(UPDATES.filter((name) => name !== 'glBufferSubData')),
    ],
    'converted-copy-outlives-map': [
      'buffers.update',
      'a converted copy of a buffer outlived a write through glMapBuffer',
      convertingOnce(UPDATES.filter((name) => name !== 'glUnmapBuffer')),
    ],
    'converted-copy-ignores-offset': [
      'pointer.address',
      'a converted copy of a buffer were reused for another offset',
      convertingOnce(UPDATES, 'pointer'),
    ],
    'index-offset-16-bits': [
      'buffers.elements',
      'an offset into the element buffer were cut to 16 bits',
      rewrite('glDrawElements', (args) => typeof args[3] === 'number' && args.with(3, args[3] & 0xffff)),
    ],
  }),
  ...mutantsOf('texture-units', {
    'units-share-size': [
      'units.draw',
      'two units with one pointer both took the lower one’s size',
      sharingUploads('size'),
    ],
    'units-share-buffer': [
      'units.draw',
      'two units with one offset and format both read the lower one’s buffer',
      sharingUploads('buffer'),
    ],
  }),
  ...mutantsOf('stale-set-up', {
    'only-the-start-is-compared': [
      'fetch.live',
      'an edit were noticed only within the first 256 bytes of an array',
      hashingTheStart,
    ],
  }),
  ...mutantsOf('type-conversion', {
    'conversion-has-room-for-4096': [
      'draw.sizes',
      'glDrawArrays converted only the first 4,096 elements of a type other than FLOAT',
      misread(
        (array) =>
          array.type !== GL.FLOAT &&
          converted(array, (strq, element) => element >= 4096 && strq.set([0, 0, 0, 1])),
        ARRAY_DRAWS,
      ),
    ],
  }),
  ...mutantsOf('display-lists', {
    'list-skips-untextured-array': [
      'lists.replay',
      'a list left out the array if texturing was off when it was compiled',
      misread(
        ({ unit }, { openList, units }) =>
          Boolean(openList) && units[unit].enabled.size === 0 && { enabled: false },
      ),
    ],
  }),
];
