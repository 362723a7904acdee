/** What `scripts/coverage.ts` works out from every case and from the reference's source, stored so that `explain` starts fast. */
import { readFileSync } from 'node:fs';
import { packageFile } from '../package-files.js';
import type { ClauseId } from '../spec/clauses.js';

export interface Coverage {
  cases: number;
  /** By selector, how many of its cases cite the clause. Those most devoted to it come first. */
  families: Record<string, number>;
  /** Files of the reference. */
  implementedIn: string[];
}

export interface ClauseIndex {
  clauses: Record<string, Coverage>;
  /** By the C name of a command or an enum, the clauses that it bears on. */
  names: Record<string, ClauseId[]>;
}

export const INDEX_FILE = packageFile('golden', 'clause-index.json');

export function readIndex(): ClauseIndex {
  return JSON.parse(readFileSync(INDEX_FILE, 'utf8')) as ClauseIndex;
}
