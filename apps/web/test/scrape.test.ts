import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { openCorpus } from '@weblode/corpus';
import { importFiles } from '@weblode/corpus/import';
import { temporaryFolder } from '@weblode/test-support/folders';
import { describe, expect, onTestFinished, test } from 'vitest';
import {
  CHROMIUM,
  download,
  enter,
  press,
  serveCorpus,
  textOf,
  visit,
  withBrowser,
} from './browser.js';

// The first pot is not on sale, so its page does not show which of the two prices is wanted.
const POTS = [
  ['Clay pot', '12.50', '12.50'],
  ['Iron wok', '31.00', '25.00'],
  ['Tin mug', '4.00', '3.50'],
];

const html = ([
  name,
  usual,
  today,
]) => `<title>${name}</title><link rel="stylesheet" href="http://localhost:1/a.css">
  <script>throw new Error('ran')</script><img src="http://localhost:1/a.png" onerror="throw 1" style="color:red">
  <h1>${name}</h1><p class="price">${usual}</p><p class="today">${today}</p>`;

describe.skipIf(!CHROMIUM)('scraping in the web page', () => {
  const open = withBrowser();

  test('teaches by clicks and by a correction, saves, and downloads the table', async () => {
    const folder = temporaryFolder();
    const records = join(folder, 'pots.jsonl');
    writeFileSync(
      records,
      POTS.map((pot, n) => JSON.stringify({ id: `pot-${n}`, html: html(pot) })).join('\n'),
    );
    {
      await using corpus = await openCorpus(join(folder, 'weblode.db'), { create: true });
      await importFiles(corpus, [records]);
    }
    const server = await serveCorpus(folder);
    onTestFinished(() => server.close());
    const page = await open(server, '');
    const cells = page.getByLabel('Scraped rows').getByRole('button');

    await visit(page, 'Scrape');
    await page.getByRole('link', { name: 'Clay pot' }).click();
    for (const [column, value] of [
      ['name', 'Clay pot'],
      ['price', '12.50'],
    ]) {
      await page.getByLabel('Stored page').getByText(value).first().click();
      await enter(page.getByLabel('Column'), column);
    }
    await textOf(cells).toBe('Clay pot\n12.50\nIron wok\n31.00\nTin mug\n4.00');

    await press(page, '31.00');
    await enter(page.getByLabel('The right price'), '25.00');
    await textOf(cells).toBe('Clay pot\n12.50\nIron wok\n25.00\nTin mug\n3.50');

    await enter(page.getByLabel('Name of the scraper'), 'pots');
    await page.getByLabel('Saved scrapers').getByRole('link', { name: 'pots' }).click();
    await page.reload();
    expect(await download(page, page.getByRole('button', { name: 'CSV' }))).toBe(
      'id,name,price\r\npot-0,Clay pot,12.50\r\npot-1,Iron wok,25.00\r\npot-2,Tin mug,3.50\r\n',
    );
  });
});
