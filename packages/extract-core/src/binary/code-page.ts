import { charsetOfCodePage, decodeText } from '@weblode/text/charset';
import { decodeUtf16 } from './byte-reader.js';
import { decodeDos } from './dos-code-pages.js';

export const UTF_16_CODE_PAGE = 1200;
export const WESTERN_CODE_PAGE = 1252;

/** Decodes text in a Windows code page. One that we do not know is read as Windows-1252. */
export function decodeCodePage(bytes: Uint8Array, codePage: number): string {
  if (codePage === UTF_16_CODE_PAGE) return decodeUtf16(bytes);
  if (codePage === 437 || codePage === 850) return decodeDos(bytes, codePage);
  return decodeText(bytes, { charset: charsetOfCodePage(codePage) ?? 'windows-1252' }).text;
}

const LANGUAGES_BY_CODE_PAGE: Readonly<Record<number, readonly number[]>> = {
  874: [0x1e],
  932: [0x11],
  936: [0x0804, 0x1004],
  949: [0x12],
  950: [0x0404, 0x0c04, 0x1404],
  1250: [0x05, 0x0e, 0x15, 0x18, 0x1a, 0x1b, 0x1c, 0x24],
  1251: [
    0x02, 0x19, 0x22, 0x23, 0x28, 0x2f, 0x3f, 0x40, 0x44, 0x50, 0x0c1a, 0x1c1a, 0x201a, 0x281a,
    0x301a, 0x082c, 0x0843,
  ],
  1253: [0x08],
  1254: [0x1f, 0x2c, 0x43],
  1255: [0x0d],
  1256: [0x01, 0x20, 0x29],
  1257: [0x25, 0x26, 0x27],
  1258: [0x2a],
};

/** The ANSI code page that Windows uses for a locale id (LCID). */
export function codePageOfLocale(locale: number): number {
  for (const id of [locale & 0xffff, locale & 0x3ff]) {
    for (const [codePage, ids] of Object.entries(LANGUAGES_BY_CODE_PAGE)) {
      if (ids.includes(id)) return Number(codePage);
    }
  }
  return WESTERN_CODE_PAGE;
}

const CODE_PAGES_OF_CHARSETS: Readonly<Record<number, number>> = {
  77: 10_000,
  78: 932,
  79: 949,
  80: 936,
  81: 950,
  89: 10_007,
  128: 932,
  129: 949,
  134: 936,
  136: 950,
  161: 1253,
  162: 1254,
  163: 1258,
  177: 1255,
  178: 1256,
  186: 1257,
  204: 1251,
  222: 874,
  238: 1250,
  254: 437,
  255: 850,
};

/** The code page of a Windows font's character set; undefined where the document's own applies. */
export function codePageOfFontCharset(charset: number): number | undefined {
  return CODE_PAGES_OF_CHARSETS[charset];
}
