import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect } from 'chai';
import { FEATURES } from '../reference/api/features.js';
import { family, product } from '../conformance/cases/case.js';
import { Probe } from '../conformance/cases/kit/probe.js';
import { packageFile } from '../conformance/package-files.js';
import { examineInProcess } from '../conformance/runner/in-process.js';
import { parseBaseline } from '../conformance/runner/baseline.js';
import { referenceAdapter } from '../conformance/targets/reference.js';
import { CLI, cli, folderWith, hasLibrary, hasProgram, requires } from '../conformance/testing/helpers.js';

const PAGES = [
  'README.md',
  ...readdirSync(packageFile('docs'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];
const read = (page) => readFileSync(packageFile(page), 'utf8');

/** A project with the package installed. */
function project() {
  const folder = folderWith({ 'package.json': '{}' });
  mkdirSync(join(folder, 'node_modules/.bin'), { recursive: true });
  symlinkSync(packageFile(), join(folder, 'node_modules/texcoord-cts'));
  symlinkSync(CLI, join(folder, 'node_modules/.bin/texcoord-cts'));
  return folder;
}

function expectSuccess(cwd, command, ...args) {
  const { status, stdout, stderr } = spawnSync(command, args, {
    cwd,
    encoding: 'utf8',
    env: { ...process.env, GITHUB_STEP_SUMMARY: '' },
  });
  expect(status, stdout + stderr).to.equal(0);
  return stderr;
}

function saved(cwd, code) {
  writeFileSync(join(cwd, 'example.mjs'), code);
  return 'example.mjs';
}

/** By the words after a block's opening fence. `text` and `console` blocks only show output or other machines. */
const RUNNERS = {
  sh: (code, cwd) => expectSuccess(cwd, 'sh', '-ec', code),
  js: (code, cwd) => expect(expectSuccess(cwd, process.execPath, saved(cwd, code))).to.equal(''),
  'js mocha': (code, cwd) =>
    expectSuccess(cwd, process.execPath, packageFile('node_modules/mocha/bin/mocha.js'), saved(cwd, code)),
  // The shims themselves are not ours to ship, so these get as far as loading theirs.
  'js adapter'(code, cwd) {
    const env = { GL4ES_LIBRARY: './absent.so', TINYGL_LIBRARY: './absent.so' };
    expect(cli(['doctor', '--target', `./${saved(cwd, code)}`], { cwd, env }).stderr).to.include(
      'cannot load ./absent.so',
    );
    expect(code.trim().split('\n').length).to.be.at.most(25);
  },
  'json config'(code) {
    expect(cli(['run'], { cwd: folderWith({ 'texcoord-cts.config.json': code }) }).status).to.equal(0);
  },
  'text baseline': (code) => expect(parseBaseline(code, 'example').entries).not.to.have.length(0),
  async 'ts case'(code) {
    const { examiner } = await examineInProcess(referenceAdapter());
    // oxlint-disable-next-line typescript/no-implied-eval
    for (const testCase of new Function('family', 'product', 'Probe', `return ${code}`)(
      family,
      product,
      Probe,
    ))
      expect((await examiner.result(testCase)).status).to.equal('pass');
  },
};

describe('the manual', () => {
  for (const page of PAGES) {
    const blocks = [...read(page).matchAll(/^```(.+)\n([^]*?)^```$/gm)].filter(([, kind]) => kind in RUNNERS);
    describe(page, () => {
      if (blocks.some(([, kind, code]) => kind === 'js adapter' || /osmesa|^cc /im.test(code))) {
        requires(
          'a C compiler and Mesa',
          () => hasProgram('cc') && hasLibrary('libOSMesa.so') && hasLibrary('libEGL_mesa.so'),
        );
      }

      it('has no dead link', () => {
        const dead = [...read(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g)].filter(
          ([, path, anchor]) => {
            const file = path ? join(dirname(page), path) : page;
            if (!existsSync(packageFile(file))) return true;
            return (
              anchor &&
              !read(file)
                .match(/^#+ .*/gm)
                .some(
                  (heading) =>
                    heading
                      .replace(/^#+ |[^\w -]/g, '')
                      .toLowerCase()
                      .replaceAll(' ', '-') === anchor,
                )
            );
          },
        );
        expect(dead.map(([link]) => link)).to.deep.equal([]);
      });

      if (blocks.length > 0) {
        it('has examples that work', async () => {
          const cwd = project();
          for (const [, kind, code] of blocks) await RUNNERS[kind](code, cwd);
        });
      }
    });
  }

  it('names every command, option of run, and feature', () => {
    const manual = PAGES.map(read).join('\n');
    const commands = cli(['--help'])
      .stdout.split('Commands:')[1]
      .match(/^ {2}[a-z]+/gm)
      .map((name) => name.trim());
    const options = cli(['run', '--help'])
      .stdout.match(/^ {2}--[\w-]+/gm)
      .map((name) => name.trim());
    expect(
      [...commands, ...options, ...FEATURES].filter(
        (name) => !['help', 'core'].includes(name) && !manual.includes(`\`${name}`),
      ),
    ).to.deep.equal([]);
  });
});
