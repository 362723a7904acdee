/** Checks a trial that came from a file, so that a damaged one is refused instead of being blamed on the target. */
import { COMMANDS } from '../../reference/api/commands.js';
import { FEATURES } from '../../reference/api/features.js';
import { SCALARS } from '../../reference/api/scalars.js';
import {
  FRAME_SIZE,
  initialBytes,
  isAddress,
  isLoaded,
  writeRun,
  type Argument,
  type Block,
  type Run,
  type Step,
} from './program.js';
import type { Trial } from './trial.js';

const MAX_BYTES = 64 * 2 ** 20;
const MAX_STEPS = 100_000;
const CHECK_FIELDS = {
  values: ['what', 'values'],
  name: ['what', 'nameStep'],
  errors: ['first'],
  string: ['what', 'pattern'],
  picture: ['picture'],
  image: ['exact'],
};

function need(holds: unknown, what: string): void {
  if (!holds) throw new Error(what);
}

function isCount(value: unknown, most = MAX_BYTES): boolean {
  return Number.isInteger(value) && (value as number) >= 0 && (value as number) <= most;
}

function checkRun({ type, offset, values, size = 1, stride = 1, copies = 1 }: Run): void {
  need(
    Object.hasOwn(SCALARS, type) && values.every((value) => typeof value === 'number'),
    'a run of values has a bad type',
  );
  need(
    [offset, size - 1, stride - 1, copies].every((value) => isCount(value)),
    'a run of values has a bad layout',
  );
}

function checkArgument(argument: Argument, blocks: Block[]): void {
  if (Array.isArray(argument)) argument.forEach((each) => checkArgument(each, blocks));
  else if (isAddress(argument))
    need(
      isCount(argument.block) && isCount(argument.offset, blocks[argument.block].bytes),
      'a pointer lies outside its block',
    );
  else if (isLoaded(argument))
    need(
      isCount(argument.load, blocks.length - 1) && typeof (argument.plus ?? 0) === 'number',
      'a name has no block',
    );
  else need(argument === null || typeof argument === 'number', 'an argument is not a number or a pointer');
}

function checkStep(step: Step, blocks: Block[]): void {
  if (step.op === 'call') {
    need(
      COMMANDS.get(step.name)?.parameters.length === step.args.length,
      `it has a bad call to ${JSON.stringify(step.name)}`,
    );
    for (const argument of [...step.args, step.repeat ?? 1, { load: step.into ?? 0 }].slice(
      0,
      step.into === undefined ? -1 : undefined,
    ))
      checkArgument(argument, blocks);
  } else if (step.op === 'write' || step.op === 'write-mapped') {
    const bytes = step.op === 'write' ? blocks[step.block].bytes : step.bytes;
    need(isCount(bytes), 'a write is too large');
    checkRun(step.run);
    writeRun(new Uint8Array(bytes), step.run);
  } else if (step.op === 'frame')
    need(isCount(step.width, FRAME_SIZE) && isCount(step.height, FRAME_SIZE), 'it reads outside the frame');
  else
    need(
      step.op === 'errors' || (step.op === 'read' && blocks[step.block]),
      'it has a step of an unknown kind',
    );
}

/** What is wrong with it, or undefined. */
export function faultInTrial(trial: Trial): string | undefined {
  try {
    const {
      program: { blocks, steps, cleanup },
      checks,
      needs,
    } = trial;
    need(steps.length + cleanup.length <= MAX_STEPS, `it has more than the limit of ${MAX_STEPS} steps`);
    need(
      blocks.every(({ bytes }) => isCount(bytes)) &&
        isCount(blocks.reduce((sum, { bytes }) => sum + bytes, 0)),
      `its memory is not within the limit of ${MAX_BYTES / 2 ** 20} MB`,
    );
    for (const block of blocks) {
      need(
        /^[a-z]\w{0,40}$/i.test(block.label) && Object.hasOwn(SCALARS, block.type),
        'a block has a bad label or type',
      );
      block.runs.forEach(checkRun);
      initialBytes(block);
    }
    for (const step of [...steps, ...cleanup]) checkStep(step, blocks);
    need(checks.length > 0, 'it checks nothing');
    need(
      [...needs.features, ...(needs.absent ?? [])].every((feature) => FEATURES.includes(feature)),
      'it needs an unknown feature',
    );
    need(
      checks.every(
        ({ kind, step, relies }) =>
          CHECK_FIELDS[kind] !== undefined && isCount(step, steps.length - 1) && Array.isArray(relies),
      ),
      'it has a bad check',
    );
    need(
      checks.every((check) => CHECK_FIELDS[check.kind].every((field) => field in check)),
      'a check lacks one of its fields',
    );
    return undefined;
  } catch (error) {
    return error instanceof TypeError || error instanceof RangeError
      ? `it is damaged (${error.message})`
      : (error as Error).message;
  }
}
