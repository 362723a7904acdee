/** Options from the config file and the command line. The command line wins. */
import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { MEGABYTE, readJson } from '../files.js';
import { checked, type RunOptions } from '../runner/options.js';
import { didYouMean } from '../suggest.js';
import { messageOf, UsageError } from '../user-error.js';

export const CONFIG_FILE = 'texcoord-cts.config.json';

/** As the command line gave them. */
export type Flags = Record<string, string | boolean | undefined>;

export interface Options extends RunOptions {
  json?: string;
  junit?: string;
  html?: string;
  /** The path of the config file that was read. */
  config?: string;
}

const KINDS = {
  target: 'text',
  profile: 'text',
  without: 'list',
  select: 'list',
  seed: 'number',
  timeout: 'number',
  jobs: 'number',
  shard: 'text',
  bail: 'switch',
  strict: 'switch',
  isolate: 'switch',
  baseline: 'path',
  json: 'path',
  junit: 'path',
  html: 'path',
} as const;

function valueOf(key: string, value: unknown, folder: string): unknown {
  if (!Object.hasOwn(KINDS, key))
    throw new Error(`${key} is not an option.${didYouMean(key, Object.keys(KINDS))}`);
  const kind = KINDS[key as keyof typeof KINDS];
  const need = (holds: boolean, what: string): void => {
    if (!holds) throw new Error(`${key} must be ${what}`);
  };
  if (kind === 'switch') need(typeof value === 'boolean', 'true or false');
  else if (kind === 'list')
    need(
      [value].flat().every((each) => typeof each === 'string'),
      'a string or a list of strings',
    );
  else if (kind !== 'number') need(typeof value === 'string', 'a string');
  return kind === 'list' ? [value].flat() : kind === 'path' ? resolve(folder, value as string) : value;
}

/** Paths in the file start from its own folder. */
function readConfig(path: string): Options {
  const entries = Object.entries(readJson(path, 'config file', MEGABYTE));
  const folder = dirname(resolve(path));
  try {
    return checked({
      ...Object.fromEntries(entries.map(([key, value]) => [key, valueOf(key, value, folder)])),
      folder,
      config: path,
    });
  } catch (error) {
    throw new UsageError(`${path}: ${messageOf(error)}`);
  }
}

export function optionsOf({ config, ...flags }: Flags): Options {
  const fromFile =
    config !== undefined || existsSync(CONFIG_FILE)
      ? readConfig((config as string | undefined) ?? CONFIG_FILE)
      : {};
  return { ...fromFile, ...checked(flags), ...(flags.target !== undefined && { folder: '.' }) };
}
