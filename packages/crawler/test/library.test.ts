import { setTimeout } from 'node:timers/promises';
import { inTurn, linksTo, redirect, reply, serveSite } from '@weblode/test-support/site';
import { expect, test } from 'vitest';
import { crawl, createCrawler, fetchEach, identify, MemoryFrontier } from '../src/index.js';
import { crawled } from './results.js';

const PATHS = Array.from({ length: 30 }, (_, i) => `/p${i}`);
const wideSite = () =>
  serveSite(({ pathname }) => (pathname === '/' ? linksTo(...PATHS) : `at ${pathname}`));

test('fetches no further ahead than its concurrency, and stops on break', async () => {
  const site = await wideSite();
  const frontier = new MemoryFrontier();
  let seen = 0;
  for await (const _ of crawl(site.origin, { frontier, perHost: 8, concurrency: 3 })) {
    await setTimeout(100);
    expect(site.pages().length).toBeLessThanOrEqual(++seen + 3);
    if (seen === 3) break;
  }
  await crawled(site.origin, { frontier });
  expect(new Set(site.pages()).size).toBe(31);
});

test('throws the reason of an abort, and hands back what was under way', async () => {
  const stop = new AbortController();
  const site = await serveSite({ '/': inTurn(() => stop.abort(new Error('enough')), 'page') });
  const frontier = new MemoryFrontier();
  await expect(crawled(site.origin, { frontier, signal: stop.signal })).rejects.toThrow('enough');
  expect((await frontier.lookUp(`${site.origin}/`)).state).toBe('waiting');
  expect((await crawled(site.origin, { frontier })).stored).toEqual(['/']);
});

test('finishes what is under way when told to drain, and takes no more', async () => {
  const drain = new AbortController();
  const site = await serveSite({
    '/': (_, response) => {
      drain.abort();
      response.end(`<html>${linksTo('/next')}`);
    },
  });
  expect((await crawled(site.origin, { drain: drain.signal })).ends).toEqual({ '/': 'stored' });
});

test('renews the lease of a slow page', async () => {
  const site = await serveSite({
    '/': (_, response) => setTimeout(900).then(() => response.end('slow')),
  });
  expect((await crawled(site.origin, { leaseDuration: 300 })).stored).toEqual(['/']);
  expect(site.pages()).toEqual(['/']);
});

test('fails a page that its reader throws on, and goes on', async () => {
  const site = await serveSite({ '/a': 'a', '/b': 'b' });
  const reader = ({ url }) =>
    url.endsWith('a') ? Promise.reject(new Error('no good')) : { content: 1, links: [], text: '' };
  const { at } = await crawled([`${site.origin}/a`, `${site.origin}/b`], { reader });
  expect([at('/a').reason, at('/a').detail, at('/b').content]).toEqual([
    'unreadable',
    'no good',
    1,
  ]);
});

test('re-ranks waiting URLs as a priority learns, and keeps what it learnt', async () => {
  const links = ['x1', 'y1', 'x2', 'y2', 'x3', 'y3'].map(
    (name) => `<a href=/${name}>${name[0]}</a>`,
  );
  const site = await serveSite(({ pathname }) =>
    pathname === '/' ? links.join('') : pathname === '/y1' ? 'gold' : 'dust',
  );
  const prospector = (rich = '') => ({
    score: ({ trail }) => Number(trail.link?.anchor === rich),
    learn({ content, request }) {
      if (content.text === 'gold') rich = request.trail.link.anchor;
    },
    memory: { name: 'gold', save: () => rich, restore: (saved) => (rich = saved) },
  });
  const frontier = new MemoryFrontier();
  const first = await crawled(site.origin, { frontier, priority: prospector(), maxPages: 4 });
  const second = await crawled(site.origin, { frontier, priority: prospector() });
  expect([first.stored, second.stored]).toEqual([
    ['/', '/x1', '/y1', '/y2'],
    ['/y3', '/x2', '/x3'],
  ]);
});

test('works one host at a time, in batches', async () => {
  const [site, other] = [await wideSite(), await wideSite()];
  const crawler = await createCrawler([site.origin, other.origin]);
  await crawler.seed();
  for (const expected of [20, 31, 31]) {
    for await (const { url } of crawler.run({ host: new URL(site.origin).host, maxPages: 20 }))
      expect(url).toContain(site.origin);
    expect(site.requests).toHaveLength(expected + 1);
  }
  expect(other.requests).toEqual([]);
});

test('fetches each file of a list, whatever its type and wherever it has moved', async () => {
  const site = await serveSite({
    '/robots.txt': 'User-agent: *\nDisallow: /secret',
    '/a.mp3': reply(200, 'sound', { 'content-type': 'audio/mpeg' }),
    '/moved': redirect('/a.mp3'),
  });
  const fetched = {};
  for await (const { url, body, reason } of fetchEach(
    ['/a.mp3', '/moved', '/secret', '/dead'].map((path) => site.origin + path),
  )) {
    fetched[new URL(url).pathname] = reason ?? Buffer.from(body).toString();
  }
  expect(fetched).toEqual({
    '/a.mp3': 'sound',
    '/moved': 'sound',
    '/secret': 'robots',
    '/dead': 'not-found',
  });
});

test.each([
  [{ depth: -1 }],
  [{ perHost: 0 }],
  [{ delay: Number.NaN }],
  [{ maxPages: 1.5 }],
  [{ scope: 'world' }],
  [{ include: '*' }],
  [{ headers: { 'x-a': 'line\r\nbreak' } }],
  [{ userAgent: '日本' }],
])('refuses %j before any request', async (options) => {
  const site = await wideSite();
  await expect(crawled(site.origin, options)).rejects.toMatchObject({ code: 'invalid-option' });
  expect(site.requests).toEqual([]);
});

test('reads a seed as people write it', () => {
  const urls = [
    'example.org/a',
    ' localhost:8080 ',
    '127.0.0.1:81',
    'HTTP://Bücher.example:80/#top',
  ].map((seed) => identify(seed).url);
  expect(urls).toEqual([
    'https://example.org/a',
    'http://localhost:8080/',
    'http://127.0.0.1:81/',
    'http://xn--bcher-kva.example/',
  ]);
  for (const seed of [
    '',
    'two words',
    'ftp://me:hunter2@example.org/',
    './page.html',
    'mailto:a@example.org',
  ]) {
    expect(() => identify(seed)).toThrow(/^(?!.*hunter2).*is not an http/);
  }
});
