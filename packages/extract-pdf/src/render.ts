import { crc32, deflateSync } from 'node:zlib';
import type { Pdfium } from './pdfium.js';

const PIXELS_PER_POINT = 300 / 72;
const MAX_PIXELS = 25e6;
const MAX_SIDE = 30_000;
const GREY = 1;
const WHITE = -1;
const PNG_SIGNATURE = Buffer.from('\x89PNG\r\n\x1a\n', 'latin1');

/** Draws a page as a grey PNG for OCR: at 300 dots an inch, or fewer if the page is huge. */
export function renderPage(pdfium: Pdfium, page: number): Uint8Array {
  const { api } = pdfium;
  const sides = [api.FPDF_GetPageWidthF(page), api.FPDF_GetPageHeightF(page)];
  const scale = Math.min(
    PIXELS_PER_POINT,
    Math.sqrt(MAX_PIXELS / (sides[0] * sides[1])),
    MAX_SIDE / Math.max(...sides),
  );
  const [width, height] = sides.map((side) => Math.ceil(side * scale) || 1);
  // Each row of a PNG starts with the number of its filter, so the bitmap leaves a byte for that.
  const stride = width + 1;
  const rows = pdfium.bytes(stride * height, (buffer) => {
    const bitmap = api.FPDFBitmap_CreateEx(width, height, GREY, buffer + 1, stride);
    api.FPDFBitmap_FillRect(bitmap, 0, 0, width, height, WHITE);
    api.FPDF_RenderPageBitmap(bitmap, page, 0, 0, width, height, 0, 0);
    api.FPDFBitmap_Destroy(bitmap);
  });
  for (let at = 0; at < rows.length; at += stride) rows[at] = 0;
  const eightBitGrey = Buffer.of(8, 0, 0, 0, 0);
  return Buffer.concat([
    PNG_SIGNATURE,
    chunk('IHDR', Buffer.concat([uint32(width), uint32(height), eightBitGrey])),
    chunk('IDAT', deflateSync(rows, { level: 1 })),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}

function chunk(type: string, data: Buffer): Buffer {
  const body = Buffer.concat([Buffer.from(type), data]);
  return Buffer.concat([uint32(data.length), body, uint32(crc32(body))]);
}

function uint32(value: number): Buffer {
  return Buffer.of(value >> 24, value >> 16, value >> 8, value);
}
