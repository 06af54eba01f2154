import { parseHtml } from '@weblode/html-tree';
import { expect, test } from 'vitest';
import { bylineOf, bylineOfMetadata } from '../index.js';
import { readDate } from './date.js';

const STORY =
  '<p>The harbour reopened on Monday, after three weeks of repairs to the northern wall.';
const of = (html) => bylineOf(parseHtml(html));
const linked = (data) => `<script type="application/ld+json">${JSON.stringify(data)}</script>`;

test.each([
  ['<title>Harbour reopens | Coast News</title>', 'Harbour reopens'],
  ['<title>Coast News - Open</title><meta property=og:site_name content="Coast News">', 'Open'],
  [
    '<title>Harbour reopens - Coast</title><h1>Coast</h1><h2>Harbour reopens</h2>',
    'Harbour reopens',
  ],
  ['<title>Rust - a study | Coast</title><h1>Rust - a study</h1>', 'Rust - a study'],
  ['<title>Boat hire | Coast</title><h1>Make every wave count</h1>', 'Boat hire'],
  ['<title>Boat hire | Kayaks, canoes | Coast</title>', 'Boat hire'],
  ['<title>Tides - Overview | The Coast and Harbour Authority</title>', 'Tides - Overview'],
  ['<title>港が再開｜海岸新聞</title>', '港が再開'],
  [linked({ '@type': 'Article', headline: 'Caf&eacute; &ldquo;Tide&rdquo;' }), 'Café “Tide”'],
  ['<h1>Untitled page<a href=#top>¶</a></h1>', 'Untitled page'],
  ['', null],
])('the title of %s', (html, title) => {
  expect(of(html + STORY).title).toBe(title);
});

test.each([
  [linked({ '@type': 'NewsArticle', author: [{ name: 'Ana Ruiz' }, 'Bo Li'] }), 'Ana Ruiz, Bo Li'],
  [
    linked({
      '@graph': [
        { '@type': 'Article', author: { '@id': '#a' } },
        { '@id': '#a', name: 'Bo Li' },
      ],
    }),
    'Bo Li',
  ],
  [
    '<div itemscope itemtype=https://schema.org/Article><b itemprop=author>Bo Li</b></div>',
    'Bo Li',
  ],
  ['<meta name=author content="Ana Ruiz">', 'Ana Ruiz'],
  [
    '<meta property=article:author content="https://example.org/ana"><h1>Open</h1><p>By Bo Li | 3 min',
    'Bo Li',
  ],
  ['<h1>Offen</h1><span class=author>Von Jörg Weiß</span>', 'Jörg Weiß'],
  [`<h1>Open</h1><div class=related><span class=author>Bo Li</span></div>${STORY.repeat(9)}`, null],
])('the author of %s', (html, author) => {
  expect(of(html + STORY).author).toBe(author);
});

test.each([
  [
    linked({ '@type': 'Article', datePublished: '2024-03-05T08:00:00+0100' }),
    '2024-03-05T08:00:00+01:00',
  ],
  ['<meta property=article:published_time content=2024-03-05>', '2024-03-05'],
  ['<h1>Open</h1><time datetime=2024-03-05>Tuesday</time>', '2024-03-05'],
  ['<h1>Open</h1><p>Updated April 9, 2025<p>March 5, 2024', '2024-03-05'],
  ['<html lang=pl><h1>Port</h1><p>5 marca 2024', '2024-03-05'],
  ['<h1>Open</h1>', null],
])('the date of %s', (html, published) => {
  expect(of(html + STORY).published).toBe(published);
});

test.each([
  ['5. März 2024', 'de', '2024-03-05'],
  ['5 de marzo de 2024', 'es-MX', '2024-03-05'],
  ['5 марта 2024 г.', 'ru', '2024-03-05'],
  ['2024年3月5日', 'ja', '2024-03-05'],
  ['Tue, 05 Mar 2024 10:00:00 GMT', 'not a language', '2024-03-05'],
  ['03/05/2024', 'en-US', '2024-03-05'],
  ['05/03/2024', 'en-GB', '2024-03-05'],
  ['February 30, 2024', 'en', null],
  ['version 1.2.2024.7', 'en', null],
])('reads %s in %s', (text, language, date) => {
  expect(readDate(text, language)).toBe(date);
});

test('takes the byline of another format from its metadata', () => {
  const metadata = {
    'dc:title': 'Tides',
    'dc:creator': ['Ana', 'Bo'],
    'dcterms:created': '2024-03-05T08:00:00Z',
  };
  expect(bylineOfMetadata(metadata)).toEqual({
    title: 'Tides',
    author: 'Ana, Bo',
    published: '2024-03-05T08:00:00Z',
  });
});
