import { linksTo, redirect, reply, serveSite } from '@weblode/test-support/site';
import { expect, test } from 'vitest';
import { crawled, crawledWithSkips } from './results.js';

test('makes one page of a redirect and its target', async () => {
  const site = await serveSite({
    '/': linksTo('/old', '/new'),
    '/old': redirect('/new', 301),
    '/new': 'new',
  });
  const { stored, at } = await crawled(site.origin);
  expect(stored).toEqual(['/', '/new']);
  expect(at('/old')).toMatchObject({ outcome: 'redirected', detail: `${site.origin}/new` });
  expect(site.pages()).toEqual(['/', '/old', '/new']);
});

test('checks robots.txt and scope at every hop', async () => {
  const outside = await serveSite({ '/': 'outside' });
  const site = await serveSite({
    '/robots.txt': 'User-agent: *\nDisallow: /secret',
    '/': linksTo('/a', '/b'),
    '/a': redirect('/a2'),
    '/a2': redirect('/secret', 307),
    '/b': redirect(outside.origin),
  });
  const { ends, skips } = await crawledWithSkips(site.origin);
  expect([ends['/secret'], skips[`${outside.origin}/`]]).toEqual(['robots', 'out-of-scope']);
  expect([site.requests.includes('/secret'), outside.requests]).toEqual([false, []]);
});

test('goes on where a seed redirects to', async () => {
  const moved = await serveSite({ '/home': linksTo('/a'), '/a': linksTo('/b'), '/b': 'b' });
  const site = await serveSite({ '/': redirect(`${moved.origin}/home`) });
  expect((await crawled(site.origin, { depth: 1 })).stored).toEqual(['/home', '/a']);
});

test.each([
  ['to itself', ({ pathname }) => redirect(pathname)],
  ['between two linked pages', ({ pathname }) => redirect(pathname === '/a' ? '/b' : '/a')],
  ['ever onward', ({ pathname }) => redirect(`${pathname}x`)],
  [
    'by meta refresh',
    ({ pathname }) =>
      `<meta http-equiv=refresh content="0;url=${pathname === '/a' ? '/b' : '/a'}">`,
  ],
])('stops a loop that leads %s', async (_, route) => {
  const site = await serveSite((url) => (url.pathname === '/robots.txt' ? undefined : route(url)));
  const { results } = await crawled([`${site.origin}/a`, `${site.origin}/b`]);
  expect(results.at(-1)).toMatchObject({ outcome: 'failed', reason: 'redirect-loop' });
  expect(site.pages().length).toBeLessThanOrEqual(22);
});

test('comes back from a redirect that sets a cookie', async () => {
  const site = await serveSite({
    '/': (request, response) =>
      (request.headers.cookie === 'ok=1' ? reply(200, 'welcome') : redirect('/gate'))(
        request,
        response,
      ),
    '/gate': reply(302, '', { location: '/', 'set-cookie': 'ok=1' }),
  });
  expect((await crawled(site.origin)).at('/').content.text).toBe('welcome');
});

test('reads a Location in raw UTF-8, and fails one that leads nowhere', async () => {
  const site = await serveSite({
    '/': linksTo('/raw', '/none', '/file'),
    '/raw': redirect(Buffer.from('/café').toString('latin1')),
    '/none': reply(302),
    '/file': redirect('file:///no/such/file'),
    '/caf%C3%A9': 'café',
  });
  const { ends } = await crawled(site.origin);
  expect(ends).toMatchObject({
    '/caf%C3%A9': 'stored',
    '/none': 'bad-response',
    '/file': 'bad-response',
  });
});

test('takes a quick meta refresh as a redirect, and a slow one as a link', async () => {
  const refresh = (content) => `<meta http-equiv="Refresh" content="${content}">`;
  const site = await serveSite({
    '/': linksTo('/quick', '/slow', '/reload', '/scriptless'),
    '/quick': refresh("0; URL='/a'"),
    '/slow': refresh('60,/b'),
    '/reload': refresh('5'),
    '/scriptless': `<noscript>${refresh('0;url=/enable-scripts')}</noscript>`,
    '/a': 'a',
    '/b': 'b',
  });
  const { stored, ends } = await crawled(site.origin);
  expect(ends['/quick']).toBe('meta-refresh');
  expect(stored.sort()).toEqual(['/', '/a', '/b', '/reload', '/scriptless', '/slow']);
});

test('drops a true copy for its canonical page, and keeps a page that names the wrong one', async () => {
  const page = (canonical, text) => `<link rel=canonical href="${canonical}">${text}`;
  const site = await serveSite({
    '/': linksTo('/a?ref=1', '/a?ref=2', '/wrong', '/dead'),
    '/a?ref=1': page('/a', 'article'),
    '/a?ref=2': reply(200, 'article', { link: '</a>; rel="canonical"' }),
    '/a': page('/a', 'article'),
    '/wrong': page('/', 'its own text'),
    '/dead': page('/missing', 'the only copy'),
  });
  const { stored, ends } = await crawled(site.origin);
  expect(stored.sort()).toEqual(['/', '/a', '/dead', '/wrong']);
  expect([ends['/a?ref=1'], ends['/a?ref=2']]).toEqual(['canonical', 'canonical']);
});
