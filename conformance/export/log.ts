/** Reads the runner's log. Anything that is doubtful is refused, or shows as a program that did not run. */
import { MEGABYTE, readText } from '../files.js';
import { UsageError } from '../user-error.js';
import { FIRST_CHECKSUM, MARKER, nextChecksum, START, textOf } from './log-format.js';
import type { Manifest } from './plan.js';

const LIMIT = 256 * MEGABYTE;

/** A kind, and its fields. */
export type LogRecord = string[];

export interface Log {
  fingerprint: string;
  manifest: Manifest;
  /** The fields of the target's record. */
  target: string[];
  /** The records of each program that began. The last is "end" or "died", unless the runner was lost without a word. */
  programs: Map<number, LogRecord[]>;
  /** The programs that the runner has passed, whether it ran or skipped them. */
  covered: [first: number, last: number][];
  /** Whether the runner reached the end of the suite. */
  isDone: boolean;
  /** The program that the log stops within, for no known reason. */
  unfinished?: number;
}

/** The records of each start of the runner. */
function runsOf(text: string, refuse: (why: string) => never): LogRecord[][] {
  const runs: string[][] = [];
  let checksum = FIRST_CHECKSUM;
  let damaged: number | undefined;
  for (const [index, line] of text.split('\n').entries()) {
    const at = line.lastIndexOf(MARKER);
    if (at < 0) continue;
    // Only the last line can have been cut short by the end of the log.
    if (damaged !== undefined) refuse(`line ${damaged} is damaged, or a line before it is missing`);
    const [, payload = '', given] = /^(\S+) ([\da-f]{8})/.exec(line.slice(at + MARKER.length)) ?? [];
    const isStart = payload.startsWith(START);
    checksum = nextChecksum(isStart ? FIRST_CHECKSUM : checksum, payload);
    if (checksum !== Number.parseInt(given, 16)) damaged = index + 1;
    else if (isStart) runs.push([payload]);
    else runs.at(-1)?.push(payload);
  }
  // What follows the last semicolon is a record that was never finished.
  const records = runs.map((lines) =>
    lines
      .join('')
      .split(';')
      .slice(0, -1)
      .map((record) => record.split(',')),
  );
  if (damaged !== undefined && records.at(-1)?.at(-1)?.[0] === 'done') refuse(`line ${damaged} is damaged`);
  return records;
}

export function readLog(path: string): Log {
  const refuse = (why: string): never => {
    throw new UsageError(`Cannot judge ${path}: ${why}`);
  };
  const text = readText(path, 'log', LIMIT);
  const runs = runsOf(text, refuse).filter((records) => records[1]?.[0] === 'target');
  if (runs.length === 0)
    refuse(
      text.includes(MARKER)
        ? 'it stops before the target is described'
        : 'it holds no output of an exported suite',
    );

  const [[, fingerprint, , manifest], [, ...target]] = runs[0];
  const log: Log = {
    fingerprint,
    manifest: JSON.parse(textOf(manifest)) as Manifest,
    target,
    programs: new Map(),
    covered: [],
    isDone: false,
  };
  for (const [start, identity, ...records] of runs) {
    if (start[1] !== fingerprint || start[3] !== manifest) refuse('it mixes the output of different exports');
    if (identity.slice(1).join() !== target.join()) refuse('it mixes the output of different targets');
    let [last, current]: [number, LogRecord[]] = [-1, []];
    for (const record of records) {
      if (record[0] === 'begin') {
        last = Number(record[1]);
        if (log.programs.has(last)) refuse(`it holds ${textOf(record[2])} twice, so it is more than one run`);
        log.programs.set(last, (current = []));
      } else if (record[0] !== 'done') current.push(record);
    }
    log.isDone = records.at(-1)?.[0] === 'done';
    log.covered.push([Number(start[2]), log.isDone ? Infinity : last]);
    log.unfinished = last < 0 || ['end', 'died'].includes(current.at(-1)?.[0] ?? '') ? undefined : last;
  }
  return log;
}
