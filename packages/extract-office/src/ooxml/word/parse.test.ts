import { writeCompoundFile } from '@weblode/test-support/ole2';
import { buildZip } from '@weblode/test-support/zip';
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

const run = (text, properties = '') => `<w:r><w:rPr>${properties}</w:rPr><w:t>${text}</w:t></w:r>`;
const paragraph = (text, properties = '') => `<w:p><w:pPr>${properties}</w:pPr>${run(text)}</w:p>`;
const styled = (text, id) => paragraph(text, `<w:pStyle w:val="${id}"/>`);
const item = (text, list, level) =>
  paragraph(text, `<w:numPr><w:ilvl w:val="${level}"/><w:numId w:val="${list}"/></w:numPr>`);
const level = (depth, format, text) =>
  `<w:lvl w:ilvl="${depth}"><w:start w:val="1"/><w:numFmt w:val="${format}"/><w:lvlText w:val="${text}"/></w:lvl>`;
const mark = (type) => `<w:r><w:fldChar w:fldCharType="${type}"/></w:r>`;

const STYLES = part(
  'w:styles',
  `<w:style w:styleId="berschrift2"><w:name w:val="heading 2"/></w:style>
  <w:style w:styleId="Own"><w:basedOn w:val="berschrift2"/></w:style>
  <w:style w:styleId="Contents"><w:basedOn w:val="Own"/><w:pPr><w:outlineLvl w:val="9"/></w:pPr></w:style>
  <w:style w:styleId="Loop"><w:basedOn w:val="Loop"/></w:style>`,
);
const NUMBERING = part(
  'w:numbering',
  `<w:abstractNum w:abstractNumId="0">${level(0, 'upperRoman', '%1.')}${level(1, 'lowerLetter', '%1.%2)')}</w:abstractNum>
  <w:abstractNum w:abstractNumId="1">${level(0, 'bullet', 'o')}${level(1, 'bullet', 'o')}</w:abstractNum>
  <w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num><w:num w:numId="2"><w:abstractNumId w:val="1"/></w:num>
  <w:num w:numId="3"><w:abstractNumId w:val="0"/><w:lvlOverride w:ilvl="0"><w:startOverride w:val="9"/></w:lvlOverride></w:num>`,
);

function docx(
  body,
  related = [],
  parts = {},
  type = 'openxmlformats-officedocument.wordprocessingml.document',
) {
  return ooxml('word/document.xml', type, {
    'word/document.xml': part('w:document', `<w:body>${body}</w:body>`),
    'word/_rels/document.xml.rels': relationships(
      's styles styles.xml',
      'n numbering /word/numbering.xml',
      'link hyperlink https://example.org/',
      ...related,
    ),
    'word/styles.xml': STYLES,
    'word/numbering.xml': NUMBERING,
    ...parts,
  });
}

const box = `<w:txbxContent>${paragraph('Boxed')}</w:txbxContent>`;
const CASES = [
  [
    'headings by style in any language',
    styled('A', 'berschrift2') +
      styled('B', 'Own') +
      styled('C', 'Contents') +
      styled('D', 'Loop') +
      paragraph('E', '<w:outlineLvl w:val="7"/>'),
    '<h2>A</h2><h2>B</h2><p>C</p><p>D</p><h6>E</h6>',
  ],
  [
    'split runs, joined',
    `<w:p>${run('Oa', '<w:b/>')}${run('k', '<w:b/>')}${run('s', '<w:b w:val="0"/><w:i/>')}</w:p><w:p/>`,
    '<p><b>Oak</b><i>s</i></p>',
  ],
  [
    'list numbers',
    item('a', 1, 0) +
      item('b', 1, 1) +
      item('c', 1, 0) +
      item('d', 1, 1) +
      item('e', 3, 0) +
      item('f', 3, 0),
    '<ol><li type="none"><span class="item-label">I. </span>a<ol><li type="none"><span class="item-label">I.a) </span>b</li></ol></li><li type="none"><span class="item-label">II. </span>c<ol><li type="none"><span class="item-label">II.a) </span>d</li></ol></li><li type="none"><span class="item-label">IX. </span>e</li><li type="none"><span class="item-label">X. </span>f</li></ol>',
  ],
  [
    'nested bullets',
    item('a', 2, 0) + item('b', 2, 1) + item('c', 2, 0),
    '<ul><li>a<ul><li>b</li></ul></li><li>c</li></ul>',
  ],
  [
    'tables',
    `<w:tbl><w:tr><w:tc><w:tcPr><w:gridSpan w:val="2"/></w:tcPr>${paragraph('a')}</w:tc><w:tc/></w:tr></w:tbl>`,
    '<table><tr><td colspan="2"><p>a</p></td><td></td></tr></table>',
  ],
  [
    'links and fields',
    `<w:p><w:hyperlink r:id="link" w:anchor="top">${run('a')}</w:hyperlink>${mark('begin')}<w:r><w:instrText>HYPERLINK "b.html"</w:instrText></w:r>${mark('separate')}${run('b')}${mark('end')}${run('c')}</w:p>`,
    '<p><a href="https://example.org/#top">a</a><a href="b.html">b</a>c</p>',
  ],
  [
    'tracked changes as accepted',
    `<w:p><w:del>${run('old')}</w:del><w:moveFrom>${run('moved')}</w:moveFrom><w:ins>${run('new')}</w:ins></w:p>`,
    '<p>new</p>',
  ],
  [
    'a text box once, after its sentence',
    `<w:p>${run('Be')}<mc:AlternateContent><mc:Choice>${box}</mc:Choice><mc:Fallback>${box}</mc:Fallback></mc:AlternateContent>${run('fore')}</w:p>`,
    '<p>Before</p><div class="text-box"><p>Boxed</p></div>',
  ],
  [
    'the fallback of an unknown choice',
    `<w:p><mc:AlternateContent><mc:Choice><new/></mc:Choice><mc:Fallback>${run('☂')}</mc:Fallback></mc:AlternateContent></w:p>`,
    '<p>☂</p>',
  ],
  [
    'the chosen entry of a form field',
    '<w:p><w:ddList><w:result w:val="1"/><w:listEntry w:val="No"/><w:listEntry w:val="Yes"/></w:ddList></w:p>',
    '<p>Yes</p>',
  ],
];

const FULL = docx(
  `${paragraph('Body')}<w:p><c:chart r:id="c"/><dgm:relIds r:dm="d"/></w:p>`,
  [
    'h header h.xml',
    'f footer f.xml',
    'o footnotes o.xml',
    'm comments m%201.xml',
    'c chart c.xml',
    'd diagramData d.xml',
  ],
  {
    'word/h.xml': part('w:hdr', paragraph('Top')),
    'word/f.xml': part('w:ftr', paragraph('Bottom')),
    'word/o.xml': part(
      'w:footnotes',
      `<w:footnote><w:p/></w:footnote><w:footnote>${paragraph('Note')}</w:footnote>`,
    ),
    'word/m 1.xml': part('w:comments', `<w:comment>${paragraph('Why?')}</w:comment>`),
    'word/c.xml': CHART,
    'word/d.xml': part('dgm:dataModel', drawingText('Step')),
  },
);

test.each(CASES)('reads %s', async (_, xml, expected) => {
  expect((await readOffice(docx(xml))).body).toBe(expected);
  expect((await readOffice(strict(docx(xml)))).body).toBe(expected);
});

test('reads the parts around the body', async () => {
  const { body, warnings } = await readOffice(FULL);
  expect(body).toBe(
    `<div class="header"><p>Top</p></div><p>Body</p>${CHART_BODY}<div class="diagram"><p>Step</p></div>` +
      '<div class="footnotes"><div class="footnote"><p>Note</p></div></div><div class="comments"><div class="comment"><p>Why?</p></div></div><div class="footer"><p>Bottom</p></div>',
  );
  expect(warnings).toEqual([]);
});

test.each([
  'ms-word.document.macroEnabled',
  'ms-word.template.macroEnabledTemplate',
  'openxmlformats-officedocument.wordprocessingml.template',
])('reads %s', async (type) => {
  expect((await readOffice(docx(paragraph('Oak'), [], {}, type))).body).toBe('<p>Oak</p>');
});

test('names properties as Tika does', async () => {
  const { metadata } = await readOffice(
    docx('', [], {
      '_rels/.rels': relationships(
        'a core-properties core.xml',
        'b extended-properties app.xml',
        'c custom-properties own.xml',
      ),
      'core.xml': part(
        'core',
        '<dc:title>Trees</dc:title><dc:creator>A; B</dc:creator><dcterms:created>2020-01-02T04:00:00+01:00</dcterms:created>',
      ),
      'app.xml': part('Properties', '<Pages>3</Pages>'),
      'own.xml': part('Properties', '<property name="Stage"><lpwstr>Draft</lpwstr></property>'),
    }),
  );
  expect(metadata).toMatchObject({
    'dc:title': 'Trees',
    'dc:creator': ['A', 'B'],
    'dcterms:created': '2020-01-02T03:00:00Z',
    'xmpTPg:NPages': '3',
    'custom:Stage': 'Draft',
  });
});

test('embeds packages, and the file inside an OLE wrapper', async () => {
  const inner = (text) => buildZip(docx(paragraph(text)));
  const { embedded } = await readOffice(
    docx('', ['a package a.docx', 'again package a.docx', 'b oleObject b.bin'], {
      'word/a.docx': inner('Oak'),
      'word/b.bin': writeCompoundFile({ Package: inner('Elm') }),
    }),
  );
  expect(embedded.map(({ text }) => text.trim())).toEqual(['Oak', 'Elm']);
});

test('warns of a damaged part and keeps the rest', async () => {
  const { 'word/f.xml': _, ...parts } = FULL;
  const { text, warnings } = await readOffice({
    ...parts,
    'word/h.xml': FULL['word/h.xml'].slice(0, -20),
  });
  expect(text).toMatch(/Top\s+Body/);
  expect(warnings).toEqual([
    { code: 'truncated', message: 'The XML of word/h.xml ends early.' },
    { code: 'malformed', message: 'The part word/f.xml is missing.' },
  ]);
});

test('tells a file that is cut short from one that is damaged', async () => {
  const { 'word/document.xml': _, ...headless } = FULL;
  const whole = buildZip(FULL);
  await expect(readOffice(whole.subarray(0, whole.length / 2))).rejects.toMatchObject({
    code: 'truncated',
  });
  await expect(readOffice(headless)).rejects.toMatchObject({ code: 'malformed' });
  await expect(
    readOffice(docx('<w:txbxContent>'.repeat(99) + '</w:txbxContent>'.repeat(99))),
  ).rejects.toMatchObject({ code: 'malformed' });
});

test('survives mutation', () =>
  fuzzPackage({
    ...FULL,
    'word/document.xml': part('w:document', CASES.map(([, xml]) => xml).join('')),
  }));
