/** Bundles what must start fast, or run in a browser. The libraries stay as the compiler wrote them. */
import { chmodSync, readFileSync, rmSync } from 'node:fs';
import { build, type BuildOptions } from 'esbuild';

const COMMON: BuildOptions = { bundle: true, format: 'esm', target: 'es2023', logLevel: 'warning' };

for (const folder of ['dist/bin', 'dist/browser']) rmSync(folder, { recursive: true, force: true });

await Promise.all([
  build({
    ...COMMON,
    entryPoints: { cli: 'conformance/cli/main.ts', worker: 'conformance/targets/worker.ts' },
    outdir: 'dist/bin',
    platform: 'node',
    packages: 'external',
    splitting: true,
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
    banner: { js: `/*! Includes pixelmatch.\n${readFileSync('node_modules/pixelmatch/LICENSE', 'utf8')}*/` },
  }),
]);
chmodSync('dist/bin/cli.js', 0o755);
