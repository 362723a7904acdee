import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

const ROOT = dirname(createRequire(import.meta.url).resolve('texcoord-cts/package.json'));

/** A path within this package, wherever it is installed and however it is bundled. */
export function packageFile(...segments: string[]): string {
  return join(ROOT, ...segments);
}
