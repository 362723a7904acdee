/**
 * Arrays that end, or start, right at a guard page. Every case checks that memory comes back
 * unchanged and that guard pages stay untouched, but only these leave no padding to hide in.
 */
import { covering, family, type Case } from './case.js';
import { CORE_TYPES, SIZES } from './kit/formats.js';
import { drawOnce, type ProbeOptions } from './kit/probe.js';
import { CORE_CALLS, EVERY_CALL, ROUTES } from './kit/routes.js';

const SPREAD = { mode: ['triangles', 'quads', 'triangle-strip'], first: [0, 3] } as const;

function tight(
  name: string,
  end: 'start' | 'end',
  rows: (ProbeOptions & Record<string, string | number>)[],
): Case[] {
  return family(
    `memory/${name}/{route}`,
    rows,
    {
      plan: `Draws from an array whose ${end === 'end' ? 'last' : 'first'} byte is the ${end === 'end' ? 'last' : 'first'} that may be read.`,
      clauses: ({ route = 'arrays' }) => ['memory.bounds', 'memory.read-only', ROUTES[route].clause],
    },
    (t, row) => drawOnce(t, { ...row, tight: end }),
  );
}

export const CASES: Case[] = [
  tight(
    'end',
    'end',
    covering(
      { route: EVERY_CALL, size: SIZES, stride: ['padded', 'interleaved'] },
      { type: CORE_TYPES, ...SPREAD },
    ),
  ),
  tight(
    'end-floats',
    'end',
    covering(
      { route: CORE_CALLS, stride: ['padded', 'interleaved'], mode: SPREAD.mode },
      { first: SPREAD.first },
    ),
  ),
  tight(
    'end-compiled',
    'end',
    covering(
      { route: EVERY_CALL, stride: ['padded', 'interleaved'], list: ['compile'] },
      { size: SIZES, type: CORE_TYPES, ...SPREAD },
    ),
  ),
  tight(
    'end-unit',
    'end',
    covering(
      { route: CORE_CALLS, stride: ['padded', 'interleaved'], unit: [1] },
      { size: SIZES, type: CORE_TYPES, ...SPREAD },
    ),
  ),
  tight(
    'start',
    'start',
    covering(
      { route: EVERY_CALL, stride: ['packed', 'padded'] },
      { size: SIZES, type: CORE_TYPES, ...SPREAD },
    ),
  ),
].flat();
