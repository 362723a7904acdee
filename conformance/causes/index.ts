import type { Run } from '../runner/result.js';
import type { Cause } from './cause.js';

export function findCauses({ results }: Run): Promise<Cause[]> {
  const groups = new Map<string, Cause>();
  for (const { id, status, clause } of results) {
    if (status === 'pass' || status === 'skip') continue;
    const summary = `${status} ${clause ?? id.split('/')[0]}`;
    (groups.get(summary) ?? groups.set(summary, { summary, status, clause, ids: [] }).get(summary)!).ids.push(
      id,
    );
  }
  return Promise.resolve([...groups.values()]);
}
