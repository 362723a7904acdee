/** Section 2.11.2: the matrix stacks. */
import { GL } from '../api/enums.js';
import { readValues, type Values } from '../api/pointers.js';
import { fromFixed, type Scalar } from '../api/scalars.js';
import {
  frustum,
  identity,
  multiply,
  ortho,
  rotation,
  scaling,
  translation,
  transpose,
  type Box,
  type Matrix,
} from '../pipeline/matrix.js';
import { check, checkEnum, checkValue } from './errors.js';
import type { MatrixStack, State } from './state.js';

// [units.matrix]
function currentStack(state: State): MatrixStack {
  if (state.matrixMode === GL.TEXTURE) return state.unit.matrices;
  return state.matrixMode === GL.MODELVIEW ? state.modelview : state.projection;
}

function checkBox([left, right, bottom, top, near, far]: Box): void {
  checkValue(left !== right && bottom !== top && near !== far);
}

function takingFixed<Args extends number[]>(command: (...args: Args) => void): (...args: Args) => void {
  return (...args) => command(...(args.map(fromFixed) as Args));
}

export function matrixCommands(state: State) {
  const load = (matrix: Matrix): void => {
    currentStack(state).top = matrix;
  };
  const apply = (matrix: Matrix): void => load(multiply(currentStack(state).top, matrix));
  const read = (m: Values, scalar: Scalar): Matrix => Float64Array.from(readValues(m, scalar, 16));
  const translate = (x: number, y: number, z: number): void => apply(translation(x, y, z));
  const scale = (x: number, y: number, z: number): void => apply(scaling(x, y, z));
  const rotate = (angle: number, x: number, y: number, z: number): void => apply(rotation(angle, x, y, z));
  const glOrtho = (...box: Box): void => {
    checkBox(box);
    apply(ortho(box));
  };
  const glFrustum = (...box: Box): void => {
    checkBox(box);
    checkValue(box[4] > 0 && box[5] > 0);
    apply(frustum(box));
  };

  return {
    glMatrixMode(mode: number): void {
      checkEnum(mode === GL.MODELVIEW || mode === GL.PROJECTION || mode === GL.TEXTURE);
      state.matrixMode = mode;
    },
    // [transform.matrix-commands]
    glLoadIdentity: (): void => load(identity()),
    glLoadMatrixf: (m: Values): void => load(read(m, 'float')),
    glLoadMatrixd: (m: Values): void => load(read(m, 'double')),
    glMultMatrixf: (m: Values): void => apply(read(m, 'float')),
    glMultMatrixd: (m: Values): void => apply(read(m, 'double')),
    glTranslatef: translate,
    glTranslated: translate,
    glScalef: scale,
    glScaled: scale,
    glRotatef: rotate,
    glRotated: rotate,
    glOrtho,
    glFrustum,
    glLoadTransposeMatrixf: (m: Values): void => load(transpose(read(m, 'float'))),
    glLoadTransposeMatrixd: (m: Values): void => load(transpose(read(m, 'double'))),
    glMultTransposeMatrixf: (m: Values): void => apply(transpose(read(m, 'float'))),
    glMultTransposeMatrixd: (m: Values): void => apply(transpose(read(m, 'double'))),

    // ES 1.1, section 2.10.2.
    glOrthof: glOrtho,
    glFrustumf: glFrustum,
    glLoadMatrixx: (m: Values): void => load(read(m, 'int').map(fromFixed)),
    glMultMatrixx: (m: Values): void => apply(read(m, 'int').map(fromFixed)),
    glTranslatex: takingFixed(translate),
    glScalex: takingFixed(scale),
    glRotatex: takingFixed(rotate),
    glOrthox: takingFixed(glOrtho),
    glFrustumx: takingFixed(glFrustum),

    // [transform.matrix-stack]
    glPushMatrix(): void {
      const stack = currentStack(state);
      check(stack.below.length + 1 < stack.limit, GL.STACK_OVERFLOW);
      stack.below.push(stack.top);
    },
    glPopMatrix(): void {
      const matrix = currentStack(state).below.pop();
      check(matrix, GL.STACK_UNDERFLOW);
      load(matrix);
    },
  };
}
