import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findLinks, parseHtml } from '../index.js';

const baseUrl = 'https://example.com/a/page.html';
const linksOf = (html: string) => findLinks(parseHtml(html), { baseUrl, context: true });

test('resolves each kind of link, and leaves out invalid and inert ones', () => {
  const links = linksOf(`<link rel=" Next " href=2.html><a href=" ../b#c ">b</a><a name=x></a>
    <a href="http://[">bad</a><template><a href=t>t</a></template><iframe src=""></iframe>
    <audio><source src=s.ogg type=Audio/Ogg></audio><object data=//example.org/o></object>`);
  expect(links).toMatchObject([
    { element: 'link', rel: 'next', url: 'https://example.com/a/2.html' },
    { element: 'a', href: '../b#c', url: 'https://example.com/b#c' },
    { element: 'source', type: 'audio/ogg', url: 'https://example.com/a/s.ogg' },
    { element: 'object', url: 'https://example.org/o' },
  ]);
});

test('resolves against the first base element, wherever it stands', () => {
  const [link] = linksOf('<a href=x>x</a><base href=/one/><base href=/two/>');
  expect(link.url).toBe('https://example.com/one/x');
});

test('keeps a relative address when the page has no URL', () => {
  expect(findLinks(parseHtml('a <a href=x>x</a>'))).toMatchObject([{ url: 'x', before: '' }]);
});

test.each([
  ['<a href=x> Rain\n<b>fall</b></a>', 'Rain fall'],
  ['<a href=x><h2>Rain</h2>fall<script>s</script></a>', 'Rain fall'],
  ['<a href=x title=t><img alt="Rain"></a>', 'Rain'],
  ['<a href=x aria-label=Rain></a>', 'Rain'],
  ['<audio src=x>Cannot play this</audio>', ''],
])('finds the anchor of %j', (html, anchor) => {
  expect(linksOf(html)).toMatchObject([{ anchor }]);
});

test('takes ten words a side, and stops at another link', () => {
  const links = linksOf(
    '<p>a b c d e f g h i j k l: <a href=1>one</a> or<p>else <a href=2>two</a>.',
  );
  expect(links).toMatchObject([
    { before: 'c d e f g h i j k l', after: 'or else' },
    { before: 'or else', after: '' },
  ]);
});

test('counts two characters as a word in an unspaced script', () => {
  expect(linksOf(`<a href=x>音</a>${'雨'.repeat(50)}`)[0].after).toBe('雨'.repeat(20));
});

test('resolves every address as `URL` does, whatever came before it', () => {
  const scraps = [...'#/?.:% a\\é[', 'x', '..', '//', 'mailto:', 'data:', 'https://'];
  const addresses = fc.string({ unit: fc.constantFrom(...scraps), maxLength: 5 });
  fc.assert(
    fc.property(fc.array(addresses), fc.constantFrom(baseUrl, 'about:blank'), (hrefs, base) => {
      const tree = parseHtml(hrefs.map((href) => `<a href="${href}"></a>`).join(''));
      const valid = hrefs.map((href) => href.trim()).flatMap((href) => parse(href, base));
      expect(findLinks(tree, { baseUrl: base }).map(({ url }) => url)).toEqual(valid);
    }),
    { numRuns: 2000 },
  );
});

function parse(href, base) {
  try {
    return [new URL(href, base).href];
  } catch {
    return [];
  }
}

test('resolves every address as the URL standard does', () => {
  const part = fc.constantFrom(
    ...'/ / // . .. a b.html # ? : http: https://e.org \\ % é 80 -'.split(' '),
  );
  const base = fc.constantFrom(
    'http://h.org/a/b?c#d',
    'https://h.org',
    'file:///C:/a',
    'about:blank',
  );
  fc.assert(
    fc.property(fc.array(fc.string({ unit: part, maxLength: 5 })), base, (hrefs, baseUrl) => {
      const tree = parseHtml(hrefs.map((href) => `<a href="${href}"></a>`).join(''));
      expect(findLinks(tree, { baseUrl }).map(({ url }) => url)).toEqual(
        hrefs.flatMap((href) => URL.parse(href, baseUrl)?.href ?? []),
      );
    }),
    { numRuns: 1500, seed: 1 },
  );
});
