import type { CrawlResponse, Explanation, Gateway, Renderer } from '@weblode/crawler';
import { decodeText } from '@weblode/text/charset';
import pLimit from 'p-limit';
import { gainOf, NEXT_TO_NOTHING, signsOf, sourceOf } from './auto/signs.js';
import { Templates } from './auto/templates.js';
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
  return new TabRenderer(options);
}

class TabRenderer implements BrowserRenderer {
  readonly #options: RenderOptions;
  readonly #browser: SealedBrowser;
  readonly #templates = new Templates();
  readonly #inTurn = pLimit(TABS);
  readonly #idle: Tab[] = [];
  #isClosed = false;

  constructor(options: RenderOptions) {
    this.#options = options;
    this.#browser = options.browser ?? new SealedBrowser();
  }

  async render(page: CrawlResponse, gateway: Gateway): ReturnType<Renderer['render']> {
    const { url, headers, body } = page;
    const signs = this.#options.mode === 'auto' ? signsOf(sourceOf(body)) : null;
    const template = signs && this.#templates.of(url, signs);
    if (signs && !(await template?.wants(url, signs, gateway))) return null;

    // The browser would guess a charset in its own way, and save what is marked as a download.
    const declaredType = String(headers['content-type']);
    const declared = /charset\s*=\s*["']?([^\s"';]+)/i.exec(declaredType)?.[1];
    const { text: source, charset } = decodeText(body, { declared, markup: true });
    const type = /xhtml/i.test(declaredType) ? 'application/xhtml+xml' : 'text/html';
    const own = { 'content-type': `${type}; charset=${charset}`, 'content-disposition': [] };
    const shown = await this.#inTurn(() =>
      this.#show({ ...page, headers: { ...headers, ...own } }, gateway),
    );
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
    const warning = !forwardsTo && this.#warningOf(shown, html);
    if (warning) this.#options.onWarning?.(`${url}: ${warning}`);
    template?.learn(gain, asksForData, !!forwardsTo);
    return template && !hasGained && !forwardsTo ? null : { html, hasGained, forwardsTo };
  }

  #warningOf({ gaveUpOn, traffic }: Shown, html: string): string | null {
    if (gaveUpOn === 'selector') return `Nothing matched ${this.#options.waitFor} in time.`;
    if (gaveUpOn === 'scrolling') return 'It was still growing when scrolling stopped.';
    const isStarved = traffic.failure && signsOf(html).textLength < NEXT_TO_NOTHING;
    return isStarved ? `It has next to no text, and did not get ${traffic.failure}.` : null;
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    const tabs = this.#idle.splice(0);
    if (this.#options.browser) await Promise.all(tabs.map((tab) => tab.close()));
    else await this.#browser.close();
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.close();
  }

  async #show(
    page: CrawlResponse,
    gateway: Gateway,
    mayRetry = true,
  ): Promise<Shown | Explanation> {
    gateway.signal.throwIfAborted();
    if (this.#isClosed) return { reason: 'connection', detail: 'the browser was closed' };
    let tab: Tab | undefined;
    try {
      tab = await this.#takeTab(gateway.userAgent);
      const shown = await tab.show(page, gateway, this.#options);
      this.#idle.push(tab);
      return shown;
    } catch (error) {
      await tab?.close();
      if (error instanceof RenderError) throw error;
      const isBlameless = !tab || tab.isInDoubt;
      if (mayRetry && isBlameless) return this.#show(page, gateway, false);
      return { reason: 'render-failed', detail: causeOf(error as Error) };
    }
  }

  async #takeTab(userAgent: string): Promise<Tab> {
    for (let tab = this.#idle.pop(); tab; tab = this.#idle.pop()) {
      if (tab.isUsable) return tab;
      await tab.close();
    }
    return Tab.open(this.#browser, userAgent);
  }
}

/** Playwright starts a message with the name of the call, and ends it with a log. */
function causeOf({ message }: Error): string {
  return message.split('\n', 1)[0].replace(/^\w+\.\w+: /, '');
}

function refuse(message: string): never {
  throw new RenderError('invalid-option', message);
}
