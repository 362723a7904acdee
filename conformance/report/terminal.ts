/** The summary that a run prints. */
import { isatty } from 'node:tty';
import pico from 'picocolors';
import type { Cause } from '../causes/cause.js';
import type { Report } from '../runner/conclude.js';
import { BREACH_TITLES } from '../runner/gate.js';
import type { Result } from '../runner/result.js';
import { countsOf, describeOrder, describeResult, describeTarget, plural, printable } from './text.js';

const MOST_DETAILED = 12;
const MOST_LISTED = 10;

type Colors = ReturnType<typeof pico.createColors>;

/** Not by `isTTY`: off a terminal that is undefined, which picocolors takes as leave to colour any CI log. */
export function usesColor(): boolean {
  return isatty(process.stdout.fd) && !process.env.NO_COLOR && process.env.TERM !== 'dumb';
}

function section(title: string, lines: string[], colors: Colors): string[] {
  if (lines.length === 0) return [];
  const more = lines.length > MOST_LISTED ? [`and ${lines.length - MOST_LISTED} more`] : [];
  return [
    '',
    colors.bold(`${title} (${lines.length})`),
    ...[...lines.slice(0, MOST_LISTED), ...more].map((line) => `  ${printable(line)}`),
  ];
}

/** A cause goes by its worst status, which may be that of one case in many. */
function describeCount({ ids }: Cause, byId: Map<string, Result>): string {
  const counts = countsOf(ids.map((id) => byId.get(id)!)).map(([status, count]) => `${count} ${status}`);
  return plural(ids.length, 'case') + (counts.length > 1 ? ` (${counts.join(', ')})` : '');
}

function describeCause(
  cause: Cause,
  number: number,
  count: string,
  example: Result | undefined,
  colors: Colors,
): string[] {
  const status = (cause.status === 'warn' ? colors.yellow : colors.red)(cause.status);
  const heading = `${number}. ${status}, ${count}: ${colors.bold(printable(cause.summary))}`;
  if (!example) return [heading];
  const clause = example.clauses.includes(cause.clause!) ? cause.clause : undefined;
  return [
    '',
    heading,
    ...[`Case:  ${printable(example.id)}`, ...describeResult(example, clause)].map((line) => `   ${line}`),
  ];
}

function closingLine({ gate, updatedBaseline }: Report, colors: Colors): string {
  if (updatedBaseline) return `Wrote the baseline ${printable(updatedBaseline)}.`;
  if (!gate.holds) return colors.red('The gate does not hold.');
  return colors.green(
    gate.hasBaseline ? 'The gate holds: every case has its recorded status.' : 'The gate holds.',
  );
}

export function terminalReport(report: Report, color: boolean): string {
  const colors = pico.createColors(color);
  const { results, gate, causes, endedEarly, seconds } = report;
  const byId = new Map(results.map((result) => [result.id, result]));
  const breached = new Set(gate.breaches.map(({ id }) => id));
  const lines = [describeTarget(report)];

  // Against a baseline, known causes get a line each, and a new failure is its cause's example.
  const examples = causes.map(({ ids }) => (gate.hasBaseline ? ids.find((id) => breached.has(id)) : ids[0]));
  const order = causes.map((_, n) => n).toSorted((a, b) => Number(!examples[a]) - Number(!examples[b]));
  order.forEach((n, place) => {
    const example = place < MOST_DETAILED ? byId.get(examples[n]!) : undefined;
    if (!example && (place === 0 || lines.at(-1)!.startsWith(' '))) lines.push('');
    lines.push(...describeCause(causes[n], place + 1, describeCount(causes[n], byId), example, colors));
  });

  for (const [kind, title] of Object.entries(BREACH_TITLES)) {
    const breaches = gate.breaches.filter((breach) => breach.kind === kind);
    if (gate.hasBaseline || kind !== 'new-failure')
      lines.push(
        ...section(
          title,
          breaches.map(({ id, detail }) => `${id}: ${detail}`),
          colors,
        ),
      );
  }
  const unstable = results.flatMap((result) =>
    describeOrder(result) ? `${result.id} ${describeOrder(result)}` : [],
  );
  lines.push(...section('Results that depend on earlier cases', unstable, colors), '');

  if (endedEarly) lines.push(printable(`The run ended early: ${endedEarly}.`));
  const counts = countsOf(results).map(([status, count]) => `${count} ${status}`);
  lines.push(
    `${plural(results.length, 'case')} in ${seconds.toFixed(1)} s${counts.length > 0 ? `: ${counts.join(', ')}` : ''}`,
    closingLine(report, colors),
  );
  return `${lines.join('\n')}\n`;
}
