/** Conditions in words. */
import type { Mutant } from '../mutants/variation.js';
import type { Result } from '../runner/result.js';
import type { CaseSet } from './case-set.js';
import { isControl, signOf, type Cluster, type Table } from './clusters.js';
import { keyOf, type Term } from './conditions.js';

const FEW_CASES = 3;
const MOST_PARTS_SHOWN = 4;
const MOST_VALUES_SHOWN = 6;
/** A value or a part that accounts for less of a cause than this is noise in its heading. */
const NOTABLE_SHARE = 0.04;
const USUAL_SHARE = 0.7;
const CHANNELS: Record<string, string> = { errors: 'glGetError is wrong', state: 'a query is wrong' };

function listOf(words: string[], conjunction: string): string {
  if (words.length > MOST_VALUES_SHOWN)
    return `${words.slice(0, MOST_VALUES_SHOWN - 1).join(', ')} and ${words.length - MOST_VALUES_SHOWN + 1} more`;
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

/** The other draw calls under which the rest of the condition holds, and this fault does not show. */
function fineCalls(table: Table, { condition, sign }: Part, members: CaseSet): string[] {
  const { separator } = table;
  const n = condition.findIndex(([trait]) => keyOf(trait) === 'call');
  if (n < 0 || condition.length === 1) return [];
  const covered = separator.matching(condition);
  const isFine = (trait: string): boolean => {
    const cases = separator.matching(condition.with(n, [trait])).without(covered);
    // Other causes may fail a few of them.
    return (
      cases.countShared(members) === 0 &&
      cases.countShared(table.passesFor(sign)) > 2 * cases.countShared(table.failing)
    );
  };
  const others = separator.siblingsOf(condition[n][0]).filter((trait) => !condition[n].includes(trait));
  const fine = others.filter(isFine);
  return fine.length > 2 && fine.length === others.length ? ['the other draw calls'] : valuesOf(fine);
}

/** The values of a term that matter to these cases, the commonest first. */
function notableValues({ separator }: Table, term: Term, members: CaseSet): Term {
  const count = (trait: string): number => separator.casesWith(trait).countShared(members);
  const ranked = term.toSorted((a, b) => count(b) - count(a));
  return ranked.filter((trait) => count(trait) >= NOTABLE_SHARE * count(ranked[0]));
}

function describePart(table: Table, part: Part, members: CaseSet, isAlone: boolean): string {
  // What was set comes before where it was used.
  const isPlace = (text: string): boolean =>
    /^(in|with|under|on|between|through|outside|querying) /.test(text);
  const own = table.separator.matching(part.condition).and(members);
  const keys = part.condition.map(([trait]) => keyOf(trait).replace('sets-', ''));
  const terms = part.condition
    .map((term, n) => {
      const text = describeTerm(notableValues(table, term, own), table.separator.siblingsOf(term[0]));
      // Two values of one argument come from two calls, and would otherwise read as a contradiction.
      const isSecond = keys.indexOf(keys[n]) < n && text.startsWith(`${keys[n]}=`);
      return isSecond ? `${text} in another call` : text;
    })
    .filter(Boolean);
  const company = terms.flatMap((term) => /^with (.*)/.exec(term)?.[1] ?? []);
  const text = [
    terms.filter((term) => !isPlace(term)).join(', '),
    ...terms.filter((term) => isPlace(term) && !term.startsWith('with ')),
    company.length > 0 ? `with ${listOf(company, 'and')}` : '',
  ]
    .filter(Boolean)
    .join(' ');
  const fine = isAlone ? fineCalls(table, part, members) : [];
  return (text || 'in every such case') + (fine.length > 0 ? `; fine through ${listOf(fine, 'and')}` : '');
}

/** How most of a cluster's failures show, if they agree. */
function describeSign(results: Result[]): string | undefined {
  const signs = results.map(signOf);
  const usual = (texts: (string | undefined)[]): string | undefined =>
    [...new Set(texts)].find(
      (text) => text && texts.filter((each) => each === text).length >= USUAL_SHARE * texts.length,
    );
  return (
    usual(signs.map(({ words }) => words)) ??
    usual(results.map(({ message }) => (message?.includes('gave no error') ? 'no error is raised' : ''))) ??
    usual(signs.map(({ channel }) => CHANNELS[channel]))
  );
}

/** The likeness is the explanation. Of the condition, it needs only what the program does in most of the cases. */
function describeLikeness(table: Table, { parts: [part], members }: Cluster, { fault }: Mutant): string {
  const condition = part.condition.filter(
    (term) =>
      !['tests', 'family'].includes(keyOf(term[0])) &&
      table.separator.matching([term]).countShared(members) >= USUAL_SHARE * members.size,
  );
  const where = condition.length > 0 ? `${describePart(table, { ...part, condition }, members, true)}: ` : '';
  return `${where}behaves as if ${fault}`;
}

export function describeCluster(table: Table, cluster: Cluster): string {
  const { parts, members, mutant } = cluster;
  if (mutant) return describeLikeness(table, cluster, mutant);
  const results = table.resultsOf(members);
  // A control has little company, since it blocks the cases that would have shown the condition.
  const control = results.length <= FEW_CASES && results.find(isControl);
  if (control) return `${control.id} fails: ${control.message}`;
  if (results.length === 1 && parts[0].condition.length === 0) return results[0].message ?? results[0].id;
  let left = members;
  const notable = parts.filter((part, n) => {
    const before = left.size;
    left = left.without(table.separator.matching(part.condition));
    return n === 0 || before - left.size >= NOTABLE_SHARE * members.size;
  });
  const isAlone = notable.length === 1;
  const all = [...new Set(notable.map((part) => describePart(table, part, members, isAlone)))];
  const where =
    all.slice(0, MOST_PARTS_SHOWN).join('; also ') + (all.length > MOST_PARTS_SHOWN ? ', and the like' : '');
  const how = describeSign(results);
  return how ? `${where}: ${how}` : where;
}
