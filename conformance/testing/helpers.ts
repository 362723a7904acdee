/** Shared by the tests that run the command. */
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { packageFile } from '../package-files.js';

export const CLI = packageFile('dist', 'bin', 'cli.cjs');

const root = mkdtempSync(join(tmpdir(), 'texcoord-cts-'));
process.on('exit', () => rmSync(root, { recursive: true, force: true }));

/** A new folder that holds these files. */
export function folderWith(files = {}) {
  const folder = mkdtempSync(join(root, 'case-'));
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), contents);
  }
  return folder;
}

/** Runs the command, by default in an empty folder and never as if on GitHub. */
export function cli(args, { cwd = folderWith(), env = {} } = {}) {
  const outside = { GITHUB_ACTIONS: '', GITHUB_STEP_SUMMARY: '' };
  return spawnSync(process.execPath, [CLI, ...args], {
    cwd,
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
    env: { ...process.env, ...outside, ...env },
  });
}

/** Runs a command that takes --json, and adds the parsed file and each case's status. */
export function cliJson(args, options) {
  const path = join(folderWith(), 'results.json');
  const ended = cli([...args, '--json', path], options);
  if (ended.status === 2) throw new Error(ended.stderr);
  const report = JSON.parse(readFileSync(path, 'utf8'));
  return {
    ...ended,
    path,
    report,
    statuses: Object.fromEntries(report.results.map(({ id, status }) => [id, status])),
  };
}

/** The path of an adapter for the reference. `body` is code that may change `gl` or `instance` at each open. */
export function shim(body, top = '') {
  const source = `import { createContext, GL } from 'texcoord-cts/reference';
    ${top}
    export default { open(size) { const gl = createContext(size), real = { ...gl }, instance = { gl }; ${body}; return instance; } };`;
  return join(folderWith({ 'shim.mjs': source }), 'shim.mjs');
}

export function hasProgram(name) {
  return spawnSync('sh', ['-c', 'command -v "$1"', 'sh', name]).status === 0;
}

export function hasLibrary(name) {
  return spawnSync('sh', ['-c', 'PATH=$PATH:/sbin ldconfig -p | grep -qF "$1"', 'sh', name]).status === 0;
}

/** Skips the enclosing suite where something real is absent, and says so. CI forbids skips. */
export function requires(what, isPresent) {
  before(function () {
    if (isPresent()) return;
    console.log(`\n  Skipped "${this.test.parent.fullTitle()}": it needs ${what}.`);
    this.skip();
  });
}
