import { describe, expect, test } from 'vitest';
import { collect, corpusOfFiles, newCorpus } from '../../test/corpus.js';
import { crawled, pageOf, redirectTo, siteOf } from '../../test/sound-site.js';
import { crawlInto } from '../crawl/index.js';
import { removeDocuments } from '../index.js';
import { listSounds, reportSounds, searchSounds, summarizeSounds } from './index.js';

const FEED = `<?xml version="1.0"?><rss version="2.0"><channel><title>Show</title>
  <item><title>Bees</title><description>All about hives</description><enclosure url="/e/1" type="audio/mpeg"/></item>
  <item><title>Film</title><enclosure url="/2.mp4" type="video/mp4"/></item></channel></rss>`;

const MUSIC = {
  'a.html':
    '<p>A recital <a href="ChopinNocturneOp9.mp3">play</a><p><a href="Dvořák.wav">Largo</a>',
  'b.html': '<p>Nothing here',
  'c.html': `<a href="t1.mp3">Field: nocturne, nocturne</a> <a href="ChopinNocturneOp9.mp3">encore</a> <a href="PaulMcCartney.ogg"></a>`,
};

describe('listSounds', () => {
  test('reads pages, feeds and playlists, and requests no sound', async () => {
    const { corpus, origin, requests } = await crawled({
      '/': `${pageOf('feed.xml', 'a.m3u', 'a.pls')}<p>The soft <a href="RainLoop2.wav">Play it</a> at dawn`,
      '/feed.xml': FEED,
      '/a.m3u': '#EXTM3U\n#EXTINF:9,First song\n1.mp3\n#EXTINF:9,A film\n2.mp4\n3.ogg\n',
      '/a.pls': '[playlist]\nFile1=/live\nTitle1=Radio One\n',
    });
    const rows = await collect(listSounds(corpus));
    expect(
      rows
        .map((row) => [row.url.slice(origin.length), row.format, row.anchorText, row.around])
        .sort(),
    ).toEqual([
      ['/1.mp3', 'MPEG', 'First song', []],
      ['/3.ogg', 'Ogg', '', []],
      ['/RainLoop2.wav', 'WAVE', 'Play it', ['soft', 'dawn']],
      ['/e/1', 'MPEG', 'Bees', ['show', 'bees', 'hives']],
      ['/live', null, 'Radio One', []],
    ]);
    expect(rows[0]).toMatchObject({ page: `${origin}/`, name: ['rain', 'loop', '2'], size: null });
    expect(requests.sort()).toEqual(['/', '/a.m3u', '/a.pls', '/feed.xml', '/robots.txt']);
  });

  test('has every link whose response, or redirect, turned out to be audio', async () => {
    const { corpus, origin } = await crawled({
      '/': pageOf('get?id=1', 'go', 'more'),
      '/more': '<p>Owl at night <a href="get?id=1">hoot</a>',
      '/get?id=1': { headers: { 'content-type': 'audio/flac' }, body: 'fLaC\0...' },
      '/go': redirectTo('/x.mp3'),
    });
    expect(await collect(listSounds(corpus))).toMatchObject([
      { url: `${origin}/get?id=1`, format: 'FLAC', size: 8 },
      { url: `${origin}/go`, format: 'MPEG', size: null },
      { page: `${origin}/more`, anchor: ['hoot'], around: ['owl', 'night'] },
    ]);
  });
});

test('the report and the summary follow the pages that are stored', async () => {
  const { corpus } = await corpusOfFiles(MUSIC);
  const report = await reportSounds(corpus);
  expect(report.density).toMatchObject({ pages: 3, pagesWithSound: 2, files: 4, links: 5 });
  expect(report.discovery).toEqual({
    points: [
      { pages: 0, files: 0 },
      { pages: 1, files: 2 },
      { pages: 3, files: 4 },
    ],
    pagesTo50: 1,
    pagesTo90: 3,
  });
  await removeDocuments(corpus, { where: ['url:*c.html'] });
  expect(await summarizeSounds(corpus)).toEqual({
    ...{ links: 2, files: 2, pagesWithSound: 1 },
    formats: [
      { format: 'MPEG', files: 1 },
      { format: 'WAVE', files: 1 },
    ],
  });
});

test('searchSounds ranks each file once, by all that is said of it', async () => {
  const { corpus } = await corpusOfFiles(MUSIC);
  const names = async (...given) =>
    (await searchSounds(corpus, ...given)).map(({ nameText }) => nameText);
  expect(await names('the chopin nocturne')).toEqual(['ChopinNocturneOp9', 't1']);
  expect(await names('dvorak')).toEqual(['Dvořák']);
  expect(await names('mccartney')).toEqual(['PaulMcCartney']);
  expect(await names('op9 largo', { formats: ['.WAV'] })).toEqual(['Dvořák']);
  expect(await names('chopin', { maxDuration: 60 })).toEqual([]);
  expect(await searchSounds(corpus, 'encore')).toMatchObject([{ anchorText: 'encore', links: 2 }]);
  for (const given of [
    ['?'],
    ['a', { formats: ['gif'] }],
    ['a', { limit: 0 }],
    ['a', { minDuration: 2, maxDuration: 1 }],
  ]) {
    await expect(names(...given)).rejects.toMatchObject({ code: 'invalid-option' });
  }
});

test.each([['sound'], ['bees']])(
  'a crawl focused on %s carries on with what it learnt',
  async (focus) => {
    const paths = ['ka', 'ki', 'ku'].flatMap((folder) =>
      [...'abcdefghijkl'].map((name) => `/${folder}/${name}`),
    );
    const pageAt = (path) =>
      path.startsWith('/ku/')
        ? `${pageOf(`${path}.mp3`)} Bees, bees and bees.`
        : `${pageOf()} ${path}`;
    const site = await siteOf({
      '/': pageOf(...paths),
      ...Object.fromEntries(paths.map((path) => [path, pageAt(path)])),
    });
    const corpus = await newCorpus();
    const run = (maxPages) =>
      crawlInto(corpus, [`${site.origin}/`], { focus, maxPages, concurrency: 1 });
    // Each run starts a new scorer, which without its memory would take the pages in order.
    for (let runs = 0; runs < 18; runs++) await run(1);
    expect((await summarizeSounds(corpus)).files).toBeGreaterThanOrEqual(10);
    expect(await run()).toMatchObject({ stored: 19, queued: 0 });
  },
);
