import { hash } from 'node:crypto';
import type { CrawlResponse, Gateway, PageRequest } from '@weblode/crawler';
import type { WebSocketRoute } from 'playwright-core';

/** The parts that we use of the DevTools event `Fetch.requestPaused`. */
export interface PausedRequest {
  readonly resourceType: string;
  readonly request: {
    readonly url: string;
    readonly urlFragment?: string;
    readonly method: string;
    readonly headers: Readonly<Record<string, string>>;
    readonly postDataEntries?: readonly { readonly bytes?: string }[];
  };
}

/** `refuse` fails the request, `stay` cancels a navigation, and `ignore` never answers. */
export type Answer = CrawlResponse | 'refuse' | 'stay' | 'ignore';

const DATA = new Set(['XHR', 'Fetch']);
/** Workers' scripts come as `Other`. Images, fonts, beacons and event streams are left out. */
const WANTED = new Set([...DATA, 'Document', 'Script', 'Stylesheet', 'Preflight', 'Other']);
const VIDEO = /\.(?:mp4|m4v|mov|webm|ogv|m3u8|mpd)(?:\?|$)/i;
/** The fetcher chooses these itself, and never asks for less than the whole. */
const OWN_HEADERS = /^(?:host|connection|accept-encoding|content-length|if-.*|upgrade.*)$/;
/** A time or a random number in a query, which is there only to get past caches. */
const CACHE_BUSTER = /(?<=[?&=])(?:1\d{9}(?:\d{3})?|0\.\d{8,})(?=&|$)/g;
const MOST_REPEATS = 5;
const MOST_RELOADS = 2;
const REPLY_TIME = 500;
/** The body has been unpacked; the rest would have the browser make connections of its own. */
const DROPPED = /^(?:content-(?:encoding|length)|transfer-encoding|link|alt-svc|nel|report.*)$/;
/** What is not listed is denied: pop-ups, downloads, dialogs, plugins and other programs' schemes. */
const SANDBOX = 'sandbox allow-scripts allow-same-origin allow-forms';

/** Answers the requests of one page, each through its gateway, and notes what they show. */
export class Traffic {
  /** Requests that await their answer. */
  open = 0;
  /** Counts whatever happens, so that a quiet spell can be told. */
  events = 0;
  asksForData = false;
  hasSetCookies = false;
  forwardsTo: string | undefined;
  /** The first script or data that the page did not get, and why. */
  failure: string | undefined;
  readonly sounds = new Set<string>();
  readonly #page: CrawlResponse;
  readonly #gateway: Gateway;
  readonly #asked = new Map<string, number>();
  readonly #polled = new Set<string>();
  #loads = 0;

  constructor(page: CrawlResponse, gateway: Gateway) {
    this.#page = page;
    this.#gateway = gateway;
  }

  /** Until the page's document is asked for, any request is a last one of the page before. */
  get hasBegun(): boolean {
    return this.#loads > 0;
  }

  /** For the window's own document. `beforeReload` lets the cookies that scripts set go with it. */
  async navigate(paused: PausedRequest, beforeReload: () => Promise<void>): Promise<Answer> {
    const { url, urlFragment = '', method } = paused.request;
    const isOwn = url === this.#page.url.split('#', 1)[0];
    if (method !== 'GET' || !(isOwn || this.hasBegun)) return 'stay';
    if (this.#loads++ === 0) return this.#page;
    if (!isOwn) this.forwardsTo ??= url + urlFragment;
    if (this.forwardsTo || this.#loads > 1 + MOST_RELOADS) return 'stay';
    const answer = await this.#track(beforeReload().then(() => this.answer(paused)));
    return typeof answer === 'string' || answer.status >= 400 ? 'stay' : answer;
  }

  async answer(paused: PausedRequest): Promise<Answer> {
    const { resourceType: type } = paused;
    if (!this.hasBegun) return 'refuse';
    const request = requestOf(paused);
    if (type === 'Media' && !VIDEO.test(request.url)) this.sounds.add(request.url);
    if (!WANTED.has(type) || isOptional(type, request)) return 'refuse';
    if (DATA.has(type) && this.#isPolling(request)) return 'ignore';
    this.asksForData ||= DATA.has(type);
    const answer = await this.#track(this.#gateway.load(request));
    if ('reason' in answer && answer.reason === 'sound') this.sounds.add(request.url);
    const isFailure = 'reason' in answer || (type === 'Document' && answer.status >= 400);
    if (!this.failure && type !== 'Document' && type !== 'Stylesheet') {
      const cause = 'reason' in answer ? answer.reason : answer.status >= 400 && answer.status;
      if (cause) this.failure = `${request.url.split('?', 1)[0]} (${cause})`;
    }
    if (isFailure) return type === 'Document' ? 'stay' : 'refuse';
    this.hasSetCookies ||= 'set-cookie' in answer.headers;
    return answer;
  }

  /** The page tells of a request sooner than the browser hands it over. */
  expect(url: string): void {
    if (!this.#polled.has(url.replace(CACHE_BUSTER, ''))) this.events++;
  }

  async connect(route: WebSocketRoute): Promise<void> {
    const close = (): void => void route.close().catch((): void => {});
    const connecting = this.#gateway.connect(route.url(), route.protocols(), {
      onMessage: (data): void => {
        this.events++;
        route.send(data);
      },
      onClose: close,
    });
    const socket = await this.#track(connecting);
    if ('reason' in socket) return close();
    this.asksForData = true;
    this.#awaitReply();
    route.onMessage((data) => {
      this.#awaitReply();
      socket.send(data);
    });
  }

  /** A socket does not say whether a message will be answered, so each gets a moment. */
  #awaitReply(): void {
    void this.#track(new Promise((resolve) => setTimeout(resolve, REPLY_TIME).unref()));
  }

  async #track<Result>(work: Promise<Result>): Promise<Result> {
    this.open++;
    return work.finally(() => {
      this.open--;
      this.events++;
    });
  }

  #isPolling({ url, body }: PageRequest): boolean {
    const address = url.replace(CACHE_BUSTER, '');
    const key = `${address} ${body ? hash('sha1', body) : ''}`;
    const times = (this.#asked.get(key) ?? 0) + 1;
    this.#asked.set(key, times);
    if (times > MOST_REPEATS) this.#polled.add(address);
    return times > MOST_REPEATS;
  }
}

function requestOf({ request, resourceType }: PausedRequest): PageRequest {
  const headers = Object.entries(request.headers)
    .map(([name, value]) => [name.toLowerCase(), Buffer.from(value).toString('latin1')])
    .filter(([name]) => !OWN_HEADERS.test(name));
  const parts = request.postDataEntries?.map(({ bytes = '' }) => Buffer.from(bytes, 'base64'));
  return {
    url: request.url,
    method: request.method,
    headers: Object.fromEntries(headers),
    body: parts && Buffer.concat(parts),
    isNavigation: resourceType === 'Document',
  };
}

/** A guess at the next page, or the page's icon. */
function isOptional(type: string, { headers }: PageRequest): boolean {
  return 'sec-purpose' in headers || (type === 'Other' && /^image\//.test(headers.accept ?? ''));
}

interface Fulfilment {
  readonly responseCode: number;
  readonly responsePhrase: string;
  readonly responseHeaders: { name: string; value: string }[];
  readonly body: string;
}

/** A response, as the DevTools command `Fetch.fulfillRequest` takes it. */
export function fulfilmentOf({ status, headers, body }: CrawlResponse, type: string): Fulfilment {
  const responseHeaders = Object.entries(headers)
    .filter(([name]) => !DROPPED.test(name))
    .flatMap(([name, values = []]) => [values].flat().map((value) => ({ name, value })))
    // Such a cookie stays with the crawler, which adds it to each request.
    .filter(({ name, value }) => name !== 'set-cookie' || !/;\s*httponly/i.test(value));
  if (type === 'Document')
    responseHeaders.push({ name: 'content-security-policy', value: SANDBOX });
  const encoded = Buffer.from(body.buffer, body.byteOffset, body.length).toString('base64');
  return { responseCode: status, responsePhrase: 'OK', responseHeaders, body: encoded };
}
