import { expect, test } from 'vitest';
import { fuzzPackage, readOffice } from '../../test/reading.js';

const BOOK = {
  mimetype: 'application/epub+zip',
  'META-INF/container.xml':
    '<container><rootfiles><rootfile full-path="book/a.opf"/></rootfiles></container>',
  'book/a.opf': `<package xmlns="http://www.idpf.org/2007/opf" xmlns:d="http://purl.org/dc/elements/1.1/" version="3.0">
    <metadata><d:title>Trees</d:title><d:creator>A</d:creator><d:creator>B</d:creator><d:date>2020</d:date></metadata>
    <manifest><item id="a" href="last%20one.xml"/><item id="b" href="../first.xhtml"/></manifest>
    <spine><itemref idref="b"/><itemref idref="a"/></spine></package>`,
  'book/last one.xml': '<html><body><p>Elm</p></body></html>',
  'first.xhtml': '<html><head><title>One</title><script/></head><body><h2>Oak</h2></body></html>',
};

const encrypting = (path) => ({
  ...BOOK,
  'META-INF/encryption.xml': `<encryption><CipherReference URI="${path}"/></encryption>`,
});

test('reads chapters in the order of the spine', async () => {
  expect(await readOffice(BOOK)).toMatchObject({
    body: '<div class="chapter"><h2>Oak</h2></div><div class="chapter"><p>Elm</p></div>',
    metadata: {
      'dc:title': 'Trees',
      'dc:creator': ['A', 'B'],
      'dcterms:created': '2020',
      'epub:version': '3.0',
    },
  });
});

test('reads the style sheets in the book that a chapter links to', async () => {
  const links = ['../é.css', 'lost.css'].map((href) => `<link href="${href}" rel="stylesheet"/>`);
  const book = {
    ...BOOK,
    'é.css': '\ufeff.a{vertical-align:super}/*</style>*/',
    'book/last one.xml': `<html><head>${links.join('')}</head><body>é 10<i class="a">8</i></body></html>`,
  };
  expect(await readOffice(book)).toMatchObject({ text: 'Oak\né 10^8', warnings: [] });
});

test('warns of a lost chapter', async () => {
  const { 'first.xhtml': _, ...rest } = BOOK;
  expect(await readOffice(rest)).toMatchObject({
    text: expect.stringContaining('Elm'),
    warnings: [{ code: 'malformed' }],
  });
});

test('refuses encrypted chapters, but not obfuscated fonts', async () => {
  await expect(readOffice(encrypting('first.xhtml'))).rejects.toMatchObject({ code: 'encrypted' });
  expect((await readOffice(encrypting('font.otf'))).text).toContain('Oak');
});

test('survives mutation', () => fuzzPackage(BOOK));
