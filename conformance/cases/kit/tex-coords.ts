/** A texture coordinate array for a mesh: its values, its layout in memory, and what it should show. */
import { GL } from '../../../reference/api/enums.js';
import type { Address, Run } from '../../program/program.js';
import type { Script } from '../../program/script.js';
import type { Layer, LegendEntry, PaletteName } from '../../program/trial.js';
import { completed, componentBytes, elementBytes, needFormat, TYPES, type TypeName } from './formats.js';
import type { Mesh } from './mesh.js';
import { makeBuffer, onUnit, type Buffer } from './scene.js';
import { chooseCoordinates, chooseStream, transformed, viewFor, type View } from './views.js';

export const STRIDES = ['packed', 'explicit', 'padded', 'interleaved', 'overlapping'] as const;
export type Stride = (typeof STRIDES)[number];

/** Where the coordinates sit in an interleaved element, after a position and some padding. */
const INTERLEAVED_OFFSET = 16;

export interface ArrayOptions {
  size?: number;
  type?: TypeName;
  stride?: Stride | number;
  /** Bytes before element 0. */
  offset?: number;
  view?: View;
  unit?: number;
  palette?: PaletteName;
  inBuffer?: boolean;
  /** Which end of the data lies right against a guard page, whatever the stride. */
  tight?: 'start' | 'end';
  /** Values for each element, in place of chosen ones. */
  values?: number[][];
}

/** Something that a pointer call can be given. */
export interface Source {
  address: Address;
  buffer?: Buffer | undefined;
}

/** Makes a pointer call on a source, with its buffer bound for that call alone. */
export function pointAt(
  t: Script,
  { address, buffer }: Source,
  call: (pointer: Address | number) => void,
): void {
  if (buffer) t.gl.glBindBuffer(GL.ARRAY_BUFFER, buffer.name);
  call(buffer ? address.offset : address);
  if (buffer) t.gl.glBindBuffer(GL.ARRAY_BUFFER, 0);
}

/** Copies a block into a buffer object, and leaves none bound. */
export function upload(t: Script, address: Address): Buffer {
  const buffer = makeBuffer(t, GL.ARRAY_BUFFER, address);
  t.gl.glBindBuffer(GL.ARRAY_BUFFER, 0);
  return buffer;
}

/** The stride argument, the distance between elements, and the offset of the first. */
function layoutOf(
  stride: Stride | number,
  size: number,
  type: TypeName,
): [given: number, step: number, offset: number] {
  const bytes = elementBytes(size, type);
  const unit = componentBytes(type);
  if (typeof stride === 'number') return [stride, stride, 0];
  if (stride === 'packed' || stride === 'explicit') return [stride === 'packed' ? 0 : bytes, bytes, 0];
  if (stride === 'overlapping') return [unit, unit, 0];
  const step =
    stride === 'padded' ? bytes + 3 * Math.max(unit, 4) : INTERLEAVED_OFFSET + Math.ceil(bytes / 8) * 8;
  return [step, step, stride === 'padded' ? 8 : INTERLEAVED_OFFSET];
}

export class TexCoords implements Source {
  readonly size: number;
  readonly type: TypeName;
  readonly stride: number;
  readonly view: View;
  readonly unit: number;
  readonly address: Address;
  buffer: Buffer | undefined;
  /** By element less the mesh's lowest: s, t, r and q. */
  given: number[][] = [];
  /** The texture matrix under which it will be drawn. */
  matrix: number[] | undefined;
  private readonly step: number;

  constructor(
    private readonly t: Script,
    private readonly mesh: Mesh,
    private readonly options: ArrayOptions = {},
  ) {
    const { size = 2, type = 'float', stride = 'packed', unit = 0, tight } = options;
    needFormat(t, size, type);
    const [given, step, usualOffset] = layoutOf(stride, size, type);
    const offset = tight === 'start' && stride !== 'interleaved' ? 0 : (options.offset ?? usualOffset);
    [this.size, this.type, this.stride, this.step, this.unit] = [size, type, given, step, unit];
    this.view = options.view ?? viewFor(size, type, stride === 'overlapping');
    this.matrix = this.view.matrix;
    this.address = { block: t.blocks.length, offset };

    // Real arrays of structures end with their padding. Only cases about memory leave it out.
    const last = tight === 'end' ? elementBytes(size, type) : Math.max(step, elementBytes(size, type));
    const runs = [
      this.fill(options.values),
      ...(stride === 'interleaved' ? [mesh.positionRun(3, step)] : []),
    ];
    const bytes = offset + (mesh.end - 1) * step + last;
    t.block({
      label: 'texCoords',
      type: TYPES[type].scalar,
      bytes,
      runs,
      ...(tight === 'start' && { guardBefore: true }),
    });
    if (options.inBuffer) this.buffer = upload(t, this.address);
  }

  /** Takes new values, and returns them as they would be stored. */
  fill(values?: number[][]): Run {
    const { t, mesh, size, type, step, view } = this;
    const { scalar, encode, isPacked } = TYPES[type];
    const offset = this.address.offset + mesh.lowest * step;
    if (this.options.stride === 'overlapping') {
      const stream = chooseStream(t.random, view, mesh.count + size - 1);
      this.given = mesh.corners.map((_, n) => completed(stream.slice(n, n + size)));
      return { type: scalar, offset, values: encode(stream) };
    }
    values ??= chooseCoordinates(t.random, view, size, type, mesh.count);
    this.given = values.map((each) => completed(each));
    const stored: number[] = [];
    for (const each of values) stored.push(...encode(each));
    return { type: scalar, offset, size: isPacked ? 1 : size, stride: step, values: stored };
  }

  /** Edits client memory in place. */
  overwrite(): void {
    this.t.write(this.address, this.fill());
  }

  /** Calls glTexCoordPointer on whichever unit is selected. */
  pointHere(): void {
    pointAt(this.t, this, (pointer) =>
      this.t.gl.glTexCoordPointer(this.size, TYPES[this.type].gl, this.stride, pointer),
    );
  }

  point(): void {
    onUnit(this.t, 'glClientActiveTexture', this.unit, () => this.pointHere());
  }

  pointAndEnable(): void {
    onUnit(this.t, 'glClientActiveTexture', this.unit, () => {
      this.pointHere();
      this.t.gl.glEnableClientState(GL.TEXTURE_COORD_ARRAY);
    });
  }

  /** What it shows with its values and matrix as they are now, whatever happens to them later. `numbered` is for elements that a case has moved. */
  shown(numbered = (element: number): number => element): Texturing {
    const { lowest } = this.mesh;
    const palette = this.options.palette ?? 'st';
    const legend = this.given.map((given, n): LegendEntry => ({
      label: `element ${numbered(lowest + n)}`,
      given: given.slice(0, this.size),
      shown: transformed(this.matrix, given),
    }));
    return (elements) => ({
      palette,
      coords: elements.map((element) => legend[element - lowest].shown),
      legend,
    });
  }
}

/** What one texture unit should show at some elements. */
export type Texturing = (elements: number[]) => Layer;

/** The same coordinate at every vertex. */
export function constant(coordinates: number[], matrix?: number[], palette: PaletteName = 'st'): Texturing {
  const shown = transformed(matrix, completed(coordinates));
  return (elements) => ({
    palette,
    coords: elements.map(() => shown),
    legend: [{ label: 'the current coordinate', given: coordinates, shown }],
  });
}
