import { areLevel, boxAround, gapBetween } from './box.js';
import type { Line } from './line.js';

/** In characters. */
const LINE_OF_PROSE = 50;
const FEWEST_LINES = 5;
/** Beside the size of the prose. */
const SMALL = 0.9;

/**
 * The small text beside a page's prose, if it is drawn between that prose's lines. TeX draws a note
 * in the margin after the line that it belongs to, even in the middle of a sentence.
 */
export function findSideNotes(lines: readonly Line[]): Set<Line> {
  const long = lines.filter(({ text, font }) => text.length > LINE_OF_PROSE && !font.isMonospaced);
  const size = long[long.length >> 1]?.size;
  const prose = long.filter((line) => line.size === size);
  if (prose.length < FEWEST_LINES) return new Set();
  const column = boxAround(prose);
  const isBeside = (line: Line): boolean =>
    line.size < SMALL * size && !line.tag && gapBetween(column, line) > line.size / 2;
  const interrupts = lines.some(
    (line, i) =>
      isBeside(line) &&
      /\p{L}{3}/u.test(line.text) &&
      lines[i - 1]?.size === size &&
      lines[i - 1].text.length > LINE_OF_PROSE &&
      areLevel(line, lines[i - 1]),
  );
  return new Set(interrupts ? lines.filter(isBeside) : []);
}
