import { distance } from 'fastest-levenshtein';

/** The names closest to a mistyped one, best first. Letter case does not count. */
export function nearMisses(given: string, names: Iterable<string>, most = 3): string[] {
  const typed = given.toLowerCase().slice(0, 200);
  return [...new Set(names)]
    .map((name) => ({ name, cost: distance(typed, name.toLowerCase()) }))
    .filter(({ cost }) => cost <= Math.max(2, Math.min(typed.length / 3, 6)))
    .toSorted((a, b) => a.cost - b.cost)
    .slice(0, most)
    .map(({ name }) => name);
}

/** A sentence to add to an error message, or nothing. */
export function didYouMean(given: string, names: Iterable<string>): string {
  const [best] = nearMisses(given, names, 1);
  return best === undefined ? '' : ` Did you mean ${best}?`;
}
