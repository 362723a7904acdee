/** The cases of a run as a table of facts, and the clusters of failures within it. */
import type { Mutant } from '../mutants/variation.js';
import { channelOf } from '../program/traits.js';
import { isClean, type Result } from '../runner/result.js';
import type { ClauseId } from '../spec/clauses.js';
import { CaseSet } from './case-set.js';
import { keyOf, Separator, type Condition } from './conditions.js';

/** The share of a cluster's cases that must have a trait for it to be theirs. */
const COMMON = 0.85;
const FEWEST_WITNESSES = 8;

/** The rule for an argument. Most cases cite all of these, so only a condition can choose among them. */
const ARGUMENT_CLAUSES: Record<string, ClauseId> = {
  size: 'pointer.size',
  type: 'pointer.type',
  stride: 'pointer.stride',
};

export const UNWRITTEN = 'the query writes nothing';

/** How a failure shows. Failures that show differently are separated apart, each from the passes that could have shown the same. */
export interface Sign {
  channel: string;
  /** What marks it as one fault wherever it shows: a bad access, an unwritten output, or the target's last words. */
  words: string;
}

export interface Cluster {
  parts: { condition: Condition; sign: Sign }[];
  members: CaseSet;
  mutant?: Mutant | undefined;
}

export function isFailure({ status, traits, evidence, alone }: Result): boolean {
  return !isClean(status) && !isClean(alone ?? status) && traits !== undefined && evidence !== undefined;
}

export function isRandom({ id }: Result): boolean {
  return /^(property|saved)\//.test(id);
}

export function isControl({ id }: Result): boolean {
  return id.startsWith('control/');
}

export function bySimplicity(results: Result[]): Result[] {
  return results.toSorted((a, b) => a.traits!.length - b.traits!.length);
}

function failedCheck({ evidence, step, symptom }: Result) {
  return evidence?.trial.checks.find((check) => check.step === step && check.kind === symptom);
}

export function signOf(result: Result): Sign {
  const { symptom, clause, message = '' } = result;
  if (symptom === 'memory')
    return {
      channel: 'any',
      words: clause === 'memory.read-only' ? 'the caller’s memory is changed' : 'a guard page is touched',
    };
  const check = failedCheck(result);
  if (check) return { channel: channelOf(check), words: / is unwritten\b/.test(message) ? UNWRITTEN : '' };
  // A target that exits of its own accord has usually said why on its last line.
  const [, exit, lastLine] =
    /(the target exited with code \d+), after writing "(?:.*\\n)?(.*)"$/s.exec(message) ?? [];
  const [words = ''] = exit
    ? [`${exit}, after writing "${lastLine}"`]
    : (/the target (threw|gave no answer|exited with code \d+|lost).*?(?=, after writing|$)/s.exec(message) ??
      []);
  // A fault of address may end in a signal or in the reference's bounds check, as easily as in a wrong picture.
  return words === '' || words.includes('Read outside')
    ? { channel: 'coordinates', words: '' }
    : { channel: 'any', words: words.replace(/(?<!code )\b(0x[\da-f]+|\d+)\b/gi, 'N').slice(0, 140) };
}

/** Of a failing case's queries, only the one that failed counts. */
function factsOf(result: Result): string[] {
  const { id, traits, clauses } = result;
  const check = failedCheck(result);
  const what = check && 'what' in check ? check.what : undefined;
  const isBeside = (trait: string): boolean => {
    // A query is no cause of anything, and `getter` says which one is wrong.
    if (/^uses=gl(Get[BIFDP]|IsEnabled)/.test(trait)) return true;
    if (what === undefined) return false;
    const [key, value] = trait.split('=');
    return (key === 'query' && !what.includes(`(${value})`)) || (key === 'getter' && !what.startsWith(value));
  };
  const family = id
    .split('/')
    .filter((segment) => !segment.includes('='))
    .slice(0, 2)
    .join('/');
  return [
    ...traits!.filter((trait) => !isBeside(trait)),
    `family=${family}`,
    ...clauses.map((clause) => `tests=${clause}`),
  ];
}

export class Table {
  readonly cases: Result[];
  readonly failing: CaseSet;
  readonly passing: CaseSet;
  readonly separator: Separator;
  private readonly telling = new WeakMap<CaseSet, string[]>();

  constructor(results: Result[]) {
    this.cases = results.filter(({ traits }) => traits);
    this.failing = this.where(isFailure);
    this.passing = this.where(({ status }) => status === 'pass');
    this.separator = new Separator(this.cases.map(factsOf));
  }

  where(test: (result: Result) => boolean): CaseSet {
    const set = CaseSet.empty(this.cases.length);
    this.cases.forEach((result, member) => test(result) && set.add(member));
    return set;
  }

  resultsOf(set: CaseSet): Result[] {
    return set.members().map((member) => this.cases[member]);
  }

  /** The passing cases that could have shown such a failure. */
  passesFor({ channel }: Sign): CaseSet {
    return channel === 'any' ? this.passing : this.passing.and(this.separator.casesWith(`sees=${channel}`));
  }

  /** Largest first. */
  clustersOf(failures: CaseSet): Cluster[] {
    const pools = new Map<string, { sign: Sign; members: CaseSet }>();
    for (const member of failures.members()) {
      const sign = signOf(this.cases[member]);
      const key = `${sign.channel} ${sign.words}`;
      if (!pools.has(key)) pools.set(key, { sign, members: CaseSet.empty(this.cases.length) });
      pools.get(key)!.members.add(member);
    }
    return [...pools.values()]
      .flatMap(({ sign, members: pool }) =>
        this.separator
          .groups(pool, this.passesFor(sign))
          .map(({ condition, members }) => ({ parts: [{ condition, sign }], members })),
      )
      .toSorted((a, b) => b.members.size - a.members.size);
  }

  /** What nearly all of a cluster's cases share, and goes with failing far more often than chance would have it. */
  tellingTraits({ members, parts }: Cluster): string[] {
    const { separator, failing, passing } = this;
    const known = this.telling.get(members);
    if (known) return known;
    const sample = members.members();
    const base = failing.size / (failing.size + passing.size);
    const common = [sample[0], sample.at(-1)!]
      .flatMap((member) => separator.traits[member])
      .filter((trait) => separator.casesWith(trait).countShared(members) >= COMMON * sample.length);
    const traits = [...new Set([...common, ...parts.flatMap(({ condition }) => condition.flat())])].filter(
      (trait) => {
        const having = separator.casesWith(trait);
        const rate =
          having.countShared(failing) / (having.countShared(failing) + having.countShared(passing));
        return (
          keyOf(trait) !== 'sees' &&
          keyOf(trait) !== 'family' &&
          (rate > 8 * base || (rate > 2 * base && rate > 0.3))
        );
      },
    );
    this.telling.set(members, traits);
    return traits;
  }

  areRelated(a: Cluster, b: Cluster): boolean {
    const [{ words }, { words: theirWords }] = [a.parts[0].sign, b.parts[0].sign];
    return (
      words === theirWords &&
      (words !== '' || this.tellingTraits(a).some((trait) => this.tellingTraits(b).includes(trait)))
    );
  }

  /** The clause that most failed checks name outright, or else the one whose cases fail most surely. */
  clauseOf({ members, parts: [{ condition, sign }] }: Cluster): string {
    const results = bySimplicity(this.resultsOf(members));
    const named = results.flatMap(({ symptom, clause }) =>
      clause && symptom !== 'picture' && symptom !== 'image' ? [clause] : [],
    );
    const isNamed = 2 * named.length > results.length;
    // Elaborate cases meet a fault on the way to another rule, so the simplest have the say.
    const simplest = named.slice(0, Math.max(named.length / 4, FEWEST_WITNESSES));
    const fit = (id: string): number => {
      if (isNamed) return simplest.filter((clause) => clause === id).length;
      const citing = this.separator.casesWith(`tests=${id}`);
      return (
        citing.countShared(members) ** 2 /
        (citing.countShared(members) + citing.countShared(this.passesFor(sign)))
      );
    };
    const candidates = [...new Set(isNamed ? named : results.flatMap(({ clauses }) => clauses))];
    const best = candidates.map((id) => ({ id, fit: fit(id) })).reduce((a, b) => (b.fit > a.fit ? b : a)).id;
    const [ofArgument = best] = condition.flatMap(([trait]) => ARGUMENT_CLAUSES[keyOf(trait)] ?? []);
    return !isNamed && Object.values<string>(ARGUMENT_CLAUSES).includes(best) ? ofArgument : best;
  }
}
