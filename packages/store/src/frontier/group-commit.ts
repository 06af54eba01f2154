import { setImmediate } from 'node:timers/promises';

const LARGEST_GROUP = 64;
/** A response that has arrived takes a turn to be read, and another to end. */
const QUIET_TURNS = 2;
const LONGEST_WAIT_MS = 50;

interface Waiter<Job, Result> {
  readonly job: Job;
  resolve(result: Result): void;
  reject(error: unknown): void;
}

/** Gathers the jobs that arrive close together, so that they share the cost of one transaction. */
export class GroupCommit<Job, Result> {
  readonly #commit: (jobs: Job[]) => Promise<Result[]>;
  readonly #waiters: Waiter<Job, Result>[] = [];
  readonly #isMoreComing: () => boolean;
  #running = false;
  #onJob: (() => void) | undefined;

  constructor(commit: (jobs: Job[]) => Promise<Result[]>, isMoreComing = () => false) {
    this.#commit = commit;
    this.#isMoreComing = isMoreComing;
  }

  /** Resolves once the job's transaction has committed. */
  submit(job: Job): Promise<Result> {
    return new Promise((resolve, reject) => {
      this.#waiters.push({ job, resolve, reject });
      this.#onJob?.();
      if (!this.#running) void this.#drain();
    });
  }

  async #drain(): Promise<void> {
    this.#running = true;
    while (this.#waiters.length > 0) {
      await this.#gather();
      const group = this.#waiters.splice(0, LARGEST_GROUP);
      try {
        const results = await this.#commit(group.map(({ job }) => job));
        for (const [index, { resolve }] of group.entries()) resolve(results[index]);
      } catch (error) {
        for (const { reject } of group) reject(error);
      }
    }
    this.#running = false;
  }

  async #gather(): Promise<void> {
    let timer: NodeJS.Timeout | undefined;
    let isLate = false;
    await this.#whileArriving();
    while (!isLate && this.#waiters.length < LARGEST_GROUP && this.#isMoreComing()) {
      timer ??= setTimeout(() => {
        isLate = true;
        this.#onJob?.();
      }, LONGEST_WAIT_MS);
      await new Promise<void>((resolve) => (this.#onJob = resolve));
      await this.#whileArriving();
    }
    clearTimeout(timer);
  }

  /** Waits only while the event loop keeps bringing jobs, so an idle process does not wait at all. */
  async #whileArriving(): Promise<void> {
    for (let quietTurns = 0; quietTurns < QUIET_TURNS && this.#waiters.length < LARGEST_GROUP; ) {
      const count = this.#waiters.length;
      await setImmediate();
      quietTurns = this.#waiters.length > count ? 0 : quietTurns + 1;
    }
  }
}
