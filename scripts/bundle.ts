/** Bundles what must start fast, or run in a browser. It also writes down the ids of the cases. */
import { chmodSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { build, type BuildOptions } from 'esbuild';
import { IDS_FILE } from '../conformance/cases/ids.js';
import { loadCases } from '../conformance/cases/index.js';

const COMMON: BuildOptions = { bundle: true, format: 'esm', target: 'es2023', logLevel: 'warning' };
const PIXELMATCH_NOTICE = {
  js: `/*! Includes pixelmatch.\n${readFileSync('node_modules/pixelmatch/LICENSE', 'utf8')}*/`,
};
const { dependencies, optionalDependencies } = JSON.parse(readFileSync('package.json', 'utf8')) as Record<
  string,
  object
>;

for (const folder of ['dist/bin', 'dist/browser']) rmSync(folder, { recursive: true, force: true });

await Promise.all([
  build({
    ...COMMON,
    entryPoints: { cli: 'conformance/cli/main.ts', worker: 'conformance/targets/worker.ts' },
    outdir: 'dist/bin',
    platform: 'node',
    // pixelmatch is an ES module, whose default export would not survive being required.
    external: Object.keys({ ...dependencies, ...optionalDependencies }).filter(
      (name) => name !== 'pixelmatch',
    ),
    banner: PIXELMATCH_NOTICE,
    // As CommonJS each is one file, which loads a library only when the code that imports it first runs.
    format: 'cjs',
    outExtension: { '.js': '.cjs' },
    define: { 'import.meta.url': '__filename' },
  }),
  build({
    ...COMMON,
    entryPoints: { page: 'conformance/targets/browser/page.ts', reference: 'reference/index.ts' },
    outdir: 'dist/browser',
  }),
  // Every HTML report carries a copy of these.
  build({
    ...COMMON,
    entryPoints: {
      report: 'conformance/report/html/page/main.ts',
      'report-style': 'conformance/report/html/page/style.css',
    },
    outdir: 'dist/browser',
    format: 'iife',
    minify: true,
    banner: PIXELMATCH_NOTICE,
  }),
]);
chmodSync('dist/bin/cli.cjs', 0o755);
writeFileSync(IDS_FILE, (await loadCases()).map(({ id }) => id).join('\n'));
