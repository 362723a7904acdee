/** The vertices of one draw. Each attribute is one flat array with four numbers a vertex, reused from draw to draw. */
import { slotOf } from '../state/state.js';

const POSITION = slotOf('vertex');
const NORMAL = slotOf('normal');
const COLOR = slotOf('color');
const TEX_COORD = slotOf('texCoord');

function grown(array: Float64Array, length: number): Float64Array {
  const larger = new Float64Array(length);
  larger.set(array);
  return larger;
}

export class Vertices {
  count = 0;
  /** The slots that this draw needs. Others hold nothing. */
  slots: number[] = [];
  attributes: Float64Array[];
  /** Window x, y and z, and 1/w. */
  window: Float64Array = new Float64Array(0);
  /** One bit for each clip plane that the vertex lies outside. */
  outside = new Uint8Array(0);

  constructor(slotCount: number) {
    this.attributes = Array.from({ length: slotCount }, () => this.window);
  }

  /** Object coordinates, then eye, then clip. */
  get position(): Float64Array {
    return this.attributes[POSITION];
  }

  get normal(): Float64Array {
    return this.attributes[NORMAL];
  }

  get color(): Float64Array {
    return this.attributes[COLOR];
  }

  texCoord(unit: number): Float64Array {
    return this.attributes[TEX_COORD + unit];
  }

  /** Makes room for more vertices, and returns the number of the first. */
  add(count: number): number {
    const first = this.count;
    this.count += count;
    const needed = 4 * this.count;
    for (const slot of this.slots) {
      if (this.attributes[slot].length < needed)
        this.attributes[slot] = grown(this.attributes[slot], Math.ceil(needed * 1.5));
    }
    if (this.window.length < needed) {
      this.window = grown(this.window, Math.ceil(needed * 1.5));
      const outside = new Uint8Array(this.window.length / 4 + 1);
      outside.set(this.outside);
      this.outside = outside;
    }
    return first;
  }
}

/** A stage that takes primitives as numbers of vertices. `provoking` gives the colour under flat shading. */
export interface PrimitiveSink {
  point(a: number): void;
  line(a: number, b: number, provoking: number, startsStrip: boolean): void;
  triangle(a: number, b: number, c: number, provoking: number): void;
  /** `corners` is reused after the call. */
  polygon(corners: number[], provoking: number): void;
}
