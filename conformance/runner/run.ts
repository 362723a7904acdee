/** A whole run, as the command and the library both make it. */
import { UsageError } from '../user-error.js';
import { conclude, readStandard, type Report } from './conclude.js';
import { breachOf } from './gate.js';
import { checked, DEFAULT_SEED, type RunOptions } from './options.js';
import type { Run } from './result.js';
import { runCases } from './schedule.js';
import { selectCases } from './select.js';
import { openSession, startPool } from './session.js';

export async function runSuite(given: RunOptions = {}): Promise<Report> {
  const startedAt = performance.now();
  const options = checked(given);
  const { target = 'reference', select = [], seed = DEFAULT_SEED, shard, bail, onResult } = options;
  if (bail && options.updateBaseline)
    throw new UsageError('--bail cannot be used with --update-baseline, which needs every result');
  const standard = readStandard(options);

  const pool = await startPool(options);
  let run: Run;
  try {
    const cases = await selectCases(select, shard);
    const {
      examiner,
      subset,
      identity: { entryPoints: _, ...identity },
    } = await openSession(pool, options);
    const isExpected = (result: Run['results'][number]): boolean => !breachOf(result, standard);
    const found = await runCases(cases, examiner, {
      seed,
      isExpected,
      bail,
      onResult,
      shrink: true,
      confirm: !options.isolate,
    });
    const seconds = (performance.now() - startedAt) / 1000;
    run = {
      target,
      identity,
      profile: examiner.capabilities.profile,
      subset,
      seed,
      selectors: [...select],
      shard,
      ...found,
      seconds,
    };
  } finally {
    await pool.close();
  }
  return conclude(run, standard, options);
}
