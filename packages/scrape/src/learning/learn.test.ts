import { expect, test } from 'vitest';
import { aboutHtml, framed, listingHtml, PRODUCTS, page, productHtml } from '../../test/shop.js';
import {
  checkPage,
  checkScraper,
  learnScraper,
  likeliestPage,
  scrapePage,
  scraperFromSelectors,
  structuredFields,
  suggestScraper,
  tablesOf,
} from '../index.js';

const products = PRODUCTS.map((product, n) => page(`p/${n}`, productHtml(product, n)));
const listings = [PRODUCTS.slice(0, 7), PRODUCTS.slice(7)].map((some, n) =>
  page(`all/${n}`, listingHtml(some)),
);
const about = page('about', aboutHtml);
const others = [...products, ...listings, about];

const learn = (page, ...rows) =>
  learnScraper(
    rows.map((fields) => ({ page, fields })),
    { others },
  );
const rowsOf = (scraper, pages = others) => pages.flatMap((each) => scrapePage(scraper, each));
const columns = (...names) =>
  PRODUCTS.map((product) => Object.fromEntries(names.map((name) => [name, product[name]])));

test.each([
  ['name', ' clay POT,9 l '],
  ['price', '12.50'],
  ['price', '12.5'],
  ['width', '2\u00a0cm'],
  ['height', '30cm'],
  ['maker', 'hale & sons'],
  ['added', '2024-03-10'],
  ['tags', ['kitchen']],
])('learns %s from %j alone, and gives no row for other templates', (name, value) => {
  expect(rowsOf(learn(products[0], { [name]: value }))).toEqual(columns(name));
});

test('does not depend on what a field is called', () => {
  const rows = rowsOf(learn(products[0], { a: 'Clay pot, 9 l', b: '12.50', c: '2 cm' }));
  expect(rows).toEqual(PRODUCTS.map(({ name, price, width }) => ({ a: name, b: price, c: width })));
});

test.each(['../img/0.jpg', 'https://shop.test/img/0.jpg', '/img/0.jpg'])(
  'learns a link from %s',
  (photo) => {
    expect(rowsOf(learn(products[0], { photo }))[5]).toEqual({
      photo: 'https://shop.test/img/5.jpg',
    });
  },
);

test("tells equal values apart by the field's name, or else doubts them", () => {
  const pages = [0, 1, 2, 3, 4].map((n) =>
    page(n, `<p>Stock: <b>${5 + n}</b><p>Rating: <b>${5 - n}</b><p>By Simon ${n} on May 1`),
  );
  const taught = (fields) => learnScraper([{ page: pages[0], fields }], { others: pages });
  expect(scrapePage(taught({ stock: '5', rating: '5', by: 'simon 0' }), pages[2])).toEqual([
    { stock: '7', rating: '3', by: 'Simon 2' },
  ]);
  expect(checkPage(taught({ n: '5' }), pages[2]).doubts).toEqual([
    { field: 'n', value: '7', reason: 'could also be "3"' },
  ]);
});

test('learns from JSON-LD what a page does not show', () => {
  const data = (n) =>
    `<script type="application/ld+json">{"@type":"Product","offers":{"sku":"K-${n}"}}</script>`;
  const [first, second] = [1, 2].map((n) => page(n, data(n) + productHtml(PRODUCTS[n], n)));
  expect(scrapePage(learn(first, { code: 'K-1' }), second)).toEqual([{ code: 'K-2' }]);
  expect(structuredFields(second.tree)).toEqual({ 'Product.offers.sku': 'K-2' });
});

test.each([1, 2])('learns a listing from %i of its items, and shifts nothing', (count) => {
  const all = columns('name', 'width', 'price');
  expect(rowsOf(learn(listings[0], ...all.slice(1, 1 + count)))).toEqual(all);
});

test.each([
  ['terms', (p) => `<dt>${p.name}</dt>${p.width ? `<dd>${p.width}</dd>` : ''}`, 'dl'],
  ['headings', (p) => `<h3>${p.name}</h3>${p.width ? `<p>${p.width}</p>` : ''}<hr>`, 'div'],
  ['rows', (p) => `<tr><td>${p.name}<td>${p.width ?? ''}<td>${p.height}`, 'table'],
  [
    'bare spans',
    (p) => `<li><b>${p.name}</b>${p.width ? `<i>${p.width}</i>` : ''}<i>${p.maker}</i>`,
    'ul',
  ],
  ['lines', (p) => `<li>${p.name}${p.width ? ` (${p.width})` : ''}`, 'ul'],
])('learns a list of %s', (_, item, tag) => {
  const list = page('list', framed('List', `<${tag}>${PRODUCTS.map(item).join('')}</${tag}>`));
  const all = columns('name', 'width');
  expect(scrapePage(learn(list, all[1], all[4]), list)).toEqual(all);
});

test("repeats a listing's heading in each of its rows", () => {
  const all = columns('name').map((row) => ({ ...row, section: 'Everything' }));
  expect(rowsOf(learn(listings[0], all[1], all[2]))).toEqual(all);
});

test('shows the nearest text to an example that is not on its page', () => {
  expect(() => learn(products[0], { maker: 'Hale & Sens' })).toThrow(
    /nearest text is "Hale & Sons"/,
  );
  expect(() => learn(products[0], { price: '2.5' })).toThrow(
    expect.objectContaining({ code: 'example-not-found' }),
  );
});

test("prefers a thing's own page to one that lists it", () => {
  expect(
    likeliestPage({ name: 'Steel pan, 10 l', price: '19.50' }, [...listings, ...products]).page,
  ).toBe(products[1]);
});

test('reads by selector', () => {
  const scraper = scraperFromSelectors(
    { link: 'a@href', sizes: 'span', kind: '@class' },
    'li.card',
  );
  expect(scrapePage(scraper, listings[0]).slice(2, 4)).toEqual([
    { link: 'https://shop.test/p/2', sizes: ['Width: 4 cm', 'Height: 32 cm'], kind: 'card even' },
    { link: 'https://shop.test/p/3', sizes: 'Height: 33 cm', kind: 'card odd' },
  ]);
});

test('reads its own rules back, and names the place of a mistake', () => {
  const json = JSON.stringify(learn(products[0], columns('name', 'price', 'width')[0]));
  expect(rowsOf(checkScraper(JSON.parse(json)))).toEqual(columns('name', 'price', 'width'));
  expect(() => checkScraper(JSON.parse(json.replace('"css"', '"ccs"')))).toThrow(
    'layouts[0].fields.name.rules[0] cannot have "ccs"',
  );
  expect(() => checkScraper({ format: 2 })).toThrow(
    expect.objectContaining({ code: 'newer-format' }),
  );
});

test('suggests columns, named from their labels', () => {
  const [{ name, ...rest }] = columns('name', 'price', 'width', 'height', 'maker', 'added').slice(
    3,
  );
  expect(rowsOf(suggestScraper(others))[3]).toMatchObject({
    ...rest,
    title: name,
    price: '33.50 €',
  });
  expect(rowsOf(suggestScraper(listings))[3]).toMatchObject({
    width: null,
    height: '33 cm',
    cost: '33.50 €',
  });
});

test('gives tables as rows, with merged cells filled in', () => {
  const { tree } = page(
    't',
    `<table><tr><td><table><tr><th rowspan=2>Pot<th colspan=2>Size<tr><th>W<th>H
    <tr><td rowspan=2>Clay<td>1<td>2<tr><td><td>4</table></table><table><tr><td>1<td>a</table>`,
  );
  expect(tablesOf(tree)).toEqual([
    [
      { Pot: 'Clay', 'Size W': '1', 'Size H': '2' },
      { Pot: 'Clay', 'Size W': null, 'Size H': '4' },
    ],
    [{ 'column 1': '1', 'column 2': 'a' }],
  ]);
});
