/** Records a trial, so that writing a case reads like writing GL with its expectations in line. */
import { COMMANDS } from '../../reference/api/commands.js';
import { GL } from '../../reference/api/enums.js';
import type { Feature } from '../../reference/api/features.js';
import { scalarOf, SCALARS, type Scalar } from '../../reference/api/scalars.js';
import { unmetNeed, type Capabilities, type Needs } from '../spec/capabilities.js';
import type { ClauseId } from '../spec/clauses.js';
import { cleanupOf } from './cleanup.js';
import type { Address, Argument, Block, Call, Loaded, Run, Step } from './program.js';
import type { Random } from './random.js';
import type { Check, Expectation, Trial } from './trial.js';

/** Records a call and returns its step. An array given for `const T*` becomes a block. */
export type Recorder = Record<string, (...args: Argument[]) => number>;

/** Where a trial will run. Steps may depend on `es` alone, so that one export serves every target. */
export interface Setting {
  es: boolean;
  /** Where known, recording stops at the first need that is not met. */
  capabilities?: Capabilities;
}

/** Thrown for a trial that does not apply. One instance serves, since a stack trace is slow to make. */
export const NOT_APPLICABLE = new Error();

export type CheckOptions = Partial<
  Pick<Check, 'clause' | 'relies' | 'incidental' | 'onlyAfterError' | 'onlyBelow' | 'advisory'>
>;

const RECORDERS: Record<string, (this: { script: Script }, ...args: Argument[]) => number> = {};
for (const name of COMMANDS.keys()) {
  RECORDERS[name] = function (...args) {
    return this.script.call(name, args);
  };
}

export class Script {
  readonly gl = Object.assign(Object.create(RECORDERS) as object, { script: this }) as unknown as Recorder;
  readonly es: boolean;
  readonly blocks: Block[] = [];
  readonly steps: Step[] = [];
  risksUndefined = false;

  private readonly checks: Check[] = [];
  private readonly needed: Needs = { features: [] };
  private flags: Pick<Step, 'optional' | 'setup'> = {};

  /** `clause` is what a check cites unless it names another. */
  constructor(
    private readonly setting: Setting,
    readonly clause: ClauseId,
    readonly random: Random,
    /** The case is about a new context, so set-up must touch as little as it can. */
    readonly isFirstUse: boolean,
  ) {
    this.es = setting.es;
    // A flag that opening the context left set must not fail whichever case comes first.
    if (!isFirstUse) this.setup(() => {});
  }

  /** The target's version times ten, where it is known. Expectations and set-up arguments may depend on it, but not which steps there are. */
  get version(): number | undefined {
    return this.setting.capabilities?.version.number;
  }

  needs(...features: Feature[]): void {
    for (const feature of features) {
      if (this.needed.features.includes(feature)) continue;
      this.needed.features.push(feature);
      this.stopIfUnmet();
    }
  }

  onlyWhere({ absent = [], units = 1, ...rest }: Omit<Needs, 'features'>): void {
    Object.assign(this.needed, rest, {
      absent: [...(this.needed.absent ?? []), ...absent],
      units: Math.max(units, this.needed.units ?? 1),
    });
    this.stopIfUnmet();
  }

  /** Records calls that only prepare the scene. Their errors are not this case's to judge. */
  setup<T>(record: () => T): T {
    return this.flagged({ setup: true }, () => {
      const result = record();
      this.drainErrors();
      return result;
    });
  }

  /** Records calls that a target may lack. */
  optional<T>(record: () => T): T {
    return this.flagged({ optional: true }, record);
  }

  block(block: Block): Address {
    return { block: this.blocks.push(block) - 1, offset: 0 };
  }

  data(label: string, type: Scalar, values: number[]): Address {
    return this.block({
      label,
      type,
      bytes: values.length * SCALARS[type].bytes,
      runs: [{ type, offset: 0, values }],
    });
  }

  output(label: string, type: Scalar, count: number): Address {
    return this.block({ label, type, bytes: count * SCALARS[type].bytes, runs: [], output: true });
  }

  /** Generates one texture or buffer name. `step` observes it. */
  generate(command: 'glGenTextures' | 'glGenBuffers'): { name: Loaded; address: Address; step: number } {
    const address = this.output(command === 'glGenTextures' ? 'texture' : 'buffer', 'uint', 1);
    return { name: { load: address.block }, address, step: this.call(command, [1, address]) };
  }

  generateList(): Loaded {
    const { block } = this.output('list', 'uint', 1);
    this.call('glGenLists', [1], { into: block });
    return { load: block };
  }

  /** Compiles calls into a new list. */
  compile(record: () => void, mode: number = GL.COMPILE): Loaded {
    const list = this.generateList();
    this.gl.glNewList(list, mode);
    record();
    this.gl.glEndList();
    return list;
  }

  call(name: string, given: Argument[], extras?: Pick<Call, 'into' | 'repeat'>): number {
    const { parameters, feature } = COMMANDS.get(name)!;
    if (given.length !== parameters.length)
      throw new TypeError(`${name} takes ${parameters.length} arguments`);
    if (!this.flags.optional) this.needs(feature);
    // ARB_multitexture promises only one unit. Units past 3 are named only as bad arguments.
    const unit = feature === 'multitexture' ? Number(given[0]) - GL.TEXTURE0 : 0;
    if (unit > 0 && unit <= 3) this.onlyWhere({ units: unit + 1 });
    const args = given.map((argument, i) => {
      const type = Array.isArray(argument) && /^const (GL\w+)\*$/.exec(parameters[i].type)?.[1];
      return type ? this.data(parameters[i].name, scalarOf(type), argument as number[]) : argument;
    });
    return this.step({ op: 'call', name, args, ...extras });
  }

  step(step: Step): number {
    return this.steps.push(Object.assign(step, this.flags)) - 1;
  }

  /** Edits client memory between calls. */
  write({ block }: Address, run: Run): void {
    this.step({ op: 'write', block, run });
  }

  expect(step: number, expectation: Expectation, options?: CheckOptions): void {
    this.checks.push({ ...expectation, step, clause: this.clause, relies: [], ...options });
  }

  /** Clears the error flags without judging them. */
  drainErrors(): number {
    return this.step({ op: 'errors', optional: true });
  }

  /** The calls since errors were last read must have raised one of these codes, or none if none is given. */
  expectError(codes: number[], { others, ...options }: CheckOptions & { others?: number[] } = {}): void {
    this.needs('errors');
    this.expect(
      this.step({ op: 'errors' }),
      { kind: 'errors', first: codes, others },
      { relies: ['errors'], ...options },
    );
  }

  /** As `expectError([])`, but the case goes on without it on a target that has no errors to read. */
  expectNoError(): void {
    this.expect(
      this.drainErrors(),
      { kind: 'errors', first: [] },
      { clause: 'error.none', relies: ['errors'], incidental: true },
    );
  }

  finish(): Trial {
    if (this.steps.at(-1)?.op !== 'errors') this.expectNoError();
    const program = { blocks: this.blocks, steps: this.steps, cleanup: cleanupOf(this.steps) };
    return {
      program,
      checks: this.checks,
      needs: this.needed,
      ...(this.risksUndefined && { risksUndefined: true }),
    };
  }

  private stopIfUnmet(): void {
    const { capabilities } = this.setting;
    const reason = capabilities && unmetNeed(this.needed, capabilities);
    if (reason) throw Object.assign(NOT_APPLICABLE, { message: reason });
  }

  private flagged<T>(flags: Script['flags'], record: () => T): T {
    const outer = this.flags;
    this.flags = { ...outer, ...flags };
    const result = record();
    this.flags = outer;
    return result;
  }
}
