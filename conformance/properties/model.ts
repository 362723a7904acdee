/** The reference, kept in step with a script as it is written. It says what is safe to do next, and what should be seen. */
import { assembleContext } from '../../reference/context.js';
import type { PrimitiveSink, Vertices } from '../../reference/pipeline/vertices.js';
import type { State } from '../../reference/state/state.js';
import { WHITE } from '../cases/kit/scene.js';
import { Execution, type Functions } from '../program/execute.js';
import { dataViews } from '../program/memory.js';
import { FRAME_SIZE, type Observation } from '../program/program.js';
import type { Script } from '../program/script.js';
import type { PaletteName, Shape } from '../program/trial.js';

/** The texture of each unit. */
export const UNIT_PALETTES: PaletteName[] = ['st', 'blue'];

/** Takes primitives as shapes instead of pixels, so that the verifier can allow all that the specification does. */
function shapeSink(shapes: Shape[], vertices: Vertices, units: () => number[]): PrimitiveSink {
  const add = (...corners: number[]): void => {
    const read = (values: Float64Array, count: number): number[][] =>
      corners.map((corner) => [...values.subarray(4 * corner, 4 * corner + count)]);
    const layers = units().map((unit) => ({
      palette: UNIT_PALETTES[unit],
      coords: read(vertices.texCoord(unit), 4),
    }));
    shapes.push({ corners: read(vertices.window, 2), color: WHITE, layers });
  };
  return {
    point: add,
    line: (a, b) => add(a, b),
    triangle: (a, b, c) => add(a, b, c),
    polygon: (corners) => add(...corners),
  };
}

export class Model {
  /** The codes raised since errors were last read, in order. */
  readonly pendingErrors: number[] = [];
  private readonly reference: State;
  private readonly execution: Execution;
  private done = 0;
  private lastObservation: Observation | undefined;

  constructor(
    private readonly t: Script,
    shapes: Shape[],
  ) {
    const options = {
      width: FRAME_SIZE,
      height: FRAME_SIZE,
      profile: t.es ? ('gles1.1' as const) : undefined,
    };
    const { gl, state } = assembleContext(options, (_, vertices, units) =>
      shapeSink(shapes, vertices, units),
    );
    this.reference = state;
    this.execution = new Execution({ gl, memory: dataViews() }, gl as Functions, t.blocks);
  }

  /** The state after all that has been recorded so far. */
  get state(): State {
    this.catchUp();
    return this.reference;
  }

  /** Runs what has been recorded, and returns what the last step observed. */
  catchUp(): number[] {
    for (; this.done < this.t.steps.length; this.done++) {
      const step = this.t.steps[this.done];
      if (step.op === 'errors') this.pendingErrors.length = 0;
      else if (step.op !== 'frame') this.lastObservation = this.execution.step(step);
      if (this.reference.error) this.pendingErrors.push(this.reference.error);
      this.reference.error = 0;
    }
    return this.lastObservation as number[];
  }

  /** The block that a pointer of the reference's points into. */
  blockOf(pointer: unknown): number {
    return this.execution.locate(pointer)[0];
  }
}
