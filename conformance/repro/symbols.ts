/** The GL names that a piece of code uses. */
import { COMMANDS, type Command } from '../../reference/api/commands.js';
import { GL } from '../../reference/api/enums.js';
import { withoutText } from './language.js';

function wordsOf(code: string): string[] {
  return [...new Set(withoutText(code).split(/\W+/))];
}

export function commandsIn(code: string): Command[] {
  return wordsOf(code).flatMap((word) => COMMANDS.get(word) ?? []);
}

/** Each with its value in hexadecimal. */
export function enumsIn(code: string): [name: string, value: string][] {
  return wordsOf(code)
    .filter((word) => word.startsWith('GL_') && Object.hasOwn(GL, word.slice(3)))
    .map((name) => [name, `0x${GL[name.slice(3) as keyof typeof GL].toString(16).toUpperCase()}`]);
}
