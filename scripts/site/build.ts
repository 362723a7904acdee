/** Makes every file of the site, in memory. */
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { buildSync } from 'esbuild';
import { goldenFiles } from '../../conformance/cases/golden.js';
import { SCENES } from '../../conformance/cases/scenes.js';
import { packageFile } from '../../conformance/package-files.js';
import { TOPICS } from '../../conformance/spec/clauses.js';
import type { Files } from './links.js';
import { disagreementsPage } from './pages/disagreements.js';
import { framed } from './pages/frame.js';
import { homePage } from './pages/home.js';
import { matrixPage } from './pages/matrix.js';
import { playgroundPage } from './pages/playground.js';
import { topicPage } from './pages/topic.js';
import type { Study } from './study.js';

/** A page that is opened as a file may not load modules, so scripts are classic ones. */
function bundled(...path: string[]): string {
  const entryPoints = [packageFile('scripts', 'site', ...path)];
  return buildSync({ entryPoints, bundle: true, format: 'iife', target: 'es2023', write: false })
    .outputFiles[0].text;
}

export function buildSite(study: Study): Files {
  const pages = [
    ...[homePage, playgroundPage, disagreementsPage, matrixPage].map((page) => page(study)),
    ...TOPICS.map((topic) => topicPage(topic, study)),
  ];
  return new Map<string, string | Uint8Array>([
    ...pages.map((page) => [page.file, framed(page)] as const),
    ...Object.keys(SCENES).map(
      (name) => [`images/${name}.png`, readFileSync(goldenFiles(name).image)] as const,
    ),
    ['style.css', bundled('style.css')],
    ['playground.js', bundled('playground', 'main.ts')],
  ]);
}

export function writeSite(files: Files, folder: string): void {
  for (const [name, contents] of files) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), contents);
  }
}
