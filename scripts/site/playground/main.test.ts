import { expect } from 'chai';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { INKS } from '../../../conformance/cases/kit/canvas.js';
import { findChromium, launchChromium } from '../../../conformance/targets/browser/chromium.js';
import { requires } from '../../../conformance/testing/helpers.js';
import { builtSite } from '../testing/built.js';
import { FIELD_NAMES, HEIGHT, WIDTH } from './settings.js';

describe('the site in Chromium', () => {
  requires('Chromium', findChromium);

  let browser, page, site, faults;
  before(async () => {
    site = await builtSite();
    browser = await launchChromium();
    page = await browser.newPage({ offline: true });
    page.on('pageerror', (error) => faults.push(error.message));
  });
  after(() => browser?.close());
  beforeEach(() => (faults = []));
  afterEach(() => expect(faults).to.deep.equal([]));

  const open = (file, hash = '') => page.goto(pathToFileURL(join(site.folder, file)).href + hash);
  // Leaving first makes it a fresh load, where a new hash alone would not.
  const play = (hash) => page.goto('about:blank').then(() => open('playground.html', hash));
  const type = (name, text) => page.fill(`[name=${name}]`, text);
  const choose = (name, value) => page.selectOption(`[name=${name}]`, value);
  const text = async (selector) => (await page.innerText(selector)).replace(/\s+/g, ' ');
  const rows = (id) =>
    page.$$eval(`#${id} tr`, (all) => all.map((row) => [...row.cells].map((cell) => cell.textContent)));
  /** For each byte, the elements that read it, or a dot. */
  const readers = () =>
    page.$$eval('.bytes', (stretches) =>
      stretches
        .map(({ title, textContent }) =>
          (title.match(/\d+/g).slice(2).join('+') || '.').repeat(textContent.length / 3),
        )
        .join(''),
    );
  const picture = (id) => page.$eval(`#${id}`, (canvas) => canvas.toDataURL());
  const colorAt = (x, y) =>
    page.$eval(
      '#right',
      (canvas, at) => Array.from(canvas.getContext('2d').getImageData(at.x, at.y, 1, 1).data).slice(0, 3),
      { x, y },
    );

  it('fits every page to a phone', async () => {
    const desktop = page.viewportSize();
    await page.setViewportSize({ width: 360, height: 700 });
    for (const file of [...site.files.keys()].filter((name) => name.endsWith('.html'))) {
      await open(file);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), file).to.equal(360);
    }
    await page.setViewportSize(desktop);
  });

  describe('the playground', () => {
    it('starts with two upright letters from packed floats', async () => {
      await play();
      expect(await text('#status')).to.include('GL_NO_ERROR');
      const corners = [
        [10, 10],
        [60, 10],
        [10, 54],
        [118, 54],
      ];
      expect(await Promise.all(corners.map(([x, y]) => colorAt(x, y)))).to.deep.equal([
        INKS.r,
        INKS.g,
        INKS.b,
        INKS.y,
      ]);
      expect((await rows('vertices'))[5]).to.deep.equal(['5', '5', '40–47', ...Array(3).fill('2, 1, 0, 1')]);
    });

    it('follows the type, stride and offset in the bytes, the queries and the C', async () => {
      await play();
      const packed = await picture('right');
      await choose('type', 'short');
      await type('stride', '6');
      await type('offset', '2');
      expect(await readers()).to.equal('..0000..1111..2222..3333..4444..5555');
      expect(Object.fromEntries(await rows('queries'))).to.include({
        '…_TYPE': 'GL_SHORT',
        '…_STRIDE': '6',
        '…_POINTER': 'texCoords + 2 bytes',
      });
      expect(await text('#listing')).to.include('glTexCoordPointer(2, GL_SHORT, 6, (char *)texCoords + 2);');
      expect(await picture('right')).to.equal(packed);
    });

    it('gives overlapping bytes to both elements', async () => {
      await play('#type=short&stride=2');
      expect(await readers()).to.match(/^000\+10\+11\+21\+2/);
    });

    it('reads only the elements that first or the indices name', async () => {
      await play('#type=byte');
      await type('first', '2');
      await type('count', '3');
      expect(await readers()).to.equal('....223344..');
      await choose('call', 'elements');
      await type('indices', '5, 0, 1');
      expect(await page.isVisible('[name=first]')).to.equal(false);
      expect(await readers()).to.equal('0011......55');
      expect((await rows('vertices')).map((row) => row[1])).to.deep.equal(['5', '0', '1']);
    });

    it('draws and traces the same by every route', async () => {
      const shown = async () => [await picture('right'), await rows('vertices'), await text('#pixel')];
      await play('#offset=8');
      const expected = await shown();
      for (const route of [
        'call=elements',
        'call=range-elements',
        'call=array-element',
        'list=yes',
        'source=buffer',
      ]) {
        await play(`#offset=8&${route}`);
        expect(await shown(), route).to.deep.equal(expected);
      }
    });

    it('shows q, texgen and the matrix at their stages', async () => {
      await play('#size=4');
      await type('q', '2');
      await choose('texgen', 't');
      await type('matrix', '1 0 0 3  0 1 0 0  0 0 1 0  0 0 0 1');
      expect((await rows('vertices'))[2].slice(3)).to.deep.equal(['2, 0, 0, 2', '2, 1, 0, 2', '8, 1, 0, 2']);
    });

    it('traces a pixel to its texel, vertices and bytes', async () => {
      await play();
      const { width, height } = await page.locator('#right').boundingBox();
      await page.hover('.picture', { position: { x: (width * 117.5) / WIDTH, y: (height * 10.5) / HEIGHT } });
      expect(await text('#pixel'))
        .to.include('Pixel (117, 53) shows texel (7, 7)')
        .and.include('element 5, bytes 40–47')
        .and.not.include('element 2');
      expect(await page.getAttribute('#texture .traced', 'data-texel')).to.equal('7,7');
      expect(
        await page.$$eval('.bytes.traced', (all) => all.map(({ title }) => title.split(':')[0])),
      ).to.deep.equal(['Bytes 24–31', 'Bytes 32–39', 'Bytes 40–47']);
      expect(await page.locator('tr.traced td:first-child').allInnerTexts()).to.deep.equal(['3', '4', '5']);

      for (let n = 0; n < 3; n++) await page.press('.picture', 'ArrowUp');
      expect(await text('#pixel')).to.include('Pixel (117, 56) is background');
    });

    it('puts a mutant beside the right picture, and leads to settings that show it', async () => {
      await play();
      const right = await picture('right');
      expect(await page.isVisible('#wrong')).to.equal(false);
      await choose('mutant', 'stride-ignored');
      expect(await picture('wrong')).to.equal(right);
      await page.click('text=use ones that show it');
      await page.waitForSelector('text=/It changes \\d+ pixels/');
      expect(await picture('right')).to.equal(right);
      expect(await picture('wrong')).not.to.equal(right);
    });

    it('shows a mutant’s wrong answer', async () => {
      await play('#mutant=stride-query-effective');
      expect(await text('#queries')).to.include('…_STRIDE 0 mutant: 8');
    });

    it('is where a topic’s mistakes lead', async () => {
      await open('fetching-elements.html');
      await page.click('[id="fetch.integers"] >> text=See it');
      await page.waitForSelector('#mutation >> text=/fetch.integers. It changes \\d+ pixels/');
    });

    it('keeps its state in the address', async () => {
      await play();
      await choose('shape', 'trapezium');
      await type('size', '4');
      await type('q', '2');
      await page.waitForURL(/#size=4&shape=trapezium&q=2$/);
      const drawn = await picture('right');
      await page.reload();
      expect([await picture('right'), await page.inputValue('[name=q]')]).to.deep.equal([drawn, '2']);

      await page.click('text=Array off');
      await page.waitForSelector('#queries >> text=GL_FALSE');
      await page.goBack();
      await page.waitForSelector('#queries >> text=GL_TRUE');
      expect(await picture('right')).to.equal(drawn);
    });

    for (const [hash, message] of [
      ['#stride=-8', 'glTexCoordPointer raised GL_INVALID_VALUE'],
      ['#size=5', 'glTexCoordPointer raised GL_INVALID_VALUE'],
      ['#type=ubyte', 'glTexCoordPointer raised GL_INVALID_ENUM'],
      ['#count=-1', 'glDrawArrays raised GL_INVALID_VALUE'],
      ['#data=float-pairs&stride=12', 'texture coordinate array: element 4 needs bytes 48 to 55'],
      ['#call=array-element&indices=0+1+9', 'element 9 needs bytes'],
      ['#matrix=1+2', 'matrix must be 16 numbers'],
    ]) {
      it(`explains ${hash}`, async () => {
        await play(hash);
        expect(await text('#status')).to.include(message);
      });
    }

    it('survives a hostile address, and keeps it as text', async () => {
      const hostile = encodeURIComponent('"><i id=injected>');
      await play(`#%E0%A4%A&__proto__=1&${FIELD_NAMES.map((name) => `${name}=${hostile}`).join('&')}`);
      expect(await page.locator('#injected').count()).to.equal(0);
      expect(await page.locator('#status .bad').count()).to.equal(FIELD_NAMES.length);
      expect(await colorAt(10, 10)).to.deep.equal(INKS.r);
    });
  });
});
