import { formatDocument } from '@weblode/extract-core';
import { fuzz } from '@weblode/test-support/fuzz';
import { expect, test } from 'vitest';
import { readOffice } from '../../../test/reading.js';

const run = (text) => `<w:r><w:t>${text}</w:t></w:r>`;
const paragraph = (text, properties = '') => `<w:p><w:pPr>${properties}</w:pPr>${run(text)}</w:p>`;
const item = (text) =>
  paragraph(text, '<w:listPr><w:ilvl w:val="0"/><w:ilfo w:val="1"/></w:listPr>');
const annotation = (type, content) =>
  `<aml:annotation w:type="Word.${type}"><aml:content>${content}</aml:content></aml:annotation>`;

const FILE = `<?xml version="1.0"?>
<w:wordDocument xmlns:w="http://schemas.microsoft.com/office/word/2003/wordml"
 xmlns:o="urn:schemas-microsoft-com:office:office" xmlns:aml="http://schemas.microsoft.com/aml/2001/core">
<o:DocumentProperties><o:Title>Log</o:Title><o:Author>Ann</o:Author></o:DocumentProperties>
<w:lists><w:listDef w:listDefId="0"><w:lvl w:ilvl="0"><w:start w:val="3"/><w:nfc w:val="0"/>
<w:lvlText w:val="%1."/></w:lvl></w:listDef><w:list w:ilfo="1"><w:ilst w:val="0"/></w:list></w:lists>
<w:styles><w:style w:styleId="H"><w:name w:val="heading 1"/></w:style></w:styles>
<w:body>${paragraph('Tides', '<w:pStyle w:val="H"/>')}${item('Ebb')}${item('Flood')}
<w:p><w:hlink w:dest="https://example.com/">${run('Tables')}</w:hlink>
${annotation('Deletion', run('Withdrawn'))}${annotation('Comment', paragraph('Check this'))}
<w:r><w:footnote>${paragraph('Of last year')}</w:footnote></w:r>
<w:r><w:pict><w:binData w:name="wordml://note.txt">${btoa('A chart')}</w:binData></w:pict></w:r></w:p>
<w:sectPr><w:ftr>${paragraph('Harbour office')}</w:ftr></w:sectPr></w:body></w:wordDocument>`;

test('reads Word 2003 XML as it does a docx', async () => {
  const document = await readOffice(FILE);
  expect(document.metadata).toMatchObject({ 'dc:title': 'Log', 'dc:creator': 'Ann' });
  expect(document.text).toMatch(/^Tides\s+3\. Ebb\s+4\. Flood/);
  expect(formatDocument(document, 'markdown')).toMatch(/^# Tides.*\[Tables\]\(https:.*\)/s);
  expect(document.text).toMatch(/Check this[\s\S]*Harbour office/);
  expect(document.text).toContain('Of last year');
  expect(document.text).not.toContain('Withdrawn');
  expect(document.embedded.map(({ text }) => text.trim())).toEqual(['A chart']);
});

test('finds an embedded file after a deletion that damage left open', async () => {
  const { embedded } = await readOffice(FILE.replace('</aml:content></aml:annotation>', ''));
  expect(embedded.map(({ text }) => text.trim())).toEqual(['A chart']);
});

test('survives damage', () => fuzz([Buffer.from(FILE)], readOffice, { runs: 50 }));
