/** From a run's results to its report: the gate, the causes, and the baseline if it is to be updated. */
import { caseIds } from '../cases/ids.js';
import type { Cause } from '../causes/cause.js';
import { writeWhole } from '../files.js';
import { UsageError } from '../user-error.js';
import { parseBaseline, readBaseline } from './baseline.js';
import { gateOf, type Gate, type Standard } from './gate.js';
import type { GateOptions } from './options.js';
import type { Run } from './result.js';

export interface Report extends Run {
  gate: Gate;
  /** Worst first. */
  causes: Cause[];
  /** The path of the baseline that was written, if one was. */
  updatedBaseline?: string;
}

/** Read before the run, so that a bad file costs no time. */
export function readStandard({ baseline, updateBaseline, strict }: GateOptions): Standard {
  if (updateBaseline && baseline === undefined)
    throw new UsageError('--update-baseline needs --baseline FILE');
  return { strict, baseline: baseline === undefined ? undefined : readBaseline(baseline, updateBaseline) };
}

export async function conclude(run: Run, standard: Standard, options: GateOptions): Promise<Report> {
  const ids = standard.baseline ? caseIds() : [];
  const hasFaults = run.results.some(({ status }) => status !== 'pass' && status !== 'skip');
  const causes = hasFaults ? await (await import('../causes/index.js')).findCauses(run) : [];
  // A run that was cut short would record its missing half as fact.
  if (!options.updateBaseline || run.endedEarly) return { ...run, causes, gate: gateOf(run, standard, ids) };

  const path = options.baseline!;
  const text = (await import('./baseline-update.js')).updatedBaseline(standard.baseline!, run.results, ids);
  await writeWhole(path, text);
  return {
    ...run,
    causes,
    gate: gateOf(run, { baseline: parseBaseline(text, path) }, ids),
    updatedBaseline: path,
  };
}
