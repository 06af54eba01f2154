import { type Font, fontOf } from '../page/fonts.js';
import type { Line } from '../page/line.js';

/** Code may outweigh the prose around it by this much. Beyond that, the document is typewritten. */
const CODE_WEIGHT = 0.15;
/** Likewise tables, which may be all that there is under the headings. */
const TABLE_WEIGHT = 0.1;

/** Notes and labels are smaller than this, beside the size of the body. */
export const SMALL_PRINT = 0.93;

export const roundSize = (size: number): number => Math.round(size * 2) / 2;

/** What a document's text looks like, so that what stands out from it can be told. */
export class Typography {
  /** The size and font of the body. */
  size = Number.NaN;
  font = fontOf('');

  readonly #counts = new Map<Font, Map<number, number>>();
  #most = 0;

  learn(lines: readonly Line[], tables: ReadonlyMap<Line, unknown>): void {
    lines.forEach((line) => {
      const { font, size, text } = line;
      const weight = (font.isMonospaced ? CODE_WEIGHT : 1) * (tables.has(line) ? TABLE_WEIGHT : 1);
      this.#count(font, roundSize(size), text.length * weight);
    });
  }

  #count(font: Font, size: number, weight: number): void {
    const counts = this.#counts.get(font) ?? new Map<number, number>();
    const count = (counts.get(size) ?? 0) + weight;
    this.#counts.set(font, counts.set(size, count));
    if (count <= this.#most) return;
    this.#most = count;
    this.font = font;
    this.size = size;
  }

  isCode(font: Font): boolean {
    return font.isMonospaced && !this.font.isMonospaced;
  }
}

/** Whether every word with a letter has such a font. */
export function isSetIn({ runs, isUniform, font }: Line, test: (font: Font) => boolean): boolean {
  if (isUniform) return test(font);
  let found = false;
  for (let i = 0; i < runs.length; i++) {
    const { style, text } = runs[i];
    if (test(style.font)) found = true;
    else if (/\p{L}/u.test(text) && !style.font.isMathematical) return false;
  }
  return found;
}
