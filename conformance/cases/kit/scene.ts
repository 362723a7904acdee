/** A cleared frame, its textures, and the picture that should build up in it. */
import { GL } from '../../../reference/api/enums.js';
import { FRAME_SIZE, type Address, type Loaded } from '../../program/program.js';
import type { CheckOptions, Script } from '../../program/script.js';
import type { Faculty, Levels, PaletteName, Shape } from '../../program/trial.js';
import { byteOfLevel, PALETTES, paletteTexels, TEXELS } from '../../verify/palettes.js';
import { PANEL } from './figures.js';

export const WHITE: Levels = [7, 7, 7];

/** A pixel of slack keeps a coarse rasterizer from failing every case about arrays. Exact coverage has its own cases. */
const SLACK = 1;

const TARGETS = [GL.TEXTURE_1D, GL.TEXTURE_2D, GL.TEXTURE_3D];
const texelsOf: Partial<Record<PaletteName, number[]>> = {};

export interface Buffer {
  name: Loaded;
  address: Address;
  /** The step that observes its name. */
  step: number;
}

/** Some shims treat a texture matrix differently once it has been touched. Touching it always keeps verdicts apart from order. */
export function resetMatrices(t: Script): void {
  if (t.isFirstUse) return;
  for (const mode of [GL.TEXTURE, GL.MODELVIEW]) {
    t.gl.glMatrixMode(mode);
    t.gl.glLoadIdentity();
  }
}

export function startFrame(t: Script, color: number[]): void {
  t.optional(() => {
    t.gl.glDisable(GL.DITHER);
    // Multisampling starts on, and blends edges. A shim from before GL 1.3 may not take the name well.
    t.gl.glDisable(t.es || (t.version ?? Infinity) >= 13 ? GL.MULTISAMPLE : GL.DITHER);
    t.gl.glColor4f(1, 1, 1, 1);
    resetMatrices(t);
  });
  clearFrame(t, color);
}

function clearFrame(t: Script, [red, green, blue]: number[]): void {
  t.gl.glClearColor(red / 255, green / 255, blue / 255, 1);
  t.gl.glClear(GL.COLOR_BUFFER_BIT);
}

export function readFrame(t: Script, width: number, height: number): number {
  return t.step({ op: 'frame', width, height });
}

/** Makes, binds and enables a texture on the active unit. The caller uploads its images. */
export function makeTexture(
  t: Script,
  target: number,
  minFilter: number = GL.NEAREST,
  magFilter = minFilter,
): Loaded {
  const { name } = t.generate('glGenTextures');
  t.gl.glBindTexture(target, name);
  t.gl.glTexParameteri(target, GL.TEXTURE_MIN_FILTER, minFilter);
  t.gl.glTexParameteri(target, GL.TEXTURE_MAG_FILTER, magFilter);
  t.gl.glEnable(target);
  return name;
}

/** Gives the texture that is bound on the active unit its image. */
export function uploadPalette(t: Script, palette: PaletteName): void {
  const { dimensions } = PALETTES[palette];
  t.call(`glTexImage${dimensions}D`, [
    TARGETS[dimensions - 1],
    0,
    GL.RGB,
    ...Array<number>(dimensions).fill(TEXELS),
    0,
    GL.RGB,
    GL.UNSIGNED_BYTE,
    t.data('texels', 'ubyte', (texelsOf[palette] ??= paletteTexels(PALETTES[palette]))),
  ]);
}

/** Runs `body` with a selector on a unit, then puts it back. Unit 0 needs no multitexturing. */
export function onUnit<T>(
  t: Script,
  selector: 'glActiveTexture' | 'glClientActiveTexture',
  unit: number,
  body: () => T,
): T {
  if (unit === 0) return body();
  t.call(selector, [GL.TEXTURE0 + unit]);
  const result = body();
  t.call(selector, [GL.TEXTURE0]);
  return result;
}

/** A buffer object that holds a copy of a block. It is left bound. */
export function makeBuffer(
  t: Script,
  target: number,
  { block }: Address,
  usage: number = GL.STATIC_DRAW,
): Buffer {
  const buffer = t.generate('glGenBuffers');
  t.gl.glBindBuffer(target, buffer.name);
  t.gl.glBufferData(target, t.blocks[block].bytes, { block, offset: 0 }, usage);
  return buffer;
}

/** ES has no glTexCoord, and the desktop may have no glMultiTexCoord. */
export function setCurrent(t: Script, coordinates: number[], unit = 0): void {
  const [s, tt = 0, r = 0, q = 1] = coordinates;
  if (t.es || unit > 0) t.gl.glMultiTexCoord4f(GL.TEXTURE0 + unit, s, tt, r, q);
  else t.call(`glTexCoord${coordinates.length}f`, coordinates);
}

export class Scene {
  readonly shapes: Shape[] = [];
  readonly relies = new Set<Faculty>(['readback']);
  readonly background: Levels;
  slack = SLACK;

  constructor(readonly t: Script) {
    this.background = [t.random.below(4), t.random.below(4), 0];
    t.setup(() => startFrame(t, this.background.map(byteOfLevel)));
  }

  clear(): void {
    clearFrame(this.t, this.background.map(byteOfLevel));
    this.shapes.length = 0;
  }

  addTexture(palette: PaletteName, unit = 0): Loaded {
    const { t } = this;
    this.relies.add('draw').add('texture');
    return t.setup(() =>
      onUnit(t, 'glActiveTexture', unit, () => {
        if (unit > 0) t.optional(() => resetMatrices(t));
        const name = makeTexture(t, TARGETS[PALETTES[palette].dimensions - 1]);
        uploadPalette(t, palette);
        return name;
      }),
    );
  }

  /** Runs matrix commands on a unit's texture matrix. */
  editMatrix(edit: () => void, unit = 0): void {
    const { t } = this;
    t.needs('texture-matrix');
    this.relies.add('texture-matrix');
    onUnit(t, 'glActiveTexture', unit, () => {
      t.gl.glMatrixMode(GL.TEXTURE);
      edit();
      t.gl.glMatrixMode(GL.MODELVIEW);
    });
  }

  loadMatrix(matrix: number[], unit = 0): void {
    this.editMatrix(() => this.t.gl.glLoadMatrixf(this.t.data('matrix', 'float', matrix)), unit);
  }

  /** For a matrix that is only a means of seeing. Some shims notice it only once the modelview has been set too. */
  loadView(matrix: number[], unit = 0): void {
    this.loadMatrix(matrix, unit);
    this.t.setup(() => this.t.gl.glLoadIdentity());
  }

  /** Reads back the panels in use, or at least `panels` of them, and expects the shapes so far. */
  expect(options: CheckOptions & { panels?: number } = {}): void {
    const { panels = 1, ...check } = options;
    const reaches = (axis: number): boolean =>
      this.shapes.some(({ corners }) => corners.some((corner) => corner[axis] > PANEL));
    const width = panels > 1 || reaches(0) ? FRAME_SIZE : PANEL;
    const height = panels > 2 || reaches(1) ? FRAME_SIZE : PANEL;
    const picture = {
      width,
      height,
      background: this.background,
      shapes: [...this.shapes],
      slack: this.slack,
    };
    this.t.expect(
      readFrame(this.t, width, height),
      { kind: 'picture', picture },
      { relies: [...this.relies], ...check },
    );
  }
}
