/** Finds, by trying them, settings under which each mutant shows. */
import { MUTANTS } from '../../../conformance/mutants/index.js';
import { applicationOf } from './application.js';
import { answersDiffer, differingPixels, observe } from './observe.js';
import { PRESETS } from './presets.js';
import { FIELDS, hashOf, parseSettings, type Texts } from './settings.js';

/** These need commands that the playground never calls, or a second draw. */
const OUT_OF_REACH = new Set([
  'texture-units',
  'client-stack',
  'interleaved',
  'locked-arrays',
  'stale-set-up',
]);

const SLANTED = PRESETS['Matrix adds r to s'];
const MOVED = PRESETS['Matrix moves s'];

const CANDIDATES: Texts[] = [
  { stride: '16' },
  ...Object.values(PRESETS).filter(({ data }) => !data),
  ...FIELDS.type.options.map((type) => ({ type, size: type.endsWith('packed') ? '4' : '2' })),
  ...FIELDS.call.options.slice(1).map((call) => ({ ...SLANTED, call, stride: '16', indices: '2 3 4 5' })),
  { type: 'short', stride: '6' },
  { size: '1' },
  { stride: '260', mode: 'LINES', count: '2' },
  { type: 'half', call: 'array-element' },
  { ...MOVED, array: 'disabled' },
  { ...MOVED, mode: 'POINTS', size: '4', q: '2' },
  { size: '5' },
  { count: '-1' },
  { ...SLANTED, size: '2' },
  { ...MOVED, array: 'disabled', call: 'array-element' },
  { ...MOVED, texgen: 't' },
  { array: 'disabled', texgen: 'st' },
  { matrix: '1 0 0 0\n0 1 0 0\n0 0 1 0\n0 1 0 1' },
  { call: 'elements', indexType: 'uint' },
  { call: 'elements', mode: 'QUADS', indices: '0 2 3 1', type: 'short' },
  { mode: 'QUADS', first: '2', count: '4' },
  { mode: 'TRIANGLES', count: '5' },
  ...['QUAD_STRIP', 'POLYGON', 'LINE_LOOP'].map((mode) => ({ mode })),
  ...['arrays', 'array-element'].map((call) => ({ call, source: 'buffer', offset: '8', stride: '16' })),
  { source: 'buffer' },
  { ...SLANTED, list: 'yes', type: 'short', first: '2', count: '4' },
  { list: 'yes', call: 'elements' },
];

/** By mutant, the playground's address hash. A changed picture is preferred to a changed answer. */
export function findWitnesses(): Map<string, string> {
  const trials = CANDIDATES.map((texts) => {
    const application = applicationOf(parseSettings(texts).settings);
    return { texts, application, right: observe(application) };
  });
  const witnesses = new Map<string, string>();
  for (const { id, invisible } of MUTANTS.filter(({ kind }) => !OUT_OF_REACH.has(kind))) {
    for (const { texts, application, right } of trials) {
      const wrong = observe(application, id);
      const isDrawn = differingPixels(right, wrong) > 0 && !wrong.thrown;
      if (isDrawn || (answersDiffer(right, wrong) && !witnesses.has(id)))
        witnesses.set(id, hashOf({ ...texts, mutant: id }));
      if (isDrawn || (invisible && witnesses.has(id))) break;
    }
  }
  return witnesses;
}
