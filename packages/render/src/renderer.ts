import type { CrawlResponse, Explanation, Gateway, Renderer } from '@weblode/crawler';
import { decodeText } from '@weblode/text/charset';
import { LRUCache } from 'lru-cache';
import pLimit from 'p-limit';
import { gainOf, NEXT_TO_NOTHING, signsOf, sourceOf } from './auto/signs.js';
import { Template, templateKeyOf } from './auto/templates.js';
import { SealedBrowser } from './browser/sealed-browser.js';
import { RenderError } from './errors.js';
import type { Patience } from './page/settle.js';
import { type Shown, Tab } from './page/tab.js';

export interface RenderOptions extends Patience {
  /** `auto` renders only the pages that need it. Default `always`. */
  readonly mode?: 'always' | 'auto';
  /** One to share between renderers, and yours to close. Default: one of its own. */
  readonly browser?: SealedBrowser;
  /** Hears of a page that was read before it had all that was wanted. */
  readonly onWarning?: (message: string) => void;
}

/** It holds one crawl's tabs, and what has been learnt of its templates. */
export interface BrowserRenderer extends Renderer, AsyncDisposable {
  close(): Promise<void>;
}

const TABS = 4;

/**
 * A `renderer` for a crawl. The browser starts with the first page that needs it.
 *
 * @throws {RenderError} `invalid-option`. The crawl throws `no-browser` if none will start.
 */
export function createRenderer(options: RenderOptions = {}): BrowserRenderer {
  const { mode = 'always', scrolls = 0, waitFor } = options;
  if (mode !== 'always' && mode !== 'auto') refuse('The way to render must be always or auto.');
  if (!Number.isInteger(scrolls) || scrolls < 0) refuse('scrolls must be a whole number.');
  if (waitFor?.trim() === '') refuse('The selector to wait for is empty.');
  const browser = options.browser ?? new SealedBrowser();
  const templates = new LRUCache<string, Template>({ max: 5000, memoMethod: () => new Template() });
  const inTurn = pLimit(TABS);
  const idle: Tab[] = [];
  let isClosed = false;

  async function render(page: CrawlResponse, gateway: Gateway): ReturnType<Renderer['render']> {
    const { url, headers, body } = page;
    const signs = mode === 'auto' ? signsOf(sourceOf(body)) : null;
    const key = signs && templateKeyOf(url, signs);
    const template = key ? templates.memo(key) : null;
    if (signs && !(await template?.wants(url, signs, gateway))) return null;

    // The browser would guess a charset in its own way, and save what is marked as a download.
    const declaredType = String(headers['content-type']);
    const declared = /charset\s*=\s*["']?([^\s"';]+)/i.exec(declaredType)?.[1];
    const { text: source, charset } = decodeText(body, { declared, markup: true });
    const type = /xhtml/i.test(declaredType) ? 'application/xhtml+xml' : 'text/html';
    const own = { 'content-type': `${type}; charset=${charset}`, 'content-disposition': [] };
    const shown = await inTurn(() => show({ ...page, headers: { ...headers, ...own } }, gateway));
    if ('reason' in shown) return shown;
    const { html, traffic, gaveUpOn } = shown;
    if (gaveUpOn === 'answer')
      return { reason: 'timeout', detail: 'its scripts were still waiting for an answer' };
    if (html === null || Buffer.byteLength(html) > gateway.maxBytes) {
      return { reason: 'too-large', detail: `more than ${gateway.maxBytes} bytes once rendered` };
    }
    const { forwardsTo, asksForData } = traffic;
    const gain = gainOf(source, html);
    const hasGained = gain.added.length > 0;
    const warning = !forwardsTo && warningOf(shown, html, options);
    if (warning) options.onWarning?.(`${url}: ${warning}`);
    template?.learn(gain, asksForData, !!forwardsTo);
    return template && !hasGained && !forwardsTo ? null : { html, hasGained, forwardsTo };
  }

  async function show(
    page: CrawlResponse,
    gateway: Gateway,
    mayRetry = true,
  ): Promise<Shown | Explanation> {
    gateway.signal.throwIfAborted();
    if (isClosed) return { reason: 'connection', detail: 'the browser was closed' };
    let tab: Tab | undefined;
    try {
      tab = await takeTab(gateway.userAgent);
      const shown = await tab.show(page, gateway, options);
      idle.push(tab);
      return shown;
    } catch (error) {
      await tab?.close();
      if (error instanceof RenderError) throw error;
      const isBlameless = !tab || tab.isInDoubt;
      if (mayRetry && isBlameless) return show(page, gateway, false);
      return { reason: 'render-failed', detail: causeOf(error as Error) };
    }
  }

  async function takeTab(userAgent: string): Promise<Tab> {
    for (let tab = idle.pop(); tab; tab = idle.pop()) {
      if (tab.isUsable) return tab;
      await tab.close();
    }
    return Tab.open(browser, userAgent);
  }

  async function close(): Promise<void> {
    isClosed = true;
    const tabs = idle.splice(0);
    if (options.browser) await Promise.all(tabs.map((tab) => tab.close()));
    else await browser.close();
  }

  return { render, close, [Symbol.asyncDispose]: close };
}

function warningOf(
  { gaveUpOn, traffic }: Shown,
  html: string,
  { waitFor }: Patience,
): string | null {
  if (gaveUpOn === 'selector') return `Nothing matched ${waitFor} in time.`;
  if (gaveUpOn === 'scrolling') return 'It was still growing when scrolling stopped.';
  const isStarved = traffic.failure && signsOf(html).textLength < NEXT_TO_NOTHING;
  return isStarved ? `It has next to no text, and did not get ${traffic.failure}.` : null;
}

/** Playwright starts a message with the name of the call, and ends it with a log. */
function causeOf({ message }: Error): string {
  return message.split('\n', 1)[0].replace(/^\w+\.\w+: /, '');
}

function refuse(message: string): never {
  throw new RenderError('invalid-option', message);
}
