import { expect } from 'chai';
import { parseBaseline } from '../runner/baseline.js';
import { reasonsFor } from './outcomes.js';

const baseline = parseBaseline(
  [
    '# The stride',
    '# is stored.',
    'a fail',
    'b fail # Its own reason.',
    '',
    '# Overruled.',
    'c fail',
    '',
    'c/d crash',
  ].join('\n'),
  'test',
);

describe('the reasons in a baseline', () => {
  it('come from an entry’s own comment, or else from its paragraph’s, once each', () => {
    expect(reasonsFor(baseline, ['a/1', 'a/2', 'b'])).to.deep.equal([
      'The stride is stored.',
      'Its own reason.',
    ]);
  });

  it('leave out an entry that does not decide the case’s status', () => {
    expect(reasonsFor(baseline, ['c/d'])).to.deep.equal([]);
  });
});
