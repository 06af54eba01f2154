import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { temporaryFolder } from '@weblode/test-support/folders';
import { serveFolder } from '@weblode/test-support/server';
import { noise, tone, wavOf } from '@weblode/test-support/signals';
import { expect, onTestFinished, test } from 'vitest';
import { weblode } from './weblode.js';

const SITE = {
  'index.html': '<title>Home</title><a href="about.html">About</a> <a href="b.html">Listen</a>',
  'about.html': '<title>About</title>Nothing to hear',
  'b.html': `<title>Sounds</title><p>Concert pitch <a href="ToneA4.wav">=tuning fork</a>
    <a href="ToneB4.wav">higher</a> <a href="hiss.wav">&lt;b&gt;static</a> <a href="song.flac">song</a>`,
  'ToneA4.wav': wavOf(tone(440)),
  'ToneB4.wav': wavOf(tone(494)),
  'hiss.wav': wavOf(noise(1)),
  'song.flac': 'fLaC\0\0\0\0',
};

async function crawledSite(...flags) {
  const cwd = temporaryFolder(SITE);
  const { origin, close } = await serveFolder(cwd);
  onTestFinished(close);
  expect((await weblode(cwd, ['crawl', origin, ...flags])).code).toBe(0);
  return {
    cwd,
    origin,
    sounds: (...args) =>
      weblode(cwd, ['sounds', ...args], { env: { WEBLODE_FFMPEG: join(cwd, 'none') } }),
  };
}

test('lists and reports what a focused crawl found', async () => {
  const { cwd, origin, sounds } = await crawledSite('--focus', 'sound', '--max-pages', '2');
  expect((await sounds('list', '--json')).rows[0]).toMatchObject({
    ...{ url: `${origin}/ToneA4.wav`, format: 'WAVE', page: `${origin}/b.html` },
    ...{ name: ['tone', '4'], anchor: ['tuning', 'fork'], around: ['concert', 'pitch'] },
  });
  const [heading, first] = (await sounds('list', '--csv')).stdout.split('\r\n');
  expect(heading).toMatch(/^url,format,page,name,anchor,around,nameText,anchorText,/);
  expect(first).toContain(",ToneA4,'=tuning fork,Concert pitch,");

  const { stdout } = await sounds('report', '--html', 'report.html');
  expect(stdout).toMatch(/WAVE +3 +75.00% +31.99% +unknown/);
  const page = readFileSync(join(cwd, 'report.html'), 'utf8');
  expect(page.match(/<svg/g)).toHaveLength(3);
  expect(page).not.toMatch(/<script|src=|NaN/);
});

test('analyses, searches and compares, and says what needs ffmpeg', async () => {
  const { origin, sounds } = await crawledSite();
  const analysis = await sounds('analyze', '--json');
  expect(analysis.code).toBe(0);
  expect(analysis.rows[0].features.centroid).toBeCloseTo(440, 0);
  expect(analysis.stderr).toMatch(
    /3 analysed, 1 waiting for ffmpeg.\n.*need ffmpeg, which was not found/,
  );
  expect((await sounds('search', 'static', '--max-duration', '2')).stdout).toContain('[<b>static]');
  const { rows } = await sounds('similar', `${origin}/ToneA4.wav`, '--json');
  expect(rows.map(({ nameText }) => nameText)).toEqual(['ToneB4', 'hiss']);
  expect(await sounds('similar', `${origin}/none.wav`)).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/No stored page links/),
  });
  expect(await sounds('list', '--format', 'gif')).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/not a sound format/),
  });
});

test('a saved site’s sounds are named by their paths', async () => {
  const cwd = temporaryFolder({ ...SITE, 'c.html': '<a href="lost.wav">lost</a>' });
  await weblode(cwd, ['add', 'b.html', 'c.html']);
  expect((await weblode(cwd, ['sounds', 'analyze'])).stdout).toMatch(/lost.wav.*no such file/);
  const { rows } = await weblode(cwd, ['sounds', 'similar', 'ToneA4.wav', '--json']);
  expect(rows[0].nameText).toBe('ToneB4');
});
