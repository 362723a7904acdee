/** Works out which clauses each GL name bears on, from the words of the rules and the calls that cases make. */
import { COMMANDS } from '../../reference/api/commands.js';
import type { Case } from '../cases/case.js';
import { printNumber } from '../program/print.js';
import { CLAUSES, type Clause, type ClauseId } from '../spec/clauses.js';
import type { ClauseIndex } from './clause-index.js';
import { ENUMS, stemOf } from './gl-names.js';

/** A name and a clause go together when their appearances among the cases correlate this well. */
const LEAST_CORRELATION = 0.3;
/** Enough for the best clause of a name that no rule mentions. */
const FAINT_CORRELATION = 0.15;
/** Other clauses of the best one's topic join it if this share of their cases have the name. */
const USUAL = 0.75;

/** What appears in more of the cases than this is the background of nearly any draw, and correlates with the rest of it. */
const PERVASIVE = 0.25;

const PERVASIVE_NAMES: Record<string, ClauseId[]> = {
  GL_TEXTURE_COORD_ARRAY: ['enable.switch', 'enable.used', 'enable.disabled', 'default.disabled'],
  GL_VERTEX_ARRAY: ['draw.no-vertex-array'],
  glVertexPointer: ['neighbours.independent', 'pointer.layouts'],
  glMatrixMode: ['transform.matrix', 'units.matrix'],
  glLoadMatrix: ['transform.matrix'],
  GL_TEXTURE: ['transform.matrix'],
};

/** The stems of the commands that a case calls outside its set-up, and the enums that it passes to them. */
function namesUsedBy(user: Case): Set<string> {
  const names = new Set<string>();
  for (const step of user.trials({ es: false }, 1)[0].program.steps) {
    if (step.op !== 'call' || step.setup) continue;
    names.add(stemOf(step.name));
    COMMANDS.get(step.name)!.parameters.forEach((parameter, i) => {
      const argument = step.args[i];
      if (typeof argument !== 'number') return;
      for (const word of printNumber(step.name, parameter, argument).match(/GL_\w+/g) ?? []) names.add(word);
    });
  }
  return names;
}

function mentions({ id, rule, sources }: Clause, name: string): boolean {
  // Both reference pages are about this one command, so it bears on all that they say.
  if (name === 'glTexCoordPointer' && sources.some((source) => source === 'SGI' || source === 'MS'))
    return true;
  if (id === 'draw.modes' && /^GL_(POINTS|POLYGON|(LINE|TRIANGLE|QUAD)(S|_STRIP|_LOOP|_FAN))$/.test(name))
    return true;
  const words = rule.match(/\b(gl[A-Z]\w+|[A-Z\d_]{3,})\b/g) ?? [];
  return words.some((word) => `GL_${word}` === name || stemOf(word) === name);
}

/** The phi coefficient of two properties, from the shares of cases that have each and both. */
function correlation(a: number, b: number, both: number): number {
  return (both - a * b) / Math.sqrt(a * (1 - a) * b * (1 - b));
}

export function bearingsOf(cases: readonly Case[]): ClauseIndex['names'] {
  // A property calls whatever it happens to draw, which says nothing of its clauses.
  const uses = cases.filter(({ shrink }) => !shrink).map((each) => ({ ...each, names: namesUsedBy(each) }));
  const shareCiting = (among: typeof uses, id: ClauseId): number =>
    among.filter(({ clauses }) => clauses.includes(id)).length / uses.length;
  const clauses = [...CLAUSES.values()];
  const specific = clauses
    .map(({ id, topic }) => ({ id, topic, share: shareCiting(uses, id) }))
    .filter(({ share }) => share > 0 && share < PERVASIVE);

  const correlates = (name: string, needsOne: boolean): ClauseId[] => {
    const users = uses.filter(({ names }) => names.has(name));
    const nameShare = users.length / uses.length;
    if (nameShare === 0 || nameShare >= PERVASIVE) return [];
    const ranked = specific
      .map(({ id, topic, share }) => {
        const both = shareCiting(users, id);
        return { id, topic, score: correlation(nameShare, share, both), isUsual: both >= USUAL * share };
      })
      .toSorted((a, b) => b.score - a.score);
    const [best] = ranked;
    if (best.score < (needsOne ? FAINT_CORRELATION : LEAST_CORRELATION)) return [];
    return ranked
      .filter(
        (each) =>
          each === best || each.score >= LEAST_CORRELATION || (each.isUsual && each.topic === best.topic),
      )
      .map(({ id }) => id);
  };

  const bearings: ClauseIndex['names'] = {};
  for (const name of new Set([...[...COMMANDS.keys()].map(stemOf), ...ENUMS.keys()])) {
    const named = clauses.filter((clause) => mentions(clause, name)).map(({ id }) => id);
    named.unshift(...(PERVASIVE_NAMES[name] ?? []));
    const found = new Set([...named, ...correlates(name, named.length === 0)]);
    if (found.size > 0) bearings[name] = [...found];
  }
  return bearings;
}
