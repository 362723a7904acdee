/** Maps clauses to cases and to the reference: a table for people, and an index for `explain` and the site. */
import { readdirSync, readFileSync } from 'node:fs';
import { loadCases } from '../conformance/cases/index.js';
import { bearingsOf } from '../conformance/explain/bearings.js';
import { INDEX_FILE, type ClauseIndex, type Coverage } from '../conformance/explain/clause-index.js';
import { clausesOfTopic } from '../conformance/explain/dossier.js';
import { survey } from '../conformance/explain/survey.js';
import { packageFile } from '../conformance/package-files.js';
import { CLAUSES, TOPICS, type Clause } from '../conformance/spec/clauses.js';
import { complain, emit } from './generated.js';

function referenceSources(): Record<string, string> {
  const files = readdirSync(packageFile('reference'), { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.ts') && !name.endsWith('.test.ts'))
    .map((name) => `reference/${name.replaceAll('\\', '/')}`);
  return Object.fromEntries(files.toSorted().map((file) => [file, readFileSync(packageFile(file), 'utf8')]));
}

function rowOf({ id, force, rule, unobservable }: Clause, { cases, families }: Coverage): string {
  const selectors = Object.keys(families).map((family) => `\`${family}\``);
  const testedBy = unobservable ? `Unobservable. ${unobservable}` : selectors.join(', ');
  return `| \`${id}\` | ${force} | ${rule} | ${cases} | ${testedBy} |`;
}

function markdownOf({ clauses }: ClauseIndex, caseCount: number): string {
  const observable = [...CLAUSES.values()].filter(({ unobservable }) => !unobservable).length;
  return [
    '# Coverage',
    '',
    `The catalogue has ${CLAUSES.size} clauses, of which ${observable} can be observed, and the suite has ${caseCount} cases. A case may test several clauses. Each family is a selector for \`texcoord-cts run\`, and \`texcoord-cts explain CLAUSE\` gives a clause's sources and usual mistakes.`,
    '',
    '`scripts/coverage.ts` writes this page, and fails when an observable clause has no case.',
    ...TOPICS.flatMap((topic) => [
      '',
      `## ${topic}`,
      '',
      '| Clause | Force | Rule | Cases | Families |',
      '|---|---|---|--:|---|',
      ...clausesOfTopic(topic).map((clause) => rowOf(clause, clauses[clause.id])),
    ]),
    '',
  ].join('\n');
}

const cases = await loadCases();
const { clauses, problems } = survey(cases, referenceSources());
const index: ClauseIndex = { clauses, names: bearingsOf(cases) };
problems.forEach(complain);
emit(INDEX_FILE, `${JSON.stringify(index, null, 1)}\n`);
emit(packageFile('docs', 'coverage.md'), markdownOf(index, cases.length));
