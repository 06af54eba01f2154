import { expect, test } from 'vitest';
import { parseHtml, structuredData } from './index.js';

const script = (json: string) => `<script type="application/ld+json">${json}</script>`;

test.each([
  ['{"name":"a, ]"}', [{ name: 'a, ]' }]],
  ['[{"a":1},{"@graph":[{"b":2},null]}]', [{ a: 1 }, { b: 2 }]],
  ['//<![CDATA[\n{"a":"x\ny","b":[1,],}\n//]]>', [{ a: 'x y', b: [1] }]],
  ['{"a":', []],
  ['', []],
])('reads the JSON-LD %j', (json, items) => {
  expect(structuredData(parseHtml(script(json))).jsonLd).toEqual(items);
});

test('nests microdata, and takes each value from where its element keeps it', () => {
  const page = parseHtml(`<div itemscope itemtype="https://schema.org/Product">
    <h1 itemprop="name">Clay <b>pot</b></h1><img itemprop="image" src="a.png"><img itemprop="image" src="b.png">
    <p itemprop="offers" itemscope><span itemprop="price" content="12.50">12,50 €</span></p>
    <time itemprop="releaseDate constructor" datetime="2024-05-01">May</time></div><p itemprop="stray">x`);
  expect(structuredData(page).microdata).toEqual([
    {
      '@type': 'Product',
      name: 'Clay pot',
      image: ['a.png', 'b.png'],
      offers: { price: '12.50' },
      releaseDate: '2024-05-01',
      constructor: '2024-05-01',
    },
  ]);
});

test('gathers Open Graph from property or name', () => {
  const page = parseHtml(`<meta property="og:image" content="a"><meta name="OG:image" content=" b">
    <meta name="viewport" content="x">`);
  expect(structuredData(page).openGraph).toEqual({ 'og:image': ['a', 'b'] });
});
