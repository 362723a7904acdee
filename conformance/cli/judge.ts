import { replayLog } from '../export/replay.js';
import { conclude, readStandard } from '../runner/conclude.js';
import { optionsOf, type Flags } from './config.js';
import { checkOutputs, publish } from './publish.js';

export async function judge([path]: string[], flags: Flags): Promise<number> {
  const options = optionsOf(flags);
  checkOutputs(options, [path]);
  const standard = readStandard(options);
  return publish(await conclude(await replayLog(path, options), standard, options), options);
}
