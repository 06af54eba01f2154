import { text } from 'node:stream/consumers';
import { buildZip } from '@weblode/test-support/zip';
import { expect, test } from 'vitest';
import { extract, extractStream, formatDocument } from './index.js';

const item = (level, label, text) =>
  `<p style="mso-list:l0 level${level} lfo1"><span style="mso-list:Ignore">${label}<span>&#160; </span></span>${text}</p>`;
const PAGE = `<html><head><base href="https://a.test/"/></head><body>
  <p>10<sup>8</sup> <span style="text-decoration:line-through">old</span> <font face="Symbol">m</font>
  <input type="checkbox" checked=""/> <math><mfrac><mn>17</mn><mn>40</mn></mfrac></math> <a href="b">link</a></p>
  ${item(1, '3.', 'one')}\n${item(2, '·', 'dot')}\n${item(1, '4.', 'two')}
  <table width="600"><tr><td><h2>Code</h2><pre class="language-sh"><div>a</div><div>b</div></pre></td></tr></table>
  </body></html>`;

test.each([
  ['a.html', Buffer.from(PAGE)],
  ['a.eml', Buffer.from(`From: a@a.test\r\nContent-Type: text/html; charset=utf-8\r\n\r\n${PAGE}`)],
  [
    'a.epub',
    buildZip({
      mimetype: 'application/epub+zip',
      'META-INF/container.xml': '<container><rootfile full-path="a.opf"/></container>',
      'a.opf':
        '<package><manifest><item id="a" href="a.xhtml"/></manifest><spine><itemref idref="a"/></spine></package>',
      'a.xhtml': PAGE,
    }),
  ],
])('keeps the meaning of the page in %s', async (name, bytes) => {
  const document = await extract(bytes, { name, language: false });
  expect(formatDocument(document, 'markdown')).toContain(
    '10<sup>8</sup> ~~old~~ μ ☒ $\\frac{17}{40}$ [link](https://a.test/b)\n\n3. one\n   - dot\n4. two\n\n## Code\n\n```sh\na\nb\n```',
  );
  expect(document.text).toContain(
    '10^8 ~~old~~ μ ☒ $\\frac{17}{40}$ link\n3. one\ndot\n4. two\nCode\na\nb',
  );
});

test.each(['text', 'markdown'] as const)('a stream of %s has what the document has', async (to) => {
  const page = Buffer.from(`<html xmlns="http://www.w3.org/1999/xhtml"><head><title/></head><body>
    <pre>  10<sup>8</sup></pre><a id="top"/><table><tr><td/><td>café<br/>noir</td></tr></table></body></html>`);
  const whole = formatDocument(await extract(page), to);
  expect(whole).toContain('café');
  expect(await text(extractStream(page, { to }))).toBe(whole);
});
