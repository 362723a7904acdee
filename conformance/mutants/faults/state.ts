/** Faults in keeping state: the stacks, glInterleavedArrays, queries and errors. */
import { GL } from '../../../reference/api/enums.js';
import { addOffset } from '../../../reference/api/pointers.js';
import { identity } from '../../../reference/pipeline/matrix.js';
import type { ClientArray, State } from '../../../reference/state/state.js';
import { DRAWS, invisible, mutantsOf, type Mutant } from '../variation.js';
import {
  after,
  deferred,
  withPatches,
  converted,
  misread,
  during,
  ignore,
  misreport,
  rewrite,
  silent,
  strideOf,
  temporarily,
  texCoordArrays,
  type Install,
} from './tools.js';

/** A client pop leaves these parts of each texture coordinate array as they were before it. */
function popKeeps(keep: (array: ClientArray) => Partial<ClientArray> | false): Install {
  return ({ state, wrap }) =>
    wrap('glPopClientAttrib', (call) => {
      const kept = texCoordArrays(state).map(keep);
      call();
      texCoordArrays(state).forEach((array, unit) => Object.assign(array, kept[unit]));
    });
}

/** A push and its pop also save and restore something that they should not. */
function alsoSaves(stack: 'Client' | '', save: (state: State) => () => unknown): Install {
  return (subject) => {
    const saved: (() => unknown)[] = [];
    after(`glPush${stack}Attrib`, (state) => saved.push(save(state)))(subject);
    after(`glPop${stack}Attrib`, () => saved.pop()?.())(subject);
  };
}

const STACKS = mutantsOf('client-stack', {
  'pop-keeps-switch': [
    'stack.client',
    'a client pop did not restore the switch',
    popKeeps(({ enabled }) => ({ enabled })),
  ],
  'pop-keeps-stride': [
    'stack.client',
    'a client pop did not restore the stride',
    popKeeps(({ stride }) => ({ stride })),
  ],
  'pop-keeps-pointer': [
    'stack.client',
    'a client pop did not restore the pointer',
    popKeeps(({ pointer, buffer }) => ({ pointer, buffer })),
  ],
  'pop-keeps-buffer': [
    'stack.client',
    'a client pop did not restore the array’s buffer',
    popKeeps(({ buffer }) => buffer !== null && { buffer }),
  ],
  'pop-restores-unit-0-only': [
    'stack.client',
    'a client pop restored only unit 0’s array',
    popKeeps((array) => array.unit > 0 && { ...array }),
  ],
  'pop-copies-vertex-switch': [
    'stack.client',
    'a client pop gave the array the vertex array’s switch',
    after('glPopClientAttrib', (state) => (texCoordArrays(state)[0].enabled = state.array('vertex').enabled)),
  ],
  'pop-keeps-binding': [
    'stack.client',
    'a client pop did not restore the ARRAY_BUFFER binding',
    invisible(({ state, wrap }) =>
      wrap('glPopClientAttrib', (call) => {
        const { arrayBuffer } = state.client;
        call();
        state.client.arrayBuffer = arrayBuffer;
      }),
    ),
  ],
  'push-ignores-mask': [
    'stack.client-mask',
    'a client push saved the arrays whatever its mask',
    rewrite('glPushClientAttrib', () => [GL.CLIENT_ALL_ATTRIB_BITS]),
  ],
  'server-stack-saves-switch': [
    'stack.server',
    'glPushAttrib saved the array’s switch',
    alsoSaves('', (state) => {
      const { enabled } = texCoordArrays(state)[0];
      return () => (texCoordArrays(state)[0].enabled = enabled);
    }),
  ],
  'client-stack-saves-matrix': [
    'stack.current',
    'a client pop undid changes to the texture matrix',
    alsoSaves('Client', ({ units: [{ matrices }] }) => {
      const { top } = matrices;
      return () => (matrices.top = top);
    }),
  ],
  'stack-four-deep': [
    'stack.depth',
    'the client stack held only four entries',
    ignore('glPushClientAttrib', (state) => state.clientStack.length >= 4),
  ],
  'underflow-silent': [
    'stack.depth',
    'popping an empty client stack raised no error',
    invisible(silent('glPopClientAttrib')),
  ],
});

const CALL = 'glInterleavedArrays';
const hasCoordinates = (format: number): boolean => format >= GL.T2F_V3F && format <= GL.T4F_C4F_N3F_V4F;
const texCoords = (state: State): ClientArray => state.array('texCoord');

const INTERLEAVED = mutantsOf('interleaved', {
  'interleaved-leaves-array-on': [
    'interleaved.enables',
    'a format without coordinates left the array on',
    during(
      CALL,
      texCoords,
      (state, [format]) => !hasCoordinates(format) && { enabled: texCoords(state).enabled },
    ),
  ],
  'interleaved-does-not-enable': [
    'interleaved.enables',
    'a format with coordinates did not switch the array on',
    during(
      CALL,
      texCoords,
      (state, [format]) => hasCoordinates(format) && { enabled: texCoords(state).enabled },
    ),
  ],
  'interleaved-leaves-later-arrays': [
    'interleaved.enables',
    'glInterleavedArrays left the secondary colour and fog arrays on',
    invisible(({ state, wrap }) =>
      wrap(CALL, (call, args) =>
        withPatches(
          [state.array('secondaryColor'), state.array('fogCoord')],
          ({ enabled }) => ({ enabled }),
          () => call(...args),
        ),
      ),
    ),
  ],
  'interleaved-ignores-stride': [
    'interleaved.stride',
    'glInterleavedArrays ignored its stride',
    rewrite(CALL, ([format, stride, pointer]) => [format, Math.min(stride, 0), pointer]),
  ],
  'interleaved-zero-stride-kept': [
    'interleaved.stride',
    'glInterleavedArrays passed a stride of zero on to the coordinates',
    after(
      CALL,
      (state, [format, stride]) => hasCoordinates(format) && stride === 0 && (texCoords(state).stride = 0),
    ),
  ],
  'interleaved-t4f-as-t2f': [
    'interleaved.formats',
    'the T4F formats had two coordinates',
    after(
      CALL,
      (state, [format, stride]) =>
        (format === GL.T4F_V4F || format === GL.T4F_C4F_N3F_V4F) &&
        stride >= 0 &&
        (texCoords(state).size = 2),
    ),
  ],
  'interleaved-normal-skipped': [
    'interleaved.formats',
    'T2F_N3F_V3F took its normal for the position',
    after(
      CALL,
      (state, [format, stride, pointer]) =>
        format === GL.T2F_N3F_V3F && stride >= 0 && (state.array('vertex').pointer = addOffset(pointer, 8)),
    ),
  ],
  'interleaved-follows-server-unit': [
    'units.client-selector',
    'glInterleavedArrays followed glActiveTexture',
    during(
      CALL,
      (state) => state.client,
      (state) => ({ clientUnit: state.activeUnit }),
    ),
  ],
  'interleaved-negative-stride': [
    'interleaved.errors',
    'glInterleavedArrays took a negative stride for zero',
    invisible(rewrite(CALL, ([format, stride, pointer]) => [format, Math.max(stride, 0), pointer])),
  ],
});

const POINTER = 'glTexCoordPointer';

const QUERIES = mutantsOf('queries-and-errors', {
  'size-query-constant': [
    'query.format',
    'the size query always gave 4',
    invisible(misreport(GL.TEXTURE_COORD_ARRAY_SIZE, () => 4)),
  ],
  'type-query-constant': [
    'query.format',
    'the type query always gave FLOAT',
    invisible(misreport(GL.TEXTURE_COORD_ARRAY_TYPE, () => GL.FLOAT)),
  ],
  'stride-query-effective': [
    'query.stride',
    'the stride query gave the element’s size in place of zero',
    invisible(misreport(GL.TEXTURE_COORD_ARRAY_STRIDE, (state) => strideOf(texCoords(state)))),
  ],
  'switch-unknown-to-get': [
    'query.enabled',
    'glGet did not know the array’s switch',
    invisible(
      rewrite(
        ['glGetBooleanv', 'glGetIntegerv', 'glGetFloatv', 'glGetDoublev'],
        ([pname, out]) => pname === GL.TEXTURE_COORD_ARRAY && [0, out],
      ),
    ),
  ],
  'pointer-query-gives-vertices': [
    'query.pointer',
    'the pointer query gave the vertex array’s pointer',
    invisible(
      rewrite(
        'glGetPointerv',
        ([pname, out]) => pname === GL.TEXTURE_COORD_ARRAY_POINTER && [GL.VERTEX_ARRAY_POINTER, out],
      ),
    ),
  ],
  'integer-query-truncates': [
    'query.conversion',
    'glGetIntegerv truncated the current coordinate',
    invisible(
      during(
        'glGetIntegerv',
        (state) => state,
        ({ current }) => ({ current: current.map((values) => values.map(Math.trunc)) }),
      ),
    ),
  ],
  'initial-size-two': [
    'default.format',
    'the array started with size 2',
    invisible(({ state }) => texCoordArrays(state).forEach((array) => (array.size = 2))),
  ],
  'count-query-zero': [
    'ext.count',
    'the COUNT query always gave 0',
    invisible(
      misreport(GL.TEXTURE_COORD_ARRAY_COUNT_EXT, (state) => (state.has('ext-vertex-array') ? 0 : undefined)),
    ),
  ],
  'enable-compiled': [
    'ext.enable',
    'glEnable and glDisable of the array were compiled into lists',
    invisible(deferred(['glEnable', 'glDisable'], (_, [cap]) => cap === GL.TEXTURE_COORD_ARRAY)),
  ],
  'feedback-skips-matrix': [
    'feedback.untextured',
    'feedback skipped the texture matrix while texturing is off',
    invisible(
      during(
        DRAWS,
        (state) => state.units[0].matrices,
        ({ units: [unit] }) => unit.enabled.size === 0 && { top: identity() },
      ),
    ),
  ],
  'size-unchecked': [
    'error.size',
    'a bad size raised no error',
    invisible(silent(POINTER, (_, [size]) => size < 1 || size > 4)),
  ],
  'bad-type-wrong-code': [
    'error.type',
    'a bad type raised INVALID_VALUE',
    invisible(after(POINTER, (state) => state.error === GL.INVALID_ENUM && (state.error = GL.INVALID_VALUE))),
  ],
  'unsigned-types-accepted': [
    'error.type',
    'unsigned types were taken for signed ones',
    rewrite(
      POINTER,
      ([size, type, ...rest]) =>
        (type === GL.UNSIGNED_SHORT || type === GL.UNSIGNED_INT) && [size, type - 1, ...rest],
    ),
  ],
  'negative-stride-silent': [
    'error.stride',
    'a negative stride raised no error',
    invisible(silent([POINTER, 'glTexCoordPointerEXT'], (_, [, , stride]) => stride < 0)),
  ],
  'negative-stride-stored': [
    'error.no-effect',
    'a call with a negative stride raised its error and was obeyed all the same',
    (subject) => {
      after(
        POINTER,
        (state, [size, type, stride, pointer]) =>
          stride < 0 &&
          type !== GL.UNSIGNED_INT &&
          Object.assign(texCoords(state), { size, type, stride, pointer, buffer: state.client.arrayBuffer }),
      )(subject);
      // A view cannot reach behind its start, so every element reads as the first.
      misread(
        (array) =>
          array.stride < 0 &&
          converted({ ...array, stride: 0 }, (strq, _, all) => strq.set(all.subarray(0, 4))),
      )(subject);
    },
  ],
  'bad-client-state-silent': [
    'error.client-state',
    'glEnableClientState and glDisableClientState ignored a bad array silently',
    invisible(silent(['glEnableClientState', 'glDisableClientState'])),
  ],
  'last-error-wins': [
    'error.flag',
    'a later error replaced an earlier one',
    invisible(({ gl, state, wrap }) =>
      wrap(
        Object.keys(gl).filter((name) => name !== 'glGetError'),
        (call, args) => {
          const [result, raised] = temporarily(state, { error: 0 }, () => [call(...args), state.error]);
          state.error = raised || state.error;
          return result;
        },
      ),
    ),
  ],
  'negative-count-silent': [
    'error.draw-count',
    'a negative count raised no error',
    invisible(silent('glDrawArrays', (_, [, , count]) => count < 0)),
  ],
  'error-without-vertex-array': [
    'draw.no-vertex-array',
    'drawing with the vertex array off raised an error',
    invisible(
      after(DRAWS, (state) => !state.array('vertex').enabled && (state.error ||= GL.INVALID_OPERATION)),
    ),
  ],
  'pointer-inside-begin-obeyed': [
    'begin-end.client-state',
    'glTexCoordPointer between glBegin and glEnd raised an error and took effect all the same',
    invisible(({ state, wrap }) =>
      wrap('glTexCoordPointer', (call, args) => {
        if (state.primitive !== null) call(...args);
        temporarily(state, { primitive: null }, () => call(...args));
      }),
    ),
  ],
  'draw-inside-begin-silent': [
    'begin-end.forbidden',
    'a draw between glBegin and glEnd raised no error',
    invisible(silent(DRAWS, (state) => state.primitive !== null)),
  ],
});

export const STATE: Mutant[] = [...STACKS, ...INTERLEAVED, ...QUERIES];
