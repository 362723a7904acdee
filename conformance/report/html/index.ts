/** The HTML report: one file that holds its data, style and script, and may load nothing else. */
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { deflate } from 'node:zlib';
import { loadCases } from '../../cases/index.js';
import { packageFile } from '../../package-files.js';
import { encode } from '../../program/codec.js';
import type { Report } from '../../runner/conclude.js';
import { EXHIBITS_PER_PACK, pageData, type Exhibit } from './data.js';

function bundled(name: string): { text: string; hash: string } {
  const text = readFileSync(packageFile('dist', 'browser', name), 'utf8');
  return { text, hash: `'sha256-${createHash('sha256').update(text).digest('base64')}'` };
}

/** Each pack is compressed on another thread while the next is encoded. */
async function packsOf(exhibits: Exhibit[]): Promise<string[]> {
  const packs: string[] = [];
  let pending: Promise<unknown> | undefined;
  for (let first = 0; first < exhibits.length; first += EXHIBITS_PER_PACK) {
    const text = encode(exhibits.slice(first, first + EXHIBITS_PER_PACK));
    await pending;
    pending = promisify(deflate)(text, { chunkSize: 1 << 18 }).then((bytes) =>
      packs.push(bytes.toString('base64')),
    );
  }
  await pending;
  return packs;
}

export async function htmlReport(report: Report): Promise<string> {
  const plans = new Map((await loadCases()).map(({ id, plan }) => [id, plan]));
  const { summary, exhibits } = pageData(report, plans);
  const [script, style] = [bundled('report.js'), bundled('report-style.css')];
  // Text from the target appears only in this JSON, where without a "<" it cannot end the element.
  const json = JSON.stringify(summary).replaceAll('<', '\\u003c');
  const packs = await packsOf(exhibits);
  // The script comes before the packs, so that the page is drawn while they are still being read.
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src ${script.hash}; style-src ${style.hash}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>texcoord-cts report</title>
<style>${style.text}</style>
<body>
<noscript>This report needs JavaScript. The --json and --junit reports do not.</noscript>
<script type="application/json" id="summary">${json}</script>
<script>${script.text}</script>
${packs.map((pack, n) => `<script type="text/plain" id="pack-${n}">${pack}</script>`).join('\n')}
</html>
`;
}
