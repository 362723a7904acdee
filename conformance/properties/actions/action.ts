/** A move of a random program. It takes any four numbers, with zero as its plainest choice, and is defined in any state. */
import type { Feature } from '../../../reference/api/features.js';
import type { Mode } from '../../cases/kit/figures.js';
import type { TypeName } from '../../cases/kit/formats.js';
import type { Getter } from '../../cases/kit/queries.js';
import type { RouteName } from '../../cases/kit/routes.js';
import type { World } from '../world.js';

/** The choices that a target's features leave open. */
export interface Vocabulary {
  has: (feature: Feature) => boolean;
  routes: RouteName[];
  modes: Mode[];
  sizes: number[];
  types: TypeName[];
  getters: Getter[];
  /** Whether to try very large strides, offsets and coordinates. */
  isWide: boolean;
}

export type Choices = [a: number, b: number, c: number, d: number];

export interface Action {
  needs?: Feature[];
  /** Only for `fuzz`, which has the time for rare moves. */
  isWide?: true;
  /** How many times as often as the rarest it is chosen. */
  weight?: number;
  run: (world: World, choices: Choices, vocabulary: Vocabulary) => void;
}

export function pick<T>(options: readonly T[], choice: number): T {
  return options[choice % options.length];
}
