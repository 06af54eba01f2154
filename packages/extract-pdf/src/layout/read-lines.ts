import type { Pdfium } from '../pdfium.js';
import { Glyph } from './glyph.js';
import type { Line, Link, Tag } from './line.js';
import { LineBuilder, type Separator } from './line-builder.js';

/** PDFium puts this for a hyphen that ends a line, and leaves the line break out. */
const LINE_END_HYPHEN = 0x02;
const LINE_FEED = 0x0a;
const SPACE = 0x20;
const MAX_CODE_POINT = 0x10ffff;

/** The text of a page as lines, in the order that it is drawn. */
export function readLines(
  pdfium: Pdfium,
  page: number,
  links: readonly Link[],
  owners: ReadonlyMap<number, Tag>,
): Line[] {
  const { api } = pdfium;
  const text = api.FPDFText_LoadPage(page);
  const glyph = new Glyph(pdfium, text, links, owners);
  const builder = new LineBuilder();
  let separator: Separator = 'line';
  for (let i = 0, count = api.FPDFText_CountChars(text); i < count; i++) {
    const code = api.FPDFText_GetUnicode(text, i);
    const isHyphen = code === LINE_END_HYPHEN && api.FPDFText_IsHyphen(text, i) === 1;
    if (isHyphen || isVisible(code)) {
      glyph.moveTo(i);
      builder.add(isHyphen ? '-' : String.fromCodePoint(code), glyph, separator);
      separator = isHyphen ? 'line' : 'none';
    } else if (code === LINE_FEED) {
      separator = 'line';
    } else if (separator !== 'line' && separator !== 'space' && code > LINE_END_HYPHEN) {
      separator = api.FPDFText_IsGenerated(text, i) === 1 ? 'gap' : 'space';
    }
  }
  api.FPDFText_ClosePage(text);
  return builder.finish();
}

function isVisible(code: number): boolean {
  const isControl = code <= SPACE || (code >= 0x7f && code <= 0xa0);
  return !isControl && code <= MAX_CODE_POINT && (code & 0xfffe) !== 0xfffe;
}
