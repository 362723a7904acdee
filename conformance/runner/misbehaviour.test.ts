import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from 'chai';
import { CLI, cli, cliJson, folderWith, shim } from '../testing/helpers.js';

const SELECTION = 'draw/arrays/size=2/*/stride=packed';
const VICTIM = 'draw/arrays/size=2/type=double/stride=packed';

const onDoubles = (code) =>
  shim(
    `gl.glTexCoordPointer = (...args) => { if (args[1] === GL.DOUBLE) { ${code} } real.glTexCoordPointer(...args); }`,
    `import { writeSync } from 'node:fs';`,
  );

describe('a target that misbehaves', () => {
  for (const [what, code, status, message] of [
    [
      'segfaults',
      `process.kill(process.pid, 'SIGSEGV')`,
      'crash',
      /in glTexCoordPointer\(2, GL_DOUBLE.*SIGSEGV/,
    ],
    ['exits with 0', 'process.exit(0)', 'crash', /exited with code 0/],
    ['loops for ever', 'for (;;);', 'timeout', /no answer within 1000 ms/],
    ['throws a string', `throw 'TODO'`, 'crash', /threw TODO/],
    ['throws null', 'throw null', 'crash', /threw null/],
    [
      'floods its output',
      `for (let i = 0; i < 3000; i++) { console.log('{"status":"fail"}'.repeat(200)); console.error('x'.repeat(999)); }`,
      'pass',
    ],
  ]) {
    it(`costs one case when it ${what}`, () => {
      const {
        statuses,
        report,
        status: code_,
      } = cliJson(['run', SELECTION, '--target', onDoubles(code), '--timeout', '1000']);
      const { [VICTIM]: victim, ...others } = statuses;
      expect(victim).to.equal(status);
      expect(Object.values(others)).to.deep.equal(Array(6).fill('pass'));
      expect(code_).to.equal(status === 'pass' ? 0 : 1);
      if (message) expect(report.results.find(({ id }) => id === VICTIM).message).to.match(message);
    });
  }

  it('opens when its first start makes a folder that a second start would race for', () => {
    const folder = JSON.stringify(join(folderWith(), 'made-at-first-start'));
    const target = shim(
      '',
      `import { existsSync, mkdirSync } from 'node:fs';
      import { setTimeout as sleep } from 'node:timers/promises';
      if (!existsSync(${folder})) { await sleep(2000); mkdirSync(${folder}); }`,
    );
    const { status, stderr } = cli(['run', 'draw', '--jobs', '4', '--target', target]);
    expect(status, stderr).to.equal(0);
  });

  it('is blocked once by a readback that does nothing, and still judged on queries', () => {
    const { statuses, report } = cliJson([
      'run',
      'control',
      SELECTION,
      'queries/size',
      '--target',
      shim('gl.glReadPixels = () => {}'),
    ]);
    expect([
      statuses['control/readback'],
      statuses[VICTIM],
      statuses['queries/size/size=2/getter=integer'],
    ]).to.deep.equal(['fail', 'blocked', 'pass']);
    expect(report.causes).to.have.length(1);
  });

  it('passes nothing when every function does nothing', () => {
    const { report, status } = cliJson([
      'run',
      '--target',
      shim('for (const name in gl) gl[name] = () => {}'),
    ]);
    expect(report.results.filter((result) => result.status === 'pass').map(({ id }) => id)).to.deep.equal([]);
    expect(status).to.equal(1);
  });

  it('has a missing entry point reported as that', () => {
    const { statuses } = cliJson([
      'run',
      'draw/*/size=2/type=float/stride=packed',
      '--target',
      shim('delete gl.glArrayElement'),
    ]);
    expect(statuses).to.include({
      'draw/array-element/size=2/type=float/stride=packed': 'missing',
      'draw/arrays/size=2/type=float/stride=packed': 'pass',
    });
  });

  it('has changes to the caller’s memory reported', () => {
    const target = shim(
      'let last; gl.glTexCoordPointer = (...args) => { last = args[3] ?? last; real.glTexCoordPointer(...args); }; gl.glReadPixels = (...args) => { real.glReadPixels(...args); if (last instanceof Float64Array) last[0] = 9; }',
    );
    const { report } = cliJson(['run', VICTIM, '--target', target]);
    expect(report.results[0]).to.include({ status: 'fail', clause: 'memory.read-only' });
  });

  it('has a failure that needs earlier cases reported, not dropped', () => {
    const target = shim(
      'let draws = 0; gl.glDrawArrays = (...args) => ++draws < 5 && real.glDrawArrays(...args)',
    );
    const { stdout, status, report } = cliJson(['run', SELECTION, '--target', target, '--jobs', '1']);
    expect(report.results.some((result) => result.status === 'fail' && result.alone === 'pass')).to.equal(
      true,
    );
    expect(stdout).to.include('Results that depend on earlier cases');
    expect([status, cli(['run', SELECTION, '--target', target, '--isolate']).status]).to.deep.equal([1, 0]);
  });

  it('ends the run, and says why, when it hangs on every case', () => {
    const { stdout, status } = cli(['run', '--target', shim('gl.glGetError = () => { for (;;); }')]);
    expect(stdout).to.include('crashed or hung on every case');
    expect(status).to.equal(1);
  });

  it('leaves no child and no file behind on Ctrl-C', async () => {
    const folder = folderWith();
    const target = shim(
      `gl.glDrawArrays = () => { writeFileSync('pid', String(process.pid)); for (;;); }`,
      `import { writeFileSync } from 'node:fs';`,
    );
    const run = spawn(
      process.execPath,
      [CLI, 'run', VICTIM, '--target', target, '--json', 'out.json', '--timeout', '60000'],
      { cwd: folder },
    );
    while (!existsSync(join(folder, 'pid')) || !readFileSync(join(folder, 'pid'), 'utf8')) await sleep(20);
    run.kill('SIGINT');
    expect((await once(run, 'exit'))[0]).to.equal(130);
    const pid = Number(readFileSync(join(folder, 'pid'), 'utf8'));
    // An orphan stays in the process table until it is reaped, so a zombie counts as gone.
    const isRunning = () =>
      existsSync(`/proc/${pid}`) && !/\) Z/.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
    for (let tries = 0; tries < 100 && isRunning(); tries++) await sleep(20);
    expect([isRunning(), existsSync(join(folder, 'out.json'))]).to.deep.equal([false, false]);
  });
});
