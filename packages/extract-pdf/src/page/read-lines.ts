import type { Pdfium } from '../pdfium.js';
import { Glyphs, type Surroundings } from './glyphs.js';
import type { Line } from './line.js';
import { LineBuilder } from './line-builder.js';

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
  lines.forEach(({ turn, text }) => {
    counts[turn] += text.length;
  });
  return counts.indexOf(Math.max(...counts));
}

function readAsTurned(pdfium: Pdfium, page: number, around: Surroundings): Line[] {
  const textPage = pdfium.api.FPDFText_LoadPage(page);
  const lines = buildLines(new Glyphs(pdfium, textPage, around));
  pdfium.api.FPDFText_ClosePage(textPage);
  return lines;
}

function buildLines(glyphs: Glyphs): Line[] {
  const builder = new LineBuilder();
  while (glyphs.advance()) builder.add(glyphs);
  return builder.finish();
}
