/** `npm run bench -- [SECTION...]`: our speed beside its peers', measured in one run. */
import { availableParallelism, cpus, totalmem } from 'node:os';
import { Argument, InvalidArgumentError, program } from 'commander';
import { renderingRows } from './rendering.js';
import { startUpRows } from './start-up.js';
import { suiteRows } from './suite.js';
import { formatTable, type Row } from './table.js';

interface Options {
  jobs: number;
  match: string;
}

const SECTIONS: Record<string, (options: Options) => Row[] | Promise<Row[]>> = {
  suite: ({ jobs }) => suiteRows(jobs),
  render: ({ match }) => renderingRows('render', match),
  variety: ({ match }) => renderingRows('variety', match),
  'start-up': startUpRows,
};

function parseJobs(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('It must be a whole number from 1.');
  return Number(text);
}

await program
  .name('npm run bench --')
  .addArgument(
    new Argument('[sections...]', '"variety" is other sizes, textures and ways to draw')
      .choices(Object.keys(SECTIONS))
      .default(['suite', 'render', 'start-up']),
  )
  .option('--jobs <n>', 'processes at once, for the suite and piglit alike', parseJobs, 2)
  .option('--match <text>', 'only the rendering workloads whose names contain this', '')
  .action(async (sections: string[], options: Options) => {
    const hardware = `${cpus()[0]?.model}, ${availableParallelism()} cores, ${Math.round(totalmem() / 2 ** 30)} GB`;
    console.log(`${hardware}; ${process.platform} ${process.arch}; Node ${process.version}\n`);
    const rows: Row[] = [];
    for (const section of sections) rows.push(...(await SECTIONS[section](options)));
    console.log(formatTable(rows));
  })
  .parseAsync();
