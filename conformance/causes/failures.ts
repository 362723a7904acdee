/** Groups the cases that failed, crashed or hung. */
import type { Mutant } from '../mutants/variation.js';
import type { Result, Run } from '../runner/result.js';
import { worse } from '../verify/judge.js';
import { CaseSet } from './case-set.js';
import type { Cause } from './cause.js';
import { keyOf, Separator, type Condition } from './conditions.js';
import { Likeness } from './likeness.js';
import { describeCondition } from './wording.js';

const MOST_CONDITIONS_SHOWN = 3;
/** The share of a cluster's cases that must have a trait for it to be theirs. */
const COMMON = 0.85;
/** A trait links two clusters only if at least this share of all cases that have it fail, or it is rare. */
const TELLING = 0.3;

interface Cluster {
  conditions: Condition[];
  members: CaseSet;
  mutant?: Mutant | undefined;
}

export function isFailure({ status, traits, evidence }: Result): boolean {
  return (status === 'fail' || status === 'crash' || status === 'timeout') && traits !== undefined && evidence !== undefined;
}

function factsOf({ id, traits, clauses }: Result): string[] {
  const family = id.split('/').filter((segment) => !segment.includes('=')).slice(0, 2).join('/');
  return [...traits!, `family=${family}`, ...clauses.map((clause) => `tests=${clause}`)];
}

const isRandom = ({ id }: Result): boolean => /^(property|saved)\//.test(id);

class Grouping {
  private readonly cases: Result[];
  private readonly separator: Separator;
  private readonly failing: CaseSet;
  private readonly likeness: Likeness;

  constructor(run: Run, mutants: readonly Mutant[]) {
    this.cases = run.results.filter(({ traits }) => traits);
    this.failing = this.where(isFailure);
    this.separator = new Separator(this.cases.map(factsOf), this.where(({ status }) => status === 'pass'));
    this.likeness = new Likeness(run, mutants);
  }

  async causes(): Promise<Cause[]> {
    // A fault in memory access says nothing of the picture. Random programs have so many traits that they only join what the others find.
    const ofMemory = this.where(({ symptom }) => symptom === 'memory');
    const random = this.where(isRandom);
    const clusters: Cluster[] = [this.failing.without(ofMemory), this.failing.and(ofMemory)]
      .flatMap((part) => this.separator.groups(part.without(random)))
      .map(({ condition, members }) => ({ conditions: [condition], members }))
      .toSorted((a, b) => b.members.size - a.members.size);

    const joined = this.joinRelated(await this.joinAlike(clusters));
    const strays = this.failing.and(random).members().filter((member) => !this.adopt(joined, member));
    const own = this.separator.groups(this.where((_, member) => strays.includes(member)));
    return [...joined, ...this.joinRelated(own.map(({ condition, members }) => ({ conditions: [condition], members })))].map((cluster) => this.causeOf(cluster));
  }

  private where(test: (result: Result, member: number) => boolean): CaseSet {
    const set = CaseSet.empty(this.cases.length);
    this.cases.forEach((result, member) => test(result, member) && set.add(member));
    return set;
  }

  private resultsOf(set: CaseSet): Result[] {
    return set.members().map((member) => this.cases[member]);
  }

  /** Those of a cluster's cases that no unrelated cluster's condition takes in, since two faults at once look like neither. */
  private clearCases(cluster: Cluster, all: Cluster[]): Result[] {
    const others = all.filter((other) => other !== cluster && !this.areRelated(cluster, other)).flatMap(({ conditions }) => conditions);
    const clear = others.reduce((members, condition) => members.without(this.separator.matching(condition)), cluster.members);
    return this.resultsOf(clear.size > 0 ? clear : cluster.members);
  }

  private async joinAlike(clusters: Cluster[]): Promise<Cluster[]> {
    const failures = new Map(clusters.map((cluster) => [cluster, this.clearCases(cluster, clusters)]));
    const joined: Cluster[] = [];
    for (const cluster of clusters) {
      const own = failures.get(cluster)!;
      const home = joined.find(({ mutant }) => mutant && this.likeness.reproducesAll(mutant, own));
      if (home) {
        absorb(home, cluster);
        continue;
      }
      const [condition] = cluster.conditions;
      const near = condition.flatMap((_, n) => this.resultsOf(this.separator.matching(condition.toSpliced(n, 1)).and(this.separator.passing)).slice(0, 400));
      joined.push({ ...cluster, mutant: await this.likeness.of(own, near) });
    }
    return joined;
  }

  /** What nearly all of a cluster's cases share, and goes with failing. */
  private tellingTraits({ members, conditions }: Cluster): string[] {
    const { separator, failing } = this;
    const sample = members.members();
    const common = [...new Set([sample[0], sample.at(-1)!].flatMap((member) => separator.traits[member]))].filter((trait) => separator.matching([[trait]]).countShared(members) >= COMMON * sample.length);
    return [...new Set([...common, ...conditions.flat(2)])].filter((trait) => {
      const having = separator.matching([[trait]]);
      const [fails, passes] = [having.countShared(failing), having.countShared(separator.passing)];
      const lift = fails / (fails + passes) / (failing.size / (failing.size + separator.passing.size));
      return keyOf(trait) !== 'sees' && (lift > 8 || (lift > 2 && fails >= TELLING * (fails + passes)));
    });
  }

  private readonly telling = new WeakMap<CaseSet, string[]>();

  private areRelated(a: Cluster, b: Cluster): boolean {
    const [mine, theirs] = [a, b].map((each) => this.telling.get(each.members) ?? this.telling.set(each.members, this.tellingTraits(each)).get(each.members)!);
    const isMemory = ({ members }: Cluster): boolean => this.cases[members.members()[0]].symptom === 'memory';
    return mine.some((trait) => theirs.includes(trait)) && isMemory(a) === isMemory(b);
  }

  /** Joins clusters that no mutant tells apart and that share a telling trait. */
  private joinRelated(clusters: Cluster[]): Cluster[] {
    const joined: { whole: Cluster; parts: Cluster[] }[] = [];
    for (const cluster of clusters) {
      const home = joined.find(({ whole, parts }) => (!whole.mutant || !cluster.mutant) && parts.some((part) => this.areRelated(part, cluster)));
      if (!home) joined.push({ whole: { ...cluster }, parts: [cluster] });
      else {
        home.parts.push(cluster);
        // A likeness to a part is no likeness to the whole, unless the rest is a few stray cases.
        if (cluster.members.size > 0.1 * home.whole.members.size) home.whole.mutant = undefined;
        absorb(home.whole, cluster);
      }
    }
    return joined.map(({ whole }) => whole);
  }

  /** Gives a random program's failure to the cluster whose mutant reproduces it, or else whose condition it meets. */
  private adopt(clusters: Cluster[], member: number): boolean {
    const has = (trait: string): boolean => this.separator.traits[member].includes(trait);
    const home =
      clusters.find(({ mutant }) => mutant && this.likeness.reproducesAll(mutant, [this.cases[member]])) ??
      clusters.find(({ conditions }) => conditions.some((condition) => condition.every((term) => term.some(has) || /^(sees|tests|family)=/.test(term[0])) && condition.some((term) => term.some(has)))) ??
      clusters.find((cluster) => this.tellingTraits(cluster).some(has));
    home?.members.add(member);
    return home !== undefined;
  }

  /** The clause that failed checks name outright, or else the one whose cases fail most surely. */
  private clauseOf(results: Result[], members: CaseSet): string | undefined {
    const [{ symptom, clause }] = results;
    const isNamed = symptom !== 'picture' && symptom !== 'image' && symptom !== 'stopped';
    const fit = (id: string): number => {
      const citing = this.separator.matching([[`tests=${id}`]]);
      return citing.countShared(members) ** 2 / (citing.countShared(members) + citing.countShared(this.separator.passing));
    };
    return isNamed ? clause : results[0].clauses.reduce((a, b) => (fit(b) > fit(a) ? b : a));
  }

  private causeOf({ conditions, members, mutant }: Cluster): Cause {
    const complexity = (result: Result): number => result.traits!.length + (isRandom(result) ? 100 : 0) + (result.id.startsWith('golden') ? 5 : 0);
    const first = this.separator.matching(conditions[0]);
    const ranked = members.members().map((member) => ({ result: this.cases[member], rank: complexity(this.cases[member]) + (first.has(member) ? 0 : 50) }));
    const results = ranked.toSorted((a, b) => a.rank - b.rank).map(({ result }) => result);

    const shown = conditions.slice(0, mutant ? 1 : MOST_CONDITIONS_SHOWN).map((condition) => describeCondition(condition, this.separator, this.failing));
    const rest = conditions.length > shown.length ? ', and the like' : '';
    const where = (results[0].symptom === 'memory' ? 'memory is misused: ' : '') + shown.join('; also ') + rest;
    return {
      summary: mutant ? `${where}: behaves as if ${mutant.fault}` : where,
      status: results.reduce(worse).status,
      clause: mutant?.clause ?? this.clauseOf(results, members),
      ...(mutant && { mutant: mutant.id }),
      ids: results.map(({ id }) => id),
    };
  }
}

function absorb(home: Cluster, { conditions, members }: Cluster): void {
  home.conditions = [...home.conditions, ...conditions];
  home.members = home.members.or(members);
}

export function causesOfFailures(run: Run, mutants: readonly Mutant[]): Promise<Cause[]> {
  return run.results.some(isFailure) ? new Grouping(run, mutants).causes() : Promise.resolve([]);
}
