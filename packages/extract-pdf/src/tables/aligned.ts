// Tables whose columns only line up.
import { flatten, splitBefore } from '../arrays.js';
import type { Block } from '../layout/block.js';
import { isFigure } from '../layout/patterns.js';
import { boxAround, centreOf, type Extent, middleOf } from '../page/box.js';
import type { Line } from '../page/line.js';
import { type Cell, cellsOf, joinDown, tableOf } from './cells.js';
import { findColumns, type Span, spanOf } from './columns.js';
import { isTable } from './look-alikes.js';
import { phrasesOf, type TextRow, toTextRows } from './phrases.js';
import { spans } from './regions.js';
import { groupRows, slotsOf } from './rows.js';
import { isRuled, type Rule, type Rules, rulesIn } from './rules.js';
import { areTied, findRowTies } from './ties.js';

const MAX_HEADER_LINES = 7;
const MAX_COLUMNS = 64;

/** The table that these lines make, unless they are something else that lines up. */
export function readAlignedTable(lines: readonly Line[], pageRules: Rules): Block | null {
  const box = boxAround(lines);
  const margin = 1.5 * lines[0].size;
  const { level, upright } = rulesIn(pageRules, box, margin);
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
  const body = groupRows(bodyBands, columns, ties).map(phrasesOf);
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
  const records = body.map((phrases, i) =>
    cellsOf(header.length + i, phrases, columns.length, (phrase) => spanOf(phrase, columns)),
  );
  const cells = flatten([joinDown(head, isOpen, () => true), ...records]);
  const isBold =
    textRows[0].phrases.every(({ font }) => font.isBold) && !lines[lines.length - 1].font.isBold;
  const isHeaded = isBold || (bands.length > 1 && bands[0].length <= 3);
  const isDrawnInCells = new Set(ties.map(({ bottom }) => bottom)).size > 1 && body.length > 2;
  return isTable({
    cells,
    columns,
    lines,
    ruleCount: across.length,
    hasRows: isHeaded || isDrawnInCells,
  })
    ? tableOf(cells, header.length)
    : null;
}

function cutAt(rules: readonly Rule[], rows: readonly TextRow[]): TextRow[][] {
  return splitBefore(rows, (row, above) =>
    rules.some(({ at }) => at > middleOf(above) && at < middleOf(row)),
  );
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
    return next && isSubdivided(row, next)
      ? centredSpan(phrase, row, columns)
      : spanOf(phrase, columns);
  const covered = columns.flatMap((column, i) =>
    rule.from < centreOf(column) && centreOf(column) < rule.to ? i : [],
  );
  return covered.length > 1 && covered.length < columns.length
    ? { first: covered[0], last: covered[covered.length - 1] }
    : spanOf(phrase, columns);
}

/** Whether the next line has more headings, which repeat or are numbers, and so are not the rest of these. */
function isSubdivided(row: TextRow, next: TextRow): boolean {
  const texts = next.phrases.map(({ text }) => text);
  return (
    texts.length > row.phrases.length + 1 &&
    (new Set(texts).size < texts.length || texts.slice(1).every(isFigure))
  );
}

/** The most columns that a heading is in the middle of, short of the labels and of its neighbours. */
function centredSpan(phrase: Line, row: TextRow, columns: readonly Extent[]): Span {
  const own = spanOf(phrase, columns);
  const at = row.phrases.indexOf(phrase);
  const [before, after] = [row.phrases[at - 1], row.phrases[at + 1]];
  const from = before ? spanOf(before, columns).last + 1 : 1;
  const to = after ? spanOf(after, columns).first - 1 : columns.length - 1;
  const isNearer = (other: Line | undefined, column: number): boolean =>
    other !== undefined &&
    spanOf(other, columns).first > 0 &&
    Math.abs(centreOf(other) - centreOf(columns[column])) <
      Math.abs(centreOf(phrase) - centreOf(columns[column]));
  let best = own;
  for (let first = own.first; first >= from && !isNearer(before, first); first--) {
    for (let last = own.last; last <= to && !isNearer(after, last); last++) {
      const isCentred =
        Math.abs((columns[first].left + columns[last].right) / 2 - centreOf(phrase)) < phrase.size;
      if (isCentred && last - first > best.last - best.first) best = { first, last };
    }
  }
  return best;
}
