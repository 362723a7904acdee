import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { XMLParser, XMLValidator } from 'fast-xml-parser';
import { cli, cliJson, folderWith, shim } from '../testing/helpers.js';

const FEW = 'draw/arrays/size=2';
const noDoubles = (extra = '') =>
  shim(
    `gl.glTexCoordPointer = (size, type, ...rest) => real.glTexCoordPointer(size, type === GL.DOUBLE ? GL.FLOAT : type, ...rest); ${extra}`,
  );

describe('the command', () => {
  for (const [args, message] of [
    [['run', '--bial'], /unknown option.*Did you mean --bail/s],
    [['run', 'draw/arays'], /Did you mean draw\/arrays\?/],
    [['list', 'eror'], /Did you mean errors\?/],
    [['run', '--target', 'osmsa'], /Did you mean osmesa\?/],
    [['run', '--target', './none.mjs'], /does not exist/],
    [['run', '--profile', 'gl9'], /Unknown profile/],
    [['run', '--without', 'display-list'], /Did you mean display-lists/],
    [['run', '--jobs', '0'], /whole number/],
    [['run', '--shard', '3/2'], /A shard must be/],
    [['run', '--update-baseline'], /needs --baseline/],
    [['run', '--baseline', 'none.txt'], /no such file/],
    [['run', '--baseline', 'b', '--update-baseline', '--json', 'b'], /would overwrite/],
    [['run', '--target', './a.mjs', '--html', 'a.mjs'], /would overwrite/],
    [['init', 'rust'], /Unknown kind/],
  ]) {
    it(`exits with 2 for ${args.join(' ')}`, () => {
      const { status, stderr } = cli(args);
      expect(stderr).to.match(message);
      expect(status).to.equal(2);
    });
  }

  for (const [source, message] of [
    ['export const x = 1', /exports no adapter/],
    ['export default { open() { throw "no GPU" } }', /no GPU/],
    ['export default { open: () => ({ gl: {} }) }', /none of the GL entry points/],
    ['process.exit(3)', /exited with code 3/],
  ]) {
    it(`exits with 2 for the adapter "${source}"`, () => {
      const { status, stderr } = cli(['run', '--target', './a.mjs'], {
        cwd: folderWith({ 'a.mjs': source }),
      });
      expect(stderr).to.match(message);
      expect(status).to.equal(2);
    });
  }

  it('gives the same verdicts in any order, with any jobs, and in isolation', () => {
    const selection = [
      'defaults',
      'first-use',
      'errors/stride',
      'sequences/change/pointer',
      'lists/at-once',
      'golden/doubles',
      FEW,
    ];
    const { statuses } = cliJson(['run', ...selection]);
    for (const options of [['--jobs', '1', '--seed', '5'], ['--jobs', '3'], ['--isolate']])
      expect(cliJson(['run', ...selection, ...options]).statuses).to.deep.equal(statuses);
  });

  it('says what failed, by which rule, and after which calls', () => {
    const { stdout, status, report } = cliJson(['run', 'draw/arrays', '--target', noDoubles()]);
    expect(stdout)
      .to.match(/type=double/)
      .and.match(/Seen: .*expected/)
      .and.match(/Rule: .*pointer\.type; OpenGL/)
      .and.match(/glTexCoordPointer\(\d, GL_DOUBLE/);
    expect(stdout).not.to.include('\u001b');
    expect([status, report.format, report.causes.length]).to.deep.equal([1, 1, 1]);
  });

  it('writes no colour into a CI log', () => {
    const { stdout } = cli(['run', FEW], { env: { CI: 'true', NO_COLOR: '' } });
    expect(stdout).to.match(/^The gate holds\.$/m);
  });

  it('stops at the first failure with --bail', () => {
    const { report, status } = cliJson(['run', FEW, '--target', noDoubles(), '--bail']);
    expect(report.results.map((result) => result.status).lastIndexOf('fail')).to.equal(
      report.results.findIndex((result) => result.status === 'fail'),
    );
    expect([report.results.at(-1).status, status]).to.deep.equal(['fail', 1]);
  });

  it('skips what --profile and --without leave out, and fails a run in which nothing ran', () => {
    expect(
      cliJson([
        'run',
        'buffers/is-a-copy',
        'lists/nested',
        '--profile',
        'GL1.1',
        '--without',
        'display-lists',
      ]).report.results.map(({ status }) => status),
    ).to.deep.equal(Array(6).fill('skip'));
    expect(cli(['run', 'lists/nested', '--without', 'display-lists']).status).to.equal(1);
  });

  it('gates on a baseline, in both directions', () => {
    const cwd = folderWith();
    const run = (...more) => cli(['run', FEW, '--baseline', 'known/b.txt', ...more], { cwd });
    expect(run('--target', noDoubles(), '--update-baseline').status).to.equal(0);
    const path = join(cwd, 'known/b.txt');
    writeFileSync(
      path,
      `\uFEFF${readFileSync(path, 'utf8').replaceAll('\n', ' \r\n').replace('fail', 'FAIL')}`,
    );
    expect(run('--target', noDoubles()).status).to.equal(0);
    const fixed = run();
    expect([fixed.status, fixed.stdout.includes('Unexpected passes (5)')]).to.deep.equal([1, true]);
  });

  it('merges shards into the whole, and refuses a missing or repeated one', () => {
    const target = noDoubles();
    const shards = [1, 2, 3].map(
      (index) => cliJson(['run', FEW, '--target', target, '--shard', `${index}/3`]).path,
    );
    const [whole, merged] = [cliJson(['run', FEW, '--target', target]), cliJson(['merge', ...shards])];
    expect(merged.statuses).to.deep.equal(whole.statuses);
    expect([merged.status, merged.report.causes]).to.deep.equal([1, whole.report.causes]);
    expect(cli(['merge', shards[0], shards[2]]).stderr).to.include('Missing the results of shard 2/3');
    expect(cli(['merge', ...shards, shards[1]]).status).to.equal(2);
    const stranger = cliJson(['run', FEW, '--shard', '2/3']).path;
    expect(cli(['merge', shards[0], stranger, shards[2]]).stderr).to.include('they differ in target');
  });

  it('reads a config file, which the command line overrides', () => {
    const cwd = folderWith({
      'texcoord-cts.config.json': `\uFEFF${JSON.stringify({ target: noDoubles(), select: [FEW], junit: 'out/j.xml' })}`,
      'bad.json': '{"taget": "x"}',
    });
    expect([
      cli(['run'], { cwd }).status,
      existsSync(join(cwd, 'out/j.xml')),
      cli(['run', '--target', 'reference'], { cwd }).status,
    ]).to.deep.equal([1, true, 0]);
    expect(cli(['run', '--config', 'bad.json'], { cwd }).stderr).to.include('Did you mean target?');
  });

  it('keeps a target’s strings as text in the terminal, JUnit and GitHub’s formats', () => {
    const nasty = '<b>&"]]>\\u0000\\u001b[2J\\n::error::x | *y*';
    const target = noDoubles(
      `gl.glGetString = (name) => name === GL.RENDERER ? '${nasty}' : real.glGetString(name); gl.glDrawElements = () => { throw '${nasty}'; }`,
    );
    const cwd = folderWith();
    const { stdout } = cli(
      ['run', FEW, 'draw/elements-ubyte/size=2/type=float', '--target', target, '--junit', 'j.xml'],
      { cwd, env: { GITHUB_ACTIONS: 'true', GITHUB_STEP_SUMMARY: 'summary.md' } },
    );
    expect(stdout).not.to.include('\u001b');
    expect(stdout.match(/^\s*::.*/gm).map((line) => line.slice(0, 14))).to.deep.equal([
      '::error title=',
      '::error title=',
    ]);
    expect(readFileSync(join(cwd, 'summary.md'), 'utf8'))
      .to.include('\\<b\\>')
      .and.not.include('<b>');
    const xml = readFileSync(join(cwd, 'j.xml'), 'utf8');
    expect(XMLValidator.validate(xml)).to.equal(true);
    expect(
      new XMLParser({ ignoreAttributes: false, attributeNamePrefix: '' }).parse(xml).testsuites,
    ).to.include({ failures: '5', errors: '5' });
  });

  it('writes an adapter that works, and overwrites nothing', () => {
    const cwd = folderWith({ '.github/workflows/texcoord-cts.yml': 'mine' });
    expect(cli(['init', 'module'], { cwd }).status).to.equal(0);
    expect(readFileSync(join(cwd, '.github/workflows/texcoord-cts.yml'), 'utf8')).to.equal('mine');
    expect(cli(['run', FEW, '--target', './conformance/adapter.mjs'], { cwd }).status).to.equal(0);
  });

  it('has a doctor who finds missing entry points, silent stubs and failed controls', () => {
    expect(cli(['doctor']).stdout).to.include('Every control works');
    const { stdout, status } = cli([
      'doctor',
      '--target',
      shim('delete gl.glNewList; gl.glInterleavedArrays = () => {}; gl.glGetError = () => 0'),
    ]);
    expect(stdout)
      .to.match(/Missing entry points\n.*glNewList/)
      .and.match(/Possible silent stubs\n {2}glGetError, glInterleavedArrays\n/)
      .and.include('Failed control: errors');
    expect([status, cli(['doctor', '--target', shim('gl.glReadPixels = () => {}')]).status]).to.deep.equal([
      0, 1,
    ]);
  });

  it('fuzzes: finds two faults, saves programs that replay, and knows them next time', () => {
    const cwd = folderWith();
    const target = noDoubles('gl.glPopClientAttrib = () => process.abort()');
    expect(cli(['fuzz', '--target', target, '--time', '12'], { cwd }).status).to.equal(1);
    const saved = readdirSync(join(cwd, 'texcoord-cts-fuzz')).map((name) => join('texcoord-cts-fuzz', name));
    expect(Object.values(cliJson(['run', ...saved, '--target', target], { cwd }).statuses))
      .to.include.members(['crash', 'fail'])
      .and.not.include('pass');
    expect(cli(['run', ...saved], { cwd }).status).to.equal(0);
    expect(cli(['fuzz', '--target', target, '--time', '1'], { cwd }).stdout).to.include('Still failing');
    expect(cli(['fuzz', '--time', '1'], { cwd }).status).to.equal(0);

    writeFileSync(
      join(cwd, 'cut.json'),
      readFileSync(join(cwd, saved[0]), 'utf8').replace('"steps"', '"stops"'),
    );
    expect(cli(['run', 'cut.json'], { cwd }).stderr).to.include('it is damaged');
  });
});
