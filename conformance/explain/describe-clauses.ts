/** Clauses and topics as text. */
import { plural } from '../report/text.js';
import { sourceName, TOPICS, type Clause } from '../spec/clauses.js';
import { recordedImplementations } from '../spec/implementations.js';
import { readIndex } from './clause-index.js';
import { clausesOfTopic, dossierOf, FORCES, slugOf, type Dossier } from './dossier.js';
import { atMost, field, wrap } from './layout.js';

/** The length of each list where several clauses are described together. */
const BRIEF = 2;

function breakers({ judged, brokenBy }: Dossier, isBrief: boolean): string[] {
  if (judged.length === 0) return [];
  if (brokenBy.length === 0) return [`none of the ${plural(judged.length, 'implementation')} recorded`];
  if (isBrief) return [brokenBy.map(({ implementation }) => implementation.title).join('; ')];
  return brokenBy.flatMap(({ implementation, causes }) =>
    causes.map((cause) => `${implementation.title}: ${cause}`),
  );
}

function describe(dossier: Dossier, isBrief: boolean): string[] {
  const { id, force, topic, rule, sources, cases, families, unobservable, implementedIn, mistakes } = dossier;
  const most = isBrief ? BRIEF : Infinity;
  const selectors = Object.entries(families).map(([family, count]) => `${family} (${count})`);
  const faults = mistakes.map((mutant) => `${mutant.fault} (${mutant.id})`);
  return [
    `${id}: ${force}`,
    ...wrap(rule, '  '),
    ...(isBrief ? [] : ['', ...field('Force', [FORCES[force]]), ...field('Topic', [topic])]),
    ...field('Sources', [sources.map(sourceName).join('; ')]),
    ...field('Cases', [
      unobservable ? `none. ${unobservable}` : `${cases}, in ${atMost(most, selectors).join(', ')}`,
    ]),
    ...field('Reference', implementedIn.length > 0 ? [implementedIn.join(', ')] : []),
    ...field('Mistakes', atMost(most, faults)),
    ...field('Broken by', breakers(dossier, isBrief)),
  ];
}

/** One clause is described in full, and several briefly. */
export function describeClauses(ids: readonly string[]): string[] {
  const index = readIndex();
  const implementations = recordedImplementations();
  return ids.flatMap((id, n) => [
    ...(n > 0 ? [''] : []),
    ...describe(dossierOf(id, index, implementations), ids.length > 1),
  ]);
}

export function listClauses(title: string, clauses: readonly Clause[]): string[] {
  return [
    title,
    ...clauses.flatMap(({ id, force, rule }) => ['', `${id}: ${force}`, ...wrap(rule, '  ')]),
    '',
    `For a clause's sources, cases and usual mistakes: texcoord-cts explain ${clauses[0].id}`,
  ];
}

export function listTopics(): string[] {
  const width = Math.max(...TOPICS.map((topic) => topic.length)) + 4;
  return [
    'Topics',
    ...TOPICS.map(
      (topic) => `  ${slugOf(topic)}`.padEnd(width) + plural(clausesOfTopic(topic).length, 'clause'),
    ),
    '',
    'Give a topic, a clause, a case, a GL name, a section or some words, in any letter case:',
    ...[
      slugOf(TOPICS[0]),
      'error.stride',
      'golden/upright',
      'glTexCoordPointer',
      '0x808A',
      '2.8',
      'negative stride',
    ].map((example) => `  texcoord-cts explain ${example}`),
  ];
}
