/** Asks a target what it is. A target that cannot answer is taken for the lowest profile. */
import { GL } from '../../reference/api/enums.js';
import { record } from '../cases/case.js';
import type { Outcome, Program } from '../program/program.js';
import type { Script } from '../program/script.js';
import { capabilitiesOf, type Identity, type Subset } from '../spec/capabilities.js';

const STRINGS = [GL.VENDOR, GL.RENDERER, GL.VERSION, GL.EXTENSIONS];
const LONGEST_STRING = 200;

function programOf(write: (t: Script) => void): Program {
  return record({ es: false }, 'query.strings', 0, write, true).program;
}

export const STRINGS_PROGRAM = programOf((t) => STRINGS.forEach((name) => t.gl.glGetString(name)));
export const UNITS_PROGRAM = programOf((t) =>
  t.gl.glGetIntegerv(GL.MAX_TEXTURE_UNITS, t.output('units', 'int', 1)),
);

export async function identify(
  execute: (program: Program) => Promise<Outcome>,
  entryPoints: string[],
  subset: Subset,
): Promise<Identity> {
  const { observations } = await execute(STRINGS_PROGRAM);
  const strings = STRINGS.map((_, step) => (observations[step] as string | undefined) ?? '');
  const [vendor, renderer, version] = strings.map((text) => text.slice(0, LONGEST_STRING));
  const identity = {
    vendor,
    renderer,
    version,
    extensions: strings[3].split(/\s+/).filter(Boolean),
    units: 1,
    entryPoints,
  };

  if (capabilitiesOf(identity, subset).features.has('multitexture')) {
    const units = Number((await execute(UNITS_PROGRAM)).observations[0]?.[0]);
    identity.units = units >= 1 && units <= 1024 ? units : 2;
  }
  return identity;
}
