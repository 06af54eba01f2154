import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { packDocument } from '@weblode/store';
import { temporaryFolder } from '@weblode/test-support/folders';
import { expect, test } from 'vitest';
import { aboutHtml, listingHtml, PRODUCTS, page, productHtml } from '../../../scrape/test/shop.js';
import { onEachEngine } from '../../../store/test/engines.js';
import { collect, newCorpus } from '../../test/corpus.js';
import { copyCorpus, openCorpus } from '../index.js';
import {
  examplesFromPairs,
  forgetScraper,
  listScrapers,
  readExamples,
  scrape,
  scrapedCsv,
  scrapeTables,
} from './index.js';

const HTML = { mime: 'text/html', language: 'en', metadata: {} };
const put = ({ store }, pages) =>
  store.documents.put(pages.map((each) => packDocument({ ...HTML, ...each })));
const publish = (corpus, html, products = PRODUCTS) =>
  put(
    corpus,
    products.map((p, n) => page(`p/${n}`, html(p, n))),
  );
const modern = (p) =>
  `<div class="a"><h2>${p.name}</h2>${p.price ? `<span class="b">${p.price}</span>` : ''}<i>${p.height}</i></div>`;

const WANTED = PRODUCTS.map(({ name, price }) => ({ name, price }));
const examples = examplesFromPairs(['name=steel pan, 10 l', 'price = 19.50']);

async function shop(location) {
  const corpus = await newCorpus(location);
  await put(corpus, [page('all', listingHtml(PRODUCTS)), page('about', aboutHtml)]);
  await publish(corpus, productHtml);
  return corpus;
}

async function run(corpus, options) {
  const result = await scrape(corpus, options);
  const rows = (await collect(result)).map(({ fields }) => fields);
  const summary = result.summary();
  return {
    ...summary,
    rows,
    failed: summary.fields.filter(({ failure }) => failure).map(({ name }) => name),
  };
}

function file(name, text) {
  const path = join(temporaryFolder(), name);
  if (text) writeFileSync(path, text);
  return path;
}

onEachEngine('a saved scraper', ({ newLocation }) => {
  test('is mended once, in a copy of its corpus too', async () => {
    const corpus = await shop(await newLocation());
    expect(await run(corpus, { name: 'pots', examples })).toMatchObject({
      rows: WANTED,
      documents: 14,
    });
    await publish(corpus, modern, PRODUCTS.slice(0, 7));
    const path = file('copy.db');
    await copyCorpus(corpus, path);
    await using copy = await openCorpus(path);
    for (const each of [corpus, copy]) {
      const { rows, changes, failed } = await run(each, { name: 'pots' });
      expect([rows, changes.map(({ field }) => field), failed]).toEqual([
        WANTED,
        ['name', 'price'],
        [],
      ]);
    }
    expect(await run(corpus, { name: 'pots' })).toMatchObject({ rows: WANTED, changes: [] });
    expect(await listScrapers(corpus)).toMatchObject([{ name: 'pots', fields: ['name', 'price'] }]);
    await forgetScraper(corpus, 'pots');
    await expect(scrape(corpus, { name: 'pots' })).rejects.toMatchObject({ code: 'not-found' });
  });
});

test('fails for as long as a field is gone, and mends it when it is back', async () => {
  const corpus = await shop();
  await run(corpus, { name: 'pots', examples });
  const unpriced = PRODUCTS.map((p) => ({ ...p, price: null }));
  await publish(corpus, modern, unpriced);
  for (const _ of [1, 2]) {
    expect(await run(corpus, { name: 'pots' })).toMatchObject({
      rows: WANTED.map((row) => ({ ...row, price: null })),
      failed: ['price'],
    });
  }
  await publish(corpus, modern);
  expect(await run(corpus, { name: 'pots' })).toMatchObject({ rows: WANTED, failed: [] });
});

test('doubts, but does not fail, when one page loses a value', async () => {
  const corpus = await shop();
  await run(corpus, { name: 'pots', examples });
  await put(corpus, [page('p/0', productHtml(PRODUCTS[0], 0).replace(/<p class="offer">.*/, ''))]);
  const { fields, failed, changes } = await run(corpus, { name: 'pots' });
  expect([failed, changes]).toEqual([[], []]);
  expect(fields[1].doubts).toEqual([
    { id: 'https://shop.test/p/0', value: null, reason: 'was "12.50"' },
  ]);
});

test('rules that cannot be written are refused by name', async () => {
  const corpus = await shop();
  const rules = `${file('missing')}/rules.json`;
  await expect(scrape(corpus, { examples, rules })).rejects.toMatchObject({
    code: 'unreadable-file',
  });
});

test('runs edited rules, and writes mended ones back', async () => {
  const corpus = await shop();
  const rules = file('rules.json');
  await run(corpus, { name: 'pots', examples, rules });
  writeFileSync(rules, `\ufeff${readFileSync(rules, 'utf8').replace('"name":', '"title":')}`);
  const renamed = WANTED.map(({ name, price }) => ({ title: name, price }));
  expect((await run(corpus, { name: 'pots', rules })).rows).toEqual(renamed);
  await publish(corpus, modern);
  await run(corpus, { name: 'pots' });
  await run(corpus, { name: 'pots', rules });
  expect((await run(corpus, { rules })).rows).toEqual(renamed);
  await expect(scrape(corpus, { examples, rules: file('notes.txt', 'mine') })).rejects.toThrow(
    'left alone',
  );
});

test.each([
  [
    'a.csv',
    'URL;name;price\r\nhttps://SHOP.test/p/1/#top;Steel pan, 10 l;19,5\r\np/2;Oak spoon, 11 l;\r\n',
  ],
  ['a.jsonl', '{"id":"./p/1","fields":{"name":["Steel pan, 10 l"],"price":19.5}}'],
  [
    'list.tsv',
    'id\tname\tprice\nshop.test/all\tSteel pan, 10 l\t19.50\nshop.test/all\tOak spoon, 11 l\t26.50',
  ],
])('reads the examples in %s', async (name, text) => {
  expect(
    (await run(await shop(), { examples: await readExamples(file(name, text)) })).rows,
  ).toEqual(WANTED);
});

test.each([
  [{ examples: [{ id: 'p/99', fields: { a: 'b' } }] }, 'p/99 is not stored'],
  [{ examples: examplesFromPairs(['name=Stel pan, 10 l']) }, 'nearest text is "Steel pan, 10 l"'],
  [{ css: { a: 'li:frist' } }, 'Cannot read the CSS selector'],
])('refuses %j', async (options, message) => {
  await expect(scrape(await shop(), options)).rejects.toThrow(message);
});

test('writes tables as CSV', async () => {
  const corpus = await newCorpus();
  await put(corpus, [page('t', '<table><tr><th>id<th>Sum<tr><td>7<td>=1+1</table>')]);
  expect((await collect(scrapedCsv(scrapeTables(corpus), ['id', 'Sum'], ['table']))).join('')).toBe(
    "id,table,fields.id,Sum\r\nhttps://shop.test/t,1,7,'=1+1\r\n",
  );
});
