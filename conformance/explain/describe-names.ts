/** GL commands and enums as text. */
import type { Command } from '../../reference/api/commands.js';
import { readIndex } from './clause-index.js';
import { describeClauses } from './describe-clauses.js';
import { ENUMS, stemOf } from './gl-names.js';
import { atMost, field, wrap } from './layout.js';

const MOST_PROTOTYPES = 4;

function prototypeOf({ returns, name, parameters }: Command): string {
  const list = parameters.map((parameter) => `${parameter.type} ${parameter.name}`);
  return `${returns} ${name}(${list.join(', ') || 'void'})`;
}

function describeCommands(commands: Command[]): string[] {
  if (commands.length === 0) return [];
  const [{ alias, feature, compiled }] = commands;
  return [
    ...atMost(MOST_PROTOTYPES, commands.map(prototypeOf)).flatMap((line) => wrap(line, '', 4)),
    ...field('Also', alias && commands.length === 1 ? [alias] : []),
    ...field('Feature', commands.length === 1 ? [feature] : []),
    ...field('In a list', [compiled ? 'is compiled' : 'runs at once']),
  ];
}

function describeEnum(name: string): string {
  const value = ENUMS.get(name)!;
  return `${name} = 0x${value.toString(16).toUpperCase().padStart(4, '0')} (${value})`;
}

export function describeNames(commands: Command[], enums: string[]): string[] {
  const { names } = readIndex();
  const keys = [...commands.map(({ name }) => stemOf(name)), ...enums];
  const clauses = [...new Set(keys.flatMap((key) => names[key] ?? []))];
  return [
    ...describeCommands(commands),
    ...enums.map(describeEnum),
    '',
    ...(clauses.length > 0
      ? describeClauses(clauses)
      : ['The reference knows this name, but no clause is about it.']),
  ];
}
