/** Runs a program on the reference, to learn which bytes its draws should have read. */
import { assembleContext } from '../../../../reference/context.js';
import { slotOf, type ClientArray } from '../../../../reference/state/state.js';
import { entryPointsOf, Execution } from '../../../program/execute.js';
import { dataViews } from '../../../program/memory.js';
import { blockNames } from '../../../program/print.js';
import { FRAME_SIZE, type Program } from '../../../program/program.js';

/** One draw's use of one unit's array. A draw is a single call, or runs from glBegin. */
export interface Reading {
  firstStep: number;
  lastStep: number;
  unit: number;
  /** The element of each vertex. */
  elements: number[];
}

export interface Located {
  array: ClientArray;
  /** The whole block or buffer, its name, and where in it the pointer lies. */
  memory: Uint8Array;
  name: string;
  offset: number;
}

export interface Replay {
  readings: Reading[];
  /** A unit's array as the last step left it. */
  arrayOf: (unit: number) => Located;
}

export function replay({ blocks, steps }: Program, lastStep: number, es: boolean): Replay {
  const readings: Reading[] = [];
  let index = 0;
  let begun: number | undefined;
  const { gl, state } = assembleContext({
    width: FRAME_SIZE,
    height: FRAME_SIZE,
    profile: es ? 'gles1.1' : 'gl1.5',
    tracer: {
      fetch({ array, unit, element }) {
        if (array !== 'texCoord') return;
        const firstStep = begun ?? index;
        const reading =
          readings.findLast((each) => each.firstStep === firstStep && each.unit === unit) ??
          readings[readings.push({ firstStep, lastStep: index, unit, elements: [] }) - 1];
        reading.lastStep = index;
        reading.elements.push(element);
      },
    },
  });
  const instance = { gl, memory: dataViews() };
  const execution = new Execution(instance, entryPointsOf(instance), blocks);
  try {
    for (const step of steps.slice(0, lastStep + 1)) {
      if (step.op === 'call' && step.name === 'glBegin') begun = index;
      if (step.op === 'call' && step.name === 'glEnd') begun = undefined;
      execution.step(step);
      index++;
    }
  } catch {
    // The reference refuses what GL leaves undefined. The draws before that still stand.
  }

  const arrayOf = (unit: number): Located => {
    const array = state.client.arrays[slotOf('texCoord', unit)];
    const { pointer, buffer } = array;
    if (!ArrayBuffer.isView(pointer))
      return { array, memory: buffer!.data, name: 'a buffer object', offset: pointer ?? 0 };
    const [block, offset] = execution.locate(pointer);
    return { array, memory: new Uint8Array(pointer.buffer), name: blockNames(blocks)[block], offset };
  };
  return { readings, arrayOf };
}
