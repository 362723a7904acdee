/** Decides what a subject is. Cases are slow to load, so they are tried last, and only the group that is named. */
import { COMMANDS } from '../../reference/api/commands.js';
import { GROUPS } from '../cases/index.js';
import { CLAUSES, TOPICS, type Clause } from '../spec/clauses.js';
import { nearMisses } from '../suggest.js';
import { UsageError } from '../user-error.js';
import { describeClauses, listClauses } from './describe-clauses.js';
import { describeNames } from './describe-names.js';
import { clausesOfTopic, slugOf } from './dossier.js';
import { commandsNamed, ENUMS, enumsNamed } from './gl-names.js';

const MOST_SUGGESTIONS = 6;

function suggestionsFor(typed: string): string[] {
  const names = [...CLAUSES.keys(), ...TOPICS.map(slugOf), ...GROUPS, ...COMMANDS.keys(), ...ENUMS.keys()];
  const misspelt = nearMisses(typed, names);
  const unprefixed = ['gl', 'gl_'].flatMap((prefix) => nearMisses(prefix + typed, names, 1));
  const longer = typed.length < 3 ? [] : names.filter((name) => name.toLowerCase().includes(typed));
  const near = misspelt.length > 0 || longer.length > 0 ? misspelt : unprefixed;
  return [...new Set([...near, ...longer])].slice(0, MOST_SUGGESTIONS);
}

/** The clauses that cite a section, or whose rule has all of several words. One word is likelier a misspelt name. */
function search(typed: string): Clause[] {
  const [, section] = /^(?:§|section)?\s*(\d+(?:\.\d+)*)$/.exec(typed) ?? [];
  const words = typed.split(/\s+/);
  return [...CLAUSES.values()].filter(({ id, rule, sources }) =>
    section
      ? sources.some((source) => `${source}.`.includes(`§${section}.`))
      : words.length > 1 && words.every((word) => `${id} ${rule}`.toLowerCase().includes(word)),
  );
}

async function lookUpCases(selector: string): Promise<string[]> {
  const [{ selectCases }, { describeCases }] = await Promise.all([
    import('../runner/select.js'),
    import('./describe-cases.js'),
  ]);
  return describeCases(selector, await selectCases([selector]));
}

export async function lookUp(subject: string): Promise<string[]> {
  const typed = subject.trim().toLowerCase();
  if (CLAUSES.has(typed)) return describeClauses([typed]);

  const isGroup = GROUPS.some((group) => group === typed);
  const topic = TOPICS.find((each) => slugOf(each) === slugOf(typed));
  if (topic)
    return [
      ...listClauses(topic, clausesOfTopic(topic)),
      ...(isGroup ? [`For the cases of this name: texcoord-cts explain ${typed}/`] : []),
    ];
  if (isGroup || /[/\\*]/.test(typed)) return lookUpCases(subject.trim());

  const commands = commandsNamed(typed);
  const enums = enumsNamed(typed);
  if (commands.length > 0 || enums.length > 0) return describeNames(commands, enums);

  const found = search(typed);
  if (found.length > 0) return listClauses(`Rules that match "${typed}"`, found);

  const suggestions = typed.startsWith('0x') ? [] : suggestionsFor(typed);
  const advice =
    suggestions.length > 0
      ? `Did you mean ${new Intl.ListFormat('en', { type: 'disjunction' }).format(suggestions)}?`
      : '"texcoord-cts explain" lists the topics.';
  throw new UsageError(`No clause, topic, case or GL name here is ${subject.slice(0, 200)}. ${advice}`);
}
