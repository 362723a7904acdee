/** The part of the `errors` group that is about draw calls. */
import { GL } from '../../reference/api/enums.js';
import type { ClauseId } from '../spec/clauses.js';
import { family, keysOf, product, type Case } from './case.js';
import { Probe } from './kit/probe.js';
import { INDEX_TYPES, ROUTES, type RouteName } from './kit/routes.js';

interface BadDraw {
  mode?: number;
  count?: number;
  type?: number;
  code: number;
  clause: ClauseId;
}

const badMode = (mode: number): BadDraw => ({ mode, code: GL.INVALID_ENUM, clause: 'error.draw-mode' });
const badIndex = (type: number): BadDraw => ({ type, code: GL.INVALID_ENUM, clause: 'error.index-type' });

const BAD_DRAWS = {
  mode: badMode(0x20),
  'mode-after-polygon': badMode(GL.POLYGON + 1),
  'quads-in-es': badMode(GL.QUADS),
  count: { count: -1, code: GL.INVALID_VALUE, clause: 'error.draw-count' },
  'short-indices': badIndex(GL.SHORT),
  'float-indices': badIndex(GL.FLOAT),
  'uint-indices-in-es': badIndex(GL.UNSIGNED_INT),
  range: { code: GL.INVALID_VALUE, clause: 'error.draw-range' },
} satisfies Record<string, BadDraw>;

/** Issues figure 0 with arguments that no helper would. For the multi-draw calls, `count` is the number of entries. */
function issueRaw(
  probe: Probe,
  { mode = GL.TRIANGLES, count, type = INDEX_TYPES.ushort }: Partial<BadDraw>,
  range = [0, 5],
): void {
  const {
    t,
    route,
    batches: [{ indices }],
  } = probe;
  const args = {
    glDrawArrays: [mode, 0, count ?? 6],
    glDrawElements: [mode, count ?? 6, type, indices],
    glDrawRangeElements: [mode, ...range, count ?? 6, type, indices],
    glMultiDrawArrays: [mode, [0], [6], count ?? 1],
    glMultiDrawElements: [mode, [6], type, [indices], count ?? 1],
  }[route.command]!;
  t.call(route.command, args);
}

const DRAW_ROUTES: RouteName[] = [
  'arrays',
  'elements-ushort',
  'range-ushort',
  'multi-arrays',
  'multi-ushort',
];
const ROWS = product({ route: DRAW_ROUTES, bad: keysOf(BAD_DRAWS), check: ['code', 'draw'] }).filter(
  ({ route, bad }) =>
    bad === 'range'
      ? route === 'range-ushort'
      : (!bad.includes('indices') || ROUTES[route].index) &&
        (!bad.endsWith('in-es') || !/range|multi/.test(route)),
);

export const DRAW_ERRORS: Case[] = [
  family(
    'errors/draw/{route}',
    ROWS,
    {
      plan: 'Makes a draw call with one bad argument. It raises its error, draws nothing, and leaves the next draw alone.',
      clauses: ({ bad, check }) => [check === 'draw' && 'error.no-effect', BAD_DRAWS[bad].clause],
    },
    (t, { route, bad, check }) => {
      if (bad.endsWith('in-es'))
        t.onlyWhere({ es: true, absent: bad === 'quads-in-es' ? [] : ['uint-indices'] });
      // Later versions and their extensions give this mode a meaning.
      if (bad === 'mode-after-polygon') t.onlyWhere({ versions: [0, 20] });
      const probe = new Probe(t, { route, figures: 2 });
      issueRaw(probe, BAD_DRAWS[bad], bad === 'range' ? [5, 4] : undefined);
      if (check === 'code') {
        t.expectError([BAD_DRAWS[bad].code]);
        return;
      }
      t.drainErrors();
      probe.draw(1);
      probe.expect();
    },
  ),

  family(
    'errors/draw/{route}/empty',
    product({ route: DRAW_ROUTES }),
    { plan: 'A count of zero is legal, and draws nothing.', clauses: ['error.draw-count', 'error.none'] },
    (t, { route }) => {
      const probe = new Probe(t, { route, figures: 2 });
      issueRaw(probe, { count: 0 }, [3, 3]);
      probe.draw(1);
      probe.expect();
    },
  ),

  family(
    'errors/draw/{route}/nothing-to-draw',
    product({
      route: ['arrays', 'elements-ushort', 'range-ushort'],
      bad: ['mode', 'float-indices'],
    }).filter(({ route, bad }) => bad === 'mode' || ROUTES[route].index),
    {
      plan: 'A bad enumerant is an error even where the count is zero.',
      clauses: ({ bad }) => [BAD_DRAWS[bad].clause],
    },
    (t, { route, bad }) => {
      issueRaw(new Probe(t, { route }), { ...BAD_DRAWS[bad], count: 0 });
      t.expectError([GL.INVALID_ENUM]);
    },
  ),
].flat();
