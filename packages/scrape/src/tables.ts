import { childrenOf, select, type Tree } from '@weblode/html-tree';
import { elementAt, isText, textAt } from './nodes.js';
import type { Row } from './scraper.js';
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
    const names = columnNames(
      grid.slice(0, depth),
      grid.reduce((most, row) => Math.max(most, row.length), 0),
    );
    return [
      grid
        .slice(depth)
        .map((row) => Object.fromEntries(names.map((name, at) => [name, row[at]?.text || null]))),
    ];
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
      const cell = {
        text: textAt(tree, id),
        isHeading: name === 'th' || elementAt(tree, parent).name === 'thead',
      };
      while (grid[at][column]) column++;
      const end = Math.min(
        MOST_COLUMNS,
        column + Math.max(1, Number.parseInt(attributes.colspan, 10) || 1),
      );
      const height =
        attributes.rowspan === '0'
          ? rows.length
          : Math.max(1, Number.parseInt(attributes.rowspan, 10) || 1);
      for (let down = at; down < at + height && tree.nodes[rows[down]]?.parent === parent; down++) {
        for (let across = column; across < end; across++) grid[down][across] = cell;
      }
      column = end;
    }
  }
  return grid.filter((row) => row.some(({ text }) => text !== ''));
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
  return Number(
    grid.length > 1 &&
      isWords &&
      new Set(texts).size === texts.length &&
      !grid[0].some(({ isHeading }) => isHeading),
  );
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
