import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { temporaryFolder } from '@weblode/test-support/folders';
import { needs } from '@weblode/test-support/programs';
import { clicks, noise, tone, wavOf } from '@weblode/test-support/signals';
import { reply, serveSite } from '@weblode/test-support/site';
import { afterEach, expect, test, vi } from 'vitest';
import { collect, corpusOfFiles } from '../../../test/corpus.js';
import { crawled, pageOf, redirectTo, siteOf } from '../../../test/sound-site.js';
import { analyzeSounds, listSounds, reportSounds, searchSounds, similarSounds } from '../index.js';

const ffmpeg = needs('ffmpeg');
const TONE = wavOf(tone(440));
const linking = (files) => ({ '/': pageOf(...Object.keys(files)), ...files });

afterEach(() => vi.unstubAllEnvs());

test('records what each link turns out to be, and nothing stops it', async () => {
  const { corpus, origin, requests } = await crawled({
    ...linking({
      '/dead.mp3': { status: 404 },
      '/page.mp3': { headers: { 'content-type': 'audio/mpeg' }, body: pageOf() },
      '/empty.mp3': '',
      '/cut.wav': TONE.subarray(0, 30),
      '/big.wav': wavOf(tone(440, { seconds: 3 })),
      '/private.wav': TONE,
      '/wave.mp3': TONE,
    }),
    '/robots.txt': 'User-agent: *\nDisallow: /private',
  });
  await analyzeSounds(corpus, { maxBytes: 100_000 });
  expect(await collect(listSounds(corpus))).toMatchObject([
    { state: 'dead', format: 'MPEG', size: null },
    { state: 'not-audio', format: null, detail: 'it is text/html' },
    { state: 'not-audio', detail: 'it is empty' },
    { state: 'undecoded', format: 'WAVE' },
    { state: 'too-large', size: 132_344 },
    { state: 'failed', detail: 'disallowed by robots.txt' },
    { state: 'analyzed', format: 'WAVE', size: TONE.length, duration: 1, sampleRate: 22_050 },
  ]);
  expect((await reportSounds(corpus)).density.files).toBe(5);
  await expect(similarSounds(corpus, `${origin}/page.mp3`)).rejects.toThrow(/it is text\/html/);

  requests.length = 0;
  expect(await analyzeSounds(corpus)).toMatchObject({
    states: { analyzed: 1, failed: 1 },
    done: 5,
  });
  expect(requests).toEqual(['/robots.txt', '/big.wav']);
});

test('keeps to the pages’ hosts, through redirects too, until the scope is any', async () => {
  const other = await siteOf({ '/a.wav': TONE, '/b.wav': TONE });
  const { corpus } = await crawled({
    '/': pageOf(`${other.origin}/a.wav`, '/moved.wav', 'ftp://127.0.0.1/c.wav'),
    '/moved.wav': redirectTo(`${other.origin}/b.wav`),
  });
  expect(await analyzeSounds(corpus)).toEqual({
    states: {},
    done: 0,
    outOfScope: 2,
    unfetchable: 1,
    left: 0,
  });
  expect(other.requests).toEqual([]);
  expect(await analyzeSounds(corpus, { scope: 'any', limit: 1 })).toMatchObject({
    states: { analyzed: 1 },
    left: 1,
  });
  expect(await analyzeSounds(corpus, { scope: 'any' })).toMatchObject({
    states: { analyzed: 1 },
    done: 1,
  });
});

test('reads a file on disk only if asked, and only for a page on disk', async () => {
  const { corpus, folder } = await corpusOfFiles({
    'index.html': pageOf('a.wav', 'b.wav'),
    'a.wav': TONE,
  });
  expect(await analyzeSounds(corpus)).toMatchObject({ unfetchable: 2 });
  expect((await analyzeSounds(corpus, { localFiles: true })).states).toEqual({
    analyzed: 1,
    dead: 1,
  });
  const web = await crawled({ '/': pageOf(pathToFileURL(join(folder, 'a.wav'))) });
  expect(await analyzeSounds(web.corpus, { localFiles: true, scope: 'any' })).toMatchObject({
    unfetchable: 1,
  });
});

test('ranks by sound, and measures how far the words agree', async () => {
  const { corpus, origin } = await crawled(
    linking({
      '/hiss-1.wav': wavOf(noise(1)),
      '/beat.wav': wavOf(clicks(120)),
      '/tone-3.wav': TONE,
      '/hiss-2.wav': wavOf(noise(2)),
      '/tone-4.wav': wavOf(tone(466, { sampleRate: 8000 })),
    }),
  );
  await expect(similarSounds(corpus, `${origin}/beat.wav`)).rejects.toThrow(
    /has not been analysed/,
  );
  await analyzeSounds(corpus);
  expect(await similarSounds(corpus, `${origin}/tone-3.wav`, { limit: 1 })).toMatchObject([
    { nameText: 'tone-4' },
  ]);
  expect(await similarSounds(corpus, `${origin}/hiss-1.wav`, { minDuration: 5 })).toMatchObject([
    { nameText: 'beat' },
  ]);
  expect((await reportSounds(corpus)).agreement.correlation).toBeGreaterThan(0.5);
});

test.skipIf(!ffmpeg)(
  'compressed files give tags at once, and features once ffmpeg is there',
  async () => {
    const names = ['a.mp3', 'a.flac', 'a.ogg', 'a.opus', 'a.m4a', 'a.aac', 'a.wma'];
    const cwd = temporaryFolder({ 'tone.wav': wavOf(tone(440, { seconds: 2 })) });
    const outputs = names.flatMap((name) => ['-metadata', 'artist=Zither Trio', name]);
    execFileSync(ffmpeg, ['-v', 'error', '-i', 'tone.wav', ...outputs], { cwd });
    const { corpus } = await crawled(
      linking(Object.fromEntries(names.map((name) => [`/${name}`, readFileSync(join(cwd, name))]))),
    );

    vi.stubEnv('WEBLODE_FFMPEG', join(cwd, 'missing'));
    expect((await analyzeSounds(corpus)).states).toEqual({ 'needs-decoder': 7 });
    expect(await searchSounds(corpus, 'zither', { minDuration: 1.9 })).toHaveLength(5);

    vi.unstubAllEnvs();
    const results = [];
    await analyzeSounds(corpus, { onResult: (sound) => results.push(sound) });
    expect(results.map(({ format }) => format)).toEqual([
      'MPEG',
      'FLAC',
      'Ogg',
      'Ogg',
      'AAC',
      'AAC',
      'WMA',
    ]);
    for (const { features, url } of results) {
      expect(features.centroid, url).toBeCloseTo(440, -1);
      expect(features.loudness, url).toBeCloseTo(-9.25, 0);
    }
  },
);

test("fetches from no private host but the linking page's, unless all are allowed", async () => {
  const other = await serveSite({ '/a.wav': reply(200, TONE) }, '127.0.0.2');
  const { corpus } = await crawled({ '/': pageOf(`${other.origin}/a.wav`) });
  const { states } = await analyzeSounds(corpus, { scope: 'any' });
  expect([states, other.requests]).toEqual([{ failed: 1 }, []]);
  await analyzeSounds(corpus, { scope: 'any', allowPrivate: true });
  expect(other.pages()).toEqual(['/a.wav']);
});
