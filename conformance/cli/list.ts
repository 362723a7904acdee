import { selectIds } from '../runner/select.js';

export function list(selectors: string[]): void {
  process.stdout.write(`${selectIds(selectors).join('\n')}\n`);
}
