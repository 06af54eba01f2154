import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { createHttpFetcher, type Fetcher } from '@weblode/crawler';
import type { Browser } from 'playwright-core';

/**
 * Runs each page's scripts before the crawler reads it. The page itself still comes over plain
 * HTTP, so that redirects go back to the crawler, and other formats never reach the browser.
 */
export function browserFetcher(browser: Browser): Fetcher {
  const http = createHttpFetcher();
  return async (request) => {
    const response = await http(request);
    const contentType = String(response.headers['content-type']);
    if (response.status !== 200 || !contentType.includes('html')) return response;

    const body = await buffer(Readable.from(response.body));
    const page = await browser.newPage({ userAgent: request.headers['user-agent'] });
    const close = (): void => void page.close().catch(() => {});
    request.signal.addEventListener('abort', close);
    try {
      await page.route('**', (route) => route.fulfill({ contentType, body }), { times: 1 });
      await page.goto(request.url, { waitUntil: 'networkidle', timeout: 0 });
      const headers = { ...response.headers, 'content-type': 'text/html; charset=utf-8' };
      return { status: 200, headers, body: Buffer.from(await page.content()) };
    } finally {
      close();
    }
  };
}
