import { join } from 'node:path';
import { editedPlatform, PLATFORM_FILE, writeExport } from '../export/folder.js';
import { planOf, type Manifest } from '../export/plan.js';
import { buildCommand, PLATFORM_NAMES } from '../export/platforms.js';
import { suiteSources } from '../export/suite.js';
import { plural, printable } from '../report/text.js';
import { checked, DEFAULT_SEED, oneOf, type TargetOptions } from '../runner/options.js';
import { UsageError } from '../user-error.js';
import type { Flags } from './config.js';

export async function exportSuite([folder, ...selectors]: string[], flags: Flags): Promise<void> {
  const { target, profile, without, seed = DEFAULT_SEED } = checked(flags) as TargetOptions;
  const edited = editedPlatform(folder);
  const platform = oneOf('platform', target ?? edited ?? 'osmesa', PLATFORM_NAMES);
  const manifest: Manifest = { platform, profile, without, seed, selectors };
  const { cases, entries } = await planOf(manifest);
  if (entries.length === 0) throw new UsageError('None of the selected cases applies to this profile');
  await writeExport(folder, platform, suiteSources(entries, manifest));

  const platformFile = join(folder, PLATFORM_FILE);
  const lines = [
    `Wrote ${plural(cases.length, 'case')} to ${folder}${edited ? `, and kept your ${PLATFORM_FILE}` : ''}. Next:`,
    ...(platform === 'template' && !edited ? [`  fill in ${platformFile}`] : []),
    `  ${buildCommand(platform, `-o runner ${join(folder, '*.c')}`)}`,
    `  ./runner${platform === 'wgl' ? '.exe' : ''} > observations.txt`,
    '  texcoord-cts judge observations.txt',
  ];
  console.log(lines.map(printable).join('\n'));
}
