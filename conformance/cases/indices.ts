/** Patterns of indices and of multi-draw entries that a shim might mistake for simpler ones. */
import { GL } from '../../reference/api/enums.js';
import type { Script } from '../program/script.js';
import { covering, family, keysOf, product, type Case } from './case.js';
import type { Mesh } from './kit/mesh.js';
import { clausesOf, drawOnce, Probe } from './kit/probe.js';
import { drawBatches, EVERY_ROUTE, ROUTES, storeIndices, type RouteName } from './kit/routes.js';
import { makeBuffer } from './kit/scene.js';

const INDEXED = EVERY_ROUTE.filter((route) => ROUTES[route].index);
/** One route for each command that names elements one by one. */
const NAMING = ['elements-ushort', 'range-ushort', 'multi-ushort', 'array-element'] as const;

/** The element of vertex n, of 24. */
const PATTERNS = {
  consecutive: (n) => n + 3,
  descending: (n) => 23 - n,
  'every-other': (n) => 2 * n,
  'first-apart': (n) => (n === 0 ? 30 : n),
  'last-apart': (n) => (n === 23 ? 30 : n),
  'middle-swapped': (n) => (n === 17 ? 18 : n === 18 ? 17 : n),
} satisfies Record<string, (n: number) => number>;

/** Draws these elements in one call. */
function issueTogether({ t, route, mesh }: Probe, elements: number[]): void {
  const [indices] = route.index ? storeIndices(t, route.index, [elements], 0) : [0];
  drawBatches(t, route, mesh.figure.gl, [{ elements, indices }]);
}

/** A probe whose second figure takes the elements of the first, plus `distance`. */
function distantProbe(t: Script, route: RouteName, distance: number): [Probe, elements: number[]] {
  const probe = new Probe(t, {
    route,
    figures: 2,
    shape: (mesh) => mesh.renumber((n) => [4, 0, 5, 2, 1, 3][n % 6] + n - (n % 6)),
  });
  const moved = (element: number): number => (element < 6 ? element : element - 6 + distance);
  for (const { address } of [probe.positions, probe.coords]) {
    const block = t.blocks[address.block];
    const [run] = block.runs;
    const half = run.values.length / 2;
    block.runs = [
      { ...run, values: run.values.slice(0, half) },
      { ...run, offset: distance * run.stride!, values: run.values.slice(half) },
    ];
    block.bytes = (distance + 6) * run.stride!;
  }
  probe.showing = [probe.coords.shown(moved)];
  return [probe, probe.mesh.elements.flat().map(moved)];
}

function overlay(mesh: Mesh): void {
  mesh.elements[1].forEach(
    (element, vertex) => (mesh.corners[element] = mesh.corners[mesh.elements[0][vertex]]),
  );
}

/** The entries of a multi-draw, as a figure and a count each. With `gap`, figure 1 starts at element 7. */
const ENTRIES = {
  'empty-first': {
    entries: [
      [0, 0],
      [1, 6],
    ],
    drawn: [1],
  },
  'too-short-first': {
    entries: [
      [0, 2],
      [1, 6],
    ],
    drawn: [1],
  },
  'adjoining-with-leftover': {
    gap: 1,
    entries: [
      [0, 7],
      [1, 6],
    ],
    drawn: [0, 1],
  },
  'one-within-another': {
    entries: [
      [0, 12],
      [1, 3],
    ],
    drawn: [0, 1],
  },
  'later-on-top': {
    shape: overlay,
    entries: [
      [1, 6],
      [0, 6],
    ],
    drawn: [1, 0],
  },
} satisfies Record<string, Entries>;

interface Entries {
  entries: [figure: number, count: number][];
  drawn: number[];
  gap?: number;
  shape?: (mesh: Mesh) => void;
}

export const CASES: Case[] = [
  family(
    'indices/pattern/{pattern}/{route}',
    covering(
      { pattern: keysOf(PATTERNS), route: [...INDEXED, 'array-element'] },
      { type: ['float', 'short'] },
    ),
    {
      plan: 'Draws four figures in one call, from elements that are consecutive or nearly so.',
      clauses: (row) => clausesOf(row),
    },
    (t, { pattern, ...row }) => {
      const probe = new Probe(t, {
        ...row,
        figures: 4,
        gap: 8,
        shape: (mesh) => mesh.renumber(PATTERNS[pattern]),
      });
      issueTogether(probe, probe.mesh.elements.flat());
      probe.paint([0, 1, 2, 3]);
      probe.expect();
    },
  ),

  family(
    'indices/highest/{element}/{route}',
    product({ element: [255, 256, 65535, 65536], route: INDEXED }).filter(
      ({ element, route }) => element <= { ubyte: 255, ushort: 65535, uint: Infinity }[ROUTES[route].index!],
    ),
    {
      plan: 'The highest index is the last that a narrower type holds, or the first that it does not. Neither is special.',
      clauses: (row) => ['draw.sizes', ...clausesOf(row)],
    },
    (t, { element, route }) => drawOnce(t, { route, figures: 1, first: element - 5 }),
  ),

  family(
    'indices/alike/{route}',
    [
      ...product({ route: NAMING, distance: [256] }),
      ...product({
        route: ['elements-uint', 'range-uint', 'multi-uint', 'array-element'],
        distance: [65536],
      }),
    ],
    {
      plan: 'One draw names elements that differ only in their high bits, which a vertex cache must tell apart.',
      clauses: (row) => ['draw.sizes', ...clausesOf(row)],
    },
    (t, { route, distance }) => {
      const [probe, elements] = distantProbe(t, route, distance);
      issueTogether(probe, elements);
      probe.paint([0, 1]);
      probe.expect();
    },
  ),

  family(
    'indices/joined-strips/{route}',
    product({ route: NAMING, type: ['float', 'short'] }),
    {
      plan: 'Joins two strips by repeating an index of each. The triangles between them are empty.',
      clauses: (row) => ['draw.modes', ...clausesOf(row)],
    },
    (t, row) => {
      const probe = new Probe(t, {
        ...row,
        mode: 'triangle-strip',
        figures: 2,
        // This keeps the joining edge off every pixel centre, where an empty triangle might legally draw.
        shape: ({ corners, elements }) => (corners[elements[1][0]][1] -= 1),
      });
      const [first, second] = probe.mesh.elements;
      issueTogether(probe, [...first, first.at(-1)!, second[0], ...second]);
      probe.paint([0, 1]);
      probe.expect();
    },
  ),

  family(
    'indices/two-buffers/{route}',
    product({ route: ['elements-ushort', 'range-ushort', 'multi-ushort'], source: ['client', 'buffer'] }),
    {
      plan: 'Makes the same indexed call twice, with another element buffer bound in between.',
      clauses: (row) => ['buffers.elements', ...clausesOf(row)],
    },
    (t, row) => {
      const probe = new Probe(t, { ...row, figures: 2 });
      const { elements } = probe.mesh;
      const buffers = elements.map((own) =>
        makeBuffer(t, GL.ELEMENT_ARRAY_BUFFER, t.data('indices', 'ushort', own)),
      );
      for (const { name } of buffers) {
        t.gl.glBindBuffer(GL.ELEMENT_ARRAY_BUFFER, name);
        drawBatches(t, probe.route, GL.TRIANGLES, [{ elements: elements.flat(), count: 6, indices: 0 }]);
      }
      probe.paint([0, 1]);
      probe.expect();
    },
  ),

  family(
    'indices/entries/{entries}/{route}',
    product({ entries: keysOf(ENTRIES), route: ['multi-arrays', 'multi-ushort'], type: ['float', 'short'] }),
    {
      plan: 'Each entry of a multi-draw is a draw of its own, in its turn, whatever the others are.',
      clauses: (row) => [...clausesOf(row), 'draw.incomplete'],
    },
    (t, row) => {
      const { entries, drawn, ...options }: Entries = ENTRIES[row.entries];
      const probe = new Probe(t, { ...row, ...options, figures: 2 });
      const batches = entries.map(([figure, count]) => ({ ...probe.batches[figure], count }));
      drawBatches(t, probe.route, GL.TRIANGLES, batches);
      probe.paint(drawn);
      probe.expect();
    },
  ),
].flat();
