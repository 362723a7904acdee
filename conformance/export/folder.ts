/** Writes an export without losing anyone's work. A file's first line holds a hash of the rest, which shows any edit. */
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { MEGABYTE, readText, writeWhole } from '../files.js';
import { UsageError } from '../user-error.js';
import { C_FOLDER, cSource, platformSource, type Platform } from './platforms.js';

export const PLATFORM_FILE = 'platform.c';
const STAMP = /^\/\* Written by texcoord-cts export for (\w+) \((\w+)\)\. \*\/\n/;
const LIMIT = 256 * MEGABYTE;

function hashOf(body: string): string {
  return createHash('sha256').update(body).digest('hex').slice(0, 16);
}

function stamped(body: string, platform: Platform): string {
  return `/* Written by texcoord-cts export for ${platform} (${hashOf(body)}). */\n${body}`;
}

/** Undefined if there is no such file. One that export never wrote has no platform. */
function inspect(path: string): { platform?: string; isAsWritten: boolean } | undefined {
  if (!existsSync(path)) return undefined;
  const text = readText(path, 'existing file', LIMIT).replaceAll('\r\n', '\n');
  const [line = '', platform, hash] = STAMP.exec(text) ?? [];
  return { platform, isAsWritten: hash === hashOf(text.slice(line.length)) };
}

/** The platform that a platform file was written for, if the user has since made it their own. */
export function editedPlatform(folder: string): string | undefined {
  const own = inspect(join(folder, PLATFORM_FILE));
  return own && !own.isAsWritten ? (own.platform ?? inspect(join(folder, 'cts.h'))?.platform) : undefined;
}

/** Refuses, before it writes anything, to replace a file that is not as an export left it. */
export async function writeExport(
  folder: string,
  platform: Platform,
  generated: Record<string, string>,
): Promise<void> {
  if (existsSync(folder) && !statSync(folder).isDirectory())
    throw new UsageError(`Cannot export to ${folder}: it is a file, not a folder`);
  const runner = readdirSync(C_FOLDER).filter((name) => name.startsWith('cts'));
  const files = { ...Object.fromEntries(runner.map((name) => [name, cSource(name)])), ...generated };

  const edited = editedPlatform(folder);
  if (edited === undefined) files[PLATFORM_FILE] = platformSource(platform);
  else if (edited !== platform) {
    throw new UsageError(
      `${join(folder, PLATFORM_FILE)} is for ${edited} and has been edited. Move it away to export for ${platform}`,
    );
  }
  const foreign = Object.keys(files).find((name) => inspect(join(folder, name))?.isAsWritten === false);
  if (foreign) {
    throw new UsageError(
      `The export would overwrite ${join(folder, foreign)}, which has been edited or is not from an export. Move it away, or choose another folder`,
    );
  }
  for (const [name, body] of Object.entries(files))
    await writeWhole(join(folder, name), stamped(body, platform));
}
