/** Joins the results of a CI matrix into one run. Anything short of the whole is refused. */
import { basename } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { UsageError } from '../user-error.js';
import type { Run } from './result.js';

export interface Part {
  path: string;
  run: Run;
}

const MUST_AGREE: Record<string, (run: Run) => unknown> = {
  renderer: ({ identity }) => [identity.renderer, identity.version],
  // Machines of a matrix may keep the target in different folders.
  target: ({ target }) => basename(target),
  profile: ({ profile }) => profile,
  '--without': ({ subset }) => subset.without ?? [],
  seed: ({ seed }) => seed,
  'number of shards': ({ shard }) => shard?.count ?? 1,
  selectors: ({ shard, selectors }) => shard && selectors.toSorted(),
};

function checkComplete(parts: Part[]): void {
  const [first] = parts;
  for (const { path, run } of parts) {
    const [what] =
      Object.entries(MUST_AGREE).find(([, of]) => !isDeepStrictEqual(of(run), of(first.run))) ?? [];
    if (what)
      throw new UsageError(`${path} and ${first.path} are not parts of one run: they differ in ${what}`);
  }
  const count = first.run.shard?.count ?? 0;
  const lacking = Array.from({ length: count }, (_, n) => n + 1).filter(
    (index) => !parts.some(({ run }) => run.shard?.index === index),
  );
  if (lacking.length > 0)
    throw new UsageError(
      `Missing the results of shard ${lacking.map((index) => `${index}/${count}`).join(', ')}`,
    );
}

/** `ids` gives the suite's order. Cases that it no longer has come last. */
export function mergeRuns(parts: Part[], ids: readonly string[]): Run {
  checkComplete(parts);
  const sources = new Map<string, string>();
  for (const { path, run } of parts) {
    for (const { id } of run.results) {
      if (sources.has(id)) throw new UsageError(`${id} has a result in both ${sources.get(id)} and ${path}`);
      sources.set(id, path);
    }
  }
  const runs = parts.map(({ run }) => run);
  const places = new Map(ids.map((id, place) => [id, place]));
  return {
    ...runs[0],
    shard: undefined,
    selectors: [...new Set(runs.flatMap(({ selectors }) => selectors))],
    results: runs
      .flatMap(({ results }) => results)
      .toSorted((a, b) => (places.get(a.id) ?? ids.length) - (places.get(b.id) ?? ids.length)),
    endedEarly: runs.find(({ endedEarly }) => endedEarly)?.endedEarly,
    seconds: runs.reduce((sum, { seconds }) => sum + seconds, 0),
  };
}
