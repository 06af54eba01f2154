import type { CrawlResponse, Gateway, Renderer } from '@weblode/crawler';
import { decodeText } from '@weblode/text/charset';
import pLimit from 'p-limit';
import { gainOf } from './auto/gain.js';
import { signsOf } from './auto/signs.js';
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

  constructor(options: RenderOptions) {
    this.#options = options;
    this.#browser = options.browser ?? new SealedBrowser();
  }

  async render(page: CrawlResponse, gateway: Gateway): ReturnType<Renderer['render']> {
    const { mode, waitFor, onWarning } = this.#options;
    const { url, headers, body } = page;
    const declared = /charset\s*=\s*["']?([^\s"';]+)/i.exec(String(headers['content-type']))?.[1];
    const { text: source, charset } = decodeText(body, { declared, markup: true });
    const signs = mode === 'auto' ? signsOf(source) : null;
    const template = signs && this.#templates.of(url, signs);
    if (signs && !(await template?.wants(url, signs, gateway))) return null;

    // The browser would guess a charset in its own way, and save what is marked as a download.
    const own = { 'content-type': `text/html; charset=${charset}`, 'content-disposition': [] };
    const given = { ...page, headers: { ...headers, ...own } };
    const shown = await this.#inTurn(() => this.#show(given, gateway));
    if (shown instanceof Error) return { reason: 'render-failed', detail: causeOf(shown) };
    const { html, traffic, gaveUpOn } = shown;
    if (html === null || Buffer.byteLength(html) > gateway.maxBytes) {
      return { reason: 'too-large', detail: `more than ${gateway.maxBytes} bytes once rendered` };
    }
    const { forwardsTo, asksForData } = traffic;
    const gain = gainOf(source, html);
    const hasGained = gain.added.length > 0;
    if (gaveUpOn === 'selector') onWarning?.(`${url}: Nothing matched ${waitFor} in time.`);
    if (gaveUpOn === 'scrolling')
      onWarning?.(`${url}: It was still growing when scrolling stopped.`);
    template?.learn(gain, asksForData, !!forwardsTo);
    return template && !hasGained && !forwardsTo ? null : { html, hasGained, forwardsTo };
  }

  async close(): Promise<void> {
    const tabs = this.#idle.splice(0);
    if (this.#options.browser) await Promise.all(tabs.map((tab) => tab.close()));
    else await this.#browser.close();
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.close();
  }

  async #show(page: CrawlResponse, gateway: Gateway, mayRetry = true): Promise<Shown | Error> {
    gateway.signal.throwIfAborted();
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
      return mayRetry && isBlameless ? this.#show(page, gateway, false) : (error as Error);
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
