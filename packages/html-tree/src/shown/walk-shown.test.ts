import { expect, test } from 'vitest';
import { locateText, parseHtml, visibleText } from '../index.js';

const text = (html) => visibleText(parseHtml(html));

test.each([
  [
    '10<sup>8</sup> cells, 2<sup>n+1</sup>, 10<sup>-</sup><sup>3</sup>',
    '10^8 cells, 2^(n+1), 10^-3',
  ],
  ['101<sub>2</sub>, x<sub>i</sub>, H<sub>2</sub>O, log<sub>2</sub>8', '101_2, x_i, H2O, log2 8'],
  ['the 21<sup>st</sup>, Acme<sup>®</sup>, 45<sup>[3]</sup>', 'the 21st, Acme®, 45[3]'],
  ['<sup>1</sup>2019 prices, 2<sup>2<sup>3</sup></sup>', '1 2019 prices, 2^(2^3)'],
  ['5<span style="vertical-align: super">2</span>', '5^2'],
  [
    '5<span style="position:relative;top:-.5em;font-size:9px">2</span> 5<i style="vertical-align:-4px">2</i>',
    '5^2 5_2',
  ],
  [
    '5<span style="vertical-align:top;font-size:70%">2</span> 5<b class="a superscript">2</b>',
    '5^2 5^2',
  ],
  ['5<span style="position:relative;top:-1px">2</span><i style="vertical-align:top">0</i>', '520'],
  ['<span class="line-through">9</span> <span class="hover:line-through">8</span>', '~~9~~ 8'],
  ['<span style="font:italic 12pt/1.2 Symbol, serif">m</span>', 'μ'],
  ['<span style="display:block">1</span>2', '1\n2'],
  ['<span style="display:block;float:left">O</span>nce', 'Once'],
  [
    '<div role=table><div role=row><span role=cell>1</span><span role=cell>2</span></div></div>',
    '1\t2',
  ],
  ['<h2>Use<a class=anchor-link href=#use><i>Section titled Use</i></a></h2>', 'Use'],
  ['<div class=math><span class=eqno>(2)<a href=#e>¶</a></span>\\[x\\]</div>', '$$x \\tag{2}$$'],
  ['<div class=math><p><img alt=x^2 src=a.png></div>', '$$x^2$$'],
  ['<div class=fragment><ol><li>a</ol></div><div class=poem><p class=line>  b</div>', 'a\nb'],
  ['45<a epub:type="noteref" href="#n">1</a> pounds', '45^1 pounds'],
  ['<ol><li id=fn1>One<li id=fn2><p>Two</ol>', '1. One\n2. Two'],
  [
    '12<a href=#x>2</a>, ash<a href=#fn3 style=color:red>3</a>, §<a href=#s>4</a>',
    '12^2, ash^3, §4',
  ],
  ['<a href=#a>1</a><a href=#b>2</a> <b>7</b><a href=#n>1</a>', '12 7^1'],
  ['<p><i style="position:relative;top:-5px;font-size:14px">menu</i>2', 'menu2'],
  ['a<i style="position:relative;top:5px;font-size:24px">menu</i>', 'amenu'],
  ['T<i style="vertical-align:-4px">melt</i>', 'T_melt'],
  ['<b role=checkbox aria-checked=true>a</b><b role=radio aria-checked=false></b>b', '☒ a ☐ b'],
  ['<b role=checkbox aria-checked=true><input type=checkbox checked>a</b>', '☒ a'],
  ['<pre>2<sup>32</sup></pre>', '2^32'],
  ['is <s>forty </s><del>pounds</del> sixty', 'is ~~forty pounds~~ sixty'],
  ['<div style="text-decoration:underline line-through"><p>a<p>b</div>c', '~~a~~\n~~b~~\nc'],
  ['<input type=checkbox checked>yes <input type=radio>no', '☒ yes ☐ no'],
  ['<input type=checkbox id=menu-toggle><input value=x>a', 'a'],
  ['50 <font face=Symbol>m</font>m <span style="font-family:\'Wingdings\'">Jþ</span>', '50 μm ☺☑'],
  ['<span style="font-family:Symbol">³<span style="font-family:Arial"> a</span></span>', '≥ a'],
  ['<font face="Segoe UI Symbol">a</font>', 'a'],
  ['<h2>Use<a class=headerlink href=#use>¶</a></h2><a href=#s>§ 4</a>', 'Use\n§ 4'],
  ['<div style="white-space:pre-wrap">a\nb</div>', 'a\nb'],
])('keeps the meaning of %s', (html, expected) => {
  expect(text(html)).toBe(expected);
});

const of = (classes, ...inner) => `<span class="${classes}">${inner.join('')}</span>`;
const stack = (classes, ...rows) =>
  of(`vlist-t ${classes}`, of('vlist-r', of('vlist', ...rows.map((row) => of('', row)))));
test.each([
  [of('mord', of('mord', 10), of('msupsub', stack('', 8))), '10^{8}'],
  [of('mord', of('mord', 'x'), of('msupsub', stack('vlist-t2', 1, 2))), 'x_{1}^{2}'],
  [of('mfrac', stack('vlist-t2', 40, of('frac-line'), 17)), '\\frac{17}{40}'],
  [of('mord sqrt', stack('vlist-t2', 2, '<svg></svg>')), '\\sqrt{2}'],
])('reads KaTeX that has no MathML: %#', (drawn, latex) => {
  expect(text(of('katex', of('katex-html', drawn)))).toBe(`$${latex}$`);
});

const x = '<mi>x</mi>';
test.each([
  ['<mfrac><mn>17</mn><mn>40</mn></mfrac>', '\\frac{17}{40}'],
  [`<msqrt>${x}</msqrt><mo>≤</mo><mroot>${x}<mn>3</mn></mroot>`, '\\sqrt{x}\\le\\sqrt[3]{x}'],
  [`<msubsup>${x}<mn>1</mn><mn>2</mn></msubsup><mi>α</mi>${x}`, 'x_{1}^{2}\\alpha x'],
  [
    `<munderover><mo>∑</mo><mn>0</mn><mi>n</mi></munderover><mi>sin</mi>${x}`,
    '\\sum_{0}^{n}\\sin x',
  ],
  [`<mover>${x}<mo>^</mo></mover><mtext>if 5%</mtext>`, '\\hat{x}\\text{if 5\\%}'],
  [`<mfenced open="{" close="">${x}${x}</mfenced>`, '\\left\\{x,x\\right.'],
  [
    `<mtable><mtr><mtd>${x}</mtd><mtd>${x}</mtd></mtr><mtr></mtr></mtable>`,
    '\\begin{matrix}x & x \\\\ \\end{matrix}',
  ],
  [`<mmultiscripts><mi>C</mi><mprescripts/><mn>6</mn><mn>14</mn></mmultiscripts>`, '{}_{6}^{14}C'],
  [
    `<semantics>${x}<annotation encoding="application/x-tex">\\chi</annotation></semantics>`,
    '\\chi',
  ],
  [`<semantics>${x}<annotation encoding="StarMath 5.0">y</annotation></semantics>`, 'x'],
])('writes %s as LaTeX', (mathml, latex) => {
  expect(text(`<math>${mathml}</math>`)).toBe(`$${latex}$`);
});

test.each([
  `<span class=katex><span class=katex-mathml><math>${x}</math></span><span class=katex-html>x</span></span>`,
  `<span class=mwe-math-element><span style="display:none"><math alttext="{\\displaystyle x}">${x}</math></span><img alt=x src=x.svg></span>`,
  '<span class=MathJax_Preview>x</span><span class=MathJax>x</span><script type="math/tex">x</script>',
  '<span class="math notranslate">\\(x\\)</span>',
  '<span class=math-container>$x$</span>',
  '<img class=latex alt=x src=x.png>',
])('gives the formula of %s once', (html) => {
  expect(text(`a ${html} b`)).toBe('a $x$ b');
});

test.each([
  '<pre><div>a</div><div></div><div>  b 1</div></pre>',
  '<pre><ol>\n<li>a</li>\n<li><br></li>\n<li>  b 1</li></ol></pre>',
  '<pre><span class=line>a</span>\n<span class=line></span>\n<span class=line>  b 1</span></pre>',
  '<pre><span class=linenos>1</span>a\n\n<span class=linenos>3</span>  b <span class=num>1</span><button>Copy</button></pre>',
  '<div style="white-space: pre">a\n\n  b 1</div>',
  '<pre><span class=line>a</span><br><span class=line></span><br><span class=line>  b 1</span><br></pre>',
  '<div class=fragment><div class=line>a</div>\n<div class=line></div>\n<div class=line>  b 1</div></div>',
  '<div style="font-family:monospace"><ol><li>a<li><li>  b 1</ol></div>',
  '<span style="white-space:pre;font-family:monospace">a\n\n  b 1</span>',
  '<code><div>a</div><div></div><div>  b 1</div></code>',
  '<table><tr><td><pre>1\n2\n3</pre><td><pre>a\n\n  b 1</pre></table>',
  `<table>${['a', '', '  b 1'].map((line, at) => `<tr>\n<td class=blob-num data-line-number=${at}></td>\n<td class=blob-code>${line}</td>\n</tr>`).join('\n')}</table>`,
])('keeps the lines of %s', (html) => {
  expect(text(html)).toBe('a\n\n  b 1');
});

test('keeps a numbered table of commands a table', () => {
  expect(text('<table><tr><td>1<td><code>ls</code><tr><td>2<td><code>cd</code></table>')).toBe(
    '1\tls\n2\tcd',
  );
});

test('keeps values in their columns past spanning cells and paragraphs', () => {
  const table = '<tr><td rowspan=2><p>a<td colspan=2><p>b<td>c<tr><td><p></p><td><p>d<td><p>e';
  expect(text(`<table>${table}</table>`)).toBe('a\tb\t\tc\n\t\td\te');
});

test('locates text that follows added marks', () => {
  const tree = parseHtml(`10<sup>8</sup> <s>a</s> <math>${x}</math> <b>sought</b>`);
  const { node, offset } = locateText(tree)(visibleText(tree).indexOf('ught'));
  expect(tree.nodes[node].text.slice(offset)).toBe('ught');
});
