/** The whole default suite beside piglit's tests of the same ground, both on llvmpipe. */
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { packageFile } from '../../conformance/package-files.js';
import { CLI, hasOsMesa, timeProcess } from './processes.js';
import { figure, timesAsFast, type Row } from './table.js';

const ROUNDS = 3;
const LLVMPIPE = { GALLIUM_DRIVER: 'llvmpipe' };

/** A build tree, or Debian's package under its architecture's folder. */
function findPiglit(): string | undefined {
  const folders = existsSync('/usr/lib') ? readdirSync('/usr/lib') : [];
  return [process.env.PIGLIT_BUILD_DIR, ...folders.map((folder) => join('/usr/lib', folder, 'piglit'))].find(
    (root) => root && existsSync(join(root, 'bin')),
  );
}

async function timePiglit(root: string, jobs: number): Promise<{ seconds: number; summary: string }> {
  const tests = readFileSync(packageFile('scripts', 'bench', 'piglit-tests.txt'), 'utf8')
    .trim()
    .split('\n')
    .map((line) => line.split(' '))
    .map(([name, ...args]) => [join(root, 'bin', name), ...args, '-auto', '-fbo'])
    .filter(([path]) => existsSync(path));
  const env = { ...LLVMPIPE, PIGLIT_PLATFORM: 'surfaceless_egl', PIGLIT_SOURCE_DIR: root };
  const queue = tests.values();
  let passed = 0;
  const start = performance.now();
  await Promise.all(
    Array.from({ length: jobs }, async () => {
      for (const test of queue) if ((await timeProcess(test, env)).succeeded) passed++;
    }),
  );
  const seconds = (performance.now() - start) / 1000;
  return { seconds, summary: `piglit ${figure(seconds)} s (${passed} of ${tests.length} exit with 0)` };
}

/** The quickest of a few rounds, since the first fills the disk's cache and Mesa's shader cache. */
async function best<T extends { seconds: number }>(time: () => Promise<T>): Promise<T> {
  const rounds: T[] = [];
  while (rounds.length < ROUNDS) rounds.push(await time());
  return rounds.reduce((a, b) => (b.seconds < a.seconds ? b : a));
}

export async function suiteRows(jobs: number): Promise<Row[]> {
  const baseline = packageFile('golden', 'baselines', 'mesa-22-llvmpipe.txt');
  const args = ['run', '--target', 'osmesa', '--baseline', baseline, '--jobs', String(jobs)];
  const ours = hasOsMesa()
    ? await best(() => timeProcess([process.execPath, CLI, ...args], LLVMPIPE))
    : undefined;
  const root = findPiglit();
  const piglit = root ? await best(() => timePiglit(root, jobs)) : undefined;
  return [
    {
      work: `Default suite on llvmpipe, ${jobs} jobs`,
      ours: ours ? `${figure(ours.seconds)} s${ours.succeeded ? '' : ' (GATE FAILED)'}` : 'OSMesa is absent',
      peers: piglit?.summary ?? 'piglit is absent',
      ratio: ours?.succeeded && piglit ? piglit.seconds / ours.seconds : undefined,
      target: timesAsFast(4, 'piglit'),
    },
  ];
}
