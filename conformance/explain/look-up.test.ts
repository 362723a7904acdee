import { expect } from 'chai';
import { COMMANDS } from '../../reference/api/commands.js';
import { MUTANTS } from '../mutants/index.js';
import { CLAUSES, TOPICS } from '../spec/clauses.js';
import { cli } from '../testing/helpers.js';
import { ENUMS } from './gl-names.js';
import { lookUp } from './look-up.js';

const unwrapped = async (subject) => (await lookUp(subject)).join(' ').replace(/\s+/g, ' ');
const clausesOf = async (subject) =>
  (await lookUp(subject)).map((line) => line.split(':')[0]).filter((word) => CLAUSES.has(word));

describe('explain', () => {
  it('gives every clause, with its force, rule and mistakes', async () => {
    for (const { id, force, rule } of CLAUSES.values()) {
      const text = await unwrapped(id.toUpperCase());
      expect(text).to.include(`${id}: ${force} ${rule}`);
      for (const { fault } of MUTANTS.filter(({ clause }) => clause === id)) expect(text).to.include(fault);
    }
  });

  it('says where a clause stands, is tested and implemented, and who breaks it', async () => {
    const text = await unwrapped('error.no-effect');
    expect(text).to.match(/Sources: OpenGL 1\.1 §2\.5/);
    expect(text).to.match(/Cases: \d+, in .*errors\/stride \(\d+\)/);
    expect(text).to.match(/Reference: .*reference\/state\/errors\.ts/);
    expect(text).to.match(/Broken by: .*Mesa 22 llvmpipe/);
    expect(await unwrapped('pointer.client-side'))
      .to.include('Cases: none.')
      .and.not.include('Broken by');
  });

  it('reaches every clause from the list of topics', async () => {
    const { status, stdout } = cli(['explain']);
    const topics = [...stdout.matchAll(/^ {2}(\S+) +\d+ clauses?$/gm)].map(([, topic]) => topic);
    expect(status).to.equal(0);
    expect((await Promise.all(topics.map(clausesOf))).flat()).to.deep.equal([...CLAUSES.keys()]);
    expect(await lookUp(TOPICS[1])).to.deep.equal(await lookUp(topics[1]));
  });

  it('knows every command and enum', async () => {
    for (const name of [...COMMANDS.keys(), ...ENUMS.keys()]) expect(await unwrapped(name)).to.include(name);
  });

  for (const [name, ...spellings] of [
    [
      'GL_TEXTURE_COORD_ARRAY_STRIDE',
      'texture_coord_array_stride',
      '0x808A',
      '0X0000808a',
      '32906',
      'GL_TEXTURE_COORD_ARRAY_STRIDE_EXT',
    ],
    ['GL_TEXTURE_COORD_ARRAY_COUNT_EXT', 'GL_TEXTURE_COORD_ARRAY_COUNT'],
    ['glTexCoordPointer', 'GLTEXCOORDPOINTER', 'texcoordpointer', ' glTexCoordPointer() '],
    ['glClientActiveTexture', 'glClientActiveTextureARB'],
  ]) {
    it(`takes other spellings of ${name}`, async () => {
      for (const spelling of spellings)
        expect(await lookUp(spelling), spelling).to.deep.equal(await lookUp(name));
    });
  }

  it('lets a prefix choose between a command and an enum', async () => {
    expect(await unwrapped('viewport'))
      .to.include('void glViewport(')
      .and.include('GL_VIEWPORT = ');
    expect(await unwrapped('glViewport')).not.to.include('GL_VIEWPORT = ');
    expect(await unwrapped('GL_VIEWPORT')).not.to.include('void glViewport(');
  });

  it('leads from a name to the clauses that it bears on, and not to the rest', async () => {
    expect(await clausesOf('0x808A')).to.deep.equal(['query.stride']);
    expect(await clausesOf('glTexCoordPointer')).to.include.members(['pointer.stride', 'error.stride']);
    expect(await clausesOf('glNewList'))
      .to.include('lists.capture')
      .and.not.include('pointer.size');
    expect(await clausesOf('glTexCoord')).to.include('current.set');
    expect(await clausesOf('glTexCoord3sv')).to.include('current.set');
  });

  it('gives a case’s calls, recorded results and clauses', async () => {
    const text = await unwrapped('ERRORS/stride/-1/check=state');
    expect(text).to.match(/glTexCoordPointer\(\d, GL_\w+, -1,/);
    expect(text).to.include('Mesa 22 llvmpipe: fail').and.include('error.stride: required');
  });

  it('sums up the cases under a prefix, even one that is a topic too', async () => {
    expect(await unwrapped('begin-end/client-state')).to.match(
      /^begin-end\/client-state: \d+ cases .*raises GL_INVALID_OPERATION/,
    );
    expect(await unwrapped('errors')).to.include('texcoord-cts explain errors/');
    expect(await unwrapped('errors/')).to.match(/^errors\/: \d+ cases/);
  });

  for (const [typed, meant] of [
    ['glTexCordPointer', 'glTexCoordPointer'],
    ['texcordpointer', 'glTexCoordPointer'],
    ['error.strid', 'error.stride'],
    ['stride', 'query.stride'],
    ['errors/strid', 'errors/stride'],
  ]) {
    it(`suggests ${meant} for ${typed}, and exits with 2`, () => {
      const { status, stdout, stderr } = cli(['explain', typed]);
      expect([status, stdout]).to.deep.equal([2, '']);
      expect(stderr.split('Did you mean')[1]).to.include(meant);
    });
  }

  it('finds rules by section, and by several words', async () => {
    expect(await unwrapped('§5.3'))
      .to.include('feedback.coordinates:')
      .and.not.include('pointer.size:');
    const { status, stdout } = cli(['explain', 'Negative', 'stride']);
    expect(status).to.equal(0);
    expect(stdout).to.include('error.stride:').and.not.include('pointer.size:');
  });

  it('refuses what it does not know, and prints it as plain text', () => {
    for (const subject of ['0x7777', 'constructor', '\u001b[2Jzzzzzz']) {
      const { status, stderr } = cli(['explain', subject]);
      expect(status).to.equal(2);
      expect(stderr).to.include('No clause, topic, case or GL name').and.not.include('\u001b');
    }
  });
});
