/** Faults in getting from bytes to coordinates. */
import { GL } from '../../../reference/api/enums.js';
import { readValues } from '../../../reference/api/pointers.js';
import { elementBytes, isPacked } from '../../../reference/pipeline/fetch.js';
import { slotOf, type ClientArray } from '../../../reference/state/state.js';
import {
  ARRAY_DRAWS,
  DRAWS,
  editingCoords,
  editingCorners,
  ELEMENT_CALLS,
  FETCHES,
  invisible,
  mutantsOf,
  type Mutant,
} from '../variation.js';
import {
  advanced,
  after,
  bytesBehind,
  compiling,
  converted,
  during,
  ignore,
  inMode,
  mapped,
  misread,
  padded,
  reindex,
  rewrite,
  strideOf,
  temporarily,
  texCoordArrays,
  withPatches,
  type Install,
} from './tools.js';

const isInteger = ({ type }: ClientArray): boolean => type === GL.SHORT || type === GL.INT;
const normalised = (array: ClientArray): Partial<ClientArray> =>
  mapped(array, (value) => value / (array.type === GL.SHORT ? 2 ** 15 : 2 ** 31));
const asPacked = (array: ClientArray) =>
  array.stride !== 0 &&
  array.stride !== elementBytes(array.size, array.type) && { ...padded(array), stride: 0 };

function retyped(from: number, to: number, calls = FETCHES): Install {
  return misread((array) => array.type === from && { ...padded(array), type: to }, calls);
}

const WRONG_ELEMENTS = mutantsOf('wrong-elements', {
  'byte-indices-as-shorts': [
    'draw.elements',
    'byte indices were read as shorts',
    reindex(
      (e, type) =>
        type === GL.UNSIGNED_BYTE &&
        e.map((_, n) => ((e[2 * n] ?? 0) + 256 * (e[2 * n + 1] ?? 0)) % (Math.max(...e) + 1)),
    ),
  ],
  'int-indices-as-shorts': [
    'draw.elements',
    'int indices were read as shorts',
    rewrite(
      'glDrawElements',
      ([mode, count, type, indices]) => type === GL.UNSIGNED_INT && [mode, count, GL.UNSIGNED_SHORT, indices],
    ),
  ],
  'indices-ignored': [
    'draw.elements',
    'glDrawElements drew its elements in ascending order',
    reindex((elements) => elements.toSorted((a, b) => a - b)),
  ],
  'first-twice': [
    'draw.arrays',
    'glDrawArrays applied first to the coordinates twice',
    misread((array, _, [, first]) => first > 0 && advanced(array, first * strideOf(array)), ARRAY_DRAWS),
  ],
  'first-unscaled': [
    'draw.arrays',
    'glDrawArrays added first to the coordinate pointer in bytes',
    misread((array, _, [, first]) => {
      if (!(first > 0)) return false;
      const shifted = new Uint8Array(
        first * strideOf(array) + bytesBehind(array.pointer, array.buffer).length,
      );
      shifted.set(bytesBehind(array.pointer, array.buffer).subarray(first), first * strideOf(array));
      return { pointer: shifted, buffer: null };
    }, ARRAY_DRAWS),
  ],
  'first-ignored-for-quads': [
    'draw.arrays',
    'glDrawArrays ignored first for quads',
    rewrite(ARRAY_DRAWS, ([mode, , count]) => mode === GL.QUADS && [mode, 0, count]),
  ],
  'range-start-as-offset': [
    'draw.range-elements',
    'glDrawRangeElements took start for an offset into the coordinates',
    misread(
      (array, _, [, start]) => start > 0 && advanced(array, start * strideOf(array)),
      'glDrawRangeElements',
    ),
  ],
  'range-end-exclusive': [
    'draw.range-elements',
    'glDrawRangeElements left out the coordinates of element end',
    misread(
      (array, _, [, , end]) => converted(array, (strq, element) => element === end && strq.set([0, 0, 0, 1])),
      'glDrawRangeElements',
    ),
  ],
  'multi-arrays-first-entry-only': [
    'draw.multi',
    'glMultiDrawArrays drew only its first entry',
    rewrite('glMultiDrawArrays', ([mode, first, count, entries]) => [
      mode,
      first,
      count,
      Math.min(entries, 1),
    ]),
  ],
  'multi-elements-one-pointer': [
    'draw.multi',
    'glMultiDrawElements used its first index pointer for every entry',
    rewrite('glMultiDrawElements', ([mode, count, type, indices, entries]) => [
      mode,
      count,
      type,
      indices.map(() => indices[0]),
      entries,
    ]),
  ],
  'multi-stops-at-empty-entry': [
    'draw.multi',
    'glMultiDrawArrays stopped at an entry with a count of zero',
    rewrite('glMultiDrawArrays', ([mode, first, count, entries]) => {
      const empty = readValues(count, 'int', Math.max(entries, 0)).indexOf(0);
      return empty >= 0 && [mode, first, count, empty];
    }),
  ],
  'signed-byte-indices': [
    'draw.sizes',
    'byte indices above 127 lost their top bit',
    reindex((elements, type) => type === GL.UNSIGNED_BYTE && elements.map((element) => element & 127)),
  ],
  'indices-in-16-bits': [
    'draw.sizes',
    'int indices were cut to 16 bits',
    reindex(
      (elements) =>
        elements.some((element) => element > 0xffff) && elements.map((element) => element & 0xffff),
    ),
  ],
  'first-in-8-bits': [
    'draw.sizes',
    'first was kept in 8 bits',
    rewrite(ARRAY_DRAWS, ([mode, first, count]) => [mode, first & 255, count]),
  ],
  'count-in-16-bits': [
    'draw.sizes',
    'the count of glDrawArrays was kept in 16 bits',
    rewrite(ARRAY_DRAWS, ([mode, first, count]) => count > 0 && [mode, first, count & 0xffff]),
  ],
});

const COMPONENTS = mutantsOf('components', {
  'r-dropped': [
    'pointer.size',
    'r was dropped from elements of size 3',
    misread((array) => array.size === 3 && { size: 2, stride: strideOf(array) }),
  ],
  'q-dropped': [
    'pointer.size',
    'q was dropped from elements of size 4',
    misread((array) => array.size === 4 && converted(array, (strq) => (strq[3] = 1))),
  ],
  'default-q-zero': [
    'fetch.defaults',
    'a missing q was 0, so that the matrix could not translate',
    misread((array, state) => {
      const { top } = state.units[array.unit].matrices;
      return (
        array.size < 4 &&
        converted(array, (strq) =>
          strq.set([strq[0] - top[12] / (top[0] || 1), strq[1] - top[13] / (top[5] || 1)]),
        )
      );
    }),
  ],
  'default-r-one': [
    'fetch.defaults',
    'a missing r was 1',
    misread((array) => array.size < 3 && converted(array, (strq) => (strq[2] = 1))),
  ],
  'defaults-from-current': [
    'fetch.defaults',
    'missing coordinates came from the current one',
    misread(
      (array, state) =>
        converted(array, (strq) =>
          strq.set(state.current[slotOf('texCoord', array.unit)].subarray(array.size), array.size),
        ),
      DRAWS,
    ),
  ],
  'size-1-reads-two': [
    'fetch.defaults',
    'an element of size 1 took its t from the next value in memory',
    misread((array) => array.size === 1 && { ...padded(array), size: 2, stride: strideOf(array) }),
  ],
  'no-division-by-q': [
    'raster.projective',
    'fragments were not divided by q',
    { rasterizer: editingCoords((strq) => (strq[3] = 1)) },
  ],
  'points-not-divided': [
    'raster.projective',
    'points were not divided by q',
    {
      rasterizer: editingCorners(
        (vertices, corners, units) =>
          corners.length === 1 && units.forEach((unit) => (vertices.texCoord(unit)[4 * corners[0] + 3] = 1)),
      ),
    },
  ],
  'current-loses-r': [
    'current.set',
    'glTexCoord3f dropped r',
    rewrite('glTexCoord3f', ([s, t]) => [s, t, 0]),
  ],
  'current-keeps-old-q': [
    'current.set',
    'glTexCoord2f left r and q as they were',
    invisible(({ gl, state, wrap }) =>
      wrap('glTexCoord2f', (_, [s, t]) =>
        gl.glTexCoord4f(s, t, ...state.current[slotOf('texCoord')].subarray(2)),
      ),
    ),
  ],
});

const TYPES = mutantsOf('type-conversion', {
  'integers-normalised': [
    'fetch.integers',
    'integer coordinates were normalised like colours',
    misread((array) => isInteger(array) && normalised(array)),
  ],
  'integers-normalised-for-quads': [
    'fetch.integers',
    'integer coordinates were normalised when quads are drawn',
    misread((array) => isInteger(array) && normalised(array), DRAWS, inMode(GL.QUADS)),
  ],
  'integers-normalised-in-lists': [
    'fetch.integers',
    'integer coordinates were normalised when copied into a list',
    misread((array) => isInteger(array) && normalised(array), FETCHES, compiling),
  ],
  'shorts-unsigned': ['fetch.integers', 'shorts were read as unsigned', retyped(GL.SHORT, GL.UNSIGNED_SHORT)],
  'ints-as-floats': ['fetch.integers', 'ints were read as floats', retyped(GL.INT, GL.FLOAT)],
  'doubles-as-floats': ['pointer.type', 'doubles were read as floats', retyped(GL.DOUBLE, GL.FLOAT)],
  'doubles-as-floats-in-draw-arrays': [
    'pointer.type',
    'glDrawArrays alone read doubles as floats',
    retyped(GL.DOUBLE, GL.FLOAT, ARRAY_DRAWS),
  ],
  'bytes-unsigned': ['type.byte', 'bytes were read as unsigned', retyped(GL.BYTE, GL.UNSIGNED_BYTE)],
  'fixed-as-int': ['type.fixed', 'FIXED coordinates were read as plain ints', retyped(GL.FIXED, GL.INT)],
  'fixed-rejected': [
    'type.fixed',
    'FIXED was rejected as a type',
    rewrite('glTexCoordPointer', ([size, type, ...rest]) => type === GL.FIXED && [size, 0, ...rest]),
  ],
  'half-as-ushort': [
    'type.half-float',
    'glArrayElement read half floats as unsigned shorts',
    retyped(GL.HALF_FLOAT, GL.UNSIGNED_SHORT, ELEMENT_CALLS),
  ],
  'packed-normalised': [
    'type.packed',
    'packed coordinates were normalised',
    misread(
      (array) =>
        isPacked(array.type) &&
        converted(array, (strq) => strq.set(strq.subarray(0, 3).map((value) => value / 511))),
    ),
  ],
  'eleven-bit-precision': [
    'fetch.precision',
    'coordinates kept only 11 significant bits',
    misread((array) =>
      mapped(array, (value) => {
        const unit = 2 ** (Math.floor(Math.log2(Math.abs(value))) - 10);
        return value && Math.round(value / unit) * unit;
      }),
    ),
  ],
  'clamped-to-128': [
    'fetch.precision',
    'coordinates were clamped to ±128',
    misread((array) => mapped(array, (value) => Math.max(Math.min(value, 128), -128))),
  ],
  'converts-in-place': [
    'memory.read-only',
    'doubles were converted to floats in the caller’s memory',
    invisible(
      after(DRAWS, (state) => {
        for (const { enabled, type, pointer } of texCoordArrays(state))
          if (enabled && type === GL.DOUBLE && ArrayBuffer.isView(pointer))
            bytesBehind(pointer, null)[0] ^= 1;
      }),
    ),
  ],
});

const STRIDES = mutantsOf('stride-and-alignment', {
  'stride-counts-floats': [
    'pointer.stride',
    'stride counted floats, not bytes',
    misread((array) => array.stride > 0 && { ...padded(array), stride: 4 * array.stride }),
  ],
  'stride-is-a-gap': [
    'pointer.stride',
    'stride was the gap between elements',
    misread(
      (array) =>
        array.stride > 0 && { ...padded(array), stride: array.stride + elementBytes(array.size, array.type) },
    ),
  ],
  'stride-ignored': ['pointer.stride', 'stride was ignored', misread(asPacked)],
  'stride-ignored-in-buffers': [
    'pointer.stride',
    'stride was ignored for arrays in buffers',
    misread((array) => array.buffer !== null && asPacked(array)),
  ],
  'zero-stride-is-two-floats': [
    'pointer.packed',
    'a stride of zero always meant two floats',
    misread((array) => array.stride === 0 && { ...padded(array), stride: 8 }),
  ],
  'zero-stride-literal': [
    'pointer.packed',
    'glDrawElements took a stride of zero literally, and read element 0 for every vertex',
    misread(
      (array) => array.stride === 0 && converted(array, (strq, _, all) => strq.set(all.subarray(0, 4))),
      'glDrawElements',
    ),
  ],
  'stride-rounded-to-four': [
    'pointer.stride',
    'strides were rounded down to a multiple of four',
    misread(
      (array) => strideOf(array) % 4 > 0 && { ...padded(array), stride: Math.max(strideOf(array) & ~3, 4) },
    ),
  ],
  'stride-in-8-bits': [
    'pointer.stride',
    'stride was kept in 8 bits',
    misread((array) => array.stride > 255 && { stride: array.stride & 255 }),
  ],
  'stride-in-16-bits': [
    'pointer.stride',
    'stride was kept in 16 bits',
    misread((array) => array.stride > 0xffff && { stride: array.stride & 0xffff }),
  ],
  'overlap-treated-as-packed': [
    'pointer.stride',
    'a stride smaller than an element was raised to its size',
    misread((array) => array.stride < elementBytes(array.size, array.type) && asPacked(array)),
  ],
  'stride-of-vertex-array': [
    'pointer.layouts',
    'an explicit vertex stride was used for the coordinates too',
    misread((array, state) => {
      const { stride } = state.array('vertex');
      return stride > 0 && { ...padded(array), stride };
    }),
  ],
  'copies-whole-strides': [
    'memory.bounds',
    'whole strides were copied, past the end of the last element',
    invisible(
      misread((array, _, [, first, count]) => {
        if (
          !array.buffer &&
          count > 0 &&
          (first + count) * array.stride > bytesBehind(array.pointer, null).length
        )
          throw new RangeError('Read outside the texture coordinate array');
        return false;
      }, ARRAY_DRAWS),
    ),
  ],
});

const ARRAY_ELEMENT = mutantsOf('array-element', {
  'element-does-nothing': ['draw.array-element', 'glArrayElement did nothing', ignore(ELEMENT_CALLS)],
  'element-vertex-first': [
    'draw.array-element',
    'glArrayElement sent the vertex before its coordinate',
    ({ state, wrap }) =>
      wrap(ELEMENT_CALLS, (call, args) => {
        withPatches(
          texCoordArrays(state),
          () => ({ enabled: false }),
          () => call(...args),
        );
        temporarily(state.array('vertex'), { enabled: false }, () => call(...args));
      }),
  ],
  'element-ignores-stride': [
    'draw.array-element',
    'glArrayElement ignored the stride',
    misread(asPacked, ELEMENT_CALLS),
  ],
  'element-drops-r': [
    'draw.array-element',
    'glArrayElement dropped r from elements of size 3',
    misread((array) => array.size === 3 && { size: 2, stride: strideOf(array) }, ELEMENT_CALLS),
  ],
  'element-needs-vertex-array': [
    'draw.array-element',
    'glArrayElement did nothing while the vertex array is off',
    ignore(ELEMENT_CALLS, (state) => !state.array('vertex').enabled),
  ],
  'element-first-unit-only': [
    'units.draw',
    'glArrayElement fed only unit 0',
    misread((array) => array.unit > 0 && { enabled: false }, ELEMENT_CALLS),
  ],
  'element-ignores-offset': [
    'buffers.offset',
    'glArrayElement ignored the offset into a buffer',
    misread((array) => array.buffer !== null && { pointer: 0 }, ELEMENT_CALLS),
  ],
  'element-ignores-switch': [
    'enable.disabled',
    'glArrayElement read the array while it was off',
    during(
      ELEMENT_CALLS,
      (state) => texCoordArrays(state)[0],
      (state) => Boolean(texCoordArrays(state)[0].pointer) && { enabled: true },
    ),
  ],
});

export const FETCHING: Mutant[] = [...WRONG_ELEMENTS, ...COMPONENTS, ...TYPES, ...STRIDES, ...ARRAY_ELEMENT];
