import { expect, test } from 'vitest';
import { listingHtml, PRODUCTS, page, productHtml } from '../../test/shop.js';
import { checkPage, learnScraper, mendScraper, scrapePage } from '../index.js';
import { isAmong } from '../locating/same-value.js';

const site = (html, products = PRODUCTS) =>
  products.map((product, n) => page(`p/${n}`, html(product, n)));
const before = site(productHtml);
const scraper = learnScraper([{ page: before[1], fields: PRODUCTS[1] }], { others: before });

/** Mends as a caller would, and gives the rows and the troubles that are left. */
function refresh(pages, old = scraper, known = PRODUCTS.map((row) => [row])) {
  const troubled = pages
    .map((page, n) => ({ page, known: known[n] }))
    .filter(({ page, known }) => checkPage(old, page, known).troubles.size > 0);
  const mended = mendScraper(old, troubled, pages);
  const checked = pages.map((page, n) => checkPage(mended.scraper, page, known[n]));
  const troubles = checked.flatMap(({ troubles }) =>
    [...troubles].filter(([, kind]) => kind !== 'unsure').map(([name]) => name),
  );
  return { ...mended, rows: checked.flatMap(({ rows }) => rows), failed: [...new Set(troubles)] };
}

const fact = (label, value) => (value ? `<div><em>${label}</em><span>${value}</span></div>` : '');
const modern = (
  p,
) => `<article class="x1"><h2 class="x2">${p.name}</h2><section>${fact('Brand', p.maker)}${fact('Tall', p.height)}
  ${fact('Wide', p.width)}${fact('Since', p.added)}</section>${p.price ? `<strong class="x3">€${p.price}</strong>` : ''}
  <p class="x4">${p.tags.map((tag) => `<i>${tag}</i>`).join(' ')}</p></article>`;

test('mends every field after a redesign, and again after the next', () => {
  const first = refresh(site(modern));
  expect([first.rows, first.failed]).toEqual([PRODUCTS, []]);
  const next = site((p) =>
    modern(p).replaceAll('class="x', 'class="y').replace('Tall', 'High').replace('Wide', 'Tall'),
  );
  expect(refresh(next, first.scraper).rows).toEqual(PRODUCTS);
});

test('reads both halves of a site that is half changed, and new pages of either', () => {
  const pages = site((p, n) => (n % 2 ? modern(p) : productHtml(p, n)));
  const mended = refresh(pages.slice(0, 8));
  expect(pages.flatMap((each) => scrapePage(mended.scraper, each))).toEqual(PRODUCTS);
});

test('knows values that are written differently, and says so', () => {
  const rewritten = PRODUCTS.map((p, n) => ({
    ...p,
    price: p.price.replace('.', ','),
    added: `${10 + n} March 2024`,
  }));
  const { rows, changes } = refresh(site(modern, rewritten));
  expect(rows).toEqual(rewritten);
  expect(changes.find(({ field }) => field === 'added').rewritten).toEqual({
    from: '2024-03-10',
    to: '10 March 2024',
  });
});

test('does not take a label for part of a rewritten number', () => {
  const rowsOf = (write) => PRODUCTS.map(({ name }, n) => ({ name, phone: write(n) }));
  const [local, abroad] = [(n) => `(800) 555-01${10 + n}`, (n) => `+1 800 555 01${10 + n}`];
  const pages = site((p, n) => `<h1>${p.name}</h1><div>Work <span>${local(n)}</span></div>`);
  const known = rowsOf(local).map((row) => [row]);
  const old = learnScraper([{ page: pages[0], fields: known[0][0] }], { others: pages });
  const moved = site(
    (p, n) => `<h2>${p.name}</h2><p class="phone"><i>Office</i><b>${abroad(n)}</b></p>`,
  );
  expect(refresh(moved, old, known).rows).toEqual(rowsOf(abroad));
});

test('mends though some values changed with the design', () => {
  const dearer = PRODUCTS.map((p, n) => (n % 3 ? p : { ...p, price: `${n + 200}.00` }));
  expect(refresh(site(modern, dearer)).rows).toEqual(dearer);
});

test('believes new prices, though the old ones are still shown', () => {
  const dearer = PRODUCTS.map((p, n) => ({ ...p, price: `${n + 200}.00` }));
  const { rows, changes } = refresh(
    site(
      (p, n) =>
        productHtml(p, n).replace('<table', `<p class="was">Was ${PRODUCTS[n].price} €</p><table`),
      dearer,
    ),
  );
  expect([rows, changes]).toEqual([dearer, []]);
});

test('calls a field broken when its values are gone, and fills it with no other', () => {
  const { rows, failed } = refresh(
    site(
      modern,
      PRODUCTS.map((p) => ({ ...p, width: null })),
    ),
  );
  expect([rows, failed]).toEqual([PRODUCTS.map((p) => ({ ...p, width: null })), ['width']]);
});

test('notices when unlabelled columns change places', () => {
  const table = (order) =>
    page(
      'all',
      `<table>${PRODUCTS.map((p) => `<tr>${order.map((name) => `<td>${p[name] ?? ''}`).join('')}`).join('')}</table>`,
    );
  const rows = PRODUCTS.map(({ name, width, height }) => ({ name, width, height }));
  const first = table(['name', 'width', 'height']);
  const old = learnScraper(rows.slice(0, 2).map((fields) => ({ page: first, fields })));
  expect(refresh([table(['name', 'height', 'width'])], old, [rows]).rows).toEqual(rows);
  expect(refresh([page('all', listingHtml(PRODUCTS))], old, [rows]).rows).toEqual(rows);
});

test('notices when the lines under one heading change places on some pages', () => {
  const lines = (p, isTurned) => {
    const items = [`Made by ${p.maker}, lot ${p.price}`, `${p.name}, fired ${p.height}`];
    return `<h2>Details</h2><ul><li>${(isTurned ? items.reverse() : items).join('<li>')}</ul>`;
  };
  const first = site((p) => lines(p, false));
  const rows = PRODUCTS.map((p) => ({ lot: `Made by ${p.maker}, lot ${p.price}` }));
  const old = learnScraper([{ page: first[0], fields: rows[0] }], { others: first });
  expect(
    refresh(
      site((p, n) => lines(p, n % 2)),
      old,
      rows.map((row) => [row]),
    ).rows,
  ).toEqual(rows);
});

test.each([
  ['11-23-2010', '23rd of November, 2010'],
  ['2010-11-23', 'Nov. 23, 2010'],
  ['3. März 2024', '03/03/24'],
  ['Anchor (May 19, 2009)', 'Anchor, 2009-05-19'],
  ['$9,970', '9 970,00 USD'],
  ['(800) 460-6228', '+1 8004606228'],
  ['Stieg Larsson', 'LARSSON, Stieg'],
])('knows %s as %s', (old, now) => {
  expect(isAmong([old])(now)).toBe(true);
  expect(isAmong([old])(now.replace(/\d(?=\D*$)|S/, '7'))).toBe(false);
});
