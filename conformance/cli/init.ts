import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { oneOf } from '../runner/options.js';
import { messageOf, UsageError } from '../user-error.js';
import { BASELINE, KINDS, TEMPLATES, workflowOf } from './templates.js';

/** False if the file is there already. */
function create(path: string, contents: string): boolean {
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, contents, { flag: 'wx' });
    return true;
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (code === 'EEXIST' && syscall === 'open') return false;
    throw new UsageError(`Cannot write ${path}: ${messageOf(error)}`);
  }
}

export function init([kind]: string[]): void {
  const template = TEMPLATES[oneOf('kind', kind, KINDS)];
  const files = { ...template.files, '.github/workflows/texcoord-cts.yml': workflowOf(template) };
  for (const [path, contents] of Object.entries(files))
    console.log(create(path, contents) ? `Wrote ${path}` : `Kept ${path}, which exists already`);

  const { build, target } = template;
  const next = [
    `npx texcoord-cts doctor --target ${target}`,
    `npx texcoord-cts run --target ${target} --baseline ${BASELINE} --update-baseline`,
  ];
  console.log(`\nNext:\n${[...(build ? [build] : []), ...next].map((line) => `  ${line}`).join('\n')}`);
}
