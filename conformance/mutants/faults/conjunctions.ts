/** Faults that need two things to meet. */
import { GL } from '../../../reference/api/enums.js';
import { invisible, mutantsOf, type Mutant } from '../variation.js';
import { after, mapped, misread, padded, silent, strideOf, temporarily, texCoordArrays } from './tools.js';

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
