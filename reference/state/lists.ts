/** Section 5.4: display lists. Which commands are compiled is in the command table. */
import { GL } from '../api/enums.js';
import { LIMITS } from '../api/limits.js';
import { execute } from './dispatch.js';
import { checkEnum, checkOperation, checkValue } from './errors.js';
import { checkNameCount } from './names.js';
import type { State } from './state.js';

/** For commands that depend on client state: reads it now, and returns what the list will run. */
export type Compilers = Partial<Record<string, (...args: never[]) => () => void>>;

export function listCommands(state: State) {
  const { lists } = state;
  return {
    glGenLists(range: number): number {
      checkNameCount(range);
      let first = lists.size + 1;
      for (let name = first; name < first + range; name++) if (lists.has(name)) first = name + 1;
      for (let name = first; name < first + range; name++) lists.set(name, []);
      return range === 0 ? 0 : first;
    },

    glIsList: (list: number): number => Number(lists.has(list)),

    glDeleteLists(list: number, range: number): void {
      checkValue(range >= 0);
      // Whichever is shorter, since a range may span every name.
      const names = range < lists.size ? Array.from({ length: range }, (_, i) => list + i) : lists.keys();
      for (const name of names) if (name >= list && name < list + range) lists.delete(name);
    },

    glNewList(list: number, mode: number): void {
      checkValue(list !== 0);
      checkEnum(mode === GL.COMPILE || mode === GL.COMPILE_AND_EXECUTE);
      checkOperation(!state.openList);
      state.openList = { name: list, mode, commands: [] };
    },

    // [lists.names]
    glEndList(): void {
      checkOperation(state.openList);
      lists.set(state.openList.name, state.openList.commands);
      state.openList = null;
    },

    // [lists.replay]
    glCallList(list: number): void {
      if (state.listDepth === LIMITS.listNesting) return;
      state.listDepth++;
      try {
        for (const { insideBegin, run } of lists.get(list) ?? []) execute(state, insideBegin, run);
      } finally {
        state.listDepth--;
      }
    },
  };
}
