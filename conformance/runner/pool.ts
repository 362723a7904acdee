/** Spreads programs over slots, in batches, and notices when a target is past testing. */
import type { Isolation } from '../cases/case.js';
import type { Outcome, Program } from '../program/program.js';
import type { Launcher, Opening } from '../targets/protocol.js';
import { UsageError } from '../user-error.js';
import { Slot, type Job, type Owner } from './slot.js';

export const DEFAULT_TIMEOUT_MS = 5000;

const BATCH = 24;
/** How long a target may lose nearly every program before the rest are not tried. */
const HOPELESS_AFTER_MS = 20_000;

export interface PoolOptions {
  /** Names the target in messages. */
  name: string;
  jobs: number;
  timeout: number | undefined;
}

/** Thrown to every program that is left once the pool gives up or closes. */
export class Abandoned extends Error {}

export class Pool implements Owner {
  bindings: Record<string, string> | undefined;
  readonly opening: Promise<Opening>;

  private readonly slots: Slot[];
  private readonly queue: Job[] = [];
  private readonly rejections = new Map<Job, (error: Error) => void>();
  private failure: Error | undefined;
  private isPumpDue = false;
  private firstOpening!: { resolve: (opening: Opening) => void; reject: (error: Error) => void };

  /** What follows a loss must be sent again, so batches shrink while losses are frequent. */
  private batch = BATCH;
  private slowestMs = 0;
  private hangs = 0;
  private losses = { count: 0, completed: 0, since: 0 };

  constructor(
    readonly launcher: Launcher,
    private readonly options: PoolOptions,
  ) {
    this.opening = new Promise((resolve, reject) => (this.firstOpening = { resolve, reject }));
    this.opening.catch(() => {});
    this.slots = Array.from({ length: options.jobs }, () => new Slot(this));
    // The rest open when work waits. A first start may create files: two at once crash Mesa 26 on a new machine.
    this.slots[0].renew();
  }

  execute(program: Program, isolation: Isolation, traced = false): Promise<Outcome> {
    return new Promise((settle, reject) => {
      if (this.failure) throw this.failure;
      const job = { program, isolation, traced, settle };
      this.rejections.set(job, reject);
      this.queue.push(job);
      this.schedulePump();
    });
  }

  async close(): Promise<void> {
    this.fail(new Abandoned('the run has ended'));
    await Promise.all(this.slots.map((slot) => slot.close()));
    await this.launcher.close();
  }

  /** A target that has hung twice is likely to hang hundreds of times, so unless told a limit we stop waiting so long. */
  timeLimit({ traced }: Job): number {
    if (this.options.timeout !== undefined) return this.options.timeout;
    return traced || this.hangs < 2
      ? DEFAULT_TIMEOUT_MS
      : Math.ceil(Math.min(Math.max(10 * this.slowestMs, 1000), DEFAULT_TIMEOUT_MS));
  }

  opened(opening: Opening): void {
    this.firstOpening.resolve(opening);
    this.schedulePump();
  }

  refused(message: string): void {
    this.fail(new UsageError(`The target ${this.options.name} would not open: ${message}`));
  }

  requeue(jobs: Job[]): void {
    this.queue.unshift(...jobs);
  }

  finished(job: Job, outcome: Outcome, milliseconds: number): void {
    this.rejections.delete(job);
    job.settle(outcome);
    this.batch = outcome.stopped ? Math.ceil(this.batch / 2) : Math.min(this.batch + 0.5, BATCH);
    if (outcome.stopped) this.noteLoss(outcome.stopped, milliseconds);
    else {
      this.slowestMs = Math.max(this.slowestMs, milliseconds);
      if (++this.losses.completed * 10 > this.losses.count) this.losses.count = 0;
    }
    this.schedulePump();
  }

  private noteLoss({ status, message }: NonNullable<Outcome['stopped']>, milliseconds: number): void {
    if (status === 'timeout') this.hangs++;
    if (this.losses.count === 0)
      this.losses = { count: 0, completed: 0, since: performance.now() - milliseconds };
    if (++this.losses.count > 2 && performance.now() - this.losses.since > HOPELESS_AFTER_MS) {
      this.fail(
        new Abandoned(
          `the target crashed or hung on every case for ${HOPELESS_AFTER_MS / 1000} s, so the run was ended (last, it ${message})`,
        ),
      );
    }
  }

  private fail(error: Error): void {
    this.failure ??= error;
    this.firstOpening.reject(error);
    this.rejections.forEach((reject) => reject(error));
    this.rejections.clear();
    this.queue.length = 0;
  }

  /** Waits a turn, so that programs queued together travel together. */
  private schedulePump(): void {
    if (this.isPumpDue) return;
    this.isPumpDue = true;
    setImmediate(() => {
      this.isPumpDue = false;
      if (!this.failure) this.pump();
    });
  }

  private pump(): void {
    const { queue, slots } = this;
    while (queue.length > 0) {
      const [head] = queue;
      // A second batch waits behind the first, so that the target is never idle while we judge.
      const ready = slots.filter((slot) => slot.accepts(head) && slot.running.length < this.batch);
      if (ready.length === 0) break;
      const slot = ready.reduce((a, b) => (b.running.length < a.running.length ? b : a));
      let count = 1;
      while (
        head.isolation !== 'own' &&
        count < this.batch &&
        queue[count]?.isolation === head.isolation &&
        queue[count].traced === head.traced
      )
        count++;
      slot.send(queue.splice(0, count));
    }

    // A slot is opened for each waiting job that needs one to itself, or for each batch of those that do not.
    let wanted = Math.ceil(
      queue.reduce((sum, { isolation }) => sum + (isolation === 'own' ? 1 : 1 / BATCH), 0),
    );
    if (queue[0]?.isolation === 'untouched' && slots.some((slot) => slot.accepts(queue[0]))) wanted = 0;
    wanted -= slots.filter((slot) => slot.isOpening).length;
    for (const slot of slots) if (!slot.isOpening && slot.running.length === 0 && wanted-- > 0) slot.renew();
  }
}
