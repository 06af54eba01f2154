import { inTurn, linksTo, redirect, reply, serveSite } from '@weblode/test-support/site';
import { expect, test } from 'vitest';
import { collect, newCorpus } from '../../test/corpus.js';
import { exportDocuments, search } from '../index.js';
import {
  crawlInto,
  fetchUrls,
  openCrawl,
  planCrawl,
  readPlan,
  sharePlan,
  status,
  unstoredUrls,
} from './index.js';

const pathOf = (url) => new URL(url).pathname;
const storedPaths = async (corpus, where) =>
  (await collect(exportDocuments(corpus, { where }))).map(({ id }) => pathOf(id));
const chain = () =>
  serveSite({ '/': linksTo('/a'), '/a': linksTo('/b'), '/b': linksTo('/c'), '/c': 'end' });

test('stores pages and linked documents, and explains every other URL', async () => {
  const site = await serveSite({
    '/robots.txt': 'User-agent: *\nDisallow: /secret',
    '/': `<title>Home</title>${linksTo('/memo', '/old', '/dead', '/secret', '/a.mp3', '/junk', 'http://127.0.0.2:1/')}`,
    '/memo': reply(200, '{\\rtf1\\ansi quarterly walrus\\par}', {
      'content-type': 'application/octet-stream',
    }),
    '/old': redirect('/latin'),
    '/latin': reply(200, Buffer.from('<meta charset=windows-1252>caf\xe9', 'latin1')),
    '/junk': reply(200, Buffer.from([0, 1, 2, 3, 255, 0, 7]), {
      'content-type': 'application/octet-stream',
    }),
  });
  const corpus = await newCorpus();
  const progress = [];
  await crawlInto(corpus, [site.origin], {
    label: 'site',
    onProgress: (each) => progress.push(each),
  });

  expect(await collect(exportDocuments(corpus))).toMatchObject([
    { id: `${site.origin}/`, title: 'Home', label: 'site' },
    { mime: 'application/rtf', text: expect.stringContaining('walrus') },
    { id: `${site.origin}/latin`, text: 'café' },
  ]);
  const reasons = (await collect(unstoredUrls(corpus))).map(({ url, reason }) => [
    pathOf(url),
    reason,
  ]);
  expect(Object.fromEntries(reasons)).toEqual({
    ...{ '/old': 'redirect', '/dead': 'not-found', '/secret': 'robots' },
    ...{ '/a.mp3': 'sound', '/junk': 'unreadable', '/': 'out-of-scope' },
  });
  expect(await status(corpus)).toMatchObject({
    documents: 3,
    queued: 0,
    urls: { stored: 3, failed: 2, skipped: 3 },
  });
  expect(progress.at(-1)).toMatchObject({
    done: 3,
    total: 3,
    detail: expect.stringMatching(/pages\/s, 0 queued, 2 failed/),
  });
});

test('reports a page even though the next is never answered', async () => {
  const site = await serveSite({ '/': linksTo('/stalled'), '/stalled': () => {} });
  const stop = new AbortController();
  const onProgress = ({ done, total }) => done > 0 && stop.abort(`${done} of ${total}`);
  await expect(
    crawlInto(await newCorpus(), [site.origin], { signal: stop.signal, onProgress }),
  ).rejects.toBe('1 of 2');
});

test.each([[{ maxPages: 2 }], [{ depth: 1 }], [{ exclude: ['/b'] }]])(
  'carries on from a crawl with %j',
  async (limit) => {
    const [site, corpus] = [await chain(), await newCorpus()];
    expect(await crawlInto(corpus, [site.origin], limit)).toMatchObject({ stored: 2 });
    expect(await crawlInto(corpus, [site.origin])).toMatchObject({ stored: 2, queued: 0 });
    expect(await crawlInto(corpus, [site.origin], { label: 'late' })).toMatchObject({ stored: 0 });
    expect(site.pages()).toEqual(['/', '/a', '/b', '/c']);
    expect(await storedPaths(corpus, ['label:late'])).toHaveLength(4);
  },
);

test("leaves another crawl's queue alone, unless it is in scope", async () => {
  const [first, second, corpus] = [await chain(), await chain(), await newCorpus()];
  await crawlInto(corpus, [first.origin], { maxPages: 1 });
  await crawlInto(corpus, [second.origin]);
  expect(first.pages()).toEqual(['/']);
  await crawlInto(corpus, [first.origin, second.origin]);
  expect(await status(corpus)).toMatchObject({ documents: 8, queued: 0 });
});

test('counts depth from its own seeds, though another crawl has been there', async () => {
  const [site, corpus] = [await chain(), await newCorpus()];
  await crawlInto(corpus, [site.origin], { depth: 1 });
  await crawlInto(corpus, [`${site.origin}/a`], { depth: 1, label: 'second' });
  expect([await storedPaths(corpus), await storedPaths(corpus, ['label:second'])]).toEqual([
    ['/', '/a', '/b'],
    ['/a', '/b'],
  ]);
});

test('follows a seed off its site, though as a link it was not followed', async () => {
  const [other, corpus] = [await chain(), await newCorpus()];
  const site = await serveSite({ '/': linksTo('/away'), '/away': redirect(other.origin) });
  await crawlInto(corpus, [site.origin]);
  expect(await crawlInto(corpus, [`${site.origin}/away`])).toMatchObject({ stored: 4 });
});

test('tries again on the next run what may have passed, but not a dead link', async () => {
  const site = await serveSite({
    '/': linksTo('/flaky', '/dead'),
    '/flaky': inTurn(reply(500), 'back'),
  });
  const corpus = await newCorpus();
  await crawlInto(corpus, [site.origin], { retries: 0 });
  expect(await crawlInto(corpus, [site.origin])).toMatchObject({ stored: 1, failed: 0 });
  expect(site.pages()).toEqual(['/', '/flaky', '/dead', '/flaky']);
});

test('fetches a list once, and tells what became of each URL', async () => {
  const site = await serveSite({
    '/a': linksTo('/linked'),
    '/old': redirect('/a'),
    '/broken': reply(500),
    '/linked': 'linked',
  });
  const corpus = await newCorpus();
  const urls = ['/old', '/broken', '/a#part'].map((path) => site.origin + path);
  const expected = [
    { id: `${site.origin}/a` },
    { id: null, reason: 'server-error' },
    { id: `${site.origin}/a` },
  ];
  expect(await fetchUrls(corpus, urls, { retries: 0 })).toMatchObject(expected);
  const requests = site.requests.length;
  expect(await fetchUrls(corpus, urls)).toMatchObject(expected);
  expect(site.requests).toHaveLength(requests);

  await crawlInto(corpus, [urls[0]]);
  expect(await storedPaths(corpus)).toEqual(['/a', '/linked']);
});

test('shares a plan with another process, which works on one host', async () => {
  const [site, corpus] = [await chain(), await newCorpus()];
  const plan = planCrawl([site.origin], { depth: 1, label: 'shared' });
  await (await openCrawl(corpus, plan)).queue();
  await sharePlan(corpus, plan);
  const worker = await openCrawl(corpus, await readPlan(corpus, plan.id));
  await collect(worker.run({ host: (await worker.frontier.hosts())[0] }));
  expect(await storedPaths(corpus, ['label:shared'])).toEqual(['/', '/a']);
  await sharePlan(corpus, { ...plan, format: 99 });
  await expect(readPlan(corpus, plan.id)).rejects.toMatchObject({ code: 'newer-format' });
});

/** A page that answers 304 to a request with its validator. */
const conditional = (body, header, value, asked) => (request, response) =>
  reply(request.headers[asked] === value ? 304 : 200, body, { [header]: value })(request, response);

test('refreshes: asks conditionally, replaces what changed and marks what went', async () => {
  const routes = {
    '/': linksTo('/etag', '/dated', '/leaving', '/down', '/news'),
    '/etag': conditional('tagged', 'etag', '"1"', 'if-none-match'),
    '/dated': conditional('dated', 'last-modified', new Date(0).toUTCString(), 'if-modified-since'),
    '/leaving': 'soon gone',
    '/down': 'kept',
    '/news': 'walrus',
  };
  const [site, corpus] = [await serveSite(routes), await newCorpus()];
  const refresh = async (options) => {
    const results = [];
    await crawlInto(corpus, [site.origin], {
      refresh: true,
      retries: 0,
      ...options,
      onResult: (each) => results.push(each),
    });
    return results.map(({ url, outcome, status }) => `${pathOf(url)} ${status} ${outcome}`);
  };
  await crawlInto(corpus, [site.origin]);
  Object.assign(routes, {
    '/news': `narwhal ${linksTo('/new')}`,
    '/new': 'new',
    '/leaving': undefined,
    '/down': reply(500),
  });

  expect([...(await refresh({ maxPages: 2 })), ...(await refresh({ refresh: false }))]).toEqual([
    ...['/ 200 unchanged', '/etag 304 unchanged', '/dated 304 unchanged', '/leaving 404 gone'],
    ...['/down 500 failed', '/news 200 stored', '/new 200 stored'],
  ]);
  expect([await search(corpus, 'walrus'), await search(corpus, 'narwhal')]).toMatchObject([
    [],
    [{}],
  ]);
  const conditionOf = async (path) =>
    (await corpus.store.documents.get(site.origin + path)).condition;
  expect([await conditionOf('/leaving'), await conditionOf('/down')]).toEqual(['gone', 'whole']);

  routes['/leaving'] = 'soon gone';
  const third = await refresh();
  expect(third[0]).toBe('/news 200 unchanged');
  expect(await conditionOf('/leaving')).toBe('whole');
});

test('keeps calling a page gone for as long as it is', async () => {
  const [site, corpus] = [await serveSite({ '/': inTurn('here', reply(410)) }), await newCorpus()];
  await crawlInto(corpus, [site.origin]);
  for (const _ of [1, 2])
    expect(await crawlInto(corpus, [site.origin], { refresh: true })).toMatchObject({ gone: 1 });
});

test('refreshes a page behind a cookie, and one that only a sitemap outside the prefix lists', async () => {
  const site = await serveSite({
    '/docs/': (request, response) =>
      (request.headers.cookie ? reply(200, 'in') : redirect('/docs/gate'))(request, response),
    '/docs/gate': reply(302, '', { location: '/docs/', 'set-cookie': 'ok=1' }),
    '/sitemap.xml': '<urlset><url><loc>/docs/listed</loc></url></urlset>',
    '/docs/listed': 'listed',
  });
  const corpus = await newCorpus();
  const crawl = (refresh) =>
    crawlInto(corpus, [`${site.origin}/docs/`], { scope: 'prefix', sitemaps: true, refresh });
  await crawl(false);
  expect(await crawl(true)).toMatchObject({ failed: 0 });
  expect(site.pages().filter((path) => path === '/docs/listed')).toHaveLength(2);
  expect((await status(corpus)).conditions).toEqual([{ value: 'whole', count: 2 }]);
});

test('tells and keeps what could not be read of a page', async () => {
  const mail =
    'Subject: a\r\nContent-Type: multipart/mixed; boundary=x\r\n\r\n--x\r\nContent-Type: application/pdf; name=b.pdf\r\n\r\n%PDF-1.4 cut\r\n--x--';
  const site = await serveSite({ '/': reply(200, mail, { 'content-type': 'message/rfc822' }) });
  const corpus = await newCorpus();
  const heard = [];
  await crawlInto(corpus, [`${site.origin}/`], { onWarning: (message) => heard.push(message) });
  const [{ id, warnings }] = await collect(exportDocuments(corpus));
  expect(warnings[0].message).toContain('b.pdf');
  expect(heard).toEqual([`${id}: ${warnings[0].message}`]);
});
