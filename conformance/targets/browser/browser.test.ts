import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { cli, cliJson, folderWith, requires, shim } from '../../testing/helpers.js';
import { findChromium } from './chromium.js';
import { fileWithin } from './files.js';

describe('a page’s files', () => {
  it('are those in the adapter’s folder, and not hidden, above or linked from outside', () => {
    const root = folderWith({ 'secret.txt': '', 'own/a b.js': '', 'own/lib/c.js': '', 'own/.env': '' });
    symlinkSync(join(root, 'secret.txt'), join(root, 'own/link.txt'));
    const found = [
      '/a%20b.js',
      '/lib/c.js',
      '/.env',
      '/../secret.txt',
      '/%2e%2e%2fsecret.txt',
      '/link.txt',
      '/lib',
      '/%',
    ].filter((path) => fileWithin(join(root, 'own'), path));
    expect(found).to.deep.equal(['/a%20b.js', '/lib/c.js']);
  });
});

describe('browser targets', () => {
  requires('Chromium', findChromium);

  it('run the adapter that init writes', () => {
    const cwd = folderWith();
    cli(['init', 'browser'], { cwd });
    const { stdout, status } = cli(
      [
        'run',
        'draw/arrays/size=2',
        'queries/pointer',
        'golden/upright',
        '--target',
        'browser:./conformance/adapter.mjs',
      ],
      { cwd },
    );
    expect(status, stdout).to.equal(0);
  });

  it('survive a throw, an abort, a lost context and a hung page', () => {
    const adapter = shim(`
      const webgl = document.createElement('canvas').getContext('webgl');
      instance.isLost = () => webgl.isContextLost();
      gl.glTexCoordPointer = (size, type, ...rest) => {
        if (type === GL.SHORT) throw 'TODO';
        if (type === GL.INT) throw new WebAssembly.RuntimeError('Aborted()');
        if (type === GL.BYTE) webgl.getExtension('WEBGL_lose_context').loseContext();
        while (type === GL.DOUBLE);
        real.glTexCoordPointer(size, type, ...rest);
      }`);
    const { statuses } = cliJson([
      'run',
      'draw/arrays/size=2/*/stride=packed',
      '--target',
      `browser:${adapter}`,
      '--timeout',
      '2000',
    ]);
    expect(Object.values(statuses)).to.deep.equal([
      'crash',
      'crash',
      'pass',
      'timeout',
      'crash',
      'pass',
      'pass',
    ]);
  });

  it('say which file an adapter could not load', () => {
    const { status, stderr } = cli(['run', '--target', 'browser:./a.mjs'], {
      cwd: folderWith({ 'a.mjs': `import './gone.js';` }),
    });
    expect(stderr).to.include('/gone.js is not among the files');
    expect(status).to.equal(2);
  });
});
