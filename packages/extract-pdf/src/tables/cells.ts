import type { Attributes } from '@weblode/extract-core';
import { flatten } from '../arrays.js';
import { type Block, blockOf } from '../layout/block.js';
import { joinLines, type Line } from '../page/line.js';
import type { Span } from './columns.js';
import { groupByBaseline } from './phrases.js';

export interface Cell {
  readonly top: number;
  readonly bottom: number;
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
  const cells: Cell[] = [];
  for (let first = 0; first < count; first++)
    cells.push({ top: row, bottom: row, first, last: first, lines: [] });
  phrases.forEach((phrase) => {
    const { first, last } = spanFor(phrase);
    cells[first].lines.push(phrase);
    cells[first].last = Math.max(cells[first].last, last);
  });
  return cells.some(({ first, last }) => last > first) ? withoutCovered(cells) : cells;
}

function withoutCovered(cells: readonly Cell[]): Cell[] {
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
  flatten(rows).forEach((cell) => {
    const pile = latest.get(cell.first);
    const above = pile?.at(-1);
    if (pile && above?.last === cell.last && above.bottom + 1 === cell.top && isOpen(above, cell))
      pile.push(cell);
    else latest.set(cell.first, piles[piles.push([cell]) - 1]);
  });
  return flatten(piles.map((pile) => (pile.length > 1 && isOne(pile) ? [joinCells(pile)] : pile)));
}

/** One cell from the first of these to the last. */
export function joinCells(cells: readonly Cell[]): Cell {
  const [{ top, first }] = cells;
  const { bottom, last } = cells[cells.length - 1];
  return { top, bottom, first, last, lines: flatten(cells.map(({ lines }) => lines)) };
}

/** Leaves out the rows and columns in which no text starts. The first `headerRows` are `th`. */
export function tableOf(cells: readonly Cell[], headerRows: number): Block {
  const filled = cells.filter(({ lines }) => lines.length > 0);
  const rowAt = numbering(filled.map(({ top }) => top));
  const columnAt = numbering(filled.map(({ first }) => first));
  const rows = Array.from({ length: rowAt(Infinity) }, (): Block[] => []);
  cells
    .toSorted((a, b) => a.first - b.first)
    .forEach(({ top, bottom, first, last, lines }) => {
      const rowspan = rowAt(bottom + 1) - rowAt(top);
      const colspan = columnAt(last + 1) - columnAt(first);
      if (rowspan * colspan === 0) return;
      const block = blockOf(
        top < headerRows ? 'th' : 'td',
        lines.length > 1 ? inRows(lines) : lines,
      );
      if (rowspan * colspan > 1) block.attributes = spansOf(rowspan, colspan);
      rows[rowAt(top)].push(block);
    });
  return blockOf(
    'table',
    [],
    rows.map((row) => blockOf('tr', [], row)),
  );
}

function inRows(lines: readonly Line[]): Line[] {
  return groupByBaseline(lines).map(joinLines);
}

function spansOf(rowspan: number, colspan: number): Attributes {
  return {
    ...(rowspan > 1 && { rowspan: String(rowspan) }),
    ...(colspan > 1 && { colspan: String(colspan) }),
  };
}

/** Tells how many of the used indexes are below a given one. */
function numbering(indexes: readonly number[]): (index: number) => number {
  const used = new Set(indexes);
  const counts = [0];
  for (let i = 0; counts[i] < used.size; i++) counts.push(counts[i] + (used.has(i) ? 1 : 0));
  return (index: number): number => counts[Math.min(index, counts.length - 1)];
}
