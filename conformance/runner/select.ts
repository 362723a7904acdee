/** Which cases a selector means. */
import { createRequire } from 'node:module';
import type Picomatch from 'picomatch';
import type { Case } from '../cases/case.js';
import { caseIds } from '../cases/ids.js';
import { GROUPS, loadCases } from '../cases/index.js';
import { hashText } from '../program/random.js';
import { didYouMean } from '../suggest.js';
import { UsageError } from '../user-error.js';
import type { Shard } from './result.js';

export function isGlob(selector: string): boolean {
  return /[*?{[]/.test(selector);
}

/** Ids are all lower case, and a slash at either end means nothing. */
export function normalizeSelector(selector: string): string {
  return selector
    .trim()
    .toLowerCase()
    .replaceAll('\\', '/')
    .replace(/^\/|\/$/g, '');
}

/** A selector matches an id, or any run of whole segments that starts it. */
export function matcherOf(selector: string): (id: string) => boolean {
  if (!isGlob(selector))
    return (id) => id.startsWith(selector) && (id.length === selector.length || id[selector.length] === '/');
  // Loaded here, since most runs have no glob.
  const picomatch = createRequire(import.meta.url)('picomatch/posix') as typeof Picomatch;
  const pattern = picomatch.makeRe(`${selector.replace(/(\/\*\*)+$/, '')}/**`);
  // Testing for its literal segments first spares most ids the regular expression.
  const literals = selector.includes('{') ? [] : selector.split('/').filter((segment) => !isGlob(segment));
  return (id) => literals.every((literal) => id.includes(literal)) && pattern.test(`${id}/x`);
}

export function prefixesOf(id: string): string[] {
  return id.split('/').map((_, n, segments) => segments.slice(0, n + 1).join('/'));
}

export function isSavedProgram(selector: string): boolean {
  return /\.json$/i.test(selector);
}

/** Throws for a selector that matches nothing, since that is nearly always a typing mistake. */
export function filterCases<T extends { id: string }>(cases: T[], selectors: readonly string[]): T[] {
  const selected = new Set<T>();
  for (const selector of selectors.map(normalizeSelector)) {
    const matches = matcherOf(selector);
    const found = cases.filter(({ id }) => matches(id));
    if (found.length === 0) {
      throw new UsageError(
        `No case matches ${selector}.${didYouMean(
          selector,
          cases.flatMap(({ id }) => prefixesOf(id)),
        )} "texcoord-cts list" shows the ids.`,
      );
    }
    for (const each of found) selected.add(each);
  }
  return cases.filter((each) => selected.has(each));
}

/** The ids that any selector matches. No selector means all. */
export function selectIds(selectors: readonly string[]): string[] {
  const ids = caseIds();
  return selectors.length === 0
    ? ids
    : filterCases(
        ids.map((id) => ({ id })),
        selectors,
      ).map(({ id }) => id);
}

/** Loads only the groups that are needed. */
async function matching(selectors: string[]): Promise<Case[]> {
  const ids = new Set(selectors.length > 0 ? selectIds(selectors) : []);
  const groups = new Set([...ids].map((id) => id.split('/')[0]));
  return (await loadCases(GROUPS.filter((group) => groups.has(group)))).filter(({ id }) => ids.has(id));
}

/** The cases that any selector matches, in the suite's order, and then any saved programs. No selector means all. */
export async function selectCases(selectors: readonly string[], shard?: Shard): Promise<Case[]> {
  const files = selectors.filter(isSavedProgram);
  const cases =
    selectors.length === 0
      ? await loadCases()
      : await matching(selectors.filter((each) => !files.includes(each)));
  if (files.length > 0) cases.push(...(await import('./saved.js')).loadSavedCases(files));
  return shard ? cases.filter(({ id }) => hashText(id) % shard.count === shard.index - 1) : cases;
}
