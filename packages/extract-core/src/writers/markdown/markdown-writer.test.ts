import { parseHtml, select, visibleText } from '@weblode/html-tree';
import fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { expect, test } from 'vitest';
import { convert } from '../../../test/read.js';

const markdown = (html) => convert(html, 'markdown', { mime: 'text/html' });
const reader = new MarkdownIt({ html: true });
const render = (source) => parseHtml(reader.render(source));
const words = (text) => text.split(/\s+/).filter(Boolean);

test.each([
  ['<h1>A</h1><p>b</p><h3>c<br>d</h3><h2> </h2>', '# A\n\nb\n\n### c d'],
  ['<p>a<b> b </b><b>c</b><i></i> <s>d</s></p>', 'a **b c** ~~d~~'],
  ['<b><p>a</p><p>b</p></b>', '**a**\n\n**b**'],
  ['<p>a<br>b</p><hr>', 'a  \nb\n\n***'],
  ['<a href="/a (1)">a</a> <a href="/b">b</a>', '[a](/a%20%281%29) [b](/b)'],
  ['<a href="/a">a</a> <a href="/a">b</a>', '[a](/a) [b](/a)'],
  ['wow!<a href="/a">a</a>', 'wow\\![a](/a)'],
  ['<a href=" java\tscript:go()">a</a> <img src="data:," alt="b">', 'a b'],
  ['<img src="a.png" alt="An [A]">', '![An \\[A\\]](a.png)'],
  ['<code>a*b</code> <code>`c`</code>', '`` a*b `c` ``'],
  ['<pre>a\n```\n b</pre>', '````\na\n```\n b\n````'],
  ['<ul><li>a<ol><li>b<li>c</ol><li><p>d<p>e</ul>f', '- a\n  1. b\n  2. c\n- d\n\n  e\n\nf'],
  ['<ol start=9><li>a<li>b</ol>', '9. a\n10. b'],
  ['<blockquote><p>a<p>b</blockquote>c', '> a\n>\n> b\n\nc'],
  ['<p>snake_case 2 < 3 & 4</p><script>x</script>', 'snake_case 2 < 3 & 4'],
  ['<table role=presentation><td><h1>a</h1><td>b</table>', '# a\n\nb'],
])('writes %s', async (html, expected) => {
  expect(await markdown(html)).toBe(expected);
});

test('keeps the cells of a table in their columns', async () => {
  const table = `<table><caption>Sales</caption><tr><th colspan=2>a|b
    <tr><td rowspan=2>c<td><p>d<p>e<td>f<tr><td><table><td>g<td>h</table></table>`;
  expect((await markdown(table)).split('\n')).toEqual([
    'Sales',
    '',
    '| a\\|b |  |  |',
    '| --- | --- | --- |',
    '| c | d<br>e | f |',
    '|  | g<br>h |',
  ]);
});

test('writes a table longer than it can measure as one table', async () => {
  const tree = render(await convert('a,b\n'.repeat(1500), 'markdown', { name: 'a.csv' }));
  expect(select(tree, 'tr')).toHaveLength(1500);
});

test('passes a Markdown file through, and escapes a text file', async () => {
  expect(await convert('# A\n\n*b*\n', 'markdown', { name: 'a.md' })).toBe('# A\n\n*b*');
  expect(await convert('# A\n\n*b*\n', 'markdown', { name: 'a.txt' })).toBe('\\# A\n\n\\*b\\*');
});

test('a Markdown reader gets back the text of any block, and no markup from it', async () => {
  const unit = fc.constantFrom(...'a1 *_`~[]()<>!#+-=|:.\\&;', '&amp', '\n');
  const block = fc.constantFrom('<p>', '<h2>', '<ul><li>', '<blockquote>', '<table><td>');
  await fc.assert(
    fc.asyncProperty(block, fc.string({ unit, maxLength: 12 }), async (tag, text) => {
      const html = text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('\n', '<br>');
      expect(words(visibleText(render(await markdown(tag + html))))).toEqual(words(text));
    }),
    { numRuns: 1500 },
  );
});
