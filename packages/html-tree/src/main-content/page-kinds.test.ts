import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  COLUMNS,
  numbersOf,
  outlineOf,
  Page,
  rangesBesideBlocks,
  selectBlocks,
  treeOfBlocks,
} from '../blocks.js';
import {
  mainContent,
  mainText,
  parseHtml,
  select,
  textOutside,
  treeOutside,
  visibleText,
} from '../index.js';
import { loadModel, saveModel } from './model.js';
import { decide } from './portable/decide.js';
import { judgeRows } from './portable/forest.js';
import { judgeBlocks, SMALL_PAGE } from './portable/judge.js';
import { selectInKernel } from './select.js';
import saved from './trained.json' with { type: 'json' };

const links = (...names) =>
  `<ul>${names.map((name) => `<li><a href=/${name}>${name}</a>`).join('')}</ul>`;
const site = (title, content) => `<title>${title} | Coast</title>
  <header><nav>${links('Home', 'Boats', 'Forum', 'Shop', 'Contact')}</nav></header>
  <main><h1>${title}</h1>${content}</main>
  <footer>${links('Privacy', 'Terms', 'Jobs')}<p>© 2024 Coast Ltd. All rights reserved.</footer>`;
const times = (count, write) => Array.from({ length: count }, (_, n) => write(n));
const sentence = (n) =>
  `Boat ${n} lay at the northern wall all winter, and her planks have dried out badly.`;

test.each([
  [
    'a thread',
    (n) =>
      `<div class="post"><a class=username href=/u/${n}>sam${n}</a><div class=message-body>${sentence(n)}</div></div>`,
  ],
  [
    'a listing',
    (n) =>
      `<article class=card><h2><a href=/${n}>Boat number ${n}</a></h2><p>${sentence(n)}</article>`,
  ],
  [
    'an accordion',
    (n) => `<details><summary>Where is boat ${n}?</summary><p>${sentence(n)}</details>`,
  ],
  [
    'a manual',
    (n) => `<div class=refsect1 id=SQL-COOKIE-${n}-DATE><h2>Part ${n}</h2><p>${sentence(n)}</div>`,
  ],
  [
    'footnotes',
    (n) => (n < 4 ? `<p>${sentence(n)}` : `<aside class=footnote><p>${sentence(n)}</aside>`),
  ],
])('keeps every part of %s', (_, write) => {
  const text = mainText(parseHtml(site('Boats laid up', times(6, write).join(''))));
  for (const wanted of times(6, sentence)) expect(text).toContain(wanted);
  expect(text).not.toMatch(/Contact|Privacy|©/);
});

test('keeps a picture whose caption goes, and the columns of a row', () => {
  const tree = parseHtml(`<div><p>one<figure><img src=a><figcaption>two</figcaption></figure>
    <table><tr><td>three<br><td>four<td>five</table></div>`);
  const kept = treeOfBlocks(outlineOf(tree), Uint8Array.of(1, 0, 1, 0, 1));
  expect([visibleText(kept), select(kept, 'img').length]).toEqual(['one\nthree\t\tfive', 1]);
});

test('keeps the code and the table of a small page, and all of one that has no furniture', () => {
  const rows = times(3, (n) => `<tr><td>boat_${n}<td>${n === 0 ? sentence(n) : 'Sold'}`).join('');
  const body = `<p>${sentence(7)}<pre>$ ls boats</pre><table><tr><th>Name<th>State${rows}</table>`;
  expect(mainText(parseHtml(`${links('Prev', 'Next')}<div>${body}</div>`))).toBe(
    visibleText(parseHtml(body)),
  );
  expect(mainText(parseHtml('<p>cities tour<h2>local</h2>'))).toBe('cities tour\nlocal');
});

test('reads content that only a script would put in place', () => {
  const posts = times(12, (n) => `<p>${sentence(n)}`).join('');
  for (const html of [`<noscript>${posts}</noscript>`, `<div hidden id="S:1">${posts}</div>`]) {
    expect(mainText(parseHtml(`<div id=app>Loading</div>${html}`))).toContain(sentence(11));
  }
  expect(visibleText(parseHtml('<p>Hello<noscript><p>Please turn scripts on</noscript>'))).toBe(
    'Hello',
  );
});

test('the ranges of the text and the tree tell of the same content', () => {
  const piece = fc.constantFrom(
    ...['<div>', '</div>', '<p>', '<nav>', '</nav>', '<a href=x>', '</a>', '<table><td>', '<pre>'],
    ...['<span hidden>', '</span>', '<button>', 'word \n ', '\u00a0', `${sentence(1)} `],
  );
  const words = (text) => text.match(/\S+/g) ?? [];
  fc.assert(
    fc.property(fc.string({ unit: piece, maxLength: 25, size: 'max' }), (html) => {
      const tree = parseHtml(html);
      const text = visibleText(tree);
      const ranges = rangesBesideBlocks(outlineOf(tree), selectBlocks(outlineOf(tree)), text);
      const wanted = words(visibleText(mainContent(tree)));
      expect(words(textOutside(text, ranges))).toEqual(wanted);
      expect(words(visibleText(treeOutside(tree, ranges)))).toEqual(wanted);
    }),
  );
});

test('the kernel keeps the blocks that the same code keeps as JavaScript', () => {
  const prose = 'The harbour reopened on Monday, and its bell rang all day for the boats. ';
  const piece = fc.constantFrom(
    ...[`<p>${prose}`, `<p>${prose.repeat(3)}`, '<p>港は月曜日に再開した。', '<h1>Harbour</h1>'],
    ...['<h2>More</h2>', '<li><a href=/a>Home</a>', '<pre>x = 1;</pre>', '<img><input>', '£4.50'],
    ...['<nav>', '</nav>', '<div class=comments>', '<div class="post card">', '</div>', '<main>'],
    ...[
      '<figcaption>A bell</figcaption>',
      '<table><tr><td>1<td>2</table>',
      '<footer>© 2020</footer>',
    ],
    '<meta property=og:type content=article>',
  );
  const { names, small, first, second } = loadModel(saved);
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 90, size: 'max' }), (pieces) => {
      const outline = outlineOf(parseHtml(`<title>Harbour</title>${pieces.join('')}<p>End`));
      const numbers = numbersOf(outline, names.rows);
      const forest = outline.blocks.length <= SMALL_PAGE ? small : first;
      const page = new Page(numbers);
      expect(selectInKernel(numbers, page.blocks.length, names.weights, forest, second)).toEqual(
        decide(page, judgeBlocks(page, names.weights, forest, second, judgeRows)),
      );
    }),
    { numRuns: 200, seed: 1 },
  );
});

test('the saved model reads back whole, and asks only for columns that exist', () => {
  const model = loadModel(saved);
  expect({ ...saved, ...saveModel(model) }).toEqual(saved);
  expect(Math.max(...model.second.columns)).toBe(COLUMNS - 1);
});
