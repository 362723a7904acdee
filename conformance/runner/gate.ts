/** Whether a run is acceptable. A status is a fact; this is the comparison with what was expected. */
import type { Status } from '../verify/judge.js';
import type { Baseline } from './baseline.js';
import { isClean, type Result, type Run } from './result.js';

export const BREACH_TITLES = {
  'new-failure': 'New failures',
  'unexpected-pass': 'Unexpected passes',
  'now-skipped': 'No longer run',
  changed: 'Changed status',
  'stale-entry': 'Baseline entries that match no case',
  'nothing-ran': 'Nothing ran',
  'ended-early': 'Not finished',
};

export interface Breach {
  kind: keyof typeof BREACH_TITLES;
  /** The case, or the baseline's selector. */
  id: string;
  detail: string;
}

export interface Gate {
  holds: boolean;
  hasBaseline: boolean;
  breaches: Breach[];
}

export interface Standard {
  baseline?: Baseline;
  strict?: boolean;
}

function kindOf(expected: Status, status: Status): Breach['kind'] {
  if (status === 'pass') return 'unexpected-pass';
  if (status === 'skip') return 'now-skipped';
  return expected === 'pass' ? 'new-failure' : 'changed';
}

export function breachOf({ id, status }: Result, { baseline, strict }: Standard): Breach | undefined {
  if (!baseline)
    return isClean(status) && !(strict && status === 'warn')
      ? undefined
      : { kind: 'new-failure', id, detail: status };
  const expected = baseline.expected(id);
  return expected === status
    ? undefined
    : { kind: kindOf(expected, status), id, detail: `${status}, where the baseline has ${expected}` };
}

/** `ids` is every case of the suite, against which a baseline's entries are checked. */
export function gateOf({ results, endedEarly }: Run, standard: Standard, ids: readonly string[]): Gate {
  const { baseline } = standard;
  const breaches = results.flatMap((result) => breachOf(result, standard) ?? []);
  for (const { selector, line } of baseline?.stale(ids) ?? [])
    breaches.push({ kind: 'stale-entry', id: selector, detail: `line ${line}` });
  if (results.length === 0) breaches.push({ kind: 'nothing-ran', id: 'the selection', detail: 'is empty' });
  else if (!baseline && results.every(({ status }) => status === 'skip'))
    breaches.push({ kind: 'nothing-ran', id: 'every selected case', detail: 'was skipped' });
  if (endedEarly && breaches.length === 0)
    breaches.push({ kind: 'ended-early', id: 'the run', detail: endedEarly });
  return { holds: breaches.length === 0, hasBaseline: baseline !== undefined, breaches };
}
