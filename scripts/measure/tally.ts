import { complain } from '../generated.js';

/** Prints how many of some trials held, names those that did not, and fails below the target share. */
export function tally(what: string, outcomes: Map<string, boolean>, target: number): void {
  const misses = [...outcomes].filter(([, held]) => !held).map(([name]) => name);
  const share = 1 - misses.length / outcomes.size;
  console.log(
    `${what}: ${outcomes.size - misses.length} of ${outcomes.size} (${(100 * share).toFixed(1)}%)${misses.length > 0 ? `; not ${misses.join(', ')}` : ''}`,
  );
  if (!(share >= target)) complain(`That is below the target of ${100 * target}%.`);
}
