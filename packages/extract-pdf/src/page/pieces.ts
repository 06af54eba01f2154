import type { Pdfium } from '../pdfium.js';

/** The numbers that the kernel gives for a piece. Those from `object` on are set only if it is. */
export const Field = {
  /** PDFium's index of its first character. */
  index: 0,
  /** Where it ends in the text. */
  textEnd: 1,
  separator: 2,
  left: 3,
  right: 4,
  /** The text object that it starts in; 0 if it has the style of the piece before. */
  object: 5,
  /** Negative for text that is made to look bold by a stroke around it. */
  font: 6,
  contentId: 7,
  turn: 8,
  size: 9,
  baseline: 10,
} as const;
export const PIECE_LENGTH = 11;
const PIECE_SIZE = 4 * PIECE_LENGTH;

/** The visible characters of a page, cut at each gap, accent and change of style, and at any space that may matter. */
export interface Pieces {
  readonly text: string;
  /** Two views of the same fields. */
  readonly integers: Int32Array;
  readonly floats: Float32Array;
}

export function readPieces(pdfium: Pdfium, textPage: number): Pieces {
  const characters = Math.max(0, pdfium.api.FPDFText_CountChars(textPage));
  const start = pdfium.allocate((characters + 1) * PIECE_SIZE + characters * 4);
  const textStart = start + (characters + 1) * PIECE_SIZE;
  const count = pdfium.kernel.readPieces(textPage, characters, start, textStart, pdfium.scratch);
  // Copied, since memory may move while fonts are read.
  const fields = pdfium.memory.buffer.slice(start + PIECE_SIZE, start + (count + 1) * PIECE_SIZE);
  const integers = new Int32Array(fields);
  const units = integers.at(Field.textEnd - PIECE_LENGTH) ?? 0;
  const text = pdfium.memory.toString('utf16le', textStart, textStart + 2 * units);
  pdfium.api.free(start);
  return { text, integers, floats: new Float32Array(fields) };
}
