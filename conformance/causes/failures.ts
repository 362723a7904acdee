/** Joins clusters of failures into causes: first those that one mutant reproduces, then those that share a telling trait or a rule. */
import type { Mutant } from '../mutants/variation.js';
import type { Result, Findings } from '../runner/result.js';
import { CLAUSES } from '../spec/clauses.js';
import { worse } from '../verify/judge.js';
import type { Cause } from './cause.js';
import {
  bySimplicity,
  isControl,
  isFailure,
  isRandom,
  signOf,
  Table,
  UNWRITTEN,
  type Cluster,
} from './clusters.js';
import { keyOf } from './conditions.js';
import { Likeness } from './likeness.js';
import { describeCluster } from './wording.js';

/** Past this many, all wrong errors count as one cause, as do all queries that never work, wrong state within a topic, and small clusters with one subject. */
const MANY_CAUSES = 15;
const SEVERAL_CAUSES = 5;
const MOST_LONE_CAUSES = 5;
const FEW_CASES = 5;
const ASSORTED =
  'assorted cases that share no condition; any that pass under --isolate depend on earlier cases';

function absorb(home: Cluster, { parts, members }: Cluster): void {
  home.parts = [...home.parts, ...parts];
  home.members = home.members.or(members);
}

/** Those of a cluster's cases that no unrelated cluster's condition takes in, since two faults at once look like neither. */
function clearCases(table: Table, cluster: Cluster, all: Cluster[]): Result[] {
  const others = all.filter((other) => other !== cluster && !table.areRelated(cluster, other));
  const clear = others.reduce(
    (members, { parts }) => members.without(table.separator.matching(parts[0].condition)),
    cluster.members,
  );
  return table.resultsOf(clear.size > 0 ? clear : cluster.members);
}

/** Passing cases that differ from a cluster's in one term, or belong to the same families. */
function neighboursOf(table: Table, { parts: [{ condition, sign }], members }: Cluster): Result[][] {
  const { separator } = table;
  const families = new Set(
    members.members().map((member) => separator.traits[member].find((trait) => keyOf(trait) === 'family')!),
  );
  const wider = [...condition.map((_, n) => condition.toSpliced(n, 1)), [[...families]]];
  return wider.map((each) => table.resultsOf(separator.matching(each).and(table.passesFor(sign))));
}

async function joinAlike(
  table: Table,
  likeness: Likeness,
  clusters: Cluster[],
  isCrowded = false,
): Promise<Cluster[]> {
  const joined: Cluster[] = [];
  const unexplained = new Map<Cluster, Result[]>();
  const homeOf = (failures: Result[]): Cluster | undefined =>
    joined.find(({ mutant }) => mutant && likeness.reproducesAll(mutant, failures));
  for (const cluster of clusters) {
    const clear = clearCases(table, cluster, clusters);
    // Among many faults, an elaborate case is likely to meet a second one.
    const failures = isCrowded ? bySimplicity(clear).slice(0, Math.max(clear.length / 2, FEW_CASES)) : clear;
    const home = homeOf(failures);
    const mutant = home ? undefined : await likeness.of(failures, neighboursOf(table, cluster));
    if (home) absorb(home, cluster);
    else if (mutant) joined.push({ ...cluster, mutant });
    else unexplained.set(cluster, failures);
  }
  // A mutant that a later cluster brought up may fit an earlier one too.
  const rest = [...unexplained].filter(([cluster, failures]) => {
    const home = homeOf(failures);
    if (home) absorb(home, cluster);
    return !home;
  });
  return [...joined, ...rest.map(([cluster]) => cluster)].toSorted((a, b) => b.members.size - a.members.size);
}

/** Whether their conditions name the same command, or the same primitive mode other than the usual one. */
function shareSubject(a: Cluster, b: Cluster): boolean {
  const [ours, theirs] = [a, b].map(({ parts }) => parts.flatMap(({ condition }) => condition.flat()));
  return ours.some((trait) => /^(uses=|mode=(?!triangles))/.test(trait) && theirs.includes(trait));
}

/** Two different mutants are two faults, whatever else their clusters share. */
function joinWhere(clusters: Cluster[], belongTogether: (a: Cluster, b: Cluster) => boolean): Cluster[] {
  const joined: { whole: Cluster; pieces: Cluster[] }[] = [];
  for (const cluster of clusters) {
    const home = joined.find(
      ({ whole, pieces }) =>
        (!whole.mutant || !cluster.mutant) && pieces.some((piece) => belongTogether(piece, cluster)),
    );
    if (!home) joined.push({ whole: { ...cluster }, pieces: [cluster] });
    else {
      home.pieces.push(cluster);
      // A likeness to a part is no likeness to the whole, unless the rest is a few stray cases.
      if (cluster.members.size > 0.1 * home.whole.members.size) home.whole.mutant = undefined;
      absorb(home.whole, cluster);
    }
  }
  return joined.map(({ whole }) => whole);
}

/** Gives a random program's failure to the cluster whose mutant reproduces it, or else whose condition it meets. */
function adopt(table: Table, likeness: Likeness, clusters: Cluster[], member: number): void {
  const result = table.cases[member];
  const { words } = signOf(result);
  const has = (trait: string): boolean => table.separator.traits[member].includes(trait);
  const alike = clusters.filter(({ parts }) => parts[0].sign.words === words);
  const meets = (condition: string[][]): boolean =>
    condition.some((term) => term.some(has)) &&
    condition.every((term) => term.some(has) || /^(tests|family)=/.test(term[0]));
  const home =
    clusters.find(({ mutant }) => mutant && likeness.reproducesAll(mutant, [result])) ??
    alike.find(({ parts }) => parts.some(({ condition }) => meets(condition))) ??
    alike.find((cluster) => words !== '' || table.tellingTraits(cluster).some(has));
  home?.members.add(member);
}

function causeOf(table: Table, cluster: Cluster): Cause {
  const {
    parts: [{ condition, sign }],
    members,
    mutant,
  } = cluster;
  const clause = mutant?.clause ?? table.clauseOf(cluster);
  const typical = table.separator.matching(condition);
  // The example should be short, cite the rule, and show the failure in its usual way.
  const awkwardness = (member: number): number => {
    const result = table.cases[member];
    const isUsual = typical.has(member) && signOf(result).channel === sign.channel;
    return (
      result.traits!.length +
      (isRandom(result) ? 100 : 0) +
      (isUsual ? 0 : 50) +
      (result.clauses.includes(clause) ? 0 : 20) +
      (/^(golden|control)/.test(result.id) ? 10 : 0)
    );
  };
  const results = members
    .members()
    .map((member) => ({ member, rank: awkwardness(member) }))
    .toSorted((a, b) => a.rank - b.rank)
    .map(({ member }) => table.cases[member]);
  return {
    summary: describeCluster(table, cluster),
    status: results.reduce(worse).status,
    clause,
    ...(mutant && { mutant: mutant.id }),
    ids: results.map(({ id }) => id),
  };
}

export async function causesOfFailures(run: Findings, mutants: readonly Mutant[]): Promise<Cause[]> {
  if (!run.results.some(isFailure)) return [];
  const table = new Table(run.results);
  const likeness = new Likeness(run, mutants);
  const topicOf = (cluster: Cluster): string | undefined => {
    const [{ sign, condition }] = cluster.parts;
    if (sign.channel === 'errors') return 'errors';
    if (cluster.mutant) return undefined;
    if (sign.words === UNWRITTEN) return 'queries';
    if (sign.channel !== 'state') return undefined;
    const neverWorks = condition.every(([trait]) => ['query', 'getter'].includes(keyOf(trait)));
    return neverWorks ? 'queries' : `state ${CLAUSES.get(table.clauseOf(cluster))?.topic}`;
  };
  const untaken = (clusters: Cluster[]) =>
    clusters.reduce((left, { members }) => left.without(members), table.failing);

  // Random programs have so many traits that they only join what the others find, where they can.
  const random = table.failing.and(table.where(isRandom));
  const found = table.clustersOf(table.failing.without(random));
  const faults = joinWhere(found, (a, b) => table.areRelated(a, b)).length;
  const isCrowded = faults > MANY_CAUSES;
  // Among several faults, a cluster that a mutant explains is likelier one of them than part of another. In a crowd, the smallest are still joined.
  const standApart = (a: Cluster, b: Cluster): boolean =>
    faults >= SEVERAL_CAUSES &&
    (a.mutant ?? b.mutant) !== undefined &&
    (!isCrowded || Math.min(a.members.size, b.members.size) > FEW_CASES);
  const related = (a: Cluster, b: Cluster): boolean => table.areRelated(a, b) && !standApart(a, b);
  let clusters = joinWhere(await joinAlike(table, likeness, found, isCrowded), related);
  const rules = new Map(
    clusters.map((cluster) => [
      cluster,
      cluster.mutant || cluster.parts[0].sign.words ? cluster : table.clauseOf(cluster),
    ]),
  );
  clusters = joinWhere(clusters, (a, b) => rules.get(a) === rules.get(b));
  if (clusters.length > MANY_CAUSES) {
    const ofErrors = clusters.filter((cluster) => topicOf(cluster) === 'errors');
    if (ofErrors.length > 1) for (const cluster of ofErrors) cluster.mutant = undefined;
    clusters = joinWhere(clusters, (a, b) => topicOf(a) !== undefined && topicOf(a) === topicOf(b));
    const isSmall = ({ members }: Cluster): boolean => members.size < table.failing.size / 100;
    clusters = joinWhere(clusters, (a, b) => isSmall(a) && isSmall(b) && shareSubject(a, b));
  }
  for (const member of random.members()) adopt(table, likeness, clusters, member);
  clusters.push(
    ...joinWhere(await joinAlike(table, likeness, table.clustersOf(untaken(clusters).and(random))), related),
  );

  // A spray of lone failures is not so many faults. A failed control stands for all that it blocks.
  const controls = table.where(isControl);
  const lone = clusters.filter(
    ({ members, mutant }) =>
      members.size <= Math.max(2, table.failing.size / 500) && !mutant && members.countShared(controls) === 0,
  );
  if (lone.length > (clusters.length > MANY_CAUSES ? 1 : MOST_LONE_CAUSES))
    clusters = clusters.filter((cluster) => !lone.includes(cluster));
  const assorted = table.resultsOf(untaken(clusters));
  const causes = clusters.map((cluster) => causeOf(table, cluster));
  return assorted.length > 0
    ? [
        ...causes,
        { summary: ASSORTED, status: assorted.reduce(worse).status, ids: assorted.map(({ id }) => id) },
      ]
    : causes;
}
