import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { writeWhole } from '../files.js';
import { encode } from '../program/codec.js';
import { hashText } from '../program/random.js';
import type { Trial } from '../program/trial.js';
import { fuzz as fuzzTarget } from '../runner/fuzz.js';
import { describeResult, describeTarget, plural, printable } from '../report/text.js';
import type { Examiner } from '../runner/examiner.js';
import { DEFAULT_SEED, wholeNumber } from '../runner/options.js';
import { Abandoned } from '../runner/pool.js';
import { isClean, type Result } from '../runner/result.js';
import { loadSavedCases, savedText } from '../runner/saved.js';
import { withSession } from '../runner/session.js';
import { optionsOf, type Flags } from './config.js';

const SAVED_NAME = /^(fail|crash|timeout)-[\da-f]{8}\.json$/;

/** The programs that earlier runs saved, and that still fail. */
async function stillFailing(examiner: Examiner, folder: string): Promise<Trial[]> {
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => SAVED_NAME.test(name)) : [];
  const results = await Promise.all(
    loadSavedCases(names.map((name) => join(folder, name))).map((saved) => examiner.result(saved)),
  );
  return results.flatMap(({ status, evidence }) => (evidence && !isClean(status) ? [evidence.trial] : []));
}

export async function fuzz(
  _: string[],
  { time = '30', out = 'texcoord-cts-fuzz', ...flags }: Flags,
): Promise<number> {
  const options = optionsOf(flags);
  const seconds = wholeNumber('The time, in seconds,', time, 1, 7 * 24 * 3600);
  const folder = String(out);
  let found = 0;

  async function onFailure(result: Result): Promise<void> {
    const { trial } = result.evidence!;
    const path = join(
      folder,
      `${result.status}-${hashText(encode(trial)).toString(16).padStart(8, '0')}.json`,
    );
    await writeWhole(
      path,
      savedText(trial, `A random program that ended in ${result.status}: ${result.message}`),
    );
    console.log(
      `\n${++found}. ${result.status}, saved as ${printable(path)}\n${describeResult(result)
        .map((line) => `   ${line}`)
        .join('\n')}`,
    );
  }

  return withSession(options, async ({ examiner, identity }) => {
    console.log(
      describeTarget({
        target: options.target ?? 'reference',
        identity,
        profile: examiner.capabilities.profile,
      }),
    );
    const deadline = performance.now() + 1000 * seconds;
    const known = await stillFailing(examiner, folder);
    if (known.length > 0)
      console.log(
        `Still failing, and so avoided: ${plural(known.length, 'program')} in ${printable(folder)}.`,
      );
    try {
      const programs = await fuzzTarget(examiner, {
        seed: options.seed ?? DEFAULT_SEED,
        isOver: () => performance.now() > deadline,
        known,
        confirm: true,
        onFailure,
      });
      console.log(`\n${plural(programs, 'program')} judged, ${plural(found, 'new failure')}.`);
      if (programs === 0) console.log('No program could be judged. "texcoord-cts doctor" says why.');
      return Number(found + known.length > 0 || programs === 0);
    } catch (error) {
      if (!(error instanceof Abandoned)) throw error;
      console.log(printable(`\nFuzzing ended early: ${error.message}.`));
      return 1;
    }
  });
}
