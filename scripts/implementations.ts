/**
 * Runs the suite on real implementations, gates each on its baseline, and records what it did for
 * `explain` and the site. With --check, a stale record fails too.
 */
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { countsOf } from '../conformance/report/text.js';
import { terminalReport } from '../conformance/report/terminal.js';
import type { Report } from '../conformance/runner/conclude.js';
import { runSuite } from '../conformance/runner/run.js';
import { BASELINES_FOLDER, type Implementation } from '../conformance/spec/implementations.js';
import { complain, emit, isChecking } from './generated.js';
import { REAL_TARGETS, type RealTarget } from './real-targets.js';

function recordOf(
  id: string,
  { title }: RealTarget,
  { identity, profile, results, causes }: Report,
): Implementation {
  const judged = results.filter(({ traits }) => traits);
  const broken: Implementation['broken'] = {};
  for (const { clause, status, summary } of causes)
    if (clause && status !== 'warn') (broken[clause] ??= []).push(summary);
  return {
    id,
    title,
    // What is in brackets names the processor's vector width or the browser's build, which vary by machine.
    renderer: identity.renderer.replace(/ \(.*/, ''),
    version: identity.version,
    profile,
    counts: Object.fromEntries(countsOf(results)),
    tested: [...new Set(judged.flatMap(({ clauses }) => clauses))].toSorted(),
    broken,
    choices: Object.fromEntries(
      judged.flatMap((result) =>
        result.status === 'pass' && result.message ? [[result.id, result.message]] : [],
      ),
    ),
  };
}

/** A wrong picture may show what an earlier case left behind, so causes can be grouped otherwise on the next run. */
function repeatablePart(record: Implementation): string {
  return JSON.stringify({ ...record, broken: undefined });
}

function save(record: Implementation): void {
  emit(
    join(BASELINES_FOLDER, `${record.id}.json`),
    `${JSON.stringify(record, null, 2)}\n`,
    (old) =>
      isChecking && repeatablePart(JSON.parse(String(old)) as Implementation) === repeatablePart(record),
  );
}

const { values, positionals } = parseArgs({
  options: { check: { type: 'boolean' }, 'update-baseline': { type: 'boolean' } },
  allowPositionals: true,
});
const outside = { ...process.env };

for (const id of positionals.length > 0 ? positionals : Object.keys(REAL_TARGETS)) {
  const real = REAL_TARGETS[id];
  if (!real) throw new Error(`${id} is none of ${Object.keys(REAL_TARGETS).join(', ')}`);
  process.env = { ...outside, ...real.env };
  const baseline = join(BASELINES_FOLDER, `${real.sameAs ?? id}.txt`);
  const report = await runSuite({
    target: real.target,
    baseline,
    updateBaseline: values['update-baseline'] && !real.sameAs,
  });
  console.log(`\n== ${id}\n${terminalReport(report, false)}`);
  if (!report.gate.holds) complain(`${id} does not match its baseline`);
  else if (!real.sameAs) save(recordOf(id, real, report));
}
