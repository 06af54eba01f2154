import type { CrawlResult } from '@weblode/crawler';
import type { TaskOptions } from '../task.js';
import { addOutcome, noOutcomes } from './outcomes.js';

const SHORTEST_INTERVAL = 250;
/** Counting the queue may take this share of the time, however long the queue is. */
const COUNTING_SHARE = 0.02;

/** Counts outcomes, and reports pages, rate, queue and errors. */
export class CrawlProgress {
  readonly counts = noOutcomes();
  readonly #pending: () => Promise<number>;
  readonly #onProgress: TaskOptions['onProgress'];
  readonly #startedAt = performance.now();
  #nextAt = 0;
  #timer: NodeJS.Timeout | undefined;
  #reporting: Promise<void> = Promise.resolve();

  constructor(pending: () => Promise<number>, onProgress: TaskOptions['onProgress']) {
    this.#pending = pending;
    this.#onProgress = onProgress;
  }

  /** The report comes by a timer, since the next outcome may be a long way off. */
  count(result: CrawlResult<unknown>): void {
    addOutcome(this.counts, result);
    this.#timer ??= setTimeout(
      // Whatever fails this report also fails the last, which is awaited.
      (): void => void this.report().catch((): void => {}),
      Math.max(0, this.#nextAt - performance.now()),
    );
  }

  /** Reports now, after any report that is under way. */
  report(): Promise<void> {
    this.#reporting = this.#settle().then(() => this.#send());
    return this.#reporting;
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.#settle();
  }

  #settle(): Promise<void> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    return this.#reporting.catch((): void => {});
  }

  async #send(): Promise<void> {
    if (!this.#onProgress) return;
    const now = performance.now();
    this.#nextAt = now + SHORTEST_INTERVAL;
    const queued = await this.#pending();
    this.#nextAt = Math.max(this.#nextAt, now + (performance.now() - now) / COUNTING_SHARE);
    const done = this.counts.stored + this.counts.unchanged;
    const rate = (1000 * done) / Math.max(1, now - this.#startedAt);
    const detail = `${rate.toFixed(rate < 10 ? 1 : 0)} pages/s, ${queued} queued, ${this.counts.failed} failed`;
    this.#onProgress({ phase: 'Crawling', done, total: done + queued, detail });
  }
}
