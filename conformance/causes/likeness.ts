/** Names the mutant that a group of failures looks like, or none. A likeness is claimed only on evidence from both sides. */
import { loadCases, GROUPS } from '../cases/index.js';
import type { Mutant } from '../mutants/variation.js';
import { NOT_APPLICABLE } from '../program/script.js';
import type { Trial } from '../program/trial.js';
import type { Result, Findings } from '../runner/result.js';
import { parseVersion } from '../spec/capabilities.js';
import { Twins } from './twin.js';

const FAILURES_TRIED = 12;
const PASSES_TRIED = 24;

/** Up to `count` items, evenly spaced. */
export function spread<T>(items: T[], count: number): T[] {
  return items.length <= count
    ? items
    : Array.from({ length: count }, (_, n) => items[Math.floor((n * items.length) / count)]);
}

export class Likeness {
  private readonly twins: Twins;
  private readonly trials = new Map<string, Trial | undefined>();

  constructor(
    private readonly run: Findings,
    private readonly mutants: readonly Mutant[],
  ) {
    this.twins = new Twins(run.identity);
  }

  reproducesAll(mutant: Mutant, failures: Result[]): boolean {
    return spread(failures, FAILURES_TRIED).every((failure) => this.twins.reproduces(mutant, failure));
  }

  /** The mutant must see what the target saw in the failures, and pass the passing cases that lie nearest to them. */
  async of(failures: Result[], neighbours: Result[][]): Promise<Mutant | undefined> {
    const cited = new Set(
      failures.flatMap(({ clauses, clause }) => (clause ? [clause, ...clauses] : clauses)),
    );
    for (const mutant of this.mutants) {
      if (!cited.has(mutant.clause) || !this.reproducesAll(mutant, failures)) continue;
      const onItsClause = this.run.results.filter(
        ({ status, traits, clauses }) => status === 'pass' && traits && clauses.includes(mutant.clause),
      );
      if (
        await this.passesAll(
          mutant,
          [...neighbours, onItsClause].flatMap((passes) => spread(passes, PASSES_TRIED)),
        )
      )
        return mutant;
    }
    return undefined;
  }

  private async passesAll(mutant: Mutant, passes: Result[]): Promise<boolean> {
    const wanted = new Set(passes.map(({ id }) => id).filter((id) => !this.trials.has(id)));
    const groups = new Set([...wanted].map((id) => id.split('/')[0]));
    // A pass keeps no evidence, so its program is made again.
    for (const testCase of await loadCases(GROUPS.filter((group) => groups.has(group)))) {
      try {
        if (wanted.has(testCase.id))
          this.trials.set(
            testCase.id,
            testCase.trials({ es: parseVersion(this.run.identity.version).es }, this.run.seed)[0],
          );
      } catch (thrown) {
        if (thrown !== NOT_APPLICABLE) throw thrown;
      }
    }
    return passes.every(
      ({ id }) => !this.trials.get(id) || !this.twins.isBrokenBy(mutant, this.trials.get(id)!),
    );
  }
}
