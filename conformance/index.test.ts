import { spawnSync } from 'node:child_process';
import { pathToFileURL } from 'node:url';
import { expect } from 'chai';
import { list, run, UsageError } from './index.js';
import { packageFile } from './package-files.js';
import { folderWith, shim } from './testing/helpers.js';

const FAULTY = shim('gl.glArrayElement = () => {}');
const SELECT = ['draw/*/size=2/type=float/stride=packed'];

describe('the library', () => {
  it('runs a selection, and reports the gate and the causes', async () => {
    const { results, gate, causes } = await run({ target: FAULTY, select: SELECT });
    expect(results.map(({ id }) => id)).to.deep.equal(await list(...SELECT));
    expect([gate.holds, causes.map(({ ids }) => ids)]).to.deep.equal([
      false,
      [['draw/array-element/size=2/type=float/stride=packed']],
    ]);
  });

  it('rejects a mistyped option, which would test the reference', async () => {
    expect((await run({ taget: FAULTY }).catch((error) => error)).message).to.match(/taget .*target/);
  });

  it('rejects bad options', async () => {
    expect(await run({ jobs: -1 }).catch((error) => error)).to.be.instanceOf(UsageError);
  });
});

describe('the mocha entry', () => {
  function mocha(options, ...args) {
    const entry = pathToFileURL(packageFile('dist/conformance/mocha.js'));
    const cwd = folderWith({
      'a.mjs': `import { describeConformance } from '${entry.href}'; describeConformance(${JSON.stringify(options)});`,
      'b.txt': 'draw/array-element fail',
    });
    return JSON.parse(
      spawnSync(
        process.execPath,
        [packageFile('node_modules/mocha/bin/mocha.js'), '--reporter', 'json', 'a.mjs', ...args],
        { cwd, encoding: 'utf8' },
      ).stdout,
    );
  }

  it('fails a test for a failing case, with the reason', () => {
    const { stats, failures } = mocha({ target: FAULTY, select: SELECT });
    expect([stats.failures, stats.passes]).to.deep.equal([1, stats.tests - 1]);
    expect(failures[0].err.message).to.include('nothing was drawn').and.include('draw.array-element');
  });

  it('honours a baseline and --grep', () => {
    expect(mocha({ target: FAULTY, select: SELECT, baseline: 'b.txt' }).stats).to.include({
      failures: 0,
      pending: 1,
    });
    expect(mocha({ select: SELECT, baseline: 'b.txt' }).stats).to.include({ failures: 1 });
    expect(mocha({}, '--grep', 'defaults/size').stats).to.include({ tests: 5, passes: 4, pending: 1 });
  });
});
