/** Sends a report wherever it was asked for. */
import { appendFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { writeWhole } from '../files.js';
import { terminalReport, usesColor } from '../report/terminal.js';
import type { Report } from '../runner/conclude.js';
import { UsageError } from '../user-error.js';
import type { Options } from './config.js';

const WRITERS = {
  json: async (report: Report) => (await import('../report/results-file.js')).resultsFileText(report),
  junit: async (report: Report) => (await import('../report/junit.js')).junitReport(report),
  html: async (report: Report) => (await import('../report/html/index.js')).htmlReport(report),
};

const FORMATS = Object.keys(WRITERS) as (keyof typeof WRITERS)[];

/** Refuses, before any work is done, outputs that would overwrite each other or an input. */
export function checkOutputs(options: Options, inputs: readonly string[] = []): void {
  const target = options.target && resolve(options.folder ?? '.', options.target.replace(/^\w{2,}:/, ''));
  const taken = new Set(
    [options.baseline, options.config, target, ...(options.select ?? []), ...inputs].flatMap((path) =>
      path === undefined ? [] : resolve(path),
    ),
  );
  for (const format of FORMATS) {
    const path = options[format];
    if (path === undefined) continue;
    if (taken.has(resolve(path)))
      throw new UsageError(`--${format} would overwrite ${path}, which this command also reads or writes`);
    taken.add(resolve(path));
  }
}

/** Returns the exit code. */
export async function publish(report: Report, options: Options): Promise<number> {
  process.stdout.write(terminalReport(report, usesColor()));
  if (options.updateBaseline && !report.updatedBaseline)
    process.stdout.write('The baseline was not updated, since the run ended early.\n');
  for (const format of FORMATS) {
    const path = options[format];
    if (path !== undefined) await writeWhole(path, await WRITERS[format](report));
  }
  const { GITHUB_ACTIONS, GITHUB_STEP_SUMMARY } = process.env;
  if (GITHUB_ACTIONS === 'true' || GITHUB_STEP_SUMMARY) {
    const { githubAnnotations, githubSummary } = await import('../report/github.js');
    if (GITHUB_ACTIONS === 'true' && !report.updatedBaseline) process.stdout.write(githubAnnotations(report));
    if (GITHUB_STEP_SUMMARY) appendFileSync(GITHUB_STEP_SUMMARY, githubSummary(report));
  }
  return report.gate.holds || report.updatedBaseline ? 0 : 1;
}
