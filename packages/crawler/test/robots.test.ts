import { inTurn, linksTo, redirect, reply, serveSite } from '@weblode/test-support/site';
import { expect, onTestFinished, test, vi } from 'vitest';
import { crawled, crawledWithSkips } from './results.js';

const robots = (text) => reply(200, text, { 'content-type': 'text/plain' });
const PAGES = { '/': linksTo('/open', '/secret'), '/open': 'open', '/secret': 'secret' };
const NO_SECRET = 'User-agent: *\nDisallow: /secret\n';

test('fetches robots.txt once, first, and obeys it', async () => {
  const site = await serveSite({ ...PAGES, '/robots.txt': robots(NO_SECRET) });
  const { ends } = await crawled(site.origin, { perHost: 4 });
  expect(ends).toEqual({ '/': 'stored', '/open': 'stored', '/secret': 'robots' });
  expect(site.requests).toEqual(['/robots.txt', '/', '/open']);
});

test('goes by the group for its own name', async () => {
  const rules = robots(`${NO_SECRET}\nUser-agent: ownbot\nDisallow: /open`);
  const site = await serveSite({ ...PAGES, '/robots.txt': rules });
  expect((await crawled(site.origin, { userAgent: 'OwnBot/2' })).stored).toEqual(['/', '/secret']);
});

test.each([401, 403, 404, 410])('takes a %i to allow everything', async (status) => {
  const site = await serveSite({ ...PAGES, '/robots.txt': reply(status, NO_SECRET) });
  expect((await crawled(site.origin)).stored).toHaveLength(3);
});

test.each([
  ['answers 503', reply(503)],
  ['answers 429', reply(429)],
  ['never answers', () => {}],
  [
    'is cut off',
    (_, response) => response.writeHead(200).write('User-agent: *\n', () => response.destroy()),
  ],
])('fetches nothing while robots.txt %s, and says so', async (_, route) => {
  const site = await serveSite({ ...PAGES, '/robots.txt': route });
  const { ends } = await crawled([site.origin, `${site.origin}/open`], {
    retries: 1,
    timeout: 1000,
  });
  expect(ends).toEqual({ '/': 'robots-unavailable', '/open': 'robots-unavailable' });
  expect(site.requests).toEqual(['/robots.txt', '/robots.txt']);
});

test('carries on once robots.txt is back', async () => {
  const site = await serveSite({ ...PAGES, '/robots.txt': inTurn(reply(500), robots(NO_SECRET)) });
  expect((await crawled(site.origin)).stored).toEqual(['/', '/open']);
});

test('follows five redirects, across hosts, and takes more as no file', async () => {
  const hops = await serveSite(({ pathname }) => {
    const left = Number(pathname.slice(1));
    return left === 0 ? robots(NO_SECRET) : redirect(`/${left - 1}`);
  });
  const storedAfter = async (count) => {
    const site = await serveSite({
      ...PAGES,
      '/robots.txt': redirect(`${hops.origin}/${count - 1}`),
    });
    return (await crawled(site.origin)).stored.length;
  };
  expect([await storedAfter(5), await storedAfter(6)]).toEqual([2, 3]);
});

test('reads the first 500 KiB and no more', async () => {
  const filler = (kibibytes) => `${'#'.repeat(1023)}\n`.repeat(kibibytes);
  const text = `User-agent: *\n${filler(499)}Disallow: /secret\n${filler(2)}Disallow: /open\n`;
  const site = await serveSite({ ...PAGES, '/robots.txt': robots(text) });
  expect((await crawled(site.origin)).stored).toEqual(['/', '/open']);
});

test('fetches robots.txt again after a day', async () => {
  vi.useFakeTimers({ toFake: ['Date'], shouldAdvanceTime: true });
  onTestFinished(() => vi.useRealTimers());
  const site = await serveSite({ ...PAGES, '/robots.txt': inTurn(robots(''), robots(NO_SECRET)) });
  const priority = {
    score: () => 0,
    learn: ({ url }) => url.endsWith('/open') && vi.setSystemTime(Date.now() + 25 * 3600_000),
  };
  expect((await crawled(site.origin, { priority })).ends['/secret']).toBe('robots');
});

test('obeys robots tags and headers, but not those for other crawlers', async () => {
  const site = await serveSite({
    '/': linksTo('/noindex', '/nofollow', '/header', '/other'),
    '/noindex': `<meta name=ROBOTS content="NoIndex">${linksTo('/behind-noindex')}`,
    '/nofollow': `<meta name=weblode content=nofollow>${linksTo('/behind-nofollow')}`,
    '/header': reply(200, linksTo('/behind-header'), {
      'x-robots-tag': ['max-snippet: 5', 'none'],
    }),
    '/other': reply(200, '<meta name=otherbot content=noindex>', {
      'x-robots-tag': 'otherbot: nofollow, noindex',
    }),
    '/behind-noindex': 'found',
  });
  const { stored, ends, skips } = await crawledWithSkips(site.origin);
  expect(stored).toEqual(['/', '/nofollow', '/other', '/behind-noindex']);
  expect(ends).toMatchObject({ '/noindex': 'noindex', '/header': 'noindex' });
  expect(Object.values(skips)).toEqual(['nofollow', 'nofollow']);
});
