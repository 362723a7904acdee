/** What real implementations were seen to do. `scripts/implementations.ts` records it, beside their baselines. */
import { readdirSync, readFileSync } from 'node:fs';
import { packageFile } from '../package-files.js';

export interface Implementation {
  /** Its baseline is `golden/baselines/<id>.txt`. */
  id: string;
  title: string;
  renderer: string;
  version: string;
  profile: string;
  counts: Record<string, number>;
  /** The clauses that some judged case cites. */
  tested: string[];
  /** By clause, the summaries of the causes that break it. */
  broken: Record<string, string[]>;
  /** By case, which of the legal choices it makes. */
  choices: Record<string, string>;
}

export const BASELINES_FOLDER = packageFile('golden', 'baselines');

export function recordedImplementations(): Implementation[] {
  const names = readdirSync(BASELINES_FOLDER).filter((name) => name.endsWith('.json'));
  return names
    .toSorted()
    .map((name) => JSON.parse(readFileSync(`${BASELINES_FOLDER}/${name}`, 'utf8')) as Implementation);
}
