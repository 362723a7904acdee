import { spawnSync } from 'node:child_process';
import { appendFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { startXvfb } from '../targets/native/xvfb.js';
import { cli, cliJson, folderWith, hasProgram, requires } from '../testing/helpers.js';

const SMALL = ['defaults', 'errors/stride', 'draw/arrays/size=2/type=short'];
const canBuild = (header) => () => hasProgram('cc') && existsSync(`/usr/include/${header}`);

function shell(command, cwd, env = {}) {
  return spawnSync('sh', ['-c', command], {
    cwd,
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
    env: { ...process.env, ...env },
  });
}

/** A folder with the export in `out`, built as `runner`. `files` are more C sources. */
function built(args, libraries = '-lOSMesa -lm', files = {}) {
  const cwd = folderWith(files);
  expect(cli(['export', 'out', ...args], { cwd }).stderr).to.equal('');
  const sources = ['out/*.c', ...Object.keys(files)].join(' ');
  expect(shell(`cc -std=c99 -pedantic -Wall -Wextra -o runner ${sources} ${libraries}`, cwd).stderr).to.equal(
    '',
  );
  return cwd;
}

function judged(log, ...args) {
  return cliJson(['judge', join(folderWith({ log }), 'log'), ...args]);
}

function refusal(log, ...args) {
  const { status, stderr } = cli(['judge', join(folderWith({ log }), 'log'), ...args]);
  expect(status).to.equal(2);
  return stderr;
}

describe('export and judge on OSMesa', () => {
  requires('a C compiler and the OSMesa headers', canBuild('GL/osmesa.h'));

  it('give every case the status that run gives it', () => {
    const cwd = built([]);
    const exported = judged(shell('./runner', cwd).stdout);
    expect(exported.statuses).to.deep.equal(cliJson(['run', '--target', 'osmesa']).statuses);
    expect(Object.values(exported.statuses)).to.include.members(['pass', 'fail', 'skip']);
  });

  it('follow a profile, without guard pages too', () => {
    const selection = ['buffers', ...SMALL, '--profile', 'gl1.2'];
    const cwd = built(selection, '-DCTS_NO_GUARDS -DCTS_NO_WEAK -lOSMesa');
    const log = shell('./runner', cwd).stdout;
    expect(judged(log).statuses).to.deep.equal(cliJson(['run', '--target', 'osmesa', ...selection]).statuses);
    expect(refusal(log, '--profile', 'gl1.5')).to.include('Export again with --profile gl1.5');
  });

  for (const [how, death, status, message] of [
    ['a signal', 'abort()', 'crash', /in glTexCoordPointer\(.*, -8, .*killed by SIGABRT/],
    ['an exit', '_Exit(0)', 'crash', /ended the runner/],
    ['a hang', 'for (;;) continue', 'timeout', /no answer/],
  ]) {
    it(`resume after ${how}`, () => {
      const shim = `#include <stdlib.h>
        #include <GL/osmesa.h>
        void glTexCoordPointer(GLint size, GLenum type, GLsizei stride, const void *pointer) {
          if (stride == -8) ${death};
          ((void (*)(GLint, GLenum, GLsizei, const void *))OSMesaGetProcAddress("glTexCoordPointer"))(size, type, stride, pointer);
        }`;
      const cwd = built(['errors/stride/-8/check=state', SMALL[2]], '-DCTS_TIMEOUT=2 -lOSMesa', {
        'shim.c': shim,
      });
      const log = () => readFileSync(join(cwd, 'log'));
      shell('./runner > log', cwd);
      expect(judged(log()).stdout).to.include('The run ended early');
      expect(shell('./runner --resume log >> log', cwd).status).to.equal(0);
      const { report, stdout } = judged(log());
      const faults = report.results.filter((result) => result.status !== 'pass');
      expect(faults.map((result) => [result.id, result.status])).to.deep.equal([
        ['errors/stride/-8/check=state', status],
      ]);
      expect(faults[0].message).to.match(message);
      expect(stdout).not.to.include('ended early');
    });
  }

  describe('a log', () => {
    let cwd, log, lines;
    before(() => {
      cwd = built(['defaults', SMALL[2]]);
      log = shell('./runner', cwd).stdout;
      lines = log.trimEnd().split('\n');
    });

    it('passes among other lines, with prefixes, CRLF and a byte-order mark', () => {
      const noisy = lines.map((line, n) => `[${n}.000] ${line}\r\nLIBGL: line ${n}\r\n`).join('');
      const { status, statuses } = judged(`\ufeff${noisy}`);
      expect(status).to.equal(0);
      expect(statuses).to.deep.equal(judged(log).statuses);
    });

    it('never passes when it is cut short', () => {
      for (const length of [log.length >> 1, log.lastIndexOf('\n', log.length - 2), log.length - 3]) {
        const { status, stdout } = judged(log.slice(0, length));
        expect(status).to.equal(1);
        expect(stdout).to.include('The run ended early: the log stops');
      }
      expect(refusal(log.slice(0, 300))).to.include('stops before the target is described');
      expect(refusal('hello\n')).to.include('no output of an exported suite');
    });

    it('cannot become a baseline when it is cut short', () => {
      const baseline = join(folderWith(), 'baseline.txt');
      expect(
        judged(log.slice(0, log.length >> 1), '--baseline', baseline, '--update-baseline').status,
      ).to.equal(1);
      expect(existsSync(baseline)).to.equal(false);
    });

    it('never passes when it starts late', () => {
      const { status, stdout } = judged(shell('./runner 3', cwd).stdout);
      expect(status).to.equal(1);
      expect(stdout).to.include('the log leaves out program 0');
    });

    it('is refused with a line changed or dropped, or when it holds two runs', () => {
      const at = lines.findLastIndex((line) => line.includes('end;'));
      expect(refusal(lines.with(at, lines[at].replace('end', 'and')).join('\n'))).to.include(
        `line ${at + 1} is damaged`,
      );
      expect(refusal(lines.toSpliced(at - 1, 1).join('\n'))).to.include('is missing');
      expect(refusal(log + log)).to.include('more than one run');
    });

    it('is refused from another version of the suite', () => {
      const header = join(cwd, 'out', 'cts_suite.h');
      writeFileSync(header, readFileSync(header, 'utf8').replace(/(FINGERPRINT ")\w+/, '$1other'));
      const foreign = shell('cc -o other out/*.c -lOSMesa && ./other', cwd).stdout;
      expect(refusal(foreign)).to.include('another version of the suite');
    });
  });
});

describe('the exported template', () => {
  requires('a C compiler', () => hasProgram('cc'));

  it('links with a shim that has one entry point, and runs the whole suite in 8 MB', () => {
    const cwd = folderWith({
      'platform.c': `#include "out/cts_platform.h"
        void glTexCoordPointer(void) {}
        static void nothing(void) {}
        static int zero(void) { return 0; }
        int platform_open(int width, int height) { return 1; }
        void platform_close(void) {}
        platform_function platform_lookup(const char *name) {
          if (!getenv("STUBS")) return 0;
          return strstr(name, "GetString") || strstr(name, "GetError") || strstr(name, "Map") ? (platform_function)zero : nothing;
        }
        __attribute__((destructor)) static void report(void) {
          char line[200];
          for (FILE *status = fopen("/proc/self/status", "r"); fgets(line, sizeof line, status);) fputs(line, stderr);
        }`,
    });
    cli(['export', 'out', '--target', 'template'], { cwd });
    const headers = '-include stdio.h -include stdlib.h -include string.h';
    expect(shell(`cc -c ${headers} platform.c && cc -o runner out/cts_*.c platform.o`, cwd).stderr).to.equal(
      '',
    );
    expect(new Set(Object.values(judged(shell('./runner', cwd).stdout).statuses))).to.include('missing');
    const { status, stdout, stderr } = shell('./runner', cwd, { STUBS: '1' });
    expect(status).to.equal(0);
    expect(stdout).to.include(',limits/');
    expect(Number(/VmHWM:\s*(\d+) kB/.exec(stderr)[1])).to.be.below(8 * 1024);
  });
});

describe('an export folder', () => {
  const exportTo = (cwd, ...args) => cli(['export', '.', 'errors/stride', ...args], { cwd });
  const platformText = (cwd) => readFileSync(join(cwd, 'platform.c'), 'utf8');

  it('holds one platform file after a change of platform', () => {
    const cwd = folderWith();
    exportTo(cwd);
    const before = readdirSync(cwd);
    expect(exportTo(cwd, '--target', 'glx').status).to.equal(0);
    expect(readdirSync(cwd)).to.deep.equal(before);
    expect(platformText(cwd)).to.include('glXMakeCurrent').and.not.include('OSMesa');
  });

  it('keeps a platform file that was edited', () => {
    const cwd = folderWith();
    exportTo(cwd, '--target', 'template');
    appendFileSync(join(cwd, 'platform.c'), '/* mine */\n');
    expect(exportTo(cwd).stdout).to.include('kept your platform.c');
    expect(exportTo(cwd, '--target', 'egl').stderr).to.include('has been edited');
    expect(platformText(cwd)).to.include('mine');
  });

  it('is left alone if an unrelated file is in the way', () => {
    const cwd = folderWith({ 'platform.c': 'int mine;' });
    const { status, stderr } = exportTo(cwd);
    expect([status, readdirSync(cwd)]).to.deep.equal([2, ['platform.c']]);
    expect(stderr).to.include('would overwrite platform.c');
  });

  it('needs a known platform', () => {
    expect(exportTo(folderWith(), '--target', 'osmeza').stderr).to.include('Unknown platform osmeza');
  });
});

describe('the other exported platforms', () => {
  let server;
  requires('a C compiler, the EGL headers and Xvfb', () => canBuild('EGL/egl.h')() && hasProgram('Xvfb'));
  before(async () => (server = await startXvfb()));
  after(() => server?.stop());

  for (const [target, libraries] of [
    ['egl', '-lEGL'],
    ['gles1', '-lEGL'],
    ['glx', '-lGL -lX11'],
  ]) {
    it(`agree with run on ${target}`, () => {
      const [selection, env] = [[...SMALL, 'first-use', '--target', target], { DISPLAY: server.display }];
      const { statuses } = judged(shell('./runner', built(selection, libraries), env).stdout);
      expect(statuses).to.deep.equal(cliJson(['run', ...selection], { env }).statuses);
      expect(Object.values(statuses)).to.include('pass');
    });
  }

  describe('wgl', () => {
    requires('mingw-w64 and Wine', () => hasProgram('x86_64-w64-mingw32-gcc') && hasProgram('wine'));

    it('is judged against opengl32.dll', function () {
      this.timeout(180_000);
      const [cwd, selection] = [folderWith(), [...SMALL, 'first-use', 'buffers']];
      cli(['export', 'out', ...selection, '--target', 'wgl'], { cwd });
      expect(
        shell('x86_64-w64-mingw32-gcc -Wall -o runner.exe out/*.c -lopengl32 -lgdi32', cwd).stderr,
      ).to.equal('');
      const env = {
        DISPLAY: server.display,
        WINEPREFIX: join(cwd, 'wine'),
        WINEDEBUG: '-all',
        WINEDLLOVERRIDES: 'mscoree,mshtml=',
      };
      shell('wine runner.exe > log 2> errors; wineserver -k', cwd, env);
      // Wine hands each call to the same Mesa that GLX reaches.
      const { statuses } = judged(readFileSync(join(cwd, 'log')));
      expect(statuses).to.deep.equal(cliJson(['run', ...selection, '--target', 'glx'], { env }).statuses);
    });
  });
});
