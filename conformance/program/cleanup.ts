/** Derives the calls that undo a program, so that the next can share its context. It touches only what the program did. */
import { GL } from '../../reference/api/enums.js';
import { FRAME_SIZE, isLoaded, type Argument, type Call, type Step } from './program.js';

type Undo = [name: string, ...args: Argument[]];

const DEFAULT_POINTERS: Record<string, Argument[]> = {
  glTexCoordPointer: [4, GL.FLOAT, 0, null],
  glVertexPointer: [4, GL.FLOAT, 0, null],
  glColorPointer: [4, GL.FLOAT, 0, null],
  glSecondaryColorPointer: [3, GL.FLOAT, 0, null],
  glNormalPointer: [GL.FLOAT, 0, null],
  glIndexPointer: [GL.FLOAT, 0, null],
  glFogCoordPointer: [GL.FLOAT, 0, null],
  glEdgeFlagPointer: [0, null],
  glTexCoordPointerEXT: [4, GL.FLOAT, 0, 0, null],
};

const GLOBAL_DEFAULTS: Record<string, Argument[]> = {
  glShadeModel: [GL.SMOOTH],
  glPointSize: [1],
  glLineWidth: [1],
  glDepthFunc: [GL.LESS],
  glViewport: [0, 0, FRAME_SIZE, FRAME_SIZE],
};

const INTERLEAVED = [GL.VERTEX_ARRAY, GL.COLOR_ARRAY, GL.NORMAL_ARRAY, GL.TEXTURE_COORD_ARRAY];
const ARRAYS = new Set<Argument>([
  ...INTERLEAVED,
  GL.INDEX_ARRAY,
  GL.EDGE_FLAG_ARRAY,
  GL.SECONDARY_COLOR_ARRAY,
  GL.FOG_COORD_ARRAY,
]);

export function cleanupOf(steps: readonly Step[]): Call[] {
  // Keyed, so that each is done once. Buffers are unbound first, since pointer calls capture them.
  const first = new Map<Argument, Undo>();
  const perUnit = new Map<Argument | string, Undo[]>();
  const last = new Map<string, Undo[]>();
  const deletions: Undo[] = [];
  const units = new Set<Argument>();
  const selectors = new Set<string>();

  for (const step of steps) {
    // Optional calls only put state to its usual value.
    if (step.op !== 'call' || step.optional) continue;
    const { name, args } = step;
    const subject = args[0];
    if (name in DEFAULT_POINTERS) perUnit.set(name, [[name, ...DEFAULT_POINTERS[name]]]);
    else if (name in GLOBAL_DEFAULTS) last.set(name, [[name, ...GLOBAL_DEFAULTS[name]]]);
    else if (name === 'glEnableClientState' || name === 'glEnable') {
      if (ARRAYS.has(subject)) perUnit.set(subject, [['glDisableClientState', subject]]);
      else if (name === 'glEnable') perUnit.set(subject, [['glDisable', subject]]);
    } else if (name === 'glInterleavedArrays') {
      for (const array of INTERLEAVED) perUnit.set(array, [['glDisableClientState', array]]);
      perUnit.set('glTexCoordPointer', [['glTexCoordPointer', ...DEFAULT_POINTERS.glTexCoordPointer]]);
    } else if (name === 'glMatrixMode') {
      const reset: Undo[] = [['glMatrixMode', subject], ['glLoadIdentity'], ['glMatrixMode', GL.MODELVIEW]];
      if (subject === GL.TEXTURE) perUnit.set(subject, reset);
      else last.set(`matrix ${subject as number}`, reset);
    } else if (name === 'glTexEnvi')
      perUnit.set(name, [[name, GL.TEXTURE_ENV, GL.TEXTURE_ENV_MODE, GL.MODULATE]]);
    else if (name === 'glBindTexture') perUnit.set(`texture ${subject as number}`, [[name, subject, 0]]);
    else if (name === 'glBindBuffer') first.set(subject, [name, subject, 0]);
    else if (name === 'glGenTextures') deletions.push(['glDeleteTextures', ...args]);
    else if (name === 'glGenBuffers') deletions.push(['glDeleteBuffers', ...args]);
    else if (name === 'glGenLists') deletions.push(['glDeleteLists', { load: step.into! }, subject]);
    else if (name === 'glActiveTexture' || name === 'glClientActiveTexture') {
      selectors.add(name);
      const isUnit = isLoaded(subject)
        ? subject.plus! < GL.TEXTURE0
        : Number(subject) > GL.TEXTURE0 && Number(subject) < GL.TEXTURE0 + 8;
      if (isUnit) units.add(subject);
    }
  }

  const unitUndos = [...perUnit.values()].flat();
  const undos: Undo[] = [
    // What a target has batched must not outlive the program's memory, nor shape the next program's vertices.
    ['glFlush'],
    ...first.values(),
    ...[...units, GL.TEXTURE0].flatMap((unit) => [
      ...[...selectors].map((name): Undo => [name, unit]),
      ...unitUndos,
    ]),
    ...[...last.values()].flat(),
    ...deletions,
  ];
  return undos.map(([name, ...args]) => ({ op: 'call', name, args }));
}
