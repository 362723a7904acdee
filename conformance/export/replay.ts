/** Examines a log as if it were a target, so that its verdicts are reached exactly as `run` reaches them. */
import { Examiner, type Executor } from '../runner/examiner.js';
import { identify, STRINGS_PROGRAM } from '../runner/identify.js';
import { Abandoned } from '../runner/pool.js';
import type { Run } from '../runner/result.js';
import { runCases } from '../runner/schedule.js';
import { capabilitiesOf, type Identity, type Subset } from '../spec/capabilities.js';
import { UsageError } from '../user-error.js';
import { textOf } from './log-format.js';
import { readLog, type Log } from './log.js';
import { outcomeOf } from './outcome.js';
import { isForEs, planOf, type Entry, type Plan } from './plan.js';
import { fingerprintOf } from './suite.js';

function identityOf({ target: [units, ...texts] }: Log, subset: Subset): Promise<Identity> {
  const strings = texts.map(textOf);
  const entryPoints = strings.splice(4);
  return identify(
    (program) => Promise.resolve({ observations: program === STRINGS_PROGRAM ? strings : [[Number(units)]] }),
    entryPoints,
    subset,
  );
}

async function checkedPlan({ manifest, fingerprint }: Log, path: string): Promise<Plan> {
  const plan = await planOf(manifest).catch((error: unknown) => {
    if (!(error instanceof UsageError)) throw error;
    throw new UsageError(
      `Cannot judge ${path}, whose selection this version of the suite cannot repeat: ${error.message}`,
    );
  });
  if (fingerprintOf(plan.entries) !== fingerprint) {
    throw new UsageError(
      `Cannot judge ${path}: it is from another version of the suite. Export again, or judge it with the version that exported it`,
    );
  }
  return plan;
}

function isCovered({ covered, unfinished }: Log, number: number): boolean {
  return number !== unfinished && covered.some(([first, last]) => number >= first && number <= last);
}

/** Why the log is not the whole of a run, if it is not. */
function gapIn(log: Log, entries: Entry[]): string | undefined {
  if (log.unfinished !== undefined) {
    return `the log stops within ${entries[log.unfinished].id}; if that killed the runner, run it again with the argument ${log.unfinished + 1} and append to the log`;
  }
  const next = entries.findIndex((_, number) => !isCovered(log, number));
  if (next < 0 && log.isDone) return undefined;
  return log.isDone
    ? `the log leaves out program ${next}, ${entries[next].id}`
    : `the log stops early; run the runner again with the argument ${next < 0 ? entries.length : next} and append to the log`;
}

export async function replayLog(path: string, given: Subset): Promise<Run> {
  const startedAt = performance.now();
  const log = readLog(path);
  const { manifest } = log;
  const { cases, entries } = await checkedPlan(log, path);
  const subset = {
    profile: given.profile ?? manifest.profile,
    without: [...new Set([...(manifest.without ?? []), ...(given.without ?? [])])].toSorted(),
  };
  const identity = await identityOf(log, subset);
  const capabilities = capabilitiesOf(identity, subset);
  const exportAgain = (why: string): UsageError =>
    new UsageError(`Cannot judge ${path}: ${why}. Export again with --profile ${capabilities.profile}`);
  if (capabilities.version.es !== isForEs(manifest))
    throw exportAgain(`its programs are for ${isForEs(manifest) ? 'OpenGL ES' : 'desktop OpenGL'}`);

  const gap = gapIn(log, entries);
  const numbers = new Map(entries.map(({ id, trial }, number) => [`${id} ${trial.sample ?? 0}`, number]));
  const lookUp: Executor = ({ id, sample, program }) => {
    const number = numbers.get(`${id} ${sample}`)!;
    const records = log.programs.get(number);
    if (!isCovered(log, number)) return Promise.reject(new Abandoned(gap));
    return records
      ? Promise.resolve(outcomeOf(records, program, capabilities.bindings))
      : Promise.reject(exportAgain(`the runner skipped ${id}`));
  };
  const { seed, selectors, platform } = manifest;
  const { results } = await runCases(cases, new Examiner(capabilities, lookUp, { seed }), {
    seed,
    isExpected: () => true,
    confirm: false,
    shrink: false,
  });
  const { entryPoints: _, ...described } = identity;
  return {
    target: `${platform} export`,
    identity: described,
    profile: capabilities.profile,
    subset,
    seed,
    selectors,
    results,
    endedEarly: gap,
    seconds: (performance.now() - startedAt) / 1000,
  };
}
