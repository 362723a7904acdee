/** The JSON file of a run. It holds all that `merge` and the other reports need, so it outlives the cases that it names. */
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { MEGABYTE, readJson } from '../files.js';
import { decode, encode } from '../program/codec.js';
import type { Report } from '../runner/conclude.js';
import type { Evidence, Result, Run } from '../runner/result.js';
import { messageOf, UsageError } from '../user-error.js';
import { STATUSES } from '../verify/judge.js';
import { callsOf } from './text.js';

const FORMAT = 1;
const LIMIT = 256 * MEGABYTE;

type Stored = Omit<Result, 'evidence' | 'traits'> & { calls?: string[]; traits?: string; evidence?: string };

function stored(result: Result): Stored {
  const { evidence, traits, ...rest } = result;
  if (!evidence) return { ...rest, traits: traits?.join(' ') };
  return {
    ...rest,
    calls: callsOf(result),
    traits: traits?.join(' '),
    evidence: deflateRawSync(encode(evidence), { level: 1 }).toString('base64'),
  };
}

function restored({ evidence, traits, calls: _, ...rest }: Stored): Result {
  if (typeof rest.id !== 'string' || !STATUSES.includes(rest.status) || !Array.isArray(rest.clauses))
    throw new Error('a result lacks its id, status or clauses');
  const text =
    evidence &&
    inflateRawSync(Buffer.from(evidence, 'base64'), { maxOutputLength: 16 * MEGABYTE }).toString();
  return {
    ...rest,
    ...(traits && { traits: traits.split(' ') }),
    ...(text && { evidence: decode(text) as Evidence }),
  };
}

/** One result to a line, so that the file can be searched and compared. */
export function resultsFileText({ results, updatedBaseline: _, ...rest }: Report): string {
  const head = JSON.stringify({ format: FORMAT, ...rest }).slice(0, -1);
  return `${head},"results":[\n${results.map((result) => JSON.stringify(stored(result))).join(',\n')}\n]}\n`;
}

export function readResultsFile(path: string): Run {
  const { format, results, gate: _gate, causes: _causes, ...rest } = readJson(path, 'results file', LIMIT);
  try {
    if (format !== undefined && format !== FORMAT)
      throw new Error(`it has format ${JSON.stringify(format)}, and this release reads format ${FORMAT}`);
    const isRun =
      format &&
      Array.isArray(results) &&
      Array.isArray(rest.selectors) &&
      typeof rest.seconds === 'number' &&
      rest.identity &&
      rest.subset;
    if (!isRun) throw new Error('it is not a file that --json wrote');
    return { ...(rest as Omit<Run, 'results'>), results: (results as Stored[]).map(restored) };
  } catch (error) {
    throw new UsageError(`Cannot read the results file ${path}: ${messageOf(error)}`);
  }
}
