/** What the reader has asked to see. */
import type { Cause } from '../../../causes/cause.js';
import { STATUSES, type Status } from '../../../verify/judge.js';
import type { Entry, Summary } from '../data.js';

export interface Filter {
  statuses: readonly Status[];
  search: string;
  cause?: Cause | undefined;
  /** A place in the grid, as `cellOf` names it. */
  cell?: string | undefined;
}

export function isFault(status: Status): boolean {
  return status !== 'pass' && status !== 'skip';
}

export function cellOf(place: readonly string[] | undefined): string | undefined {
  return place && `${place[2]}, size ${place[0]}, ${place[1]}`;
}

export class Selection {
  readonly byId: ReadonlyMap<string, Entry>;
  readonly causeOf: ReadonlyMap<string, Cause>;
  filter: Filter;
  /** The cases that pass the filter, and those that would in any cell of the grid. */
  listed: Entry[] = [];
  inAnyCell: Entry[] = [];
  current: Entry | undefined;
  onChange = (): void => {};
  private readonly initial: Filter;
  private readonly ordered: Entry[];

  constructor({ results, causes }: Summary) {
    this.byId = new Map(results.map((entry) => [entry.id, entry]));
    this.causeOf = new Map(causes.flatMap((cause) => cause.ids.map((id) => [id, cause])));
    // The worst cause comes first, and its simplest case leads.
    const explained = [...this.causeOf.keys()].flatMap((id) => this.byId.get(id) ?? []);
    this.ordered = [...new Set([...explained, ...results])];
    const hasFaults = results.some(({ status }) => isFault(status));
    this.filter = this.initial = { statuses: hasFaults ? STATUSES.filter(isFault) : STATUSES, search: '' };
    this.reset();
  }

  get isFiltered(): boolean {
    return this.filter !== this.initial;
  }

  reset(): void {
    this.apply(this.initial);
  }

  narrow(change: Partial<Filter>): void {
    this.apply({ ...this.filter, ...change });
  }

  chooseCause(cause: Cause | undefined): void {
    this.current = undefined;
    this.narrow({ cause, cell: undefined, statuses: this.initial.statuses });
  }

  /** Shows a case, and lifts any filter that hides it. */
  open(id: string): void {
    const entry = this.byId.get(id);
    if (!entry) return;
    this.current = entry;
    if (this.listed.includes(entry)) this.onChange();
    else this.apply({ search: '', statuses: [...new Set([...this.initial.statuses, entry.status])] });
  }

  step(by: number): void {
    const next = this.listed[this.listed.indexOf(this.current!) + by];
    if (next) this.open(next.id);
  }

  private apply(filter: Filter): void {
    const { statuses, search, cause, cell } = (this.filter = filter);
    const words = search.toLowerCase().match(/\S+/g) ?? [];
    this.inAnyCell = this.ordered.filter(({ id, status, message, clauses, clause }) => {
      const own = this.causeOf.get(id);
      if (!statuses.includes(status) || (cause && own !== cause)) return false;
      if (words.length === 0) return true;
      const text = [id, message, clause, ...clauses, own?.summary].join(' ').toLowerCase();
      return words.every((word) => text.includes(word));
    });
    this.listed = cell ? this.inAnyCell.filter(({ place }) => cellOf(place) === cell) : this.inAnyCell;
    if (!this.listed.includes(this.current!)) this.current = this.listed[0];
    this.onChange();
  }
}
