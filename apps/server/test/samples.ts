import { buildZip } from '@weblode/test-support/zip';

export const PROSE =
  'The harbour was quiet that morning, and the boats had not yet gone out to sea.';

export const PAGE = `<!doctype html><html><head><title>Harbour "news" &amp; more</title></head><body>
<nav><a href="/">Home</a> <a href="/about">About</a></nav>
<article><h1>Morning</h1>${`<p>${PROSE}</p>`.repeat(4)}</article></body></html>`;

export const ARCHIVE = buildZip({
  'a.txt': 'First note',
  'inner.zip': buildZip({ 'b.txt': 'Second note' }),
});

export const UNKNOWN = Buffer.from([0, 1, 2, 3, 0, 255, 254, 0, 7, 0, 0, 9]);

/** It has no table of offsets, which readers rebuild. */
export function pdfOf(...pages) {
  const font = '/Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>';
  const objects = [
    '<</Type/Catalog/Pages 2 0 R>>',
    `<</Type/Pages/Count ${pages.length}/Kids[${pages.map((_, i) => `${4 + 2 * i} 0 R`).join(' ')}]>>`,
    '<</Title(Tides)/CreationDate(D:20200102030405Z)>>',
    ...pages.flatMap((text, i) => {
      const drawing = `BT /F 12 Tf 50 700 Td (${text}) Tj ET`;
      return [
        `<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Contents ${5 + 2 * i} 0 R${font}>>`,
        `<</Length ${drawing.length}>>stream\n${drawing}\nendstream`,
      ];
    }),
  ];
  const body = objects.map((object, i) => `${i + 1} 0 obj\n${object}\nendobj\n`).join('');
  return Buffer.from(`%PDF-1.4\n${body}trailer<</Root 1 0 R/Info 3 0 R>>\n%%EOF\n`);
}
