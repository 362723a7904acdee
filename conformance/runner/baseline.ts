/** A baseline: the status that each case is known to have. Reading, and what it says of a case. */
import { existsSync } from 'node:fs';
import { MEGABYTE, readText } from '../files.js';
import { didYouMean } from '../suggest.js';
import { UsageError } from '../user-error.js';
import { STATUSES, type Status } from '../verify/judge.js';
import { isGlob, matcherOf, normalizeSelector, prefixesOf } from './select.js';

export const BASELINE_FORMAT = 1;
const LIMITS = { bytes: 16 * MEGABYTE, globs: 5000, selector: 500, wildcards: 8 };

/** Where several patterns match a case, the earliest status here wins. So the order of lines never matters. */
export const PRECEDENCE: readonly Status[] = [
  'pass',
  'skip',
  'missing',
  'blocked',
  'crash',
  'timeout',
  'fail',
  'warn',
];

export interface Entry {
  selector: string;
  status: Status;
  /** What follows it on its line, from the `#`. */
  comment?: string;
  line?: number;
}

/** Comment lines and the entries below them, up to the next blank line or comment. */
export interface Paragraph {
  comments: string[];
  entries: Entry[];
}

export class Baseline {
  readonly entries: Entry[];
  private readonly literal = new Map<string, Entry>();
  private readonly globs: { entry: Entry; matches: (id: string) => boolean }[] = [];

  constructor(readonly paragraphs: Paragraph[] = []) {
    this.entries = paragraphs.flatMap(({ entries }) => entries);
    for (const entry of this.entries) {
      if (isGlob(entry.selector)) this.globs.push({ entry, matches: matcherOf(entry.selector) });
      else this.literal.set(entry.selector, entry);
    }
  }

  matching(id: string): Entry[] {
    const entries = prefixesOf(id).flatMap((prefix) => this.literal.get(prefix) ?? []);
    for (const { entry, matches } of this.globs) if (matches(id)) entries.push(entry);
    return entries;
  }

  /** An entry for the very id decides. A case that no entry matches is expected to pass. */
  expected(id: string): Status {
    const exact = this.literal.get(id);
    if (exact) return exact.status;
    const entries = this.matching(id);
    return PRECEDENCE.find((status) => entries.some((entry) => entry.status === status)) ?? 'pass';
  }

  /** Entries that match none of these ids. Saved programs come and go with the command line, so theirs never count. */
  stale(ids: readonly string[]): Entry[] {
    const prefixes = new Set(this.literal.size > 0 ? ids.flatMap(prefixesOf) : []);
    const unmatched = [
      ...[...this.literal.values()].filter(({ selector }) => !prefixes.has(selector)),
      ...this.globs.filter(({ matches }) => !ids.some(matches)).map(({ entry }) => entry),
    ];
    return unmatched.filter(({ selector }) => !/^saved(\/|$)/.test(selector));
  }
}

function asStatus(word: string): Status | undefined {
  return STATUSES.find((status) => status === word.toLowerCase());
}

function parseEntry(words: string[]): Pick<Entry, 'selector' | 'status'> {
  if (words.length !== 2) throw new Error('expected a case or selector, then a status');
  const [selector, word] = asStatus(words[0]) && !asStatus(words[1]) ? words.toReversed() : words;
  const status = asStatus(word);
  if (!status)
    throw new Error(
      `${word} is not a status.${didYouMean(word, STATUSES)} The statuses are ${STATUSES.join(', ')}`,
    );
  if (selector.length > LIMITS.selector || selector.split(/\*+/).length > LIMITS.wildcards + 1) {
    throw new Error(
      `a selector may have at most ${LIMITS.selector} characters and ${LIMITS.wildcards} wildcards`,
    );
  }
  return { selector: normalizeSelector(selector), status };
}

export function parseBaseline(text: string, name: string): Baseline {
  const paragraphs: Paragraph[] = [];
  const seen = new Map<string, Entry>();
  let open: Paragraph | undefined;
  let globs = 0;
  const paragraph = (): Paragraph =>
    (open ??= paragraphs[paragraphs.push({ comments: [], entries: [] }) - 1]);

  text.split(/\r\n?|\n/).forEach((whole, index) => {
    const line = whole.trim();
    const hash = line.includes('#') ? line.indexOf('#') : line.length;
    // A comma within braces belongs to a glob.
    const words = line
      .slice(0, hash)
      .split(/[\s,;:]+(?![^{]*\})/)
      .filter(Boolean);
    try {
      if (line === '' || (hash === 0 && open?.entries.length)) open = undefined;
      if (words.length === 0) {
        if (hash === 0 && line !== '') paragraph().comments.push(line);
      } else if (words[0].toLowerCase() === 'format') {
        if (words[1] !== String(BASELINE_FORMAT))
          throw new Error(
            `this is format ${words[1] ?? '(none)'}, and this release reads format ${BASELINE_FORMAT}`,
          );
        open = undefined;
      } else {
        const entry = { ...parseEntry(words), comment: line.slice(hash) || undefined, line: index + 1 };
        const earlier = seen.get(entry.selector);
        if (earlier && earlier.status !== entry.status)
          throw new Error(`line ${earlier.line} gives ${entry.selector} another status`);
        if (isGlob(entry.selector) && ++globs > LIMITS.globs)
          throw new Error(`a baseline may have at most ${LIMITS.globs} globs`);
        seen.set(entry.selector, entry);
        paragraph().entries.push(entry);
      }
    } catch (error) {
      throw new UsageError(`${name}, line ${index + 1}: ${(error as Error).message}`);
    }
  });
  return new Baseline(paragraphs);
}

/** A file that is about to be updated need not exist yet. */
export function readBaseline(path: string, mayBeNew = false): Baseline {
  if (existsSync(path)) return parseBaseline(readText(path, 'baseline', LIMITS.bytes), path);
  if (mayBeNew) return new Baseline();
  throw new UsageError(
    `Cannot read the baseline ${path}: there is no such file. --update-baseline records one`,
  );
}
