import { caseIds } from '../cases/ids.js';
import { readResultsFile } from '../report/results-file.js';
import { conclude, readStandard } from '../runner/conclude.js';
import { mergeRuns } from '../runner/merge.js';
import { optionsOf, type Flags } from './config.js';
import { checkOutputs, publish } from './publish.js';

export async function merge(paths: string[], flags: Flags): Promise<number> {
  const options = optionsOf(flags);
  checkOutputs(options, paths);
  const standard = readStandard(options);
  const parts = paths.map((path) => ({ path, run: readResultsFile(path) }));
  const run = mergeRuns(parts, caseIds());
  return publish(await conclude(run, standard, options), options);
}
