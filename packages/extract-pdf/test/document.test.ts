import { deflateSync } from 'node:zlib';
import { formatDocument } from '@weblode/extract-core';
import { fuzz } from '@weblode/test-support/fuzz';
import { expect, test } from 'vitest';
import { pdfParsers } from '../src/index.js';
import { blocksOf, buildPdf, draw, lockedWith, read, stream } from './build-pdf.js';

const HELLO = draw(50, 700, ['See the map here']);
const SCAN = '500 0 0 700 50 50 cm BI /W 2 /H 1 /BPC 8 /CS /G ID \x00\xff EI';

const xmp = (properties) =>
  `<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF><rdf:Description>${properties}</rdf:Description></rdf:RDF></x:xmpmeta>`;
const AUTHORS = xmp(
  '<dc:creator><rdf:Seq><rdf:li>Survey</rdf:li><rdf:li>Archive</rdf:li></rdf:Seq></dc:creator>',
);

const RICH = buildPdf([HELLO], {
  catalogue: `/Outlines << /First 3 0 R >> /AcroForm << /Fields [5 0 R] >> /Metadata 8 0 R
    /Names << /EmbeddedFiles << /Names [(a) << /F (list.txt) /EF << /F 6 0 R >> >>] >> >>`,
  page: `/Annots [5 0 R
    << /Subtype /Link /Rect [72 695 117 710] /A << /S /URI /URI (https://example.com/map) >> >>
    << /Subtype /Text /Rect [0 0 9 9] /T (Editor) /Contents (Check the scale) >>
    << /Subtype /FileAttachment /Rect [0 0 9 9] /FS << /F (pinned.txt) /EF << /F 6 0 R >> >> >>]`,
  trailer: '/Info 7 0 R',
  objects: [
    '<< /Title (Part one) /First 4 0 R /Next 3 0 R >>',
    '<< /Title (Rivers) >>',
    '<< /Subtype /Widget /Rect [0 0 90 20] /FT /Tx /T (town) /TU (Home town) /V (Ely) >>',
    stream('Twelve cups'),
    "<< /Title <feff00c9006c> /Author (Old) /CreationDate (D:20200102030405+02'00') /Shelf (B4) >>",
    stream(deflateSync(AUTHORS).toString('latin1'), '/Type /Metadata /Filter /FlateDecode'),
    stream(xmp('<dc:title>A picture inside</dc:title>'), '/Type /Metadata'),
  ],
});

test('writes one div for each page, blank ones too', async () => {
  const document = await read(buildPdf([HELLO, '', HELLO]));
  expect(formatDocument(document, 'xhtml').match(/<div class="page"/g)).toHaveLength(3);
  expect(document).toMatchObject({ metadata: { 'xmpTPg:NPages': '3' }, warnings: [] });
});

test('reads links, comments, fields, a looping outline and attachments', async () => {
  const document = await read(RICH);
  expect(blocksOf(document)).toEqual([
    'See the map here',
    'Editor',
    'Check the scale',
    'Home town: Ely',
    'Part one',
    'Rivers',
  ]);
  expect(formatDocument(document, 'markdown')).toContain(
    'See [the map](https://example.com/map) here',
  );
  expect(
    document.embedded.map(({ metadata, text }) => [metadata.resourceName, text.trim()]),
  ).toEqual([
    ['pinned.txt', 'Twelve cups'],
    ['list.txt', 'Twelve cups'],
  ]);
});

test("reads Info, and the document's own XMP over it", async () => {
  expect((await read(RICH)).metadata).toMatchObject({
    'dc:title': 'Él',
    'dc:creator': ['Survey', 'Archive'],
    'dcterms:created': '2020-01-02T01:04:05Z',
    'pdf:docinfo:creator': 'Old',
    'pdf:docinfo:custom:Shelf': 'B4',
    'pdf:PDFVersion': '1.7',
    'pdf:encrypted': 'false',
  });
});

test('reads the data of a form that exists only as XFA', async () => {
  const objects = [stream('<xfa:datasets xmlns:xfa="urn:xfa"><town>Ely</town></xfa:datasets>')];
  const catalogue = '/NeedsRendering true /AcroForm << /Fields [] /XFA [(datasets) 3 0 R] >>';
  expect(blocksOf(await read(buildPdf([HELLO], { objects, catalogue })))).toEqual([
    'See the map here',
    'Ely',
  ]);
});

test('opens an encrypted file only with its password', async () => {
  const file = buildPdf([HELLO], lockedWith('sesame'));
  await expect(read(file)).rejects.toMatchObject({ code: 'encrypted' });
  await expect(read(file, { password: 'barley' })).rejects.toThrow('password is wrong');
  expect(blocksOf(await read(file, { password: 'sesame' }))).toEqual(['See the map here']);
});

test('opens a file that only restricts its use, whatever password is given', async () => {
  const document = await read(buildPdf([HELLO], lockedWith('')), { password: 'other' });
  expect(blocksOf(document)).toEqual(['See the map here']);
  expect(document.metadata['pdf:encrypted']).toBe('true');
});

test('says which pages have no text layer', async () => {
  expect((await read(buildPdf([SCAN]))).warnings).toMatchObject([{ code: 'no-text-layer' }]);
  expect((await read(buildPdf([SCAN, HELLO]))).warnings[0].message).toContain('1 of 2 pages');
});

test('with OCR, hands each scanned page to the parser of images', async () => {
  const parse = async ({ head }, output) => {
    const png = Buffer.from(head);
    output.element('p', `${png.readUInt32BE(16)} wide`);
  };
  const parsers = [...pdfParsers, { name: 'measure', types: ['image/png'], parse }];
  const document = await read(buildPdf([HELLO, SCAN]), { ocr: true, parsers });
  expect(blocksOf(document)).toEqual(['See the map here', '2500 wide']);
  expect(document.warnings).toEqual([]);
});

test('reads on after a damaged picture', async () => {
  // PDFium's reader of JPEG leaves by longjmp.
  const picture = 'BI /W 8 /H 8 /BPC 8 /CS /G /F /DCT ID \xff\xd8\xff\xd8\xff\xd9 EI ';
  expect(blocksOf(await read(buildPdf([picture + HELLO])))).toEqual(['See the map here']);
});

test('tells a cut file from one that is no PDF', async () => {
  await expect(read(RICH.subarray(0, 40))).rejects.toMatchObject({ code: 'truncated' });
  await expect(read(Buffer.from('Not found'), { mime: 'application/pdf' })).rejects.toMatchObject({
    code: 'malformed',
  });
});

test('reads the pages before a cut', async () => {
  const file = buildPdf([HELLO, draw(50, 700, ['Lost'])]);
  const document = await read(file.subarray(0, file.indexOf('5 0 obj')));
  expect(blocksOf(document)).toEqual(['See the map here']);
  expect(document.warnings[0].code).toBe('truncated');
});

test('reads many files at once', async () => {
  const words = ['one', 'two', 'three'];
  const documents = await Promise.all(
    words.map((word) => read(buildPdf([draw(9, 9, [word]), draw(9, 9, [word])]))),
  );
  expect(documents.map(blocksOf)).toEqual(words.map((word) => [word, word]));
});

test('survives damage', () => fuzz([RICH, buildPdf([SCAN, HELLO], lockedWith(''))], read));
