/** Rewrites a baseline to match new results, in few lines, keeping every line and comment that still holds. */
import type { Status } from '../verify/judge.js';
import { Baseline, BASELINE_FORMAT, PRECEDENCE, type Entry, type Paragraph } from './baseline.js';
import type { Result } from './result.js';
import { matcherOf, prefixesOf } from './select.js';

const rank = (status: Status): number => PRECEDENCE.indexOf(status);

/** The reason for a fault may hold for a crash as for a failure, but says nothing of a case that does not run. */
function isSameKind(a: Status, b: Status): boolean {
  return a === b || (rank(a) > rank('blocked') && rank(b) > rank('blocked'));
}

/** Patterns that match an id: its prefixes, and its group or family with one or two of its later segments. */
function patternsFor(id: string): string[] {
  const segments = id.split('/');
  const patterns = prefixesOf(id);
  for (let depth = 0; depth <= 2 && depth < segments.length; depth++) {
    const head = [...segments.slice(0, depth), '**'].join('/');
    for (let i = depth; i < segments.length; i++) {
      patterns.push(`${head}/${segments[i]}`);
      for (let j = i + 1; depth < 2 && j < segments.length; j++)
        patterns.push(`${head}/${segments[i]}/**/${segments[j]}`);
    }
  }
  return patterns;
}

/** Greedy set cover. A pattern may reach only cases of this status, or of one that outranks it and so is listed too. */
function cover(
  needed: string[],
  status: Status,
  wanted: Map<string, Status>,
  patterns: (id: string) => string[],
): Entry[] {
  const reach = new Map<string, string[]>();
  for (const id of needed)
    for (const pattern of patterns(id)) (reach.get(pattern) ?? reach.set(pattern, []).get(pattern)!).push(id);
  for (const [id, other] of wanted) {
    if (other === 'pass' || rank(other) > rank(status))
      for (const pattern of patterns(id)) reach.delete(pattern);
  }

  const left = new Set(needed);
  const entries: Entry[] = [];
  let candidates = [...reach].filter(([, ids]) => ids.length > 1);
  while (candidates.length > 0) {
    // Among equals the plainest pattern wins: fewest wildcards, then the longest fixed start.
    const plainness = (pattern: string): number =>
      pattern.includes('*') ? pattern.indexOf('*') - 1000 * pattern.split('**').length : pattern.length;
    const [selector, ids] = candidates.reduce((a, b) =>
      (b[1].length - a[1].length || plainness(b[0]) - plainness(a[0])) > 0 ? b : a,
    );
    entries.push({ selector, status });
    for (const id of ids) left.delete(id);
    for (const candidate of candidates) candidate[1] = candidate[1].filter((id) => left.has(id));
    candidates = candidates.filter((candidate) => candidate[1].length > 1);
  }
  return [...entries, ...[...left].map((selector) => ({ selector, status }))];
}

function print(paragraphs: Paragraph[]): string {
  const blocks = paragraphs.map(({ comments, entries }) => [
    ...comments,
    ...entries
      .toSorted((a, b) => Number(a.selector > b.selector) - Number(a.selector < b.selector))
      .map(({ selector, status, comment }) => `${selector} ${status}${comment ? `  ${comment}` : ''}`),
  ]);
  return `${[[`format ${BASELINE_FORMAT}`], ...blocks.filter((lines) => lines.length > 0)].map((lines) => lines.join('\n')).join('\n\n')}\n`;
}

/** `ids` is every case of the suite. Those without a result keep the status that they had. */
export function updatedBaseline(old: Baseline, results: readonly Result[], ids: readonly string[]): string {
  const wanted = new Map(ids.map((id) => [id, old.expected(id)]));
  const isWhole = new Set(results.map(({ id }) => id)).size >= ids.length && ids.length > 0;
  for (const { id, status } of results) wanted.set(id, status);

  // An entry stays while it is right about some case, and would decide none wrongly.
  const [right, wrong] = [new Set<Entry>(), new Set<Entry>()];
  const matched = new Map([...wanted.keys()].map((id) => [id, old.matching(id)]));
  for (const [id, status] of wanted) {
    const entries = matched.get(id)!;
    const isOverridden = entries.some(
      (entry) => entry.status === status && (entry.selector === id || status === 'pass'),
    );
    for (const entry of entries) {
      if (entry.status === status) right.add(entry);
      else if (
        entry.selector === id ||
        (!isOverridden && (status === 'pass' || rank(status) > rank(entry.status)))
      )
        wrong.add(entry);
    }
  }
  const stale = new Set(isWhole ? old.stale(ids) : []);
  const touched = new Set([...matched.values()].flat());
  const stays = (entry: Entry): boolean =>
    touched.has(entry) ? right.has(entry) && !wrong.has(entry) : !stale.has(entry);
  const paragraphs = old.paragraphs.map(({ comments, entries }) => ({
    comments: [...comments],
    entries: entries.filter(stays),
  }));

  const kept = new Baseline(paragraphs);
  const needed = [...wanted].filter(([id, status]) => kept.expected(id) !== status);
  const known = new Map<string, string[]>();
  const patterns = (id: string): string[] => known.get(id) ?? known.set(id, patternsFor(id)).get(id)!;
  const added = PRECEDENCE.flatMap((status) => {
    const own = needed.filter((each) => each[1] === status).map(([id]) => id);
    return own.length > 0 && status !== 'pass'
      ? cover(own, status, wanted, patterns)
      : own.map((selector): Entry => ({ selector, status }));
  });

  // A new entry takes the place, and the comment, of the one that it succeeds.
  const homes = new Map(
    old.paragraphs.flatMap(({ entries }, n) => entries.map((entry) => [entry, paragraphs[n]] as const)),
  );
  const orphans = new Set(old.entries.filter((entry) => entry.comment && !stays(entry)));
  const inherited = needed.filter(([id]) => matched.get(id)!.some((entry) => !stays(entry)));
  let fresh = paragraphs.at(-1);
  if (!fresh || fresh.comments.length > 0) paragraphs.push((fresh = { comments: [], entries: [] }));
  for (const entry of added) {
    const matches = matcherOf(entry.selector);
    const heir = inherited.find(([id, status]) => status === entry.status && matches(id));
    const forebear =
      heir && matched.get(heir[0])!.find((each) => !stays(each) && isSameKind(each.status, entry.status));
    if (forebear) orphans.delete(forebear);
    (forebear ? homes.get(forebear)! : fresh).entries.push({ ...entry, comment: forebear?.comment });
  }
  // What someone wrote is theirs to delete.
  for (const entry of orphans)
    homes.get(entry)!.comments.push(`${entry.comment} (was: ${entry.selector} ${entry.status})`);
  return print(paragraphs);
}
