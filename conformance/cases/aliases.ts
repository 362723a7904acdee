/** Arrays that have a pointer, an offset, a stride or a buffer in common. A shim may share one upload, but not one description. */
import { GL } from '../../reference/api/enums.js';
import { family, product, type Case } from './case.js';
import { DECOY_ROWS, DECOYS, pointAtDecoy, realOf } from './kit/decoys.js';
import { TYPES } from './kit/formats.js';
import { clausesOf, Probe } from './kit/probe.js';
import { switchArray } from './kit/queries.js';
import { CORE_CALLS, ES_CALLS, ROUTES } from './kit/routes.js';
import { onUnit } from './kit/scene.js';
import { pointAt, upload } from './kit/tex-coords.js';
import { viewFor } from './kit/views.js';

const SOURCES = ['client', 'buffer'] as const;

/** Lets the probe's own unit hide the colour and the units below it, whose data then need have no meaning. */
function hideTheRest(probe: Probe): void {
  const { t, coords } = probe;
  onUnit(t, 'glActiveTexture', coords.unit, () =>
    t.gl.glTexEnvi(GL.TEXTURE_ENV, GL.TEXTURE_ENV_MODE, GL.REPLACE),
  );
  probe.showing = [coords.shown()];
}

export const CASES: Case[] = [
  family(
    'aliases/units/{decoy}',
    DECOY_ROWS.flatMap((row, n) =>
      SOURCES.map((source, m) => ({ ...row, source, route: ES_CALLS[(n + m) % 2] })),
    ),
    {
      plan: 'Unit 0’s description differs from unit 1’s in one respect. Unit 1 replaces its colour.',
      clauses: (row) => ['units.draw', DECOYS[row.decoy].clause, ...clausesOf(row)],
    },
    (t, row) => {
      const probe = new Probe(t, { ...row, ...realOf(row), unit: 'both' });
      t.gl.glClientActiveTexture(GL.TEXTURE0);
      pointAtDecoy(probe, row);
      hideTheRest(probe);
      probe.draw();
      probe.expect();
    },
  ),

  family(
    'aliases/same-array/{route}',
    product({ route: CORE_CALLS, source: SOURCES, first: [0, 1] }),
    {
      plan: 'Gives two units the very same array, by two identical calls in a row.',
      clauses: ({ route }) => ['units.draw', 'units.client-selector', ROUTES[route].clause],
    },
    (t, { first, ...row }) => {
      const probe = new Probe(t, { ...row, unit: 'both' });
      const shared = probe.another({ inBuffer: row.source === 'buffer' });
      for (const unit of [first, 1 - first]) {
        t.gl.glClientActiveTexture(GL.TEXTURE0 + unit);
        shared.pointHere();
      }
      const layer = shared.shown();
      probe.showing = [layer, (elements) => ({ ...layer(elements), palette: 'blue' })];
      probe.draw();
      probe.expect();
    },
  ),

  family(
    'aliases/neighbour/{array}/{route}',
    product({ array: ['normal', 'color'], route: CORE_CALLS, type: ['short', 'float'] }),
    {
      plan: 'Points a neighbour, which is larger and normalised, at the coordinates themselves.',
      clauses: (row) => ['neighbours.independent', 'pointer.layouts', ...clausesOf(row)],
    },
    (t, { array, route, type }) => {
      if (array === 'color' && type === 'short') t.needs('desktop');
      const probe = new Probe(t, { route, type, stride: 'padded', view: viewFor(3, type) });
      const layout = [TYPES[type].gl, probe.coords.stride, probe.coords.address];
      if (array === 'color') t.gl.glColorPointer(4, ...layout);
      else t.gl.glNormalPointer(...layout);
      switchArray(t, true, array === 'color' ? GL.COLOR_ARRAY : GL.NORMAL_ARRAY);
      hideTheRest(probe);
      probe.draw();
      probe.expect();
    },
  ),

  family(
    'aliases/positions/{share}/{route}',
    product({ share: ['memory', 'stride', 'pointer'], route: CORE_CALLS, source: SOURCES }),
    {
      plan: 'Positions and coordinates have their memory, their stride or their pointer in common, and nothing else.',
      clauses: (row) => ['pointer.layouts', 'pointer.stride', 'neighbours.independent', ...clausesOf(row)],
    },
    (t, { share, route, source }) => {
      const probe = new Probe(t, { route, unset: true });
      const layout = { memory: { stride: 16, offset: 96 }, stride: { stride: 12 }, pointer: { stride: 96 } }[
        share
      ];
      const coords = probe.another(layout);
      const { block } = coords.address;
      const run = probe.mesh.positionRun(3, 12);
      if (share !== 'stride') t.blocks[block].runs.push(run);
      // Element 0 of both arrays is then the same memory.
      if (share === 'pointer') coords.given[0] = [...run.values.slice(0, 2), 0, 1];
      const address = share === 'stride' ? probe.positions.address : { block, offset: 0 };
      if (source === 'buffer') coords.buffer = upload(t, coords.address);
      const buffer = source === 'buffer' && share === 'stride' ? upload(t, address) : coords.buffer;
      pointAt(t, { address, buffer }, (pointer) => t.gl.glVertexPointer(3, GL.FLOAT, 12, pointer));
      coords.pointAndEnable();
      probe.show(coords);
      probe.draw();
      probe.expect();
    },
  ),
].flat();
