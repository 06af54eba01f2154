// Fetching and caching robots.txt: RFC 9309, sections 2.3 to 2.5.

import { setTimeout as sleep } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import type { Frontier } from '../frontier/frontier.js';
import type { Client } from '../http/client.js';
import { type Download, redirectTarget } from '../http/download.js';
import { parseRobots, ROBOTS_SIZE_LIMIT, type RobotsRules } from './robots-txt.js';

const LIFETIME = 24 * 60 * 60 * 1000;
const MOST_REDIRECTS = 5;
export const NO_RULES: RobotsRules = { rules: [], crawlDelay: 0, sitemaps: [] };

interface Entry {
  readonly rules: RobotsRules;
  readonly fetchedAt: number;
}

type Notes = Pick<Frontier, 'readNote' | 'writeNote'>;

/** The rules of each site, kept in the frontier so that every crawler on it fetches them once. */
export class RobotsCache {
  readonly #entries = new LRUCache<string, Entry>({ max: 2000 });
  readonly #client: Client;
  readonly #notes: Notes;
  readonly #since: number;

  constructor(client: Client, notes: Notes, since: number) {
    this.#client = client;
    this.#notes = notes;
    this.#since = since;
  }

  /** Null if they must be fetched first. */
  async rulesOf(origin: string): Promise<RobotsRules | null> {
    const held = this.#entries.get(origin);
    if (this.#isFresh(held)) return held.rules;
    const noted: Entry = JSON.parse((await this.#notes.readNote(`robots ${origin}`)) ?? 'null');
    if (!this.#isFresh(noted)) return null;
    this.#entries.set(origin, noted);
    return noted.rules;
  }

  /** Without `rules`, the site is unreachable, and nothing may be fetched from it yet. */
  async fetch(
    origin: string,
    signal: AbortSignal,
  ): Promise<{ rules: RobotsRules | null; download: Download }> {
    const download = await this.#follow(`${origin}/robots.txt`, signal);
    const rules = this.#rulesIn(download);
    if (rules) {
      const entry = { rules, fetchedAt: Date.now() };
      this.#entries.set(origin, entry);
      await this.#notes.writeNote(`robots ${origin}`, JSON.stringify(entry));
    }
    return { rules, download };
  }

  async #follow(url: string, signal: AbortSignal, hops = 0): Promise<Download> {
    const download = await this.#client.get(url, { signal, maxBytes: ROBOTS_SIZE_LIMIT });
    const target = download.response && redirectTarget(download.response);
    if (!target || hops === MOST_REDIRECTS) return download;
    // A second request under one lease must keep the pace by itself.
    await sleep(this.#client.delayFor(new URL(url)) + 1, undefined, { signal });
    return this.#follow(target.href, signal, hops + 1);
  }

  #rulesIn({ response, cut }: Download): RobotsRules | null {
    if (!response || response.status >= 500 || response.status === 429) return null;
    if (response.status >= 300) return NO_RULES;
    const isWholeEnough = cut === undefined || cut.reason === 'too-large';
    return isWholeEnough ? parseRobots(response.body, this.#client.settings.userAgent) : null;
  }

  #isFresh(entry: Entry | undefined): entry is Entry {
    return !!entry && entry.fetchedAt >= Math.max(this.#since, Date.now() - LIFETIME);
  }
}
