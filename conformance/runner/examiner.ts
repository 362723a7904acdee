/** Gives the result of any case on one target, running first the controls that it relies on. */
import type { Case, Isolation } from '../cases/case.js';
import { CASES as CONTROLS } from '../cases/control.js';
import type { Outcome, Program } from '../program/program.js';
import { NOT_APPLICABLE, type Setting } from '../program/script.js';
import { commandOf } from '../program/steps.js';
import { traitsOf } from '../program/traits.js';
import type { Faculty, Trial } from '../program/trial.js';
import type { Capabilities } from '../spec/capabilities.js';
import { blockedInAdvance, judge, worse, type Broken, type Verdict } from '../verify/judge.js';
import type { Evidence, Result } from './result.js';

export interface Execution {
  /** The case, and for a property which of its samples. */
  id: string;
  sample: number;
  program: Program;
  isolation: Isolation;
  traced?: boolean;
}

export type Executor = (execution: Execution) => Promise<Outcome>;

export interface ExaminerOptions {
  seed: number;
  /** A fresh instance for every trial. */
  isolate?: boolean;
}

export interface Finding {
  verdict: Verdict;
  evidence?: Evidence;
}

function lackedBy({ bindings }: Capabilities, { steps }: Program): string[] {
  const lacked = new Set<string>();
  for (const step of steps) {
    const name = commandOf(step);
    if (name && !step.optional && !(name in bindings)) lacked.add(name);
  }
  return [...lacked];
}

function resultOf({ id, clauses }: Case, { verdict, evidence }: Finding, isOneOfMany: boolean): Result {
  const passed = verdict.status === 'pass';
  const result: Result = { id, ...verdict, clauses };
  // One passing sample says little about what a property's other samples contain.
  if (evidence && !(passed && isOneOfMany)) result.traits = traitsOf(evidence.trial);
  if (evidence && !passed) result.evidence = evidence;
  return result;
}

export class Examiner {
  readonly setting: Setting;
  private readonly controls = new Map<string, Promise<Result>>();
  private readonly blockers = new Map<Faculty, Promise<string | undefined>>();
  private readonly settled = new Set<Faculty>();
  private readonly broken = new Map<Faculty, string>();

  constructor(
    readonly capabilities: Capabilities,
    private readonly execute: Executor,
    private readonly options: ExaminerOptions,
  ) {
    this.setting = { es: capabilities.version.es, capabilities };
  }

  result(testCase: Case): Promise<Result> {
    if (!testCase.provides) return this.examine(testCase);
    if (!this.controls.has(testCase.id)) this.controls.set(testCase.id, this.examine(testCase));
    return this.controls.get(testCase.id)!;
  }

  /** Runs the case again on a fresh instance, and folds what that shows into the result. */
  async confirmed(testCase: Case, result: Result): Promise<Result> {
    const trial = result.evidence?.trial;
    const again = trial
      ? resultOf(testCase, await this.attempt(testCase.id, trial, 'own', true), false)
      : await this.examine(testCase, 'own');
    if (again.status === result.status) return { ...again, alone: again.status };
    return worse(result, again) === result
      ? { ...result, alone: again.status }
      : { ...again, alone: again.status, shared: result.status };
  }

  /** For a failed property: the smallest trial that fails in the same way, as far as the time allows. */
  async shrunk(testCase: Case, result: Result, deadline: number): Promise<Result> {
    const sample = result.evidence?.trial.sample;
    if (sample === undefined || !testCase.shrink) return result;
    let smallest = result;
    await testCase.shrink(this.setting, this.options.seed, sample, deadline, async (trial) => {
      const finding = await this.attempt(testCase.id, trial, this.isolationOf(testCase));
      const isSame = finding.verdict.status === result.status && finding.verdict.symptom === result.symptom;
      if (isSame) smallest = resultOf(testCase, finding, false);
      return isSame;
    });
    return smallest;
  }

  /** The verdict on one trial. It carries evidence if the trial ran. */
  async attempt(id: string, trial: Trial, isolation: Isolation, traced = false): Promise<Finding> {
    const lacked = lackedBy(this.capabilities, trial.program);
    if (lacked.length > 0)
      return { verdict: { status: 'missing', message: `the target lacks ${lacked.join(', ')}` } };

    // A trial that needs a clean instance takes it before the controls can use it.
    const run = (): Promise<Outcome> =>
      this.execute({ id, sample: trial.sample ?? 0, program: trial.program, isolation, traced });
    const early = isolation === 'untouched' ? await run() : undefined;
    const broken = await this.brokenFor(trial);
    const blocked = blockedInAdvance(trial, broken);
    if (blocked) return { verdict: blocked };
    const outcome = early ?? (await run());
    const verdict = judge(trial, outcome, broken);
    return { verdict, evidence: verdict.status === 'blocked' ? undefined : { trial, outcome } };
  }

  private isolationOf(testCase: Case): Isolation {
    return this.options.isolate ? 'own' : testCase.isolation;
  }

  private async examine(testCase: Case, isolation = this.isolationOf(testCase)): Promise<Result> {
    let trials: Trial[];
    try {
      trials = testCase.trials(this.setting, this.options.seed);
    } catch (thrown) {
      if (thrown !== NOT_APPLICABLE) throw thrown;
      return { id: testCase.id, status: 'skip', message: NOT_APPLICABLE.message, clauses: testCase.clauses };
    }

    // A property rests on those of its trials that can be judged, and stops at the first to fail.
    let best: Finding | undefined;
    for (const trial of trials) {
      const finding = await this.attempt(testCase.id, trial, isolation);
      const isWorse =
        best?.evidence && finding.evidence && worse(best.verdict, finding.verdict) !== best.verdict;
      if (!best || (!best.evidence && finding.evidence) || isWorse) best = finding;
      if (finding.evidence && finding.verdict.status !== 'pass' && finding.verdict.status !== 'warn') break;
    }
    return resultOf(testCase, best!, testCase.shrink !== undefined);
  }

  private async brokenFor({ checks }: Trial): Promise<Broken> {
    for (const { relies } of checks) {
      for (const faculty of relies) {
        if (this.settled.has(faculty)) continue;
        if (!this.blockers.has(faculty)) this.blockers.set(faculty, this.findBlocker(faculty));
        const blocker = await this.blockers.get(faculty);
        if (blocker) this.broken.set(faculty, blocker);
        this.settled.add(faculty);
      }
    }
    return this.broken;
  }

  /** The control to blame, if none for this faculty passes. */
  private async findBlocker(faculty: Faculty): Promise<string | undefined> {
    let blocker: Result | undefined;
    for (const control of CONTROLS.filter(({ provides }) => provides === faculty)) {
      const result = await this.result(control);
      if (result.status === 'pass' || result.status === 'warn') return undefined;
      if (
        result.status !== 'skip' &&
        (!blocker || (blocker.status === 'missing' && result.status !== 'missing'))
      )
        blocker = result;
    }
    return blocker?.id;
  }
}
