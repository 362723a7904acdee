/** Whole processes, timed by the clock as a user waits for them. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { tmpdir } from 'node:os';
import { packageFile } from '../../conformance/package-files.js';
import { loadLibrary } from '../../conformance/targets/native/library.js';

export const CLI = packageFile('dist', 'bin', 'cli.cjs');

export async function timeProcess(
  [program, ...args]: string[],
  env = {},
): Promise<{ seconds: number; succeeded: boolean }> {
  const start = performance.now();
  const child = spawn(program, args, { cwd: tmpdir(), stdio: 'ignore', env: { ...process.env, ...env } });
  const [code] = await once(child, 'exit');
  return { seconds: (performance.now() - start) / 1000, succeeded: code === 0 };
}

export function hasOsMesa(): boolean {
  try {
    loadLibrary('libOSMesa.so.8');
    return true;
  } catch {
    return false;
  }
}
