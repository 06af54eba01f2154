import { formatDocument } from '@weblode/extract-core';
import { fuzz } from '@weblode/test-support/fuzz';
import { expect, test } from 'vitest';
import { readOffice } from '../../test/reading.js';

const { raw } = String;
const HEADER = raw`{\rtf1\ansi\ansicpg1250{\fonttbl{\f1\fcharset204 A;}{\f2\fcharset128 B;}}{\colortbl;\red0;}
{\stylesheet{Normal;}{\s2 heading 2;}{\s3\outlinelevel2 Titre;}{\s4\sbasedon2 Own;}{\*\cs9 Link;}}`;
const rtf = (content) => `${HEADER}${content}}`;
/** Written apart, since a compiler may read the escape even in a raw string. */
const u = '\\u';

const CASES = [
  [
    "the document's and fonts' code pages",
    raw`\'bf{\f1\'e4\'e0}{\f2\'83\\\'95\'5c}\'bf`,
    '<p>żдаソ表ż</p>',
  ],
  [
    'Unicode without its fallbacks',
    raw`${u}8364?{${u}c2${u}26408\'96\'d8}${u}-10180?${u}-8397?{${u}c0${u}233 x}`,
    '<p>€木🌳éx</p>',
  ],
  ['the Unicode alternative', raw`a{${u}pr{?}{\*${u}d{${u}8364?}}}b`, '<p>a€b</p>'],
  [
    'symbols and emphasis',
    raw`\{\emdash\}{\b a\b0 b}\line c{\deleted old}`,
    '<p>{—}<b>a</b>b<br/>c</p>',
  ],
  [
    'headings by style',
    raw`\s2 A\par\s3 B\par\s4 C\par\pard D\par`,
    '<h2>A</h2><h3>B</h3><h2>C</h2><p>D</p>',
  ],
  [
    'lists',
    raw`{\listtext 1.\tab}a\par{\listtext\'b7\tab}b\par{\listtext o\tab}\ilvl1 c\par`,
    '<ol><li type="none"><span class="item-label">1. </span>a</li></ol><ul><li>b<ul><li>c</li></ul></li></ul>',
  ],
  [
    'nested tables',
    raw`\trowd\intbl a\cell\itap2 b\nestcell{\*\nesttableprops\nestrow}{\nonesttables\par}\itap1\cell\row\pard c\par`,
    '<table><tr><td><p>a</p></td><td><table><tr><td><p>b</p></td></tr></table></td></tr></table><p>c</p>',
  ],
  [
    'links',
    raw`{\field{\*\fldinst{HYPERLINK "a.html"}}{\fldrslt a}}b`,
    '<p><a href="a.html">a</a>b</p>',
  ],
  [
    'headers, notes and text boxes',
    raw`{\header Top}O{\footnote Note}a{\shp{\*\shpinst{\sp{\sn x}}{\shptxt Boxed}}{\shprslt Boxed}}k\par`,
    '<div class="header"><p>Top</p></div><p>O<a role="doc-noteref">[1]</a>ak</p><div class="text-box"><p>Boxed</p></div><div class="footnote" role="doc-footnote"><p><span class="item-label">[1] </span>Note</p></div>',
  ],
  [
    'endnotes, numbered apart from footnotes',
    raw`a{\*\footnote\ftnalt End}b{\footnote Foot}\par`,
    '<p>a<a role="doc-noteref">[i]</a>b<a role="doc-noteref">[1]</a></p><div class="endnote" role="doc-footnote"><p><span class="item-label">[i] </span>End</p></div><div class="footnote" role="doc-footnote"><p><span class="item-label">[1] </span>Foot</p></div>',
  ],
  ['past unknown destinations and binary data', raw`a{\*\future b}{\pict\bin2 }}}c`, '<p>ac</p>'],
  ['past a brace too many', raw`a}\par b\par`, '<p>a</p><p>b</p>'],
];

function oleObject(data) {
  const words = (...values) => Buffer.from(Uint32Array.from(values).buffer);
  const hex = Buffer.concat([words(0x501, 2, 0, 0, 0, data.length), Buffer.from(data)]).toString(
    'hex',
  );
  return raw`{\object\objemb{\*\objdata ${hex.replace(/.{7}/g, '$&\r\n')}}}`;
}

const INFO = raw`{\info{\title \'bfuk}{\author A}{\creatim\yr2020\mo2\dy3\hr4\min5}{\nofpages2}}{\*${u}serprops{\propname Stage}{\staticval Draft}}`;

test.each(CASES)('reads %s', async (_, content, expected) => {
  expect(await readOffice(rtf(content))).toMatchObject({ body: expected, warnings: [] });
});

test('reads properties', async () => {
  expect((await readOffice(rtf(INFO))).metadata).toMatchObject({
    'dc:title': 'żuk',
    'dc:creator': 'A',
    'dcterms:created': '2020-02-03T04:05:00Z',
    'meta:page-count': '2',
    'custom:Stage': 'Draft',
  });
});

test('embeds objects, and warns of a damaged one', async () => {
  const { embedded, warnings } = await readOffice(
    rtf(oleObject(rtf('Inner')) + raw`{\object{\*\objdata 0105}}`),
  );
  expect(embedded.map(({ text }) => text.trim())).toEqual(['Inner']);
  expect(warnings).toMatchObject([{ code: 'malformed' }]);
});

test('refuses a file that is cut short, but forgives a missing brace', async () => {
  await expect(readOffice(`${HEADER}Oa`)).rejects.toMatchObject({ code: 'truncated' });
  expect(await readOffice(rtf('{Oak'))).toMatchObject({
    body: '<p>Oak</p>',
    warnings: [{ code: 'truncated' }],
  });
});

test('survives mutation', () => {
  const file = rtf(INFO + CASES.map(([, content]) => content).join('') + oleObject('Inner'));
  return fuzz([Buffer.from(file)], (bytes) => readOffice(bytes, { mime: 'application/rtf' }));
});

test('gives the notes of an embedded document labels of their own', async () => {
  const inner = rtf(raw`Inner{\footnote B}\par`);
  const document = await readOffice(rtf(raw`Outer{\footnote A}\par${oleObject(inner)}`));
  expect(formatDocument(document, 'markdown').split('\n\n')).toEqual([
    'Outer[^1]',
    '[^1]: A',
    'Inner[^1-2]',
    '[^1-2]: B',
  ]);
});

test.each([
  ['pc', "caf\\'82 \\'9b", 'café ¢'],
  ['pca', "caf\\'82 \\'9b", 'café ø'],
])('reads the DOS code page that \\%s names', async (word, stored, shown) => {
  expect((await readOffice(`{\\rtf1\\${word} ${stored}}`)).text).toBe(shown);
});
