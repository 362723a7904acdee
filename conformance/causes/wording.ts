/** Conditions in words. */
import type { Cluster, Table } from './clusters.js';
import { keyOf, type Term } from './conditions.js';

const MOST_PARTS_SHOWN = 3;
const CHANNELS: Record<string, string> = { errors: 'glGetError is wrong', state: 'a query is wrong' };

function listOf(words: string[], conjunction: string): string {
  return words.length > 1 ? `${words.slice(0, -1).join(', ')} ${conjunction} ${words.at(-1)}` : words[0];
}

const valuesOf = (term: Term): string[] => term.map((trait) => trait.slice(trait.indexOf('=') + 1));

/** Whole traits that read badly as `key=value`. */
const PHRASES: Record<string, string> = {
  'draws=several': 'with several draws',
  'matrix=set': 'under a texture matrix',
  'matrix=untouched': 'with no texture matrix',
  'array=off': 'with the array off',
  'array=on': 'with the array on',
  'vertices=off': 'with the vertex array off',
  'inside=glBegin': 'between glBegin and glEnd',
  'unit=above-0': 'on units above 0',
  'list=none': 'outside lists',
  'bad=stride': 'a negative stride',
  'alignment=under-4': 'data not aligned to 4 bytes',
  'after-a-draw=edit': 'an edit of the array after a draw',
  'uses=edit': 'an edit of the array',
};

const TEMPLATES: Record<string, (values: string) => string> = {
  call: (values) => `in ${values}`,
  uses: (values) => `with ${values}`,
  'after-a-draw': (values) => `with ${values} after a draw`,
  'in-list': (values) => `with ${values} inside a list`,
  enables: (values) => `with ${values} enabled`,
  disables: (values) => `with ${values} disabled`,
  neighbour: (values) => `with ${values}`,
  query: (values) => `querying ${values}`,
  getter: (values) => `through ${values}`,
  bad: (values) => `a bad ${values}`,
  list: (values) => `in a list (${values})`,
  source: (values) => `coordinates in ${values} memory`,
  vertices: (values) => `positions in ${values} memory`,
  indices: (values) => `indices in ${values} memory`,
  family: (values) => `in ${values}`,
  tests: (values) => `in cases of ${values}`,
};

function describeTerm(term: Term, siblings: string[]): string {
  const key = keyOf(term[0]);
  if (term.length === 1 && term[0] in PHRASES) return PHRASES[term[0]];
  if (key.endsWith('-over'))
    return `${key.startsWith('element') || key.startsWith('offset') ? 'an' : 'a'} ${key.replace(/^sets-|-over$/g, '')} over ${Math.min(...valuesOf(term).map(Number))}`;
  const others = siblings.filter((trait) => !term.includes(trait));
  if (others.length === 0 && term.length > 1) return key === 'call' || key === 'mode' ? 'in any draw' : '';
  if (term.length > 3 && others.length < term.length && !(key in TEMPLATES))
    return `a ${key.replace('sets-', '')} other than ${listOf(valuesOf(others), 'or')}`;
  const values = listOf(valuesOf(term), key === 'call' ? 'and' : 'or');
  return TEMPLATES[key]?.(values) ?? `${key.replace('sets-', '')}=${values}`;
}

type Part = Cluster['parts'][number];

/** The other draw calls under which the rest of the condition holds, and nothing fails. */
function fineCalls(table: Table, { condition, sign }: Part): string[] {
  const { separator } = table;
  const n = condition.findIndex(([trait]) => keyOf(trait) === 'call');
  if (n < 0 || condition.length === 1) return [];
  const covered = separator.matching(condition);
  const isFine = (trait: string): boolean => {
    const cases = separator.matching(condition.with(n, [trait])).without(covered);
    return cases.countShared(table.passesFor(sign)) > 0 && cases.countShared(table.failing) === 0;
  };
  const fine = valuesOf(separator.siblingsOf(condition[n][0]).filter(isFine));
  return fine.length > 3 ? ['the other draw calls'] : fine;
}

function describePart(table: Table, part: Part, isAlone: boolean): string {
  // What was set comes before where it was used.
  const isPlace = (text: string): boolean =>
    /^(in|with|under|on|between|through|outside|querying) /.test(text);
  const terms = part.condition
    .map((term) => describeTerm(term, table.separator.siblingsOf(term[0])))
    .filter(Boolean);
  const text = [terms.filter((term) => !isPlace(term)).join(', '), ...terms.filter(isPlace)].join(' ').trim();
  const fine = isAlone ? fineCalls(table, part) : [];
  return (text || 'in every such case') + (fine.length > 0 ? `; fine through ${listOf(fine, 'and')}` : '');
}

export function describeCluster(table: Table, { parts, mutant }: Cluster): string {
  const [{ sign }] = parts;
  const all = [
    ...new Set(parts.map((part) => describePart(table, part, parts.length === 1 || mutant !== undefined))),
  ];
  const shown = all.slice(0, mutant ? 1 : MOST_PARTS_SHOWN);
  const where = shown.join('; also ') + (all.length > shown.length ? ', and the like' : '');
  if (mutant && parts[0].condition.length === 0) return `behaves as if ${mutant.fault}`;
  const isOneChannel = parts.every((part) => part.sign.channel === sign.channel);
  const how = mutant
    ? `behaves as if ${mutant.fault}`
    : sign.words || (isOneChannel && CHANNELS[sign.channel]);
  return how ? `${where}: ${how}` : where;
}
