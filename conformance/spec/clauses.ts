/**
 * The catalogue: every rule that the suite knows, in our words. A source is a specification and
 * section (`1.5 §2.8`, `ES §2.8`), an extension's name, or a reference page (`SGI`, `MS`).
 * Versions from 3.3 on mean the compatibility profile. Reports quote a rule alone, with its first source.
 */

export type Force = 'required' | 'permitted' | 'undefined' | 'informative';

export interface Clause {
  id: ClauseId;
  topic: Topic;
  force: Force;
  rule: string;
  sources: readonly string[];
  /** Why no case can test it, if none can. */
  unobservable: string | undefined;
}

type Row = readonly [force: Force, sources: readonly string[], rule: string, unobservable?: string];

const ARRAYS = ['1.1 §2.8', '1.5 §2.8'];
const PAGES = [...ARRAYS, 'SGI', 'MS'];

const BY_TOPIC = {
  'Describing an array': {
    'pointer.available': ['required', ['1.1 §2.8', 'SGI'], 'glTexCoordPointer exists from GL 1.1 on.'],
    'pointer.size': ['required', PAGES, 'An element holds `size` coordinates: 1, 2, 3 or 4.'],
    'pointer.type': [
      'required',
      [...ARRAYS, 'MS'],
      'Coordinates are stored as SHORT, INT, FLOAT or DOUBLE, with any size.',
    ],
    'pointer.stride': [
      'required',
      [...PAGES, '4.6 §10.3.2', '4.6 §10.3.3'],
      'A positive `stride` is the distance in bytes from one element to the next. It has no lower limit, and before GL 4.4 no upper one.',
    ],
    'pointer.packed': [
      'required',
      [...ARRAYS, 'MS'],
      'A stride of zero means that each element follows the last with no gap.',
    ],
    'pointer.address': [
      'required',
      [...ARRAYS, 'MS'],
      '`pointer` addresses the first coordinate of element 0.',
    ],
    'pointer.layouts': [
      'required',
      PAGES,
      'Attributes may be interleaved in one block of memory or kept in separate ones.',
    ],
    'pointer.state': [
      'required',
      PAGES,
      'Size, type, stride and pointer are client state, and hold until the next call that sets them.',
    ],
    'pointer.client-side': [
      'informative',
      ['SGI'],
      'The command is usually carried out in the client, with no protocol.',
      'It describes how implementations are built.',
    ],
    'pointer.windows': [
      'informative',
      ['MS'],
      'On Windows, gl.h declares the command and opengl32.dll provides it.',
      'It names a target, not a rule; `export --target wgl` runs the suite there.',
    ],
    'neighbours.independent': [
      'required',
      ARRAYS,
      'Each array has its own state, and its own data. Setting or using one leaves the others alone.',
    ],
  },
  'Enabling an array': {
    'enable.switch': [
      'required',
      PAGES,
      'glEnableClientState and glDisableClientState switch the array on and off.',
    ],
    'enable.independent': [
      'required',
      ARRAYS,
      'The switch and the description are separate: setting either leaves the other alone, and no draw changes them.',
    ],
    'enable.used': [
      'required',
      PAGES,
      'Every command that draws from arrays takes coordinates from the enabled array.',
    ],
    'enable.disabled': [
      'required',
      [...ARRAYS, '1.5 §2.7'],
      'While the array is off, vertices take the current texture coordinate.',
    ],
    'enable.not-accessed': [
      'required',
      ['SGI', 'EXT_vertex_array'],
      'While the array is off, its memory is not read.',
    ],
    'enable.not-server': [
      'required',
      ['1.5 §2.5', '1.5 §2.8'],
      'Without EXT_vertex_array, the array is not a capability of glEnable, which raises INVALID_ENUM.',
    ],
  },
  Errors: {
    'error.size': ['required', PAGES, 'A size that the array does not accept raises INVALID_VALUE.'],
    'error.type': [
      'required',
      ['1.1 §2.5', '1.5 §2.5', 'SGI', 'MS'],
      'A type that the array does not accept raises INVALID_ENUM.',
    ],
    'error.stride': [
      'required',
      ['1.1 §2.5', '1.5 §2.8', 'SGI', 'MS'],
      'A negative stride raises INVALID_VALUE.',
    ],
    'error.several': [
      'permitted',
      ['4.6 §2.3.1'],
      'A call with several faults may raise the error of any of them.',
    ],
    'error.no-effect': [
      'required',
      ['1.1 §2.5', '1.5 §2.5'],
      'A command that raises an error is ignored: it changes no state, draws nothing and writes no output.',
    ],
    'error.flag': [
      'required',
      ['1.1 §2.5', '1.5 §2.5'],
      'An error is kept until glGetError returns and clears it. Later errors do not replace it, and later commands still run.',
    ],
    'error.several-flags': [
      'permitted',
      ['1.1 §2.5', '1.5 §2.5'],
      'There may be several error flags, which glGetError returns in any order.',
    ],
    'error.none': ['required', ['1.1 §2.5', '1.5 §2.5'], 'A legal call raises no error.'],
    'error.client-state': [
      'required',
      ['1.5 §2.5', '1.5 §2.8', '4.6 §10.3.3'],
      'glEnableClientState and glDisableClientState raise INVALID_ENUM for anything but an array. GL 4.6 also names INVALID_VALUE for it.',
    ],
    'error.query': [
      'required',
      ['1.5 §2.5', '1.5 §6.1.11', '1.5 §6.2'],
      'A query raises INVALID_ENUM for a name that it does not accept.',
    ],
    'error.draw-mode': [
      'required',
      ['1.5 §2.5', '1.5 §2.8'],
      'A draw with an unknown mode raises INVALID_ENUM.',
    ],
    'error.draw-count': [
      'required',
      ['1.5 §2.5', '1.5 §2.8'],
      'A draw with a negative count raises INVALID_VALUE. A count of zero is legal and draws nothing.',
    ],
    'error.index-type': [
      'required',
      ['1.5 §2.5', '1.5 §2.8'],
      'Indices of any type but UNSIGNED_BYTE, UNSIGNED_SHORT or UNSIGNED_INT raise INVALID_ENUM.',
    ],
    'error.draw-range': [
      'required',
      ['1.5 §2.8'],
      'glDrawRangeElements raises INVALID_VALUE if `end` is less than `start`.',
    ],
  },
  'Defaults and queries': {
    'default.disabled': ['required', PAGES, 'The array starts disabled.'],
    'default.format': ['required', ARRAYS, 'The array starts with size 4, type FLOAT and stride 0.'],
    'default.pointer': [
      'required',
      ['1.5 §2.8', '1.5 §6.2'],
      'The array starts with a null pointer and no buffer object.',
    ],
    'default.current': [
      'required',
      ['1.1 §2.7', '1.5 §2.7'],
      'The current texture coordinate starts as (0, 0, 0, 1).',
    ],
    'query.enabled': [
      'required',
      ['1.5 §6.2', 'SGI', 'MS'],
      'glIsEnabled and every glGet report TEXTURE_COORD_ARRAY.',
    ],
    'query.format': [
      'required',
      ['1.5 §6.2', 'SGI', 'MS'],
      'Every glGet reports TEXTURE_COORD_ARRAY_SIZE and TEXTURE_COORD_ARRAY_TYPE as they were given.',
    ],
    'query.stride': [
      'required',
      ['1.5 §6.2', '1.5 §2.8', 'MS'],
      'Every glGet reports TEXTURE_COORD_ARRAY_STRIDE as it was given, so zero stays zero.',
    ],
    'query.pointer': [
      'required',
      ['1.5 §6.1.11', 'SGI', 'MS'],
      'glGetPointerv reports TEXTURE_COORD_ARRAY_POINTER as it was given.',
    ],
    'query.count': [
      'required',
      ['EXT_vertex_array', '1.5 §2.5', 'MS'],
      'The COUNT query exists only with EXT_vertex_array. Without it, the name raises INVALID_ENUM.',
    ],
    'query.conversion': [
      'required',
      ['1.5 §6.1.2', 'ES §6.1.2'],
      'A query converts to its own type: only zero is FALSE, TRUE is 1, and a coordinate rounds to the nearest integer. glGetFixedv scales all but enumerants by 2^16.',
    ],
    'query.strings': [
      'required',
      ['1.5 §6.1.11', 'ES §6.1.5'],
      'glGetString(VERSION) gives the major and minor version, which say what the implementation must provide.',
    ],
  },
  'Fetching elements': {
    'fetch.defaults': [
      'required',
      ['1.5 §2.7', '1.5 §2.8'],
      'Coordinates that an element lacks are t = 0, r = 0 and q = 1, never the current ones.',
    ],
    'fetch.integers': [
      'required',
      ['2.1 §2.8', '1.5 §2.7'],
      'Integer coordinates are signed and keep their value. They are not normalised.',
    ],
    'fetch.live': [
      'required',
      ['1.5 §2.8', '1.5 §2.1', 'EXT_vertex_array'],
      'An array is read when a draw names its elements: earlier edits show, and later ones do not.',
    ],
    'fetch.static': [
      'permitted',
      ['EXT_vertex_array', 'MS'],
      'Only the first `count` elements given to glTexCoordPointerEXT are static, and may be cached.',
    ],
    'fetch.precision': [
      'required',
      ['1.5 §2.1.1'],
      'Each operation on a coordinate is good to about 1 part in 10^5, and magnitudes of at least 2^10 can be represented.',
    ],
    'fetch.non-finite': [
      'required',
      ['1.5 §2.1.1', '1.5 §3.5.1'],
      'NaN, infinity and division by a q of zero give no defined picture, but must not interrupt or end the GL.',
    ],
    'fetch.unaligned': [
      'undefined',
      ['1.5 §2.9'],
      'Data must be aligned as the platform requires, and in a buffer object to a multiple of its own size.',
      'No result is defined, and some processors trap.',
    ],
    'memory.bounds': [
      'required',
      ['1.5 §2.8'],
      'A draw needs only the elements that it names or whose range it declares, so memory before the pointer or after the last of them may be unreadable.',
    ],
    'memory.read-only': [
      'required',
      ['1.5 §2.8'],
      'A draw only reads arrays and indices. They hold the same bytes afterwards.',
    ],
  },
  Drawing: {
    'draw.arrays': [
      'required',
      ARRAYS,
      'glDrawArrays draws elements `first` to `first + count - 1` of every enabled array.',
    ],
    'draw.elements': [
      'required',
      ARRAYS,
      'glDrawElements draws the elements that its unsigned byte, short or int indices name.',
    ],
    'draw.array-element': [
      'required',
      ARRAYS,
      'glArrayElement sets each current value from its enabled array, then emits the vertex if there is one.',
    ],
    'draw.range-elements': [
      'required',
      ['1.5 §2.8'],
      'glDrawRangeElements draws as glDrawElements does. `start` is a promise about the indices, not an offset.',
    ],
    'draw.multi': [
      'required',
      ['1.5 §2.8'],
      'glMultiDrawArrays and glMultiDrawElements draw each entry as a separate call, and skip those with a count of zero.',
    ],
    'draw.modes': [
      'required',
      ['1.5 §2.6.1', '1.5 §2.8'],
      'Arrays draw in every primitive mode, and each vertex keeps its own coordinate.',
    ],
    'draw.incomplete': ['required', ['1.5 §2.6.1'], 'Vertices that do not complete a primitive are dropped.'],
    'draw.order': [
      'required',
      ['1.5 §2.1', 'ES §2.1'],
      'Commands take effect in order. A draw uses the state of its own moment, however late it is carried out.',
    ],
    'draw.sizes': [
      'required',
      ['1.5 §2.8'],
      'No limit is set on an index, on `first`, or on the length of a draw.',
    ],
    'draw.no-vertex-array': [
      'required',
      ['1.5 §2.8', 'EXT_vertex_array'],
      'With the vertex array off, no vertex is emitted, so nothing is drawn. That is no error.',
    ],
    'draw.negative-first': [
      'undefined',
      ['1.5 §2.8'],
      'A negative `first` or element, or an index outside the promised range, has no defined result.',
      'A legal implementation may read any memory.',
    ],
    'current.set': [
      'required',
      ['1.5 §2.7'],
      'glTexCoord sets the current coordinate, with t = 0, r = 0 and q = 1 where it gives none.',
    ],
    'current.preserved': [
      'required',
      ARRAYS,
      'A draw with the array off leaves the current coordinate as it was.',
    ],
    'current.after-draw': [
      'undefined',
      ARRAYS,
      'After glDrawArrays or glDrawElements with the array on, the current coordinate is indeterminate until it is set again.',
    ],
  },
  'glBegin and glEnd': {
    'begin-end.client-state': [
      'permitted',
      ['1.1 §2.6.3', '1.5 §2.6.3', 'SGI', 'MS'],
      'Client state must not be changed between glBegin and glEnd. The error is optional, and without it the result is undefined.',
    ],
    'begin-end.forbidden': [
      'required',
      ['1.1 §2.6.3', '1.5 §2.6.3'],
      'Draw calls and queries between glBegin and glEnd raise INVALID_OPERATION. glArrayElement is allowed.',
    ],
    'begin-end.edits': [
      'permitted',
      ['1.5 §2.8'],
      'If array memory is edited between glBegin and glEnd, glArrayElement may see the old or the new data.',
      'Either result is legal.',
    ],
    'immediate.separate': [
      'required',
      ['1.5 §2.7', '1.5 §2.8'],
      'Vertices given by glVertex take the current coordinate. They neither use nor change array state.',
    ],
  },
  'Interleaved arrays': {
    'interleaved.formats': [
      'required',
      ARRAYS,
      'glInterleavedArrays sets the sizes, types and offsets of table 2.5.',
    ],
    'interleaved.enables': [
      'required',
      ARRAYS,
      'glInterleavedArrays enables the arrays that the format has and disables the rest, whose descriptions stay. Other units’ arrays are left alone.',
    ],
    'interleaved.stride': [
      'required',
      ARRAYS,
      'glInterleavedArrays replaces a stride of zero with the size of the format, which queries then report.',
    ],
    'interleaved.errors': [
      'required',
      ['1.5 §2.5', '1.5 §2.8'],
      'glInterleavedArrays raises INVALID_ENUM for an unknown format, and INVALID_VALUE for a negative stride.',
    ],
  },
  'Attribute stacks': {
    'stack.server': [
      'required',
      ['1.5 §6.1.14', '1.5 §6.2', 'SGI', 'MS'],
      'glPushAttrib and glPopAttrib neither save nor restore array state.',
    ],
    'stack.client': [
      'required',
      ['1.5 §6.1.14', '1.5 §6.2', 'SGI'],
      'CLIENT_VERTEX_ARRAY_BIT saves every array of every unit, the client unit selector, and the buffer bindings.',
    ],
    'stack.client-mask': [
      'required',
      ['1.5 §6.1.14'],
      'A client push without CLIENT_VERTEX_ARRAY_BIT saves no array state, but still takes a place on the stack.',
    ],
    'stack.current': [
      'required',
      ['1.5 §6.1.14', '1.5 §6.2'],
      'The current coordinate and the texture matrix are server state, which a client pop leaves alone.',
    ],
    'stack.server-groups': [
      'required',
      ['1.5 §6.1.14', '1.5 §6.2'],
      'On every unit, CURRENT_BIT saves the current coordinate, TEXTURE_BIT the texgen and texture state, and ENABLE_BIT their switches. No bit saves a matrix.',
    ],
    'stack.depth': [
      'required',
      ['1.5 §6.1.14'],
      'The client stack holds at least 16 entries. Pushing on a full one raises STACK_OVERFLOW, and popping an empty one STACK_UNDERFLOW.',
    ],
    'stack.deleted-buffer': [
      'undefined',
      ['1.5 §2.9', '1.5 §6.1.14'],
      'Nothing is said of popping a binding whose buffer has been deleted.',
      'No result is defined.',
    ],
  },
  'Display lists': {
    'lists.client-state': [
      'required',
      ['1.1 §5.4', '1.5 §5.4', 'MS'],
      'Commands that set or query client state, or that work on buffer objects, are not compiled. They run at once, and compiling is no error.',
    ],
    'lists.capture': [
      'required',
      ['1.1 §5.4', '1.5 §5.4'],
      'A compiled draw copies its elements and indices, from the arrays that are enabled at that moment.',
    ],
    'lists.replay': [
      'required',
      ['1.5 §5.4'],
      'A list runs with the server state of the moment that it is called, and changes no client state.',
    ],
    'lists.server-state': [
      'required',
      ['1.5 §5.4'],
      'A compiled command that sets server state keeps the values that it was given. It takes effect when the list is called, and the effect outlasts the call.',
    ],
    'lists.names': [
      'required',
      ['1.5 §5.4'],
      'A name takes its new list at glEndList. A list that calls another holds only its name.',
    ],
    'lists.deferred-errors': [
      'required',
      ['1.5 §5.4', '1.1 appendix B', '1.5 appendix B'],
      'Under COMPILE a draw is not run. It must draw, or raise its error, when the list is called, and should raise none before.',
    ],
  },
  'After the fetch': {
    'transform.matrix': [
      'required',
      ['1.5 §2.11.2'],
      'The texture matrix multiplies all four coordinates, from whatever source they came.',
    ],
    'transform.matrix-commands': [
      'required',
      ['1.5 §2.11.2', 'ES §2.10.2'],
      'Each matrix command works on the texture matrix as on any other: a load replaces it, and the rest multiply it on the right.',
    ],
    'transform.matrix-stack': [
      'required',
      ['1.5 §2.11.2'],
      'glPushMatrix copies the texture matrix, and glPopMatrix brings the copy back.',
    ],
    'transform.texgen': [
      'required',
      ['1.5 §2.11.4'],
      'Texgen replaces the coordinates for which it is enabled, before the matrix. The rest come from the array.',
    ],
    'transform.clip': [
      'required',
      ['1.5 §2.14.8', '1.5 §2.12'],
      'Clipping interpolates coordinates linearly in clip space.',
    ],
    'raster.projective': [
      'required',
      ['1.5 §3.5.1', '1.5 §3.4.1', '1.5 §3.3.1'],
      'Where q is positive, a fragment samples at s/q, t/q and r/q, interpolated at its centre with perspective correction.',
    ],
    'raster.perspective': [
      'permitted',
      ['1.5 §3.4.1', '1.5 §3.5.1'],
      'Dividing by q at the vertices and interpolating linearly on the screen is allowed, but discouraged.',
    ],
    'raster.polygons': [
      'permitted',
      ['1.5 §3.5.1'],
      'Within a quad or polygon, a coordinate need only be a convex combination of those at the vertices, as any triangulation or scan-line interpolation gives.',
    ],
    'raster.coverage': [
      'required',
      ['1.5 §3.5.1', '1.5 §3.4.1', '1.5 §3.3.1'],
      'A polygon covers the pixel centres inside it. A centre on a shared edge goes to either polygon, and a line may stray by a pixel.',
    ],
    'raster.flat-shading': [
      'required',
      ['1.5 §2.14.7'],
      'Flat shading applies to colours only. Texture coordinates are still interpolated.',
    ],
    'texture.sampling': [
      'required',
      ['1.5 §3.8.7', '1.5 §3.8.8', '1.5 §3.8.9'],
      'A coordinate is wrapped, then filtered at a level of detail that lies within stated bounds.',
    ],
    'texture.dimensions': [
      'required',
      ['1.5 §3.8.8', '1.5 §3.8.15'],
      'A 1D texture is addressed by s, a 2D one by s and t, and a 3D one by s, t and r.',
    ],
    'texture.environment': [
      'required',
      ['1.5 §3.8.13'],
      'The texture environment combines the texel with the fragment’s colour.',
    ],
    'texture.off': [
      'required',
      ['1.5 §3.8.10', '1.5 §3.8.15'],
      'With texturing off or the texture incomplete, coordinates do not affect the picture.',
    ],
    'framebuffer.readback': [
      'required',
      ['1.5 §4.2.3', '1.5 §4.3.2'],
      'glClear fills the colour buffer, and glReadPixels returns it, bottom row first.',
    ],
  },
  Feedback: {
    'feedback.coordinates': [
      'required',
      ['1.5 §5.3', '1.5 §2.14.8'],
      'Feedback returns unit 0’s s, t, r and q after texgen and the matrix, not divided by q.',
    ],
    'feedback.untextured': [
      'required',
      ['1.1 appendix B', '1.5 appendix B'],
      'The coordinates that feedback returns are valid whether or not texturing is on.',
    ],
    'feedback.overflow': [
      'required',
      ['1.5 §5.3'],
      'Feedback writes no more than its buffer holds, and glRenderMode then returns -1.',
    ],
  },
  'Texture units': {
    'units.client-selector': [
      'required',
      ['1.5 §2.8', '1.5 §6.1.2', '1.5 §6.2'],
      'glClientActiveTexture chooses the unit for pointer calls, enables and array queries. It starts at TEXTURE0, and is independent of glActiveTexture.',
    ],
    'units.range': [
      'required',
      ['1.5 §2.8', '1.5 §2.7', '2.1 §2.8', '2.1 §2.7'],
      'Selecting a client unit past the last raises INVALID_ENUM. The limit is MAX_TEXTURE_UNITS, or from GL 2.0 MAX_TEXTURE_COORDS.',
    ],
    'units.draw': [
      'required',
      ['2.1 §2.8', '1.5 §2.8'],
      'A draw feeds each unit from its own array, whichever unit is selected.',
    ],
    'units.current': [
      'required',
      ['1.5 §2.7', '1.5 §6.1.2'],
      'Each unit has a current coordinate. glTexCoord sets unit 0’s, and the query follows glActiveTexture.',
    ],
    'units.matrix': [
      'required',
      ['1.5 §2.11.2'],
      'Each unit has a texture matrix stack, which glActiveTexture selects.',
    ],
  },
  'Buffer objects': {
    'buffers.capture': [
      'required',
      ['1.5 §2.9.1'],
      'A pointer call ties the array to the buffer that is bound at that moment. Later binds do not affect it.',
    ],
    'buffers.offset': [
      'required',
      ['1.5 §2.9.1'],
      'While a buffer is bound to ARRAY_BUFFER, `pointer` is a byte offset into it.',
    ],
    'buffers.mixed': [
      'required',
      ['1.5 §2.9.1'],
      'One draw may take its arrays from any mix of client memory and buffers.',
    ],
    'buffers.update': [
      'required',
      ['1.5 §2.9'],
      'A buffer holds a copy of its data. New contents show in later draws, and not in earlier ones.',
    ],
    'buffers.delete': [
      'required',
      ['1.5 §2.9'],
      'Deleting a buffer resets every binding to it in the context, on every unit.',
    ],
    'buffers.elements': [
      'required',
      ['1.5 §2.9.2'],
      'While an element buffer is bound, `indices` is a byte offset into it.',
    ],
    'buffers.mapped': [
      'required',
      ['1.5 §2.9.1', '2.1 §2.9.1', '3.3 §2.9.3', '4.6 §6.3.2'],
      'Drawing from a mapped buffer raises INVALID_OPERATION. Later versions make that error optional.',
    ],
  },
  'Extensions and ES': {
    'ext.entry-points': [
      'required',
      ['EXT_vertex_array', '1.1 appendix C.1'],
      'glTexCoordPointerEXT, glDrawArraysEXT and glArrayElementEXT work on the same arrays as the core commands.',
    ],
    'ext.count': [
      'required',
      ['EXT_vertex_array', 'MS'],
      'TEXTURE_COORD_ARRAY_COUNT_EXT starts at 0 and reports the `count` given. A negative count raises INVALID_VALUE.',
    ],
    'ext.enable': [
      'required',
      ['EXT_vertex_array'],
      'With EXT_vertex_array, glEnable and glDisable switch the array too, at once even while a list is compiled.',
    ],
    'lock.errors': [
      'required',
      ['EXT_compiled_vertex_array'],
      'Locking needs `first` ≥ 0 and `count` > 0, or raises INVALID_VALUE. A second lock or a stray unlock raises INVALID_OPERATION.',
    ],
    'lock.draws': [
      'required',
      ['EXT_compiled_vertex_array'],
      'Draws within a locked range are unchanged, and still follow pointers and switches. Nothing of a lock outlasts the unlock.',
    ],
    'lock.edits': [
      'undefined',
      ['EXT_compiled_vertex_array'],
      'Editing locked elements, or drawing outside the locked range, has no defined result.',
      'No result is defined.',
    ],
    'type.half-float': [
      'required',
      ['ARB_half_float_vertex', 'NV_half_float'],
      'HALF_FLOAT coordinates are 16-bit floating-point numbers.',
    ],
    'type.packed': [
      'required',
      ['ARB_vertex_type_2_10_10_10_rev', '3.3 §2.8'],
      'The 2_10_10_10_REV types hold s, t, r and q in one word, not normalised. A size of 1, 2 or 3 raises INVALID_OPERATION.',
    ],
    'type.byte': [
      'required',
      ['ES §2.8', 'OES_byte_coordinates'],
      'BYTE coordinates are signed 8-bit integers, not normalised.',
    ],
    'type.fixed': [
      'required',
      ['ES §2.8', 'ES §2.3', 'OES_fixed_point'],
      'FIXED coordinates are signed 16.16 numbers.',
    ],
    'es.formats': [
      'required',
      ['ES §2.8'],
      'ES 1.1 accepts sizes 2 to 4, and BYTE, SHORT, FIXED and FLOAT. Size 1, INT and DOUBLE are errors.',
    ],
  },
} as const satisfies Record<string, Record<string, Row>>;

export type Topic = keyof typeof BY_TOPIC;
export type ClauseId = { [T in Topic]: keyof (typeof BY_TOPIC)[T] }[Topic];

export const TOPICS = Object.keys(BY_TOPIC) as Topic[];

export const CLAUSES: ReadonlyMap<string, Clause> = new Map(
  TOPICS.flatMap((topic) =>
    Object.entries<Row>(BY_TOPIC[topic]).map(
      ([id, [force, sources, rule, unobservable]]): [string, Clause] => [
        id,
        { id: id as ClauseId, topic, force, rule, sources, unobservable },
      ],
    ),
  ),
);

export function sourceName(source: string): string {
  if (source === 'SGI') return 'SGI’s manual page';
  if (source === 'MS') return 'Microsoft’s page';
  return /^\d/.test(source) ? `OpenGL ${source}` : source.replace(/^ES /, 'OpenGL ES 1.1 ');
}

/** The rule and where it stands, on one line. Stored results may name a clause that no longer exists. */
export function citeClause(id: string): string {
  const clause = CLAUSES.get(id);
  return clause ? `${clause.rule} (${id}; ${sourceName(clause.sources[0])})` : id;
}
