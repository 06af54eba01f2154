// Tables whose columns only line up.
import { flatten, splitBefore } from '../arrays.js';
import type { Block } from '../layout/block.js';
import { boxAround, middleOf } from '../page/box.js';
import type { Line } from '../page/line.js';
import { cellsOf, tableOf } from './cells.js';
import { findColumns, spanOf } from './columns.js';
import { countHeaderLines, cutAtEdges, headerCells, MAX_HEADER_LINES } from './header.js';
import { isTable } from './look-alikes.js';
import { phrasesOf, type TextRow, toTextRows } from './phrases.js';
import { spans } from './regions.js';
import { groupRows } from './rows.js';
import { type Rule, type Rules, rulesIn } from './rules.js';
import { areTied, findRowTies } from './ties.js';

const MAX_COLUMNS = 64;

/** The table that these lines make, unless they are something else that lines up. */
export function readAlignedTable(lines: readonly Line[], pageRules: Rules): Block | null {
  const box = boxAround(lines);
  const margin = 1.5 * lines[0].size;
  const { level, upright } = rulesIn(pageRules, box, margin);
  const found = toTextRows(lines, upright);
  if (found.some(({ phrases }) => phrases.length > MAX_COLUMNS)) return null;
  const columns = findColumns(found);
  if (columns.length < 2) return null;
  const textRows = found.map((row, i) => (i < MAX_HEADER_LINES ? cutAtEdges(row, columns) : row));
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
  const body = groupRows(bodyBands, columns, ties, count === 0).map(phrasesOf);
  const head = headerCells(header, columns, level);
  const depth = Math.max(-1, ...head.map(({ bottom }) => bottom)) + 1;
  const records = body.map((phrases, i) =>
    cellsOf(depth + i, phrases, columns.length, (phrase) => spanOf(phrase, columns)),
  );
  const cells = flatten([head, ...records]);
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
    ? tableOf(cells, depth)
    : null;
}

function cutAt(rules: readonly Rule[], rows: readonly TextRow[]): TextRow[][] {
  return splitBefore(rows, (row, above) =>
    rules.some(({ at }) => at > middleOf(above) && at < middleOf(row)),
  );
}
