/** One place where programs run: keeps a host alive, renews its instance when it must, and survives its loss. */
import type { Isolation } from '../cases/case.js';
import type { Outcome, Program } from '../program/program.js';
import type { Host, Launcher, Opening, Reply } from '../targets/protocol.js';

const OPEN_TIMEOUT_MS = 30_000;
/** Closed instances are not always collected, and a page has room for only about a hundred WebAssembly memories. */
const MOST_INSTANCES_IN_A_HOST = 40;

export interface Job {
  program: Program;
  isolation: Isolation;
  /** Reports each step, so that a crash can be placed, and gets the full time limit. */
  traced: boolean;
  settle(outcome: Outcome): void;
}

export interface Owner {
  readonly launcher: Launcher;
  readonly bindings: Record<string, string> | undefined;
  timeLimit(job: Job): number;
  opened(opening: Opening): void;
  refused(message: string): void;
  finished(job: Job, outcome: Outcome, milliseconds: number): void;
  /** Takes back jobs that did not start. */
  requeue(jobs: Job[]): void;
}

export class Slot {
  /** Sent and not yet answered, in order. */
  readonly running: Job[] = [];
  /** The strictest isolation that the instance can still give, if there is an instance. */
  offers: Isolation | undefined;
  isOpening = false;

  private host: Host | undefined;
  private isIndependent = false;
  private instances = 0;
  private isBound = false;
  private step: number | undefined;
  private timer: NodeJS.Timeout | undefined;
  private startedAt = 0;
  private readonly stopping = new Set<Promise<void>>();

  constructor(private readonly owner: Owner) {}

  accepts({ isolation }: Job): boolean {
    return (
      this.offers === 'own' ||
      (this.offers !== undefined && isolation === 'shared') ||
      (this.offers === 'untouched' && isolation === 'untouched')
    );
  }

  renew(): void {
    if (!this.isIndependent || ++this.instances % MOST_INSTANCES_IN_A_HOST === 0) this.dropHost();
    this.host ??= this.owner.launcher.launch({
      onReply: (reply) => this.hear(reply),
      onLoss: (how) => this.lose('crash', how),
    });
    [this.offers, this.isOpening, this.isBound] = [undefined, true, false];
    this.host.send({ kind: 'open' });
    this.watch();
  }

  /** The jobs must all be acceptable, and alike in being traced or not. */
  send(jobs: Job[]): void {
    const { bindings } = this.owner;
    if (bindings && !this.isBound) this.host!.send({ kind: 'bind', bindings });
    this.isBound = bindings !== undefined;
    this.offers = jobs.every(({ isolation }) => isolation === 'untouched') ? 'untouched' : 'shared';
    this.host!.send({ kind: 'run', programs: jobs.map(({ program }) => program), traced: jobs[0].traced });
    if (this.running.push(...jobs) === jobs.length) this.watch();
  }

  async close(): Promise<void> {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.dropHost();
    await Promise.all(this.stopping);
  }

  private dropHost(): void {
    const stopped = this.host?.stop();
    if (stopped) this.stopping.add(stopped);
    void stopped?.then(() => this.stopping.delete(stopped));
    this.host = undefined;
  }

  private hear(reply: Reply): void {
    if (reply.kind === 'step') this.step = reply.step;
    else if (reply.kind === 'outcome') this.finish(reply.outcome);
    else if (reply.kind === 'refused') this.owner.refused(reply.message);
    else {
      [this.offers, this.isOpening, this.isIndependent] = ['own', false, reply.opening.independent];
      this.watch();
      this.owner.opened(reply.opening);
    }
  }

  private lose(status: 'crash' | 'timeout', how: string): void {
    this.dropHost();
    this.offers = undefined;
    if (this.isOpening) this.owner.refused(`it ${how}`);
    else if (this.running.length > 0)
      this.finish({ observations: {}, stopped: { status, message: how, step: this.step } });
  }

  private finish(outcome: Outcome): void {
    const job = this.running.shift()!;
    const milliseconds = performance.now() - this.startedAt;
    if (outcome.stopped) {
      this.offers = undefined;
      this.owner.requeue(this.running.splice(0));
    }
    this.watch();
    this.owner.finished(job, outcome, milliseconds);
  }

  /** Starts the clock on whatever is now awaited. */
  private watch(): void {
    clearTimeout(this.timer);
    [this.timer, this.step, this.startedAt] = [undefined, undefined, performance.now()];
    if (!this.isOpening && this.running.length === 0) return;
    const limit = this.isOpening ? OPEN_TIMEOUT_MS : this.owner.timeLimit(this.running[0]);
    // If this process was busy, the answer may already be waiting. It is read before the immediate runs.
    const timer = setTimeout(
      () =>
        setImmediate(() => this.timer === timer && this.lose('timeout', `gave no answer within ${limit} ms`)),
      limit,
    );
    this.timer = timer;
  }
}
