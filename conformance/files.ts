/** Reading and writing the files that users name. */
import { mkdirSync, readFileSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { messageOf, UsageError } from './user-error.js';

export const MEGABYTE = 2 ** 20;

/** UTF-8 text without its byte-order mark. `what` names the file's role in messages. */
export function readText(path: string, what: string, limit: number): string {
  try {
    const found = statSync(path);
    if (found.isDirectory()) throw new Error('it is a folder');
    if (found.size > limit) throw new Error(`it is larger than the limit of ${limit / MEGABYTE} MB`);
    const text = new TextDecoder().decode(readFileSync(path));
    if (text.slice(0, 16).includes('\0'))
      throw new Error('it is not UTF-8 text; if it is UTF-16, save it again as UTF-8');
    return text;
  } catch (error) {
    const reason =
      (error as NodeJS.ErrnoException).code === 'ENOENT' ? 'there is no such file' : messageOf(error);
    throw new UsageError(`Cannot read the ${what} ${path}: ${reason}`);
  }
}

export function readJson(
  path: string,
  what: string,
  limit: number,
  parse: (text: string) => unknown = JSON.parse,
): Record<string, unknown> {
  const text = readText(path, what, limit);
  try {
    const value = parse(text);
    if (typeof value !== 'object' || value === null || Array.isArray(value))
      throw new Error('it does not hold a JSON object');
    return value as Record<string, unknown>;
  } catch (error) {
    // The parser quotes the text around its error, line breaks and all.
    throw new UsageError(`Cannot read the ${what} ${path}: ${messageOf(error).replace(/\s+/g, ' ')}`);
  }
}

/** Replaces the file in one step, so that an interruption leaves the old one or the new one. */
export async function writeWhole(path: string, contents: string | Buffer): Promise<void> {
  const { default: atomic } = await import('write-file-atomic');
  try {
    mkdirSync(dirname(path), { recursive: true });
    atomic.sync(path, contents);
  } catch (error) {
    throw new UsageError(`Cannot write ${path}: ${messageOf(error)}`);
  }
}
