import { expect } from 'chai';
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { SCENES } from '../../conformance/cases/scenes.js';
import { CLAUSES, TOPICS } from '../../conformance/spec/clauses.js';
import { hasProgram, requires } from '../../conformance/testing/helpers.js';
import { topicFile } from './addresses.js';
import { cListing } from './c-listing.js';
import { exampleOf } from './example.js';
import { deadLinks } from './links.js';
import { matrixPage } from './pages/matrix.js';
import { applicationOf } from './playground/application.js';
import { PRESETS } from './playground/presets.js';
import { parseSettings } from './playground/settings.js';
import { builtSite } from './testing/built.js';

const textOf = (source) => source.replace(/<[^>]*>/g, ' ').replace(/\s+/g, ' ');

describe('the study site', () => {
  let study, files;
  before(async () => ({ study, files } = await builtSite()));

  it('has no dead link', () => {
    expect(deadLinks(files)).to.deep.equal([]);
  });

  it('leads from the home page to every clause, and has a row of the matrix for each', () => {
    for (const { id, topic } of CLAUSES.values()) {
      expect(files.get('index.html')).to.include(`href="${topicFile(topic)}"`);
      expect(files.get(topicFile(topic))).to.include(`id="${id}"`);
      expect(files.get('implementations.html')).to.include(`href="${topicFile(topic)}#${id}"`);
    }
  });

  it('shows every golden image under some topic', () => {
    const pages = TOPICS.map((topic) => files.get(topicFile(topic))).join('');
    for (const name of Object.keys(SCENES)) expect(pages.includes(`images/${name}.png`), name).to.equal(true);
  });

  it('gives the reference’s answers in an example', () => {
    expect(exampleOf('Errors', study.cases).answers).to.deep.equal(['glGetError(): GL_INVALID_VALUE']);
    expect(exampleOf('Defaults and queries', study.cases).answers).to.deep.equal([
      'glGetIntegerv(GL_TEXTURE_COORD_ARRAY_STRIDE): 0',
    ]);
  });

  it('says what implementations do where the sources disagree', () => {
    const text = textOf(files.get('disagreements.html'));
    expect(text).to.match(/COUNT query.*Mesa 22 llvmpipe \d+&nbsp;fail/);
    expect(text).to.match(/Mesa 22 llvmpipe 1&nbsp;pass ; the target raises GL_INVALID_OPERATION/);
  });

  describe('its matrix', () => {
    const pageWith = (changes) => {
      const mesa = study.implementations.find(({ id }) => id === 'mesa-22-llvmpipe');
      return matrixPage({ ...study, implementations: [{ ...mesa, ...changes }] }).body.source;
    };
    const markOf = (page, clause) =>
      new RegExp(`<code>${clause}</code></a></th><td class="(\\w+)"`).exec(page)[1];

    it('tells apart what holds, what is broken and what was not tried', () => {
      const page = pageWith({});
      const clauses = ['error.size', 'error.stride', 'error.no-effect', 'es.formats'];
      expect(clauses.map((clause) => markOf(page, clause))).to.deep.equal([
        'holds',
        'mostly',
        'broken',
        'untested',
      ]);
      expect(page).to.include('Mesa 22.3.6').and.not.include('softpipe');
    });

    it('keeps what a target says of itself as text', () => {
      const page = pageWith({ version: '<script>', broken: { 'error.size': ['`<img>`'] } });
      expect(page)
        .to.include('&#60;script&#62;')
        .and.not.match(/<script|<img/);
    });
  });

  describe('its C', () => {
    requires('cc and GL/gl.h', () => hasProgram('cc') && existsSync('/usr/include/GL/gl.h'));

    it('compiles', () => {
      const settings = [
        ...Object.values(PRESETS),
        { source: 'buffer', list: 'yes', call: 'range-elements', offset: '3' },
        { call: 'array-element', mode: 'POINTS', texgen: 'st', type: 'packed', size: '4' },
      ];
      const listings = [
        ...TOPICS.map((topic) => exampleOf(topic, study.cases).listing),
        ...settings.map((texts) => cListing(applicationOf(parseSettings(texts).settings).program)),
      ];
      const functions = listings.map((listing, n) => `void listing${n}(void) {\n${listing}\n}`);
      const { status, stderr } = spawnSync('cc', ['-fsyntax-only', '-Werror', '-xc', '-'], {
        input: [
          '#define GL_GLEXT_PROTOTYPES',
          '#include <stddef.h>',
          '#include <GL/gl.h>',
          ...functions,
        ].join('\n'),
        encoding: 'utf8',
      });
      expect(status, stderr).to.equal(0);
    });
  });
});
