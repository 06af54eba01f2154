import { parse } from 'parse5';
import { expect, test } from 'vitest';
import { findLinks, mainText, pathOf, select, visibleText } from '../index.js';
import { parseHtml } from './parse-html.js';
import { flatten } from './standard-parser.js';

const stockTree = (html: string) => JSON.stringify(flatten(parse(html)));

test.each([
  ['frames', '<frameset><frame src=a></frameset>'],
  ['NUL', '<p title="\0">a\0b'],
  ['line ends', '<pre>\r\na\rb\r\n</pre>'],
  ['escaped space', '<table>&#32;<tr></table><pre>&#10;a'],
])('builds the tree that parse5 builds, of a page with %s', (_, html) => {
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
