import { readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { sharedFolder, temporaryFolder } from '@weblode/test-support/folders';
import { linksTo, reply, serveSite } from '@weblode/test-support/site';
import { buildZip } from '@weblode/test-support/zip';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import {
  CHROMIUM,
  call,
  download,
  drop,
  enter,
  follow,
  hold,
  press,
  serveCorpus,
  textOf,
  visit,
  withBrowser,
} from './browser.js';

/** One note, packed with `7z a -p' open sésame '`. */
const LOCKED = fileURLToPath(new URL('locked.7z', import.meta.url));
const MARKUP = '<img src=x onerror=alert(1)>';

const MAIL = `Subject: Spring survey
From: warden@estuary.test
MIME-Version: 1.0
Content-Type: multipart/mixed; boundary=part

--part
Content-Type: text/plain

The survey of the estuary starts on Monday, so please read the table before you set out.
--part
Content-Type: text/csv
Content-Disposition: attachment; filename=tides.csv

day,height
Monday,4.2
--part--
`;

const fileOf = (name, content) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(content) });

describe.skipIf(!CHROMIUM)('collecting documents in the web page', () => {
  const open = withBrowser();
  const suite = {};
  beforeAll(async () => {
    suite.folder = sharedFolder();
    suite.server = await serveCorpus(suite.folder.path, { allowPrivate: true });
  });
  afterAll(async () => {
    await suite.server?.close();
    suite.folder.remove();
  });

  async function startCrawl(seed, limit = '500') {
    const page = await open(suite.server, '#/crawl');
    await page.getByLabel('Pause').fill('0');
    await page.getByLabel('Most pages').fill(limit);
    await page.getByLabel('Start at').fill(seed);
    await page.getByRole('button', { name: 'Start crawl' }).dblclick({ delay: 50 });
    return {
      page,
      panel: page
        .getByRole('region', { name: 'This crawl' })
        .filter({ hasText: new URL(seed).host }),
    };
  }

  test('a dropped mail shows its type, language, metadata, text and attachments', async () => {
    const page = await open(suite.server, '#/files');
    const dataTransfer = await page.evaluateHandle((text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], 'survey.eml'));
      return transfer;
    }, MAIL);
    await page.getByText('Drop files here').dispatchEvent('drop', { dataTransfer });

    const card = page.getByRole('region', { name: 'survey.eml' });
    await textOf(card).toMatch(/Type\s+Mail\s+Language\s+English/);
    await textOf(card.getByLabel('Metadata')).toMatch(/dc:title\s+Spring survey/);
    await textOf(card.getByLabel('Text')).toContain('starts on Monday');
    await card.getByText('tides.csv').click();
    await textOf(card.getByRole('group')).toMatch(/Monday\s+4\.2/);

    await press(card, 'Add to corpus');
    await follow(card, 'upload:survey.eml');
    await textOf(page.getByRole('article')).toContain('starts on Monday');
    await textOf(page.getByRole('article').getByLabel('tides.csv').getByRole('row')).toMatch(
      /Monday\s+4\.2/,
    );
    const markdown = await download(page, page.getByRole('button', { name: 'Markdown' }));
    expect(markdown).toMatch(/starts on Monday[\s\S]*# tides\.csv[\s\S]*\| Monday +\| 4\.2/);
  });

  test('two files of one name are both kept, and the page says so', async () => {
    const add = async (text) => {
      const page = await open(suite.server, '#/files');
      await page.getByLabel('Choose files').setInputFiles([fileOf('log.txt', text)]);
      await press(page, 'Add to corpus');
      return page.getByRole('region', { name: 'log.txt' }).getByRole('status');
    };
    await textOf(await add('Curlews')).toBe('Added as upload:log.txt');
    await textOf(await add('Herons')).toMatch(/both are kept.*upload:log \(2\)\.txt/);
    await textOf(await add('Herons')).toBe('Already stored as upload:log (2).txt');
  });

  test('a locked file asks for its password', async () => {
    const page = await open(suite.server, '#/files');
    await page.getByLabel('Choose files').setInputFiles(LOCKED);
    await textOf(page.getByRole('alert')).toMatch(/password/);
    await enter(page.getByLabel('Password'), ' open sésame ');
    await page.locator('summary').getByText('note.txt').click();
    await textOf(page.getByRole('group')).toContain('under the anchor');
  });

  test('so does a locked attachment, which is a warning on the document until it is opened', async () => {
    const page = await open(suite.server, '#/files');
    const parcel = fileOf('parcel.zip', buildZip({ 'locked.7z': readFileSync(LOCKED) }));
    await page.getByLabel('Choose files').setInputFiles([parcel]);
    await press(page, 'Add to corpus');
    await follow(page, 'upload:parcel.zip');
    await textOf(page.locator('main > .notice')).toContain('encrypted');
    await page.goBack();
    await enter(page.getByLabel('Password of the attachment'), ' open sésame ');
    await textOf(page.getByRole('status')).toContain('Replaced');
    await follow(page, 'upload:parcel.zip');
    await textOf(page.getByRole('article')).toContain('under the anchor');
  });

  test('a dropped folder is kept and added while the user is in other views', async () => {
    const files = Array.from({ length: 14 }, (_, i) => [
      `notes/${i}/note.txt`,
      `Godwit number ${i}`,
    ]);
    const folder = temporaryFolder({ ...Object.fromEntries(files), 'notes/.hidden': 'Godwit' });
    const page = await open(suite.server, '#/files');
    await hold(page, 'extract');
    await drop(page, [join(folder, 'notes')]);
    await page.getByLabel('notes/3/note.txt').waitFor();
    await visit(page, 'Overview');
    await visit(page, 'Files');
    const release = await hold(page, 'documents');
    await press(page, 'Add all 14 to corpus');
    await visit(page, 'Duplicates');
    await textOf(page.getByLabel('Activity')).toMatch(/Adding files…\s+0 of 14/);
    release();
    await textOf(page.getByLabel('Activity')).toContain('Added 14 files.');
    await page.goto(`${suite.server.url}/#/search?where=url:upload:notes/*`);
    await textOf(page.getByRole('status')).toBe('14 documents');
    await textOf(page.getByLabel('Results')).toMatch(
      /Godwit number 3\s+upload:notes\/3\/note\.txt/,
    );
  });

  test('a file that was saved again since it was dropped says so', async () => {
    const path = join(temporaryFolder({ 'draft.txt': 'First draft' }), 'draft.txt');
    const page = await open(suite.server, '#/files');
    await drop(page, [path]);
    await textOf(page.getByLabel('Text')).toContain('First draft');
    writeFileSync(path, 'The second draft');
    utimesSync(path, 1e9, 1e9);
    await press(page, 'Add to corpus');
    await textOf(page.getByRole('alert')).toContain('saved again');
    await drop(page, [path]);
    await press(page, 'Add to corpus');
    await textOf(page.getByLabel('Activity')).toContain('Added 1 file.');
  });

  test('a damaged file fails alone, and markup in names and text stays text', async () => {
    const page = await open(suite.server, '#/files');
    await page
      .getByLabel('Choose files')
      .setInputFiles([
        fileOf('damaged.pdf', '%PDF-1.7\nand no more'),
        fileOf(`${MARKUP}.zip`, buildZip({ [`${MARKUP}.txt`]: `Plain words, then ${MARKUP}` })),
      ]);
    await textOf(page.getByLabel('damaged.pdf').getByRole('alert')).toContain('PDF');
    await page.locator('summary').getByText(`${MARKUP}.txt`).click();
    await textOf(page.getByRole('group')).toContain(`Plain words, then ${MARKUP}`);
    await press(page, 'Add all 2 to corpus');
    await textOf(page.getByLabel('Activity')).toContain('Added 1 file; 1 could not be added.');
    await follow(page, `upload:${MARKUP}.zip`);
    await textOf(page.getByRole('article')).toContain(MARKUP);
    expect(await page.locator('main :is(img, a)').count()).toBe(0);
  });

  test('a crawl is watched, stopped, found again after a reload, and resumed', async () => {
    const routes = {
      '/': `<title>Harbour</title>${linksTo('/slow', '/missing')}`,
      '/slow': () => {},
    };
    const { page, panel } = await startCrawl((await serveSite(routes)).origin);
    await textOf(panel).toMatch(/running[\s\S]*Stored\s+1\b[\s\S]*Harbour/);
    await textOf(panel).toContain('has not answered for');
    expect(await page.getByRole('alert').count()).toBe(0);
    await panel.getByRole('button', { name: 'Stop' }).hover();
    await page.mouse.down();
    await page.mouse.up();
    await textOf(panel.getByRole('status')).toBe('stopped');
    await panel.getByRole('button', { name: 'Resume' }).hover();
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });

    await page.reload();
    routes['/slow'] = '<title>Lighthouse</title>';
    await press(panel, 'Resume');
    await textOf(panel).toMatch(
      /incomplete\s+1 of 3 pages failed[\s\S]*Stored\s+2\b[\s\S]*Lighthouse/,
    );
    await panel.getByText('1 failed').click();
    await textOf(panel.getByLabel('Not stored').getByRole('listitem')).toMatch(
      /^\S+\/missing\s+status 404[^\n]*$/,
    );
    expect(await download(page, panel.getByRole('button', { name: 'CSV' }))).toMatch(
      /^url,state.*\r\n.*\/missing,failed,not-found,404.*\r\n$/,
    );
  });

  test('a limit is named and raised, and a check counts what changed', async () => {
    const paths = ['/1', '/2', '/3', '/4', '/5'];
    const routes = {
      '/': linksTo(...paths),
      ...Object.fromEntries(paths.map((path) => [path, `<title>Post ${path}</title>`])),
    };
    const { page, panel } = await startCrawl((await serveSite(routes)).origin, '2');
    await textOf(panel).toMatch(/limit reached\s+It stopped at its limit of 2 pages. 4 addresses/);
    await enter(panel.getByLabel('New limit'), '3');
    await textOf(panel).toMatch(/limit of 3 pages[\s\S]*Stored\s+3\b/);
    await enter(panel.getByLabel('New limit'), '20');
    await textOf(panel).toMatch(/finished[\s\S]*Stored\s+6\b/);

    Object.assign(routes, {
      '/1': `<title>Revised</title>${linksTo('/6')}`,
      '/2': undefined,
      '/6': '<p>News',
    });
    await press(panel, 'Check for changes');
    await textOf(panel).toMatch(/finished[\s\S]*New\s+1\s+Changed\s+1\s+Unchanged\s+4\s+Gone\s+1/);
    await follow(panel, 'See the documents that are gone');
    await follow(page, 'Post /2');
    await textOf(page.getByRole('main')).toContain('no longer on its site');
  });

  test('a crawl that mostly failed is no success, and is tried again', async () => {
    const routes = { '/': linksTo('/a', '/b'), '/a': reply(500), '/b': reply(500) };
    const { id } = await call(suite.server, 'POST /crawls', {
      seeds: [(await serveSite(routes)).origin],
      retries: 0,
    });
    const panel = (await open(suite.server, `#/crawl?id=${id}`)).getByLabel('This crawl');
    await textOf(panel.getByRole('alert')).toMatch(/^2 of 3 pages failed: the server had an error/);
    Object.assign(routes, { '/a': '<p>Mended', '/b': '<p>Well again' });
    await press(panel, 'Try again');
    await textOf(panel).toMatch(/finished[\s\S]*Stored\s+3\s+Failed\s+0/);
  });

  test.each([
    [
      'noindex',
      { '/': '<meta name="robots" content="noindex"><p>Private' },
      /nothing stored[\s\S]*says noindex/,
    ],
    [
      '429',
      { '/': linksTo('/a'), '/a': reply(429, '', { 'retry-after': '3000' }) },
      /paused[\s\S]*slow down[\s\S]*Resume/,
    ],
    [
      'Crawl-delay',
      { '/': linksTo('/a'), '/robots.txt': reply(200, 'User-agent: *\nCrawl-delay: 3600') },
      /running[\s\S]*robots.txt of \S+ asks for a pause/,
    ],
    [
      'a silent robots.txt',
      { '/robots.txt': () => {} },
      /running[\s\S]*has not sent its robots.txt/,
    ],
    [
      'an empty shell',
      { '/': '<div id="root"></div><script src="/app.js"></script>' },
      /incomplete[\s\S]*scripts fill[\s\S]*Run scripts/,
    ],
  ])('a crawl that meets %s says so', async (_, routes, words) => {
    const { panel } = await startCrawl((await serveSite(routes)).origin);
    await textOf(panel).toMatch(words);
  });

  test('a site with no https is offered over http, in plain words', async () => {
    const site = await serveSite({ '/': '<title>Plain</title>' });
    const { panel } = await startCrawl(site.origin.replace('http:', 'https:'));
    await textOf(panel.getByRole('alert')).toContain('does not offer https');
    await textOf(panel).not.toMatch(/SSL|EPROTO/);
    await press(panel, 'Try http');
    await textOf(panel).toMatch(/finished[\s\S]*Plain/);
  });

  test('a crawl that stores nothing says why', async () => {
    const site = await serveSite({ '/robots.txt': reply(200, 'User-agent: *\nDisallow: /') });
    const { panel } = await startCrawl(site.origin);
    await textOf(panel.getByRole('alert')).toContain('robots.txt');
  });

  test('a seed that is no web address is refused', async () => {
    const { page } = await startCrawl('ftp://localhost/tides');
    await textOf(page.locator('form').getByRole('alert')).toContain('ftp://localhost/tides');
  });
});
