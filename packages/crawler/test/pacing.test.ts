import { inTurn, linksTo, reply, serveSite } from '@weblode/test-support/site';
import { expect, onTestFinished, test, vi } from 'vitest';
import { crawl, MemoryFrontier } from '../src/index.js';
import { crawled } from './results.js';

/** Its clock stands still, except that it skips each rest during which no request is open. */
function clockedFrontier() {
  const clock = { now: 0, open: 0 };
  const settled = (isHeld) => clock.open-- > 0 && isHeld;
  const frontier = new (class extends MemoryFrontier {
    async lease(options) {
      const { leases, wait } = await super.lease(options);
      clock.open += leases.length;
      if (clock.open > 0 || !wait) return { leases, wait };
      clock.now += wait;
      return this.lease(options);
    }
    complete = (...given) => super.complete(...given).then(settled);
    retry = (...given) => super.retry(...given).then(settled);
  })({ now: () => clock.now });
  return { frontier, clock };
}

/** Crawls a site, and gives the gaps between its requests on the frontier's clock. */
async function pacedCrawl(routes, options) {
  const { frontier, clock } = clockedFrontier();
  const times = [];
  const site = await serveSite(({ pathname }) => {
    times.push(clock.now);
    return routes[pathname];
  });
  const crawl = await crawled(site.origin, { ...options, frontier });
  return { ...crawl, site, gaps: times.slice(1).map((time, i) => time - times[i]) };
}

const THREE = { '/': linksTo('/a', '/b'), '/a': 'a', '/b': 'b' };

test.each([
  ['the delay', {}, { delay: 5000, perHost: 1 }],
  [
    'a longer Crawl-delay',
    { '/robots.txt': 'User-agent: *\nCrawl-delay: 5' },
    { delay: 10, perHost: 4 },
  ],
])('keeps %s between all requests, robots.txt included', async (_, routes, options) => {
  const { gaps } = await pacedCrawl({ ...THREE, ...routes }, options);
  expect(gaps.map((gap) => Math.floor(gap / 1000))).toEqual([5, 5, 5]);
});

test.each([1, 3])('keeps %i requests open to a host', async (perHost) => {
  const paths = Array.from({ length: 6 }, (_, i) => `/p${i}`);
  const open = [];
  let most = 0;
  const held = (_, response) => {
    most = Math.max(most, open.push(response));
    if (open.length === perHost)
      setTimeout(() => open.splice(0).map((each) => each.end('page')), 20);
  };
  const site = await serveSite(({ pathname }) => (paths.includes(pathname) ? held : undefined));
  const { stored } = await crawled(
    paths.map((path) => site.origin + path),
    { perHost },
  );
  expect([stored.length, most]).toEqual([6, perHost]);
});

test.each([
  ['seconds', () => ({ 'retry-after': '60' })],
  [
    'a date on a clock that is wrong',
    () => ({ date: new Date(0).toUTCString(), 'retry-after': new Date(60_000).toUTCString() }),
  ],
])('rests a host for a Retry-After in %s, then fetches the page', async (_, headers) => {
  const { stored, gaps } = await pacedCrawl({
    ...THREE,
    '/a': inTurn(reply(429, '', headers()), 'a'),
  });
  expect([stored.sort(), Math.floor(gaps[2] / 1000)]).toEqual([['/', '/a', '/b'], 60]);
});

test('tells the frontier how slow a host was', async () => {
  const spent = vi
    .spyOn(performance, 'eventLoopUtilization')
    .mockReturnValue({ idle: 1490, active: 10 });
  onTestFinished(() => spent.mockRestore());
  const reports = [];
  const frontier = new (class extends MemoryFrontier {
    complete = (lease, completion) =>
      super.complete(lease, { ...completion, report: void reports.push(completion.report) });
  })();
  await crawled((await serveSite({ '/': 'slow' })).origin, { frontier });
  expect(reports[0].latency).toBe(1500);
});

test('lets neither a stalled host nor a resting one hold up another', async () => {
  const stalled = await serveSite({ '/': () => {} });
  const resting = await serveSite({ '/': reply(429, '', { 'retry-after': '3600' }) });
  const quick = await serveSite(THREE);
  const urls = [];
  for await (const { url } of crawl([stalled.origin, resting.origin, quick.origin], {
    timeout: 600_000,
  })) {
    if (urls.push(url) === 3) break;
  }
  expect(urls).toEqual(['/', '/a', '/b'].map((path) => quick.origin + path));
});

test('leaves a URL queued rather than wait longer than maxWait', async () => {
  const site = await serveSite({ '/': reply(503, '', { 'retry-after': '3600' }) });
  const frontier = new MemoryFrontier();
  expect((await crawled(site.origin, { frontier, maxWait: 60_000 })).results).toEqual([]);
  expect(await frontier.pending()).toBe(1);
});

test('retries what may pass, backing off, and nothing else', async () => {
  const { site, ends, gaps } = await pacedCrawl({
    '/': inTurn(reply(500), (request) => request.socket.destroy(), linksTo('/404', '/403')),
    '/403': reply(403),
  });
  expect(ends).toEqual({ '/': 'stored', '/404': 'not-found', '/403': 'http-error' });
  expect(site.pages()).toEqual(['/', '/', '/', '/404', '/403']);
  expect(gaps.slice(1, 3).map((gap) => Math.floor(gap / 100))).toEqual([5, 10]);
});

test('gives up on a host that has stopped answering, without trying every URL', async () => {
  const paths = Array.from({ length: 40 }, (_, i) => `/p${i}`);
  const site = await serveSite({
    '/': linksTo(...paths),
    ...Object.fromEntries(paths.map((path) => [path, (request) => request.socket.destroy()])),
  });
  // Its rests are over as soon as they begin.
  const frontier = new (class extends MemoryFrontier {
    complete = (lease, completion) => super.complete(lease, { ...completion, report: undefined });
  })();
  const { results } = await crawled(site.origin, { frontier, retries: 0 });
  expect(site.pages()).toHaveLength(11);
  expect(results.filter(({ reason }) => reason === 'host-down')).toHaveLength(30);
});
