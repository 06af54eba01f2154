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
  const spans = phrases.map(spanFor);
  const cells: Cell[] = [];
  for (let column = 0; column < count; column++) {
    if (spans.some(([first, last]) => first < column && column <= last))
      cells[cells.length - 1].last = column;
    else cells.push({ top: row, bottom: row, first: column, last: column, lines: [] });
    cells[cells.length - 1].lines.push(...phrases.filter((_, i) => spans[i][0] === column));
  }
  return cells;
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
  const kept = (starts: number[]): number[] => [...new Set(starts)].sort((a, b) => a - b);
  const rows = kept(filled.map(({ top }) => top));
  const columns = kept(filled.map(({ first }) => first));
  const children: Block[][] = rows.map(() => []);
  for (const { top, bottom, first, last, lines } of [...cells].sort((a, b) => a.first - b.first)) {
    const rowspan = rows.filter((row) => row >= top && row <= bottom).length;
    const colspan = columns.filter((column) => column >= first && column <= last).length;
    if (rowspan === 0 || colspan === 0) continue;
    const cell = blockOf(top < headerRows ? 'th' : 'td', groupByBaseline(lines).map(joinLines));
    if (rowspan > 1) cell.attributes = { rowspan: String(rowspan) };
    if (colspan > 1) cell.attributes = { ...cell.attributes, colspan: String(colspan) };
    children[rows.findIndex((row) => row >= top)].push(cell);
  }
  return blockOf(
    'table',
    [],
    children.map((row) => blockOf('tr', [], row)),
  );
}
