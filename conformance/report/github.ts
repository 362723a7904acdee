/** Annotations and the job summary for GitHub Actions. */
import type { Report } from '../runner/conclude.js';
import { BREACH_TITLES } from '../runner/gate.js';
import { countsOf, describeResult, describeTarget, plural, printable } from './text.js';

/** GitHub shows no more than this many errors for a step. */
const MOST_ANNOTATIONS = 10;
const MOST_ROWS = 100;

function annotation(title: string, lines: string[]): string {
  const escape = (text: string, special: RegExp): string => text.replace(special, encodeURIComponent);
  return `::error title=${escape(printable(title), /[%:,]/g)}::${escape(lines.join('\n'), /[%\n]/g)}\n`;
}

/** One for each cause that breaks the gate, and one for each other kind of breach. */
export function githubAnnotations({ gate, causes, results }: Report): string {
  const left = new Map(gate.breaches.map((breach) => [breach.id, breach]));
  const annotations = causes.flatMap(({ summary, ids }) => {
    const breaking = ids.filter((id) => left.delete(id));
    const example = results.find(({ id }) => id === breaking[0]);
    return example
      ? annotation(summary, [
          printable(`${plural(breaking.length, 'case')}, such as ${example.id}`),
          ...describeResult(example),
        ])
      : [];
  });
  for (const [kind, title] of Object.entries(BREACH_TITLES)) {
    const lines = [...left.values()]
      .filter((breach) => breach.kind === kind)
      .map(({ id, detail }) => printable(`${id}: ${detail}`));
    if (lines.length > 0)
      annotations.push(annotation(`${title} (${lines.length})`, lines.slice(0, MOST_ANNOTATIONS)));
  }
  return annotations.slice(0, MOST_ANNOTATIONS).join('');
}

/** Markdown takes a backslash before any ASCII punctuation as that character. */
function literal(text: string): string {
  return printable(text).replace(/[!-/:-@[-`{-~]/g, '\\$&');
}

function table(heads: string[], rows: string[][]): string[] {
  if (rows.length === 0) return [];
  const line = (cells: string[]): string => `| ${cells.join(' | ')} |`;
  const more = rows.length > MOST_ROWS ? ['', `And ${rows.length - MOST_ROWS} more.`] : [];
  return [
    '',
    line(heads),
    line(heads.map(() => '---')),
    ...rows.slice(0, MOST_ROWS).map((cells) => line(cells.map(literal))),
    ...more,
  ];
}

export function githubSummary(report: Report): string {
  const { gate, causes, results } = report;
  return [
    `### texcoord-cts: the gate ${gate.holds ? 'holds' : 'does not hold'}`,
    '',
    literal(describeTarget(report)),
    '',
    countsOf(results)
      .map(([status, count]) => `${count} ${status}`)
      .join(', '),
    ...table(
      ['Cause', 'Status', 'Cases', 'Simplest case'],
      causes.map(({ summary, status, ids }) => [summary, status, String(ids.length), ids[0]]),
    ),
    ...table(
      ['Against the baseline', 'Case', 'Now'],
      gate.hasBaseline ? gate.breaches.map(({ kind, id, detail }) => [BREACH_TITLES[kind], id, detail]) : [],
    ),
    '\n',
  ].join('\n');
}
