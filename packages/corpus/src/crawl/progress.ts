import type { Outcome } from '@weblode/crawler';
import type { TaskOptions } from '../task.js';

export type OutcomeCounts = Record<Outcome, number>;

const SHORTEST_INTERVAL = 250;
/** Counting the queue may take this share of the time, however long the queue is. */
const COUNTING_SHARE = 0.02;

/** Counts outcomes, and reports pages, rate, queue and errors. */
export class CrawlProgress {
  readonly counts: OutcomeCounts = {
    stored: 0,
    unchanged: 0,
    redirected: 0,
    gone: 0,
    failed: 0,
    skipped: 0,
  };
  readonly #pending: () => Promise<number>;
  readonly #onProgress: TaskOptions['onProgress'];
  readonly #startedAt = performance.now();
  #nextAt = 0;

  constructor(pending: () => Promise<number>, onProgress: TaskOptions['onProgress']) {
    this.#pending = pending;
    this.#onProgress = onProgress;
  }

  async count(outcome: Outcome): Promise<void> {
    this.counts[outcome]++;
    if (performance.now() >= this.#nextAt) await this.report();
  }

  async report(): Promise<void> {
    if (!this.#onProgress) return;
    const now = performance.now();
    const queued = await this.#pending();
    this.#nextAt = now + Math.max(SHORTEST_INTERVAL, (performance.now() - now) / COUNTING_SHARE);
    const done = this.counts.stored + this.counts.unchanged;
    const rate = (1000 * done) / Math.max(1, now - this.#startedAt);
    const detail = `${rate.toFixed(rate < 10 ? 1 : 0)} pages/s, ${queued} queued, ${this.counts.failed} failed`;
    this.#onProgress({ phase: 'Crawling', done, total: done + queued, detail });
  }
}
