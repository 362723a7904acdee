/** What a case is, and how families of them are declared. */
import { hashText, Random } from '../program/random.js';
import { Script, type Setting } from '../program/script.js';
import type { Faculty, Trial } from '../program/trial.js';
import type { ClauseId } from '../spec/clauses.js';

/**
 * `shared`: any instance. `untouched`: one whose state no case has changed, and which this case
 * leaves so. `own`: one on which nothing has run.
 */
export type Isolation = 'shared' | 'untouched' | 'own';

export interface Case {
  id: string;
  /** What it does, in a sentence or two. */
  plan: string;
  /** The first is its main subject. */
  clauses: ClauseId[];
  isolation: Isolation;
  /** For a control: what it shows to work. One passing control is enough for each faculty. */
  provides?: Faculty;
  /** One trial, or for a property many. Throws NOT_APPLICABLE if none applies. */
  trials(setting: Setting, seed: number): Trial[];
  /** Offers ever smaller variations of one sample to `fails`, until `performance.now()` passes the deadline. */
  shrink?: (
    setting: Setting,
    seed: number,
    sample: number,
    deadline: number,
    fails: (trial: Trial) => Promise<boolean>,
  ) => Promise<void>;
}

export interface About<Row> {
  plan: string;
  clauses: ClauseId[] | ((row: Row) => (ClauseId | false | undefined)[]);
  isolation?: Isolation;
  provides?: Faculty;
}

export function record(
  setting: Setting,
  clause: ClauseId,
  seed: number,
  write: (t: Script) => void,
  isFirstUse = false,
): Trial {
  const script = new Script(setting, clause, new Random(seed), isFirstUse);
  write(script);
  return script.finish();
}

type Value = string | number;

/** A case for each row. `{key}` in the prefix takes that value; the other values follow as `key=value`. */
export function family<Row extends Record<string, Value>>(
  prefix: string,
  rows: Row[],
  about: About<Row>,
  write: (t: Script, row: Row) => void,
): Case[] {
  const keys = Object.keys(rows[0]);
  const inline = keys.filter((key) => prefix.includes(`{${key}}`));
  const trailing = keys.filter((key) => !inline.includes(key));
  const { plan, isolation = 'shared', provides } = about;
  return rows.map((row) => {
    let id = prefix;
    for (const key of inline) id = id.replace(`{${key}}`, String(row[key]));
    for (const key of trailing) id += `/${key}=${row[key]}`;
    const clauses = Array.isArray(about.clauses)
      ? about.clauses
      : [...new Set(about.clauses(row))].filter((clause) => clause !== false && clause !== undefined);
    return {
      id,
      plan,
      clauses,
      isolation,
      provides,
      trials: (setting) => [
        record(setting, clauses[0], hashText(id), (t) => write(t, row), isolation === 'own'),
      ],
    };
  });
}

export function single(id: string, about: About<object>, write: (t: Script) => void): Case[] {
  return family(id, [{}], about, write);
}

export function keysOf<T extends object>(table: T): (keyof T & string)[] {
  return Object.keys(table) as (keyof T & string)[];
}

type Axes = Record<string, readonly Value[]>;
type RowOf<A extends Axes> = { -readonly [Key in keyof A]: A[Key][number] };

/** Every combination. */
export function product<const A extends Axes>(axes: A): RowOf<A>[] {
  let rows: Record<string, Value>[] = [{}];
  for (const [key, values] of Object.entries(axes))
    rows = rows.flatMap((row) => values.map((value) => ({ ...row, [key]: value })));
  return rows as RowOf<A>[];
}

/**
 * A covering array: every combination of `full`, each with values of `spread` chosen so that the
 * pairs seen least so far come next.
 */
export function covering<const F extends Axes, const S extends Axes>(
  full: F,
  spread: S,
): (RowOf<F> & RowOf<S>)[] {
  const axes = [...Object.entries(full), ...Object.entries(spread)];
  const width = Math.max(...axes.map(([, values]) => values.length));
  const side = axes.length * width;
  const seen = new Uint16Array(side * side);

  return product(full).map((given, number) => {
    const row: Record<string, Value> = given;
    const chosen: number[] = [];
    axes.forEach(([key, values], axis) => {
      let best = values.indexOf(row[key]);
      for (let n = 0, lowest = Infinity; !(key in full) && n < values.length; n++) {
        const candidate = (n + number) % values.length;
        let cost = 0;
        for (const other of chosen) {
          const count = seen[(axis * width + candidate) * side + other];
          cost += count > 0 ? 100 + count : 0;
        }
        if (cost < lowest) [best, lowest] = [candidate, cost];
      }
      for (const other of chosen) seen[(axis * width + best) * side + other]++;
      chosen.push(axis * width + best);
      row[key] = values[best];
    });
    return row as RowOf<F> & RowOf<S>;
  });
}
