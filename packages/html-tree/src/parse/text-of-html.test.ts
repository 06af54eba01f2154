import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseHtml, type Tree, textOfHtml, visibleText } from '../index.js';
import { forEachRun } from '../text-ranges.js';
import { readInKernel } from './parse-html.js';

const RUNS = Number(process.env.SOUP_RUNS ?? 400);

const pieces = (list: string) => list.split(/\s*\|\s*/);
const TEXTS = [
  ' ',
  '\n',
  ' a  b\n',
  'one two three four  five six seven\teight nine ten ',
  '\u00a0',
  ...pieces('x|1|2 3|st|-1|(|¶|#|é😀|&lt;&amp;&quot;|&nbsp;|&#13;|&para;|<!---->'),
];
const PROSE =
  pieces(`<p>|</p>|<div>|</div>|<br>|<h1>|</h1>|<ul>|<ol>|<li>|<li id=a>|</ol>|<b>|</b>|<hr>|<sup>|</sup>|
  <sub>|</sub>|<sup>2</sup>|<input>|<input type=checkbox class=menu>|<span hidden>|<i style="display:none">|</span>|
  <i style="color:red">|</i>|<script>s</script>|<svg><title>t</title>|</svg>|<body hidden>|<template>|</template>|
  <a href="#a">|<a href="b#a" class=headerlink>|<a href="&#35;">|<a href=b>|<a href="&num;">|<a role=doc-noteref href="#a">|[|</a>|</a>|<noscript>n</noscript>`);
const TABLES =
  pieces(`<table>|</table>|<tr>|<tr>|<td>|<td>|<td>|<th>|<td colspan=2>|<td rowspan=2>|<td rowspan=0>|
  <td rowspan=3 colspan=70>|<td hidden>|<thead>|<tbody>|<tfoot>|<caption>|<p>|<br>|<pre>|</pre>|<sup>1</sup>|
  <table><tr><td>|<td><pre>a</pre></table>|1&#32;2|1\u00a02`);
const CODE =
  pieces(`<pre>|</pre>|<pre>a</pre>|<code>|</code>|<code>a</code>|<span class=k>|</span>|<textarea>\n a</textarea>|
  <sup>2</sup>|<a href="#a">|</a>|<input>|<i hidden>|</i>|<pre>a<br></pre>`);
/** Each calls for a rule that the kernel lacks. */
const HARD =
  pieces(`<del>|<math><mi>x</mi></math>|<span class=math>\\(x\\)</span>|<script type=math/tex>x</script>|
  <span style="white-space:pre">|<i style="vertical-align: super">|<font face=Symbol>|<input type=radio>|
  <span style="text-decoration:line-through">|<ol><li id=fn1>|<ol><li role=doc-endnote>|<a class=footnote-ref>1</a>|
  <span class=item-label>1</span><p>|<p style="mso-list:l0 level1"><span style="mso-list:ignore">1.</span>|
  <i class=sup>|<i class=line-through>|<span style="display:block">|<span role=cell>|<div class=code>|<i style="vertical-align:5px">|
  <style>.k{vertical-align:super}</style>|<svg><style>.&#107;{font-family:Symbol}</style></svg>|<i class='a &#107;'>|
  1<a href=#b>2</a>|<b>1</b><a href=#b>|x<a href=#fn1>|<b role=checkbox aria-checked=true>|
  <span class=line>|<span class=lineno>1</span>|<button>|<div>|<br>|<td colspan=2x>|<td rowspan="">|<td rowspan=00>|
  <table><tr><td class=gutter><td class=code>|<table><tr><td>1 2<td><pre>|<table><tr><td data-line-number=1><td class=code>|
  <noscript><p>${'A page for those without scripts. '.repeat(30)}</noscript>`);

function readingOf(tree: Tree) {
  const text = visibleText(tree);
  const runs: unknown[] = [];
  forEachRun(tree, text, (...run) => runs.push(run));
  return { text, runs };
}

test.each([
  ['prose', PROSE, 0.5],
  ['tables', TABLES, 0.5],
  ['code', CODE, 0.3],
  ['anything', [...PROSE, ...TABLES, ...CODE, ...HARD], 0.1],
])('gives the visible text of a soup of %s', (_, tags, leastShare) => {
  const piece = fc.oneof(fc.constantFrom(...tags), fc.constantFrom(...TEXTS));
  let plain = 0;
  fc.assert(
    fc.property(fc.noBias(fc.string({ unit: piece, maxLength: 30, size: 'max' })), (html) => {
      if (typeof readInKernel(html) === 'string') plain++;
      const tree = parseHtml(html);
      // The kernel lays out only the very tree that it has just parsed.
      const [fromKernel, walked] = [tree, { ...tree }].map(readingOf);
      expect(fromKernel).toEqual(walked);
      expect(textOfHtml(html)).toBe(walked.text);
    }),
    { numRuns: RUNS, seed: 1 },
  );
  expect(plain / RUNS).toBeGreaterThan(leastShare);
});

test.each([
  '<style>.a{vertical-align:sub}</style><svg class=a></svg>',
  '<style>.a{color:red}</style><i class=a>b</i>',
  '<style>.a{text-decoration:line-through}</style><i class=a-b>a</i>',
  '<style>.a b,.a:hover{text-decoration:line-through}</style><i class=a>b</i>',
])('makes no tree for %s', (html) => {
  expect(readInKernel(html)).toBeTypeOf('string');
});

test('reads a page that is left to parse5', () => {
  expect(textOfHtml('\ufeff<p>a\0b\r\n<pre>c\r\nd')).toBe('ab\nc\nd');
});
