/** Conditions in words. */
import { keyOf, type Condition, type Separator, type Term } from './conditions.js';
import type { CaseSet } from './case-set.js';

function listOf(words: string[], conjunction: string): string {
  return words.length > 1 ? `${words.slice(0, -1).join(', ')} ${conjunction} ${words.at(-1)}` : words[0];
}

const valuesOf = (term: Term): string[] => term.map((trait) => trait.slice(trait.indexOf('=') + 1));

/** Whole traits that read badly as `key=value`. */
const PHRASES: Record<string, string> = {
  'sees=coordinates': 'seen in the coordinates used',
  'sees=errors': 'seen in glGetError',
  'sees=state': 'seen in queries',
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

function describeTerm(term: Term): string {
  const key = keyOf(term[0]);
  if (term.length === 1 && term[0] in PHRASES) return PHRASES[term[0]];
  if (key.endsWith('-over')) return `a ${key.replace(/^sets-|-over$/g, '')} over ${Math.min(...valuesOf(term).map(Number))}`;
  const values = listOf(valuesOf(term), key === 'call' ? 'and' : 'or');
  return TEMPLATES[key]?.(values) ?? `${key.replace('sets-', '')}=${values}`;
}

/** The other draw calls under which the rest of the condition holds, and nothing fails. */
function fineCalls(condition: Condition, separator: Separator, failing: CaseSet): string[] {
  const n = condition.findIndex(([trait]) => keyOf(trait) === 'call');
  if (n < 0 || condition.every(([trait]) => /^(call|sees)=/.test(trait))) return [];
  const covered = separator.matching(condition);
  return valuesOf(separator.siblingsOf(condition[n][0]).filter((trait) => {
    const cases = separator.matching(condition.with(n, [trait])).without(covered);
    return cases.countShared(separator.passing) > 0 && cases.countShared(failing) === 0;
  }));
}

export function describeCondition(condition: Condition, separator: Separator, failing: CaseSet): string {
  // What was set comes before where it was used, and how it was seen comes last.
  const place = (text: string): number => (text.startsWith('seen') ? 2 : Number(/^(in|with|under|on|between|through|outside) /.test(text)));
  const parts = condition.map(describeTerm).toSorted((a, b) => place(a) - place(b));
  const text = parts.reduce((all, part) => `${all}${place(part) === 1 ? ' ' : ', '}${part}`, '').replace(/^,? /, '');
  const fine = fineCalls(condition, separator, failing);
  return (text || 'every case that ran') + (fine.length > 0 ? `; fine through ${listOf(fine, 'and')}` : '');
}
