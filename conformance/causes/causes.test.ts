import { expect } from 'chai';
import { GL } from '../../reference/api/enums.js';
import { loadCases } from '../cases/index.js';
import { ignore, misread } from '../mutants/faults/tools.js';
import { MUTANTS } from '../mutants/index.js';
import { adapterWith } from '../mutants/variation.js';
import { examineInProcess } from '../runner/in-process.js';
import { findCauses } from './index.js';

const cases = await loadCases(['control', 'defaults', 'queries', 'draw', 'feedback']);

async function runOf(installs) {
  const { examiner, identity } = await examineInProcess(
    adapterWith(installs.map((install) => ({ id: 'fault', install }))),
  );
  const results = [];
  for (const testCase of cases) results.push(await examiner.result(testCase));
  return { identity, results, seed: 1 };
}

const causesOf = async (installs, known = []) => findCauses(await runOf(installs), known);

describe('causes', () => {
  const shortsUnseen = misread(({ type }) => type === GL.SHORT && { enabled: false }, 'glDrawElements');

  it('give the condition of an unknown fault, and where all is well, without a guess', async () => {
    const causes = await causesOf([shortsUnseen], MUTANTS);
    expect(causes.map(({ summary }) => summary)).to.deep.equal([
      'type=short in glDrawElements; fine through the other draw calls',
    ]);
  });

  it('put all queries that write nothing together, apart from another fault', async () => {
    const unknown = [GL.TEXTURE_COORD_ARRAY_SIZE, GL.TEXTURE_COORD_ARRAY_STRIDE];
    const getters = ['glGetBooleanv', 'glGetIntegerv', 'glGetFloatv', 'glGetDoublev'];
    const causes = await causesOf([shortsUnseen, ignore(getters, (_, [name]) => unknown.includes(name))]);
    expect(causes).to.have.length(2);
    expect(causes.map(({ summary }) => summary).join('\n')).to.match(
      /^querying GL_TEXTURE_COORD_ARRAY_S\w+ or GL_TEXTURE_COORD_ARRAY_S\w+: the query writes nothing$/m,
    );
  });

  it('put untried failures with those that pass alone, where most that were tried do', async () => {
    const run = await runOf([
      shortsUnseen,
      misread(({ size }) => size === 3 && { enabled: false }, 'glDrawArrays'),
    ]);
    const failing = (pattern) =>
      run.results.filter(({ id, status }) => status === 'fail' && pattern.test(id));
    for (const result of failing(/^draw\/arrays/).slice(0, 6)) result.alone = 'pass';
    failing(/^draw\/elements-ushort/)[0].alone = 'fail';
    const summaries = (await findCauses(run, [])).map(({ summary }) => summary);
    expect(summaries).to.have.length(2);
    expect(summaries.join('\n'))
      .to.match(/^type=short in glDrawElements/m)
      .and.match(/--isolate tells them apart$/m);
  });

  it('name a fault in a command that ES has only under an extension’s name', async () => {
    const fault = MUTANTS.find(({ id }) => id === 'multi-draw-needs-first-entry');
    const es = { profile: 'gles1.1', extensions: ['GL_EXT_multi_draw_arrays'] };
    const { examiner, identity } = await examineInProcess(adapterWith([fault], es));
    const results = [];
    for (const testCase of await loadCases(['indices'])) results.push(await examiner.result(testCase));
    const causes = await findCauses({ identity, results, seed: 1 });
    expect(causes.map(({ mutant }) => mutant)).to.deep.equal([fault.id]);
  });

  it('give a failed control the cases that it blocks', async () => {
    const [cause, ...others] = await causesOf([({ wrap }) => wrap('glRenderMode', () => 0)]);
    expect(others).to.deep.equal([]);
    expect(cause.summary).to.match(/^control\/feedback fails: /);
    expect(cause.ids.length).to.be.above(20);
  });
});
