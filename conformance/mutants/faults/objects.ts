/** Faults with buffer objects, texture units and display lists. */
import { GL } from '../../../reference/api/enums.js';
import { slotOf, type State } from '../../../reference/state/state.js';
import {
  ARRAY_DRAWS,
  DRAWS,
  ELEMENT_CALLS,
  FETCHES,
  invisible,
  mutantsOf,
  type Mutant,
} from '../variation.js';
import {
  after,
  compiling,
  deferred,
  during,
  ignore,
  misread,
  padded,
  rewrite,
  strideOf,
  temporarily,
  texCoordArrays,
  withPatches,
  type Condition,
  type Install,
} from './tools.js';

const BUFFERS = mutantsOf('buffer-objects', {
  'buffer-of-draw-time': [
    'buffers.capture',
    'arrays read the buffer that is bound at the draw, if one is',
    misread(
      (array, { client }) =>
        array.buffer !== null &&
        client.arrayBuffer !== null &&
        padded({ ...array, buffer: client.arrayBuffer }),
    ),
  ],
  'one-buffer-for-all': [
    'buffers.capture',
    'the coordinates came from the vertex array’s buffer',
    misread(
      (array, state) =>
        array.buffer !== null &&
        state.array('vertex').buffer !== null &&
        padded({ ...array, buffer: state.array('vertex').buffer }),
    ),
  ],
  'offset-ignored': [
    'buffers.offset',
    'the offset into a buffer was ignored',
    misread((array) => array.buffer !== null && { pointer: 0 }),
  ],
  'offset-in-16-bits': [
    'buffers.offset',
    'the offset into a buffer was kept in 16 bits',
    misread(({ pointer }) => typeof pointer === 'number' && { pointer: pointer & 0xffff }),
  ],
  'zero-offset-is-no-array': [
    'buffers.offset',
    'an offset of zero was taken for a null pointer, and the array ignored',
    misread(({ buffer, pointer }) => buffer !== null && !pointer && { enabled: false }),
  ],
  'no-mixing': [
    'buffers.mixed',
    'client coordinates were ignored while the positions are in a buffer',
    misread((array, state) => !array.buffer && state.array('vertex').buffer !== null && { enabled: false }),
  ],
  'element-buffer-needs-array-buffer': [
    'buffers.elements',
    'nothing was drawn from an element buffer with client arrays',
    ignore('glDrawElements', (state) => state.client.elementBuffer && !state.array('vertex').buffer),
  ],
  'index-offset-ignored': [
    'buffers.elements',
    'the offset into an element buffer was ignored',
    rewrite(
      'glDrawElements',
      ([mode, count, type], { client }) => client.elementBuffer !== null && [mode, count, type, 0],
    ),
  ],
  'sub-data-ignored': [
    'buffers.update',
    'glBufferSubData did not reach an array buffer',
    ignore('glBufferSubData', (_, [target]) => target === GL.ARRAY_BUFFER),
  ],
  'sub-data-offset-ignored': [
    'buffers.update',
    'glBufferSubData ignored its offset',
    rewrite('glBufferSubData', ([target, , size, data]) => [target, 0, size, data]),
  ],
  'reallocation-orphans-array': [
    'buffers.update',
    'arrays kept the old store after glBufferData',
    ({ state, wrap }) =>
      wrap('glBufferData', (call, args) => {
        const bound = args[0] === GL.ARRAY_BUFFER && state.client.arrayBuffer;
        for (const array of texCoordArrays(state))
          if (bound && array.buffer === bound) array.buffer = { ...bound };
        return call(...args);
      }),
  ],
  'buffer-keeps-client-pointer': [
    'buffers.update',
    'glBufferData kept the caller’s memory instead of copying it',
    after('glBufferData', ({ client }, [target, size, data]) => {
      if (target === GL.ARRAY_BUFFER && data && client.arrayBuffer)
        client.arrayBuffer.data = new Uint8Array(data.buffer, data.byteOffset, size);
    }),
  ],
  'delete-keeps-binding': [
    'buffers.delete',
    'a deleted buffer stayed bound to ARRAY_BUFFER',
    during(
      'glDeleteBuffers',
      (state) => state.client,
      ({ client }) => ({ arrayBuffer: client.arrayBuffer }),
    ),
  ],
  'delete-resets-one-unit': [
    'buffers.delete',
    'deleting a buffer reset only the selected unit’s array',
    invisible(({ state, wrap }) =>
      wrap('glDeleteBuffers', (call, args) =>
        withPatches(
          texCoordArrays(state),
          ({ unit, buffer }) => unit !== state.client.clientUnit && { buffer },
          () => call(...args),
        ),
      ),
    ),
  ],
  'mapped-buffer-draws': [
    'buffers.mapped',
    'drawing from a mapped buffer raised no error',
    invisible(
      during(
        FETCHES,
        (state) => texCoordArrays(state)[0],
        (state) => texCoordArrays(state)[0].buffer?.mapped === true && padded(texCoordArrays(state)[0]),
      ),
    ),
  ],
});

function onClientUnit(calls: string | string[], unit: (state: State) => number): Install {
  return during(
    calls,
    (state) => state.client,
    (state) => ({ clientUnit: unit(state) }),
  );
}

const MATRIX_CALLS = [
  'glLoadIdentity',
  'glLoadMatrixf',
  'glMultMatrixf',
  'glTranslatef',
  'glScalef',
  'glRotatef',
  'glPushMatrix',
  'glPopMatrix',
];
const GETTERS = ['glGetBooleanv', 'glGetIntegerv', 'glGetFloatv', 'glGetDoublev', 'glGetPointerv'];

const UNITS = mutantsOf('texture-units', {
  'pointer-follows-server-unit': [
    'units.client-selector',
    'glTexCoordPointer followed glActiveTexture',
    onClientUnit('glTexCoordPointer', (state) => state.activeUnit),
  ],
  'switch-ignores-unit': [
    'units.client-selector',
    'the array’s switch always acted on unit 0',
    onClientUnit(['glEnableClientState', 'glDisableClientState'], () => 0),
  ],
  'queries-ignore-unit': [
    'units.client-selector',
    'array queries always reported unit 0',
    invisible(
      during(
        GETTERS,
        (state) => state.client,
        (_, [pname]) => pname !== GL.CLIENT_ACTIVE_TEXTURE && { clientUnit: 0 },
      ),
    ),
  ],
  'server-selector-moves-client': [
    'units.client-selector',
    'glActiveTexture moved the client selector too',
    after('glActiveTexture', (state) => (state.client.clientUnit = state.activeUnit)),
  ],
  'draws-selected-unit-only': [
    'units.draw',
    'draws read only the selected unit’s array',
    misread(({ unit }, { client }) => unit !== client.clientUnit && { enabled: false }),
  ],
  'units-share-first-array': [
    'units.draw',
    'every unit was fed from unit 0’s array, if that is on',
    misread(({ unit }, state) => unit > 0 && texCoordArrays(state)[0].enabled && texCoordArrays(state)[0]),
  ],
  'units-share-type': [
    'units.draw',
    'all units took the type of unit 0’s array',
    misread(
      (array, state) =>
        array.unit > 0 &&
        texCoordArrays(state)[0].enabled && { ...padded(array), type: texCoordArrays(state)[0].type },
    ),
  ],
  'needs-unit-0': [
    'units.draw',
    'no unit textured while unit 0 is off',
    during(
      [...DRAWS, 'glBegin'],
      (state) => state,
      ({ units }) =>
        !units[0].enabled.size && { units: units.map((unit) => ({ ...unit, enabled: new Set<number>() })) },
    ),
  ],
  'only-two-units-fed': [
    'units.draw',
    'arrays past unit 1 were ignored',
    misread(({ unit }) => unit > 1 && { enabled: false }),
  ],
  'texcoord-follows-server-unit': [
    'units.current',
    'glTexCoord set the active unit’s coordinate',
    ({ gl, state, wrap }) =>
      wrap('glTexCoord2f', (call, args) =>
        state.activeUnit > 0 ? gl.glMultiTexCoord2f(GL.TEXTURE0 + state.activeUnit, ...args) : call(...args),
      ),
  ],
  'matrix-follows-client-unit': [
    'units.matrix',
    'the texture matrix followed glClientActiveTexture',
    during(
      MATRIX_CALLS,
      (state) => state,
      ({ client }) => ({ activeUnit: client.clientUnit }),
    ),
  ],
  'matrix-unit-latched': [
    'units.matrix',
    'the texture matrix’s unit was fixed at glMatrixMode',
    (subject) => {
      let latched = 0;
      after('glMatrixMode', (state) => (latched = state.activeUnit))(subject);
      during(
        MATRIX_CALLS,
        (state) => state,
        () => ({ activeUnit: latched }),
      )(subject);
    },
  ],
  'units-share-matrix-stack': [
    'units.matrix',
    'all units shared one texture matrix stack',
    ({ state }) => state.units.forEach((unit) => (unit.matrices = state.units[0].matrices)),
  ],
  'unit-past-last-accepted': [
    'units.range',
    'the unit after the last was accepted',
    invisible(
      ignore('glClientActiveTexture', ({ units }, [texture]) => texture === GL.TEXTURE0 + units.length),
    ),
  ],
});

const onlyCompiling: Condition = (state) => state.openList?.mode === GL.COMPILE;

const LISTS = mutantsOf('display-lists', {
  'list-reads-at-call': [
    'lists.capture',
    'a list stored the bare draw call, and read the arrays when called',
    deferred(FETCHES),
  ],
  'list-reads-buffers-at-call': [
    'lists.capture',
    'a list referred to buffer contents instead of copying them',
    deferred(DRAWS, (state) => texCoordArrays(state)[0].buffer),
  ],
  'list-reads-elements-at-call': [
    'lists.capture',
    'a list stored the bare glArrayElement, and read the arrays when called',
    deferred(ELEMENT_CALLS),
  ],
  'list-drops-byte-indices': [
    'lists.capture',
    'glDrawElements with byte indices was not compiled',
    ignore('glDrawElements', (state, args) => state.openList && args[2] === GL.UNSIGNED_BYTE),
  ],
  'list-drops-multi-elements': [
    'lists.capture',
    'glMultiDrawElements was not compiled',
    ignore('glMultiDrawElements', compiling),
  ],
  'list-ignores-first': [
    'lists.capture',
    'a compiled glDrawArrays ignored first',
    rewrite(ARRAY_DRAWS, ([mode, , count], state) => state.openList !== null && [mode, 0, count]),
  ],
  'list-keeps-two-coordinates': [
    'lists.capture',
    'a list kept only s and t',
    misread((array) => array.size > 2 && { size: 2, stride: strideOf(array) }, FETCHES, compiling),
  ],
  'list-drops-second-unit': [
    'lists.capture',
    'a list copied only unit 0’s array',
    misread(({ unit }) => unit > 0 && { enabled: false }, FETCHES, compiling),
  ],
  'compile-draws-at-once': [
    'lists.deferred-errors',
    'glDrawArrays drew while it was only being compiled',
    after(
      ARRAY_DRAWS,
      (state, args, { gl }) =>
        onlyCompiling(state, args, '') &&
        temporarily(state, { openList: null }, () => gl.glDrawArrays(...args)),
    ),
  ],
  'pointer-compiled': [
    'lists.client-state',
    'glTexCoordPointer was compiled into lists',
    deferred('glTexCoordPointer'),
  ],
  'switch-compiled': [
    'lists.client-state',
    'glEnableClientState and glDisableClientState were compiled into lists',
    deferred(['glEnableClientState', 'glDisableClientState']),
  ],
  'client-unit-compiled': [
    'lists.client-state',
    'glClientActiveTexture was compiled into lists',
    deferred('glClientActiveTexture'),
  ],
  'list-bakes-current': [
    'lists.replay',
    'a list kept the current coordinate of compile time',
    ({ gl, state, wrap }) =>
      wrap(DRAWS, (call, args) => {
        if (state.openList && !texCoordArrays(state)[0].enabled)
          gl.glTexCoord4f(...state.current[slotOf('texCoord')]);
        return call(...args);
      }),
  ],
});

export const OBJECTS: Mutant[] = [...BUFFERS, ...UNITS, ...LISTS];
