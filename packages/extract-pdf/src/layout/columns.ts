import { splitBefore } from '../arrays.js';
import { areLevel, type Box, boxAround, enclose, gapBetween } from '../page/box.js';
import { joinLines, type Line } from '../page/line.js';

const MIN_ROWS = 3;
/** In font sizes. Narrower columns, or ones whose lines do not fill them, are a table's. */
const MIN_COLUMN_WIDTH = 10;
const FULL_LINE = 0.75;
const MIN_GUTTER = 0.8;

/**
 * Some writers draw a page row by row, straight across its columns. This puts such columns of
 * prose one after another, and joins what is left of each row into one line.
 */
export function separateColumns(lines: readonly Line[]): Line[] {
  const rows = splitBefore(
    lines,
    (line, last) => line.left < last.right || last.turn !== line.turn || !areLevel(last, line),
  );
  const ordered: Line[] = [];
  let end = 0;
  rows.forEach((row, i) => {
    if (i < end) return;
    if (row.length === 1) ordered.push(row[0]);
    else end = takeBand(rows, i, ordered);
  });
  return ordered;
}

/** Adds the rows that share a gutter with the one at `start`, and says where they end. */
function takeBand(rows: readonly Line[][], start: number, ordered: Line[]): number {
  const { end, columns } = findColumns(rows, start);
  const band = rows.slice(start, end);
  const parts = (band.length < MIN_ROWS ? [] : columns).map((column) =>
    band
      .map((row) => row.filter((line) => gapBetween(line, column) <= 0))
      .filter(({ length }) => length > 0),
  );
  const isProse = parts.length > 1 && parts.every((part, i) => holdsProse(part, columns[i]));
  for (const row of isProse ? parts.flat() : band) ordered.push(joinLines(row));
  return end;
}

/** Follows the rows down from `start` for as long as a gutter runs between them. */
function findColumns(rows: readonly Line[][], start: number): { end: number; columns: Box[] } {
  const gutter = MIN_GUTTER * rows[start][0].size;
  let columns = mergeAcross(rows[start], gutter);
  let end = start + 1;
  for (; end < rows.length && columns.length > 1; end++) {
    const merged = mergeAcross([...columns, ...rows[end]], gutter);
    if (merged.length < 2 || rows[end][0].bottom < rows[end - 1][0].top) break;
    columns = merged;
  }
  return { end, columns };
}

function mergeAcross(boxes: readonly Box[], gutter: number): Box[] {
  const columns: Box[] = [];
  for (const box of [...boxes].sort((a, b) => a.left - b.left)) {
    const last = columns.at(-1);
    if (last && box.left - last.right < gutter) enclose(last, box);
    else columns.push(boxAround([box]));
  }
  return columns;
}

function holdsProse(rows: readonly Line[][], column: Box): boolean {
  const width = column.right - column.left;
  if (rows.length < MIN_ROWS || width < MIN_COLUMN_WIDTH * rows[0][0].size) return false;
  const full = rows.filter((row) => row[row.length - 1].right - row[0].left >= FULL_LINE * width);
  // Sentences run on from line to line, where each row of a table starts afresh.
  const runOn = rows.filter(([first]) => /^[\p{Ll}\p{Lo}]/u.test(first.text));
  return full.length * 2 > rows.length && runOn.length * 3 >= rows.length;
}
