import type { Outcome } from '../program/program.js';
import type { Trial } from '../program/trial.js';
import type { Identity, Subset } from '../spec/capabilities.js';
import type { Status, Verdict } from '../verify/judge.js';

export interface Evidence {
  trial: Trial;
  outcome: Outcome;
}

export interface Result extends Verdict {
  id: string;
  /** The clauses that the case tests. */
  clauses: string[];
  /** Facts about the program that ran, as `key=value`, from which causes are found. */
  traits?: string[];
  /** For a case that ran and did not pass. */
  evidence?: Evidence;
  /** Its status when run again on a fresh instance, if it was. A different one means that it depends on earlier cases. */
  alone?: Status;
  /** Its status among other cases, where that was better than alone. */
  shared?: Status;
}

export interface Shard {
  index: number;
  count: number;
}

/** All that one run found. Reports, baselines and `merge` need nothing else. */
export interface Run {
  target: string;
  identity: Omit<Identity, 'entryPoints'>;
  profile: string;
  subset: Subset;
  seed: number;
  selectors: string[];
  shard?: Shard;
  results: Result[];
  /** Why some selected cases were not tried, if some were not. */
  endedEarly?: string;
  seconds: number;
}

/** What causes are found from. */
export type Findings = Pick<Run, 'identity' | 'results' | 'seed'>;

export function dependsOnEarlierCases({ status, alone, shared }: Result): boolean {
  return shared !== undefined || (alone !== undefined && alone !== status);
}

export function isClean(status: Status): boolean {
  return status === 'pass' || status === 'skip' || status === 'warn';
}
