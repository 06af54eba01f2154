import type { CrawlResponse, Gateway, SavedCookie } from '@weblode/crawler';
import type { CDPSession, Page } from 'playwright-core';
import type { SealedBrowser } from '../browser/sealed-browser.js';
import { call, RESTORE_STORAGE, SNAPSHOT, type Snapshot, WATCHER } from './scripts.js';
import { type Patience, settle } from './settle.js';
import { type Answer, fulfilmentOf, type PausedRequest, Traffic } from './traffic.js';

export interface Shown {
  /** Null if it is over the size limit. */
  readonly html: string | null;
  readonly traffic: Traffic;
  readonly gaveUpOn: Awaited<ReturnType<typeof settle>>;
}

/** A tab is then replaced, with whatever its pages have leaked or stored. */
const PAGES_A_TAB = 250;
const BLANK = 'about:blank';
const LONGEST_IDLE = 2000;
const CHECK_EVERY = 100;
/** However slow the pace of its hosts, a page gets no more than this many times the time limit. */
const MOST_TIMEOUTS = 20;
const ignore = (): void => {};
const GONE = /context|navigated|Promise was collected/i;

/**
 * Shows one page after another. Opening a tab costs several times as much as a page, so it is kept.
 * Each has a context, and so a process, of its own: a page that hangs takes no other with it.
 */
export class Tab {
  readonly #page: Page;
  readonly #session: CDPSession;
  readonly #frameId: string;
  readonly #restored = new Set<string>();
  #current: { traffic: Traffic; gateway: Gateway } | undefined;
  /** The cookies that the browser holds, if that is known. */
  #cookies: string | undefined = '[]';
  #clearing: NodeJS.Timeout | undefined;
  #cleared: Promise<unknown> | undefined;
  #hasArrived = false;
  #shown = 0;

  private constructor(page: Page, session: CDPSession, frameId: string) {
    this.#page = page;
    this.#session = session;
    this.#frameId = frameId;
  }

  static async open(browser: SealedBrowser, userAgent: string): Promise<Tab> {
    const context = await browser.newContext({
      userAgent,
      acceptDownloads: false,
      serviceWorkers: 'block',
      reducedMotion: 'reduce',
    });
    const page = await context.newPage();
    const session = await context.newCDPSession(page);
    const { frameTree } = await session.send('Page.getFrameTree');
    // Without its toolbar, a window has much less to draw for each page.
    const { windowId } = await session.send('Browser.getWindowForTarget');
    const bounds = { windowState: 'fullscreen' } as const;
    await session.send('Browser.setWindowBounds', { windowId, bounds }).catch(ignore);
    const tab = new Tab(page, session, frameTree.frame.id);
    session.on('Fetch.requestPaused', (paused) => void tab.#answer(paused).catch(ignore));
    page.on('request', (request) => tab.#current?.traffic.expect(request.url()));
    await page.routeWebSocket(/./, (route) => tab.#current?.traffic.connect(route).catch(ignore));
    await page.addInitScript(WATCHER);
    await session.send('Fetch.enable');
    return tab;
  }

  get isUsable(): boolean {
    return this.#shown < PAGES_A_TAB && !this.#page.isClosed();
  }

  /** Whether a failure may be the fault of the page before, or of the browser as a whole. */
  get isInDoubt(): boolean {
    return !this.#hasArrived || !this.#page.context().browser()?.isConnected();
  }

  /** If it throws, the tab is fit only to be closed. */
  async show(page: CrawlResponse, gateway: Gateway, patience: Patience): Promise<Shown> {
    const start = performance.now() - gateway.rested();
    const elapsed = (): number => performance.now() - start - gateway.rested();
    const { timeout, signal } = gateway;
    let watchdog: NodeJS.Timeout | undefined;
    const failure = new Promise<never>((_, reject) => {
      this.#page.once('crash', () => reject(new Error('the page crashed')));
      watchdog = setInterval(() => {
        const isLate = elapsed() > timeout || performance.now() - start > MOST_TIMEOUTS * timeout;
        if (isLate || signal.aborted) reject(new Error(`still busy after ${timeout} ms`));
        if (this.#page.isClosed()) reject(new Error('the browser ended'));
      }, CHECK_EVERY);
    });
    this.#shown++;
    this.#hasArrived = false;
    try {
      return await Promise.race([failure, this.#show(page, gateway, patience, elapsed)]);
    } finally {
      clearInterval(watchdog);
      this.#page.removeAllListeners('crash');
      this.#current = undefined;
    }
  }

  async close(): Promise<void> {
    clearTimeout(this.#clearing);
    await this.#page.context().close().catch(ignore);
  }

  async #show(
    page: CrawlResponse,
    gateway: Gateway,
    patience: Patience,
    elapsed: () => number,
  ): Promise<Shown> {
    const { origin } = new URL(page.url);
    const traffic = new Traffic(page, gateway);
    clearTimeout(this.#clearing);
    await this.#cleared;
    // A navigation costs as much as a small page, so it is left out between pages of one site. But a
    // change of route alone loads nothing, and another site's last requests must not pass for ours.
    const last = new URL(this.#page.url());
    const isOtherPage =
      last.origin === origin && last.href.split('#')[0] !== page.url.split('#')[0];
    if (!isOtherPage && last.href !== BLANK) await this.#clear();
    const cookie = await this.#restoreSession(origin, gateway);
    this.#current = { traffic, gateway };
    const { errorText } = await this.#session.send('Page.navigate', { url: page.url });
    if (errorText) throw new Error(errorText);
    this.#hasArrived = true;
    const evaluate = (expression: string): Promise<unknown> => this.#evaluate(expression);
    const gaveUpOn = await settle({ traffic, gateway, elapsed, evaluate }, patience);
    const snapshot = await this.#snapshot(page.url, traffic, gateway.maxBytes);
    if (snapshot?.origin !== origin) throw new Error('its scripts left nothing to read');
    if (snapshot.cookie !== cookie || traffic.hasSetCookies) await this.#saveCookies(gateway);
    this.#clearing = setTimeout(() => void this.#clear().catch(ignore), LONGEST_IDLE).unref();
    return { html: snapshot.html, traffic, gaveUpOn };
  }

  /** Ends the scripts of the last page. */
  #clear(): Promise<unknown> {
    this.#cleared = this.#page.goto(BLANK, { waitUntil: 'commit', timeout: 0 });
    return this.#cleared;
  }

  async #answer(paused: PausedRequest & { requestId: string; frameId: string }): Promise<void> {
    const { requestId, frameId, resourceType } = paused;
    let answer: Answer = 'stay';
    if (this.#current) {
      const { traffic, gateway } = this.#current;
      answer = await (resourceType === 'Document' && frameId === this.#frameId
        ? traffic.navigate(paused, () => this.#saveCookies(gateway))
        : traffic.answer(paused));
    }
    if (answer === 'ignore') return;
    if (typeof answer !== 'string') {
      const fulfilment = { requestId, ...fulfilmentOf(answer, resourceType) };
      if (await this.#session.send('Fetch.fulfillRequest', fulfilment).catch(() => null)) return;
    }
    const errorReason = answer === 'stay' ? 'Aborted' : 'BlockedByClient';
    await this.#session.send('Fetch.failRequest', { requestId, errorReason });
  }

  /** Undefined if it throws, or the page is reloaded meanwhile. */
  async #evaluate(expression: string, contextId?: number): Promise<unknown> {
    const asked = { expression, contextId, awaitPromise: true, returnByValue: true };
    try {
      const { result, exceptionDetails } = await this.#session.send('Runtime.evaluate', asked);
      return exceptionDetails ? undefined : result.value;
    } catch (error) {
      if (this.#page.isClosed() || !GONE.test((error as Error).message)) throw error;
      return undefined;
    }
  }

  /** Taken from a world of its own, where the page's scripts cannot have replaced anything. */
  async #snapshot(url: string, { sounds }: Traffic, most: number): Promise<Snapshot | undefined> {
    const place = { frameId: this.#frameId, worldName: 'weblode' };
    const world = await this.#session.send('Page.createIsolatedWorld', place);
    const script = call(SNAPSHOT, url.split('#', 1)[0], [...sounds], most);
    return (await this.#evaluate(script, world.executionContextId)) as Snapshot | undefined;
  }

  /** Returns what `document.cookie` should then be. */
  async #restoreSession(origin: string, gateway: Gateway): Promise<string> {
    const items = this.#restored.has(origin) ? [] : await gateway.readStorage();
    if (items.length > 0) await this.#page.addInitScript(call(RESTORE_STORAGE, origin, items));
    this.#restored.add(origin);
    const cookies = await gateway.readCookies();
    if (JSON.stringify(cookies) !== this.#cookies) {
      await this.#session.send('Network.clearBrowserCookies');
      for (const cookie of cookies) {
        await this.#session.send('Network.setCookie', cookie).catch(ignore);
      }
      this.#cookies = JSON.stringify(cookies);
    }
    return cookies.map(({ name, value }) => `${name}=${value}`).join('; ');
  }

  /** Hands the crawl those that scripts have set. */
  async #saveCookies(gateway: Gateway): Promise<void> {
    const given = JSON.parse(this.#cookies ?? '[]') as SavedCookie[];
    this.#cookies = undefined;
    const urls = [this.#page.url()];
    const { cookies } = await this.#session.send('Network.getCookies', { urls });
    const isGiven = ({ name, value }: SavedCookie): boolean =>
      given.some((it) => it.name === name && it.value === value);
    await gateway.writeCookies(cookies.filter((cookie) => !isGiven(cookie)));
  }
}
