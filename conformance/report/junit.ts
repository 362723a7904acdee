/** JUnit XML. A test fails there exactly when it breaks the gate. */
import junit, { type Builder } from 'junit-report-builder';
import type { Report } from '../runner/conclude.js';
import { BREACH_TITLES } from '../runner/gate.js';
import { describeResult, describeTarget, printable } from './text.js';

export function junitReport(report: Report): string {
  // Its types describe the CommonJS build, whose default export is one level deeper.
  const builder = (junit as unknown as Builder).newBuilder();
  const suite = builder
    .testSuite()
    .name('texcoord-cts')
    .time(report.seconds)
    .property('target', describeTarget(report));
  const breaches = new Map(report.gate.breaches.map((breach) => [breach.id, breach]));
  const causes = new Map(report.causes.flatMap((cause) => cause.ids.map((id) => [id, cause])));

  for (const result of report.results) {
    const test = suite
      .testCase()
      .className(printable(result.id.split('/')[0]))
      .name(printable(result.id));
    const breach = breaches.get(result.id);
    const cause = causes.get(result.id);
    breaches.delete(result.id);
    if (breach) {
      const message = printable([breach.detail, result.message].filter(Boolean).join(': '));
      const details = cause && [printable(`Cause: ${cause.summary}`), ...describeResult(result)].join('\n');
      if (result.status === 'crash' || result.status === 'timeout')
        test.error(message, result.status, details);
      // A stack trace also marks the test as a failure, so errors take theirs directly.
      else test.failure(message, result.status).stacktrace(details ?? message);
    } else if (result.status !== 'pass') {
      if (result.status !== 'warn') test.skipped();
      test.standardOutput(printable(`${result.status}: ${result.message}`));
    }
  }
  for (const { kind, id, detail } of breaches.values()) {
    suite.testCase().className('gate').name(printable(id)).failure(`${BREACH_TITLES[kind]}: ${detail}`, kind);
  }
  return builder.build();
}
