/** What stands between a target and useful verdicts, and what to do about each. */
import { COMMANDS } from '../../reference/api/commands.js';
import type { Feature } from '../../reference/api/features.js';
import { CASES as CONTROLS } from '../cases/control.js';
import { loadCases } from '../cases/index.js';
import { silentStubs } from '../causes/stubs.js';
import type { Faculty } from '../program/trial.js';
import type { Result } from './result.js';
import { runCases } from './schedule.js';
import { filterCases } from './select.js';
import type { Session } from './session.js';

export interface Problem {
  title: string;
  details: string[];
  advice: string;
  /** No drawing can be judged until it is fixed. */
  isFatal?: boolean;
}

const ADVICE: Partial<Record<Faculty, string>> = {
  readback:
    'Check that the context is current and as large as open() was asked for. If the shim has no working glReadPixels, give the adapter a readPixels() that returns its framebuffer as RGBA, bottom row first.',
  draw: 'Check that the viewport covers the framebuffer, that the context has no antialiasing, that rows come bottom first, and that the adapter’s memory passes pointers in the form that the shim takes.',
  texture:
    'The suite uploads 8×8 GL_RGB bytes with NEAREST filters, and draws under the default GL_MODULATE. If the shim needs another call for that, wrap glTexImage2D in the adapter.',
  'texture-matrix':
    'Most formats are seen through the texture matrix. Implement it, or pass --without texture-matrix.',
  errors:
    'Cases about error codes are blocked, and the rest still run. If the shim reports no errors by design, pass --without errors.',
  feedback: 'Feedback is only a second view. If the shim leaves it out by design, pass --without feedback.',
};
const QUERY_ADVICE =
  'Cases that use this query are blocked. If the shim has no queries by design, pass --without queries.';
const FATAL: Faculty[] = ['readback', 'draw', 'texture'];

/** Between them, these give each command that matters an effect that can be seen. */
const SAMPLER = [
  'control',
  'queries/enabled',
  'queries/pointer',
  'queries/current/conversion',
  'draw/modes/*/mode=triangles/first=0',
  'draw/disabled/arrays',
  'interleaved/draw/arrays/format=t2f_v3f',
  'stacks/client/mask=arrays/*/route=arrays',
  'stacks/current',
  'lists/copies/overwrite/arrays',
  'transform/matrix/arrays',
  'transform/matrix-stack/arrays',
  'transform/texgen-alone/arrays',
  'transform/texture-1d/arrays/size=1',
  'transform/texture-3d/arrays/size=3',
  'units/alone/arrays/unit=1',
  'units/matrix-stack',
  'buffers/update/*/arrays',
];

function missingEntryPoints({ examiner: { capabilities } }: Session): Problem[] {
  const lacked = [...COMMANDS.values()].filter(
    ({ name, feature }) => capabilities.features.has(feature) && !(name in capabilities.bindings),
  );
  if (lacked.length === 0) return [];
  const features = [...new Set(lacked.map(({ feature }) => feature))];
  const namesIn = (feature: Feature): string[] =>
    lacked.filter((command) => command.feature === feature).map(({ name }) => name);
  const details = features.map((feature) => {
    const names = namesIn(feature);
    return `${feature}: ${names.slice(0, 8).join(', ')}${names.length > 8 ? ` and ${names.length - 8} more` : ''}`;
  });
  const whole = features.filter(
    (feature) =>
      feature !== 'core' &&
      ![...COMMANDS.values()].some(
        (command) => command.feature === feature && command.name in capabilities.bindings,
      ),
  );
  const declare =
    whole.length > 0 ? ` To declare whole features absent, pass --without ${whole.join(',')}.` : '';
  return [
    {
      title: 'Missing entry points',
      details,
      advice: `Cases that call one are reported as missing. Export them, or check the adapter’s prefix.${declare}`,
    },
  ];
}

function failedControls(results: Result[]): Problem[] {
  return [...new Set(CONTROLS.map(({ provides }) => provides!))].flatMap((faculty) => {
    const own = results.filter(({ id }) =>
      CONTROLS.some((control) => control.id === id && control.provides === faculty),
    );
    const failed = own.filter(({ status }) => status !== 'skip' && status !== 'blocked');
    // What is merely missing is listed as that, and what is blocked has its blocker listed.
    const isExplained =
      failed.every(({ status }) => status === 'missing') &&
      (!FATAL.includes(faculty) || own.some(({ status }) => status === 'blocked'));
    if (
      failed.length === 0 ||
      isExplained ||
      own.some(({ status }) => status === 'pass' || status === 'warn')
    )
      return [];
    const details = failed.map(({ id, status, message }) => `${id}: ${status}: ${message}`);
    return {
      title: `Failed control: ${faculty}`,
      details,
      advice: ADVICE[faculty] ?? QUERY_ADVICE,
      isFatal: FATAL.includes(faculty),
    };
  });
}

export async function diagnose(session: Session): Promise<Problem[]> {
  const cases = filterCases(await loadCases(), SAMPLER);
  const { results, endedEarly } = await runCases(cases, session.examiner, {
    seed: 0,
    isExpected: () => true,
    confirm: false,
    shrink: false,
  });
  const stubs = silentStubs(results, session.identity);
  const lost = results.filter(({ status }) => status === 'crash' || status === 'timeout');
  return [
    ...failedControls(results),
    ...missingEntryPoints(session),
    ...(stubs.length > 0
      ? [
          {
            title: 'Possible silent stubs',
            details: [stubs.join(', ')],
            advice:
              'In some cases, what was seen is just what the reference gives when these do nothing. If they are implemented, `run` shows when their effect is lost. If not, implement them, or leave their feature out with --without.',
          },
        ]
      : []),
    ...(lost.length > 0
      ? [
          {
            title: 'Crashes and hangs',
            details: [
              `${lost.length} of ${results.length} sample cases, such as ${lost[0].id}: ${lost[0].message}`,
            ],
            advice: '"texcoord-cts repro CASE" prints a program to debug. Each costs one case and a restart.',
            isFatal: endedEarly !== undefined,
          },
        ]
      : []),
  ];
}
