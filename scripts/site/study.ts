/** All that the pages are made from. */
import type { Case } from '../../conformance/cases/case.js';
import { loadCases } from '../../conformance/cases/index.js';
import { readIndex } from '../../conformance/explain/clause-index.js';
import { dossierOf, type Dossier } from '../../conformance/explain/dossier.js';
import { CLAUSES } from '../../conformance/spec/clauses.js';
import { recordedImplementations, type Implementation } from '../../conformance/spec/implementations.js';
import { findWitnesses } from './playground/witnesses.js';

export interface Study {
  cases: Case[];
  dossiers: Dossier[];
  implementations: Implementation[];
  /** By mutant, the hash of a playground address at which it shows. */
  witnesses: Map<string, string>;
}

export async function gatherStudy(): Promise<Study> {
  const index = readIndex();
  const implementations = recordedImplementations();
  return {
    cases: await loadCases(),
    dossiers: [...CLAUSES.keys()].map((id) => dossierOf(id, index, implementations)),
    implementations,
    witnesses: findWitnesses(),
  };
}
