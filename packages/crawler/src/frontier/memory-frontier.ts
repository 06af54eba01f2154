import TinyQueue from 'tinyqueue';
import {
  type Completion,
  type CrawlRequest,
  type Discovery,
  effectOf,
  type Frontier,
  type KnownUrl,
  LAST,
  type Lease,
  type LeaseOptions,
  type Offer,
  type Retry,
  type Standing,
} from './frontier.js';
import { afterLapse, afterLease, afterReturn, NEW_HOST, type Pace, readyAt } from './pacing.js';

interface Entry {
  request: CrawlRequest;
  state: 'waiting' | 'resting' | 'lent';
  attempts: number;
  /** When a rest ends or a lease lapses. */
  dueAt: number;
  token: string | null;
  readonly order: number;
}

/**
 * A frontier that lasts as long as the process. It keeps the key of every URL it has seen, and
 * a lease takes time in proportion to the number of hosts that have URLs waiting.
 */
export class MemoryFrontier implements Frontier {
  readonly #open = new Map<string, Entry>();
  readonly #done = new Map<string, KnownUrl & Standing>();
  readonly #timed = new Set<Entry>();
  readonly #queues = new Map<string, TinyQueue<Entry>>();
  readonly #paces = new Map<string, Pace>();
  readonly #notes = new Map<string, string>();
  readonly #now: () => number;
  #serial = 0;

  constructor({ now = Date.now }: { now?: () => number } = {}) {
    this.#now = now;
  }

  async add(discoveries: readonly Discovery[]): Promise<void> {
    for (const found of discoveries) this.#discover(found);
  }

  async lease({ limit, duration, host }: LeaseOptions): Promise<Offer> {
    const now = this.#now();
    this.#wake(now);
    const leases: Lease[] = [];
    while (leases.length < limit) {
      const ready = this.#heads(host).filter((head) => readyAt(this.#paceOf(head)) <= now);
      if (ready.length === 0) break;
      ready.sort(bestFirst);
      for (const head of ready.slice(0, limit - leases.length)) {
        leases.push(this.#lend(head, now, duration));
      }
    }
    return { leases, wait: this.#wait(now, host) };
  }

  async renew(leases: readonly Lease[], duration: number): Promise<void> {
    for (const lease of leases) {
      const entry = this.#held(lease);
      if (entry) entry.dueAt = this.#now() + duration;
    }
  }

  async complete(lease: Lease, completion: Completion): Promise<boolean> {
    const entry = this.#takeBack(lease, completion);
    if (!entry) return false;
    this.#finish(entry.request, completion);
    for (const found of completion.links ?? []) this.#discover(found);
    return true;
  }

  async retry(lease: Lease, retry: Retry = {}): Promise<boolean> {
    const entry = this.#takeBack(lease, retry);
    if (!entry) return false;
    if (retry.cause) entry.attempts++;
    if (retry.last) entry.request = { ...entry.request, priority: LAST };
    entry.state = 'resting';
    entry.dueAt = this.#now() + (retry.after ?? 0);
    if (retry.after) this.#timed.add(entry);
    else this.#enqueue(entry);
    for (const found of retry.links ?? []) this.#discover(found);
    return true;
  }

  async rerank(score: (request: CrawlRequest) => number): Promise<number> {
    const waiting = [...this.#open.values()].filter(({ state }) => state === 'waiting');
    const scores = waiting.map(({ request }) => score(request));
    this.#queues.clear();
    for (const [index, entry] of waiting.entries()) {
      entry.request = { ...entry.request, priority: scores[index] };
      this.#enqueue(entry);
    }
    return waiting.length;
  }

  async lookUp(key: string): Promise<Standing | null> {
    const known = this.#open.get(key) ?? this.#done.get(key);
    if (!known) return null;
    return { state: known.state, version: 'version' in known ? known.version : null };
  }

  async pending(): Promise<number> {
    return this.#open.size;
  }

  async readNote(name: string): Promise<string | null> {
    return this.#notes.get(name) ?? null;
  }

  async writeNote(name: string, text: string): Promise<void> {
    this.#notes.set(name, text);
  }

  #discover(found: Discovery): void {
    const entry = this.#open.get(found.key);
    const known = entry
      ? { ...entry.request, state: entry.state, reason: null }
      : this.#done.get(found.key);
    const effect = known ? effectOf(found, known) : found;
    if (!effect) return;
    const { skip, again: _, ...request } = effect;
    if (skip) {
      this.#finish(request, { outcome: 'skipped', ...skip });
      return;
    }
    this.#done.delete(request.key);
    const { attempts, order } = entry ?? { attempts: 0, order: this.#serial++ };
    this.#enqueue({ request, state: 'waiting', attempts, order, dueAt: 0, token: null });
  }

  #finish({ key, depth, priority }: CrawlRequest, completion: Completion): void {
    const { outcome: state, reason = null, version = null } = completion;
    this.#open.delete(key);
    this.#done.set(key, { state, reason, version, depth, priority });
  }

  #enqueue(entry: Entry): void {
    const { key, host } = entry.request;
    const queue = this.#queues.get(host) ?? new TinyQueue([], bestFirst);
    entry.state = 'waiting';
    queue.push(entry);
    this.#queues.set(host, queue);
    this.#open.set(key, entry);
  }

  /** The best waiting URL of each host. Entries that were replaced are dropped as they surface. */
  #heads(only: string | undefined): Entry[] {
    const heads: Entry[] = [];
    for (const [host, queue] of this.#queues) {
      if (only !== undefined && host !== only) continue;
      let head = queue.peek();
      for (; head && this.#open.get(head.request.key) !== head; head = queue.peek()) queue.pop();
      if (head) heads.push(head);
      else this.#queues.delete(host);
    }
    return heads;
  }

  #lend(entry: Entry, now: number, duration: number): Lease {
    const { request, attempts } = entry;
    const token = String(this.#serial++);
    this.#queues.get(request.host)?.pop();
    this.#timed.add(Object.assign(entry, { state: 'lent', token, dueAt: now + duration }));
    this.#paces.set(request.host, afterLease(this.#paceOf(entry), now));
    return { request, token, attempts, wasStored: false, version: null };
  }

  #held({ request, token }: Lease): Entry | null {
    const entry = this.#open.get(request.key);
    return entry?.state === 'lent' && entry.token === token ? entry : null;
  }

  #takeBack(lease: Lease, { report }: Retry): Entry | null {
    const entry = this.#held(lease);
    if (!entry) return null;
    this.#timed.delete(entry);
    this.#paces.set(lease.request.host, afterReturn(this.#paceOf(entry), this.#now(), report));
    return entry;
  }

  #wake(now: number): void {
    for (const entry of this.#timed) {
      if (entry.dueAt > now) continue;
      const { host } = entry.request;
      if (entry.state === 'lent') this.#paces.set(host, afterLapse(this.#paceOf(entry), now));
      this.#timed.delete(entry);
      this.#enqueue(entry);
    }
  }

  #wait(now: number, host: string | undefined): number | null {
    let next = Number.POSITIVE_INFINITY;
    for (const head of this.#heads(host)) next = Math.min(next, readyAt(this.#paceOf(head)));
    for (const { request, dueAt } of this.#timed) {
      if (host === undefined || request.host === host) next = Math.min(next, dueAt);
    }
    return Number.isFinite(next) ? Math.max(0, next - now) : null;
  }

  #paceOf({ request }: Entry): Pace {
    return this.#paces.get(request.host) ?? NEW_HOST;
  }
}

function bestFirst(a: Entry, b: Entry): number {
  return b.request.priority - a.request.priority || a.order - b.order;
}
