/** What happens to every command: it is compiled or run, refused inside glBegin, and its error recorded. */
import { argumentCheckOf } from '../api/arguments.js';
import type { Command } from '../api/commands.js';
import { GL } from '../api/enums.js';
import { bytesOf } from '../api/pointers.js';
import { isEnableOfArray } from './enables.js';
import { checkOperation, GLError } from './errors.js';
import type { State } from './state.js';

export type Entry = (...args: unknown[]) => unknown;

export interface Implementation {
  run: (args: unknown[]) => unknown;
  /** For a command that depends on client state: reads it now, and returns what a list will run. */
  compile?: (args: unknown[]) => () => unknown;
}

const NO_ARGUMENTS: unknown[] = [];

/** Returns the command's result, or undefined if it raised an error. */
export function execute(
  state: State,
  insideBegin: boolean,
  run: Implementation['run'],
  args = NO_ARGUMENTS,
): unknown {
  try {
    // For client state this error is optional. [begin-end.client-state] [begin-end.forbidden]
    checkOperation(insideBegin || state.primitive === null);
    return run(args);
  } catch (error) {
    if (!(error instanceof GLError)) throw error;
    state.error ||= error.code; // [error.flag]
    return undefined;
  }
}

/** Pointers are dereferenced when a command is compiled, not when the list runs. [lists.server-state] */
function snapshot(argument: unknown): unknown {
  if (ArrayBuffer.isView(argument)) return bytesOf(argument).slice();
  return Array.isArray(argument) ? argument.slice() : argument;
}

// [lists.deferred-errors]
function compiled({ run, compile }: Implementation, args: unknown[]): () => unknown {
  if (!compile) return run.bind(undefined, args.map(snapshot));
  try {
    return compile(args);
  } catch (error) {
    if (!(error instanceof GLError)) throw error;
    return () => {
      throw error;
    };
  }
}

/** Switching an array is client state, and so not compiled. [ext.enable] */
function switchesArray(state: State, name: string, cap: unknown): boolean {
  return (name === 'glEnable' || name === 'glDisable') && isEnableOfArray(state, cap as number);
}

// Nothing is queued. [draw.order]
function dispatcher(state: State, command: Command, implementation: Implementation): Implementation['run'] {
  const { name, insideBegin, returns } = command;
  const failed = returns === 'void' ? undefined : returns.endsWith('*') ? null : 0;
  const checkArguments = argumentCheckOf(command);
  const { run } = implementation;
  return (args) => {
    checkArguments(args);
    const list = state.openList;
    // [lists.client-state]
    if (!list || !command.compiled || switchesArray(state, name, args[0]))
      return execute(state, insideBegin, run, args) ?? failed;

    const replay = compiled(implementation, args);
    list.commands.push({ insideBegin, run: replay });
    return list.mode === GL.COMPILE_AND_EXECUTE ? execute(state, insideBegin, replay) : undefined;
  };
}

/** A context calls few of its commands, so each is put together on first use. */
export function entryPoint(
  state: State,
  command: Command,
  implement: (name: string) => Implementation,
): Entry {
  let dispatch: Implementation['run'] | undefined;
  return (...args) => (dispatch ??= dispatcher(state, command, implement(command.name)))(args);
}
