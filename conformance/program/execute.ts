/** Runs programs on an instance and gathers observations. It judges nothing, and runs in Node and in browsers. */
import { COMMANDS } from '../../reference/api/commands.js';
import { GL } from '../../reference/api/enums.js';
import { dataViewOf, readValues } from '../../reference/api/pointers.js';
import { SCALARS } from '../../reference/api/scalars.js';
import type { Allocation, GLFunction, Instance, Memory, PointerTable } from './adapter.js';
import { typedArrays } from './memory.js';
import {
  FRAME_SIZE,
  initialBytes,
  isLoaded,
  MAX_ERRORS,
  MAX_REPEATS,
  NO_BLOCK,
  SENTINEL,
  UNTOUCHED,
  writeRun,
  type Argument,
  type Block,
  type Call,
  type Loaded,
  type MemoryFault,
  type Observation,
  type Outcome,
  type Program,
  type Step,
} from './program.js';
import { resultOf } from './steps.js';

export type Functions = Partial<Record<string, GLFunction>>;

/** Every entry point of the command table that the instance has, under its core or extension name. */
export function entryPointsOf({ gl }: Instance): Functions {
  const found: Functions = {};
  for (const { name, alias } of COMMANDS.values()) {
    for (const spelling of alias ? [name, alias] : [name]) {
      const entry: unknown = typeof gl === 'function' ? gl(spelling) : Reflect.get(gl, spelling);
      if (typeof entry === 'function') found[spelling] = (entry as GLFunction).bind(gl);
    }
  }
  return found;
}

/** Shims throw strings and plain objects as well as errors. */
export function describeThrown(thrown: unknown): string {
  if (thrown instanceof Error) return `${thrown.name}: ${thrown.message}`;
  try {
    return typeof thrown === 'string' ? thrown : (JSON.stringify(thrown) ?? typeof thrown);
  } catch {
    return 'an object that cannot be printed';
  }
}

function sameBytes(a: Uint8Array, b: Uint8Array): boolean {
  if (a.length !== b.length) return false;
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false;
  return true;
}

interface Placed {
  allocation: Allocation;
  /** What an input block should hold. */
  expected: Uint8Array | undefined;
}

/** One run of a program, a step at a time. Blocks are allocated as they are first used. */
export class Execution {
  private readonly memory: Memory;
  private readonly placed: (Placed | undefined)[] = [];
  private readonly changed = new Set<number>();
  private mapped: unknown;

  constructor(
    private readonly instance: Instance,
    private readonly functions: Functions,
    private readonly blocks: readonly Block[],
  ) {
    this.memory = instance.memory ?? typedArrays();
  }

  step(step: Step): Observation | undefined {
    switch (step.op) {
      case 'call':
        return this.call(step);
      case 'write': {
        const { allocation, expected } = this.place(step.block);
        this.checkUnchanged(step.block);
        writeRun(allocation.bytes(), step.run);
        if (expected) writeRun(expected, step.run);
        return undefined;
      }
      case 'write-mapped':
        if (this.mapped) writeRun(this.memory.bytesAt(this.mapped, step.bytes), step.run);
        return undefined;
      case 'read':
        return this.read(step.block);
      case 'errors':
        return this.errors();
      case 'frame':
        return this.frame(step.width, step.height);
    }
  }

  memoryFaults(): MemoryFault[] {
    const faults: MemoryFault[] = [];
    this.placed.forEach((placed, block) => {
      this.checkUnchanged(block);
      if (this.changed.has(block)) faults.push({ kind: 'changed', block });
      if (placed?.allocation.guardTouched?.()) faults.push({ kind: 'guard', block });
    });
    return faults;
  }

  release(): void {
    this.memory.releaseAll();
  }

  private checkUnchanged(block: number): void {
    const placed = this.placed[block];
    if (placed?.expected && !sameBytes(placed.expected, placed.allocation.bytes())) this.changed.add(block);
  }

  private place(index: number): Placed {
    let placed = this.placed[index];
    if (!placed) {
      const block = this.blocks[index];
      const allocation = this.memory.allocate(block.bytes, block.guardBefore);
      const bytes = initialBytes(block, allocation.bytes());
      placed = this.placed[index] = {
        allocation,
        expected: block.output ? undefined : new Uint8Array(bytes),
      };
    }
    return placed;
  }

  private read(index: number): number[] {
    const { type, bytes } = this.blocks[index];
    return readValues(this.place(index).allocation.bytes(), type, bytes / SCALARS[type].bytes);
  }

  private load({ load, plus = 0 }: Loaded): number {
    return this.read(load)[0] + plus;
  }

  private resolve(argument: Argument, isPointer: boolean): unknown {
    if (typeof argument === 'number') return isPointer ? this.memory.offset(argument) : argument;
    if (argument === null) return this.memory.nullPointer ?? null;
    if (Array.isArray(argument))
      return this.memory.table(argument.map((each) => this.resolve(each, true))).pointer;
    if (isLoaded(argument)) return this.load(argument);
    return this.place(argument.block).allocation.pointer(argument.offset, this.blocks[argument.block].type);
  }

  private call(call: Call): Observation | undefined {
    const { name, args, repeat = 1 } = call;
    const run = this.functions[name];
    if (!run) return undefined;
    const { kind, block } = resultOf(call, this.blocks);
    if (kind === 'pointer') return this.getPointer(run, args[0] as number);

    const { parameters } = COMMANDS.get(name)!;
    const values = args.map((argument, i) => this.resolve(argument, parameters[i].type.endsWith('*')));
    const times = typeof repeat === 'number' ? repeat : Math.min(this.load(repeat), MAX_REPEATS);
    let result: unknown;
    for (let i = 0; i < times; i++) result = run(...values);

    if (kind === 'none') return undefined;
    if (kind === 'block') return this.read(block!);
    if (kind === 'string') return result ? this.memory.stringAt(result) : '';
    if (kind === 'mapping') return [Number(Boolean((this.mapped = result)))];
    if (kind === 'name') dataViewOf(this.place(block!).allocation.bytes()).setUint32(0, Number(result), true);
    return [Number(result)];
  }

  private getPointer(run: GLFunction, pname: number): number[] {
    const marker = this.memory.allocate(8);
    const table: PointerTable = this.memory.table([marker.pointer(0, 'ubyte')]);
    run(pname, table.pointer);
    const pointer = table.first();
    return marker.offsetOf(pointer) === 0 ? [UNTOUCHED, 0] : this.locate(pointer);
  }

  /** One of the instance's pointers as [block, offset]. */
  locate(pointer: unknown): number[] {
    for (const [block, placed] of this.placed.entries()) {
      const offset = placed?.allocation.offsetOf(pointer);
      if (offset !== undefined) return [block, offset];
    }
    // An address of no block differs from run to run, so only its being one is kept.
    const offset = Number(pointer ?? 0);
    return [NO_BLOCK, offset >= 0 && offset < 1 << 16 ? offset : -1];
  }

  private errors(): number[] | undefined {
    const { glGetError } = this.functions;
    if (!glGetError) return undefined;
    const codes: number[] = [];
    while (codes.length < MAX_ERRORS) {
      const code = Number(glGetError());
      if (code === GL.NO_ERROR) break;
      codes.push(code);
    }
    return codes;
  }

  private frame(width: number, height: number): Uint8Array {
    if (!this.instance.readPixels) {
      const allocation = this.memory.allocate(4 * width * height);
      allocation.bytes().fill(SENTINEL);
      this.functions.glReadPixels?.(
        0,
        0,
        width,
        height,
        GL.RGBA,
        GL.UNSIGNED_BYTE,
        allocation.pointer(0, 'ubyte'),
      );
      return new Uint8Array(allocation.bytes());
    }
    const whole = this.instance.readPixels();
    if (whole?.length !== 4 * FRAME_SIZE ** 2) {
      throw new TypeError(
        `the adapter's readPixels must return ${4 * FRAME_SIZE ** 2} bytes, but gave ${whole?.length}`,
      );
    }
    const pixels = new Uint8Array(4 * width * height);
    for (let y = 0; y < height; y++)
      pixels.set(whole.subarray(4 * FRAME_SIZE * y, 4 * (FRAME_SIZE * y + width)), 4 * width * y);
    return pixels;
  }
}

/** `beforeStep` lets a caller learn which step a crash happened in. */
export function execute(
  instance: Instance,
  functions: Functions,
  program: Program,
  beforeStep?: (step: number) => void,
): Outcome {
  const execution = new Execution(instance, functions, program.blocks);
  const outcome: Outcome = { observations: {} };
  let index = 0;
  try {
    for (const step of program.steps) {
      beforeStep?.(index);
      const observation = execution.step(step);
      if (observation !== undefined && !step.setup) outcome.observations[index] = observation;
      index++;
    }
    for (const step of program.cleanup) {
      beforeStep?.(index);
      execution.step(step);
      index++;
    }
    execution.step({ op: 'errors' });
    const faults = execution.memoryFaults();
    if (faults.length > 0) outcome.memory = faults;
    execution.release();
    if (instance.isLost?.()) outcome.stopped = { status: 'crash', message: 'lost its context' };
  } catch (thrown) {
    outcome.stopped = {
      status: 'crash',
      message: `threw ${describeThrown(thrown).slice(0, 500)}`,
      step: index,
    };
  }
  return outcome;
}

/** The functions under their core names, given the spelling chosen for each. */
export function bind(entryPoints: Functions, bindings: Record<string, string>): Functions {
  return Object.fromEntries(
    Object.entries(bindings).map(([name, spelling]) => [name, entryPoints[spelling]]),
  );
}
