/** Every case's id, in the suite's order. The build writes them down, since loading every case takes longer than listing should. */
import { readFileSync } from 'node:fs';
import { packageFile } from '../package-files.js';

export const IDS_FILE = packageFile('dist', 'conformance', 'cases', 'ids.txt');

export function caseIds(): string[] {
  return readFileSync(IDS_FILE, 'utf8').split('\n');
}
