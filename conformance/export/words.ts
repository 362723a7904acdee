/** Programs as records of 32-bit words, which mean the same in either byte order. Equal records are stored once. */
import { COMMANDS } from '../../reference/api/commands.js';
import { FEATURES, type Feature } from '../../reference/api/features.js';
import { SCALARS, type Scalar } from '../../reference/api/scalars.js';
import {
  isLoaded,
  writeRun,
  type Argument,
  type Block,
  type Call,
  type Run,
  type Step,
} from '../program/program.js';
import type { Trial } from '../program/trial.js';
import { UsageError } from '../user-error.js';
import type { Entry } from './plan.js';
import { commandOf, resultOf, RESULTS } from '../program/steps.js';

const STEP = ['op', 'observed'] as const;

/** The fields of each record, and the values of each enumeration. The C header is written from this. */
export const LAYOUT = {
  program: ['blocks', 'opening', 'steps', 'cleanup', 'needs', 'own_context'],
  needs: ['features', 'absent', 'commands', 'units', 'es', 'from', 'below'],
  block: ['bytes', 'width', 'output', 'guard_before', 'runs'],
  run: ['width', 'offset', 'count', 'size', 'stride', 'copies', 'values'],
  step: STEP,
  call: [...STEP, 'command', 'arguments', 'repeat', 'result', 'block'],
  access: [...STEP, 'block', 'run'],
  frame: [...STEP, 'width', 'height'],
  argument: ['kind', 'subject', 'number', 'number_high'],
  op: ['call', 'write', 'write-mapped', 'read', 'errors', 'frame'],
  kind: ['number', 'offset', 'address', 'loaded', 'table'],
  result: RESULTS,
} as const;

type Layout = typeof LAYOUT;
type Fields<Name extends keyof Layout> = Partial<Record<Layout[Name][number], number | boolean>>;

export const COMMAND_NAMES = [...COMMANDS.keys()];
const COMMAND_NUMBERS = new Map(COMMAND_NAMES.map((name, number) => [name, number]));
const LARGEST_WORD = 2 ** 32 - 1;

function packed(type: Scalar, values: number[]): number[] {
  const bytes = Buffer.alloc(4 * Math.ceil((values.length * SCALARS[type].bytes) / 4));
  writeRun(bytes, { type, offset: 0, values });
  return Array.from({ length: bytes.length / 4 }, (_, n) => bytes.readUInt32LE(4 * n));
}

export class Words {
  readonly words: number[] = [];
  /** Where each program's record is. */
  readonly programs: number[];
  longestTable = 1;

  private readonly offsets = new Map<string, number>();
  private readonly numbers = new Map<number, number[]>();

  constructor(entries: readonly Entry[]) {
    this.programs = entries.map((entry) => this.program(entry));
  }

  private store(words: number[]): number {
    const key = words.join();
    let offset = this.offsets.get(key);
    if (offset === undefined) {
      this.offsets.set(key, (offset = this.words.length));
      for (const word of words) this.words.push(word);
    }
    return offset;
  }

  private list(items: number[]): number {
    return this.store([items.length, ...items]);
  }

  private record<Name extends keyof Layout>(name: Name, fields: Fields<Name>): number {
    return this.store(LAYOUT[name].map((field: Layout[Name][number]) => Number(fields[field] ?? 0) >>> 0));
  }

  private run({ type, offset, values, size = values.length, stride, copies = 1 }: Run): number {
    const width = SCALARS[type].bytes;
    // An unfinished last element is filled as the executor in JavaScript fills it.
    const whole = Array.from({ length: Math.ceil(values.length / size || 0) * size }, (_, n) => values[n]);
    const layout = { width, offset, count: whole.length, size, stride: stride ?? size * width, copies };
    return this.record('run', { ...layout, values: this.store(packed(type, whole)) });
  }

  private block({ bytes, type, output, guardBefore, runs }: Block): number {
    const runList = this.list(runs.map((run) => this.run(run)));
    return this.record('block', {
      bytes,
      width: SCALARS[type].bytes,
      output,
      guard_before: guardBefore,
      runs: runList,
    });
  }

  private argument(argument: Argument, isPointer: boolean): number {
    const make = (kind: Layout['kind'][number], subject: number, value: number): number => {
      if (!this.numbers.has(value)) this.numbers.set(value, packed('double', [value]));
      const [number, number_high] = this.numbers.get(value)!;
      return this.record('argument', { kind: LAYOUT.kind.indexOf(kind), subject, number, number_high });
    };
    if (argument === null || typeof argument === 'number')
      return make(isPointer ? 'offset' : 'number', 0, argument ?? 0);
    if (isLoaded(argument)) return make('loaded', argument.load, argument.plus ?? 0);
    if (!Array.isArray(argument)) return make('address', argument.block, argument.offset);
    this.longestTable = Math.max(this.longestTable, argument.length);
    return make('table', this.list(argument.map((each) => this.argument(each, true))), 0);
  }

  private call(call: Call, blocks: Block[]): Fields<'call'> {
    const { parameters } = COMMANDS.get(call.name)!;
    const { kind, block } = resultOf(call, blocks);
    return {
      command: COMMAND_NUMBERS.get(call.name),
      arguments: this.list(call.args.map((each, i) => this.argument(each, parameters[i].type.endsWith('*')))),
      repeat: this.argument(call.repeat ?? 1, false),
      result: RESULTS.indexOf(kind),
      block,
    };
  }

  private step(step: Step, blocks: Block[], observed: boolean): number {
    const head = { op: LAYOUT.op.indexOf(step.op), observed };
    if (step.op === 'call') return this.record('call', { ...head, ...this.call(step, blocks) });
    if (step.op === 'frame') return this.record('frame', { ...head, width: step.width, height: step.height });
    return this.record('access', {
      ...head,
      block: 'block' in step && step.block,
      run: 'run' in step && this.run(step.run),
    });
  }

  private features(features: readonly Feature[]): number {
    const unknown = features.find((feature) => !FEATURES.includes(feature));
    if (unknown) throw new UsageError(`A saved program names ${unknown}, which is not a feature`);
    return this.list(features.map((feature) => FEATURES.indexOf(feature)));
  }

  private needs({ needs, program }: Trial): number {
    const { features, absent = [], units = 1, es, versions: [from, below] = [0, Infinity] } = needs;
    const commands = new Set(program.steps.flatMap((step) => (step.optional ? [] : (commandOf(step) ?? []))));
    return this.record('needs', {
      features: this.features(features),
      absent: this.features(absent),
      commands: this.list([...commands].map((name) => COMMAND_NUMBERS.get(name)!)),
      units,
      es,
      from,
      below: Math.min(below, LARGEST_WORD),
    });
  }

  private program({ trial, isolation }: Entry): number {
    const { blocks, steps, cleanup } = trial.program;
    const records = steps.map((step) => this.step(step, blocks, !step.setup));
    // Many programs open and clean up alike, so those parts are lists of their own.
    const shared = Math.max(
      steps.findIndex(({ setup }) => !setup),
      0,
    );
    return this.record('program', {
      blocks: this.list(blocks.map((block) => this.block(block))),
      opening: this.list(records.slice(0, shared)),
      steps: this.list(records.slice(shared)),
      cleanup: this.list(cleanup.map((step) => this.step(step, blocks, false))),
      needs: this.needs(trial),
      own_context: isolation === 'own',
    });
  }
}
