/** What a random program has made so far, and the steps that keep its next draw clear of undefined behaviour. */
import { GL } from '../../reference/api/enums.js';
import { slotOf, type ClientArray } from '../../reference/state/state.js';
import { cornersIn, FIGURES, objectPosition } from '../cases/kit/figures.js';
import { componentBytes, elementBytes, needFormat, TYPES, type TypeName } from '../cases/kit/formats.js';
import { makeBuffer, Scene, setCurrent, type Buffer } from '../cases/kit/scene.js';
import { centreOf } from '../cases/kit/views.js';
import type { Address, Argument, Loaded, Run } from '../program/program.js';
import type { Script } from '../program/script.js';
import { Model, UNIT_PALETTES } from './model.js';

/** Every array holds the four corners of each of the four panels, anticlockwise. */
export const CORNERS = [0, 1, 2, 3].flatMap((panel) => cornersIn(panel, FIGURES['line-loop']));

export interface Layout {
  size: number;
  type: TypeName;
  /** As glTexCoordPointer takes it. */
  stride: number;
  offset: number;
  /** Added to s and t: whole turns of the texture, which only a loss of range or precision shows. */
  turns?: number;
}

export const PLAIN: Layout = { size: 2, type: 'float', stride: 0, offset: 0 };

interface Stored {
  layout: Layout;
  address: Address;
  buffer?: Buffer;
}

export class World {
  readonly scene: Scene;
  readonly model: Model;
  /** By the reference's name for them. */
  readonly buffers = new Map<number, Stored & { buffer: Buffer }>();
  readonly lists: { name: Loaded; arrayUnits: number[] }[] = [];
  /** Units whose current coordinate is not known. */
  readonly indeterminate = new Set([0, 1]);
  /** Those that were not known when CURRENT_BIT was pushed. */
  pushedIndeterminate: number[] = [];
  private readonly arrays = new Map<number, Stored>();
  /** By unit. */
  readonly textures = new Map<number, Loaded>();
  private readonly positions: Address;
  /** The arguments of the last pointer call into client memory. */
  private lastPointer: Argument[] = [];

  /** `base` is the element of the first corner. */
  constructor(
    readonly t: Script,
    readonly base: number,
  ) {
    this.scene = new Scene(t);
    this.model = new Model(t, this.scene.shapes);
    this.addTexture(0);
    this.positions = t.block({
      label: 'positions',
      type: 'float',
      bytes: 12 * (base + CORNERS.length),
      runs: [this.positionRun(3, 12, 0)],
    });
    t.setup(() => {
      this.pointPositions();
      t.gl.glEnableClientState(GL.VERTEX_ARRAY);
      this.point(PLAIN, false);
      t.gl.glEnableClientState(GL.TEXTURE_COORD_ARRAY);
    });
  }

  /** A unit's arrays keep whatever an earlier program left until this one sets them. */
  selectClientUnit(unit: number): void {
    this.t.gl.glClientActiveTexture(GL.TEXTURE0 + unit);
    this.addTexture(unit);
    const { pointer, buffer } = this.model.state.array('texCoord');
    if (pointer === null && !buffer) this.prepare(() => this.point(PLAIN, false));
  }

  positionRun(size: number, stride: number, offset: number): Run {
    return {
      type: 'float',
      offset: offset + this.base * stride,
      size,
      stride,
      values: CORNERS.flatMap((corner) => objectPosition(corner).slice(0, size)),
    };
  }

  /** Values of about the texture's own size, so that they show under any of the matrices in use. */
  coordinates(size: number, isInteger = false): number[] {
    const { random } = this.t;
    const along = (): number => (isInteger ? random.below(3) - 1 : centreOf(random.below(12) - 3));
    return [along(), along(), (1 + 2 * random.below(2)) / (isInteger ? 1 : 4), 1 + random.below(2)].slice(
      0,
      size,
    );
  }

  /** New values for an array. */
  runOf({ size, type, stride, offset, turns = 0 }: Layout): Run {
    const { scalar, encode, isInteger } = TYPES[type];
    const step = stride || elementBytes(size, type);
    return {
      type: scalar,
      offset: offset + this.base * step,
      size,
      stride: step,
      values: CORNERS.flatMap(() =>
        encode(this.coordinates(size, isInteger).map((value, c) => (c < 2 ? value + turns : value))),
      ),
    };
  }

  bind(target: number, buffer: Buffer | undefined): void {
    const { arrayBuffer, elementBuffer } = this.model.state.client;
    if (buffer || (target === GL.ARRAY_BUFFER ? arrayBuffer : elementBuffer))
      this.t.gl.glBindBuffer(target, buffer?.name ?? 0);
  }

  /** Makes an array, binds what its pointer call needs, and returns the pointer to give. */
  store(layout: Layout, inBuffer: boolean, others: Run[] = []): Address | number {
    const { t } = this;
    const { size, type, stride, offset } = layout;
    needFormat(t, size, type);
    if (stride > 2048) t.onlyWhere({ versions: [0, 44] });
    const element = elementBytes(size, type);
    const bytes = offset + (this.base + CORNERS.length - 1) * (stride || element) + Math.max(stride, element);
    const { block } = t.block({
      label: 'texCoords',
      type: TYPES[type].scalar,
      bytes,
      runs: [this.runOf(layout), ...others],
    });
    const stored = { layout, address: { block, offset } };
    this.arrays.set(block, stored);
    if (!inBuffer) {
      this.bind(GL.ARRAY_BUFFER, undefined);
      return stored.address;
    }
    const buffer = this.prepare(() => makeBuffer(t, GL.ARRAY_BUFFER, stored.address));
    this.buffers.set(this.model.state.client.arrayBuffer!.name, { ...stored, buffer });
    return offset;
  }

  point(layout: Layout, inBuffer: boolean): void {
    const args = [layout.size, TYPES[layout.type].gl, layout.stride, this.store(layout, inBuffer)];
    if (!inBuffer) this.lastPointer = args;
    this.t.gl.glTexCoordPointer(...args);
  }

  pointAgain(): void {
    this.bind(GL.ARRAY_BUFFER, undefined);
    this.t.gl.glTexCoordPointer(...this.lastPointer);
  }

  pointPositions(): void {
    this.bind(GL.ARRAY_BUFFER, undefined);
    this.t.gl.glVertexPointer(3, GL.FLOAT, 0, this.positions);
  }

  /** Undefined for an array whose buffer has been deleted. */
  storedFor({ pointer, buffer }: ClientArray): Stored | undefined {
    return buffer ? this.buffers.get(buffer.name) : this.arrays.get(this.model.blockOf(pointer));
  }

  /** Set-up clears the error flags, so those that are due are read first. */
  prepare<T>(record: () => T): T {
    this.model.catchUp();
    if (this.model.pendingErrors.length > 0) this.expectErrors();
    return this.t.setup(record);
  }

  expectErrors(): void {
    this.model.catchUp();
    const [first, ...others] = this.model.pendingErrors;
    if (first === undefined) this.t.expectNoError();
    else this.t.expectError([first], { others, clause: 'error.flag' });
  }

  look(): void {
    this.model.catchUp();
    this.scene.expect({ panels: 4, incidental: this.scene.shapes.length === 0 || undefined });
  }

  /** Re-points any enabled array that has lost its buffer, and returns the units whose arrays are on. */
  readyArrays(): number[] {
    const { client } = this.model.state;
    const isDangling = ({ pointer, buffer }: ClientArray): boolean => !buffer && !ArrayBuffer.isView(pointer);
    if (isDangling(client.arrays[slotOf('vertex')])) this.pointPositions();
    const enabled = client.arrays.filter((array) => array.enabled && array.name === 'texCoord');
    for (const { unit } of enabled.filter(isDangling)) {
      const selected = client.clientUnit;
      if (unit !== selected) this.t.gl.glClientActiveTexture(GL.TEXTURE0 + unit);
      this.point(PLAIN, false);
      if (unit !== selected) this.t.gl.glClientActiveTexture(GL.TEXTURE0 + selected);
    }
    return enabled.map(({ unit }) => unit);
  }

  /** Sets the current coordinate wherever a draw would use an unknown one. */
  readyCurrent(arrayUnits: number[]): void {
    for (const unit of this.textures.keys())
      if (!arrayUnits.includes(unit) && this.indeterminate.has(unit)) this.setCurrent(unit, 2);
  }

  setCurrent(unit: number, size: number): void {
    setCurrent(this.t, this.coordinates(size), unit);
    this.indeterminate.delete(unit);
  }

  /** With `isWide`, the choices include the sizes at which shims truncate. */
  layoutOf(size: number, type: TypeName, choice: number, isWide: boolean): Layout {
    const [unit, element] = [componentBytes(type), elementBytes(size, type)];
    const layouts: Partial<Layout>[] = [
      {},
      { stride: element },
      { stride: element + unit, offset: 8 },
      { stride: 40, offset: 8 },
      { stride: 264 },
    ];
    // Overlapping elements of size 4 could give q any sign.
    if (size === 2 || size === 3) layouts.push({ stride: unit });
    if (isWide)
      layouts.push(
        { offset: 65544 },
        this.base < 8 ? { stride: 65544 } : {},
        type === 'float' || type === 'double' ? { turns: 300 } : {},
      );
    return { ...PLAIN, size, type, ...layouts[choice % layouts.length] };
  }

  addTexture(unit: number): void {
    if (this.textures.has(unit)) return;
    const selected = this.model.state.activeUnit;
    this.prepare(() => {
      if (selected > 0) this.t.gl.glActiveTexture(GL.TEXTURE0);
      this.textures.set(unit, this.scene.addTexture(UNIT_PALETTES[unit], unit));
      if (selected > 0) this.t.gl.glActiveTexture(GL.TEXTURE0 + selected);
    });
  }
}
