// Tables whose columns only line up.
import type { Block } from '../layout/block.js';
import { CONTENTS_ENTRY, isFigure, LABEL } from '../layout/patterns.js';
import { boxAround, centreOf, type Extent, middleOf, widthOf } from '../page/box.js';
import type { Line } from '../page/line.js';
import { type Cell, cellsOf, joinDown, tableOf } from './cells.js';
import { findColumns, type Span, spanOf } from './columns.js';
import { type TextRow, toTextRows } from './phrases.js';
import { spans } from './regions.js';
import { groupRows, slotsOf } from './rows.js';
import { isRuled, type Rule, type Rules, rulesIn } from './rules.js';
import { areTied, findRowTies } from './ties.js';

const MAX_HEADER_LINES = 7;
const MAX_COLUMNS = 64;
/** In lines. */
const LONGEST_UNRULED_CELL = 6;

/** The table that these lines make, unless they are something else that lines up. */
export function readAlignedTable(lines: readonly Line[], pageRules: Rules): Block | null {
  const box = boxAround(lines);
  const margin = 1.5 * lines[0].size;
  const { level, upright } = rulesIn(pageRules, {
    ...box,
    top: box.top - margin,
    bottom: box.bottom + margin,
  });
  const textRows = toTextRows(lines, upright);
  if (textRows.some(({ phrases }) => phrases.length > MAX_COLUMNS)) return null;
  const columns = findColumns(textRows);
  if (columns.length < 2) return null;
  const across = level.filter(
    (rule) =>
      spans(rule, { left: columns[1].left, right: box.right }) && rule.from < columns[1].left + 1,
  );
  const bands = cutAt(
    across.filter((rule) => spans(rule, box)),
    textRows,
  );
  const ties = findRowTies(lines);
  let count = countHeaderLines(textRows, bands, columns);
  while (
    count > 0 &&
    count < textRows.length &&
    areTied(ties, textRows[count - 1].baseline, textRows[count].baseline)
  )
    count--;
  const header = textRows.slice(0, count);
  const bodyBands = cutAt(across, textRows.slice(header.length));
  const body = groupRows(bodyBands, columns, ties).map((row) =>
    row.flatMap(({ phrases }) => phrases),
  );
  const head = header.map((row, i) =>
    cellsOf(i, row.phrases, columns.length, (phrase) =>
      headingSpan(phrase, row, header[i + 1], level, columns),
    ),
  );
  const isOpen = (above: Cell, below: Cell): boolean =>
    !isRuled(
      level,
      header[above.top].baseline + 0.25 * header[above.top].size,
      middleOf(header[below.top]),
      centreOf(columns[above.first]),
    );
  const cells = [
    ...joinDown(head, isOpen, () => true),
    ...body.flatMap((phrases, i) =>
      cellsOf(header.length + i, phrases, columns.length, (phrase) => spanOf(phrase, columns)),
    ),
  ];
  const isHeaded =
    textRows[0].phrases.every(({ font }) => font.isBold) && !lines[lines.length - 1].font.isBold;
  const isDrawnInCells = new Set(ties.map(({ bottom }) => bottom)).size > 1 && body.length > 2;
  return isTable(cells, columns, lines, across.length, isHeaded || isDrawnInCells)
    ? tableOf(cells, header.length)
    : null;
}

function cutAt(rules: readonly Rule[], rows: readonly TextRow[]): TextRow[][] {
  const bands: TextRow[][] = [];
  rows.forEach((row, i) => {
    if (i === 0 || rules.some(({ at }) => at > middleOf(rows[i - 1]) && at < middleOf(row)))
      bands.push([row]);
    else bands[bands.length - 1].push(row);
  });
  return bands;
}

/** The header ends at the first rule right across, or else before the first label with numbers. */
function countHeaderLines(
  rows: readonly TextRow[],
  bands: readonly TextRow[][],
  columns: readonly Extent[],
): number {
  const isRecord = (row: TextRow): boolean => {
    const [label, ...values] = slotsOf(row, columns);
    return (
      label !== undefined &&
      values.some(
        (value) =>
          value && isFigure(value.text) && !/^(?:19|20)\d\d(?!\d)|^\(\D*\d\)$/.test(value.text),
      )
    );
  };
  const [first] = bands;
  if (bands.length > 1 && first.length <= MAX_HEADER_LINES && first.filter(isRecord).length < 2)
    return first.length;
  let count = rows.findIndex(isRecord);
  while (count > 1 && rows[count - 1].phrases.length === 1 && slotsOf(rows[count - 1], columns)[0])
    count--;
  const labels = rows.slice(0, Math.max(count, 0)).filter((row) => slotsOf(row, columns)[0]).length;
  return count > 0 && count <= MAX_HEADER_LINES && labels <= 2 ? count : 0;
}

/** A heading over several columns is often narrower than they are, but has a rule as wide below it. */
function headingSpan(
  phrase: Line,
  row: TextRow,
  next: TextRow | undefined,
  level: readonly Rule[],
  columns: readonly Extent[],
): Span {
  const isOver = ({ from, to }: Rule, one: Line): boolean =>
    from < centreOf(one) && centreOf(one) < to;
  const rule =
    next &&
    level.find((one) => one.at > row.baseline && one.at < middleOf(next) && isOver(one, phrase));
  if (!rule || row.phrases.some((other) => other !== phrase && isOver(rule, other)))
    return spanOf(phrase, columns);
  const covered = columns.flatMap((column, i) =>
    rule.from < centreOf(column) && centreOf(column) < rule.to ? i : [],
  );
  return covered.length > 1 && covered.length < columns.length
    ? [covered[0], covered[covered.length - 1]]
    : spanOf(phrase, columns);
}

function isTable(
  cells: readonly Cell[],
  columns: readonly Extent[],
  lines: readonly Line[],
  ruleCount: number,
  hasRows: boolean,
): boolean {
  const filled = cells.filter((cell) => cell.lines.length > 0);
  const byColumn = columns.map((_, i) => filled.filter(({ first }) => first === i));
  const counts = new Map<number, number>();
  for (const { top } of filled) counts.set(top, (counts.get(top) ?? 0) + 1);
  const fullRows = [...counts.values()].filter((count) => count > 1).length;
  const figures = shareOf(filled, (cell) => isFigure(cell.lines[0].text));
  const hasRules = ruleCount >= 2;
  if (fullRows < (hasRules || (columns.length > 2 && figures > 0.3) ? 2 : 3)) return false;
  if (byColumn.filter(({ length }) => length > 1).length < 2) return false;
  if (filled.length < (hasRules ? 0.3 : 0.5) * counts.size * columns.length) return false;
  if (isContents(byColumn, lines)) return false;
  const wordy = byColumn.map((column, i) =>
    isProse(
      column.flatMap((cell) => cell.lines),
      columns[i],
    ),
  );
  if (ruleCount < 3 && !hasRows && wordy.filter(Boolean).length * 2 > columns.length) return false;
  // Notes or headings in a margin stand beside whole paragraphs or lists.
  const isLabels = (column: readonly Cell[]): boolean =>
    shareOf(column, (cell) => LABEL.test(cell.lines[0].text)) > 0.6;
  const isMarginal =
    columns.length <= 4 &&
    byColumn.some(
      (column, i) =>
        (i > 0 && i < columns.length - 1 && isLabels(column)) ||
        (wordy[i] && column.some((cell) => cell.lines.length > LONGEST_UNRULED_CELL)),
    );
  if (ruleCount < 3 && isMarginal) return false;
  if (hasRules) return true;
  const isList =
    columns.length === 2 &&
    shareOf(
      byColumn[0],
      (cell) => LABEL.test(cell.lines[0].text) || (wordy[1] && isFigure(cell.lines[0].text)),
    ) > 0.6;
  const isCode =
    shareOf(lines, ({ font }) => font.isMonospaced) > 0.9 &&
    figures < 0.3 &&
    shareOf(lines, ({ text }) => /[{}=;<>#$]/.test(text)) > 0.1;
  const isFormula =
    figures < 0.5 &&
    shareOf(lines, ({ runs }) => runs.some(({ style }) => style.font.isMathematical)) > 0.4;
  const isRagged = shareOf(filled, ({ first, last }) => last > first) > 0.25;
  return !isList && !isCode && !isFormula && !isRagged && fullRows * 2 > counts.size;
}

/** Titles with page numbers that never fall. */
function isContents(byColumn: readonly (readonly Cell[])[], lines: readonly Line[]): boolean {
  if (byColumn.length > 4) return false;
  const texts = byColumn[byColumn.length - 1].map((cell) => cell.lines[0].text);
  const pages = texts.filter((text) => /^\d{1,4}$/.test(text)).map(Number);
  const isPaged =
    shareOf(texts, (text) => /^(?:\d{1,4}|[ivxl]+|page)$/i.test(text)) > 0.9 &&
    pages.every((page, i) => i === 0 || page >= pages[i - 1]);
  const hasValues = byColumn
    .slice(1, -1)
    .some(
      (column, i) =>
        i === byColumn.length - 3 && shareOf(column, (cell) => isFigure(cell.lines[0].text)) > 0.5,
    );
  const isTitled = pages.length === texts.length || /^(?:[ivxl]+|page)$/i.test(texts[0]);
  const hasLeaders = lines.some(
    ({ text }) => CONTENTS_ENTRY.test(`${text} 1`) || CONTENTS_ENTRY.test(text),
  );
  return isPaged && !hasValues && (hasLeaders || (isTitled && pages.length > 3));
}

/** Sentences fill their column and run on from line to line, where each cell starts afresh. */
function isProse(lines: readonly Line[], column: Extent): boolean {
  if (lines.length === 0 || widthOf(column) < 10 * lines[0].size) return false;
  return (
    shareOf(lines, (line) => widthOf(line) > 0.75 * widthOf(column)) > 0.5 &&
    shareOf(lines, ({ text }) => /^[\p{Ll}\p{Lo}]/u.test(text)) >= 1 / 3
  );
}

function shareOf<Item>(items: readonly Item[], test: (item: Item) => boolean): number {
  return items.filter(test).length / items.length;
}
