import { childrenOf, select, type Tree } from '@weblode/html-tree';
import type { Row } from '../scraper.js';
import { elementAt, isText, nameAt, textAt } from './nodes.js';
import { tidy } from './text.js';

interface Cell {
  readonly text: string;
  readonly isHeading: boolean;
}

const MOST_COLUMNS = 1000;

/**
 * The rows of each table, by their headings. A merged cell is repeated in each place that it
 * covers, and a column with no heading is `column 3`. Tables that only lay a page out are left out.
 */
export function tablesOf(tree: Tree): Row[][] {
  return select(tree, 'table').flatMap((table) => {
    const grid = gridOf(tree, table);
    const isLayout =
      /^(?:presentation|none)$/.test(elementAt(tree, table).attributes.role) ||
      (select(tree, 'table', table).length > 1 && !grid.flat().some(({ isHeading }) => isHeading));
    const depth = headerDepth(grid);
    if (isLayout || grid.length === depth) return [];
    const width = grid.reduce((most, row) => Math.max(most, row.length), 0);
    const names = columnNames(grid.slice(0, depth), width);
    const rowOf = (cells: Cell[]): Row =>
      Object.fromEntries(names.map((name, at) => [name, cells[at]?.text || null]));
    return [grid.slice(depth).map(rowOf)];
  });
}

function gridOf(tree: Tree, table: number): Cell[][] {
  const rows = select(tree, '> tr, > * > tr', table);
  const grid: Cell[][] = rows.map(() => []);
  for (const [at, row] of rows.entries()) {
    const { parent } = tree.nodes[row];
    let column = 0;
    for (const id of childrenOf(tree, row)) {
      const { name, attributes } = elementAt(tree, id);
      if (isText(tree, id) || (name !== 'td' && name !== 'th')) continue;
      const isHeading = name === 'th' || nameAt(tree, parent) === 'thead';
      const cell = { text: textAt(tree, id), isHeading };
      while (grid[at][column]) column++;
      const end = Math.min(MOST_COLUMNS, column + spanOf(attributes.colspan));
      const height = attributes.rowspan === '0' ? rows.length : spanOf(attributes.rowspan);
      for (let down = at; down < at + height && tree.nodes[rows[down]]?.parent === parent; down++) {
        for (let across = column; across < end; across++) grid[down][across] = cell;
      }
      column = end;
    }
  }
  return grid.filter((row) => row.some(({ text }) => text !== ''));
}

function spanOf(attribute: string): number {
  return Math.max(1, Number.parseInt(attribute, 10) || 1);
}

/** Spreadsheets and many pages do not mark their headings, so a first row of distinct words counts. */
function headerDepth(grid: readonly Cell[][]): number {
  const isMarked = (row: Cell[]): boolean =>
    row.every(({ isHeading, text }) => isHeading || text === '');
  const marked = grid.findIndex((row) => !isMarked(row));
  if (marked !== 0) return marked === -1 ? Number(grid.length > 1) : marked;
  const texts = grid[0].map(({ text }) => text);
  const isWords = texts.every(
    (text, at) =>
      (at === 0 && text === '') ||
      (/^\P{N}*\p{L}/u.test(text) && text.length <= 60 && !text.endsWith(':')),
  );
  const isPlain = new Set(texts).size === texts.length && !grid[0].some((cell) => cell.isHeading);
  return Number(grid.length > 1 && isWords && isPlain);
}

function columnNames(header: readonly Cell[][], width: number): string[] {
  const names = new Set<string>();
  for (let at = 0; at < width; at++) {
    const name =
      tidy([...new Set(header.map((row) => row[at]?.text ?? ''))].join(' ')) || `column ${at + 1}`;
    names.add(unusedName(name, names));
  }
  return [...names];
}

export function unusedName(name: string, used: { has(name: string): boolean }): string {
  let unused = name;
  for (let count = 2; used.has(unused); count++) unused = `${name} ${count}`;
  return unused;
}
