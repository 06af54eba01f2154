import { type Block, blockOf } from '../layout/block.js';
import { joinLines, type Line } from '../page/line.js';
import type { Span } from './columns.js';
import { groupByBaseline } from './phrases.js';

export interface Cell {
  readonly top: number;
  bottom: number;
  readonly first: number;
  last: number;
  readonly lines: Line[];
}

/** The cells of one row, one for each column but where a phrase spans several. */
export function cellsOf(
  row: number,
  phrases: readonly Line[],
  count: number,
  spanFor: (phrase: Line) => Span,
): Cell[] {
  const cells = Array.from(
    { length: count },
    (_, first): Cell => ({ top: row, bottom: row, first, last: first, lines: [] }),
  );
  for (const phrase of phrases) {
    const span = spanFor(phrase);
    cells[span.first].lines.push(phrase);
    cells[span.first].last = Math.max(cells[span.first].last, span.last);
  }
  const kept: Cell[] = [];
  for (const cell of cells) {
    const before = kept.at(-1);
    if (!before || before.last < cell.first) kept.push(cell);
    else {
      before.last = Math.max(before.last, cell.last);
      before.lines.push(...cell.lines);
    }
  }
  return kept;
}

/** Makes one cell of each pile of equally wide cells that `isOpen` between and that `isOne`. */
export function joinDown(
  rows: readonly (readonly Cell[])[],
  isOpen: (above: Cell, below: Cell) => boolean,
  isOne: (pile: readonly Cell[]) => boolean,
): Cell[] {
  const piles: Cell[][] = [];
  const latest = new Map<number, Cell[]>();
  for (const cell of rows.flat()) {
    const pile = latest.get(cell.first);
    const above = pile?.at(-1);
    if (pile && above?.last === cell.last && above.bottom + 1 === cell.top && isOpen(above, cell))
      pile.push(cell);
    else latest.set(cell.first, piles[piles.push([cell]) - 1]);
  }
  return piles.flatMap((pile) =>
    pile.length > 1 && isOne(pile)
      ? {
          ...pile[0],
          bottom: pile[pile.length - 1].bottom,
          lines: pile.flatMap(({ lines }) => lines),
        }
      : pile,
  );
}

/** Leaves out the rows and columns in which no text starts. The first `headerRows` are `th`. */
export function tableOf(cells: readonly Cell[], headerRows: number): Block {
  const filled = cells.filter(({ lines }) => lines.length > 0);
  const rowAt = numbering(filled.map(({ top }) => top));
  const columnAt = numbering(filled.map(({ first }) => first));
  const rows = Array.from({ length: rowAt(Infinity) }, (): Block[] => []);
  cells
    .toSorted((a, b) => a.first - b.first)
    .forEach((cell) => {
      const rowspan = rowAt(cell.bottom + 1) - rowAt(cell.top);
      const colspan = columnAt(cell.last + 1) - columnAt(cell.first);
      if (rowspan > 0 && colspan > 0)
        rows[rowAt(cell.top)].push(blockOfCell(cell, cell.top < headerRows, rowspan, colspan));
    });
  return blockOf(
    'table',
    [],
    rows.map((row) => blockOf('tr', [], row)),
  );
}

function blockOfCell({ lines }: Cell, isHeader: boolean, rowspan: number, colspan: number): Block {
  const block = blockOf(
    isHeader ? 'th' : 'td',
    lines.length > 1 ? groupByBaseline(lines).map(joinLines) : lines,
  );
  if (rowspan > 1) block.attributes = { rowspan: String(rowspan) };
  if (colspan > 1) block.attributes = { ...block.attributes, colspan: String(colspan) };
  return block;
}

/** Tells how many of the used indexes are below a given one. */
function numbering(indexes: readonly number[]): (index: number) => number {
  const used = new Set(indexes);
  const counts = [0];
  for (let i = 0; counts[i] < used.size; i++) counts.push(counts[i] + (used.has(i) ? 1 : 0));
  return (index: number): number => counts[Math.min(index, counts.length - 1)];
}
