/** All that is known of each clause, for `explain` and the site to present. */
import { MUTANTS } from '../mutants/index.js';
import type { Mutant } from '../mutants/variation.js';
import { CLAUSES, type Clause, type Force, type Topic } from '../spec/clauses.js';
import type { Implementation } from '../spec/implementations.js';
import type { ClauseIndex, Coverage } from './clause-index.js';

export const FORCES: Readonly<Record<Force, string>> = {
  required: 'Every implementation that has the feature must do this.',
  permitted: 'Implementations may differ, and the suite accepts each legal choice.',
  undefined: 'No result is promised, so programs must not rely on one.',
  informative: 'Background, not a rule.',
};

export interface Dossier extends Clause, Coverage {
  mistakes: Mutant[];
  /** The recorded implementations that were judged on it. */
  judged: Implementation[];
  brokenBy: { implementation: Implementation; causes: string[] }[];
}

export function dossierOf(id: string, index: ClauseIndex, implementations: Implementation[]): Dossier {
  return {
    ...CLAUSES.get(id)!,
    ...index.clauses[id],
    mistakes: MUTANTS.filter(({ clause }) => clause === id),
    judged: implementations.filter(({ tested, broken }) => tested.includes(id) || id in broken),
    brokenBy: implementations
      .filter(({ broken }) => id in broken)
      .map((implementation) => ({ implementation, causes: implementation.broken[id] })),
  };
}

export function clausesOfTopic(topic: Topic): Clause[] {
  return [...CLAUSES.values()].filter((clause) => clause.topic === topic);
}

/** A topic's name on the command line and in the site's addresses. */
export function slugOf(topic: string): string {
  return topic.toLowerCase().replace(/\s+/g, '-');
}
