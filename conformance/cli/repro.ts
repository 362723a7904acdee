import { PLATFORM_NAMES, type Platform } from '../export/platforms.js';
import { printable } from '../report/text.js';
import { cReproducer } from '../repro/c.js';
import { jsReproducer } from '../repro/js.js';
import { findCase, firstSample, subjectOn, type Subject } from '../repro/subject.js';
import { oneOf } from '../runner/options.js';
import { parseTarget } from '../targets/target.js';
import { UsageError } from '../user-error.js';
import { optionsOf, type Flags } from './config.js';

function platformOf(target = ''): Platform | undefined {
  return PLATFORM_NAMES.find((name) => name === target.toLowerCase().split(':')[0] && name !== 'template');
}

export async function repro([selector]: string[], { format: given = 'c', ...flags }: Flags): Promise<void> {
  const format = oneOf('format', given, ['c', 'js']);
  const options = optionsOf(flags);
  const platform = platformOf(options.target);
  if (platform === 'wgl' && format === 'js')
    throw new UsageError('A wgl reproducer must be in C: use --format c');
  const target =
    platform === 'wgl'
      ? undefined
      : parseTarget(options.target ?? 'reference', options.profile, options.folder);
  const testCase = await findCase(selector);

  const wantsEs = platform === 'gles1' || options.profile === 'gles1.1';
  const unasked = (): Subject => ({
    ...firstSample(testCase, wantsEs, options.seed),
    profile: options.profile,
  });
  const subject =
    !target || target.kind === 'reference'
      ? unasked()
      : await subjectOn(testCase, options).catch((error: unknown) => {
          if (!(error instanceof UsageError)) throw error;
          console.error(
            printable(`texcoord-cts: writing the reproducer without trying it. ${error.message}`),
          );
          return unasked();
        });

  // With no target to say otherwise, a case for ES alone gets an ES context.
  const es = subject.capabilities?.version.es ?? (wantsEs || (!platform && subject.trial.needs.es === true));
  const library = platform && target && 'path' in target ? target.path : undefined;
  process.stdout.write(
    format === 'js'
      ? jsReproducer(subject, target!, es)
      : cReproducer(subject, platform ?? (es ? 'gles1' : 'osmesa'), library),
  );
}
