// Tables whose columns are ruled.
import { splitBefore } from '../arrays.js';
import type { Block } from '../layout/block.js';
import { CAPTION, isFigure, LOWER_CASE_START } from '../layout/patterns.js';
import { type Box, boxAround, centreOf, type Extent, holds, middleOf } from '../page/box.js';
import type { Line } from '../page/line.js';
import { type Cell, cellsOf, joinCells, joinDown, tableOf } from './cells.js';
import { findColumns, type Span, spanOf } from './columns.js';
import { groupByBaseline, phrasesOf, rowOf, type TextRow, toTextRows } from './phrases.js';
import { groupRows, slotsOf } from './rows.js';
import { isRuled, positionsOf, type Rule, type Rules, SLACK } from './rules.js';
import { findRowTies } from './ties.js';

/** A cell with more is a panel of the page. */
const MAX_CELL_LINES = 40;
const LONGEST_TITLE = 70;
/** In font sizes. */
const NARROWEST_COLUMN = 0.8;
/** A chart's grid has fewer of its boxes filled. */
const MIN_FILLED = 0.3;

export function boxOfLattice({ level, upright }: Rules): Box {
  return {
    left: Math.min(upright[0].at, ...level.map(({ from }) => from)),
    top: Math.min(level[0].at, ...upright.map(({ from }) => from)),
    right: Math.max(upright[upright.length - 1].at, ...level.map(({ to }) => to)),
    bottom: Math.max(level[level.length - 1].at, ...upright.map(({ to }) => to)),
  };
}

export function isInside({ at }: Rule, { left, right }: Box): boolean {
  return at > left + 2 * SLACK && at < right - 2 * SLACK;
}

/** The table that a lattice makes of the lines in it, and the part of the lattice that it fills. */
export function readRuledTable(
  drawn: Rules,
  frame: Box,
  lines: readonly Line[],
): { table: Block; box: Box } | null {
  const lattice = withoutInsets(drawn, lines[0].size);
  const box = boxAround([frame]);
  const inner = lattice.upright.filter((wall) => isInside(wall, box));
  if (inner.length === 0) return null;
  trimTitleAndNotes(box, inner, lattice.level, lines);
  const phrases = phrasesOf(
    toTextRows(
      lines.filter((line) => holds(box, line)),
      inner,
    ),
  );
  if (phrases.length < 3) return null;
  const xs = [box.left, ...positionsOf(inner), box.right];
  const ys = [
    box.top,
    ...rowEdgesOf(lattice.level, inner, phrases).filter(
      (y) => y > box.top + SLACK && y < box.bottom - SLACK,
    ),
    box.bottom,
  ];
  const columns = xs.slice(1).flatMap((right, i) => subdivide({ left: xs[i], right }, phrases));
  const bands = ys
    .slice(1)
    .map((y, i) =>
      groupByBaseline(phrases.filter((one) => middleOf(one) >= ys[i] && middleOf(one) < y)).map(
        rowOf,
      ),
    )
    .filter(({ length }) => length > 0);
  const rows = groupRows(bands, columns, findRowTies(lines), true).map((row) =>
    rowOf(phrasesOf(row)),
  );
  const isWalled = (column: number, y: number): boolean =>
    isRuled(inner, columns[column].right - SLACK, columns[column + 1].left + SLACK, y);
  const spanFor = (phrase: Line): Span => {
    let { first, last } = spanOf(phrase, columns);
    if (first === last) return { first, last };
    const { first: home } = spanOf({ left: centreOf(phrase), right: centreOf(phrase) }, columns);
    for (let i = first; i < last; i++) {
      if (isWalled(i, middleOf(phrase))) [first, last] = i < home ? [i + 1, last] : [first, i];
    }
    return { first, last };
  };
  const walls = columns.slice(1).map((_, i) => rows.map((row) => isWalled(i, middleOf(row))));
  const isMostlyWalled = walls.map((wall) => wall.filter(Boolean).length * 2 >= rows.length);
  const grid = rows.map((row, i) =>
    joinAcross(
      cellsOf(i, row.phrases, columns.length, spanFor),
      (column) => isMostlyWalled[column] && !walls[column][i],
    ),
  );
  const isOpen = (above: Cell, below: Cell): boolean => {
    const low = middleOf(rows[above.top]);
    const high = middleOf(rows[below.top]);
    return (
      ys.some((y) => y > low && y < high) &&
      !isRuled(
        lattice.level,
        low,
        high,
        (columns[above.first].left + columns[above.last].right) / 2,
      )
    );
  };
  const cells = joinDown(grid, isOpen, (pile) => isOneText(pile, rows));
  const isTabular = grid.filter((row) => row.filter(isFilled).length > 1).length > 1;
  if (
    !isTabular ||
    isMostlyEmpty(cells, xs, ys, phrases[0].size) ||
    cells.some(
      (cell) =>
        cell.lines.length > MAX_CELL_LINES && groupByBaseline(cell.lines).length > MAX_CELL_LINES,
    )
  )
    return null;
  const headerRows =
    1 + Math.max(...cells.filter(({ top }) => top === 0).map(({ bottom }) => bottom));
  return { table: tableOf(cells, headerRows < rows.length ? headerRows : 1), box };
}

/** Rows end at level rules, and where an upright one starts below a heading that spans it. */
function rowEdgesOf(
  level: readonly Rule[],
  inner: readonly Rule[],
  phrases: readonly Line[],
): number[] {
  const edges = positionsOf(level);
  for (const { from } of inner) {
    const isNew = edges.every((y) => Math.abs(y - from) > phrases[0].size / 2);
    if (isNew) edges.push(from);
  }
  return edges.sort((a, b) => a - b);
}

/** Word processors shade a paragraph inside its cell's padding, which gives edges too near the true ones for text between. */
function withoutInsets({ level, upright }: Rules, size: number): Rules {
  const lengths = new Map<number, number>();
  for (const { at, from, to } of upright) lengths.set(at, (lengths.get(at) ?? 0) + to - from);
  const walls = upright.filter(
    ({ at }) =>
      ![...lengths].some(
        ([other, length]) =>
          Math.abs(other - at) < NARROWEST_COLUMN * size && length > 1.1 * (lengths.get(at) ?? 0),
      ),
  );
  const meetsWall = ({ from, to }: Rule): boolean =>
    walls.some(({ at }) => at > from - 2 * SLACK && at < to + 2 * SLACK);
  return { level: level.filter(meetsWall), upright: walls };
}

const isFilled = ({ lines }: Cell): boolean => lines.length > 0;

/** A frame often takes in the caption above and the notes below, where no column is ruled. */
function trimTitleAndNotes(
  box: Box,
  inner: readonly Rule[],
  level: readonly Rule[],
  lines: readonly Line[],
): void {
  const top = Math.min(...inner.map(({ from }) => from));
  const bottom = Math.max(...inner.map(({ to }) => to));
  const isText = (part: readonly Line[]): boolean =>
    groupByBaseline(part).every(({ length }) => length <= 2);
  const above = lines.filter((line) => middleOf(line) < top);
  const title = above.map(({ text }) => text).join(' ');
  if (
    isText(above) &&
    (title.length > LONGEST_TITLE || above.some(({ text }) => CAPTION.test(text)))
  )
    box.top = top;
  const below = lines.filter((line) => middleOf(line) > bottom);
  const isClosed = level.some(({ at }) => Math.abs(at - bottom) < 2 * SLACK);
  if (isClosed && isText(below) && !below.some(({ text }) => isFigure(text) && text.length > 2))
    box.bottom = bottom;
}

/** Rules may part only groups of columns, whose numbers then have headings of their own. */
function subdivide(column: Extent, phrases: readonly Line[]): Extent[] {
  const rows = groupByBaseline(
    phrases.filter((one) => one.left >= column.left - 1 && one.right <= column.right + 1),
  ).map(rowOf);
  const records = rows.filter(
    (row) => row.phrases.length > 1 && isFigure(row.phrases[row.phrases.length - 1].text),
  );
  if (records.length < 3 || records.length * 2 < rows.length) return [column];
  const parts = findColumns(rows);
  const isHeaded =
    parts.length > 1 &&
    rows
      .slice(0, 5)
      .some((row) =>
        slotsOf(row, parts).every((phrase) => phrase && !/^[\d(]\S*[.,]\d/.test(phrase.text)),
      );
  if (!isHeaded) return [column];
  parts[0].left = column.left;
  parts[parts.length - 1].right = column.right;
  return parts;
}

/** Joins the cells between two walls, if no more than one has text. */
function joinAcross(cells: Cell[], isOpenAfter: (column: number) => boolean): Cell[] {
  if (!cells.some(({ first }) => first > 0 && isOpenAfter(first - 1))) return cells;
  return splitBefore(cells, ({ first }) => !isOpenAfter(first - 1)).flatMap((room) =>
    room.filter(isFilled).length > 1 ? room : joinCells(room),
  );
}

/** Whether cells with no rule between them hold one text, not an entry for each row. */
function isOneText(pile: readonly Cell[], rows: readonly TextRow[]): boolean {
  const filled = pile.filter(isFilled);
  return filled.slice(1).every(({ lines: [line], top }, i) => {
    const last = filled[i].lines[filled[i].lines.length - 1];
    const isOnItsRow = rows[top].phrases.some(
      (other) =>
        other !== line && Math.abs(other.baseline - line.baseline) < 0.5 && isFigure(other.text),
    );
    return (
      line.baseline - last.baseline < 1.7 * line.size &&
      !(isFigure(line.text) && isFigure(last.text)) &&
      (LOWER_CASE_START.test(line.text) || top < 3 || !isOnItsRow)
    );
  });
}

function isMostlyEmpty(
  cells: readonly Cell[],
  xs: readonly number[],
  ys: readonly number[],
  size: number,
): boolean {
  const roomy = (edges: readonly number[]): number =>
    edges.filter((edge, i) => edge - edges[i - 1] > 0.8 * size).length;
  const filled = cells.filter(isFilled);
  const count = filled.reduce(
    (sum, { top, bottom, first, last }) =>
      sum + Math.min(3, (bottom - top + 1) * (last - first + 1)),
    0,
  );
  // A form to fill in has little but its headings.
  const isHeaded =
    filled.filter(({ top }) => top === 0).length >= roomy(xs) - 1 &&
    filled.filter(({ first }) => first === 0).length >= roomy(ys) - 1;
  return !isHeaded && count < MIN_FILLED * roomy(xs) * roomy(ys);
}
