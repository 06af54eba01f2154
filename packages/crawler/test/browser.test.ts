import { needs } from '@weblode/test-support/programs';
import { redirect, serveSite } from '@weblode/test-support/site';
import { chromium } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { browserFetcher } from '../examples/browser-fetcher.js';
import { crawled } from './results.js';

const executablePath = needs('chromium', 'chromium-browser', 'google-chrome');

test.skipIf(!executablePath)('finds the text and links that scripts write', async () => {
  const site = await serveSite({
    '/': '<body><script src="/app.js"></script>',
    '/app.js': `document.body.innerHTML = '<a href="/old">written late</a>'`,
    '/old': redirect('/new'),
    '/new': 'found',
  });
  const browser = await chromium.launch({ executablePath });
  onTestFinished(() => browser.close());
  const { ends, at } = await crawled(site.origin, {
    fetcher: browserFetcher(browser),
    timeout: 100_000,
  });
  expect(ends).toEqual({ '/': 'stored', '/old': 'redirect', '/new': 'stored' });
  expect(at('/').content.text).toBe('written late');
});
