import type { Pdfium } from '../pdfium.js';
import { Glyph, type Surroundings } from './glyph.js';
import type { Line } from './line.js';
import { LineBuilder, type Separator } from './line-builder.js';

/** PDFium puts this for a hyphen that ends a line, and leaves the line break out. */
const LINE_END_HYPHEN = 0x02;
const LINE_FEED = 0x0a;
const SPACE = 0x20;
const GRAVE_ACCENT = 0x60;
const MAX_CODE_POINT = 0x10ffff;

/** The text of a page as lines, in the order that it is drawn. */
export function readLines(pdfium: Pdfium, page: number, around: Surroundings): Line[] {
  const lines = readAsTurned(pdfium, page, around);
  const turn = mainTurnOf(lines);
  if (lines.length === 0 || turn === pdfium.api.FPDFPage_GetRotation(page)) return lines;
  // PDFium orders the words of a line as they are shown, which is right only if they show upright.
  pdfium.api.FPDFPage_SetRotation(page, turn);
  return readAsTurned(pdfium, page, around);
}

/** The turn of most of the text. */
export function mainTurnOf(lines: readonly Line[]): number {
  const counts = [0, 0, 0, 0];
  for (const { turn, text } of lines) counts[turn] += text.length;
  return counts.indexOf(Math.max(...counts));
}

function readAsTurned(pdfium: Pdfium, page: number, around: Surroundings): Line[] {
  const { api } = pdfium;
  const text = api.FPDFText_LoadPage(page);
  const glyph = new Glyph(pdfium, text, around);
  const builder = new LineBuilder();
  const codes = readCodes(pdfium, text);
  // One character for each code. Only the printable ones of ASCII are taken from it.
  const ascii = Buffer.from(codes).toString('latin1');
  let separator: Separator = 'line';
  for (let i = 0; i < codes.length; i++) {
    const code = codes[i];
    const isHyphen = code === LINE_END_HYPHEN && api.FPDFText_IsHyphen(text, i) === 1;
    if (isHyphen || isVisible(code)) {
      // A word at a time where it is plain, since the calls cost more than all else here.
      const end = glyph.moveTo(i, endOfPlainWord(codes, i));
      const characters =
        end > i + 1 ? ascii.slice(i, end) : isHyphen ? '-' : String.fromCodePoint(code);
      const { decode } = glyph.style.font;
      builder.add(decode ? Array.from(characters, decode).join('') : characters, glyph, separator);
      separator = isHyphen ? 'line' : 'none';
      i = end - 1;
    } else if (code === LINE_FEED) {
      separator = 'line';
    } else if (separator !== 'line' && separator !== 'space' && code > LINE_END_HYPHEN) {
      separator = api.FPDFText_IsGenerated(text, i) === 1 ? 'gap' : 'space';
    }
  }
  api.FPDFText_ClosePage(text);
  return builder.finish();
}

function readCodes({ api }: Pdfium, text: number): Uint32Array {
  const codes = new Uint32Array(Math.max(0, api.FPDFText_CountChars(text)));
  const codeAt = api.FPDFText_GetUnicode;
  for (let i = 0; i < codes.length; i++) codes[i] = codeAt(text, i);
  return codes;
}

function endOfPlainWord(codes: Uint32Array, start: number): number {
  let end = start;
  while (
    end < codes.length &&
    codes[end] > SPACE &&
    codes[end] < 0x7f &&
    codes[end] !== GRAVE_ACCENT
  )
    end++;
  return Math.max(end, start + 1);
}

function isVisible(code: number): boolean {
  const isControl = code <= SPACE || (code >= 0x7f && code <= 0xa0);
  return !isControl && code <= MAX_CODE_POINT && (code & 0xfffe) !== 0xfffe;
}
