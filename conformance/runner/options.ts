/** The options of a run, and their checks, the same for the command, the config file and the library. */
import { FEATURES, PROFILES, type Feature, type Profile } from '../../reference/api/features.js';
import { didYouMean } from '../suggest.js';
import { UsageError } from '../user-error.js';
import type { Result, Shard } from './result.js';

export const DEFAULT_SEED = 1;

export interface TargetOptions {
  /** As `--target` takes it. The default is `reference`. */
  target?: string;
  /** The folder that a target's path starts from. The default is the working folder. */
  folder?: string;
  profile?: Profile;
  without?: readonly Feature[];
  seed?: number;
  /** Milliseconds for each program. */
  timeout?: number;
  jobs?: number;
  isolate?: boolean;
}

export interface GateOptions {
  /** The path of a baseline file. */
  baseline?: string;
  updateBaseline?: boolean;
  strict?: boolean;
}

export interface RunOptions extends TargetOptions, GateOptions {
  /** Ids, prefixes, globs or saved programs. The default is every case. */
  select?: readonly string[];
  shard?: Shard;
  bail?: boolean;
  onResult?: (result: Result, total: number) => void;
}

export function oneOf<T extends string>(what: string, given: unknown, names: readonly T[]): T {
  const found = names.find((name) => name === String(given).trim().toLowerCase());
  if (!found)
    throw new UsageError(
      `Unknown ${what} ${String(given)}.${didYouMean(String(given), names)} The choices are ${names.join(', ')}`,
    );
  return found;
}

export function wholeNumber(what: string, given: unknown, least: number, most: number): number {
  if (!/^\s*-?\d+\s*$/.test(String(given)) || Number(given) < least || Number(given) > most) {
    throw new UsageError(`${what} must be a whole number from ${least} to ${most}, not ${String(given)}`);
  }
  return Number(given);
}

const OPTIONAL_FEATURES = FEATURES.filter((feature) => feature !== 'core');

/** Each takes text or the value itself. */
export const PARSERS = {
  profile: (given: unknown): Profile => oneOf('profile', given, PROFILES),
  without: (given: unknown): Feature[] =>
    String(given)
      .split(/[\s,;]+/)
      .filter(Boolean)
      .map((name) => oneOf('feature', name, OPTIONAL_FEATURES)),
  select: (given: unknown): string[] => [given].flat().map(String),
  seed: (given: unknown): number => wholeNumber('The seed', given, -(2 ** 31), 2 ** 32 - 1),
  timeout: (given: unknown): number => wholeNumber('The timeout, in milliseconds,', given, 1, 3_600_000),
  jobs: (given: unknown): number => wholeNumber('The number of jobs', given, 1, 64),
  shard(given: unknown): Shard {
    const { index, count: total } = given as Shard;
    const parts = typeof given === 'string' ? given.split('/') : [index, total];
    if (parts.length !== 2) throw new UsageError(`A shard is written I/N, as in 1/4, not ${parts.join('/')}`);
    const count = wholeNumber('The number of shards', parts[1], 1, 1000);
    return { index: wholeNumber('A shard', parts[0], 1, count), count };
  },
};

const MOCHA_OPTIONS = [
  'target',
  'folder',
  'profile',
  'without',
  'seed',
  'timeout',
  'jobs',
  'isolate',
  'select',
  'baseline',
  'strict',
];
export const OPTION_NAMES = {
  mocha: MOCHA_OPTIONS,
  library: [...MOCHA_OPTIONS, 'updateBaseline', 'shard', 'bail', 'onResult'],
};

/** A mistyped `target` would otherwise test the reference, and pass. */
export function refuseUnknown(options: object, names: readonly string[]): void {
  if (typeof options !== 'object' || Array.isArray(options))
    throw new UsageError('The options must be an object');
  for (const key of Object.keys(options))
    if (!names.includes(key)) throw new UsageError(`${key} is not an option.${didYouMean(key, names)}`);
}

export function checked<Options extends object>(options: Options): Options {
  const entries = Object.entries(options).filter(([, value]) => value !== undefined);
  return Object.fromEntries(
    entries.map(([key, value]) => [
      key,
      Object.hasOwn(PARSERS, key) ? PARSERS[key as keyof typeof PARSERS](value) : value,
    ]),
  ) as Options;
}
