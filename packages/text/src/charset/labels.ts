import { encodings } from '#on-demand/charset';

const UTF_8 = /^\s*utf-?8\s*$/i;
const CODE_PAGE = /^(?:cp|ms|windows)-?(\d+)$/;

/**
 * The WHATWG name for a label, or `null` if no decoder has it. Beyond the standard's labels it
 * reads those that mail programs, Java and Python write, such as `cp932`, `euc_jp` and `latin-1`.
 */
export function charsetOfLabel(label: string): string | null {
  if (label === '') return null;
  if (UTF_8.test(label)) return 'utf-8';
  const { normalizeEncoding } = encodings();
  const dashed = label.trim().toLowerCase().replace(/["']/g, '').replaceAll('_', '-');
  const name =
    normalizeEncoding(label) ??
    normalizeEncoding(dashed) ??
    normalizeEncoding(dashed.replaceAll('-', '')) ??
    charsetOfCodePage(Number(CODE_PAGE.exec(dashed)?.[1]));
  // The standard's name for the charsets that it refuses to decode, such as ISO-2022-KR.
  return name === 'replacement' ? null : name;
}

const CHARSETS: Readonly<Record<number, string>> = {
  866: 'ibm866',
  874: 'windows-874',
  932: 'shift_jis',
  936: 'gbk',
  949: 'euc-kr',
  950: 'big5',
  1200: 'utf-16le',
  1201: 'utf-16be',
  10000: 'macintosh',
  10001: 'shift_jis',
  10002: 'big5',
  10003: 'euc-kr',
  10007: 'x-mac-cyrillic',
  10008: 'gbk',
  20127: 'windows-1252',
  20866: 'koi8-r',
  20932: 'euc-jp',
  20936: 'gbk',
  21866: 'koi8-u',
  28591: 'windows-1252',

  28599: 'windows-1254',
  28603: 'iso-8859-13',
  28605: 'iso-8859-15',
  // Early Excel numbers its two code pages in a way of its own.
  32768: 'macintosh',
  32769: 'windows-1252',
  38598: 'iso-8859-8-i',
  50220: 'iso-2022-jp',
  50221: 'iso-2022-jp',
  50222: 'iso-2022-jp',
  51932: 'euc-jp',
  51936: 'gbk',
  51949: 'euc-kr',
  54936: 'gb18030',
  65001: 'utf-8',
};

/** The charset of a Windows code page, such as `shift_jis` for 932, or `null` if we have none. */
export function charsetOfCodePage(codePage: number): string | null {
  if (codePage >= 1250 && codePage <= 1258) return `windows-${codePage}`;
  if (codePage >= 28592 && codePage <= 28598) return `iso-8859-${codePage - 28590}`;
  return CHARSETS[codePage] ?? null;
}
