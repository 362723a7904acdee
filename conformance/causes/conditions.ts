/**
 * Finds the conditions that separate failing cases from passing ones. A condition is a conjunction
 * of terms, and a term is a choice among traits with one key: `type=int or type=double`.
 */
import { CaseSet } from './case-set.js';

export type Term = string[];
export type Condition = Term[];

export interface Group {
  condition: Condition;
  /** The failing cases that it takes in. */
  members: CaseSet;
}

const MOST_TERMS = 4;
const MOST_GROUPS = 60;
const BEAM = 5;
/** Seeds tried for each condition. */
const SEEDS = 3;

export function keyOf(trait: string): string {
  return trait.slice(0, trait.indexOf('='));
}

/** Keys under which a case has many traits at once. A choice among those could join any two faults. */
const OPEN_KEYS = new Set([
  'uses',
  'after-a-draw',
  'in-list',
  'enables',
  'disables',
  'tests',
  'family',
  'bad',
]);

/** Among terms that separate equally well, those that say more about the program win. */
const COSTS: Record<string, number> = {
  bad: 0.04,
  query: 0.06,
  vertices: 0.06,
  call: 0.08,
  uses: 0.14,
  'sets-type': 0.18,
  'sets-stride': 0.18,
  first: 0.2,
  offset: 0.2,
  'after-a-draw': 0.22,
  tests: 0.3,
  family: 0.4,
};

/** Traits that mostly stand in for a better one: where a case is filed, or a call that comes with a matrix, a list or glArrayElement. */
const STAND_IN = /^(tests=|family=|uses=gl(LoadMatrixf|MatrixMode|GenLists|EndList|Begin|End)$)/;
/** What a failure counts for, under a condition with a stand-in. */
const STAND_IN_WEIGHT = 0.75;

function weightOf(condition: Condition): number {
  return condition.some(([trait]) => STAND_IN.test(trait)) ? STAND_IN_WEIGHT : 1;
}

export class Separator {
  readonly all: CaseSet;
  private readonly none: CaseSet;
  private readonly having = new Map<string, CaseSet>();
  private readonly byKey = new Map<string, string[]>();

  /** `traits` has an entry for each case. */
  constructor(readonly traits: string[][]) {
    this.all = CaseSet.empty(traits.length);
    this.none = CaseSet.empty(traits.length);
    traits.forEach((own, member) => {
      this.all.add(member);
      for (const trait of own) {
        let cases = this.having.get(trait);
        if (!cases) {
          this.having.set(trait, (cases = CaseSet.empty(traits.length)));
          this.byKey.set(keyOf(trait), [...this.siblingsOf(trait), trait]);
        }
        cases.add(member);
      }
    });
  }

  siblingsOf(trait: string): string[] {
    return this.byKey.get(keyOf(trait)) ?? [];
  }

  casesWith(trait: string): CaseSet {
    return this.having.get(trait) ?? this.none;
  }

  matching(condition: Condition): CaseSet {
    return condition.reduce(
      (cases, term) => cases.and(term.map((trait) => this.casesWith(trait)).reduce((a, b) => a.or(b))),
      this.all,
    );
  }

  /** Takes the best condition, sets aside the failures that it covers, and goes on until none is left or there are too many. Cases in neither set have no say. */
  groups(failing: CaseSet, passing: CaseSet): Group[] {
    const groups: Group[] = [];
    for (let left = failing; left.size > 0 && groups.length < MOST_GROUPS;) {
      const condition = new Search(this, left, passing).best();
      groups.push({ condition, members: this.matching(condition).and(left) });
      left = left.without(groups.at(-1)!.members);
    }
    return groups;
  }
}

interface Tally {
  fails: number;
  passes: number;
}

interface Scored {
  condition: Condition;
  score: number;
}

const higher = (a: Scored, b: Scored): Scored => (b.score > a.score ? b : a);

class Search {
  /** Where most cases fail, most of any set does, so each pass must count for more. */
  private readonly passWeight: number;

  constructor(
    private readonly index: Separator,
    private readonly failing: CaseSet,
    private readonly passing: CaseSet,
  ) {
    this.passWeight = Math.max(1.5, (6 * failing.size) / (passing.size + 1));
  }

  best(): Condition {
    const members = this.failing.members();
    const seeds = new Set(
      Array.from({ length: SEEDS }, (_, n) => members[Math.floor((n * members.length) / SEEDS)]),
    );
    const bestFrom = (traitsBySeed: string[][]): Scored =>
      traitsBySeed
        .map((traits) => this.widened(this.narrowest(traits)))
        .map((condition) => ({
          condition,
          score: this.score(this.tally(this.index.matching(condition)), condition),
        }))
        .reduce(higher);
    const usable = [...seeds].map((seed) =>
      this.index.traits[seed].filter((trait) => keyOf(trait) !== 'sees'),
    );
    const found = bestFrom(usable);
    if (weightOf(found.condition) === 1) return found.condition;
    // A stand-in takes in at once what a better term does only when it is widened.
    const withoutStandIns = usable.map((traits) => traits.filter((trait) => !STAND_IN.test(trait)));
    return higher(found, bestFrom(withoutStandIns)).condition;
  }

  private tally(cases: CaseSet): Tally {
    return { fails: cases.countShared(this.failing), passes: cases.countShared(this.passing) };
  }

  /** Failures taken in, less passes. A further term must earn its place. */
  private score({ fails, passes }: Tally, condition: Condition): number {
    const cost = condition.reduce((sum, [trait]) => sum + (COSTS[keyOf(trait)] ?? 0.1), 0);
    return fails * (1 - 0.02 * cost) * weightOf(condition) - this.passWeight * passes - cost;
  }

  /** A beam search over one failing case's traits. */
  private narrowest(traits: string[]): Condition {
    type Candidate = { condition: Condition; promise: number };
    let beam: Candidate[] = [{ condition: [], promise: 0 }];
    let best = { condition: [] as Condition, score: this.score(this.tally(this.index.all), []) };
    const base = this.failing.size / (this.failing.size + this.passing.size);

    for (let depth = 0; depth < MOST_TERMS; depth++) {
      const next = new Map<string, Candidate>();
      for (const { condition } of beam) {
        const cases = this.index.matching(condition);
        const [failing, passing] = [cases.and(this.failing), cases.and(this.passing)];
        const passesBefore = passing.size;
        for (const trait of traits) {
          const having = this.index.casesWith(trait);
          const passes = having.countShared(passing);
          if (passes === passesBefore) continue;
          const fails = having.countShared(failing);
          const longer = [...condition, [trait]];
          const score = this.score({ fails, passes }, longer);
          if (score > best.score) best = { condition: longer, score };
          // Information gain, as in FOIL: it favours terms that keep many failures while shedding passes.
          const promise = weightOf(longer) * fails * Math.log(fails / (fails + passes) / base);
          const key = `${fails} ${passes}`;
          if (passes > 0 && promise > (next.get(key)?.promise ?? -Infinity))
            next.set(key, { condition: longer, promise });
        }
      }
      beam = [...next.values()].toSorted((a, b) => b.promise - a.promise).slice(0, BEAM);
    }
    return best.condition;
  }

  /** Lets each term take other values of its key, and drops terms, wherever that takes in mostly failures. */
  private widened(start: Condition): Condition {
    let condition = start;
    for (let isChanged = true; isChanged;) {
      const cases = this.index.matching(condition);
      const options = condition.flatMap((term, n) => [
        condition.toSpliced(n, 1),
        ...(OPEN_KEYS.has(keyOf(term[0])) ? [] : this.index.siblingsOf(term[0]))
          .filter((trait) => !term.includes(trait))
          .map((trait) => condition.with(n, [...term, trait])),
      ]);
      const better = options.find((option) => {
        const { fails, passes } = this.tally(this.index.matching(option).without(cases));
        return option.length < condition.length
          ? passes * this.passWeight * 2 <= fails
          : fails > 2 * this.passWeight * passes;
      });
      isChanged = better !== undefined;
      condition = better ?? condition;
    }
    return condition;
  }
}
