import { expect, test } from 'vitest';
import { relationships } from '../../test/ooxml.js';
import { fuzzPackage, readOffice } from '../../test/reading.js';

const XPS = 'xmlns="http://schemas.microsoft.com/xps/2005/06"';
const glyphs = (text, x, y, more = '') =>
  `<Glyphs UnicodeString="${text}" OriginX="${x}" OriginY="${y}" FontRenderingEmSize="10" ${more}/>`;

const xps = (...pages) => ({
  '[Content_Types].xml':
    '<Types ContentType="application/vnd.ms-package.xps-fixeddocumentsequence+xml"/>',
  '_rels/.rels': relationships('r fixedrepresentation all.fdseq'),
  'all.fdseq': `<FixedDocumentSequence ${XPS}><DocumentReference Source="/d/one.fdoc"/></FixedDocumentSequence>`,
  'd/one.fdoc': `<FixedDocument ${XPS}>${pages.map((_, i) => `<PageContent Source="${i}.fpage"/>`).join('')}</FixedDocument>`,
  ...Object.fromEntries(
    pages.map((page, i) => [`d/${i}.fpage`, `<FixedPage ${XPS}>${page}</FixedPage>`]),
  ),
});

const FILE = xps(
  glyphs('Hi', 0, 10, 'Indices=",70;,30"') +
    glyphs('gh', 10, 10, 'Indices=",50"') +
    glyphs('water', 23, 10) +
    glyphs('here', 0, 22, 'Indices=",50"') +
    `<Canvas RenderTransform="1,0,0,1,0,40">${glyphs('{}{Low}', 0, 22)}</Canvas>`,
  glyphs('Overleaf', 0, 10),
);

test('joins runs into words, lines and paragraphs, page by page', async () => {
  const { body, mime, metadata } = await readOffice(FILE);
  expect(body).toBe(
    '<div class="page"><p>High water here</p><p>{Low}</p></div><div class="page"><p>Overleaf</p></div>',
  );
  expect([mime, metadata['xmpTPg:NPages']]).toEqual(['application/vnd.ms-xpsdocument', '2']);
});

test('says when the pages hold no text', async () => {
  expect((await readOffice(xps('<Path/>'))).warnings).toMatchObject([{ code: 'no-text-layer' }]);
});

test('survives damage', () => fuzzPackage(FILE));
