import { selectCases } from '../runner/select.js';

export async function list(selectors: string[]): Promise<void> {
  process.stdout.write((await selectCases(selectors)).map(({ id }) => `${id}\n`).join(''));
}
