import { expect } from 'chai';
import { PROFILES } from '../../reference/api/features.js';
import { encode } from '../program/codec.js';
import { faultInTrial } from '../program/validate.js';
import { examineInProcess } from '../runner/in-process.js';
import { CLAUSES } from '../spec/clauses.js';
import { referenceAdapter } from '../targets/reference.js';
import { judge } from '../verify/judge.js';
import { bytesOfCode, codeOfLevels } from '../verify/palettes.js';
import { covering } from './case.js';
import { BACKGROUND } from './kit/canvas.js';
import { GROUPS, loadCases } from './index.js';

const cases = await loadCases();

describe('the suite', () => {
  it('has distinct ids that need no quoting, none a prefix of another', () => {
    const ids = new Set(cases.map(({ id }) => id));
    expect(ids.size).to.equal(cases.length);
    expect(
      [...ids].filter((id) => !/^[a-z0-9=_/-]+$/.test(id) || !GROUPS.includes(id.split('/')[0])),
    ).to.deep.equal([]);
    const nested = [...ids].filter((id) =>
      id.split('/').some((_, n, segments) => ids.has(segments.slice(0, n).join('/'))),
    );
    expect(nested).to.deep.equal([]);
  });

  it('gives every case a plan and known clauses', () => {
    expect(
      cases.filter(
        ({ plan, clauses }) => !plan || clauses.length === 0 || !clauses.every((id) => CLAUSES.has(id)),
      ),
    ).to.deep.equal([]);
  });

  it('makes valid trials, the same each time', () => {
    for (const testCase of cases.filter((_, n) => n % 7 === 0)) {
      const trials = testCase.trials({ es: false }, 1);
      expect(trials.map(faultInTrial).filter(Boolean), testCase.id).to.deep.equal([]);
      expect(encode(testCase.trials({ es: false }, 1)) === encode(trials), testCase.id).to.equal(true);
    }
  });

  it('passes no drawing case on a blank frame', () => {
    const passing = cases.filter((testCase) => {
      if (testCase.id === 'control/readback' || testCase.shrink) return false;
      const [trial] = testCase.trials({ es: false }, 1);
      const checks = trial.checks.filter(({ kind }) => kind === 'picture' || kind === 'image');
      const blank = ({ picture }) => {
        const color = [...(picture ? bytesOfCode(codeOfLevels(picture.background)) : BACKGROUND), 255];
        return new Uint8Array(4 * (picture ? picture.width * picture.height : 64 * 64)).map(
          (_, at) => color[at % 4],
        );
      };
      return checks.some(
        (check) =>
          judge({ ...trial, checks: [check] }, { observations: { [check.step]: blank(check) } }).status !==
          'fail',
      );
    });
    expect(passing.map(({ id }) => id)).to.deep.equal([]);
  });

  for (const profile of PROFILES) {
    it(`is passed by the reference as ${profile}`, async () => {
      const { examiner } = await examineInProcess(referenceAdapter({ profile }));
      const results = [];
      for (const testCase of cases) results.push(await examiner.result(testCase));
      expect(examiner.capabilities.profile).to.equal(profile);
      expect(
        results
          .filter(({ status }) => status !== 'pass' && status !== 'skip')
          .map(({ id, message }) => `${id}: ${message}`),
      ).to.deep.equal([]);
      expect(results.filter(({ status }) => status === 'pass').length).to.be.above(1100);
    });
  }

  it('covers every pair of values in a covering array', () => {
    const rows = covering(
      { a: [1, 2, 3, 4, 5], b: [1, 2, 3, 4, 5, 6] },
      { c: [1, 2, 3, 4], d: [1, 2, 3], e: [1, 2] },
    );
    const pairs = (x, y) => new Set(rows.map((row) => `${row[x]} ${row[y]}`)).size;
    expect([
      pairs('a', 'c'),
      pairs('b', 'd'),
      pairs('c', 'd'),
      pairs('c', 'e'),
      pairs('b', 'e'),
    ]).to.deep.equal([20, 18, 12, 8, 12]);
  });
});
