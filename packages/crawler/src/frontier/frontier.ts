import { type Explanation, LINK_REASONS, type Outcome, type Reason } from './outcome.js';
import type { HostReport } from './pacing.js';

/** What a page says about a link. */
export interface LinkContext {
  readonly anchor?: string;
  /** The words before and after the link. */
  readonly before?: string;
  readonly after?: string;
  readonly rel?: string;
  readonly type?: string;
}

/** How the crawl came to a URL. A frontier keeps it as JSON and need not look inside. */
export interface Trail {
  /** Kept only when the crawl has a priority, or the link signs out. */
  readonly link?: LinkContext;
  /** The keys of the URLs that redirected here, oldest first. */
  readonly redirects?: readonly string[];
  /** Where a seed redirected to, if that widened the scope. */
  readonly root?: string;
  /** The signature of the page that linked here, and how many pages in a row have had it. */
  readonly echo?: readonly [signature: string, run: number];
  /** For a sitemap, how many files led to it; 0 for the robots.txt that lists the first. */
  readonly sitemap?: number;
  /** The stored page that now redirects here, and the name under which that was noted. */
  readonly replaces?: { readonly url: string; readonly answer: string };
}

export interface CrawlRequest {
  /** Requested as it is written here. */
  readonly url: string;
  /** The normalised URL. A frontier holds one request for each key. */
  readonly key: string;
  /** The unit of politeness: host name and port. */
  readonly host: string;
  /** Links followed from a seed. Redirects do not count. */
  readonly depth: number;
  /** Higher goes first; among equals, the one added first. */
  readonly priority: number;
  readonly referrer: string | null;
  readonly trail: Trail;
}

export interface Discovery extends CrawlRequest {
  /** Record the URL as skipped instead of queueing it. */
  readonly skip?: Explanation;
  /** Queue the URL even if it has already answered with a redirect. */
  readonly again?: true;
}

/** Identifies what a URL held when it was stored, so that a refresh can ask if it has changed. */
export interface Version {
  readonly digest: string;
  /** Of the visible text alone, by which a copy is matched with its canonical page. */
  readonly textDigest: string;
  readonly etag?: string;
  readonly lastModified?: string;
  /** The page asked for a password, so it may be another to a crawl that has signed in. */
  readonly hasPasswordField?: boolean;
  /** True if scripts wrote part of it. False if a crawl that renders found it to be no web page. */
  readonly isScripted?: boolean;
}

/** The right to fetch one URL. It lapses unless renewed, and is void once the URL is taken back. */
export interface Lease {
  readonly request: CrawlRequest;
  readonly token: string;
  /** Earlier tries that counted. */
  readonly attempts: number;
  /** Whether the URL has ever been stored. */
  readonly wasStored: boolean;
  /** What is stored of it now. */
  readonly version: Version | null;
  /** What is stored was removed by the user, or is abridged and must be read anew. */
  readonly copy?: 'removed' | 'abridged';
}

export type UrlState = 'waiting' | 'resting' | 'lent' | Outcome;

export interface Standing {
  readonly state: UrlState;
  readonly version: Version | null;
}

export interface LeaseOptions {
  readonly limit: number;
  /** Milliseconds until the leases lapse. */
  readonly duration: number;
  /** Lease only from this host. */
  readonly host?: string;
}

export interface Offer {
  readonly leases: readonly Lease[];
  /** Milliseconds until asking again may give more; null if no URL is waiting or lent. */
  readonly wait: number | null;
}

interface Settlement {
  readonly links?: readonly Discovery[];
  /** Absent if no request was sent, in which case the host need not rest. */
  readonly report?: HostReport;
}

export interface Completion<Content = unknown> extends Settlement {
  readonly outcome: Outcome;
  readonly reason?: Reason;
  readonly detail?: string;
  readonly status?: number;
  /** The media type, without parameters. */
  readonly type?: string;
  /** In bytes, where known. */
  readonly size?: number;
  readonly version?: Version;
  /** What the reader made of the page. A durable frontier commits it with the rest. */
  readonly content?: Content;
}

/** The priority of a URL that waits behind all others. */
export const LAST = -1e9;

export interface Retry extends Settlement {
  /** Give the URL the priority `LAST`. */
  readonly last?: true;
  /** Milliseconds before the URL may be lent again. Default 0. */
  readonly after?: number;
  /** Why this try failed. Only a retry that has a cause counts as an attempt. */
  readonly cause?: Explanation;
}

/**
 * The queue of a crawl, and its memory of what it has seen. It owns politeness: it lends a URL only
 * when the host is ready. Each method is atomic, so several crawlers can share one frontier.
 */
export interface Frontier<Content = unknown> {
  /** Queues new URLs. For a known one, `effectOf` says what happens. */
  add(discoveries: readonly Discovery[]): Promise<void>;
  /** Lends the best URLs of the hosts that are ready, after taking back lapsed leases. */
  lease(options: LeaseOptions): Promise<Offer>;
  /** Makes leases last `duration` milliseconds from now. Void ones stay void. */
  renew(leases: readonly Lease[], duration: number): Promise<void>;
  /** Records the outcome and adds the links. If the lease is void, does nothing and says false. */
  complete(lease: Lease, completion: Completion<Content>): Promise<boolean>;
  /** Hands the URL back. If the lease is void, does nothing and says false. */
  retry(lease: Lease, retry?: Retry): Promise<boolean>;
  /** Gives each waiting URL a new priority, and says how many there were. */
  rerank(score: (request: CrawlRequest) => number): Promise<number>;
  /** Where a URL stands, or null if it has never been seen. */
  lookUp(key: string): Promise<Standing | null>;
  /** How many URLs have no outcome yet. */
  pending(): Promise<number>;
  /** How many of a host's pages were still there when checked again. Only a refresh asks. */
  countIntact?(host: string): Promise<number>;
  /** Notes last as long as the queue: robots.txt rules, and what a priority has learnt. */
  readNote(name: string): Promise<string | null>;
  writeNote(name: string, text: string): Promise<void>;
}

/** What a frontier must look up about a URL that is found again. */
export interface KnownUrl {
  readonly state: UrlState;
  readonly reason: Reason | null;
  readonly depth: number;
  readonly priority: number;
}

/**
 * The request that should wait in place of a known URL, or null to leave the URL as it is. Without
 * this, what is crawled would depend on which of a page's links happened to be met first.
 */
export function effectOf(found: Discovery, known: KnownUrl): Discovery | null {
  if (found.skip) return null;
  if (known.state === 'redirected') return found.again ? found : null;
  if (known.state === 'skipped') {
    return known.reason !== null && LINK_REASONS.includes(known.reason) ? found : null;
  }
  if (known.state !== 'waiting') return null;
  if (found.depth >= known.depth && found.priority <= known.priority) return null;
  return {
    ...found,
    depth: Math.min(found.depth, known.depth),
    priority: Math.max(found.priority, known.priority),
  };
}

/** One discovery for each key, as if they had been added in turn. */
export function mergeDiscoveries(discoveries: readonly Discovery[]): Map<string, Discovery> {
  const merged = new Map<string, Discovery>();
  for (const found of discoveries) {
    const first = merged.get(found.key);
    merged.set(found.key, first ? (effectOf(found, asKnown(first)) ?? first) : found);
  }
  return merged;
}

function asKnown({ skip, depth, priority }: Discovery): KnownUrl {
  return { state: skip ? 'skipped' : 'waiting', reason: skip?.reason ?? null, depth, priority };
}
