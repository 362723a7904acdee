/** Runs the application on the reference or on a mutant, and reports what an application could see. */
import { enumName, type Tracer } from '../../../reference/index.js';
import { MUTANTS } from '../../../conformance/mutants/index.js';
import { vary } from '../../../conformance/mutants/variation.js';
import { Execution } from '../../../conformance/program/execute.js';
import { dataViews } from '../../../conformance/program/memory.js';

import { messageOf } from '../../../conformance/user-error.js';
import { printPointer } from '../c-listing.js';
import type { Application } from './application.js';
import { HEIGHT, WIDTH } from './settings.js';

export interface Seen {
  /** RGBA, bottom row first. */
  pixels: Uint8Array;
  errors: Record<keyof Application['errors'], string[]>;
  /** By the name that is queried. */
  answers: Record<string, string>;
  /** Where the array's pointer is, from the start of its memory. */
  pointerOffset: number;
  /** The first read out of range. */
  thrown: string | undefined;
}

export function observe(
  { program, errors, queries, frame }: Application,
  mutant = '',
  tracer?: Tracer,
): Seen {
  const gl = vary(
    MUTANTS.filter(({ id }) => id === mutant),
    { width: WIDTH, height: HEIGHT, tracer },
  );
  const execution = new Execution({ gl, memory: dataViews() }, gl, program.blocks);
  let thrown: string | undefined;
  // The steps after one that throws still run, so that the picture and the queries can be shown.
  const observations = program.steps.map((step) => {
    try {
      return execution.step(step);
    } catch (error) {
      thrown ??= messageOf(error);
      return undefined;
    }
  });

  const numbers = (step: number): number[] => (observations[step] ?? []) as number[];
  const answer = (step: number, print: (values: number[]) => string = String): string =>
    observations[step] ? print(numbers(step)) : 'threw';

  return {
    pixels: (observations[frame] as Uint8Array | undefined) ?? new Uint8Array(4 * WIDTH * HEIGHT),
    errors: { pointer: numbers(errors.pointer).map(enumName), draw: numbers(errors.draw).map(enumName) },
    answers: {
      TEXTURE_COORD_ARRAY: answer(queries.ENABLED, ([on]) => (on ? 'GL_TRUE' : 'GL_FALSE')),
      '…_SIZE': answer(queries.SIZE),
      '…_TYPE': answer(queries.TYPE, ([type]) => enumName(type)),
      '…_STRIDE': answer(queries.STRIDE),
      '…_POINTER': answer(queries.POINTER, (pointer) => printPointer(pointer, program.blocks)),
      '…_BUFFER_BINDING': answer(queries.BUFFER_BINDING),
    },
    pointerOffset: numbers(queries.POINTER)[1],
    thrown,
  };
}

export function differingPixels(a: Seen, b: Seen): number {
  const [ours, theirs] = [a, b].map(({ pixels }) => new Uint32Array(pixels.buffer));
  let count = 0;
  for (let n = 0; n < ours.length; n++) if (ours[n] !== theirs[n]) count++;
  return count;
}

export function answersDiffer(a: Seen, b: Seen): boolean {
  const [ours, theirs] = [a, b].map(({ errors, answers, thrown }) =>
    JSON.stringify([errors, answers, !thrown]),
  );
  return ours !== theirs;
}
