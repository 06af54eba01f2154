import { parseHtml, pathOf, select, visibleText } from '@weblode/html-tree';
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
  [
    '<pre class="code python">a\n&nbsp;b</pre><pre lang=ruby>c</pre><pre lang=en class=wide>d</pre>',
    '```python\na\n b\n```\n\n```ruby\nc\n```\n\n```\nd\n```',
  ],
  ['<table><thead><th>a<tfoot><td>sum<tbody><td>1</table>', '| a |\n| --- |\n| 1 |\n| sum |'],
  [`<table><td>Note<td>${'long'.repeat(60)}</table>`, `Note\n\n${'long'.repeat(60)}`],
  ['<img src=grey.gif data-lazy=true x-lazy-src=a.png>', '![](a.png)'],
  ['<picture> <source srcset="a.png 1x, b.png 2x"><img src="data:,"></picture>', '![](b.png)'],
  ['<ol start=9><li>a<li>b</ol>', '9. a\n10. b'],
  ['<blockquote><p>a<p>b</blockquote>c', '> a\n>\n> b\n\nc'],
  ['<p>Name: _____ a_ b</p><p>___</p>', 'Name: _____ a\\_ b\n\n\\_\\_\\_'],
  ['<p>snake_case 2 < 3 & 4</p><script>x</script>', 'snake_case 2 < 3 & 4'],
  ['<table role=presentation><td><h1>a</h1><td>b</table>', '# a\n\nb'],
  ['10<sup>8</sup> <code>2<sup>3</sup></code>', '10<sup>8</sup> `2`<sup>`3`</sup>'],
  ['<b>Note:</b>text', '<strong>Note:</strong>text'],
  ['<code><a href=/a>a</a>()</code>', '[`a`](/a)`()`'],
  ['<b style="font-weight:normal">a <span style="font-weight:700">b</span></b>', 'a **b**'],
  ['<math display=block alttext="a_1<b"></math> $5 or $6, $x$', '$$a_1< b$$ $5 or $6, \\$x$'],
  ['<math>[a](b)<mi></mi></math>', '$[a] (b)$'],
  ['<ol><li>a<li value=5>b</ol>', '1. a\n\n<!-- -->\n\n5. b'],
  ['<ol type=a start=2><li>x<ol type=I><li>y</ol></ol>', '- b. x\n  - I. y'],
  ['<ul><li>a</li><ul><li>b</ul><li>c</ul>', '- a\n  - b\n- c'],
  ['<ul><li><input type=checkbox checked>a<li><input type=checkbox>b</ul>', '- [x] a\n- [ ] b'],
  ['<dl><dt>a<dd>b<dd>c<dt>d<dd>e</dl>', '- a\n\n  b\n\n  c\n- d\n\n  e'],
  ['<pre><code class="hljs language-js">a</code></pre>', '```js\na\n```'],
  [
    '<div class=highlight-python3><div class=highlight><pre>a</pre></div></div>',
    '```python3\na\n```',
  ],
  ['<div class=lang-en><pre>2<sup>3</sup></pre></div>', '```\n2^3\n```'],
  ['<base href="https://a.test/b/"><a href=c>d</a>', '[d](https://a.test/b/c)'],
  [
    '<img src="data:," data-src=a.png><img src=blank.gif srcset="b.png 1x, c.png 2x">',
    '![](a.png)![](c.png)',
  ],
  [
    '<table><td>a<td><h1>b</h1>c<table><th>d<tr><td>e</table></table>',
    'a\n\n# b\n\nc\n\n| d |\n| --- |\n| e |',
  ],
  ['<table><tr><td>a<td>b<tr><td>c<td><h1>d</h1>e</table>', 'a\n\nb\n\nc\n\n# d\n\ne'],
  [
    `<table><th>a<tr><td><p>b<p>${'c'.repeat(600)}</table>`,
    `| a |\n| --- |\n| b<br>${'c'.repeat(600)} |`,
  ],
  ['<table cellpadding=0><tr><td>a<tr><td>b</table>', 'a\n\nb'],
  [
    '<table><tr><td><h3>a</h3><td>b<tr><td>c<td><ol><li>d<li>e</ol></table>',
    '| a | b |\n| --- | --- |\n| c | 1. d<br>2. e |',
  ],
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
    '|  | g \\| h |  |',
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
  const unit = fc.constantFrom(...'a1 *_`~[]()<>!#$+-=|:.\\&;', '&amp', ' ___', '\n');
  const block = fc.constantFrom('<p>', '<h2>', '<ul><li>', '<blockquote>', '<table><td>');
  await fc.assert(
    fc.asyncProperty(block, fc.string({ unit, maxLength: 12 }), async (tag, text) => {
      const html = text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('\n', '<br>');
      expect(words(visibleText(render(await markdown(tag + html))))).toEqual(words(text));
    }),
    { numRuns: 1500 },
  );
});

test('makes links absolute by the address of the page', async () => {
  const options = { name: 'https://a.test/b/c.html', mime: 'text/html' };
  expect(await convert('<base href="../d/"><a href=e>f</a>', 'markdown', options)).toBe(
    '[f](https://a.test/d/e)',
  );
});

test('keeps a cell that is wider than the rows it could measure', async () => {
  const html = `<table>${'<tr><td>a<td>b'.repeat(1001)}<tr><td>a<td>b<td>last</table>`;
  expect(visibleText(render(await markdown(html)))).toMatch(/a\tb\tlast$/);
});

/** Each character that is not white space, with the marks that it is under. */
function markedCharacters(tree) {
  const kinds = { b: 'b', strong: 'b', i: 'i', em: 'i', s: 's', del: 's', sup: 'sup', a: 'a' };
  return tree.nodes.flatMap((node, id) => {
    const marks = [...new Set(pathOf(tree, id).flatMap((name) => kinds[name] ?? []))].sort();
    return [...(node.text ?? '').replace(/\s/g, '')].map((character) => `${character} ${marks}`);
  });
}

test('a Markdown reader gets back the emphasis of every character', async () => {
  const tags = ['b', 'i', 's', 'sup'].flatMap((name) => [`<${name}>`, `</${name}>`]);
  const unit = fc.constantFrom(...tags, '<a href=x>', '</a>', '<br>', ...'aa  ."*!(');
  await fc.assert(
    fc.asyncProperty(fc.string({ unit, maxLength: 16, size: 'max' }), async (html) => {
      const back = render(await markdown(`<p>${html}`));
      expect(markedCharacters(back)).toEqual(markedCharacters(parseHtml(html)));
    }),
    { numRuns: 1500 },
  );
});

test('a Markdown reader gets back the depth and number of every item', async () => {
  const { list } = fc.letrec((tie) => ({
    item: fc
      .tuple(
        fc.constantFrom('', '', ' value=7'),
        fc.array(tie('list'), { maxLength: 2, depthIdentifier: 'a' }),
      )
      .map(([value, lists]) => `<li${value}>x${lists.join('')}</li>`),
    list: fc.oneof(
      { maxDepth: 2 },
      fc.constant('<p>y</p>'),
      fc
        .tuple(
          fc.constantFrom('ul', 'ol', 'ol start=9'),
          fc.array(tie('item'), { minLength: 1, maxLength: 3 }),
        )
        .map(([tag, items]) => `<${tag}>${items.join('')}</${tag.slice(0, 2)}>`),
    ),
  }));
  const itemsOf = (tree) => {
    const counts = new Map();
    return select(tree, 'li').map((id) => {
      const { parent, attributes } = tree.nodes[id];
      const { name, attributes: own } = tree.nodes[parent];
      counts.set(
        parent,
        Number(attributes.value ?? (counts.get(parent) ?? (own.start ?? 1) - 1) + 1),
      );
      return `${pathOf(tree, id).filter((step) => step === 'li').length} ${name === 'ol' ? counts.get(parent) : '-'}`;
    });
  };
  await fc.assert(
    fc.asyncProperty(list, list, async (first, second) => {
      expect(itemsOf(render(await markdown(first + second)))).toEqual(
        itemsOf(parseHtml(first + second)),
      );
    }),
    { numRuns: 300 },
  );
});
