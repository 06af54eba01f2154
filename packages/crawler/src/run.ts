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
export async function* run<Content>(
  visitor: Visitor<Content>,
  options: RunOptions = {},
): AsyncGenerator<CrawlResult<Content>> {
  const { frontier, ranking, settings } = visitor.parts;
  const { signal, drain, host, maxWait = Number.POSITIVE_INFINITY } = options;
  const duration = wholeNumber('leaseDuration', options.leaseDuration, 1, 2 ** 31 - 1) ?? 15_000;
  let pagesLeft = wholeNumber('maxPages', options.maxPages, 0) ?? Number.POSITIVE_INFINITY;
  const stop = new AbortController();
  const active = new Map<Lease, Promise<void>>();
  const results: CrawlResult<Content>[] = [];
  let renewedAt = Date.now();
  let wake = (): void => {};

  function fail(error: unknown): void {
    stop.abort(error);
    wake();
  }

  async function renew(): Promise<void> {
    renewedAt = Date.now();
    if (active.size > 0) await frontier.renew([...active.keys()], duration);
  }

  async function handle(lease: Lease): Promise<void> {
    const result = await visitor.visit(lease, stop.signal).catch(fail);
    if (result) results.push(result);
    if (result && isPage(result)) pagesLeft--;
    active.delete(lease);
    wake();
  }

  /** Returns how long until there may be more to take. */
  async function take(limit: number): Promise<number | null> {
    await ranking?.update();
    // After a long spell of CPU work, leasing would otherwise take back our own leases.
    if (Date.now() - renewedAt > duration / 2) await renew();
    const { leases, wait } = await frontier.lease({ limit, duration, host });
    for (const lease of leases) active.set(lease, handle(lease));
    return leases.length === limit ? null : wait;
  }

  /** Starts what can be started and waits for something to happen. False when all is done. */
  async function advance(): Promise<boolean> {
    let hasNews = false;
    wake = () => (hasNews = true);
    const limit = Math.min(settings.concurrency, pagesLeft) - active.size;
    const wait = limit > 0 && !drain?.aborted ? await take(limit) : null;
    if (hasNews) return true;
    if (active.size === 0 && (wait === null || wait > maxWait)) return false;
    const timer = setTimeout(() => wake(), Math.min(wait ?? LONGEST_SLEEP, LONGEST_SLEEP));
    await new Promise<void>((resolve) => (wake = resolve));
    clearTimeout(timer);
    // URLs that end together are replaced together, by one call to the frontier.
    await setImmediate();
    return true;
  }

  signal?.throwIfAborted();
  setMaxListeners(0, stop.signal);
  const abort = (): void => fail(signal?.reason);
  signal?.addEventListener('abort', abort);
  const renewer = setInterval(() => renew().catch(fail), duration / RENEWALS_A_LEASE).unref();
  try {
    do {
      while (results.length > 0 && !signal?.aborted) yield results.shift() as CrawlResult<Content>;
      stop.signal.throwIfAborted();
    } while (await advance());
  } finally {
    signal?.removeEventListener('abort', abort);
    stop.abort();
    await Promise.all(active.values());
    clearInterval(renewer);
    await ranking?.save();
  }
}
