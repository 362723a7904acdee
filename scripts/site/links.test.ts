import { expect } from 'chai';
import { deadLinks } from './links.js';

const check = (page) =>
  deadLinks(
    new Map([
      ['a.html', `<p id="here">${page}`],
      ['b.html', '<p id="there">'],
      ['c.png', new Uint8Array()],
    ]),
  );

describe('the check of links', () => {
  it('accepts pages, anchors, images and playground settings', () => {
    const links = ['b.html', 'b.html#there', '#here', '#', 'b.html#size=3'].map(
      (link) => `<a href="${link}">`,
    );
    expect(check(`${links.join('')}<img src="c.png">`)).to.deep.equal([]);
  });

  for (const link of ['d.html', 'b.html#here', '#there', 'https://example.invalid/b.html']) {
    it(`refuses ${link}`, () => {
      expect(check(`<a href="${link}">`)).to.deep.equal([`a.html has a dead link to ${link}`]);
    });
  }

  it('refuses a missing image', () => {
    expect(check('<img src="d.png">')).to.have.length(1);
  });
});
