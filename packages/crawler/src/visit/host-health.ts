import { LRUCache } from 'lru-cache';
import type { Explanation } from '../frontier/outcome.js';

/** Ten URLs in a row with no answer, or thirty with a server error, and a host is given up. */
const BREAKING_POINT = 30;
const SILENCE_WEIGHT = 3;
const GIVEN_UP_FOR = 60_000;

interface Health {
  readonly strikes: number;
  readonly verdict?: Explanation;
  readonly until?: number;
}

/** Spares a dead site, and the crawl, a full round of retries for every one of its URLs. */
export class HostHealth {
  readonly #sites = new LRUCache<string, Health>({ max: 10_000 });

  /** Why the site is not worth a request now, or null. */
  verdictOn(origin: string): Explanation | null {
    const { verdict, until = 0 } = this.#sites.get(origin) ?? {};
    return verdict && Date.now() < until ? verdict : null;
  }

  answered(origin: string): void {
    if (this.#sites.get(origin)?.strikes) this.#sites.set(origin, { strikes: 0 });
  }

  failed(origin: string, fault: Explanation, { silent }: { silent: boolean }): void {
    if (this.strike(origin, silent ? SILENCE_WEIGHT : 1) < BREAKING_POINT) return;
    this.giveUp(origin, { reason: 'host-down', detail: fault.detail });
  }

  /** Counts one more failure, and says how many there have been in a row. */
  strike(origin: string, weight = 1): number {
    const strikes = (this.#sites.get(origin)?.strikes ?? 0) + weight;
    this.#sites.set(origin, { strikes });
    return strikes;
  }

  giveUp(origin: string, verdict: Explanation): void {
    this.#sites.set(origin, { strikes: BREAKING_POINT, verdict, until: Date.now() + GIVEN_UP_FOR });
  }
}
