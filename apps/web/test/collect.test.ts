import { fileURLToPath } from 'node:url';
import { sharedFolder } from '@weblode/test-support/folders';
import { linksTo, reply, serveSite } from '@weblode/test-support/site';
import { buildZip } from '@weblode/test-support/zip';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { CHROMIUM, enter, follow, press, serveCorpus, textOf, withBrowser } from './browser.js';

/** One note, packed with `7z a -psésame`. */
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

  async function startCrawl(seed) {
    const page = await open(suite.server, '#/crawl');
    await page.getByLabel('Pause').fill('0');
    await enter(page.getByLabel('Start at'), seed);
    return { page, panel: page.getByRole('region', { name: 'This crawl' }) };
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
    await textOf(card).toMatch(/Type\s+message\/rfc822\s+Language\s+English/);
    await textOf(card.getByLabel('Metadata')).toMatch(/dc:title\s+Spring survey/);
    await textOf(card.getByLabel('Text')).toContain('starts on Monday');
    await card.getByText('tides.csv').click();
    await textOf(card.getByRole('group')).toMatch(/Monday\s+4\.2/);

    await press(card, 'Add to corpus');
    await follow(card, 'upload:survey.eml');
    await textOf(page.getByRole('article')).toContain('starts on Monday');
  });

  test('two files of one name are both kept, and the page says so', async () => {
    const add = async (text) => {
      const page = await open(suite.server, '#/files');
      await page.getByLabel('Drop files here').setInputFiles([fileOf('log.txt', text)]);
      await press(page, 'Add to corpus');
      return page.getByRole('region', { name: 'log.txt' }).getByRole('status');
    };
    await textOf(await add('Curlews')).toBe('Added as upload:log.txt');
    await textOf(await add('Herons')).toMatch(/both are kept.*upload:log \(2\)\.txt/);
    await textOf(await add('Herons')).toBe('Already stored as upload:log (2).txt');
  });

  test('a locked file asks for its password', async () => {
    const page = await open(suite.server, '#/files');
    await page.getByLabel('Drop files here').setInputFiles(LOCKED);
    await textOf(page.getByRole('alert')).toMatch(/password/);
    await enter(page.getByLabel('Password'), 'sésame');
    await page.locator('summary').getByText('note.txt').click();
    await textOf(page.getByRole('group')).toContain('under the anchor');
  });

  test('a damaged file fails alone, and markup in names and text stays text', async () => {
    const page = await open(suite.server, '#/files');
    await page
      .getByLabel('Drop files here')
      .setInputFiles([
        fileOf('damaged.pdf', '%PDF-1.7\nand no more'),
        fileOf(`${MARKUP}.zip`, buildZip({ [`${MARKUP}.txt`]: `Plain words, then ${MARKUP}` })),
      ]);
    await textOf(page.getByLabel('damaged.pdf').getByRole('alert')).toContain('PDF');
    await page.locator('summary').getByText(`${MARKUP}.txt`).click();
    await textOf(page.getByRole('group')).toContain(`Plain words, then ${MARKUP}`);
    await press(page, 'Add all 2 to corpus');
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
    await press(panel, 'Stop');
    await textOf(panel.getByRole('status')).toBe('cancelled');

    await page.reload();
    routes['/slow'] = '<title>Lighthouse</title>';
    await press(panel, 'Resume');
    await textOf(panel).toMatch(/finished[\s\S]*Lighthouse/);
    await textOf(panel).toMatch(/1 (failed|gone)/);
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
