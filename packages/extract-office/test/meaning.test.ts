// The same content in each format that can hold it must give the same Markdown and text.
import { formatDocument } from '@weblode/extract-core';
import { join, u8, u16, u32, utf16, zeros } from '@weblode/test-support/bytes';
import { writeCompoundFile } from '@weblode/test-support/ole2';
import { expect, test } from 'vitest';
import { buildDoc, run, sprm } from './binary/build-doc.js';
import { ooxml, part, relationships } from './ooxml.js';
import { readOffice } from './reading.js';

const OOXML = 'openxmlformats-officedocument';
const docx = (body, parts = {}) =>
  ooxml('word/document.xml', `${OOXML}.wordprocessingml.document`, {
    'word/document.xml': part('w:document', `<w:body>${body}</w:body>`),
    'word/_rels/document.xml.rels': relationships(
      ...Object.keys(parts).map((kind) => `${kind} ${kind} ${kind}.xml`),
    ),
    ...Object.fromEntries(
      Object.entries(parts).map(([kind, xml]) => [`word/${kind}.xml`, part(`w:${kind}`, xml)]),
    ),
  });
const w = (text, look = '') => `<w:r><w:rPr>${look}</w:rPr><w:t>${text}</w:t></w:r>`;
const wp = (runs, properties = '') => `<w:p><w:pPr>${properties}</w:pPr>${runs}</w:p>`;

const pptx = (shapes, chart = '') =>
  ooxml('ppt/presentation.xml', `${OOXML}.presentationml.presentation`, {
    'ppt/presentation.xml': part('p:presentation', '<p:sldIdLst><p:sldId r:id="s"/></p:sldIdLst>'),
    'ppt/_rels/presentation.xml.rels': relationships('s slide slide.xml'),
    'ppt/slide.xml': part('p:sld', `<p:spTree>${shapes}</p:spTree>`),
    'ppt/_rels/slide.xml.rels': relationships('c chart chart.xml'),
    'ppt/chart.xml': part('c:chartSpace', chart),
  });
const a = (text, look = '', font = '') =>
  `<a:r><a:rPr ${look}>${font}</a:rPr><a:t>${text}</a:t></a:r>`;
const box = (paragraphs, x = 0, y = 0) =>
  `<p:sp><p:spPr><a:xfrm><a:off x="${x}" y="${y}"/><a:ext cx="40" cy="40"/></a:xfrm></p:spPr>${paragraphs}</p:sp>`;

const xlsx = (row, fonts = '') =>
  ooxml('xl/workbook.xml', `${OOXML}.spreadsheetml.sheet`, {
    'xl/workbook.xml': part('workbook', '<sheet name="" r:id="s"/>'),
    'xl/_rels/workbook.xml.rels': relationships('s worksheet sheet.xml', 'f styles styles.xml'),
    'xl/sheet.xml': part('worksheet', `<row>${row}</row>`),
    'xl/styles.xml': part(
      'styleSheet',
      `<fonts><font/>${fonts}</fonts><cellXfs><xf fontId="0"/><xf fontId="1"/></cellXfs>`,
    ),
  });
const x = (text, look = '') => `<r><rPr>${look}</rPr><t>${text}</t></r>`;

const ODF_STYLES = Object.entries({
  up: 'style:text-position="33% 58%"',
  out: 'style:text-line-through-style="solid"',
  cut: 'style:text-line-through-type="single"',
  fixed: 'fo:font-family="Liberation Mono"',
  greek: 'fo:font-family="Symbol"',
})
  .map(
    ([name, look]) =>
      `<style:style style:name="${name}" style:family="text"><style:text-properties ${look}/></style:style>`,
  )
  .join('');
const odf = (kind, body, parts = {}) => ({
  mimetype: `application/vnd.oasis.opendocument.${kind}`,
  'content.xml': `<office:document-content><office:automatic-styles>${ODF_STYLES}<text:list-style style:name="L">
    <text:list-level-style-number text:level="1" style:num-suffix="." text:start-value="3"/>
    <text:list-level-style-number text:level="2" style:num-format="a" style:num-suffix=")"/></text:list-style>
    <style:style style:name="Preformatted_20_Text" style:display-name="Preformatted Text"/></office:automatic-styles>
    <office:body><office:${kind}>${body}</office:${kind}></office:body></office:document-content>`,
  ...parts,
});
const p = (text) => `<text:p>${text}</text:p>`;
const span = (style, text) => `<text:span text:style-name="${style}">${text}</text:span>`;
const frame = (content, left = 0, top = 0) =>
  `<draw:frame svg:x="${left}mm" svg:y="${top / 10}cm" svg:width="4cm" svg:height="4cm"><draw:text-box>${content}</draw:text-box></draw:frame>`;

const rtf = (body) =>
  `{\\rtf1{\\fonttbl{\\f0 Arial;}{\\f1\\fcharset2 Symbol;}{\\f2 Courier;}}{\\stylesheet{\\s1 Source Code;}}${body}}`;

const font = (name) => join(u8(41 + 2 * name.length), zeros(39), utf16(`${name}\0`));
const doc = (stories, moreTables = {}, streams = {}) =>
  writeCompoundFile({
    ...buildDoc(stories, {
      moreTables: {
        15: join(u16(3, 0), font('Arial'), font('Symbol'), font('Courier')),
        ...moreTables,
      },
    }),
    ...streams,
  });

function expectAll(kind, markdown, text, files) {
  test.each(Object.entries(files))(`${kind} in %s`, async (_, file) => {
    const document = await readOffice(file);
    expect(document.warnings).toEqual([]);
    expect(formatDocument(document, 'markdown')).toBe(markdown);
    expect(document.text).toBe(text);
  });
}

const LOOKS = '10<sup>8</sup> ~~old~~ 50 μm';
const LOOKS_AS_TEXT = '10^8 ~~old~~ 50 μm';
const ODF_LOOKS = p(`10${span('up', 8)} ${span('out', 'old')} 50 ${span('greek', 'm')}m`);
expectAll('raised, struck and symbol text', LOOKS, LOOKS_AS_TEXT, {
  docx: docx(
    wp(
      `${w(10)}${w(8, '<w:vertAlign w:val="superscript"/>')}${w(' old', '<w:dstrike/>')}${w(' 50 ')}<w:r><w:sym w:font="Symbol" w:char="F06D"/></w:r>${w('m')}`,
    ),
  ),
  'docx, by styles and fields': docx(
    wp(
      `${w(10)}${w(8, '<w:rStyle w:val="Up"/>')}${w(' old', '<w:strike/>')}${w(' 50 ', '<w:strike w:val="0"/>')}<w:fldSimple w:instr='SYMBOL 109 \\f "Symbol"'/>${w('m')}`,
    ),
    {
      styles: '<w:style w:styleId="Up"><w:rPr><w:vertAlign w:val="superscript"/></w:rPr></w:style>',
    },
  ),
  doc: doc({
    body: [
      run('10'),
      run('8', { character: sprm(0x2a48, 1) }),
      run(' old', { character: sprm(0x837, 1) }),
      run(' 50 '),
      run('(', { character: sprm(0x6a09, 1, 0, 0x6d, 0xf0) }),
      run('m\r'),
    ],
  }),
  rtf: rtf('10{\\super 8} {\\strike old} 50 {\\f1 m}m'),
  odt: odf('text', ODF_LOOKS),
  odp: odf('presentation', `<draw:page>${frame(ODF_LOOKS)}</draw:page>`),
  pptx: pptx(
    box(
      `<a:p>${a(10)}${a(8, 'baseline="30000"')}${a(' old', 'strike="sngStrike"')}${a(' 50 \uf06dm', '', '<a:sym typeface="Symbol"/>')}</a:p>`,
    ),
  ),
});

expectAll(
  'raised, struck and symbol text',
  `| ${LOOKS} | ~~7~~ |\n| --- | --- |`,
  `${LOOKS_AS_TEXT}\t~~7~~`,
  {
    xlsx: xlsx(
      `<c t="inlineStr"><is>${x(10)}${x(8, '<vertAlign val="superscript"/>')}${x(' old', '<strike/>')}${x(' 50 ')}${x('m', '<rFont val="Symbol"/>')}${x('m')}</is></c><c s="1"><v>7</v></c>`,
      '<font><strike/></font>',
    ),
    ods: odf(
      'spreadsheet',
      `<table:table><table:table-row><table:table-cell>${ODF_LOOKS}</table:table-cell><table:table-cell table:style-name="cut">${p(7)}</table:table-cell></table:table-row></table:table>`,
    ),
  },
);

expectAll('text moved a little', '101<sub>2</sub> level', '101_2 level', {
  docx: docx(
    wp(
      w(101) +
        w(2, '<w:position w:val="-2"/><w:sz w:val="16"/>') +
        w(' ') +
        w('level', '<w:position w:val="1"/>'),
    ),
  ),
  doc: doc({
    body: [
      run('101'),
      run('2', { character: [sprm(0x4845, 0xfe, 0xff), sprm(0x4a43, 16, 0)] }),
      run(' level\r'),
    ],
  }),
  rtf: rtf('\\fs18 101{\\dn2\\fs12 2} {\\up1 level}'),
});

const m = (name, ...content) => `<m:${name}>${content.join('')}</m:${name}>`;
const mr = (text) => m('r', m('t', text));
const OMML = m(
  'oMath',
  m('f', m('num', mr(17)), m('den', mr(40))),
  m('sSup', m('e', mr('π')), m('sup', mr(2))),
);
const MATHML =
  '<math xmlns="http://www.w3.org/1998/Math/MathML"><mfrac><mn>17</mn><mn>40</mn></mfrac><msup><mi>π</mi><mn>2</mn></msup></math>';
const FORMULA = 'a $\\frac{17}{40}\\pi^{2}$ b';
expectAll('a formula', FORMULA, FORMULA, {
  docx: docx(wp(w('a ') + OMML + w(' b'))),
  pptx: pptx(box(`<a:p>${a('a ')}${OMML}${a(' b')}</a:p>`)),
  rtf: rtf(
    'a {\\mmath{\\*\\moMath{\\mf{\\mnum{\\mr\\msty2 17}}{\\mden{\\mr 40}}}{\\msSup{\\me{\\mr \\u960?}}{\\msup{\\mr 2}}}}{\\mmathPict x}} b',
  ),
  odt: odf('text', p('a <draw:frame><draw:object xlink:href="./Object 1"/></draw:frame> b'), {
    'Object 1/content.xml': MATHML,
  }),
  'odt, inline': odf(
    'text',
    p(`a <draw:frame><draw:object>${MATHML}</draw:object></draw:frame> b`),
  ),
});

test.each([
  [m('rad', m('deg', mr(3)), m('e', mr('x'))), '\\sqrt[3]{x}'],
  [m('nary', m('sub', mr(0)), m('sup', mr('∞')), m('e', mr('x'))), '\\int_{0}^{\\infty}x'],
  [
    m('d', m('dPr', '<m:begChr m:val="["/><m:endChr m:val=""/>'), m('e', mr('x'))),
    '\\left[x\\right.',
  ],
  [
    m('func', m('fName', m('limLow', m('e', mr('lim')), m('lim', mr('n→0')))), m('e', mr('𝑥'))),
    '\\lim_{n\\to 0}x',
  ],
  [m('acc', m('e', mr('x'))), '\\hat{x}'],
  [m('m', m('mr', m('e', mr(1)), m('e', mr(2)))), '\\begin{matrix}1 & 2\\end{matrix}'],
])('writes %s as LaTeX', async (omml, latex) => {
  expect((await readOffice(docx(wp(m('oMathPara', m('oMath', omml)))))).text).toBe(`$$${latex}$$`);
});

const wordBox = (state) =>
  `<w:r><w:fldChar w:fldCharType="begin"><w:checkBox>${state}</w:checkBox></w:fldChar><w:instrText>FORMCHECKBOX</w:instrText><w:fldChar w:fldCharType="end"/></w:r>`;
const rtfBox = (state) =>
  `{\\field{\\*\\fldinst FORMCHECKBOX {\\*\\formfield{\\fftype1${state}{\\*\\ffname a}}}}{\\fldrslt}}`;
const docBox = (offset) => [
  run('\x13 FORMCHECKBOX '),
  run('\x01', { character: sprm(0x6a03, offset, 0, 0, 0) }),
  run('\x15'),
];
const boxData = (result, preset) =>
  join(zeros(68), u32(0xffffffff), u16(1 | (result << 2), 0, 20, 0, 0, preset), zeros(16));
expectAll('form boxes', '☒ yes ☐ no', '☒ yes ☐ no', {
  docx: docx(
    wp(
      wordBox('<w:default w:val="1"/>') +
        w(' yes ') +
        wordBox('<w:default w:val="1"/><w:checked w:val="0"/>') +
        w(' no'),
    ),
  ),
  rtf: rtf(`${rtfBox('\\ffres25\\ffdefres1')} yes ${rtfBox('\\ffres0\\ffdefres1')} no`),
  doc: doc(
    { body: [...docBox(0), run(' yes '), ...docBox(100), run(' no\r')] },
    {},
    { Data: join(boxData(25, 1), boxData(0, 1)) },
  ),
  odt: odf(
    'text',
    `<office:forms><form:checkbox form:id="a" form:current-state="checked"/><form:checkbox form:id="b"/></office:forms>${p('<draw:control draw:control="a"/> yes <draw:control draw:control="b"/> no')}`,
  ),
});

const withField = (instruction) => ({
  docx: docx(wp(`${w('a ')}<w:fldSimple w:instr='${instruction}'/>`)),
  doc: doc({ body: [run(`a \x13 ${instruction} \x15\r`)] }),
  rtf: rtf(`a {\\field{\\*\\fldinst ${instruction.replace(/[\\{]/g, '\\$&')}}{\\fldrslt}}`),
});
for (const [instruction, shown] of [
  ['EQ 3\\f(17,(4+1)) + \\r(3;x) + \\r(,2)', '$3\\frac{17}{(4+1)}+\\sqrt[3]{x}+\\sqrt{2}$'],
  ['EQ \\i\\su(1,n,x\\s\\up6(2)) \\x\\to(y)', '$\\sum_{1}^{n}x^{2}\\overline{y}$'],
  [
    'EQ \\b\\lc\\{(\\a\\co2(1,2,3,4))',
    '$\\left\\{\\begin{matrix}1 & 2 \\\\ 3 & 4\\end{matrix}\\right.$',
  ],
  ['EQ \\* jc2 \\* hps10 \\o\\ad(\\s\\up 9(reading),word)', 'word'],
  ['MACROBUTTON NoMacro Your name', 'Your name'],
]) {
  expectAll(instruction, `a ${shown}`, `a ${shown}`, withField(instruction));
}

const COLOURS = ['Red', 'Green'];
const fieldParameter = (name, value) =>
  `<field:param field:name="Dropdown_${name}" field:value="${value}"/>`;
expectAll('a drop-down list', 'Green', 'Green', {
  rtf: rtf(
    '{\\field{\\*\\fldinst FORMDROPDOWN{\\*\\formfield{\\fftype2\\ffres1{\\*\\ffl Red}{\\*\\ffl Green}}}}{\\fldrslt}}',
  ),
  doc: doc(
    { body: [...docBox(0), run('\r')] },
    {},
    {
      Data: join(
        zeros(68),
        u32(0xffffffff),
        u16(2 | (1 << 2)),
        zeros(30),
        u16(0xffff, 2, 0),
        COLOURS.map((it) => [u16(it.length), utf16(it)]),
      ),
    },
  ),
  odt: odf(
    'text',
    p(
      `<field:fieldmark>${COLOURS.map((it) => fieldParameter('ListEntry', it)).join('')}${fieldParameter('Selected', 1)}</field:fieldmark>`,
    ),
  ),
});

expectAll('a footnote', '45[^1] now\n\nNext\n\n[^1]: A year.', '45[1] now\nNext\n[1] A year.', {
  docx: docx(wp(`${w(45)}<w:r><w:footnoteReference w:id="7"/></w:r>${w(' now')}`) + wp(w('Next')), {
    footnotes: `<w:footnote w:id="7">${wp(w(' A year.'))}</w:footnote>`,
  }),
  'Word 2003 XML': `<?xml version="1.0"?><w:wordDocument xmlns:w="http://schemas.microsoft.com/office/word/2003/wordml"><w:body>${wp(`${w(45)}<w:r><w:footnote>${wp(w('A year.'))}</w:footnote></w:r>${w(' now')}`)}${wp(w('Next'))}</w:body></w:wordDocument>`,
  doc: doc(
    { body: [run('45\x02 now\rNext\r')], footnotes: [run('\x02 A year.\r\r')] },
    { 2: join(u32(2, 13), u16(1)), 3: u32(0, 10, 11) },
  ),
  rtf: rtf('45{\\super\\chftn{\\footnote{\\super\\chftn} A year.}} now\\par Next'),
  odt: odf(
    'text',
    p(
      `45<text:note><text:note-citation>1</text:note-citation><text:note-body>${p('A year.')}</text:note-body></text:note> now`,
    ) + p('Next'),
  ),
});

const tc = (text, properties = '') => `<w:tc><w:tcPr>${properties}</w:tcPr>${wp(w(text))}</w:tc>`;
const rtfRow = (left, edges, ...cells) =>
  `\\trowd\\trleft${left}${edges.map((edge) => `\\cellx${edge}`).join('')}\\intbl ${cells.join('\\cell ')}\\cell\\row`;
const docRow = (edges, ...cells) => [
  ...cells.map((text) => run(`${text}\x07`, { paragraph: sprm(0x2416, 1) })),
  run('\x07', {
    paragraph: [
      sprm(0x2416, 1),
      sprm(0x2417, 1),
      u16(0xd608, 2 * edges.length + 2),
      u8(cells.length),
      u16(...edges),
    ],
  }),
];
const cell = (value, more = '') => `<table:table-cell office:string-value="${value}" ${more}/>`;
const ODF_TABLE = `<table:table>${[cell('A') + cell('B') + cell('C'), `<table:table-cell/>${cell('b')}<table:table-cell office:value="1"/>`, `<table:table-cell table:number-columns-spanned="2">${p('a')}</table:table-cell><table:covered-table-cell/>${cell(2)}`].map((row) => `<table:table-row>${row}</table:table-row>`).join('')}</table:table>`;
expectAll(
  'late and spanning cells',
  '| A | B | C |\n| --- | --- | --- |\n|  | b | 1 |\n| a |  | 2 |',
  'A\tB\tC\n\tb\t1\na\t\t2',
  {
    docx: docx(
      `<w:tbl><w:tr>${tc('A')}${tc('B')}${tc('C')}</w:tr><w:tr><w:trPr><w:gridBefore w:val="1"/></w:trPr>${tc('b')}${tc(1)}</w:tr><w:tr>${tc('a', '<w:gridSpan w:val="2"/>')}${tc(2)}</w:tr></w:tbl>`,
    ),
    rtf: rtf(
      rtfRow(0, [100, 200, 300], 'A', 'B', 'C') +
        rtfRow(98, [200, 300], 'b', 1) +
        rtfRow(0, [203, 300], 'a', 2),
    ),
    doc: doc({
      body: [
        ...docRow([0, 100, 200, 300], 'A', 'B', 'C'),
        ...docRow([98, 200, 300], 'b', 1),
        ...docRow([0, 203, 300], 'a', 2),
      ],
    }),
    odt: odf('text', ODF_TABLE),
    ods: odf('spreadsheet', ODF_TABLE),
  },
);

const points = (entries) =>
  Object.entries(entries)
    .map(([at, value]) => `<c:pt idx="${at}"><c:v>${value}</c:v></c:pt>`)
    .join('');
expectAll(
  'a missing point',
  '|  | May | June |\n| --- | --- | --- |\n|  |  | 37 |',
  '\tMay\tJune\n\t\t37',
  {
    pptx: pptx(
      '<p:graphicFrame><c:chart r:id="c"/></p:graphicFrame>',
      `<c:ser><c:cat>${points(['May', 'June'])}</c:cat><c:val>${points({ 1: 37 })}</c:val></c:ser>`,
    ),
  },
);

expectAll('a missing point', '| a |  | 37 |\n| --- | --- | --- |', 'a\t\t37', {
  odp: odf(
    'presentation',
    `<draw:frame presentation:class="page-number">${p('number')}</draw:frame><table:table table:name="local-table"><table:table-row>
    <table:table-cell>${p('a')}<draw:g><svg:desc>Sheet.A1</svg:desc></draw:g></table:table-cell>
    <table:table-cell office:value="NaN">${p('NaN')}</table:table-cell>${cell(37)}</table:table-row></table:table>`,
  ),
});

const STACKED = [
  ['d', 0, 100],
  ['c', 50, 48],
  ['b', 0, 52],
  ['a', 0, 0],
];
expectAll('reading order', 'a\n\nb\n\nc\n\nd', 'a\nb\nc\nd', {
  pptx: pptx(STACKED.map(([text, left, top]) => box(`<a:p>${a(text)}</a:p>`, left, top)).join('')),
  odp: odf(
    'presentation',
    `<draw:page>${STACKED.map(([text, left, top]) => frame(p(text), left, top)).join('')}</draw:page>`,
  ),
});

const ITEMS = [
  ['one', 0, '3.'],
  ['sub', 1, 'a)'],
  ['two', 0, '4.'],
];
const level = (depth, start, format, label) =>
  `<w:lvl w:ilvl="${depth}"><w:start w:val="${start}"/><w:numFmt w:val="${format}"/><w:lvlText w:val="${label}"/></w:lvl>`;
const item = (content) => `<text:list-item>${content}</text:list-item>`;
expectAll('a numbered list', '3. one\n   - a) sub\n4. two', '3. one\na) sub\n4. two', {
  docx: docx(
    ITEMS.map(([text, depth]) =>
      wp(w(text), `<w:numPr><w:ilvl w:val="${depth}"/><w:numId w:val="1"/></w:numPr>`),
    ).join(''),
    {
      numbering: `<w:abstractNum w:abstractNumId="0">${level(0, 3, 'decimal', '%1.')}${level(1, 1, 'lowerLetter', '%2)')}</w:abstractNum><w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>`,
    },
  ),
  rtf: rtf(
    ITEMS.map(
      ([text, depth, label]) => `{\\listtext ${label}\\tab}\\ilvl${depth} ${text}\\par`,
    ).join(''),
  ),
  odt: odf(
    'text',
    `<text:list text:style-name="L">${item(`${p('one')}<text:list>${item(p('sub'))}</text:list>`)}</text:list><text:list text:style-name="L" text:continue-numbering="true">${item(p('two'))}</text:list>`,
  ),
  pptx: pptx(
    box(
      ITEMS.map(
        ([text, depth]) =>
          `<a:p><a:pPr lvl="${depth}"><a:buAutoNum ${depth ? 'type="alphaLcParenR"' : 'type="arabicPeriod" startAt="3"'}/></a:pPr>${a(text)}</a:p>`,
      ).join(''),
    ),
  ),
});

const LINES = ['if a:', '', '  b*'];
expectAll('code', '```\nif a:\n\n  b*\n```', LINES.join('\n'), {
  docx: docx(LINES.map((line) => wp(w(line), '<w:pStyle w:val="C"/>')).join(''), {
    styles: '<w:style w:styleId="C"><w:name w:val="HTML Preformatted"/></w:style>',
  }),
  rtf: rtf(`\\s1 ${LINES.join('\\par ')}\\par`),
  odt: odf(
    'text',
    LINES.map(
      (line) =>
        `<text:p text:style-name="Preformatted_20_Text">${line.replace('  ', '<text:s text:c="2"/>')}</text:p>`,
    ).join(''),
  ),
});

const COURIER = '<w:rFonts w:ascii="Courier New"/>';
expectAll('code by its font', 'Run:\n\n```\nif a:\n\n  b*\n```', `Run:\n${LINES.join('\n')}`, {
  docx: docx(wp(w('Run:')) + LINES.map((line) => wp(w(line, COURIER))).join('')),
  doc: doc({
    body: [run('Run:\r'), run(`${LINES.join('\r')}\r`, { character: sprm(0x4a4f, 2, 0) })],
  }),
  rtf: rtf(`Run:\\par\\f2 ${LINES.join('\\par ')}\\par`),
  odt: odf(
    'text',
    p('Run:') +
      LINES.map((line) => p(span('fixed', line.replace('  ', '<text:s text:c="2"/>')))).join(''),
  ),
  pptx: pptx(
    box(
      `<a:p>${a('Run:')}</a:p>${LINES.map((line) => `<a:p>${a(line, '', '<a:latin typeface="Consolas"/>')}</a:p>`).join('')}`,
    ),
  ),
});

const PROSE = 'word '.repeat(40).trim();
expectAll('typewritten prose', `a\n\nb\n\n${PROSE}\n\nc`, `a\nb\n${PROSE}\nc`, {
  rtf: rtf(`{\\f2 a}\\par b\\par\\f2 ${PROSE}\\par c`),
});

expectAll(
  'a letter in Courier',
  'Acme Ltd.\n\nDear Jo,\n\nThanks.',
  'Acme Ltd.\nDear Jo,\nThanks.',
  {
    rtf: rtf('Acme Ltd.\\par\\f2 Dear Jo,\\par Thanks.'),
  },
);

expectAll('marks in Courier', 'So:\n\n10<sup>8</sup>\n\n~~a~~', 'So:\n10^8\n~~a~~', {
  rtf: rtf('So:\\par\\f2 10{\\super 8}\\par{\\strike a}'),
});

expectAll('a symbol by its number, and a slight step', '≥ 10<sub>2</sub>', '≥ 10_2', {
  rtf: rtf('{\\f1\\u179?} 10{{\\*\\updnprop5800}\\dn2 2}'),
});

const LIST_STYLES = ['List Bullet', 'List Bullet 2', 'List Continue'];
expectAll('a list made by styles', '- a\n  - b\n\n  c', 'a\nb\nc', {
  rtf: `{\\rtf1{\\stylesheet${LIST_STYLES.map((name, at) => `{\\s${at + 1} ${name};}`).join('')}}\\s1{\\listtext -}a\\par\\s2{\\listtext -}b\\par\\s3 c\\par}`,
  odt: odf(
    'text',
    ['a', 'b']
      .map(
        (it) =>
          `<text:list><text:list-item><text:p text:style-name="${it}">${it}</text:p></text:list-item></text:list>`,
      )
      .concat('<text:p text:style-name="c">c</text:p>')
      .join(''),
    {
      'styles.xml': `<office:document-styles><office:styles>${LIST_STYLES.map((name, at) => `<style:style style:name="${'abc'[at]}" style:display-name="${name}"/>`).join('')}</office:styles></office:document-styles>`,
    },
  ),
});

expectAll(
  'a table with no full row',
  '| a |  | b |\n| --- | --- | --- |\n| c | d |  |',
  'a\t\tb\nc\td',
  {
    rtf: rtf(
      '\\trowd\\cellx2000\\cellx3000\\intbl a\\cell b\\cell\\row\\trowd\\cellx1000\\cellx3000 c\\cell d\\cell\\row',
    ),
  },
);

expectAll('a value that its format hides', '| a |  | 0 |\n| --- | --- | --- |', 'a\t\t0', {
  ods: odf(
    'spreadsheet',
    `<table:table><table:table-row><table:table-cell>${p('a')}</table:table-cell>${[5, 0].map((value) => `<table:table-cell table:style-name="c" office:value="${value}"/>`).join('')}</table:table-row></table:table>`,
    {
      'styles.xml': `<office:document-styles><office:styles><number:number-style style:name="blank"><number:text/></number:number-style>
        <number:text-style style:name="n"><style:map style:condition="value()&gt;0" style:apply-style-name="blank"/></number:text-style>
        <style:style style:name="c" style:data-style-name="n"/></office:styles></office:document-styles>`,
    },
  ),
});

expectAll('a typed list', '3. one\n4. two\n\n- dot\n\n5\\. May', '3. one\n4. two\ndot\n5. May', {
  rtf: rtf('3.\\tab one\\par 4.\\tab two\\par\\bullet\\tab dot\\par 5. May'),
});

expectAll('a blank bullet', '- a\n\n  b', 'a\nb', {
  docx: docx(
    ['a', 'b'].map((text) => wp(w(text), `<w:numPr><w:numId w:val="${text}"/></w:numPr>`)).join(''),
    {
      numbering: Object.entries({ a: '•', b: '\uf020' })
        .map(
          ([id, sign]) =>
            `<w:abstractNum w:abstractNumId="${id}">${level(0, 1, 'bullet', sign)}</w:abstractNum><w:num w:numId="${id}"><w:abstractNumId w:val="${id}"/></w:num>`,
        )
        .join(''),
    },
  ),
});

expectAll('a table that lays a page out', 'Menu\n\n## News\n\nText', 'Menu\nNews\nText', {
  docx: docx(
    `<w:tbl><w:tr>${tc('Menu')}<w:tc>${wp(w('News'), '<w:outlineLvl w:val="1"/>')}${wp(w('Text'))}</w:tc></w:tr></w:tbl>`,
  ),
});

test('keeps the text after an ignorable word in the middle of an RTF group', async () => {
  expect((await readOffice(rtf('{\\i0\\*\\cs7 kept}{\\*\\unknown lost}'))).text).toBe('kept');
});

test('reads the document inside a metafile', async () => {
  const comment = join(
    'GDIC',
    u32(0x40000004),
    zeros(16),
    u32(1),
    ' FDP',
    u32(1, 12, 44),
    '{\\rtf1 Oak }',
  );
  const emf = join(
    u32(1, 44),
    zeros(32),
    ' EMF',
    u32(70, 12 + comment.length, comment.length),
    comment,
  );
  expect((await readOffice(emf)).embedded.map(({ text }) => text)).toEqual(['Oak']);
});
