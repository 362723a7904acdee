import { expect } from 'chai';
import { MUTANTS } from '../mutants/index.js';
import { adapterWith } from '../mutants/variation.js';
import { fuzz } from './fuzz.js';
import { examineInProcess } from './in-process.js';

describe('fuzzing', () => {
  it('shrinks a fault that leaks between programs to a few calls that fail alone', async () => {
    const { examiner } = await examineInProcess(
      adapterWith(MUTANTS.filter(({ id }) => id === 'disable-ignored')),
    );
    const found = [];
    await fuzz(examiner, {
      seed: 1,
      confirm: true,
      isOver: (programs) => found.length > 0 || programs > 500,
      onFailure: (result) => void found.push(result),
    });
    const { steps } = found[0].evidence.trial.program;
    expect(found[0].alone).to.equal('fail');
    expect(steps.filter(({ op, setup }) => op === 'call' && !setup)).to.have.length.below(6);
  });
});
