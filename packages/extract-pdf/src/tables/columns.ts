import { centreOf, type Extent, gapBetween } from '../page/box.js';
import { fromLeft, INTERLEAVED, phrasesOf, rowOf, type TextRow } from './phrases.js';

/** In font sizes. Some row must have a gap this wide between two columns. */
const CLEAR_GAP = 0.6;

/** The first and last column that a phrase is in. */
export interface Span {
  readonly first: number;
  readonly last: number;
}

/**
 * The stretches that the rows' phrases line up in. The fullest rows lay them out, so that a phrase
 * which spans several cannot hide the gaps between them.
 */
export function findColumns(textRows: readonly TextRow[]): Extent[] {
  const rows = textRows.map(withInterleaved);
  const divided = rows.filter(({ phrases }) => phrases.length > 1);
  const columns: Extent[] = [];
  const layOut = ({ left, right }: Extent): void => {
    const isMet = (column: Extent): boolean => left < column.right && right > column.left;
    const met = columns.find(isMet);
    if (!met) columns.push({ left, right });
    else if (met === columns.findLast(isMet)) widen(met, { left, right });
  };
  phrasesOf(divided.sort((a, b) => b.phrases.length - a.phrases.length || b.top - a.top)).forEach(
    layOut,
  );
  columns.sort(fromLeft);
  for (let i = weakestGap(columns, rows); i >= 0; i = weakestGap(columns, rows)) {
    widen(columns[i], columns.splice(i + 1, 1)[0]);
  }
  return columns;
}

/** Cells that are centred beside each other may share no baseline, and yet be in two columns. */
function withInterleaved(row: TextRow, at: number, rows: readonly TextRow[]): TextRow {
  const next = rows.at(at + 1);
  // The parts of a formula interleave too, but in other sizes.
  if (next?.size !== row.size || next.baseline - row.baseline > INTERLEAVED * row.size) return row;
  const beside = next.phrases.filter((one) =>
    row.phrases.every((phrase) => gapBetween(phrase, one) > CLEAR_GAP * row.size),
  );
  return rowOf([...row.phrases, ...beside].sort(fromLeft));
}

export function spanOf(phrase: Extent, columns: readonly Extent[]): Span {
  const slack = Math.min(1, (phrase.right - phrase.left) / 2);
  let first = 0;
  while (first < columns.length && columns[first].right < phrase.left + slack) first++;
  let last = first - 1;
  while (last + 1 < columns.length && columns[last + 1].left <= phrase.right - slack) last++;
  if (first <= last) return { first, last };
  // It lies between two columns, or outside them all.
  const isBefore =
    last >= 0 &&
    (first === columns.length ||
      centreOf(phrase) < (columns[last].right + columns[first].left) / 2);
  return isBefore ? { first: last, last } : { first, last: first };
}

/** The narrowest gap that does not part two columns, or -1. */
function weakestGap(columns: readonly Extent[], rows: readonly TextRow[]): number {
  const gaps = columns.slice(1).map((column, i) => ({
    i,
    width: gapBetween(columns[i], column),
    kept: 0,
    crossed: 0,
    isClear: false,
  }));
  if (gaps.length === 0) return -1;
  rows.forEach(({ phrases, size }) => {
    for (let at = 0, end = -2; at < phrases.length; at++) {
      const { first, last } = spanOf(phrases[at], columns);
      for (let i = first; i < last; i++) gaps[i].crossed += phrases.length > 1 ? 2 : 1;
      if (first === end + 1) {
        gaps[end].kept += 2;
        gaps[end].isClear ||= gapBetween(phrases[at - 1], phrases[at]) > CLEAR_GAP * size;
      }
      end = last;
    }
  });
  const weak = gaps.filter(({ kept, crossed, isClear }) => !isClear || crossed > kept);
  return weak.sort((a, b) => a.width - b.width)[0]?.i ?? -1;
}

function widen(column: Extent, { left, right }: Extent): void {
  column.left = Math.min(column.left, left);
  column.right = Math.max(column.right, right);
}
