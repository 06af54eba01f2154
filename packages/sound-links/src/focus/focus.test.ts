import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { Focus } from '../index.js';

const HOME = 'http://example.org';
const range = (length) => Array.from({ length }, (_, i) => i);
const to = (path, anchor = '', more = {}) => ({ url: HOME + path, element: 'a', anchor, ...more });
const candidate = (link, depth = 1, referrer = `${HOME}/`) => ({
  url: link.url,
  depth,
  referrer,
  trail: { link },
});

/** Crawls `site`, a function from a path to its links, and returns the paths in the order fetched. */
function crawl(site, focus, { pages = 1000, textOf = () => '' } = {}) {
  const waiting = [candidate(to('/'), 0, null)];
  const seen = new Set([`${HOME}/`]);
  const order = [];
  while (waiting.length > 0 && order.length < pages) {
    const scores = waiting.map((each) => focus.score(each));
    const [request] = waiting.splice(scores.indexOf(Math.max(...scores)), 1);
    const path = request.url.slice(HOME.length);
    const links = site(path) ?? [];
    order.push(path);
    focus.learn({ request, outcome: 'stored', links, content: { text: textOf(path) } });
    for (const link of links) {
      if (seen.has(link.url) || link.url.endsWith('.mp3')) continue;
      seen.add(link.url);
      waiting.push(candidate(link, request.depth + 1, request.url));
    }
  }
  return order;
}

/** No word on it is in the prior. Of four folders, the last has the sound. */
function folders(path) {
  if (path === '/')
    return ['ka', 'ki', 'ku', 'ke'].flatMap((folder) =>
      range(30).map((i) => to(`/${folder}/${i}`)),
    );
  return [to('/jingle.mp3'), ...(path.startsWith('/ke/') ? [to(`${path}.mp3`)] : [])];
}

const lastOf = (order, pattern) => order.findLastIndex((path) => pattern.test(path));

describe('a focus on sound', () => {
  test('starts with feeds and playlists, then the words of its prior', () => {
    const links = [
      to('/login'),
      to('/x'),
      to('/y', 'Listen'),
      to('/z.m3u'),
      to('/n', '', { type: 'application/rss+xml' }),
    ];
    const order = crawl((path) => (path === '/' ? links : []), new Focus('sound'));
    expect(order.slice(1, 3).sort()).toEqual(['/n', '/z.m3u']);
    expect(order.slice(3)).toEqual(['/y', '/x', '/login']);
  });

  test('learns where the sound is, though every page has the same jingle', () => {
    const order = crawl(folders, new Focus('sound'));
    expect(lastOf(order, /^\/ke\//)).toBeLessThan(45);
    expect(order).toHaveLength(121);
  });

  test('unlearns a word of its prior that misleads', () => {
    const site = (path) =>
      path === '/'
        ? range(60).map((i) => to(`/${i}`, i < 40 ? 'audio' : 'zither'))
        : Number(path.slice(1)) >= 40
          ? [to(`${path}.mp3`)]
          : [];
    expect(lastOf(crawl(site, new Focus('sound')), /^\/[45]\d$/)).toBeLessThan(40);
  });

  test('pages through an archive whose lists hold no sound themselves', () => {
    function site(path) {
      const [, kind, number] = path.split('/');
      const page = Number(number);
      if (path === '/')
        return [...range(200).map((i) => to(`/news/${i}`, 'story')), to('/list/0', 'shows')];
      if (kind === 'show') return [to(`${path}.mp3`)];
      if (kind !== 'list') return [];
      return [
        ...range(5).map((i) => to(`/show/${5 * page + i}`)),
        ...(page < 11 ? [to(`/list/${page + 1}`, 'older')] : []),
      ];
    }
    expect(lastOf(crawl(site, new Focus('sound')), /^\/show\//)).toBeLessThan(130);
  });

  test('counts a redirect against its link and follows it at once, but ignores what was not fetched', () => {
    const focus = new Focus('sound');
    const next = candidate(to('/old/2'));
    const before = focus.score(next);
    focus.learn({ request: candidate(to('/old/1')), outcome: 'skipped', links: [] });
    expect(focus.score(next)).toBe(before);
    focus.learn({
      request: candidate(to('/old/1')),
      outcome: 'redirected',
      status: 301,
      links: [],
    });
    expect(focus.score(next)).toBeLessThan(before);
    expect(focus.score({ ...next, trail: { redirects: ['/old/1'] } })).toBeGreaterThan(before);
  });

  test('starves nothing, even beside an endless supply of sound', () => {
    const site = (path) =>
      path.startsWith('/login')
        ? []
        : [
            ...(path === '/' ? range(5).map((i) => to(`/login/${i}`)) : []),
            to(`/audio/${Number(path.slice('/audio/'.length)) + 1}`, 'listen'),
            to(`${path}.mp3`),
          ];
    const order = crawl(site, new Focus('sound'), { pages: 60 });
    expect(order.filter((path) => path.startsWith('/login'))).toHaveLength(5);
  });
});

test('a focus on a topic follows its words, and learns from the text of pages', () => {
  const focus = new Focus('the Honey Bees');
  expect(focus.score(candidate(to('/a', 'bee')))).toBeGreaterThan(
    focus.score(candidate(to('/b', 'audio'))),
  );
  const order = crawl(folders, focus, {
    textOf: (path) => (path.startsWith('/ku/') ? 'Bees make honey, and a bee eats honey.' : 'Cats'),
  });
  expect(lastOf(order, /^\/ku\//)).toBeLessThan(45);
  expect(() => new Focus('of the')).toThrow(/no word to look for/);
});

describe('what was learnt', () => {
  const scoresOf = (focus) => ['/ke/99', '/ka/99'].map((path) => focus.score(candidate(to(path))));

  test('is restored exactly', () => {
    const [first, second] = [new Focus('sound'), new Focus('sound')];
    crawl(folders, first, { pages: 20 });
    second.memory.restore(first.memory.save());
    expect(scoresOf(second)).toEqual(scoresOf(first));
    expect(second.memory.save()).toBe(first.memory.save());
  });

  const sample = readFileSync(new URL('../../test/focus-v1.json', import.meta.url), 'utf8');

  test('can be read from version 1', () => {
    const focus = new Focus('sound');
    focus.memory.restore(sample);
    const [rich, poor] = scoresOf(focus);
    expect(rich).toBeGreaterThan(poor);
  });

  test.each([
    ['newer-format', { version: 2 }],
    ['invalid-option', { goal: 'topic bee' }],
    ['malformed', { weights: [null] }],
  ])('is refused as %s', (code, change) => {
    const saved = JSON.stringify({ ...JSON.parse(sample), ...change });
    expect(() => new Focus('sound').memory.restore(saved)).toThrow(
      expect.objectContaining({ code }),
    );
  });
});
