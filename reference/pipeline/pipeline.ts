/** Figure 2.1: joins the stages. Fetch, transform, assemble, clip, then rasterize or feed back. */
import { GL } from '../api/enums.js';
import { slotOf, type State } from '../state/state.js';
import { assemble } from './assemble.js';
import { Clipper } from './clip.js';
import { feedbackSink } from './feedback.js';
import { consecutive, fetchElements, type Elements } from './fetch.js';
import { Fragments } from './fragments.js';
import { Interpolator } from './interpolate.js';
import { Rasterizer } from './rasterize.js';
import type { Tracer } from './trace.js';
import { generates, transform } from './transform.js';
import { Vertices, type PrimitiveSink } from './vertices.js';

/** Stands between clipping and the rasterizer. `units` gives the units that texture the draw. */
export type RasterizerWrapper = (
  rasterizer: PrimitiveSink,
  vertices: Vertices,
  units: () => number[],
) => PrimitiveSink;

const VERTEX = slotOf('vertex');
const COLOR = slotOf('color');
const NORMAL = slotOf('normal');
const NOT_CAPTURED = { enabled: false, values: new Float64Array(0) };

function traced(next: PrimitiveSink, tracer: Tracer): PrimitiveSink {
  const announce = (corners: number[]): PrimitiveSink => {
    tracer.primitive?.([...corners]);
    return next;
  };
  return {
    point: (a) => announce([a]).point(a),
    line: (a, b, provoking, startsStrip) => announce([a, b]).line(a, b, provoking, startsStrip),
    triangle: (a, b, c, provoking) => announce([a, b, c]).triangle(a, b, c, provoking),
    polygon: (corners, provoking) => announce(corners).polygon(corners, provoking),
  };
}

/** The elements to read, and the order in which to draw the vertices that they give. */
interface Plan {
  fetched: Elements;
  order?: Uint32Array;
}

/** Where indices must repeat, since they lie within a short range, each is read once. Overwrites `elements`. */
function shareVertices(elements: Elements): Plan {
  let lowest = elements[0];
  let highest = elements[0];
  for (let i = 1; i < elements.length; i++) {
    if (elements[i] < lowest) lowest = elements[i];
    else if (elements[i] > highest) highest = elements[i];
  }
  const range = highest - lowest + 1;
  if (!(range < elements.length)) return { fetched: elements };

  const fetched = new Uint32Array(range);
  const vertexOf = new Int32Array(range).fill(-1);
  let count = 0;
  for (let i = 0; i < elements.length; i++) {
    const at = elements[i] - lowest;
    if (vertexOf[at] < 0) {
      vertexOf[at] = count;
      fetched[count++] = elements[i];
    }
    elements[i] = vertexOf[at];
  }
  return { fetched: fetched.subarray(0, count), order: elements };
}

export class Pipeline {
  private readonly vertices: Vertices;
  private readonly clipper: Clipper;
  private readonly fragments: Fragments;
  private readonly rasterizer: PrimitiveSink;
  /** The units whose coordinates this draw needs. */
  private units: number[] = [];
  /** 0, 1, 2 and so on: the order of vertices that are drawn as they came. */
  private ascending = consecutive(0, 0);

  constructor(
    private readonly state: State,
    readonly tracer?: Tracer,
    wrap?: RasterizerWrapper,
  ) {
    this.vertices = new Vertices(state.current.length);
    const interpolator = new Interpolator(this.vertices, state.units.length);
    this.clipper = new Clipper(state, this.vertices);
    this.fragments = new Fragments(state, interpolator, tracer);
    const rasterizer = new Rasterizer(state, this.vertices, interpolator, this.fragments);
    this.rasterizer = wrap?.(rasterizer, this.vertices, () => this.units) ?? rasterizer;
  }

  begin(): void {
    const { state, vertices } = this;
    this.fragments.configure();
    this.units = state.renderMode === GL.FEEDBACK ? [0] : this.fragments.units;
    vertices.count = 0;
    vertices.slots = [VERTEX, COLOR];
    for (const unit of this.units) vertices.slots.push(slotOf('texCoord', unit));
    if (this.units.some((unit) => generates(state.units[unit], 0) || generates(state.units[unit], 1)))
      vertices.slots.push(NORMAL);
  }

  addCurrentVertex(): void {
    const { slots } = this.vertices;
    const vertex = this.vertices.add(1);
    for (let i = 0; i < slots.length; i++) this.fillFromCurrent(slots[i], vertex);
  }

  /** Draws the vertices so far: in the given order, or else as they came. */
  end(mode: number, order?: Uint32Array): void {
    const { state, vertices, clipper, tracer } = this;
    const count = order?.length ?? vertices.count;
    if (!order && this.ascending.length < count) this.ascending = consecutive(0, count);
    transform(state, vertices, this.units, tracer);
    clipper.project(0);
    clipper.next =
      state.renderMode === GL.FEEDBACK
        ? feedbackSink(state.feedback!, vertices, state.shadeModel === GL.FLAT)
        : this.rasterizer;
    assemble(mode, order ?? this.ascending, count, tracer ? traced(clipper, tracer) : clipper);
    this.fragments.flush();
  }

  /** The same as glArrayElement for each element, but it leaves the current values alone. [current.after-draw] [current.preserved] */
  drawArrays(mode: number, elements: Elements): void {
    const { arrays } = this.state.client;
    if (!arrays[VERTEX].enabled) return; // [draw.no-vertex-array]
    const plan = this.plan(elements);
    this.draw(mode, plan, arrays, (array, out) => fetchElements(array, plan.fetched, out, this.tracer));
  }

  /** Reads the arrays now, and returns the call that draws what was read. [lists.capture] */
  captureArrays(mode: number, elements: Elements): () => void {
    const plan = this.plan(elements);
    const captured = this.capture(plan.fetched);
    return () => {
      if (captured[VERTEX].enabled) this.draw(mode, plan, captured, ({ values }, out) => out.set(values));
    };
  }

  /** For each slot, four numbers for each element if its array is enabled. */
  capture(elements: Elements): { enabled: boolean; values: Float64Array }[] {
    return this.state.client.arrays.map((array) => {
      if (!array.enabled) return NOT_CAPTURED;
      const values = new Float64Array(4 * elements.length);
      fetchElements(array, elements, values, this.tracer);
      return { enabled: true, values };
    });
  }

  /** A tracer is shown every vertex as the call names it. */
  private plan(elements: Elements): Plan {
    return this.tracer ? { fetched: elements } : shareVertices(elements);
  }

  private draw<Source extends { enabled: boolean }>(
    mode: number,
    { fetched, order }: Plan,
    sources: Source[],
    read: (source: Source, out: Float64Array) => void,
  ): void {
    const { vertices } = this;
    this.begin();
    // An enabled array is read even where nothing uses it, so that a bad pointer always shows.
    sources.forEach(
      ({ enabled }, slot) => enabled && !vertices.slots.includes(slot) && vertices.slots.push(slot),
    );
    vertices.add(fetched.length);
    for (const slot of vertices.slots) {
      if (sources[slot].enabled)
        read(sources[slot], vertices.attributes[slot]); // [enable.used] [draw.sizes]
      else this.fillFromCurrent(slot, 0); // [enable.disabled] [enable.not-accessed]
    }
    this.end(mode, order);
  }

  private fillFromCurrent(slot: number, first: number): void {
    const values = this.vertices.attributes[slot];
    const current = this.state.current[slot];
    for (let at = 4 * first, end = 4 * this.vertices.count; at < end; at += 4) {
      values[at] = current[0];
      values[at + 1] = current[1];
      values[at + 2] = current[2];
      values[at + 3] = current[3];
    }
  }
}
