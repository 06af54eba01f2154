import { linksTo, redirect, serveSite } from '@weblode/test-support/site';
import { expect, test } from 'vitest';
import { guardAddresses } from '../src/http/steps/addresses.js';
import { createHttpFetcher, openUrl } from '../src/index.js';
import { crawled } from './results.js';

/** Every name leads to this machine. */
const lookup = (_, __, done) => done(null, [{ address: '127.0.0.1', family: 4 }]);
const named = (name, { origin }) => origin.replace('127.0.0.1', name);
const local = { lookup, delay: 0, scope: 'any', sitemaps: true };

async function sites(route, path = '/') {
  const inner = await serveSite({ '/inner': 'private' });
  const target = `${named('inner.test', inner)}/inner`;
  const outer = await serveSite({ '/': 'home', [path]: route(target) });
  return { inner, seed: named('outer.test', outer) };
}

test.each([
  ['a redirect', redirect, '/'],
  ['a link', linksTo, '/'],
  ['a meta refresh', (url) => `<meta http-equiv=refresh content="0;url=${url}">`, '/'],
  ['a sitemap that robots.txt names', (url) => `Sitemap: ${url}`, '/robots.txt'],
  ['a redirect of robots.txt', redirect, '/robots.txt'],
])('refuses another private host behind %s, unless all are allowed', async (_, route, path) => {
  const { inner, seed } = await sites(route, path);
  const { ends } = await crawled(seed, local);
  expect([Object.values(ends).includes('private-address'), inner.requests]).toEqual([true, []]);
  await crawled(seed, { ...local, allowPrivate: true });
  expect(inner.pages()).toContain('/inner');
});

test('refuses before any fetcher is asked', async () => {
  const asked = new Set();
  const { seed } = await sites(redirect);
  const http = createHttpFetcher();
  const fetcher = (request) => asked.add(new URL(request.url).hostname) && http(request);
  await crawled(seed, { ...local, fetcher });
  expect([...asked]).toEqual(['outer.test']);
});

test('judges the answer that the socket gets, whatever an earlier one was', async () => {
  const { inner, seed } = await sites(redirect);
  const failures = [new Error('not yet')];
  const changing = (name, options, done) =>
    name === 'inner.test' && failures.length > 0
      ? done(failures.pop())
      : lookup(name, options, done);
  const { ends } = await crawled(seed, { lookup: changing, delay: 0 });
  expect([ends['/inner'], inner.requests]).toEqual(['private-address', []]);
});

test("allows a private seed's own host, on any port and under www", async () => {
  const other = await serveSite({ '/other': 'page' });
  const site = await serveSite({ '/': redirect(`${named('www.site.test', other)}/other`) });
  expect((await crawled(named('site.test', site), local)).stored).toEqual(['/other']);
});

test.each(['site.test', 'www.site.test'])(
  'does not let a public seed turn private as %s',
  async (name) => {
    // The step is asked alone, so nothing connects to either answer.
    const answers = ['8.8.8.8'];
    const step = guardAddresses({
      trustedHosts: ['site.test'],
      lookup: (_, __, done) => done(null, [{ address: answers.pop() ?? '127.0.0.1', family: 4 }]),
    });
    const addressOf = (host) =>
      step(
        ({ lookup }) =>
          new Promise((resolve) => lookup(host, {}, (error, address) => resolve(error ?? address))),
      )({ url: `http://${host}/` }).catch((error) => error);
    expect(await addressOf('site.test')).toBe('8.8.8.8');
    expect(await addressOf(name)).toMatchObject({ reason: 'private-address' });
  },
);

test.each(['127.0.0.1', 'site.test', '0x7f.1', '[::ffff:127.0.0.1]'])(
  'can refuse even the seed, as %s',
  async (name) => {
    const site = await serveSite({ '/': 'private' });
    const { ends } = await crawled(named(name, site), { lookup, refusePrivate: true });
    expect([ends, site.requests]).toEqual([{ '/': 'private-address' }, []]);
  },
);

test('holds a single URL to the same rule', async () => {
  const { inner, seed } = await sites(redirect);
  const options = { lookup, signal: new AbortController().signal };
  expect([await openUrl(seed, options), inner.requests]).toMatchObject([
    { reason: 'private-address' },
    [],
  ]);
  expect(await openUrl(seed, { ...options, allowPrivate: true })).toMatchObject({ status: 200 });
});
