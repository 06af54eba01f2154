import { createHash } from 'node:crypto';
import { formatDocument, readDocument } from '@weblode/extract-core';
import { pdfParsers } from '../src/index.js';

export const read = (content, options = {}) =>
  readDocument({ content }, { parsers: pdfParsers, language: false, ...options });
export const blocksOf = ({ text }) => text.trim().split(/\n+/);

/** Draws lines of Courier, whose characters are 0.6 of its size wide, downwards from a point. */
export const draw = (x, y, lines, size = 10) =>
  lines
    .map((line, i) => `BT /F ${size} Tf ${x} ${y - i * size * 1.2} Td (${line}) Tj ET\n`)
    .join('');

/** The same in any font, by default Helvetica. An empty line leaves its room. */
export const show = (x, y, lines, size = 10, font = 'R') =>
  draw(x, y, lines, size).replaceAll('/F ', `/${font} `);

export const rule = (x1, y1, x2, y2) => `0.5 w ${x1} ${y1} m ${x2} ${y2} l S `;

export const markdownOf = async (pages, options?) =>
  formatDocument(await read(buildPdf(pages, options)), 'markdown').trim();

export function randomBelow(seed) {
  let state = seed;
  return (limit) => {
    state = (state * 48271) % 2147483647;
    return state % limit;
  };
}

const font = (name, encoding = '/Encoding /WinAnsiEncoding') =>
  `<< /Type /Font /Subtype /Type1 /BaseFont /${name} ${encoding} >>`;
const FONTS = `/F ${font('Courier')} /R ${font('Helvetica')} /B ${font('Helvetica-Bold')} /S ${font('Symbol', '')} /W ${font('Wingdings')} /X ${font('CMEX10')}`;

export const stream = (data, entries = '') =>
  `<< /Length ${data.length} ${entries} >>\nstream\n${data}\nendstream`;

/** Object 1 is the catalogue, `objects` are numbered from 3, and the pages follow. */
export function buildPdf(
  pages,
  {
    catalogue = '',
    page = '',
    fonts = '',
    objects = [],
    trailer = '',
    encrypt = (data, _) => data,
  } = {},
) {
  const first = 3 + objects.length;

  const all = [
    `<< /Type /Catalog /Pages 2 0 R ${catalogue} >>`,
    `<< /Type /Pages /Count ${pages.length} /Kids [${pages.map((_, i) => `${first + 2 * i} 0 R`).join(' ')}] >>`,
    ...objects,
    ...pages.flatMap((content, i) => [
      `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 600 800] /Contents ${first + 2 * i + 1} 0 R
        /Resources << /Font << ${FONTS} ${fonts} >> >> ${page} >>`,
      stream(encrypt(content, first + 2 * i + 1)),
    ]),
  ];
  let body = '%PDF-1.7\n';
  let index = `xref\n0 ${all.length + 1}\n0000000000 65535 f \n`;
  all.forEach((object, i) => {
    index += `${String(body.length).padStart(10, '0')} 00000 n \n`;
    body += `${i + 1} 0 obj\n${object}\nendobj\n`;
  });
  const end = `trailer\n<< /Size ${all.length + 1} /Root 1 0 R ${trailer} >>\nstartxref\n${body.length}\n%%EOF\n`;
  return Buffer.from(body + index + end, 'latin1');
}

const PADDING = Buffer.from(
  '28bf4e5e4e758a4164004e56fffa01082e2e00b6d0683e802f0ca9fe6453697a',
  'hex',
);
const md5 = (...parts) => createHash('md5').update(Buffer.concat(parts)).digest();

function rc4(key, data) {
  const box = Array.from({ length: 256 }, (_, i) => i);
  for (let i = 0, j = 0; i < 256; i++) {
    j = (j + box[i] + key[i % key.length]) & 255;
    [box[i], box[j]] = [box[j], box[i]];
  }
  let j = 0;
  return data.map((byte, at) => {
    const i = (at + 1) & 255;
    j = (j + box[i]) & 255;
    [box[i], box[j]] = [box[j], box[i]];
    return byte ^ box[(box[i] + box[j]) & 255];
  });
}

/** Options that encrypt the pages with revision 2 of the standard handler (ISO 32000-1, 7.6.3). */
export function lockedWith(password) {
  const owner = Buffer.alloc(32, 7);
  const padded = Buffer.concat([Buffer.from(password), PADDING], 32);
  const key = md5(padded, owner, Buffer.of(0xfc, 0xff, 0xff, 0xff), Buffer.from('id')).subarray(
    0,
    5,
  );
  const user = rc4(key, PADDING).toString('hex');
  return {
    objects: [`<< /Filter /Standard /V 1 /R 2 /P -4 /O <${owner.toString('hex')}> /U <${user}> >>`],
    trailer: '/Encrypt 3 0 R /ID [(id) (id)]',
    encrypt: (data, number) =>
      rc4(md5(key, Buffer.of(number, 0, 0, 0, 0)).subarray(0, 10), Buffer.from(data)).toString(
        'latin1',
      ),
  };
}
