import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect } from 'chai';
import { findChromium, launchChromium } from '../../targets/browser/chromium.js';
import { cli, cliJson, folderWith, requires, shim } from '../../testing/helpers.js';
import { readResultsFile } from '../results-file.js';
import { htmlReport } from './index.js';

const MARKUP = '</script><!--<script><img src=x onerror="window.injected=1"><b>bold</b> $& &amp;';
const PADDED = 'draw/arrays/size=2/type=short/stride=padded';
const PACKED = 'draw/arrays/size=2/type=short/stride=packed';
const SELECTORS = ['draw/arrays/size=2', 'draw/array-element/size=2', 'golden/shorts', 'routes/buffers'];

/** Reads shorts one value late. */
const LATE_SHORTS = `gl.glTexCoordPointer = (size, type, stride, pointer) => {
  if (type !== GL.SHORT || !ArrayBuffer.isView(pointer)) return real.glTexCoordPointer(size, type, stride, pointer);
  real.glTexCoordPointer(size, type, stride, Int16Array.of(...pointer.subarray(1), 0));
}`;

function reportOf(body, args) {
  const html = join(folderWith(), 'report.html');
  return { html, ...cliJson(['run', ...args, '--target', shim(body), '--html', html]) };
}

describe('--html', () => {
  it('refuses to overwrite another output', () => {
    const { status, stderr } = cli(['run', 'defaults', '--json', 'out', '--html', 'out']);
    expect(status).to.equal(2);
    expect(stderr).to.include('--html would overwrite');
  });
});

describe('the HTML report in Chromium', () => {
  requires('Chromium', findChromium);
  let browser, page, faulty, complaints;

  before(async () => {
    browser = await launchChromium();
    faulty = reportOf(LATE_SHORTS, SELECTORS);
  });
  after(() => browser?.close());
  afterEach(async () => {
    await page?.close();
    expect(complaints).to.deep.equal([]);
  });

  const settled = () => page.waitForSelector('.detail[aria-busy=false]');
  const text = (selector) => page.locator(selector).first().textContent();
  const texts = (selector) => page.locator(selector).allTextContents();
  const failures = () => faulty.report.results.filter(({ status }) => status !== 'pass' && status !== 'skip');
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
    await settled();
  };

  async function open(path, id, options) {
    complaints = [];
    page = await browser.newPage(options);
    page.on('pageerror', (error) => complaints.push(error.message));
    page.on('console', (message) => message.type() === 'error' && complaints.push(message.text()));
    page.on('request', (request) => request.isNavigationRequest() || complaints.push(request.url()));
    await page.goto(pathToFileURL(path).href + (id ? `#case=${id}` : ''));
    await settled();
  }

  /** RGBA, bottom row first. */
  const pixelsOf = (n) =>
    page
      .locator('canvas')
      .nth(n)
      .evaluate((canvas) =>
        Array.from({ length: canvas.height }, (_, y) => [
          ...canvas.getContext('2d').getImageData(0, canvas.height - 1 - y, canvas.width, 1).data,
        ]).flat(),
      );

  async function hover(x, y) {
    const canvas = page.locator('canvas').nth(1);
    const side = await canvas.evaluate(({ width }) => width);
    const { width, height } = await canvas.boundingBox();
    await canvas.hover({
      position: { x: (width * (x + 0.5)) / side, y: height - (width * (y + 0.5)) / side },
    });
  }

  it('lists every cause, and opens the simplest case of the first', async () => {
    await open(faulty.html);
    const { causes } = faulty.report;
    expect(await texts('.causes .text')).to.deep.equal(causes.map(({ summary }) => summary));
    expect(await text('.detail h2 code')).to.equal(causes[0].ids[0]);
    expect(await text('.verdict')).to.equal('The gate does not hold');
  });

  it('shows the frame that the target drew, and marks as many pixels as the verdict counts', async () => {
    await open(faulty.html, PADDED);
    const { evidence, step, message } = readResultsFile(faulty.path).results.find(({ id }) => id === PADDED);
    const [expected, actual, difference] = [await pixelsOf(0), await pixelsOf(1), await pixelsOf(2)];
    const colors = (pixels) => [...pixels].filter((_, i) => i % 4 < 3);
    expect(colors(actual)).to.deep.equal(colors(evidence.outcome.observations[step]));
    expect(expected).not.to.deep.equal(actual);
    const marked = difference.filter((value, i) => i % 4 === 0 && value === 255).length;
    expect(message).to.include(`(${marked} wrong pixels)`);
    expect(await text('.calls pre')).to.include('glTexCoordPointer(2, GL_SHORT, 16, texCoords + 8)');
  });

  it('gives the acceptable values under the cursor', async () => {
    await open(faulty.html, PADDED);
    expect(await text('.actual .badge')).to.equal('wrong');
    expect(await text('.acceptable')).to.match(/texel \(\d, \d\)/);
    await hover(0, 1);
    expect(await text('.readout dt')).to.equal('Pixel (0, 1)');
    expect(await text('.actual .badge')).to.equal('legal');
    expect(await texts('.acceptable .swatch')).to.deep.equal([await text('.actual .swatch')]);
    expect(await text('.acceptable')).to.include('clear colour');
  });

  it('gives a golden image’s value, or any where it is masked', async () => {
    await open(faulty.html, 'golden/shorts');
    const { evidence, message } = readResultsFile(faulty.path).results.find(
      ({ id }) => id === 'golden/shorts',
    );
    const [, x, y, seen, wanted] = /pixel \((\d+), (\d+)\) is RGB (.*); expected RGB (.*) \(/.exec(message);
    await hover(Number(x), Number(y));
    expect([await text('.actual code'), await text('.acceptable code')]).to.deep.equal([seen, wanted]);
    const masked = evidence.trial.checks.find(({ kind }) => kind === 'image').exact.mask.findIndex(Boolean);
    await hover(masked % 64, masked >> 6);
    expect(await text('.acceptable')).to.include('any colour');
  });

  it('zooms the three images together, about a cursor that the keys move', async () => {
    await open(faulty.html, PADDED);
    await hover(15, 15);
    await page.mouse.move(0, 0);
    await press('i', 'ArrowRight', 'Shift+ArrowDown', '+', '+');
    expect(await text('.readout dt')).to.equal('Pixel (16, 7)');
    for (const pane of await page.locator('.pane').all()) {
      const [box, cursor] = [await pane.boundingBox(), await pane.locator('.cursor').boundingBox()];
      expect(cursor.width).to.be.closeTo((4 * box.width) / 32, 1);
      expect(cursor.x + cursor.width / 2).to.be.closeTo(box.x + box.width / 2, 2);
      expect(cursor.y + cursor.height / 2).to.be.closeTo(box.y + box.height / 2, 2);
    }
  });

  it('draws the array’s bytes, with the gaps that the stride skips', async () => {
    await open(faulty.html, PADDED);
    const { evidence } = readResultsFile(faulty.path).results.find(({ id }) => id === PADDED);
    const { values } = evidence.trial.program.blocks.find(({ label }) => label === 'texCoords').runs[0];
    expect(await texts('.field span:first-child')).to.deep.equal(
      values.map((value, n) => `${'st'[n % 2]} = ${value}`),
    );
    expect((await texts('.field .hex')).join('').replaceAll(' ', '')).to.equal(
      Buffer.from(Int16Array.from(values).buffer).toString('hex'),
    );
    expect(await texts('.bytes td:nth-child(3)')).to.deep.equal(['8', '24', '40', '56', '72', '88']);
    expect(await text('.gap')).to.include('12 skipped');
  });

  it('draws an array in a buffer object, and each of several draws as it was then', async () => {
    const { html, report } = reportOf('gl.glBufferSubData = () => {}', ['buffers', 'control']);
    const { id } = report.results.find(
      ({ calls = [] }) =>
        calls.some((call) => call.startsWith('glBufferSubData(GL_ARRAY_BUFFER')) &&
        calls.filter((call) => call.startsWith('glDrawArrays')).length > 1,
    );
    await open(html, id);
    expect(await text('.bytes .note')).to.include('of a buffer object');
    const last = await text('.bytes table');
    await page.selectOption('.bytes select', { index: 0 });
    expect(await text('.bytes table')).not.to.equal(last);
  });

  it('marks only the faulty cells of the grid, and filters by one from the keyboard', async () => {
    await open(faulty.html);
    const labels = await page
      .locator('.grid button.fail')
      .evaluateAll((cells) => cells.map(({ ariaLabel }) => ariaLabel));
    expect(labels).to.have.length.above(1);
    for (const label of labels) expect(label).to.include(', short:');
    await page.focus('.grid button[aria-label^="glArrayElement, size 2, short"]');
    await press('ArrowDown', 'Enter');
    expect(await text('.cases h2')).to.include('glDrawArrays, size 2, short');
    expect(await texts('.cases code')).to.include(PADDED);
    expect((await texts('.cases code')).join()).not.to.include('array-element');
  });

  it('searches, steps through cases and causes, and clears, by keys alone', async () => {
    await open(faulty.html);
    await press('/');
    await page.keyboard.type('DRAW/arrays stride=pa');
    await press('Enter');
    const found = await texts('.cases code');
    expect(found).to.have.members([PADDED, PACKED]);
    await press('k', 'j');
    expect(await text('.detail h2 code')).to.equal(found[1]);
    expect(page.url()).to.include(`#case=${found[1]}`);
    await press('Escape');
    expect(await texts('.cases code')).to.have.members(failures().map(({ id }) => id));
    await press('n');
    expect(await texts('.cases code')).to.deep.equal(faulty.report.causes[0].ids);
  });

  it('filters by status, and says so when nothing is left', async () => {
    await open(faulty.html);
    await page.click('.chip.fail');
    expect(await text('.detail')).to.equal('No case matches the filters.');
    await page.click('.chip.pass');
    expect([...new Set(await texts('.cases .badge'))]).to.deep.equal(['pass']);
  });

  it('reaches every part by Tab, with one stop for each list', async () => {
    await open(faulty.html, PADDED);
    const stops = [];
    for (let n = 0; n < 20; n++) {
      await page.keyboard.press('Tab');
      stops.push(
        await page.evaluate(() => document.activeElement.closest('.panel, .images, .bytes')?.classList.value),
      );
    }
    const firstRound = stops.slice(0, stops.indexOf('bytes') + 1);
    expect(firstRound.filter((stop) => /causes|grid|cases/.test(stop))).to.deep.equal([
      'panel causes',
      'panel grid',
      'panel cases',
    ]);
    expect(firstRound).to.include('images');
  });

  it('follows the system’s colour scheme until told otherwise', async () => {
    await open(faulty.html, PADDED, { colorScheme: 'dark' });
    const red = () =>
      page.evaluate(() => Number(/\d+/.exec(getComputedStyle(document.documentElement).backgroundColor)));
    expect(await red()).to.be.below(64);
    await press('t');
    expect(await red()).to.be.above(192);
  });

  it('fits a phone', async () => {
    await open(faulty.html, PADDED, { viewport: { width: 340, height: 700 } });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).to.equal(340);
  });

  it('keeps markup in the target’s strings as text', async () => {
    const literal = JSON.stringify(MARKUP);
    const { html } = reportOf(
      `gl.glGetString = (name) => name === GL.EXTENSIONS ? ${literal} : name === GL.VERSION ? '1.5 ' + ${literal} : ${literal};
       gl.glDrawElements = () => { throw new Error(${literal}); }`,
      ['draw/elements-ushort/size=2/type=float'],
    );
    await open(html, 'draw/elements-ushort/size=2/type=float/stride=packed');
    expect(await text('.target')).to.include(`${MARKUP}, version 1.5 ${MARKUP}`);
    expect(await text('.facts dd')).to.include(MARKUP);
    expect(await page.locator('img, b').count()).to.equal(0);
    expect(await page.evaluate(() => window.injected)).to.equal(undefined);
    expect(readFileSync(html, 'utf8')).not.to.include('<img');
  });

  it('lists what differs from the baseline, and opens a passing case from there', async () => {
    const baseline = join(folderWith(), 'baseline.txt');
    reportOf(LATE_SHORTS, ['draw/arrays/size=2', '--baseline', baseline, '--update-baseline']);
    await open(reportOf('', [PADDED, '--baseline', baseline]).html);
    expect(await texts('.notice h2')).to.deep.equal(['Unexpected passes (1)']);
    await page.click('.notice .row');
    expect(await text('.detail h2')).to.equal(`pass ${PADDED}`);
  });

  it('opens the last of 10,000 failures, and builds no row before it is needed', async () => {
    const run = readResultsFile(faulty.path);
    const failure = run.results.find(({ id }) => id === PADDED);
    const results = Array.from({ length: 10_000 }, (_, n) => ({ ...failure, id: `copy/${n}` }));
    results.at(-1).alone = 'pass';
    const path = join(folderWith(), 'large.html');
    const gate = { holds: false, hasBaseline: false, breaches: [] };
    writeFileSync(path, await htmlReport({ ...run, results, causes: [], gate }));
    await open(path);
    expect(await text('.cases h2')).to.equal('10000 cases');
    expect(await page.locator('.cases .row').count()).to.be.within(1, 200);
    expect(await text('.notice h2')).to.equal('Results that depend on earlier cases (1)');
    await page.click('.notice .row');
    await settled();
    expect(await text('.detail h2 code')).to.equal('copy/9999');
    expect(await text('.facts')).to.include('fail after them, pass on a fresh instance');
    expect(await page.locator('canvas').count()).to.equal(3);
  });
});
