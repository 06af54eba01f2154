import { expect, test } from 'vitest';
import { parseHtml, select, titleOf, visibleText } from './index.js';

test.each([
  ['<h1>One</h1><p>two<br>three</p>four', 'One\ntwo\nthree\nfour'],
  ['<p> un<b>broken</b> \n <i> words </i></p>', 'unbroken words'],
  ['<table><tr><th>a<td> b <tr><td>c<td>d</table>', 'a\tb\nc\td'],
  ['<table><tr><td><td>b<td><tr><td> <td><tr><td>c<td> <td>d</table>', '\tb\nc\t\td'],
  ['x<pre>a\n  <b>b</b>\n</pre>y  z', 'x\na\n  b\ny z'],
  ['<title>t</title><style>s</style>a<script>s</script><template>t</template><!--c-->b', 'ab'],
  ['<p hidden>a<p style="color:red; DISPLAY: none">b<p hidden=until-found>c', 'c'],
  ['<body style="display:none">shown by a script', 'shown by a script'],
  ['<ruby>音<rp>(</rp></ruby>&nbsp;&amp;', '音\xa0&'],
  ['', ''],
])('reads %j', (html, expected) => {
  expect(visibleText(parseHtml(html))).toBe(expected);
});

test('reads one element, even a hidden one', () => {
  const tree = parseHtml('a<div hidden>b<p>c</div>d');
  expect(visibleText(tree, select(tree, 'div')[0])).toBe('b\nc');
});

test.each([
  ['<title> A \n title </title>', 'A title'],
  ['<title> </title>', null],
  ['<svg><title>tooltip</title></svg>', null],
])('finds the title of %j', (html, expected) => {
  expect(titleOf(parseHtml(html))).toBe(expected);
});
