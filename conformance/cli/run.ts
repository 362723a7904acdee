import { setFlagsFromString } from 'node:v8';
import type { RunOptions } from '../runner/options.js';
import { isClean } from '../runner/result.js';
import { runSuite } from '../runner/run.js';
import { ENGINE_FLAGS } from '../targets/engine.js';
import { optionsOf, type Flags } from './config.js';
import { checkOutputs, publish } from './publish.js';

interface Progress {
  onResult?: RunOptions['onResult'];
  stop(): void;
}

/** A bar on a terminal, and nothing in a log. */
async function showProgress(): Promise<Progress> {
  if (!process.stderr.isTTY) return { stop() {} };
  const { SingleBar } = await import('cli-progress');
  const bar = new SingleBar({
    format: '{bar} {value}/{total}, {faults} not passing',
    clearOnComplete: true,
    barsize: 30,
    linewrap: true,
  });
  let [done, faults] = [0, 0];
  return {
    onResult({ status }, total) {
      if (done === 0) bar.start(total, 0, { faults });
      if (!isClean(status)) faults++;
      bar.update(++done, { faults });
    },
    stop: () => bar.stop(),
  };
}

export async function run(selectors: string[], flags: Flags): Promise<number> {
  const options = { ...optionsOf(flags), ...(selectors.length > 0 && { select: selectors }) };
  checkOutputs(options, selectors);
  ENGINE_FLAGS.forEach((flag) => setFlagsFromString(flag));
  const progress = await showProgress();
  const report = await runSuite({ ...options, onResult: progress.onResult }).finally(() => progress.stop());
  return publish(report, options);
}
