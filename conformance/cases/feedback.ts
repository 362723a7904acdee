/** Coordinates read as numbers, through feedback. */
import { GL } from '../../reference/api/enums.js';
import { covering, family, keysOf, product, type Case } from './case.js';
import { expectFeedback } from './kit/feedback.js';
import { FORMATS, TYPES } from './kit/formats.js';
import { clausesOf, Probe } from './kit/probe.js';
import { CORE_CALLS, EVERY_CALL } from './kit/routes.js';
import { transformed, viewFor, VIEWS } from './kit/views.js';

function feedBack(probe: Probe, source = probe.coords, room?: number): void {
  const points = probe.mesh.elements
    .flat()
    .map((element) => transformed(source.matrix, source.given[element - probe.mesh.lowest]));
  expectFeedback(probe.t, () => probe.draw(), points, undefined, room);
}

const mode = 'points';

const EXTREMES = {
  float: [
    [1, 2, 3, 0],
    [0, 0, 0, 0],
  ],
  short: [
    [1, 2, 3, 0],
    [-1024, 1024, 0, -1],
  ],
  packed: [
    [-512, 511, -1, -2],
    [1, 2, 3, -1],
  ],
  upacked: [
    [1023, 512, 0, 3],
    [1, 2, 3, 0],
  ],
};

export const CASES: Case[] = [
  family(
    'feedback/values/{route}',
    CORE_CALLS.flatMap((route) => FORMATS.map((format) => ({ route, ...format }))),
    {
      plan: 'Feeds back points with no matrix, so that all four coordinates are seen as numbers.',
      clauses: (row) => ['feedback.coordinates', 'pointer.type', TYPES[row.type].clause, ...clausesOf(row)],
    },
    (t, row) =>
      feedBack(
        new Probe(t, {
          ...row,
          mode,
          first: 1,
          stride: 'padded',
          view: { ...viewFor(4, row.type), matrix: undefined },
        }),
      ),
  ),

  family(
    'feedback/signs/{route}',
    product({ route: CORE_CALLS }),
    {
      plan: 'Feeds back coordinates with every component negative, q included.',
      clauses: (row) => ['feedback.coordinates', ...clausesOf(row)],
    },
    (t, { route }) => {
      const probe = new Probe(t, { route, mode, size: 4, view: { ...VIEWS.fractions, matrix: undefined } });
      const { coords } = probe;
      t.write(coords.address, coords.fill(coords.given.map((each) => each.map((value) => -Math.abs(value)))));
      feedBack(probe);
    },
  ),

  family(
    'feedback/extremes/{route}',
    product({ route: ['arrays', 'elements-ushort'], type: keysOf(EXTREMES) }),
    {
      plan: 'Feeds back a q of zero and the ends of a type’s range, which no picture can show.',
      clauses: (row) => ['feedback.coordinates', ...clausesOf(row)],
    },
    (t, row) => {
      const values = [...EXTREMES[row.type], ...EXTREMES[row.type], ...EXTREMES[row.type]];
      feedBack(new Probe(t, { ...row, mode, size: 4, values, view: VIEWS.plain }));
    },
  ),

  family(
    'feedback/routes/{route}',
    covering({ route: EVERY_CALL, list: ['none', 'compile'] }, { source: ['client', 'buffer'] }),
    {
      plan: 'Feeds back points through the texture matrix, on each route.',
      clauses: (row) => ['feedback.coordinates', 'transform.matrix', ...clausesOf(row)],
    },
    (t, row) => feedBack(new Probe(t, { ...row, mode, size: 4 })),
  ),

  family(
    'feedback/untextured',
    product({ matrix: ['identity', 'set'] }),
    {
      plan: 'Feeds back points with texturing off.',
      clauses: ['feedback.untextured', 'feedback.coordinates'],
    },
    (t, { matrix }) => {
      const probe = new Probe(t, { mode, size: 4, view: matrix === 'set' ? VIEWS.fractions : VIEWS.plain });
      t.gl.glDisable(GL.TEXTURE_2D);
      feedBack(probe);
    },
  ),

  family(
    'feedback/first-unit-only/{route}',
    product({ route: CORE_CALLS }),
    {
      plan: 'With arrays on two units, feedback gives unit 0’s.',
      clauses: ['feedback.coordinates', 'units.draw'],
    },
    (t, { route }) => {
      const probe = new Probe(t, { route, mode, unit: 'both' });
      feedBack(probe, probe.companion);
    },
  ),

  family(
    'feedback/overflow',
    product({ room: [24, 77] }),
    { plan: 'Gives feedback too small a buffer.', clauses: ['feedback.overflow'] },
    (t, { room }) => feedBack(new Probe(t, { mode }), undefined, room),
  ),
].flat();
