import { expect } from 'chai';
import { loadCases } from '../cases/index.js';
import { examineInProcess } from '../runner/in-process.js';
import { MUTANTS } from './index.js';
import { LEGAL_VARIANTS } from './legal.js';
import { adapterWith, FAULT_KINDS } from './variation.js';

const cases = await loadCases();

async function isCaught(mutant, without) {
  const { examiner } = await examineInProcess(adapterWith([mutant]), { without });
  for (const testCase of cases.filter(({ clauses }) => clauses.includes(mutant.clause))) {
    if (['fail', 'crash'].includes((await examiner.result(testCase)).status)) return true;
  }
  return false;
}

describe('mutants', () => {
  it('are distinct, and spread over every kind of fault', () => {
    expect(new Set(MUTANTS.map(({ id }) => id)).size)
      .to.equal(MUTANTS.length)
      .and.be.at.least(100);
    expect(
      FAULT_KINDS.filter((kind) => MUTANTS.filter((mutant) => mutant.kind === kind).length < 3),
    ).to.deep.equal([]);
  });

  for (const mutant of MUTANTS) {
    it(`${mutant.id} is caught by a case of ${mutant.clause}`, async () => {
      expect(await isCaught(mutant, [])).to.equal(true);
      if (!mutant.invisible)
        expect(await isCaught(mutant, ['errors', 'feedback']), 'without errors and feedback').to.equal(true);
    });
  }
});

describe('legal variants', () => {
  for (const variant of LEGAL_VARIANTS) {
    it(`${variant.id} fails nothing`, async () => {
      const { examiner } = await examineInProcess(adapterWith([variant]));
      const results = [];
      for (const testCase of cases) results.push(await examiner.result(testCase));
      const allowed = ['pass', 'skip', ...(variant.id.startsWith('screen-linear') ? ['warn'] : [])];
      expect(
        results
          .filter(({ status }) => !allowed.includes(status))
          .map(({ id, message }) => `${id}: ${message}`),
      ).to.deep.equal([]);
      expect(results.filter(({ status }) => status === 'pass').length).to.be.above(3000);
    });
  }
});
