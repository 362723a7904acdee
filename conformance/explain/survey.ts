/** Finds where each clause is tested and implemented, and what is amiss. */
import type { Case } from '../cases/case.js';
import { CLAUSES, type ClauseId } from '../spec/clauses.js';
import type { Coverage } from './clause-index.js';

const COMMENT = /\/\/.*|\/\*[^]*?\*\//g;
const TAG = /(?<![\w\])])\[([a-z][a-z\d-]*\.[a-z\d-]+)\]/g;

function tagsIn(source: string): string[] {
  const comments = source.match(COMMENT)?.join('\n') ?? '';
  return [...comments.matchAll(TAG)].map(([, tag]) => tag);
}

/** The first two segments of an id, unless the second is a parameter. */
export function familyOf(id: string): string {
  return /^[^/]+(\/[^/=]+(?=\/|$))?/.exec(id)![0];
}

function familiesOf(citing: readonly Case[], clause: ClauseId): Coverage['families'] {
  const families: Coverage['families'] = {};
  const devoted = citing.filter(({ clauses }) => clauses[0] === clause);
  for (const { id } of devoted) families[familyOf(id)] = 0;
  for (const { id } of citing) families[familyOf(id)] = (families[familyOf(id)] ?? 0) + 1;
  return families;
}

/** `sources` holds the text of each file of the reference, whose comments name clauses in square brackets. */
export function survey(
  cases: readonly Case[],
  sources: Record<string, string>,
): { clauses: Record<string, Coverage>; problems: string[] } {
  const tagged = Object.entries(sources).map(([file, text]) => ({ file, tags: tagsIn(text) }));
  const problems = tagged.flatMap(({ file, tags }) =>
    tags.filter((tag) => !CLAUSES.has(tag)).map((tag) => `${file} names [${tag}], which is no clause`),
  );
  const clauses: Record<string, Coverage> = {};
  for (const { id, unobservable } of CLAUSES.values()) {
    const citing = cases.filter((each) => each.clauses.includes(id));
    if (citing.length === 0 && !unobservable) problems.push(`${id} is observable, but no case tests it`);
    if (citing.length > 0 && unobservable)
      problems.push(`${id} is marked unobservable, but ${citing[0].id} tests it`);
    clauses[id] = {
      cases: citing.length,
      families: familiesOf(citing, id),
      implementedIn: tagged.filter(({ tags }) => tags.includes(id)).map(({ file }) => file),
    };
  }
  return { clauses, problems };
}
