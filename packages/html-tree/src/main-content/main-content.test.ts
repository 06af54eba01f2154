import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mainContent, mainText, parseHtml, select, titleOf, visibleText } from '../index.js';

const FIRST = 'The harbour reopened on Monday after three weeks of repairs to the northern wall.';
const SECOND = 'Fishing boats were the first to return, and the ferry will follow in the spring.';
const OTHER = 'I have lived beside that wall for forty years and never saw it in such a state.';
const STORY = `<p>${FIRST}</p><p>${SECOND}</p>`;
const MENU = '<ul><li><a href=/>Home</a><li><a href=/news>All the news of the week</a></ul>';

const textOf = (html: string) => mainText(parseHtml(html));

test.each([
  ['unnamed menus', `<div>${MENU}</div><div>${STORY}</div><div>© Harbour News</div>`],
  ['longer comments', `<div>${STORY}</div><div id=comments>${`<p>${OTHER}`.repeat(6)}</div>`],
  ['a sidebar', `<div class=has-sidebar><div>${STORY}</div><aside><p>${OTHER}</aside></div>`],
  ['the headline', `<title>Open</title><article><h1>Open</h1>${STORY}</article>`],
  ['a caption', `<div><figure><img><figcaption>${OTHER}</figcaption></figure>${STORY}</div>`],
  ['buttons within', `<div><p>${FIRST}<div class=shareBar>Share this</div><p>${SECOND}</div>`],
  ['closing links with their heading', `<div>${STORY}<h2>More</h2>${MENU}</div>`],
  ['the cells of a layout table', `<table><tr><td>${MENU}<td>${FIRST}<br>${SECOND}</table>`],
])('drops %s', (_, html) => {
  expect(textOf(html)).toBe(`${FIRST}\n${SECOND}`);
});

test.each([
  [
    'an article in parts',
    `<div class=part>${STORY}${STORY}</div><div class=part><p>${OTHER}</div>`,
  ],
  [
    'the text around a long list',
    `<p>${OTHER}<div><div><ul>${`<li>${FIRST}`.repeat(20)}</ul></div></div>`,
  ],
  ['comments in code', `${STORY}<pre><span class=comment>// why</span>\nrun()</pre>`],
  ['a linked column', `${STORY}<table><tr><td><a href=x>Ferry</a><td>Every hour</table>`],
  ['a name in a sentence', `${STORY}<p>So says <span class=author>the pilot</span> of the port.`],
])('keeps %s', (_, html) => {
  expect(textOf(`<nav>${MENU}</nav><div>${html}</div>`)).toBe(visibleText(parseHtml(html)));
});

test('finds a short article in Japanese', () => {
  const story = '港は三週間の修理を終えて、月曜日に再開した。';
  expect(
    textOf(`<div>${MENU}</div><div><p>${story}</div><div><a href=/c>お問い合わせ</a></div>`),
  ).toBe(story);
});

test('returns a page of nothing but links whole', () => {
  expect(textOf(MENU)).toBe('Home\nAll the news of the week');
});

test('keeps the head and the markup of the article, and leaves its input alone', () => {
  const html = `<title>Port</title>${MENU}<div><p>${FIRST}<h2>Boats</h2><p>${SECOND}<img src=a></div>`;
  const tree = parseHtml(html);
  const article = mainContent(tree);
  expect(titleOf(article)).toBe('Port');
  expect(['body h2', 'p img', 'ul'].map((path) => select(article, path).length)).toEqual([1, 1, 0]);
  expect(tree).toEqual(parseHtml(html));
});

test('gives only text of the page, in order, and some if the page has any', () => {
  const piece = fc.constantFrom(
    ...['<div>', '</div>', '<p>', '<nav>', '</nav>', '<a href=x>', '</a>', '<h1>', '<table><td>'],
    ...['<span class=ad>', '<div class=comment>', '<article>', '<pre>', 'word ', `${FIRST} `],
  );
  fc.assert(
    fc.property(fc.string({ unit: piece, maxLength: 25, size: 'max' }), (html) => {
      const all = visibleText(parseHtml(html)).match(/\S+/g) ?? [];
      const main = textOf(html).match(/\S+/g) ?? [];
      let matched = 0;
      for (const word of all) if (word === main[matched]) matched++;
      expect(matched).toBe(main.length);
      expect(main.length > 0).toBe(all.length > 0);
    }),
    { numRuns: 1000 },
  );
});
