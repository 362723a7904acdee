import { existsSync, readFileSync } from 'node:fs';
import { expect } from 'chai';
import { XMLParser } from 'fast-xml-parser';
import { requires } from '../../conformance/testing/helpers.js';
import { COMMANDS } from './commands.js';
import { GL } from './enums.js';
import { FEATURE_ORIGINS } from './features.js';

const REGISTRY = '/usr/share/khronos-api/gl.xml';

/** The C type of a declaration such as `const <ptype>GLfloat</ptype> *<name>m</name>`. */
function typeOf(declaration) {
  return plain(declaration['#text'] ?? declaration);
}
function plain(markup) {
  return markup.replace(/<name>.*<\/name>|<\/?ptype>|\s/g, '');
}
function signatureOf({ returns, parameters }) {
  return [returns, ...parameters.map(({ type }) => type)].map(plain);
}

describe("Khronos's registry", () => {
  requires(REGISTRY, () => existsSync(REGISTRY));
  let registry;
  before(() => {
    const lists = new Set(['enums', 'enum', 'command', 'param', 'require', 'feature']);
    ({ registry } = new XMLParser({
      ignoreAttributes: false,
      attributeNamePrefix: '',
      stopNodes: ['*.proto', '*.param'],
      isArray: (name, _path, _leaf, isAttribute) => !isAttribute && lists.has(name),
    }).parse(readFileSync(REGISTRY)));
  });

  it('gives every enumerant our value', () => {
    const values = new Map(
      registry.enums.flatMap((group) => group.enum ?? []).map(({ name, value }) => [name, Number(value)]),
    );
    expect(Object.fromEntries(Object.keys(GL).map((name) => [name, values.get(`GL_${name}`)]))).to.eql(GL);
  });

  it('gives every command and alias our signature', () => {
    const signatures = new Map(
      registry.commands.command.map(({ proto, param = [] }) => [
        /<name>(\w+)/.exec(proto['#text'] ?? proto)[1],
        [proto, ...param].map(typeOf),
      ]),
    );
    // These extensions' names for a type have the same size as the core's.
    const core = (type) => type.replace(/ARB$/, '');
    for (const command of COMMANDS.values()) {
      expect(signatures.get(command.name), command.name).to.eql(signatureOf(command));
      if (!command.alias) continue;
      const expected = signatureOf(command);
      if (command.alias === 'glTexImage3DEXT') expected[3] = 'GLenum';
      expect(signatures.get(command.alias)?.map(core), command.alias).to.eql(expected);
    }
  });

  it('makes each command core in the version that we say', () => {
    const since = { gl: new Map(), gles1: new Map() };
    for (const { api, number, require = [] } of registry.feature.toReversed()) {
      for (const { name } of require.flatMap((group) => group.command ?? []))
        since[api]?.set(name, Math.max(Math.round(10 * number), 11));
    }
    for (const { name, feature } of COMMANDS.values()) {
      const origin = FEATURE_ORIGINS[feature];
      expect(since.gl.get(name), name).to.equal(origin.since);
      if (origin.es && !since.gles1.has(name)) expect(name, 'absent from ES').to.match(/^glMultiTexCoord/);
    }
  });
});
