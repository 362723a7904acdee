#!/usr/bin/env node
/** The command line. Each command's code loads only when it is the one that runs. */
import { readFileSync } from 'node:fs';
import { constants } from 'node:os';
import { Command, CommanderError } from 'commander';
import { packageFile } from '../package-files.js';
import { UsageError } from '../user-error.js';
import type { Flags } from './config.js';

const EXIT_USAGE = 2;

/** A command returns its exit code, or nothing for 0. */
type Action = (args: string[], flags: Flags) => Promise<number | void> | void;

const { version } = JSON.parse(readFileSync(packageFile('package.json'), 'utf8')) as { version: string };
const program = new Command('texcoord-cts')
  .description('Conformance suite for OpenGL texture coordinate arrays')
  .version(version)
  .exitOverride();

const TARGET: string[][] = [
  [
    '--target <target>',
    'reference (default), osmesa[:LIB], egl[:LIB], gles1[:LIB], glx[:LIB], browser:MODULE, emscripten:MODULE, or an adapter module',
  ],
  ['--timeout <ms>', 'time limit for each program (default 5000)'],
  ['--config <file>', 'options as JSON (default: texcoord-cts.config.json, if there is one)'],
];
const SUBSET = [
  ['--profile <profile>', 'gl1.1 to gl1.5, or gles1.1 (default: what the target reports)'],
  ['--without <features>', 'features that the target leaves out, such as display-lists,feedback'],
];
const SEED = [['--seed <n>', 'seed of the random programs (default 1)']];
const REPORTS = [
  ['--baseline <file>', 'gate on the statuses that this file records'],
  ['--update-baseline', 'write the results to the baseline, and exit with 0'],
  ['--strict', 'without a baseline, let a warning break the gate'],
  ['--json <file>', 'write the results as JSON'],
  ['--junit <file>', 'write the results as JUnit XML'],
  ['--html <file>', 'write a self-contained HTML report'],
];

function command(usage: string, description: string, options: string[][], load: () => Promise<Action>): void {
  const added = program.command(usage).description(description);
  for (const [flags, help] of options) {
    // A list that is given twice adds up, where any other option is replaced.
    if (flags.startsWith('--without'))
      added.option(flags, help, (value: string, earlier?: string) =>
        earlier ? `${earlier},${value}` : value,
      );
    else added.option(flags, help);
  }
  added.action(async () => {
    process.exitCode = (await (await load())(added.args, added.opts())) ?? 0;
  });
}

command(
  'run [selectors...]',
  'run cases or saved programs against a target',
  [
    ...TARGET,
    ...SUBSET,
    ...REPORTS,
    ...SEED,
    ['--bail', 'stop at the first result that breaks the gate'],
    ['--isolate', 'use a fresh instance for each case'],
    ['--jobs <n>', 'instances to run at once (default: the cores, up to 4)'],
    ['--shard <i/n>', 'run part I of N, for "merge" to join'],
  ],
  async () => (await import('./run.js')).run,
);
command('list [selectors...]', 'print the ids of cases', [], async () => (await import('./list.js')).list);
command(
  'merge <results...>',
  'join the JSON files of shards into one verdict',
  [...REPORTS, TARGET[2]],
  async () => (await import('./merge.js')).merge,
);
command(
  'fuzz',
  'try random programs, and save each distinct failure, shrunk',
  [
    ...TARGET,
    ...SUBSET,
    ...SEED,
    ['--time <seconds>', 'how long to go on (default 30)'],
    [
      '--out <folder>',
      'where programs are saved, and those known already are read (default texcoord-cts-fuzz)',
    ],
  ],
  async () => (await import('./fuzz.js')).fuzz,
);
command(
  'init <kind>',
  'write a starting adapter and CI workflow: module, browser, native or emscripten',
  [],
  async () => (await import('./init.js')).init,
);
command(
  'doctor',
  'open a target and say what was found',
  [...TARGET, ...SUBSET],
  async () => (await import('./doctor.js')).doctor,
);
command(
  'explain [subject...]',
  'explain a clause, a case or a GL name, or find rules by section or words; with none, list the topics',
  [],
  async () => (await import('./explain.js')).explain,
);
command(
  'repro <case>',
  'print a standalone program for a case or a saved program',
  [['--format <format>', 'c (default) or js'], ...TARGET, ...SUBSET, ...SEED],
  async () => (await import('./repro.js')).repro,
);
command(
  'export <folder> [selectors...]',
  'write the suite as portable C',
  [['--target <platform>', 'osmesa (default), egl, gles1, glx, wgl or template'], ...SUBSET, ...SEED],
  async () => (await import('./export.js')).exportSuite,
);
command(
  'judge <observations>',
  'turn the output of an exported suite into verdicts',
  [...REPORTS, ...SUBSET, TARGET[2]],
  async () => (await import('./judge.js')).judge,
);

// Leaving through exit runs the hooks that end child processes.
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const)
  process.on(signal, () => process.exit(128 + constants.signals[signal]));
// A reader such as `head` may close the pipe early. The verdict stands all the same.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

program.parseAsync().catch(async (error: unknown) => {
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : EXIT_USAGE;
  if (error instanceof UsageError)
    console.error(`texcoord-cts: ${(await import('../report/text.js')).printable(error.message)}`);
  else if (!(error instanceof CommanderError)) console.error(error);
});
