/** Stryker's test command: exits with 1 at the first conformance case that the reference, as mutated, does not pass. */
import type { ContextOptions } from '../../reference/context.js';
import { GROUPS, loadCases, type Group } from '../../conformance/cases/index.js';
import { examineInProcess } from '../../conformance/runner/in-process.js';
import { referenceAdapter } from '../../conformance/targets/reference.js';

const STATE: Group[] = ['defaults', 'errors', 'queries', 'matrices', 'current'];
const SLOW: Group[] = [
  'draw',
  'routes',
  'crossings',
  'sequences',
  'caches',
  'aliases',
  'limits',
  'memory',
  'golden',
];
// The stateful property takes its expectations from the reference, and so would be mutated too.
const QUICK = GROUPS.filter((group) => !SLOW.includes(group) && group !== 'property');

const ROUNDS: [Pick<ContextOptions, 'profile' | 'extensions'>, Group[]][] = [
  [{}, QUICK],
  [{ profile: 'gles1.1' }, STATE],
  [{ profile: 'gl1.1', extensions: [] }, STATE],
  [{}, SLOW],
];

for (const [options, groups] of ROUNDS) {
  const { examiner } = await examineInProcess(referenceAdapter(options));
  if (examiner.capabilities.profile !== (options.profile ?? 'gl1.5')) process.exit(1);
  for (const group of groups) {
    for (const testCase of await loadCases([group])) {
      const { id, status } = await examiner.result(testCase);
      if (status === 'pass' || status === 'skip') continue;
      console.log(id, status);
      process.exit(1);
    }
  }
}
