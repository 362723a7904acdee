/** The commands and enums that a typed name or number stands for. */
import { COMMANDS, type Command } from '../../reference/api/commands.js';
import { GL } from '../../reference/api/enums.js';

export const ENUMS: ReadonlyMap<string, number> = new Map(
  Object.entries(GL).map(([name, value]) => [`GL_${name}`, value]),
);

/** The specification's name for a whole family: glTexCoord for glTexCoord2fv, and glGet for glGetFloatv. */
export function stemOf(command: string): string {
  if (/^glGet(Boolean|Integer|Float|Double|Fixed)v$/.test(command)) return 'glGet';
  const stem = command.replace(
    /[1-4](u?[bsi]|[fdx])v?$|(?<=Matrix|Translate|Scale|Rotate|Ortho|Frustum)[fdx]$/,
    '',
  );
  return stem.replace(/(?<=TexParameter|TexEnv|TexGen|PixelStore|Index)(ub|[sifd])v?$/, '');
}

function bare(name: string): string {
  return name.toLowerCase().replace(/^gl_?/, '');
}

function withoutVendor(name: string): string {
  return name.replace(/_?(ext|arb|oes)$/, '');
}

/** Those with exactly this name, or failing that, with this name under any extension's suffix or none. */
function closest<T>(typed: string, items: T[], spellings: (item: T) => string[]): T[] {
  const under = (key: (name: string) => string): T[] =>
    items.filter((item) => spellings(item).some((name) => key(name) === key(typed)));
  const exact = under(bare);
  return exact.length > 0 ? exact : under((name) => withoutVendor(bare(name)));
}

export function commandsNamed(typed: string): Command[] {
  if (/^gl_/i.test(typed)) return [];
  return closest(typed.replace(/\(\)$/, ''), [...COMMANDS.values()], ({ name }) => [name, stemOf(name)]);
}

export function enumsNamed(typed: string): string[] {
  const names = [...ENUMS.keys()];
  if (/^(0x[\da-f]+|\d+)$/i.test(typed)) return names.filter((name) => ENUMS.get(name) === Number(typed));
  return /^gl[^_]/i.test(typed) ? [] : closest(typed, names, (name) => [name]);
}
