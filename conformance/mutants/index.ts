import { CACHING } from './faults/caching.js';
import { CONJUNCTIONS } from './faults/conjunctions.js';
import { DRAWING } from './faults/drawing.js';
import { FETCHING } from './faults/fetching.js';
import { OBJECTS } from './faults/objects.js';
import { SHORTCUTS } from './faults/shortcuts.js';
import { STATE } from './faults/state.js';
import { TRACKING } from './faults/tracking.js';
import type { Mutant } from './variation.js';

/** The reference with one fault each. They test the suite, and name what a failing target behaves like. */
export const MUTANTS: readonly Mutant[] = [
  ...FETCHING,
  ...DRAWING,
  ...OBJECTS,
  ...STATE,
  ...TRACKING,
  ...CACHING,
  ...SHORTCUTS,
  ...CONJUNCTIONS,
];
