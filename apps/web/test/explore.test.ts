import { join } from 'node:path';
import { openCorpus } from '@weblode/corpus';
import { crawlInto } from '@weblode/corpus/crawl';
import { importFiles } from '@weblode/corpus/import';
import { sharedFolder } from '@weblode/test-support/folders';
import { serveFolder } from '@weblode/test-support/server';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import {
  CHROMIUM,
  enter,
  eventually,
  follow,
  press,
  SAMPLE_SITE,
  serveCorpus,
  textOf,
  withBrowser,
} from './browser.js';

const ODD_PAGE = {
  id: 'javascript:alert(1)',
  html: `<title>&lt;b&gt;Oddity&lt;/b&gt;</title><p>An oddity: &lt;script&gt;alert(1)&lt;/script&gt;
    <a href="ftp://localhost/foghorn.mp3">foghorn</a>`,
};

describe.skipIf(!CHROMIUM)('exploring a corpus in the web page', () => {
  const open = withBrowser();
  const suite = {};
  beforeAll(async () => {
    suite.site = await serveFolder(SAMPLE_SITE);
    const { origin } = suite.site;
    const missingSound = { id: 'bells', html: `<a href="${origin}/lost.wav">lost bell</a>` };
    const records = [ODD_PAGE, missingSound].map((record) => JSON.stringify(record)).join('\n');
    suite.folder = sharedFolder({ 'odd.jsonl': records });
    await using corpus = await openCorpus(join(suite.folder.path, 'weblode.db'), { create: true });
    await crawlInto(corpus, [`${origin}/index.html`]);
    await importFiles(corpus, [join(suite.folder.path, 'odd.jsonl')]);
    suite.server = await serveCorpus(suite.folder.path, { allowPrivate: true });
  });
  afterAll(async () => {
    await Promise.all([suite.server?.close(), suite.site.close()]);
    suite.folder.remove();
  });

  test('the keyboard alone searches and reads, and Back returns to the search', async () => {
    const page = await open(suite.server, '');
    const tabTo = async (target) => {
      await target.waitFor();
      for (let presses = 0; presses < 20; presses++) {
        await page.keyboard.press('Tab');
        if (await target.evaluate((element) => element === document.activeElement)) return;
      }
      throw new Error(`Tab does not reach ${target}`);
    };
    await tabTo(page.getByRole('link', { name: 'Search' }));
    await page.keyboard.press('Enter');
    await tabTo(page.getByRole('searchbox'));
    await page.keyboard.type('"bubbling trill"\n');
    await textOf(page.getByRole('status')).toBe('1 result');
    await tabTo(page.getByRole('link', { name: 'Curlew' }));
    await page.keyboard.press('Enter');
    await textOf(page.getByRole('article').locator('mark')).toBe('bubbling trill');
    expect(await page.title()).toBe('Curlew · Weblode');

    await page.goBack();
    await eventually(() => page.getByRole('searchbox').inputValue()).toBe('"bubbling trill"');
  });

  test('documents are paged and filtered, and an empty search says so', async () => {
    const page = await open(suite.server, '#/search');
    await follow(page, 'Next');
    await textOf(page.getByLabel('Pages')).toContain('Page 2 of 2');
    await page.getByLabel('Language').selectOption('lang:de');
    await page.reload();
    await textOf(page.getByLabel('Results').getByRole('link')).toBe('Willkommen im Watt');
    await enter(page.getByRole('searchbox'), 'curlew');
    await textOf(page.getByRole('main')).toContain('Nothing found');
  });

  test('stored markup stays text, and only a web address is a link', async () => {
    const page = await open(suite.server, '#/search?q=oddity');
    await follow(page, '<b>Oddity</b>');
    await textOf(page.getByRole('article')).toContain('<script>alert(1)</script>');
    await textOf(page.locator('main > header')).toContain(ODD_PAGE.id);
    expect(await page.locator('main :is(a, b, script)').count()).toBe(0);
  });

  test('a few labels sort the rest', async () => {
    const page = await open(suite.server, '#/categories');
    const teachers = { bird: ['Curlew', 'Dunlin'], walk: ['Sea wall', 'Dune slacks'] };
    for (const [label, titles] of Object.entries(teachers)) {
      await enter(page.getByLabel('New label'), label);
      for (const title of titles) {
        await enter(page.getByRole('searchbox'), title);
        await press(page.getByLabel(`Label of ${title}`), label);
      }
      await textOf(page.getByRole('region', { name: label, exact: true })).toContain('2 labelled');
    }
    await press(page, 'Sort the rest');
    await page.getByText('because of').first().waitFor();
    await page.getByLabel('bird', { exact: true }).getByText('sorted').click();
    const documents = page.getByLabel('Documents');
    await textOf(documents).toMatch(/Redshank\s+\S+\s+bird \d+% because of/);
    await textOf(documents).not.toContain('Harbour round');
  });

  test('two sets lead through the plot to a marked sentence in its page', async () => {
    const page = await open(suite.server, '#/patterns');
    await page.getByLabel('Pages chosen by', { exact: true }).selectOption('url');
    await page.getByLabel('Pages at the address', { exact: true }).fill('*/birds/*');
    await page.getByLabel('Against pages chosen by').selectOption('url');
    await enter(page.getByLabel('Against pages at the address'), '*/walks/*');
    await textOf(page.getByLabel('Patterns', { exact: true })).toMatch(/10 pages[\s\S]*8 pages/);

    const dot = page.getByRole('figure').getByRole('link', { name: /white: 60% against 0%/ });
    await dot.last().click();
    await page.reload();
    const matches = page.getByLabel('Matches');
    await textOf(matches).toContain('on 6 of 10 pages, against 0 of 8.');
    const first = matches.getByRole('listitem').first();
    await textOf(first.locator('mark').first()).toMatch(/^white$/i);
    const sentence = await first.locator('p').first().innerText();
    await first.getByRole('link').click();
    await textOf(page.getByRole('article').locator('mark')).toBe(sentence);
  });

  test('a set with no pages is explained', async () => {
    const page = await open(suite.server, '#/patterns?positive=label:nobody');
    await textOf(page.getByRole('alert')).toContain('label:nobody');
  });

  test('duplicates stand side by side with their difference marked', async () => {
    const page = await open(suite.server, '#/duplicates');
    await page.getByLabel('Groups').getByRole('link', { name: 'safety-print.html' }).click();
    const table = page.getByRole('table');
    await textOf(table.getByRole('columnheader')).toMatch(/safety\.html[\s\S]*safety-print\.html/);
    await textOf(table.locator('mark')).toMatch(/print/i);
  });

  test('the sound report leads to a result, which plays', async () => {
    const page = await open(suite.server, '#/sounds?show=report');
    await textOf(page.getByLabel('Formats')).toMatch(/WAVE\s+5\s+MPEG\s+1/);
    await follow(page.getByLabel('Words in file names'), 'curlew');
    await press(page, 'Play CurlewTrill');
    const played = () => page.locator('audio').evaluate((audio) => audio.currentTime);
    await eventually(played).toBeGreaterThan(0);
  });

  test('a sound that cannot be played says why', async () => {
    const page = await open(suite.server, '#/sounds');
    await press(page, 'Play lost');
    await textOf(page.getByRole('alert')).toContain('lost.wav');
    expect(await page.getByRole('button', { name: 'Play foghorn' }).isDisabled()).toBe(true);
    expect(await page.locator('a[href^="ftp:"]').count()).toBe(0);
  });

  test('every view fits a narrow phone', async () => {
    const phone = { viewport: { width: 320, height: 640 }, colorScheme: 'dark' };
    const page = await open(suite.server, '', phone);
    const views = {
      '': 'Languages',
      files: 'Drop files here',
      crawl: 'No crawls yet',
      'search?q=tide': 'results',
      [`document?id=${suite.site.origin}/birds/oystercatcher.html`]: 'Habitat',
      categories: 'curlew.html',
      'patterns?positive=url:*/birds/*': 'curlew.html',
      duplicates: 'difference',
      sounds: 'CurlewTrill',
      'sounds?show=report': 'Cosine',
    };
    for (const [view, text] of Object.entries(views)) {
      await page.goto(`${suite.server.url}/#/${view}`);
      await textOf(page.getByRole('main')).toContain(text);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), view).toBe(320);
    }
  });
});
