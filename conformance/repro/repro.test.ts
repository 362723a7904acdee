import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { runInThisContext } from 'node:vm';
import { expect } from 'chai';
import { GROUPS, loadCases } from '../cases/index.js';
import { MUTANTS } from '../mutants/index.js';
import { LEGAL_VARIANTS } from '../mutants/legal.js';
import { adapterWith } from '../mutants/variation.js';
import { FRAME_SIZE } from '../program/program.js';
import { examineInProcess } from '../runner/in-process.js';
import { savedText } from '../runner/saved.js';
import { cli, cliJson, folderWith, hasProgram, requires, shim } from '../testing/helpers.js';
import { cReproducer } from './c.js';
import { jsReproducer } from './js.js';
import { findCase, firstSample } from './subject.js';

const NEGATIVE_STRIDE = 'errors/stride/-1/check=state';
const DRAW = 'draw/arrays/size=2/type=short/stride=padded';
const IGNORES_STRIDE =
  'gl.glTexCoordPointer = (size, type, stride, pointer) => real.glTexCoordPointer(size, type, 0, pointer)';

function printed(...args) {
  const { status, stdout, stderr } = cli(['repro', ...args]);
  expect(status, stderr).to.equal(0);
  return stdout;
}

function runC(source, libraries = '-lOSMesa -lm') {
  const command = `cc -std=c99 -Wall -Wextra -Werror repro.c ${libraries} || exit 99; ./a.out`;
  return spawnSync('sh', ['-c', command], { cwd: folderWith({ 'repro.c': source }), encoding: 'utf8' });
}

function runJs(source) {
  return spawnSync(process.execPath, [join(folderWith({ 'repro.mjs': source }), 'repro.mjs')], {
    encoding: 'utf8',
  });
}

/** The exit code of a subject's JavaScript reproducer, with a variation of the reference as its instance. */
function exitCodeOn(variations, subject) {
  const source = jsReproducer(subject, { kind: 'reference' }, false).replace(
    /^(import|const instance) .*$/gm,
    '',
  );
  const instance = adapterWith(variations).open({ width: FRAME_SIZE, height: FRAME_SIZE });
  let code;
  const host = { process: { exit: (given) => (code = given) } };
  runInThisContext(`(instance, memory, console, globalThis) => {${source}}`)(
    instance,
    instance.memory,
    { log() {} },
    host,
  );
  return code;
}

/** The first and last case of each group. */
async function spreadOfCases() {
  const groups = await Promise.all(GROUPS.map((group) => loadCases([group])));
  return groups.flatMap((cases) => [cases[0], cases.at(-1)]);
}

/** A saved program whose every text tries to leave its comment or string. */
async function awkwardProgram() {
  const text = '*/ #error \\\n"); ??/ %n%s ${boom} é';
  const { trial } = firstSample(await findCase(NEGATIVE_STRIDE), false);
  for (const check of trial.checks) check.what = text;
  ['int', 'expect', 'frame'].forEach((label, n) => (trial.program.blocks[n].label = label));
  return join(folderWith({ 'awkward.json': savedText(trial, text) }), 'awkward.json');
}

describe('a C reproducer', () => {
  requires(
    'a C compiler and the OSMesa headers',
    () => hasProgram('cc') && existsSync('/usr/include/GL/osmesa.h'),
  );

  it('exits with 1 for the negative stride that Mesa accepts', () => {
    const source = printed(NEGATIVE_STRIDE, '--target', 'osmesa');
    expect(source).to.include('glTexCoordPointer(2, GL_FLOAT, -1,').and.include('error.no-effect');
    const { status, stdout } = runC(source);
    expect(status).to.equal(1);
    expect(stdout).to.include('GL_TEXTURE_COORD_ARRAY_STRIDE) is -1');
  });

  it('agrees with run on cases from every group', async () => {
    const cases = (await spreadOfCases()).filter(({ shrink }) => !shrink);
    const { statuses } = cliJson(['run', '--target', 'osmesa', ...cases.map(({ id }) => id)]);
    for (const testCase of cases) {
      const { status, stdout, stderr } = runC(cReproducer(firstSample(testCase, false), 'osmesa'));
      expect(status, `${testCase.id}: ${stdout}${stderr}`).to.equal(Number(statuses[testCase.id] === 'fail'));
    }
  });

  it('keeps a saved program’s text inside comments and strings', async () => {
    const { status, stdout } = runC(printed(await awkwardProgram()));
    expect(status).to.equal(1);
    expect(stdout).to.include('??/ %n%s');
  });

  describe('for OpenGL ES', () => {
    requires('the OpenGL ES headers', () => existsSync('/usr/include/GLES/gl.h'));
    it('builds and passes', () => {
      expect(runC(printed(DRAW, '--target', 'gles1'), '-lEGL -lGLESv1_CM').status).to.equal(0);
    });
  });

  it('has a twin in JavaScript', () => {
    expect(runJs(printed(NEGATIVE_STRIDE, '--target', 'osmesa', '--format', 'js')).stdout).to.include(
      'is -1',
    );
  });
});

describe('a JavaScript reproducer', () => {
  it('exits with 1 on a faulty adapter, and with 0 on a sound one and on the reference', () => {
    const codes = [['--target', shim(IGNORES_STRIDE)], ['--target', shim('')], []].map((target) => {
      const { status, stderr } = runJs(printed(DRAW, '--format', 'js', ...target));
      expect(stderr).to.equal('');
      return status;
    });
    expect(codes).to.deep.equal([1, 0, 0]);
  });

  it('follows an adapter’s profile, and does without what the adapter lacks', () => {
    const sparse = `gl.glGetString = () => 'OpenGL ES 2.0'; instance.profile = 'gl1.5'; delete gl.glGetError`;
    const targets = [sparse, `${sparse}; gl.glBufferSubData = () => {}`].map((body) => shim(body));
    const { report } = cliJson(['run', 'buffers', '--target', targets[1]]);
    const { id } = report.results.find(({ status }) => status === 'fail');
    const statuses = targets.map((target) => runJs(printed(id, '--format', 'js', '--target', target)).status);
    expect(statuses).to.deep.equal([0, 1]);
  });

  it('exits with 0 on every legal variant', async () => {
    const cases = [...(await spreadOfCases()), await findCase('golden/perspective')];
    for (const variant of LEGAL_VARIANTS.filter(({ context }) => context?.profile !== 'gles1.1')) {
      for (const testCase of cases)
        expect(exitCodeOn([variant], firstSample(testCase, false)), `${variant.id}: ${testCase.id}`).to.equal(
          0,
        );
    }
  });

  it('shows wrong pictures even when it was written without the target', async () => {
    const cases = (await loadCases(['draw'])).filter((_, n) => n % 101 === 0);
    const codes = {};
    for (const mutant of MUTANTS.filter(({ context }) => !context).slice(0, 40)) {
      const { examiner } = await examineInProcess(adapterWith([mutant]));
      for (const testCase of cases) {
        const { verdict } = await examiner.attempt(testCase.id, firstSample(testCase, false).trial, 'own');
        if (verdict.status !== 'fail' || verdict.symptom !== 'picture') continue;
        codes[`${mutant.id} ${testCase.id}: ${verdict.message}`] = exitCodeOn(
          [mutant],
          firstSample(testCase, false),
        );
        break;
      }
    }
    expect(Object.keys(codes).length).to.be.above(10);
    expect(Object.keys(codes).filter((key) => codes[key] !== 1)).to.deep.equal([]);
  });

  it('uses a failing sample of a property', () => {
    const target = shim(IGNORES_STRIDE);
    const { report } = cliJson(['run', 'property', '--target', target]);
    const { id } = report.results.find(({ status }) => status === 'fail');
    const source = printed(id, '--format', 'js', '--target', target);
    expect(source).to.include('Seen on');
    expect(runJs(source).stdout).to.include('FAIL');
  });

  it('keeps a saved program’s text inside comments and strings', async () => {
    expect(runJs(printed(await awkwardProgram(), '--format', 'js'))).to.include({ status: 0, stderr: '' });
  });
});

describe('the repro command', () => {
  it('prints a reproducer for a target that will not open', () => {
    const { status, stdout, stderr } = cli(['repro', DRAW, '--target', 'osmesa:libabsent.so']);
    expect(status).to.equal(0);
    expect(stdout).to.include('cc repro.c -l:libabsent.so');
    expect(stderr).to.include('without trying it');
  });

  it('refuses what it cannot print', () => {
    for (const [args, cause] of [
      [['errors'], 'a reproducer is for one'],
      [['errors/nothing'], 'No case matches'],
      [[DRAW, '--format', 'rust'], 'Unknown format rust'],
      [[DRAW, '--format', 'js', '--target', 'wgl'], 'must be in C'],
    ]) {
      const { status, stderr } = cli(['repro'].concat(args));
      expect([status, stderr.includes(cause)], stderr).to.deep.equal([2, true]);
    }
  });
});
