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

function traced(next: PrimitiveSink, tracer: Tracer): PrimitiveSink {
  const announce = (corners: number[]): PrimitiveSink => {
    tracer.primitive?.(corners);
    return next;
  };
  return {
    point: (a) => announce([a]).point(a),
    line: (a, b, provoking, startsStrip) => announce([a, b]).line(a, b, provoking, startsStrip),
    triangle: (a, b, c, provoking) => announce([a, b, c]).triangle(a, b, c, provoking),
    polygon: (corners, provoking) => announce(corners).polygon(corners, provoking),
  };
}

/** Where indices repeat within a short range, each element is transformed once. Renumbers `elements` in place. */
function shareVertices(elements: Elements): { fetched: Elements; order: Uint32Array } | undefined {
  let lowest = elements[0];
  let highest = elements[0];
  for (let i = 1; i < elements.length; i++) {
    if (elements[i] < lowest) lowest = elements[i];
    else if (elements[i] > highest) highest = elements[i];
  }
  if (!(highest - lowest < elements.length)) return undefined;
  for (let i = 0; i < elements.length; i++) elements[i] -= lowest;
  return { fetched: consecutive(lowest, highest - lowest + 1), order: elements };
}

export class Pipeline {
  private readonly vertices: Vertices;
  private readonly clipper: Clipper;
  private readonly fragments: Fragments;
  private readonly rasterizer: PrimitiveSink;
  /** The units whose coordinates this draw needs. */
  private units: number[] = [];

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
    const vertex = this.vertices.add(1);
    for (const slot of this.vertices.slots) this.fillFromCurrent(slot, vertex);
  }

  /** Draws the vertices so far: in the given order, or else as they came. */
  end(mode: number, order = consecutive(0, this.vertices.count)): void {
    const { state, vertices, clipper, tracer } = this;
    transform(state, vertices, this.units, tracer);
    clipper.project(0);
    clipper.next =
      state.renderMode === GL.FEEDBACK
        ? feedbackSink(state.feedback!, vertices, state.shadeModel === GL.FLAT)
        : this.rasterizer;
    assemble(mode, order, tracer ? traced(clipper, tracer) : clipper);
    this.fragments.flush();
  }

  /** The same as glArrayElement for each element, but it leaves the current values alone. [current.after-draw] [current.preserved] */
  drawArrays(mode: number, elements: Elements): void {
    const { state, vertices, tracer } = this;
    const { arrays } = state.client;
    if (!arrays[VERTEX].enabled) return; // [draw.no-vertex-array]

    const shared = tracer ? undefined : shareVertices(elements);
    const fetched = shared?.fetched ?? elements;
    this.begin();
    // An enabled array is read even where nothing uses it, so that a bad pointer always shows.
    arrays.forEach(
      (array, slot) => array.enabled && !vertices.slots.includes(slot) && vertices.slots.push(slot),
    );
    vertices.add(fetched.length);
    for (const slot of vertices.slots) {
      if (arrays[slot].enabled)
        fetchElements(arrays[slot], fetched, vertices.attributes[slot], tracer); // [enable.used] [draw.sizes]
      else this.fillFromCurrent(slot, 0); // [enable.disabled] [enable.not-accessed]
    }
    this.end(mode, shared?.order);
  }

  private fillFromCurrent(slot: number, first: number): void {
    const values = this.vertices.attributes[slot];
    const current = this.state.current[slot];
    const end = 4 * this.vertices.count;
    for (let at = 4 * first; at < end; at++) values[at] = current[at & 3];
  }
}
