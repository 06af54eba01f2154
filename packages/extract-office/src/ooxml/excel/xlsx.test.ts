import { expect, test } from 'vitest';
import {
  CHART,
  CHART_BODY,
  drawingText,
  ooxml,
  part,
  relationships,
  strict,
} from '../../../test/ooxml.js';
import { fuzzPackage, readOffice } from '../../../test/reading.js';
import { StringTable } from './string-table.js';

function xlsx(cells, { after = '', workbook = '', parts = {} } = {}) {
  return ooxml('xl/workbook.xml', 'openxmlformats-officedocument.spreadsheetml.sheet', {
    'xl/workbook.xml': part(
      'workbook',
      `${workbook}<sheets><sheet name="Trees" r:id="one"/></sheets>`,
    ),
    'xl/_rels/workbook.xml.rels': relationships(
      'one worksheet one.xml',
      's sharedStrings strings.xml',
      'f styles styles.xml',
    ),
    'xl/strings.xml': part(
      'sst',
      '<si><r><t>O</t></r><r><t>ak</t></r><rPh><t>reading</t></rPh></si><si><t>a_x000D_\nb_x005F_x0041_</t></si>',
    ),
    'xl/styles.xml': part(
      'styleSheet',
      '<numFmts><numFmt numFmtId="164" formatCode="yyyy-mm-dd"/></numFmts><cellXfs><xf/><xf numFmtId="4"/><xf numFmtId="164"/></cellXfs>',
    ),
    'xl/one.xml': part('worksheet', `<sheetData><row/><row>${cells}</row></sheetData>${after}`),
    ...parts,
  });
}

const CELLS = [
  ['<c t="s"><v>0</v></c>', 'Oak'],
  ['<c t="s"><v>1</v></c>', 'a<br/>b_x0041_'],
  ['<c t="inlineStr"><is><t>Elm</t><rPh><t>reading</t></rPh></is></c>', 'Elm'],
  ['<c><f>0.1+0.2</f><v>0.30000000000000004</v></c>', '0.3'],
  ['<c s="1"><v>-1234.5</v></c>', '-1,234.50'],
  ['<c s="2"><v>43831</v></c>', '2020-01-01'],
  ['<c s="2" t="d"><v>2020-01-01T23:00:00</v></c>', '2020-01-01'],
  ['<c t="b"><v>1</v></c>', 'TRUE'],
  ['<c t="e"><v>#N/A</v></c>', '#N/A'],
  ['<c r="A2" s="1"/><c r="C2"><v>7</v></c>', '</td><td></td><td>7'],
];

const FULL = xlsx(CELLS.map(([xml]) => xml).join(''), {
  after:
    '<headerFooter><oddHeader>&amp;C&amp;"Arial,Bold"&amp;12R&amp;&amp;D</oddHeader></headerFooter>',
  parts: {
    'xl/_rels/one.xml.rels': relationships(
      'c comments notes.xml',
      't threadedComment threads.xml',
      'd drawing art.xml',
      'h hyperlink https://example.org/',
    ),
    'xl/notes.xml': part(
      'comments',
      '<comment ref="A1"><t>Notice</t></comment><comment ref="B1"><t>Classic</t></comment>',
    ),
    'xl/threads.xml': part(
      'ThreadedComments',
      '<threadedComment ref="A1"><text>Threaded</text></threadedComment>',
    ),
    'xl/art.xml': part('xdr:wsDr', `<xdr:sp>${drawingText('Boxed')}</xdr:sp><c:chart r:id="c"/>`),
    'xl/_rels/art.xml.rels': relationships('c chart chart.xml'),
    'xl/chart.xml': CHART,
  },
});

test.each(CELLS)('shows %s', async (xml, shown) => {
  expect((await readOffice(xlsx(xml))).body).toBe(
    `<div class="page"><h1>Trees</h1><table><tr><td>${shown}</td></tr></table></div>`,
  );
});

test('counts days from 1904 where the workbook says so', async () => {
  const { text } = await readOffice(
    xlsx('<c s="2"><v>1</v></c>', { workbook: '<workbookPr date1904="1"/>' }),
  );
  expect(text).toContain('1904-01-02');
});

test.each([FULL, strict(FULL)])('writes what surrounds the cells after them', async (file) => {
  expect((await readOffice(file)).body).toContain(
    '</table><div class="header"><p>R&amp;D</p></div><div class="comment"><p>Threaded</p></div><div class="comment"><p>Classic</p></div>' +
      `<div class="drawing"><p>Boxed</p>${CHART_BODY}</div><div class="link"><p><a href="https://example.org/">`,
  );
});

test('keeps the rows of a sheet up to its damage', async () => {
  const parts = { 'xl/one.xml': '<worksheet><row><c><v>7</v></c></row><row><c' };
  const { body, warnings } = await readOffice(xlsx('', { parts }));
  expect(body).toContain('<td>7</td>');
  expect(warnings).toMatchObject([{ code: 'truncated' }]);
});

test('gives back shared strings from plain, deflated and unfinished blocks, in any order', () => {
  const strings = Array.from({ length: 20_011 }, (_, i) => (i % 7 ? `Baum 🌳 ${i}` : ''));
  let held = 0;
  const table = new StringTable((bytes) => {
    held += bytes;
  }, 5000);
  for (const text of strings) table.add(text);
  const order = strings.map((_, i) => (i * 97) % strings.length);
  expect(order.map((i) => table.get(i))).toEqual(order.map((i) => strings[i]));
  expect([-1, 0.5, Number.NaN, strings.length, 1e9].map((i) => table.get(i) ?? null)).toEqual(
    Array(5).fill(null),
  );
  expect(held).toBeLessThan(Buffer.byteLength(strings.join('')) / 2);
});

test('survives mutation', () => fuzzPackage(FULL));
