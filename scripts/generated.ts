/** What every generator does with its output: write it, or with --check fail if it is stale. */
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, relative } from 'node:path';

export const isChecking = process.argv.includes('--check');

export function complain(message: string): void {
  console.error(message);
  process.exitCode = 1;
}

/** `isSame` compares by meaning, for a format whose bytes may vary. */
export function emit(
  path: string,
  contents: string | Buffer,
  isSame = (old: Buffer): boolean => old.equals(Buffer.from(contents)),
): void {
  if (existsSync(path) && isSame(readFileSync(path))) return;
  if (isChecking) {
    complain(`${relative('.', path)} is stale; "node ${relative('.', process.argv[1])}" rewrites it`);
    return;
  }
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, contents);
}
