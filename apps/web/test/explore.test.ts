import { join } from 'node:path';
import { openCorpus } from '@weblode/corpus';
import { crawlInto } from '@weblode/corpus/crawl';
import { importFiles } from '@weblode/corpus/import';
import { sharedFolder } from '@weblode/test-support/folders';
import { serveFolder } from '@weblode/test-support/server';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import {
  CHROMIUM,
  call,
  download,
  enter,
  eventually,
  follow,
  hold,
  press,
  SAMPLE_SITE,
  serveCorpus,
  textOf,
  visit,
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

  const url = (path) => `${suite.site.origin}/${path}`;
  const csvOf = (page, scope = page) => download(page, scope.getByRole('button', { name: 'CSV' }));

  /** Stores files until the running test ends. */
  async function store(files) {
    for (const [name, text] of Object.entries(files)) {
      await call(suite.server, `POST /documents?name=${name}`, text);
      onTestFinished(() => call(suite.server, `DELETE /documents?id=upload:${name}`));
    }
  }

  test('a result shows its passage, and opens the document there', async () => {
    const filler = '<p>The tide comes in, and then the tide goes out.</p>'.repeat(200);
    await store({
      'long.html': `<title>Almanac</title><h1>Spring</h1>${filler}<h2>Neap</h2><p>A <b>spoonbill</b> was <a href="https://a.test/">seen</a> twice.</p>${filler}`,
    });
    const page = await open(suite.server, '#/search?q=spoonbills');
    await textOf(page.getByLabel('Results')).toMatch(
      /Almanac[\s\S]*Spring › Neap[\s\S]*A spoonbill was seen twice\./,
    );
    await follow(page, 'Almanac');
    const mark = page.getByRole('article').locator('mark');
    await textOf(mark).toBe('spoonbill');
    await eventually(() =>
      mark.evaluate((it) => it.getBoundingClientRect().top < innerHeight),
    ).toBe(true);
    expect(await page.title()).toBe('Almanac · Weblode');
  });

  test('the marks in a document are what Search matched', async () => {
    await store({ 'scripts.txt': 'The oﬃce has an ＡＴＬＡＳ of o’Brien’s. 갯벌에는 새가 많다.' });
    const page = await open(suite.server, '');
    for (const [q, marked] of [
      ['office', /^oﬃce$/],
      ['atlas', /^ＡＴＬＡＳ$/],
      ['“an atlas”', /^an\sＡＴＬＡＳ$/],
      ["o'brien's", /Brien/],
      ['갯벌', /^갯벌/],
    ]) {
      await page.goto(`${suite.server.url}/#/search?q=${q}&where=url:upload:*`);
      await textOf(page.getByLabel('Results').locator('mark')).toMatch(marked);
      await page.getByLabel('Results').getByRole('link').click();
      await textOf(page.getByRole('article').locator('mark')).toMatch(marked);
    }
  });

  test('a document keeps its structure, and nothing that it names is requested', async () => {
    const own = `${suite.server.url}/planted`;
    await store({
      'rich.html': `<h1>Counts</h1><table><tr><th>Bird<td>Knot</table><img src="${own}.png" alt="A knot"><img src="${url('planted.png')}"><a href="${own}">more</a>`,
    });
    const page = await open(suite.server, '');
    const requested = [];
    page.on('request', (request) => requested.push(request.url()));
    await page.goto(`${suite.server.url}/#/document?id=upload:rich.html`);
    const article = page.getByRole('article');
    await textOf(article.getByRole('heading')).toBe('Counts');
    await textOf(article.getByRole('cell', { name: 'Knot' })).toBe('Knot');
    await textOf(article).toContain('A knot');
    await enter(page.getByLabel('New label'), 'census');
    await textOf(page.getByRole('button', { pressed: true })).toBe('census');
    expect(await article.locator('[src], [href]').count()).toBe(0);
    expect([...requested, ...suite.site.requests].filter((it) => it.includes('planted'))).toEqual(
      [],
    );
  });

  test('Back returns to the place in the results, even when they must be fetched again', async () => {
    const page = await open(suite.server, '#/search');
    const link = page.getByLabel('Results').getByRole('link').nth(17);
    await link.scrollIntoViewIfNeeded();
    const top = await page.evaluate(() => scrollY);
    expect(top).toBeGreaterThan(300);
    await link.click();
    await page.getByRole('article').waitFor();
    await page.reload();
    await page.goBack();
    await eventually(() => page.evaluate(() => scrollY)).toBe(top);
    await eventually(() => link.evaluate((it) => it === document.activeElement)).toBe(true);
  });

  test('filters count within the search, each is shown, and the whole list is saved', async () => {
    const page = await open(suite.server, '#/search?q=curlew&where=url:*/birds/*');
    const count = async () =>
      (await call(suite.server, 'GET /search?q=curlew&where=url:*/birds/*')).total;
    await textOf(page.getByLabel('Format').getByRole('option')).toBe(
      `Any\nWeb page (${await count()})`,
    );
    await page.getByRole('link', { name: /Remove.*\*\/birds\/\*/ }).click();
    await enter(page.getByRole('searchbox'), '');
    await textOf(page.getByRole('status')).toMatch(/^\d\d documents$/);
    const { documents } = await call(suite.server, 'GET /status');
    expect((await csvOf(page)).trim().split('\r\n')).toHaveLength(documents + 1);
  });

  test('the overview names formats and languages, and leads to those of no known language', async () => {
    await store({ 'figures.txt': '12 34 56' });
    const page = await open(suite.server, '');
    await textOf(page.getByLabel('Formats')).toMatch(/Web page[\s\S]*Table \(CSV\)/);
    expect(await csvOf(page, page.getByLabel('Languages'))).toContain('German,1');
    await follow(page, 'Unknown');
    await textOf(page.getByLabel('Results')).toContain('12 34 56');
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
    const examples = { bird: ['Curlew', 'Dunlin'], walk: ['Sea wall', 'Dune slacks'] };
    for (const [label, titles] of Object.entries(examples)) {
      await enter(page.getByLabel('New label'), label);
      for (const title of titles) {
        await enter(page.getByRole('searchbox'), title);
        await page.getByLabel(`Label of ${title}`).getByRole('button', { name: label }).dblclick();
      }
      await textOf(page.getByRole('region', { name: label, exact: true })).toContain('2 labelled');
    }
    const release = await hold(page, 'categorize');
    await press(page, 'Sort the rest');
    await visit(page, 'Overview');
    release();
    await textOf(page.getByLabel('Activity')).toContain('Sorted');
    expect(await page.title()).toBe('Overview · Weblode');
    await follow(page, 'Show');
    await page.getByLabel('bird', { exact: true }).getByText('sorted').click();
    const documents = page.getByLabel('Documents');
    await textOf(documents).toMatch(/Redshank\s+\S+\s+bird \d+% because of/);
    await textOf(documents).not.toContain('Harbour round');
    expect(await csvOf(page)).toMatch(/redshank.html,Redshank,,bird,0\.\d+/);

    await press(page.getByLabel('Label of Redshank'), 'walk');
    await textOf(documents).not.toContain('Redshank');
    await press(page, 'Undo');
    await textOf(documents).toMatch(/Redshank\s+\S+\s+bird \d+% because of/);
  });

  test('labels are renamed and deleted, and a long menu saves only what is chosen', async () => {
    await call(suite.server, 'POST /label', { label: 'hreb', where: ['url:*/plants/*'] });
    const page = await open(
      suite.server,
      '#/categories?q=thrift&label=a&label=b&label=c&label=d&label=e',
    );
    const picker = page.getByLabel('Label of Thrift');
    await picker.locator('summary').press('Enter');
    await page.keyboard.press('ArrowDown');
    await page.getByLabel('Edit hreb').click();
    await enter(page.getByLabel('hreb', { exact: true }).getByLabel('New name'), 'herb');
    const herb = page.getByRole('region', { name: 'herb' });
    await textOf(herb).toContain('8 labelled');
    await press(picker, 'a');
    await textOf(herb).toContain('7 labelled');
    await page.keyboard.press('Control+z');
    await textOf(herb).toContain('8 labelled');
    await page.getByLabel('Edit herb').click();
    await press(herb, 'Delete label');
    await press(herb, 'Delete it');
    await textOf(picker.locator('summary')).toBe('No label');
    await eventually(() => herb.count()).toBe(0);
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
    await textOf(page.getByRole('alert')).toMatch(
      /^No document matches the label nobody. Overview shows/,
    );
  });

  test('patterns leave out menus, remember how much was shown, and are saved', async () => {
    const pageOf = (text) => `<nav><p>Our avocet shop</p></nav><p>${text}</p>`;
    const names = ['a', 'b', 'c', 'd', 'e', 'f'];
    await store(
      Object.fromEntries(
        names.map((name) => [
          `${name}/post.html`,
          pageOf(`${name}${name}one avocet ${name}x</p><p>${name}${name}two avocet ${name}y`),
        ]),
      ),
    );
    const page = await open(
      suite.server,
      '#/patterns?positive=url:upload:*&wholePage=on&hideTemplates=on&tags=0&phrases=1&pattern=avocet',
    );
    const matches = page.getByLabel('Matches');
    await textOf(matches).toContain('10 of 12 matches');
    await press(matches, 'Show more');
    await matches.getByRole('link', { name: 'f/post.html' }).last().click();
    await page.getByRole('article').waitFor();
    await page.goBack();
    await textOf(matches).toContain('12 of 12 matches');
    expect(await csvOf(page, matches)).not.toContain('shop');
    expect(await download(page, page.getByRole('button', { name: 'HTML report' }))).toMatch(
      /^<!doctype html>[\s\S]*avocet/,
    );
  });

  test('duplicates follow the corpus, ignore wrapping, and print with their marks', async () => {
    const page = await open(suite.server, '#/duplicates');
    await textOf(page.getByLabel('Groups')).toContain('1 group');
    const words = Array.from({ length: 200 }, (_, i) => `word${i}`);
    const wrap = (all, width) => all.map((word, i) => word + (i % width ? ' ' : '\n')).join('');
    await store({
      'old/text.txt': wrap(words, 7),
      'new/text.txt': wrap(words.with(99, 'changed'), 9),
    });
    await page.getByLabel('Groups').getByRole('link', { name: 'new/text.txt' }).click();
    expect(await csvOf(page)).toContain('upload:old/text.txt');
    await page.emulateMedia({ media: 'print' });
    const marks = page.getByRole('table').locator('mark');
    await eventually(async () => (await marks.allInnerTexts()).sort()).toEqual([
      'changed',
      'word99',
    ]);
    expect(await marks.first().evaluate((it) => getComputedStyle(it).printColorAdjust)).toBe(
      'exact',
    );
    expect(await page.getByLabel('Views').isVisible()).toBe(false);
  });

  test('duplicates stand side by side with their difference marked', async () => {
    const page = await open(suite.server, '#/duplicates');
    await page.getByLabel('Groups').getByRole('link', { name: 'safety-print.html' }).click();
    const table = page.getByRole('table');
    await textOf(table.getByRole('columnheader')).toMatch(/safety\.html[\s\S]*safety-print\.html/);
    await textOf(table).toMatch(/The sea comes in/);
    expect(await table.locator('tbody').textContent()).not.toContain('Estuary Guide');

    await page.getByRole('link', { name: 'Whole pages' }).click();
    await textOf(table.locator('tbody')).toMatch(/Estuary Guide/);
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

  test('a sound is one row, is searched as documents are, and is analysed on request', async () => {
    const link = `<a href="${url('sounds/CurlewTrill.wav')}">evening chorus</a>`;
    await store({ 'twice.html': `<p>${link}<p>${link}` });
    const page = await open(suite.server, '#/sounds');
    const names = page.getByLabel('Sound files', { exact: true }).getByRole('heading');
    await textOf(names.filter({ hasText: 'CurlewTrill' })).toBe('CurlewTrill WAVE');
    await press(page, 'Fetch and analyse');
    await textOf(page.getByLabel('Activity')).toMatch(/Analysed \d sound files/);
    await enter(page.getByRole('searchbox'), '"evening chor*" -bittern');
    await textOf(names).toMatch(/^[^\n]*WAVE · [\d.]+ s[^\n]*$/);
    expect(await csvOf(page)).toContain('CurlewTrill.wav,WAVE,analyzed');
    await follow(page, 'Report');
    expect(await download(page, page.getByRole('button', { name: 'HTML report' }))).toContain(
      'sound files, linked from',
    );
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
      'search?q=tide': 'Staying safe',
      [`document?id=${suite.site.origin}/birds/oystercatcher.html`]: 'Habitat',
      categories: 'curlew.html',
      'patterns?positive=url:*/birds/*': 'curlew.html',
      'duplicates?wholePage=on': 'difference',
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
