import { fuzz } from '@weblode/test-support/fuzz';
import { expect, test } from 'vitest';
import { fuzzPackage, readOffice } from '../../test/reading.js';

const TYPE = 'application/vnd.oasis.opendocument';
const NAMESPACES = ['office', 'text', 'table', 'style', 'meta', 'presentation']
  .map((name) => `xmlns:${name}="urn:oasis:names:tc:opendocument:xmlns:${name}:1.0"`)
  .join(' ');

const root = (name, content, attributes = '') =>
  `<office:${name} ${NAMESPACES} ${attributes}>${content}</office:${name}>`;
const p = (text) => `<text:p>${text}</text:p>`;
const META =
  '<office:meta><dc:title>Trees</dc:title><meta:creation-date>2020-01-02T03:04:05</meta:creation-date><meta:document-statistic meta:page-count="2"/><meta:user-defined meta:name="Stage">Draft</meta:user-defined></office:meta>';
const STYLES = `<office:automatic-styles><style:style style:name="T1"><style:text-properties fo:font-weight="bold"/></style:style>
  <text:list-style style:name="L1"><text:list-level-style-number text:level="1"/></text:list-style></office:automatic-styles>`;
const body = (kind, content) =>
  `${STYLES}<office:body><office:${kind}>${content}</office:${kind}></office:body>`;
const masters = (content) => `<office:master-styles>${content}</office:master-styles>`;

const packaged = (kind, content, styles = '') => ({
  mimetype: `${TYPE}.${kind}`,
  'meta.xml': root('document-meta', META),
  'styles.xml': root('document-styles', masters(styles)),
  'content.xml': root('document-content', body(kind, content)),
});
const flat = (kind, content, styles = '') =>
  `<?xml version="1.0"?>${root('document', META + masters(styles) + body(kind, content), `office:mimetype="${TYPE}.${kind}"`)}`;

const CASES = [
  [
    'headings, emphasis and links',
    'text',
    `<text:h text:outline-level="2">A</text:h>${p('<text:span text:style-name="T1">b</text:span><text:s text:c="2"/><text:a xlink:href="c.html">c</text:a>')}`,
    '<h2>A</h2><p><b>b</b>  <a href="c.html">c</a></p>',
  ],
  [
    'lists',
    'text',
    `<text:list text:style-name="L1"><text:list-item>${p('a')}<text:list><text:list-item>${p('b')}</text:list-item></text:list></text:list-item></text:list>`,
    '<ol><li type="none"><span class="item-label">1 </span>a<ul><li>b</li></ul></li></ol>',
  ],
  [
    'notes and comments after their sentence',
    'text',
    p(
      `O<text:note><text:note-citation>1</text:note-citation><text:note-body>${p('Note')}</text:note-body></text:note>a<office:annotation><dc:creator>X</dc:creator>${p('Why?')}</office:annotation>k`,
    ),
    '<p>O<a role="doc-noteref">[1]</a>ak</p><div class="comment"><p>Why?</p></div><div class="footnote" role="doc-footnote"><p><span class="item-label">[1] </span>Note</p></div>',
  ],
  [
    'no deleted text',
    'text',
    `<text:tracked-changes>${p('old')}</text:tracked-changes>${p('new')}`,
    '<p>new</p>',
  ],
  [
    'tables',
    'text',
    `<table:table><table:table-row><table:table-cell table:number-columns-spanned="2">${p('a')}</table:table-cell><table:covered-table-cell/></table:table-row></table:table>`,
    '<table><tr><td colspan="2"><p>a</p></td></tr></table>',
  ],
  [
    'footers without their fields',
    'text',
    p('a'),
    '<p>a</p><div class="footer"><p>Page</p></div>',
    `<style:master-page style:name="M"><style:header style:display="false">${p('Hidden')}</style:header><style:footer>${p('Page<text:page-number>9</text:page-number>')}</style:footer></style:master-page>`,
  ],
  [
    'repeated cells, but not the empty expanse',
    'spreadsheet',
    `<table:table table:name="S"><table:table-row table:number-rows-repeated="2"><table:table-cell/><table:table-cell table:number-columns-repeated="2">${p('5%')}</table:table-cell><table:table-cell table:number-columns-repeated="16000"/></table:table-row><table:table-row table:number-rows-repeated="1048000"><table:table-cell/></table:table-row></table:table>`,
    `<div class="page"><h1>S</h1><table>${'<tr><td></td><td><p>5%</p></td><td><p>5%</p></td></tr>'.repeat(2)}</table></div>`,
  ],
  [
    'slides and the masters that they use',
    'presentation',
    `<draw:page draw:master-page-name="M"><draw:frame presentation:class="title"><draw:text-box>${p('Trees')}</draw:text-box></draw:frame><presentation:notes>${p('Speak up')}</presentation:notes></draw:page>`,
    '<div class="page"><h1>Trees</h1><div class="slide-notes"><p>Speak up</p></div></div><div class="slide-master-content"><p>Motto</p></div>',
    `<style:master-page style:name="M"><draw:frame presentation:class="title">${p('Click')}</draw:frame><draw:frame>${p('Motto')}</draw:frame></style:master-page><style:master-page style:name="N">${p('Unused')}</style:master-page>`,
  ],
];

test.each(CASES)('reads %s, packaged and flat', async (_, kind, content, expected, styles = '') => {
  for (const file of [packaged(kind, content, styles), flat(kind, content, styles)]) {
    expect(await readOffice(file)).toMatchObject({
      body: expected,
      metadata: {
        'dc:title': 'Trees',
        'dcterms:created': '2020-01-02T03:04:05',
        'meta:page-count': '2',
        'custom:Stage': 'Draft',
      },
    });
  }
});

test('reads OpenOffice 1.0', async () => {
  const content = `<o:document-content xmlns:o="http://openoffice.org/2000/office" xmlns:t="http://openoffice.org/2000/text"><o:body>
    <t:h t:level="3">A</t:h><t:ordered-list><t:list-item><t:p>b<t:tab-stop/>c</t:p></t:list-item></t:ordered-list></o:body></o:document-content>`;
  expect(
    (await readOffice({ mimetype: 'application/vnd.sun.xml.writer', 'content.xml': content })).body,
  ).toBe('<h3>A</h3><ol><li type="none"><span class="item-label">1. </span>b\tc</li></ol>');
});

test('reads each inner document once, even if it refers to its parent', async () => {
  const object = (href) => p(`<draw:frame><draw:object xlink:href="${href}"/></draw:frame>`);
  const file = {
    ...packaged('text', object('./Object 1')),
    'Object 1/content.xml': root('document-content', body('text', p('Inner') + object('..'))),
    'Pictures/a.txt': 'Attached',
  };
  expect(await readOffice(file)).toMatchObject({
    body: '<p>Inner</p>',
    embedded: [{ metadata: { resourceName: 'a.txt' } }],
  });
});

test('tells encrypted, truncated and endless files apart', async () => {
  const encrypted = {
    ...packaged('text', ''),
    'META-INF/manifest.xml': '<manifest:manifest><manifest:encryption-data/></manifest:manifest>',
  };
  const endless = packaged(
    'spreadsheet',
    `<table:table><table:table-row table:number-rows-repeated="999999"><table:table-cell table:number-columns-repeated="9999">${p('x')}</table:table-cell></table:table-row></table:table>`,
  );
  await expect(readOffice(encrypted)).rejects.toMatchObject({ code: 'encrypted' });
  await expect(readOffice(flat('text', p('Oak')).slice(0, -30))).rejects.toMatchObject({
    code: 'truncated',
  });
  await expect(readOffice(endless, { limits: { maxBytes: 1e5 } })).rejects.toMatchObject({
    code: 'limit-exceeded',
  });
});

test('survives mutation', async () => {
  await fuzzPackage(packaged('text', CASES.map(([, , content]) => content).join('')));
  const files = CASES.map(([, kind, content, , styles]) =>
    Buffer.from(flat(kind, content, styles)),
  );
  await fuzz(files, (bytes) =>
    readOffice(bytes, { mime: `${TYPE}.flat.text`, limits: { maxBytes: 1e5 } }),
  );
});

const two = 'number:style="long"';
const literal = (text) => `<number:text>${text}</number:text>`;
const MONEY =
  '<number:number number:decimal-places="2" number:min-integer-digits="1" number:grouping="true"/>';
const EURO = `${MONEY}${literal(' ')}<number:currency-symbol>€</number:currency-symbol>`;
const IN_RED = `${literal('(')}${MONEY}${literal(')')}<style:map style:condition="value()&gt;=0" style:apply-style-name="P"/>`;

test.each([
  [
    'number',
    '<number:number number:decimal-places="0" number:min-integer-digits="5"/>',
    'value="501"',
    '00501',
  ],
  ['number', '<number:number number:min-integer-digits="1"/>', 'value="0.125"', '0.125'],
  [
    'number',
    '<number:scientific-number number:decimal-places="1" number:min-integer-digits="1" number:min-exponent-digits="2"/>',
    'value="1250000"',
    '1.3E+06',
  ],
  [
    'number',
    '<number:fraction number:min-integer-digits="0" number:min-denominator-digits="1"/>',
    'value="1.25"',
    '1 1/4',
  ],
  ['currency', EURO, 'value="-1234.5"', '-1,234.50 €'],
  ['currency', IN_RED, 'value="-1234.5"', '(1,234.50)'],
  ['currency', IN_RED, 'value="2"', '2.00 €'],
  ['percentage', MONEY + literal(' %'), 'value="0.125"', '12.50 %'],
  [
    'date',
    `<number:day/>${literal('. ')}<number:month ${two} number:textual="true"/>${literal(' ')}<number:year ${two}/>`,
    'date-value="2024-03-05"',
    '5. March 2024',
  ],
  ['date', `<number:year ${two}/>`, 'date-value="1815-06-18"', '1815-06-18'],
  [
    'time',
    `<number:hours/>${literal(':')}<number:minutes ${two}/>`,
    'time-value="PT36H05M00S"',
    '36:05',
  ],
])('a cell with only a value shows it in its %s style: %#', async (kind, parts, value, shown) => {
  const styles = `<office:automatic-styles>
    <number:currency-style style:name="P">${EURO}</number:currency-style>
    <number:${kind}-style style:name="N" number:truncate-on-overflow="${kind !== 'time'}">${parts}</number:${kind}-style>
    <style:style style:name="C" style:data-style-name="N"/></office:automatic-styles>`;
  const cells = `<table:table-cell table:style-name="C" office:${value}/><table:table-cell office:${value}/>`;
  const sheet = `<table:table><table:table-column/><table:table-column table:default-cell-style-name="C"/><table:table-row>${cells}</table:table-row></table:table>`;
  const content = root('document-content', styles + body('spreadsheet', sheet));
  const { text } = await readOffice({ ...packaged('spreadsheet', ''), 'content.xml': content });
  expect(text.trim()).toBe(`${shown}\t${shown}`);
});
