/** Faults in what a draw makes of its state: switches, caches, matrices and primitives. */
import { GL } from '../../../reference/api/enums.js';
import { identity } from '../../../reference/pipeline/matrix.js';
import { slotOf, type ClientArray, type State } from '../../../reference/state/state.js';
import {
  ARRAY_DRAWS,
  DRAWS,
  editingCorners,
  FETCHES,
  invisible,
  mutantsOf,
  type Mutant,
} from '../variation.js';
import {
  advanced,
  strideOf,
  after,
  bytesBehind,
  during,
  ignore,
  misread,
  padded,
  reindex,
  rewrite,
  texCoordArrays,
  type Install,
} from './tools.js';

const firstArray = (state: State): ClientArray => texCoordArrays(state)[0];
const isTexCoordCap = (_: State, [cap]: unknown[]): boolean => cap === GL.TEXTURE_COORD_ARRAY;
/** Programs start with a clear, so a cache that it empties does not reach from one to the next. */
const NEW_FRAME = 'glClearColor';

/** Each array's part of the set-up is remembered at its first draw, and refreshed only when `key` changes. */
function cached(
  remember: (array: ClientArray) => Partial<ClientArray>,
  key: (array: ClientArray) => unknown[],
  calls = FETCHES,
): Install {
  return (subject) => {
    const cache = new Map<number, { key: unknown[]; patch: Partial<ClientArray> }>();
    after(NEW_FRAME, () => cache.clear())(subject);
    misread((array) => {
      const old = cache.get(array.unit);
      if (old?.key.every((part, n) => part === key(array)[n]))
        return { ...padded({ ...array, ...old.patch }), ...old.patch };
      cache.set(array.unit, { key: key(array), patch: remember(array) });
      return false;
    }, calls)(subject);
  };
}

const copyOf = ({ pointer, buffer }: ClientArray): Partial<ClientArray> => ({
  pointer: bytesBehind(pointer, buffer).slice(),
  buffer: null,
});

const ENABLES = mutantsOf('enable-state', {
  'disable-ignored': [
    'enable.switch',
    'glDisableClientState did not switch the array off',
    ignore('glDisableClientState', isTexCoordCap),
  ],
  'pointer-enables': [
    'enable.independent',
    'glTexCoordPointer switched the array on',
    after(
      'glTexCoordPointer',
      (state, [, , , pointer]) => pointer && (state.array('texCoord').enabled = true),
    ),
  ],
  'draw-disables': [
    'enable.independent',
    'every draw switched the array off',
    after(DRAWS, (state) => (firstArray(state).enabled = false)),
  ],
  'disable-forgets-pointer': [
    'enable.independent',
    'switching the array off reset its stride',
    after(
      'glDisableClientState',
      (state, args) => isTexCoordCap(state, args) && (state.array('texCoord').stride = 0),
    ),
  ],
  'array-unused-by-range': [
    'enable.used',
    'glDrawRangeElements took the current coordinate instead of the array',
    misread(() => ({ enabled: false }), 'glDrawRangeElements'),
  ],
  'nothing-without-coordinates': [
    'enable.disabled',
    'nothing was drawn while the array is off',
    ignore(DRAWS, (state) => state.units[0].enabled.has(GL.TEXTURE_2D) && !firstArray(state).enabled),
  ],
  'current-ignored': [
    'enable.disabled',
    'draws with the array off used (0, 0) instead of the current coordinate',
    during(
      DRAWS,
      (state) => state,
      ({ current }) => ({ current: current.with(slotOf('texCoord'), Float64Array.of(0, 0, 0, 1)) }),
    ),
  ],
  'reads-disabled-array': [
    'enable.not-accessed',
    'a disabled array was read',
    invisible(
      after(DRAWS, (state) => {
        if (
          texCoordArrays(state).some(
            ({ enabled, pointer }) => !enabled && ArrayBuffer.isView(pointer) && pointer.byteLength === 0,
          )
        )
          throw new RangeError('Read outside the texture coordinate array');
      }),
    ),
  ],
  'texture-zero-disables': [
    'texture.off',
    'drawing with texture 0 bound switched the array off',
    after(
      DRAWS,
      (state) =>
        state.units[0].enabled.has(GL.TEXTURE_2D) &&
        state.units[0].bound.get(GL.TEXTURE_2D)!.name === 0 &&
        (firstArray(state).enabled = false),
    ),
  ],
  'array-forces-texturing': [
    'texture.off',
    'an enabled array textured the draw although texturing is off',
    during(
      DRAWS,
      (state) => state.units[0],
      (state) =>
        firstArray(state).enabled && { enabled: new Set([...state.units[0].enabled, GL.TEXTURE_2D]) },
    ),
  ],
  'end-enables-array': [
    'immediate.separate',
    'glTexCoord between glBegin and glEnd switched the array on',
    after(
      'glTexCoord2f',
      (state) => state.primitive !== null && firstArray(state).pointer && (firstArray(state).enabled = true),
    ),
  ],
  'end-disables-array': [
    'immediate.separate',
    'immediate drawing switched the array off',
    after('glVertex3f', (state) => (firstArray(state).enabled = false)),
  ],
  'immediate-blocked-by-array': [
    'immediate.separate',
    'glVertex drew nothing while the array is on',
    ignore('glVertex3f', (state) => firstArray(state).enabled && state.array('vertex').enabled),
  ],
  'draws-without-vertex-array': [
    'draw.no-vertex-array',
    'draws read the vertex array while it is off',
    during(
      DRAWS,
      (state) => state.array('vertex'),
      (state) => Boolean(state.array('vertex').pointer) && { enabled: true },
    ),
  ],
});

const STALE = mutantsOf('stale-set-up', {
  'copied-at-pointer-call': [
    'fetch.live',
    'the array was copied at the pointer call',
    (subject) => {
      const copies = new WeakMap<object, Partial<ClientArray>>();
      after(
        'glTexCoordPointer',
        (state, [, , , pointer]) =>
          ArrayBuffer.isView(pointer) && copies.set(pointer, copyOf({ ...state.array('texCoord'), pointer })),
      )(subject);
      misread(({ pointer }) => ArrayBuffer.isView(pointer) && copies.get(pointer))(subject);
    },
  ],
  'elements-cache-data': [
    'fetch.live',
    'glDrawElements reused its last copy of a client array while the pointer was unchanged',
    cached(
      (array) => (array.buffer ? {} : copyOf(array)),
      ({ pointer }) => [pointer],
      ['glDrawElements'],
    ),
  ],
  'stale-stride': [
    'pointer.stride',
    'a second draw kept the first one’s stride',
    cached(
      ({ stride }) => ({ stride }),
      ({ size, type }) => [size, type],
    ),
  ],
  'stale-type': [
    'pointer.type',
    'a second draw kept the first one’s type',
    cached(
      ({ type }) => ({ type }),
      ({ size }) => [size],
    ),
  ],
  'stale-size': [
    'pointer.size',
    'a second draw kept the first one’s size',
    cached(
      ({ size }) => ({ size }),
      ({ type }) => [type],
    ),
  ],
  'stale-pointer': [
    'pointer.address',
    'a pointer call was skipped if its size, type and stride were unchanged',
    cached(
      ({ pointer, buffer }) => ({ pointer, buffer }),
      ({ size, type, stride }) => [size, type, stride],
    ),
  ],
  'stale-count': [
    'draw.arrays',
    'a second glDrawArrays with no pointer call before it reused the first one’s count',
    (subject) => {
      let last: number | undefined;
      after(
        ['glVertexPointer', 'glTexCoordPointer', 'glInterleavedArrays'],
        () => (last = undefined),
      )(subject);
      rewrite(ARRAY_DRAWS, ([mode, first, count]) => count > 0 && [mode, first, (last ??= count)])(subject);
    },
  ],
  'pointer-ignored-while-off': [
    'enable.independent',
    'after a draw, a pointer call was lost if the array was off',
    (subject) => {
      let hasDrawn = false;
      after(FETCHES, () => (hasDrawn = true))(subject);
      after([NEW_FRAME, 'glDeleteTextures'], () => (hasDrawn = false))(subject);
      ignore(
        'glTexCoordPointer',
        (state, [, , , pointer]) => hasDrawn && pointer && !state.array('texCoord').enabled,
      )(subject);
    },
  ],
});

const hasTexGen = (state: State): boolean =>
  state.units[0].enabled.has(GL.TEXTURE_GEN_S) || state.units[0].enabled.has(GL.TEXTURE_GEN_T);
const firstStack = (state: State) => state.units[0].matrices;
const ALL_DRAWING = [...FETCHES, 'glEnd', 'glCallList'];

const MATRICES = mutantsOf('matrix-and-texgen', {
  'matrix-ignored-by-elements': [
    'transform.matrix',
    'glDrawElements ignored the texture matrix',
    during('glDrawElements', firstStack, () => ({ top: identity() })),
  ],
  'matrix-ignored-for-current': [
    'transform.matrix',
    'the texture matrix was skipped while the array is off',
    during(DRAWS, firstStack, (state) => !firstArray(state).enabled && { top: identity() }),
  ],
  'matrix-without-q-row': [
    'transform.matrix',
    'the texture matrix could not change q',
    during(ALL_DRAWING, firstStack, (state) => ({
      top: firstStack(state).top.map((value, at) => (at % 4 === 3 ? Number(at === 15) : value)),
    })),
  ],
  'rotation-reversed': [
    'transform.matrix',
    'glRotatef turned the texture the wrong way',
    rewrite('glRotatef', ([angle, ...axis]) => [-angle, ...axis]),
  ],
  'push-loads-identity': [
    'transform.matrix-stack',
    'glPushMatrix left the identity on top of the texture stack',
    after('glPushMatrix', (state) => (state.unit.matrices.top = identity())),
  ],
  'texgen-skips-matrix': [
    'transform.texgen',
    'texgen switched the texture matrix off',
    during(ALL_DRAWING, firstStack, (state) => hasTexGen(state) && { top: identity() }),
  ],
  'texgen-hides-array': [
    'transform.texgen',
    'texgen for one coordinate discarded the array’s others',
    misread((_, state) => hasTexGen(state) && { enabled: false }),
  ],
  'texgen-needs-array': [
    'transform.texgen',
    'texgen did nothing while the array is off',
    during(
      [...DRAWS, 'glEnd'],
      (state) => state.units[0],
      (state) => !firstArray(state).enabled && hasTexGen(state) && { enabled: new Set([GL.TEXTURE_2D]) },
    ),
  ],
  'flat-shading-drops-array': [
    'raster.flat-shading',
    'GL_FLAT switched the array off',
    misread((_, state) => state.shadeModel === GL.FLAT && { enabled: false }),
  ],
  'clipping-drops-coordinates': [
    'transform.clip',
    'vertices made by clipping had the coordinate (0, 0)',
    {
      rasterizer: editingCorners((vertices, corners, units) => {
        for (const corner of corners.filter(
          (each) => Math.min(vertices.window[4 * each], vertices.window[4 * each + 1]) < 1e-6,
        )) {
          for (const unit of units) vertices.texCoord(unit).fill(0, 4 * corner, 4 * corner + 2);
        }
      }),
    },
  ],
});

function remode(from: number, to: number, calls: string[]): Install {
  return rewrite(calls, ([mode, ...rest]) => mode === from && [to, ...rest]);
}

const PRIMITIVES = mutantsOf('merged-draws', {
  'elements-always-triangles': [
    'draw.modes',
    'glDrawElements drew triangles whatever the mode',
    rewrite('glDrawElements', ([mode, ...rest]) => mode <= GL.POLYGON && [GL.TRIANGLES, ...rest]),
  ],
  'quad-strips-vanish': [
    'draw.modes',
    'quad strips drew nothing',
    ignore(DRAWS, (_, [mode]) => mode === GL.QUAD_STRIP),
  ],
  'loops-left-open': ['draw.modes', 'line loops were not closed', remode(GL.LINE_LOOP, GL.LINE_STRIP, DRAWS)],
  'polygons-as-strips': [
    'draw.modes',
    'glDrawArrays drew a polygon as a triangle strip',
    remode(GL.POLYGON, GL.TRIANGLE_STRIP, ARRAY_DRAWS),
  ],
  'indexed-quads-cut-short': [
    'draw.modes',
    'indexed quads, turned into triangles, kept their old index count',
    reindex(
      (e, _, mode) =>
        mode === GL.QUADS &&
        e
          .flatMap((__, n) => (n % 4 === 3 ? [0, 1, 2, 0, 2, 3].map((corner) => e[n - 3 + corner]) : []))
          .slice(0, e.length),
      () => GL.TRIANGLES,
    ),
  ],
  'leftovers-completed': [
    'draw.incomplete',
    'glDrawArrays completed an unfinished triangle with the next element',
    rewrite(
      ARRAY_DRAWS,
      ([mode, first, count]) => mode === GL.TRIANGLES && count > 0 && [mode, first, Math.ceil(count / 3) * 3],
    ),
  ],
  'strips-joined': [
    'draw.modes',
    'glMultiDrawArrays joined its strips into one',
    ({ gl, wrap }) =>
      wrap('glMultiDrawArrays', (call, args) => {
        const [mode, firsts, counts, entries] = args as [number, DataView, DataView, number];
        if (mode !== GL.TRIANGLE_STRIP || entries < 2) return call(...args);
        const [first, last] = [
          firsts.getInt32(0, true),
          firsts.getInt32(4 * entries - 4, true) + counts.getInt32(4 * entries - 4, true),
        ];
        return last > first ? gl.glDrawArrays(mode, first, last - first) : call(...args);
      }),
  ],
  'split-without-overlap': [
    'draw.sizes',
    'long strips were split every 1,024 vertices with no overlap',
    ({ wrap }) =>
      wrap(ARRAY_DRAWS, (call, [mode, first, count]) => {
        if (mode !== GL.TRIANGLE_STRIP || count <= 1024) return call(mode, first, count);
        for (let done = 0; done < count; done += 1024) call(mode, first + done, Math.min(1024, count - done));
        return undefined;
      }),
  ],
  'queued-draw-reads-late': [
    'fetch.live',
    'glDrawArrays was queued, and read client memory only at the next call',
    ({ gl, state, wrap }) => {
      let queued: (() => unknown) | undefined;
      wrap(Object.keys(gl), (call, args, name) => {
        queued?.();
        queued = name === 'glDrawArrays' && !state.openList ? () => call(...args) : undefined;
        return queued ? undefined : call(...args);
      });
    },
  ],
});

const LOCKS = mutantsOf('locked-arrays', {
  'lock-outlives-unlock': [
    'lock.draws',
    'the copy made by a lock was still drawn after the unlock',
    (subject) => {
      const copies = new WeakMap<object, Partial<ClientArray>>();
      after('glLockArraysEXT', (state) => {
        const { pointer } = firstArray(state);
        if (ArrayBuffer.isView(pointer)) copies.set(pointer, copyOf(firstArray(state)));
      })(subject);
      misread(({ pointer }) => ArrayBuffer.isView(pointer) && copies.get(pointer))(subject);
    },
  ],
  'lock-shifts-elements': [
    'lock.draws',
    'elements were counted from the first that is locked',
    misread((array, { lock }) => lock !== null && advanced(array, lock.first * strideOf(array))),
  ],
  'lock-drops-coordinates': [
    'lock.draws',
    'a lock kept only the positions',
    misread((_, { lock }) => lock !== null && { enabled: false }),
  ],
  'pop-unlocks': [
    'lock.errors',
    'a client pop unlocked arrays that were not locked',
    invisible(after('glPopClientAttrib', (_state, _args, { gl }) => gl.glUnlockArraysEXT?.())),
  ],
  'second-lock-allowed': [
    'lock.errors',
    'a second lock raised no error',
    invisible(ignore('glLockArraysEXT', (state) => state.lock)),
  ],
});

export const DRAWING: Mutant[] = [...ENABLES, ...STALE, ...MATRICES, ...PRIMITIVES, ...LOCKS];
