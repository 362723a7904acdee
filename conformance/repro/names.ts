/** Identifiers for blocks. A saved program's labels could be anything, so they are kept clear of every other name. */
import { blockNames } from '../program/print.js';
import type { Block } from '../program/program.js';
import type { Variable } from './language.js';

const KEYWORDS = `asm auto await bool break case catch char class const continue debugger default delete do double else enum eval
  export extends extern false finally float for function goto if implements import in inline instanceof int interface let long new
  null package private protected public register restrict return short signed sizeof static struct super switch this throw true try
  typedef typeof union unsigned var void volatile while with yield arguments undefined linux unix near far errno stdin stdout stderr`;
const OURS = `n gl at put has need raised expect memset puts pointer mapped memory instance adapter frame failures guarded unwritten
  array values process console`;
const TAKEN = new Set(`${KEYWORDS} ${OURS}`.split(/\s+/));

export function variablesOf(blocks: readonly Block[]): Variable[] {
  const taken = new Set(TAKEN);
  return blockNames(blocks).map((label, n) => {
    let name = /^([A-Z]|gl[A-Z]|result\d|errors\d)|_/.test(label) ? `block${n}` : label;
    if (taken.has(name)) name = `${name}Array`;
    while (taken.has(name)) name += 'x';
    taken.add(name);
    return { ...blocks[n], name };
  });
}
