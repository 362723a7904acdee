/**
 * The one table of commands. The reference's dispatch, the recorder, the executor, the native
 * binding and the printers all follow it, and a test holds it to Khronos's gl.xml.
 */
import type { Feature } from './features.js';
import { SUFFIXES, type Suffix } from './scalars.js';

export interface Parameter {
  /** The C type, such as `GLint` or `const GLfloat*`. */
  type: string;
  name: string;
}

export interface Command {
  name: string;
  returns: string;
  parameters: Parameter[];
  feature: Feature;
  /** The name under the extension that introduced it. */
  alias: string | undefined;
  /** Placed in a display list rather than run at once (section 5.4). */
  compiled: boolean;
  /** Allowed between glBegin and glEnd (section 2.6.3). */
  insideBegin: boolean;
}

type Kind = 'immediate' | 'compiled' | 'per-vertex';
type Group = [feature: Feature, kind: Kind, prototypes: string[], aliasSuffix?: string];

/** Every prototype of a family such as glTexCoord{1234}{sifd}[v]. */
function family(
  stem: string,
  sizes: (number | '')[],
  suffixes: Suffix[],
  names: string,
  lead = '',
): string[] {
  return sizes.flatMap((size) =>
    suffixes.flatMap((suffix) => {
      const type = `GL${SUFFIXES[suffix]}`;
      const scalars = names.split(' ', size || 1).map((name) => `${type} ${name}`);
      const name = `${stem}${size}${suffix}`;
      return [`${name}(${lead}${scalars.join(', ')})`, `${name}v(${lead}const ${type}* v)`];
    }),
  );
}

const SIGNED: Suffix[] = ['s', 'i', 'f', 'd'];
const EVERY: Suffix[] = ['b', 'ub', 's', 'us', 'i', 'ui', 'f', 'd'];
const SOURCE = 'GLsizei stride, const void* pointer';
const COUNTED = 'GLsizei stride, GLsizei count, const void* pointer';
const IMAGE = 'GLint border, GLenum format, GLenum type, const void* pixels';
const LEVEL = 'GLenum target, GLint level, GLint internalformat, GLsizei width';
const RGBA = 'GLfloat red, GLfloat green, GLfloat blue, GLfloat alpha';

/** Parameters of one type, from their names. */
function all(type: string, names: string): string {
  return names
    .split(' ')
    .map((name) => `${type} ${name}`)
    .join(', ');
}

function projections(suffix: string, type: string): string[] {
  return ['glOrtho', 'glFrustum'].map(
    (stem) => `${stem}${suffix}(${all(type, 'left right bottom top zNear zFar')})`,
  );
}

function matrixCommands(suffix: string, type: string): string[] {
  return [
    `glLoadMatrix${suffix}(const ${type}* m)`,
    `glMultMatrix${suffix}(const ${type}* m)`,
    `glTranslate${suffix}(${all(type, 'x y z')})`,
    `glScale${suffix}(${all(type, 'x y z')})`,
    `glRotate${suffix}(${all(type, 'angle x y z')})`,
  ];
}

/** A setter in its i, f, iv and fv forms. */
function setters(stem: string, first: string, suffixes: Suffix[] = ['i', 'f']): string[] {
  return family(stem, [''], suffixes, 'param', `GLenum ${first}, GLenum pname, `);
}

const GROUPS: Group[] = [
  [
    'core',
    'immediate',
    [
      `glVertexPointer(GLint size, GLenum type, ${SOURCE})`,
      `glNormalPointer(GLenum type, ${SOURCE})`,
      `glColorPointer(GLint size, GLenum type, ${SOURCE})`,
      `glTexCoordPointer(GLint size, GLenum type, ${SOURCE})`,
      'glEnableClientState(GLenum array)',
      'glDisableClientState(GLenum array)',
      'glGenTextures(GLsizei n, GLuint* textures)',
      'glDeleteTextures(GLsizei n, const GLuint* textures)',
      'glPixelStorei(GLenum pname, GLint param)',
      'glReadPixels(GLint x, GLint y, GLsizei width, GLsizei height, GLenum format, GLenum type, void* pixels)',
      'const GLubyte* glGetString(GLenum name)',
      'glFlush()',
      'glFinish()',
    ],
  ],
  [
    'core',
    'compiled',
    [
      'glDrawArrays(GLenum mode, GLint first, GLsizei count)',
      'glEnable(GLenum cap)',
      'glDisable(GLenum cap)',
      'glHint(GLenum target, GLenum mode)',
      'glMatrixMode(GLenum mode)',
      'glLoadIdentity()',
      ...matrixCommands('f', 'GLfloat'),
      'glPushMatrix()',
      'glPopMatrix()',
      'glViewport(GLint x, GLint y, GLsizei width, GLsizei height)',
      'glBindTexture(GLenum target, GLuint texture)',
      `glTexImage2D(${LEVEL}, GLsizei height, ${IMAGE})`,
      ...setters('glTexParameter', 'target'),
      ...setters('glTexEnv', 'target'),
      'glShadeModel(GLenum mode)',
      'glPointSize(GLfloat size)',
      'glLineWidth(GLfloat width)',
      'glDepthFunc(GLenum func)',
      'glDepthMask(GLboolean flag)',
      `glClearColor(${RGBA})`,
      'glClear(GLbitfield mask)',
    ],
  ],
  [
    'desktop',
    'immediate',
    [
      `glIndexPointer(GLenum type, ${SOURCE})`,
      `glEdgeFlagPointer(${SOURCE})`,
      'glGetDoublev(GLenum pname, GLdouble* data)',
    ],
  ],
  [
    'desktop',
    'compiled',
    [
      ...matrixCommands('d', 'GLdouble'),
      ...projections('', 'GLdouble'),
      'glDepthRange(GLdouble n, GLdouble f)',
      'glClearDepth(GLdouble depth)',
    ],
  ],
  [
    'desktop',
    'per-vertex',
    [
      ...family('glTexCoord', [1, 2, 3, 4], SIGNED, 's t r q'),
      ...family('glColor', [3, 4], EVERY, 'red green blue alpha'),
      ...family('glNormal', [3], ['b', ...SIGNED], 'nx ny nz'),
      ...family('glIndex', [''], ['ub', ...SIGNED], 'c'),
      'glEdgeFlag(GLboolean flag)',
    ],
  ],
  [
    'es',
    'immediate',
    [
      ...matrixCommands('x', 'GLfixed'),
      ...projections('f', 'GLfloat'),
      ...projections('x', 'GLfixed'),
      `glMultiTexCoord4x(GLenum target, ${all('GLfixed', 's t r q')})`,
      'glGetFixedv(GLenum pname, GLfixed* data)',
    ],
  ],
  ['errors', 'immediate', ['GLenum glGetError()']],
  [
    'queries',
    'immediate',
    [
      'GLboolean glIsEnabled(GLenum cap)',
      'glGetBooleanv(GLenum pname, GLboolean* data)',
      'glGetIntegerv(GLenum pname, GLint* data)',
      'glGetFloatv(GLenum pname, GLfloat* data)',
      'glGetPointerv(GLenum pname, void** params)',
    ],
  ],
  [
    'draw-elements',
    'compiled',
    ['glDrawElements(GLenum mode, GLsizei count, GLenum type, const void* indices)'],
  ],
  ['immediate-mode', 'compiled', ['glBegin(GLenum mode)']],
  ['immediate-mode', 'per-vertex', ['glEnd()', ...family('glVertex', [2, 3, 4], SIGNED, 'x y z w')]],
  ['array-element', 'per-vertex', ['glArrayElement(GLint i)']],
  ['interleaved-arrays', 'immediate', [`glInterleavedArrays(GLenum format, ${SOURCE})`]],
  [
    'display-lists',
    'immediate',
    [
      'GLuint glGenLists(GLsizei range)',
      'glNewList(GLuint list, GLenum mode)',
      'glEndList()',
      'glDeleteLists(GLuint list, GLsizei range)',
      'GLboolean glIsList(GLuint list)',
    ],
  ],
  ['display-lists', 'per-vertex', ['glCallList(GLuint list)']],
  ['attrib-stack', 'compiled', ['glPushAttrib(GLbitfield mask)', 'glPopAttrib()']],
  ['client-attrib-stack', 'immediate', ['glPushClientAttrib(GLbitfield mask)', 'glPopClientAttrib()']],
  [
    'feedback',
    'immediate',
    ['glFeedbackBuffer(GLsizei size, GLenum type, GLfloat* buffer)', 'GLint glRenderMode(GLenum mode)'],
  ],
  ['feedback', 'compiled', ['glPassThrough(GLfloat token)']],
  ['texgen', 'compiled', setters('glTexGen', 'coord', ['i', 'f', 'd'])],
  ['texture-1d', 'compiled', [`glTexImage1D(${LEVEL}, ${IMAGE})`]],
  ['texture-3d', 'compiled', [`glTexImage3D(${LEVEL}, GLsizei height, GLsizei depth, ${IMAGE})`], 'EXT'],
  [
    'draw-range-elements',
    'compiled',
    [
      'glDrawRangeElements(GLenum mode, GLuint start, GLuint end, GLsizei count, GLenum type, const void* indices)',
    ],
    'EXT',
  ],
  ['multitexture', 'immediate', ['glClientActiveTexture(GLenum texture)'], 'ARB'],
  ['multitexture', 'compiled', ['glActiveTexture(GLenum texture)'], 'ARB'],
  [
    'multitexture',
    'per-vertex',
    family('glMultiTexCoord', [1, 2, 3, 4], SIGNED, 's t r q', 'GLenum target, '),
    'ARB',
  ],
  [
    'transpose-matrix',
    'compiled',
    ['glLoad', 'glMult'].flatMap((verb) => [
      `${verb}TransposeMatrixf(const GLfloat* m)`,
      `${verb}TransposeMatrixd(const GLdouble* m)`,
    ]),
    'ARB',
  ],
  [
    'multi-draw',
    'compiled',
    [
      'glMultiDrawArrays(GLenum mode, const GLint* first, const GLsizei* count, GLsizei drawcount)',
      'glMultiDrawElements(GLenum mode, const GLsizei* count, GLenum type, const void*const* indices, GLsizei drawcount)',
    ],
    'EXT',
  ],
  ['secondary-color', 'immediate', [`glSecondaryColorPointer(GLint size, GLenum type, ${SOURCE})`], 'EXT'],
  ['fog-coord', 'immediate', [`glFogCoordPointer(GLenum type, ${SOURCE})`], 'EXT'],
  [
    'buffer-objects',
    'immediate',
    [
      'glGenBuffers(GLsizei n, GLuint* buffers)',
      'glDeleteBuffers(GLsizei n, const GLuint* buffers)',
      'glBindBuffer(GLenum target, GLuint buffer)',
      'glBufferData(GLenum target, GLsizeiptr size, const void* data, GLenum usage)',
      'glBufferSubData(GLenum target, GLintptr offset, GLsizeiptr size, const void* data)',
      'GLboolean glIsBuffer(GLuint buffer)',
    ],
    'ARB',
  ],
  [
    'map-buffer',
    'immediate',
    ['void* glMapBuffer(GLenum target, GLenum access)', 'GLboolean glUnmapBuffer(GLenum target)'],
    'ARB',
  ],
  [
    'ext-vertex-array',
    'immediate',
    [
      `glVertexPointerEXT(GLint size, GLenum type, ${COUNTED})`,
      `glNormalPointerEXT(GLenum type, ${COUNTED})`,
      `glColorPointerEXT(GLint size, GLenum type, ${COUNTED})`,
      `glIndexPointerEXT(GLenum type, ${COUNTED})`,
      `glTexCoordPointerEXT(GLint size, GLenum type, ${COUNTED})`,
      'glEdgeFlagPointerEXT(GLsizei stride, GLsizei count, const GLboolean* pointer)',
      'glGetPointervEXT(GLenum pname, void** params)',
    ],
  ],
  ['ext-vertex-array', 'compiled', ['glDrawArraysEXT(GLenum mode, GLint first, GLsizei count)']],
  ['ext-vertex-array', 'per-vertex', ['glArrayElementEXT(GLint i)']],
  ['locked-arrays', 'immediate', ['glLockArraysEXT(GLint first, GLsizei count)', 'glUnlockArraysEXT()']],
];

// ES 1.1 keeps these few members of the desktop families.
const ALSO_IN_ES = new Set(['glColor4f', 'glColor4ub', 'glNormal3f']);

function parse(prototype: string, [feature, kind, , aliasSuffix]: Group): Command {
  const [, returns = 'void', name, list] = /^(?:(.+) )?(\w+)\((.*)\)$/.exec(prototype)!;
  const parameters = (list ? list.split(', ') : []).map((text): Parameter => {
    const space = text.lastIndexOf(' ');
    return { type: text.slice(0, space), name: text.slice(space + 1) };
  });
  return {
    name,
    returns,
    parameters,
    feature: ALSO_IN_ES.has(name) ? 'core' : feature,
    alias: aliasSuffix && name + aliasSuffix,
    compiled: kind !== 'immediate',
    insideBegin: kind === 'per-vertex',
  };
}

export const COMMANDS: ReadonlyMap<string, Command> = new Map(
  GROUPS.flatMap((group) => group[2].map((prototype) => parse(prototype, group))).map((command) => [
    command.name,
    command,
  ]),
);
