import { isFigure, LOWER_CASE_START } from '../layout/patterns.js';
import { gapBetween } from '../page/box.js';
import type { Line } from '../page/line.js';

/** A stretch of baselines that are all in one row. */
export interface Tie {
  readonly top: number;
  readonly bottom: number;
}

// In font sizes.
const WIDEST_LEADING = 1.7;
const TALLEST_CELL = 14;

/**
 * Most writers draw a table cell by cell. So when the drawing goes down through some lines and
 * then back up on their right, those lines are a wrapped cell, however close the next row is.
 */
export function findTies(drawn: readonly Line[]): Tie[] {
  const ties: Tie[] = [];
  drawn.forEach((line, i) => {
    if (i === 0 || line.left < drawn[i - 1].right) return;
    const rise = (drawn[i - 1].baseline - line.baseline) / line.size;
    if (rise >= 0.2 && rise <= TALLEST_CELL) ties.push(...tieAt(drawn, i));
  });
  return ties;
}

/** Over the cell that ends before line `i` and the one that starts with it. */
function tieAt(drawn: readonly Line[], i: number): Tie[] {
  const [last, line] = [drawn[i - 1], drawn[i]];
  let start = i - 1;
  while (
    start > 0 &&
    wrapsTo(drawn[start - 1], drawn[start]) &&
    drawn[start - 1].right < line.left
  ) {
    if (drawn[start].baseline < line.baseline + 1 && !LOWER_CASE_START.test(drawn[start].text))
      break;
    start--;
  }
  let end = i;
  while (
    end + 1 < drawn.length &&
    drawn[end + 1].left > last.right &&
    wrapsTo(drawn[end], drawn[end + 1])
  )
    end++;
  // Where neither cell reaches the other, whole columns are being drawn.
  if (drawn[start].baseline > drawn[end].baseline + line.size) return [];
  return [
    {
      top: Math.min(drawn[start].baseline, line.baseline),
      bottom: Math.max(drawn[end].baseline, last.baseline),
    },
  ];
}

function wrapsTo(line: Line, next: Line): boolean {
  const step = (next.baseline - line.baseline) / next.size;
  return (
    step > 0.5 &&
    step < WIDEST_LEADING &&
    gapBetween(line, next) < 0 &&
    !(isFigure(line.text) && isFigure(next.text))
  );
}

export function areTied(ties: readonly Tie[], above: number, below: number): boolean {
  return ties.some(({ top, bottom }) => top < above + 1 && bottom > below - 1);
}

/** The ties within a table's lines; none if one takes in most of it, as that of a whole column does. */
export function findRowTies(drawn: readonly Line[]): Tie[] {
  const ties = findTies(drawn);
  const baselines = drawn.map(({ baseline }) => baseline);
  const height = Math.max(...baselines) - Math.min(...baselines);
  return ties.some(({ top, bottom }) => bottom - top > 0.7 * height) ? [] : ties;
}
