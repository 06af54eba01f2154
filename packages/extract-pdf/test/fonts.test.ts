// Fonts that do not say what they are, or what their glyphs mean.
import { expect, test } from 'vitest';
import { buildPdf, markdownOf, read, show, stream } from './build-pdf.js';

const CODES = Array.from({ length: 127 }, (_, code) => code);
const widthOf = (code) => (/[ fijlrt.,]/.test(String.fromCharCode(code)) ? 300 : 560);

/** As TeX makes of a bitmap font: it has no name, and its glyphs' names are their codes. */
const bitmapFont = (widths, height) =>
  `<< /Type /Font /Subtype /Type3 /FontBBox [0 0 600 ${height}] /FontMatrix [0.001 0 0 0.001 0 0]
    /FirstChar 0 /LastChar 126 /Widths [${widths.join(' ')}]
    /Encoding << /Differences [0 ${CODES.map((code) => `/c${code}x`).join(' ')}] >>
    /CharProcs << ${CODES.map((code) => `/c${code}x 3 0 R`).join(' ')} >> >>`;
const BITMAPS = {
  objects: [stream('250 0 0 0 250 600 d1 0 0 250 600 re f')],
  fonts: `/T ${bitmapFont(CODES.map(widthOf), 700)} /U ${bitmapFont(
    CODES.map(() => 525),
    650,
  )}`,
};
const inBitmaps = (...pages) => markdownOf(pages, BITMAPS);

test.each([
  [
    'T1',
    String.raw`an e\036cient \034lter, \020o\033\021, 12\02515`,
    'an efficient filter, “off”, 12–15',
  ],
  ['OT1', String.raw`an e\016cient \014lter in a \015ask`, 'an efficient filter in a flask'],
  ['a dash alone', String.raw`late \026 too late`, 'late — too late'],
  ['a formula', String.raw`if n \025 10`, 'if n \ufffd 10'],
])("reads the signs that TeX's bitmap fonts leave unnamed: %s", async (_, shown, text) => {
  expect(await inBitmaps(show(50, 700, [shown], 10, 'T'))).toBe(text);
});

test('takes a control code in a font with a name for no sign', async () => {
  expect(await markdownOf([show(50, 700, [String.raw`high\034water`])])).toBe('high water');
});

test('tells code by its widths, in a font with no name', async () => {
  const prose = ['The tide table is printed by this little program, which', 'takes a port:'];
  const code = ['for each port in list', 'do print tides of port'];
  expect(await inBitmaps(show(50, 700, prose, 10, 'T') + show(50, 660, code, 10, 'U'))).toBe(
    `${prose.join(' ')}\n\n\`\`\`\n${code.join('\n')}\n\`\`\``,
  );
});

test('gives old-style digits, small capitals and parts of brackets their public codes', async () => {
  const glyphs = '/oneoldstyle /nineoldstyle /Asmall /bracketlefttp /bracerightbt';
  const fonts = `/O << /Type /Font /Subtype /Type1 /BaseFont /Minion /FirstChar 65 /LastChar 69
    /Widths [500 500 500 500 500] /Encoding << /Differences [65 ${glyphs}] >> >>`;
  const { text } = await read(buildPdf([show(50, 700, ['ABCDE'], 10, 'O')], { fonts }));
  expect(text.trim()).toBe('19a⎡⎭');
});
