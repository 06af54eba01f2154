import type { Explanation } from '../frontier/outcome.js';
import type { CrawlResponse } from '../http/fetcher.js';
import type { SavedCookie } from '../http/session.js';

/** Runs a page's scripts, as `@weblode/render` does. If it throws, the crawl ends. */
export interface Renderer {
  /** Gives the page as its scripts left it, why it could not, or null to keep it as it came. */
  render(page: CrawlResponse, gateway: Gateway): Promise<Rendered | Explanation | null>;
}

export interface Rendered {
  readonly html: string;
  /** Whether scripts gave it words or links that it did not come with. */
  readonly hasGained: boolean;
  /** Where it tried to send its window. That is a redirect, for the crawler to judge. */
  readonly forwardsTo?: string;
}

/** One page's only way to the network. What passes through it is under the rules of the crawl. */
export interface Gateway {
  readonly signal: AbortSignal;
  readonly userAgent: string;
  readonly timeout: number;
  readonly maxBytes: number;
  /** Scripts wrote part of what is stored of the page, which would be lost without them. */
  readonly wasScripted: boolean;
  /** Follows no redirect. */
  load(request: PageRequest): Promise<CrawlResponse | Explanation>;
  connect(
    url: string,
    protocols: string[],
    listener: SocketListener,
  ): Promise<Socket | Explanation>;
  /** For how many milliseconds the page has been kept waiting by the pace of its hosts. */
  rested(): number;
  /** The items of `localStorage` that were saved for the page's origin. */
  readStorage(): Promise<readonly { readonly name: string; readonly value: string }[]>;
  /** Those that the page's scripts may read. */
  readCookies(): Promise<SavedCookie[]>;
  writeCookies(cookies: readonly SavedCookie[]): Promise<void>;
}

export interface PageRequest {
  readonly url: string;
  readonly method: string;
  /** Names are in lower case. */
  readonly headers: Readonly<Record<string, string>>;
  readonly body?: Uint8Array;
  /** It is for a frame's document, and so must pass robots.txt and the scope. */
  readonly isNavigation?: boolean;
}

export interface SocketListener {
  onMessage(data: string | Buffer): void;
  onClose(): void;
}

/** A WebSocket. It closes when the page is done. */
export interface Socket {
  send(data: string | Buffer): void;
}
