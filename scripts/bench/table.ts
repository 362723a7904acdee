/** The benchmark's findings, as a Markdown table. */

export interface Row {
  work: string;
  ours: string;
  peers: string;
  /** Absent where there was nothing sound to compare with. */
  ratio?: number;
  target: { text: string; isMet: (ratio: number) => boolean };
}

export function figure(value: number): string {
  return String(Number(value.toPrecision(3)));
}

export function timesAsFast(times: number, peer: string): Row['target'] {
  return { text: `${times}× ${peer}`, isMet: (ratio) => ratio >= times };
}

export function formatTable(rows: Row[]): string {
  const header = ['Work', 'Ours', 'Peers', 'Ratio', 'Target', 'Met'];
  const body = rows.map(({ work, ours, peers, ratio, target }) =>
    ratio === undefined
      ? [work, ours, peers, '-', target.text, '-']
      : [work, ours, peers, `${ratio.toFixed(1)}×`, target.text, target.isMet(ratio) ? 'yes' : 'NO'],
  );
  const widths = header.map((_, column) => Math.max(...[header, ...body].map((row) => row[column].length)));
  return [header, widths.map((width) => '-'.repeat(width)), ...body]
    .map((cells) => `| ${cells.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |`)
    .join('\n');
}
