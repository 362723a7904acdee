/** Which cases a selector means. */
import picomatch from 'picomatch/posix.js';
import type { Case } from '../cases/case.js';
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
export function filterCases(cases: Case[], selectors: readonly string[]): Case[] {
  const selected = new Set<Case>();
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

/** Loads only the groups that the selectors name, unless one names none. */
async function matching(selectors: string[]): Promise<Case[]> {
  const heads = selectors.map((selector) => normalizeSelector(selector).split('/')[0]);
  const named = GROUPS.filter((group) => heads.includes(group));
  return filterCases(await loadCases(named.length === new Set(heads).size ? named : GROUPS), selectors);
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
