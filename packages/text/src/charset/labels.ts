import { encodings } from '#on-demand/charset';
import { charsetOfCodePage } from './code-pages.js';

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
