/** Which programs an export holds, and in what order. `judge` makes the same plan again from the log's manifest. */
import type { Case, Isolation } from '../cases/case.js';
import { CASES as CONTROLS } from '../cases/control.js';
import { hashText } from '../program/random.js';
import { NOT_APPLICABLE } from '../program/script.js';
import type { Trial } from '../program/trial.js';
import { selectCases } from '../runner/select.js';
import type { Subset } from '../spec/capabilities.js';

/** What `export` was asked for. */
export interface Manifest extends Subset {
  platform: string;
  selectors: string[];
  seed: number;
}

export interface Entry {
  id: string;
  isolation: Isolation;
  trial: Trial;
}

export interface Plan {
  /** Those selected, without the controls that came along. */
  cases: Case[];
  entries: Entry[];
}

/** Those that need a clean context go first, while it is clean. The rest are shuffled as `run` shuffles them. */
function rankOf({ id, isolation }: Entry, seed: number): number {
  return { untouched: -2, own: -1, shared: hashText(`${seed} ${id}`) }[isolation];
}

export function isForEs({ platform, profile }: Manifest): boolean {
  return profile ? profile === 'gles1.1' : platform === 'gles1';
}

function entriesOf(testCase: Case, manifest: Manifest): Entry[] {
  const { id, isolation } = testCase;
  try {
    return testCase
      .trials({ es: isForEs(manifest) }, manifest.seed)
      .map((trial) => ({ id, isolation, trial }));
  } catch (thrown) {
    if (thrown !== NOT_APPLICABLE) throw thrown;
    return [];
  }
}

export async function planOf(manifest: Manifest): Promise<Plan> {
  const cases = await selectCases(manifest.selectors);
  const wanted = new Set(cases);
  const entries: Entry[] = [];
  const relied = new Set<string | undefined>();
  // A set visits what is added to it meanwhile, so the controls of controls come too.
  for (const testCase of wanted) {
    const own = entriesOf(testCase, manifest);
    entries.push(...own);
    for (const { trial } of own)
      for (const { relies } of trial.checks) relies.forEach((each) => relied.add(each));
    for (const control of CONTROLS) if (control.provides && relied.has(control.provides)) wanted.add(control);
  }
  return { cases, entries: entries.toSorted((a, b) => rankOf(a, manifest.seed) - rankOf(b, manifest.seed)) };
}
