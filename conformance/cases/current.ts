/** Every command that sets the current coordinate, as a draw with the array off sees it. */
import { GL } from '../../reference/api/enums.js';
import { FIXED_ONE, SUFFIXES } from '../../reference/api/scalars.js';
import type { Script } from '../program/script.js';
import { covering, family, single, type Case } from './case.js';
import { SIZES } from './kit/formats.js';
import { Probe } from './kit/probe.js';
import { ES_CALLS, ROUTES, type RouteName } from './kit/routes.js';
import { constant } from './kit/tex-coords.js';
import { chooseCoordinates, VIEWS, type View } from './kit/views.js';

const ROWS = covering(
  {
    command: ['texcoord', 'multitexcoord'],
    size: SIZES,
    suffix: ['s', 'i', 'f', 'd'],
    form: ['scalar', 'vector'],
    within: ['nothing', 'list', 'begin-end'],
  },
  { route: ES_CALLS },
);

/** Draws under a coordinate whose t, r and q all matter, lets `set` give another, and draws again. */
function replaceCurrent(
  t: Script,
  { size, ...options }: { size: number; unit: number; route: RouteName; view: View },
  set: (values: number[], drawFirst: () => void) => void,
): void {
  const { view } = options;
  const probe = new Probe(t, { ...options, figures: 2, unset: true });
  const [values] = chooseCoordinates(t.random, view, size, view === VIEWS.integers ? 'short' : 'float', 1);
  probe.showing = [probe.setCurrent(4)];
  set(values, () => probe.draw(0));
  probe.showing = [constant(values, view.matrix)];
  probe.draw(1);
  probe.expect();
}

export const CASES: Case[] = [
  family(
    'current/{command}',
    ROWS,
    {
      plan: 'Sets the current coordinate by one member of the family: directly, from a list, or last between glBegin and glEnd. A draw with the array off shows it.',
      clauses: ({ command, within, route }) => [
        'current.set',
        'enable.disabled',
        command === 'multitexcoord' && 'units.current',
        within === 'list' && 'lists.server-state',
        ROUTES[route].clause,
      ],
    },
    (t, { command, size, suffix, form, within, route }) => {
      const unit = Number(command === 'multitexcoord');
      const name = `gl${unit ? 'Multi' : ''}TexCoord${size}${suffix}${form === 'vector' ? 'v' : ''}`;
      if (name !== 'glMultiTexCoord4f') t.needs('desktop');
      const type = SUFFIXES[suffix];
      const view = suffix === 's' || suffix === 'i' ? VIEWS.integers : VIEWS.fractions;

      replaceCurrent(t, { size, unit, route, view }, (values, drawFirst) => {
        const vector = form === 'vector' && t.data('values', type, values);
        const set = (): unknown =>
          t.call(name, [...(unit ? [GL.TEXTURE1] : []), ...(vector ? [vector] : values)]);
        const spoilVector = (): unknown =>
          vector && t.write(vector, { type, offset: 0, values: values.map(() => 1) });
        if (within === 'list') {
          const list = t.compile(set);
          spoilVector();
          drawFirst();
          t.gl.glCallList(list);
          return;
        }
        drawFirst();
        if (within === 'begin-end') {
          t.gl.glBegin(GL.POINTS);
          t.gl.glVertex3f(9, 9, 0);
        }
        set();
        if (within === 'begin-end') t.gl.glEnd();
        spoilVector();
      });
    },
  ),

  [0, 1].flatMap((unit) =>
    single(
      `current/fixed/unit=${unit}`,
      {
        plan: 'Sets the current coordinate in fixed point. A draw with the array off shows it.',
        clauses: ['current.set', 'units.current', 'enable.disabled'],
      },
      (t) =>
        replaceCurrent(t, { size: 4, unit, route: 'arrays', view: VIEWS.fractions }, (values, drawFirst) => {
          drawFirst();
          t.gl.glMultiTexCoord4x(GL.TEXTURE0 + unit, ...values.map((value) => value * FIXED_ONE));
        }),
    ),
  ),
].flat();
