import { expect } from 'chai';
import { CLAUSES } from '../spec/clauses.js';
import { survey } from './survey.js';

const observable = [...CLAUSES.values()].filter(({ unobservable }) => !unobservable);
const complete = observable.map(({ id }) => ({ id: `all/${id}`, clauses: [id] }));

describe('the survey of coverage', () => {
  it('is content when each observable clause has a case', () => {
    expect(survey(complete, {}).problems).to.deep.equal([]);
  });

  it('names an observable clause that has none', () => {
    const cases = complete.filter(({ clauses }) => clauses[0] !== 'error.stride');
    expect(survey(cases, {}).problems).to.deep.equal(['error.stride is observable, but no case tests it']);
  });

  it('names an unobservable clause that has one', () => {
    const cases = [...complete, { id: 'odd', clauses: ['pointer.client-side'] }];
    expect(survey(cases, {}).problems).to.deep.equal([
      'pointer.client-side is marked unobservable, but odd tests it',
    ]);
  });

  it('counts cases by family, those about the clause first', () => {
    const cases = [
      { id: 'a/b/c', clauses: ['error.size', 'error.stride'] },
      { id: 'd/size=1', clauses: ['error.stride'] },
      { id: 'd/size=2/e', clauses: ['error.stride'] },
    ];
    const { cases: count, families } = survey(cases, {}).clauses['error.stride'];
    expect(count).to.equal(3);
    expect(Object.entries(families)).to.deep.equal([
      ['d', 2],
      ['a/b', 1],
    ]);
  });

  it('reads tags from comments, and not from code', () => {
    const { clauses, problems } = survey(complete, {
      'line.ts': 'check(); // [error.stride] [error.size]',
      'block.ts': '/**\n * [error.stride]\n */',
      'code.ts': 'const a = [error.stride]; // b[levels.length]',
    });
    expect(problems).to.deep.equal([]);
    expect(clauses['error.stride'].implementedIn).to.deep.equal(['line.ts', 'block.ts']);
  });

  it('names a tag that is no clause', () => {
    expect(survey(complete, { 'a.ts': '// [error.strid]' }).problems).to.deep.equal([
      'a.ts names [error.strid], which is no clause',
    ]);
  });
});
