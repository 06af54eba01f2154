import { setMaxListeners } from 'node:events';
import { setImmediate } from 'node:timers/promises';
import type { Lease } from './frontier/frontier.js';
import { type RunOptions, wholeNumber } from './options.js';
import { type CrawlResult, isPage } from './visit/step.js';
import type { Visitor } from './visit/visitor.js';

/** Another process may free a host or add a URL at any time. */
const LONGEST_SLEEP = 250;
const RENEWALS_A_LEASE = 3;

/** One spell of crawling. It takes new URLs only while its reader is waiting for a result. */
export class Run<Content> {
  readonly #visitor: Visitor<Content>;
  readonly #options: RunOptions;
  readonly #duration: number;
  readonly #stop = new AbortController();
  readonly #active = new Map<Lease, Promise<void>>();
  readonly #results: CrawlResult<Content>[] = [];
  #pagesLeft: number;
  #renewedAt = Date.now();
  #hasNews = false;
  #wake: (() => void) | undefined;

  constructor(visitor: Visitor<Content>, options: RunOptions) {
    this.#visitor = visitor;
    this.#options = options;
    this.#duration = wholeNumber('leaseDuration', options.leaseDuration, 1, 2 ** 31 - 1) ?? 15_000;
    this.#pagesLeft = wholeNumber('maxPages', options.maxPages, 0) ?? Number.POSITIVE_INFINITY;
    setMaxListeners(0, this.#stop.signal);
  }

  async *results(): AsyncGenerator<CrawlResult<Content>> {
    const { signal } = this.#options;
    signal?.throwIfAborted();
    const abort = (): void => this.#fail(signal?.reason);
    signal?.addEventListener('abort', abort);
    const renew = (): void => void this.#renew().catch(this.#fail);
    const renewer = setInterval(renew, this.#duration / RENEWALS_A_LEASE).unref();
    try {
      do {
        while (this.#results.length > 0 && !signal?.aborted) {
          yield this.#results.shift() as CrawlResult<Content>;
        }
        this.#stop.signal.throwIfAborted();
      } while (await this.#advance());
    } finally {
      signal?.removeEventListener('abort', abort);
      this.#stop.abort();
      await Promise.all(this.#active.values());
      clearInterval(renewer);
      await this.#visitor.parts.ranking?.save();
    }
  }

  /** Starts what can be started and waits for something to happen. False when all is done. */
  async #advance(): Promise<boolean> {
    this.#hasNews = false;
    const { concurrency } = this.#visitor.parts.settings;
    const limit = Math.min(concurrency, this.#pagesLeft) - this.#active.size;
    const wait = limit > 0 && !this.#options.drain?.aborted ? await this.#take(limit) : null;
    if (this.#hasNews) return true;
    const { maxWait = Number.POSITIVE_INFINITY } = this.#options;
    if (this.#active.size === 0 && (wait === null || wait > maxWait)) return false;
    await this.#sleep(Math.min(wait ?? LONGEST_SLEEP, LONGEST_SLEEP));
    return true;
  }

  /** Returns how long until there may be more to take. */
  async #take(limit: number): Promise<number | null> {
    const { frontier, ranking } = this.#visitor.parts;
    await ranking?.update();
    // After a long spell of CPU work, leasing would otherwise take back our own leases.
    if (Date.now() - this.#renewedAt > this.#duration / 2) await this.#renew();
    const { host } = this.#options;
    const { leases, wait } = await frontier.lease({ limit, duration: this.#duration, host });
    for (const lease of leases) this.#active.set(lease, this.#handle(lease));
    return leases.length === limit ? null : wait;
  }

  async #handle(lease: Lease): Promise<void> {
    const result = await this.#visitor.visit(lease, this.#stop.signal).catch(this.#fail);
    if (result) this.#results.push(result);
    if (result && isPage(result)) this.#pagesLeft--;
    this.#active.delete(lease);
    this.#notify();
  }

  async #renew(): Promise<void> {
    this.#renewedAt = Date.now();
    if (this.#active.size > 0)
      await this.#visitor.parts.frontier.renew([...this.#active.keys()], this.#duration);
  }

  readonly #fail = (error: unknown): void => {
    this.#stop.abort(error);
    this.#notify();
  };

  #notify(): void {
    this.#hasNews = true;
    this.#wake?.();
  }

  async #sleep(milliseconds: number): Promise<void> {
    let timer: NodeJS.Timeout | undefined;
    await new Promise<void>((resolve) => {
      this.#wake = resolve;
      timer = setTimeout(resolve, milliseconds);
    });
    clearTimeout(timer);
    // URLs that end together are replaced together, by one call to the frontier.
    await setImmediate();
  }
}
