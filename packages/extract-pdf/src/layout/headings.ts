import { type Line, textOf } from './line.js';
import type { Paragraph } from './paragraphs.js';

/** How much larger than the body each level is, from `h1` down. */
const RATIOS = [1.65, 1.35, 1.15];
const MAX_LINES = 3;
const MAX_CHARACTERS = 200;

/** Tells headings by their size beside that of the body, which it learns from the pages so far. */
export class HeadingScale {
  readonly #characters = new Map<number, number>();
  #bodySize = 0;

  learn(lines: readonly Line[]): void {
    for (const line of lines) {
      const size = Math.round(line.size * 2) / 2;
      const count = (this.#characters.get(size) ?? 0) + textOf(line).length;
      this.#characters.set(size, count);
      if (count > (this.#characters.get(this.#bodySize) ?? 0)) this.#bodySize = size;
    }
  }

  /** `h1` to `h3`, or `p`. */
  elementFor({ lines }: Paragraph): string {
    const level = RATIOS.findIndex((ratio) => lines[0].size >= ratio * this.#bodySize);
    if (level < 0 || lines.length > MAX_LINES || this.#bodySize === 0) return 'p';
    const text = lines.map(textOf).join(' ');
    return text.length <= MAX_CHARACTERS && /\p{L}{2}/u.test(text) ? `h${level + 1}` : 'p';
  }
}
