import { expect } from 'chai';
import * as fc from 'fast-check';
import { cListing } from '../c-listing.js';
import { runOf } from './run.js';
import { FIELD_NAMES, FIELDS, parseSettings } from './settings.js';
import { bytesView, mutantView, pixelView, queriesView, statusView, verticesView } from './views.js';

const small = fc.integer({ min: -2, max: 9 });
const extreme = fc.constantFrom(0, 256, 511, 999, -999, 99999, 1e38, -1e-40, 0.5);
const numbers = (length) =>
  fc.array(fc.oneof(small, small, extreme), { minLength: length, maxLength: length }).map(String);

function textsFor(name) {
  if (FIELDS[name].options) return fc.constantFrom(...FIELDS[name].options);
  const length = FIELDS[name].initial.split(/\s/).length;
  return fc.oneof(fc.constant(FIELDS[name].initial), numbers(length), numbers(length), fc.string());
}

describe('the playground’s panels', () => {
  it('can show any settings, and report no fault but a read out of range', () => {
    const anyTexts = fc.record(Object.fromEntries(FIELD_NAMES.map((name) => [name, textsFor(name)])));
    const property = fc.property(anyTexts, (texts) => {
      const { settings, problems } = parseSettings(texts);
      const run = runOf(settings);
      const panels = [bytesView, mutantView, pixelView, queriesView, verticesView].map((view) => view(run));
      const shown = [...panels, statusView(run, problems.values())].map(({ source }) => source);
      expect(shown.join() + cListing(run.application.program)).not.to.include('undefined');
      if (run.right.thrown) expect(run.right.thrown).to.match(/^Read outside/);
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });
});
