import fc from 'fast-check';
import { parse } from 'parse5';
import { expect, test } from 'vitest';
import { findLinks, mainText, pathOf, select, visibleText } from '../index.js';
import { flatten } from './flatten.js';
import { parseHtml } from './parse-html.js';

const NAMES =
  `a b p div DIV table tr td caption col colgroup select option pre textarea title script style
  svg math mi foreignObject template frameset frame head body html noscript br input plaintext x-y`.split(
    /\s+/,
  );
const SCRAPS = [
  ...'<>/="\'&;- \n\r\t\f\0aZ1:é😀\ud83d',
  ...['\r\n', 'one two', '&amp;', '&amp', '&#32;', '&#10;', '&#0;', '&notit;', '</', '/>'],
  ...['<!--', '-->', '<![CDATA[', ']]>', '<!doctype html>', '<?x'],
];
const ATTRIBUTES = [
  ' id',
  ' ID=x',
  ' a="1 2"',
  " b='>'",
  ' c=d/',
  ' = ',
  ' type=hidden',
  ' e="&lt;f"',
  ' g=""',
  ' h=',
];

const scrap = fc.constantFrom(...SCRAPS);
const attribute = fc.constantFrom(...ATTRIBUTES);
const tag = fc
  .tuple(
    fc.constantFrom('<', '<', '</'),
    fc.constantFrom(...NAMES),
    fc.string({ unit: fc.oneof(attribute, attribute, scrap), maxLength: 3 }),
    fc.constantFrom('>', '>', '/>', ' >'),
  )
  .map((parts) => parts.join(''));
const soup = fc.string({ unit: fc.oneof(tag, scrap), maxLength: 40, size: 'max' });

const stockTree = (html: string) => JSON.stringify(flatten(parse(html)));

test('builds the tree that stock parse5 builds', () => {
  fc.assert(
    fc.property(soup, (html) => {
      expect(JSON.stringify(parseHtml(html))).toBe(stockTree(html));
    }),
    { numRuns: 3000 },
  );
});

test('agrees with parse5 past the length at which it drops input that it has read', () => {
  const html =
    '<p class="a long class name">caf&eacute; 😀 au lait\r\n<!-- x --><a href="?a&amp;b">b</a>'.repeat(
      2000,
    );
  expect(JSON.stringify(parseHtml(html))).toBe(stockTree(html));
});

test('is flat JSON without comments, doctype or byte order mark', () => {
  expect(parseHtml('\ufeff<!doctype html><P Class=x>a<!-- c -->b')).toEqual({
    nodes: [
      { name: 'html', attributes: {}, parent: -1, end: 5 },
      { name: 'head', attributes: {}, parent: 0, end: 2 },
      { name: 'body', attributes: {}, parent: 0, end: 5 },
      { name: 'p', attributes: { class: 'x' }, parent: 2, end: 5 },
      { text: 'ab', parent: 3 },
    ],
  });
});

test('keeps attributes named like the members of Object', () => {
  const paragraph = parseHtml('<p __proto__=a constructor=b>').nodes[3];
  expect(JSON.stringify(paragraph)).toContain('"attributes":{"__proto__":"a","constructor":"b"}');
});

test('reads 100,000 nested elements', () => {
  const tree = parseHtml(`${'<div>'.repeat(100_000)}<a href="/x">deep</a> down`);
  expect(pathOf(tree, select(tree, 'div a')[0])).toHaveLength(100_003);
  expect(visibleText(tree)).toBe('deep down');
  expect(mainText(tree)).toBe('deep down');
  expect(findLinks(tree, { context: true })).toMatchObject([{ anchor: 'deep', after: 'down' }]);
  expect(JSON.parse(JSON.stringify(tree)).nodes).toHaveLength(tree.nodes.length);
});

test('keeps the tree small, and the text whole, when unclosed formatting would multiply', () => {
  const unclosed = Array.from({ length: 2000 }, (_, id) => `<b id=${id}>`).join('');
  const html = `<p>${unclosed}${'<p>x'.repeat(2000)}`;
  const tree = parseHtml(html);
  expect(tree.nodes.length).toBeLessThan(html.length);
  expect(visibleText(tree).split('\n')).toHaveLength(2000);
});
