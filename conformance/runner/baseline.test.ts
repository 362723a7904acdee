import { expect } from 'chai';
import * as fc from 'fast-check';
import { loadCases } from '../cases/index.js';
import { STATUSES } from '../verify/judge.js';
import { parseBaseline } from './baseline.js';
import { updatedBaseline } from './baseline-update.js';
import { gateOf } from './gate.js';
import { matcherOf } from './select.js';

const ALL = (await loadCases()).map(({ id }) => id);
const IDS = ['a/x/n=1', 'a/x/n=2', 'a/y/n=1', 'b/a/n=1', 'b/z'];
const parse = (text) => parseBaseline(text, 'b.txt');
const resultsOf = (statuses, ids = IDS) => statuses.map((status, n) => ({ id: ids[n], status, clauses: [] }));
const update = (text, results, ids = IDS) => updatedBaseline(parse(text), results, ids);

describe('selectors', () => {
  for (const [selector, expected] of [
    ['a', 3],
    ['a/x', 2],
    ['a/x/n', 0],
    ['**/n=1', 3],
    ['*/x', 2],
    ['a/**/n=1', 2],
    ['**/a', 4],
    ['b/z/**', 1],
    ['{a,b}/{y,z}', 2],
  ]) {
    it(`${selector} matches ${expected}`, () =>
      expect(IDS.filter(matcherOf(selector))).to.have.length(expected));
  }
});

describe('a baseline', () => {
  it('reads a hand-edited file like a clean one', () => {
    const messy = parse('\r\n  FORMAT 1\r\n\r\n A/x/ \t FAIL  # why\r\nCrash, b/z\r\n**/n=2; Skip\r');
    expect(IDS.map((id) => messy.expected(id))).to.deep.equal(['fail', 'skip', 'pass', 'pass', 'crash']);
  });

  for (const [text, message] of [
    ['\na fial', /line 2: fial is not a status. Did you mean fail/],
    ['a', /line 1: expected a case/],
    ['a fail\n\na crash', /line 3: line 1 gives a another status/],
    ['format 2', /format 2/],
  ]) {
    it(`refuses ${JSON.stringify(text)}`, () => expect(() => parse(text)).to.throw(message));
  }

  it('reports each kind of breach apart', () => {
    const baseline = parse('a/x/n=2 fail\nb/a fail\ngone fail');
    const { breaches } = gateOf(
      { results: resultsOf(['fail', 'pass', 'skip', 'crash', 'pass']) },
      { baseline },
      IDS,
    );
    expect(breaches.map(({ kind }) => kind)).to.deep.equal([
      'new-failure',
      'unexpected-pass',
      'now-skipped',
      'changed',
      'stale-entry',
    ]);
    expect(gateOf({ results: [] }, { baseline: parse('') }, IDS).breaches[0].kind).to.equal('nothing-ran');
  });

  it('holds after any update, keeps what was not run, and then stays as it is', () => {
    const statuses = fc.array(fc.constantFrom('pass', ...STATUSES), { minLength: 5, maxLength: 5 });
    fc.assert(
      fc.property(statuses, statuses, fc.integer({ min: 1, max: 5 }), (before, after, count) => {
        const results = resultsOf(after.slice(0, count));
        const text = update(update('', resultsOf(before)), results);
        expect(IDS.map((id) => parse(text).expected(id))).to.deep.equal([
          ...after.slice(0, count),
          ...before.slice(count),
        ]);
        expect(update(text, results)).to.equal(text);
      }),
      { seed: 1, numRuns: 500 },
    );
  });

  it('is exact for any faults over the real ids', () => {
    const segments = [...new Set(ALL.flatMap((id) => id.split('/')))];
    const rules = fc.array(fc.tuple(fc.constantFrom(...segments), fc.constantFrom(...STATUSES)), {
      minLength: 40,
      maxLength: 40,
    });
    fc.assert(
      fc.property(rules, (faults) => {
        const results = resultsOf(
          ALL.map((id) => faults.find(([segment]) => id.split('/').includes(segment))?.[1] ?? 'pass'),
          ALL,
        );
        expect(
          gateOf({ results }, { baseline: parse(update('', results, ALL)) }, ALL).breaches,
        ).to.deep.equal([]);
      }),
      { seed: 1, numRuns: 3, endOnFailure: true },
    );
  });

  it('stays short for a thousand failures', () => {
    const results = resultsOf(
      ALL.map((id) => (/type=(double|int)\b|\/array-element(\/|$)/.test(id) ? 'fail' : 'pass')),
      ALL,
    );
    expect(results.filter(({ status }) => status === 'fail').length).to.be.above(1000);
    expect(update('', results, ALL).trim().split('\n').length).to.be.below(12);
  });

  it('does not put a skip under the reason for a failure', () => {
    const text = update('# Bug 7.\na/x fail\n', resultsOf(['skip', 'pass', 'pass', 'pass', 'pass']));
    expect(text).to.equal('format 1\n\n# Bug 7.\n\na/x/n=1 skip\n');
  });

  it('keeps comments through an update, even those of entries that go', () => {
    const text = update(
      '# Head.\n\n# Bug 7.\na fail  # all of a\nb/z crash  # fixed soon\n',
      resultsOf(['fail', 'fail', 'pass', 'skip', 'pass']),
    );
    expect(text).to.equal(
      'format 1\n\n# Head.\n\n# Bug 7.\n# fixed soon (was: b/z crash)\na/x fail  # all of a\n\nb/a/n=1 skip\n',
    );
  });
});
