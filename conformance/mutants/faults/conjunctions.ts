/** Faults that need two things to meet. */
import { GL } from '../../../reference/api/enums.js';
import { elementBytes } from '../../../reference/pipeline/fetch.js';
import { FETCHES, invisible, mutantsOf, type Mutant } from '../variation.js';
import {
  after,
  compiling,
  mapped,
  misread,
  padded,
  silent,
  strideOf,
  temporarily,
  texCoordArrays,
} from './tools.js';

export const CONJUNCTIONS: Mutant[] = [
  ...mutantsOf('type-conversion', {
    'color-normalises-shorts': [
      'fetch.integers',
      'SHORT coordinates were normalised while a colour array was on',
      misread(
        (array, state) =>
          array.type === GL.SHORT && state.array('color').enabled && mapped(array, (value) => value / 32767),
      ),
    ],
    'lists-read-halves-as-shorts': [
      'type.half-float',
      'half floats were read as unsigned shorts while a list was compiled',
      misread(({ type }) => type === GL.HALF_FLOAT && { type: GL.UNSIGNED_SHORT }, FETCHES, compiling),
    ],
  }),
  ...mutantsOf('stride-and-alignment', {
    'float-stride-means-packed': [
      'pointer.stride',
      'a SHORT array was taken to be packed when its stride was that of packed floats',
      misread(
        (array) =>
          array.type === GL.SHORT && array.stride === 4 * array.size && { ...padded(array), stride: 0 },
      ),
    ],
    'lists-widen-short-strides': [
      'pointer.stride',
      'a stride below the size of an element was taken for zero while a list was compiled',
      misread(
        (array) => array.stride < elementBytes(array.size, array.type) && { ...padded(array), stride: 0 },
        FETCHES,
        compiling,
      ),
    ],
  }),
  ...mutantsOf('client-stack', {
    'pop-gives-effective-stride': [
      'stack.client',
      'a client pop turned a stride of zero into the size of an element',
      invisible(
        after('glPopClientAttrib', (state) =>
          texCoordArrays(state).forEach((array) => (array.stride = strideOf(array))),
        ),
      ),
    ],
  }),
  ...mutantsOf('queries-and-errors', {
    'short-size-unchecked': [
      'error.size',
      'a bad size raised no error when the type was SHORT',
      invisible(silent('glTexCoordPointer', (_, [size, type]) => size > 4 && type === GL.SHORT)),
    ],
    'get-switch-of-unit-0': [
      'query.enabled',
      'glGetIntegerv gave unit 0’s switch, whichever unit was selected',
      invisible(({ state, wrap }) =>
        wrap('glGetIntegerv', (call, args) =>
          temporarily(state.client, args[0] === GL.TEXTURE_COORD_ARRAY ? { clientUnit: 0 } : {}, () =>
            call(...args),
          ),
        ),
      ),
    ],
  }),
];
