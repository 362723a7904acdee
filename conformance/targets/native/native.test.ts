import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { expect } from 'chai';
import { cli, cliJson, folderWith, hasLibrary, hasProgram, requires } from '../../testing/helpers.js';

/** A stand-in for libOSMesa that runs `code` in glDrawArrays, with the last pointer call's arguments at hand. */
function interposer(code) {
  const cwd = folderWith({
    'shim.c': `#define _GNU_SOURCE
      #include <dlfcn.h>
      static int size, stride; static unsigned type; static const volatile char *pointer;
      void glTexCoordPointer(int a, unsigned b, int c, const void *d) {
        size = a; type = b; stride = c; pointer = d;
        ((void (*)(int, unsigned, int, const void *))dlsym(RTLD_NEXT, "glTexCoordPointer"))(a, b, c, d);
      }
      void glDrawArrays(unsigned mode, int first, int count) {
        ${code};
        ((void (*)(unsigned, int, int))dlsym(RTLD_NEXT, "glDrawArrays"))(mode, first, count);
      }`,
  });
  execFileSync(
    'cc',
    ['-shared', '-fPIC', 'shim.c', '-o', 'shim.so', '-Wl,--no-as-needed', '-l:libOSMesa.so.8'],
    { cwd },
  );
  return `osmesa:${join(cwd, 'shim.so')}`;
}

describe('native targets', () => {
  requires('a C compiler and libOSMesa', () => hasProgram('cc') && hasLibrary('libOSMesa.so.8'));

  it('report that Mesa stores a negative stride after raising the error', () => {
    expect(cliJson(['run', 'errors/stride/-1', '--target', 'osmesa']).statuses).to.deep.equal({
      'errors/stride/-1/check=code': 'pass',
      'errors/stride/-1/check=state': 'fail',
      'errors/stride/-1/check=draw': 'fail',
    });
  });

  it('name each of two Mesa faults, though cases of later versions pass around them', () => {
    const { report } = cliJson(['run', 'errors', 'indices', '--target', 'osmesa']);
    const mutants = report.causes.map(({ mutant }) => mutant);
    expect(mutants).to.include.members(['negative-stride-stored', 'multi-draw-needs-first-entry']);
  });

  it('lose one case to a real segfault', () => {
    const { report } = cliJson([
      'run',
      'draw/arrays/size=3/*/stride=packed',
      '--target',
      interposer('if (type == 0x140A) *(volatile int *)0 = 1'),
    ]);
    const crashed = report.results.filter(({ status }) => status !== 'pass' && status !== 'skip');
    expect(crashed.map(({ id, message }) => `${id}: ${message}`).join()).to.match(
      /^[^,]*type=double\/stride=packed: in glDrawArrays\(.*killed by SIGSEGV$/,
    );
  });

  for (const [what, code, selector, message] of [
    [
      'an over-read',
      'if (stride && pointer) (void)pointer[(first + count) * stride - 1]',
      'memory/end-floats/arrays',
      /^over-read.*texCoords/,
    ],
    ['an under-read', 'if (pointer) (void)pointer[-1]', 'memory/start/arrays', /^under-read/],
    [
      'a read of a disabled array',
      'if (pointer) (void)pointer[0]',
      'draw/disabled/arrays/pointer=unreadable',
      /must not access/,
    ],
  ]) {
    it(`name ${what}, and blame no other case`, () => {
      const { report } = cliJson([
        'run',
        selector,
        'draw/arrays/size=2/type=float',
        '--target',
        interposer(code),
      ]);
      for (const { id, status, message: seen } of report.results) {
        if (id.startsWith(selector)) expect(seen, id).to.match(message);
        else expect(status, id).to.equal('pass');
      }
    });
  }

  it('refuse a library that is not GL, or not there', () => {
    for (const [target, message] of [
      ['osmesa:libm.so.6', /does not export OSMesaCreateContextExt/],
      ['osmesa:libnothing.so', /cannot load libnothing.so/],
    ]) {
      const { status, stderr } = cli(['run', '--target', target]);
      expect(stderr).to.match(message);
      expect(status).to.equal(2);
    }
  });
});

describe('the native adapter that init writes', () => {
  requires('libEGL', () => hasLibrary('libEGL_mesa.so'));

  it('works as it stands', () => {
    const cwd = folderWith();
    cli(['init', 'native'], { cwd });
    expect(
      cli(['run', 'draw/arrays/size=2/type=float', '--target', './conformance/adapter.mjs'], { cwd }).stdout,
    ).to.include('5 pass');
  });
});
