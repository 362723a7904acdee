import { FEATURES } from '../../reference/api/features.js';
import { printable } from '../report/text.js';
import { diagnose } from '../runner/diagnose.js';
import { withSession } from '../runner/session.js';
import { optionsOf, type Flags } from './config.js';

/** Exits with 1 only if no drawing could be judged. */
export function doctor(_: string[], flags: Flags): Promise<number> {
  const options = optionsOf(flags);
  return withSession(options, async (session) => {
    const { identity, opening, subset } = session;
    const { profile, features, units } = session.examiner.capabilities;
    const facts = {
      Target: options.target ?? 'reference',
      Renderer:
        [identity.renderer, identity.vendor].filter(Boolean).join(', by ') || '(glGetString gave nothing)',
      Version: identity.version || '(glGetString gave nothing)',
      Profile: `${profile}, ${subset.profile ? 'as chosen' : 'from the version string; --profile chooses another'}`,
      Units: String(units),
      'Not tested': FEATURES.filter((feature) => !features.has(feature)).join(', ') || 'nothing',
      'Guard pages': opening.hasGuardPages
        ? 'yes'
        : 'no, so over-reads show only if they throw or change the picture',
    };
    for (const [name, value] of Object.entries(facts))
      console.log(`${`${name}:`.padEnd(13)}${printable(value)}`);

    const problems = await diagnose(session);
    for (const { title, details, advice } of problems) {
      console.log(
        `\n${title}\n${[...details, `What to do: ${advice}`].map((line) => `  ${printable(line)}`).join('\n')}`,
      );
    }
    const isUsable = !problems.some(({ isFatal }) => isFatal);
    console.log(
      `\n${isUsable ? `${problems.length === 0 ? 'Every control works and nothing is missing. ' : ''}The target is ready for "texcoord-cts run".` : 'Drawing cannot be judged until the first of these is fixed.'}`,
    );
    return isUsable ? 0 : 1;
  });
}
