import { expect, test } from 'vitest';
import { parseHtml, textOfHtml, visibleText } from '../index.js';

const UP = '{vertical-align:super}';

test.each([
  [`.a${UP}`, '10^8'],
  [`@import "x{";/* .b{} */ p, SPAN.a ${UP}`, '10^8'],
  ['<!-- .a { vertical-align: -0.3em; } -->', '10_8'],
  ['.a {\n  vertical-align :\t   super;\n}', '10^8'],
  ['.a{FONT-VARIANT-POSITION:SUB}', '10_8'],
  ['.a{font:9pt Wingdings}', '10🖰'],
  ['.a{position:relative;top:-.5em;font-size:70%}', '10^8'],
  ['.a{text-decoration:line-through;display:none}', '10~~8~~'],
  [`@media print{.c{color:red}.a${UP}}`, '108'],
  [`/* .c{} .a${UP} */`, '108'],
  [`i.a,.a:hover,.c .a,.a.c,:is(.c,.a,.d)${UP}`, '108'],
  [`.a${UP}.b{vertical-align:baseline}`, '108'],
  [`.b{vertical-align:baseline}.a${UP}`, '10^8'],
  [`span.a${UP}.b{vertical-align:baseline}`, '10^8'],
])('reads the sheet %s', (sheet, expected) => {
  const html = `<style>${sheet}</style>10<span class="b a">8</span>`;
  expect([textOfHtml(html), visibleText(parseHtml(html))]).toEqual([expected, expected]);
});

test.each([
  [`<style>.a${UP}</style>10<i class=a style="vertical-align:baseline">8</i>`, '108'],
  [`<style media=print>.a${UP}</style>10<i class=a>8</i>`, '108'],
  ['<style>.a{font-family:"Symbol"}.b{font:9pt Arial}</style><p class=a>m<i class=b>m</i>', 'μm'],
  ['<style>.a{white-space:pre}</style><div class=a>a\n  b</div>', 'a\n  b'],
])('reads the page %s', (html, expected) => {
  expect(textOfHtml(html)).toBe(expected);
});

test.each(['{', '}', '/*', '"', ' ', '.a,', 'line-through', `.a${UP}`, ':w'])(
  'ends on a long sheet of %s',
  (piece) => {
    const html = `<style>.a${UP}${piece.repeat(30_000)}</style>1<i class=a>2</i>`;
    expect(textOfHtml(html)).toBe('1^2');
  },
);
