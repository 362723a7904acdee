/** What happens to every command: it is compiled or run, refused inside glBegin, and its error recorded. */
import type { Command } from '../api/commands.js';
import { GL } from '../api/enums.js';
import { bytesOf } from '../api/pointers.js';
import { checkOperation, GLError } from './errors.js';
import type { State } from './state.js';

export type Implementation = (...args: unknown[]) => unknown;
type Compiler = (...args: unknown[]) => () => unknown;

/** Returns the command's result, or undefined if it raised an error. */
export function execute(state: State, insideBegin: boolean, run: () => unknown): unknown {
  try {
    // For client state this error is optional. [begin-end.client-state] [begin-end.forbidden]
    checkOperation(insideBegin || state.primitive === null);
    return run();
  } catch (error) {
    if (!(error instanceof GLError)) throw error;
    state.error ||= error.code; // [error.flag]
    return undefined;
  }
}

/** Pointers are dereferenced when a command is compiled, not when the list runs. */
export function snapshot<T>(argument: T): T | Uint8Array {
  if (ArrayBuffer.isView(argument)) return bytesOf(argument).slice();
  return Array.isArray(argument) ? (argument.slice() as T) : argument;
}

// [lists.deferred-errors]
function compile(compiler: Compiler, args: unknown[]): () => unknown {
  try {
    return compiler(...args);
  } catch (error) {
    if (!(error instanceof GLError)) throw error;
    return () => {
      throw error;
    };
  }
}

/** EXT_vertex_array lets glEnable switch an array, which is client state and so not compiled. [ext.enable] */
function switchesArray(state: State, name: string, cap: unknown): boolean {
  const isArray = Number(cap) >= GL.VERTEX_ARRAY && Number(cap) <= GL.EDGE_FLAG_ARRAY;
  return (name === 'glEnable' || name === 'glDisable') && isArray && state.has('ext-vertex-array');
}

export function entryPoint(
  state: State,
  command: Command,
  run: Implementation,
  compiler?: Compiler,
): Implementation {
  const { name, compiled, insideBegin, parameters, returns } = command;
  const failed = returns === 'void' ? undefined : returns.endsWith('*') ? null : 0;
  compiler ??= (...args) => {
    const copies = args.map(snapshot);
    return () => run(...copies);
  };

  return (...args) => {
    if (args.length !== parameters.length) {
      throw new TypeError(`${name} takes ${parameters.length} arguments, but was given ${args.length}`);
    }
    const list = state.openList;
    // [lists.client-state]
    if (!list || !compiled || switchesArray(state, name, args[0]))
      return execute(state, insideBegin, () => run(...args)) ?? failed;

    const replay = compile(compiler, args);
    list.commands.push({ insideBegin, run: replay });
    return list.mode === GL.COMPILE_AND_EXECUTE ? execute(state, insideBegin, replay) : undefined;
  };
}
