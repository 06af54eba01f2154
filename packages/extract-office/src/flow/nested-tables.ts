import type { Flow } from './flow.js';
import { type Writer, writeEmptyCells } from './runs.js';

const TAGS = ['table', 'tr', 'td'];
const MAX_DEPTH = 32;

interface Row {
  /** The attributes of each cell, which get their spans when the table ends. */
  readonly cells: Record<string, string>[];
  /** Where the row begins, then where each cell ends. */
  edges: readonly number[];
  skippedColumns: number;
}

/**
 * Rebuilds tables for formats that only mark each paragraph's depth and the ends of cells. They
 * have no columns, only each row's edges, so a table is held until all its rows are known.
 */
export class NestedTables {
  readonly #flow: Flow;
  /** Three for each table: the table, its row and its cell. */
  #openElements = 0;
  readonly #tables: Row[][] = [];
  #held: ReturnType<Flow['hold']> | undefined;

  constructor(flow: Flow) {
    this.#flow = flow;
  }

  /** Moves into a cell of the table at `depth`, or out of all tables for 0. */
  enter(depth: number): void {
    const wanted = TAGS.length * Math.max(0, Math.min(depth, MAX_DEPTH));
    this.#closeTo(wanted);
    while (this.#openElements < wanted) this.#open(TAGS[this.#openElements++ % TAGS.length]);
  }

  endCell(depth: number): void {
    this.#closeTo(TAGS.length * depth - 1);
  }

  endRow(depth: number, edges: readonly number[] = []): void {
    const row = this.#tables[depth - 1]?.at(-1);
    if (row && row.edges.length === 0) row.edges = edges;
    this.#closeTo(TAGS.length * depth - 2);
  }

  #open(tag: string): void {
    this.#held ??= this.#flow.hold();
    const attributes = {};
    this.#flow.open(tag, attributes);
    if (tag === 'table') this.#tables.push([]);
    else if (tag === 'td') this.#tables.at(-1)?.at(-1)?.cells.push(attributes);
    else {
      const row: Row = { cells: [], edges: [], skippedColumns: 0 };
      this.#tables.at(-1)?.push(row);
      this.#held.recording.defer((writer: Writer): void => {
        writeEmptyCells(writer, row.skippedColumns);
      });
    }
  }

  #closeTo(count: number): void {
    while (this.#openElements > Math.max(count, 0)) {
      this.#flow.close();
      if (--this.#openElements % TAGS.length === 0) alignRows(this.#tables.pop() ?? []);
    }
    if (this.#openElements > 0) return;
    this.#held?.release();
    this.#held = undefined;
  }
}

/** Word's limit. */
export const MAX_COLUMNS = 63;

/** In twips. An edge nearer than this to a line of the grid, or than a share of its column, is that line. */
const LEAST_WIDTH = 360;
const LEAST_SHARE = 0.25;

/** The edges of the fullest row, and those of others that clearly divide its cells. */
function gridOf(rows: readonly Row[]): number[] {
  const fullest = rows.reduce((a, b) => (b.cells.length > a.cells.length ? b : a), rows[0]);
  const grid = fullest?.edges.slice(0, fullest.cells.length + 1) ?? [];
  for (const edge of rows.flatMap(({ cells, edges }) => edges.slice(1, cells.length))) {
    const at = grid.findIndex((line) => line > edge);
    const [left, right] = [edge - grid[at - 1], grid[at] - edge];
    const divides = Math.min(left, right) >= Math.max(LEAST_WIDTH, LEAST_SHARE * (left + right));
    if (divides && grid.length <= MAX_COLUMNS) grid.splice(at, 0, edge);
  }
  return grid;
}

/** Each edge of a row goes to the nearest line of the grid. */
function alignRows(rows: readonly Row[]): void {
  const measured = rows.filter(
    ({ cells, edges }) => edges.length > cells.length && cells.length <= MAX_COLUMNS,
  );
  const grid = gridOf(measured);
  const nearest = (edge: number): number =>
    grid.reduce(
      (best, line, at) => (Math.abs(line - edge) < Math.abs(grid[best] - edge) ? at : best),
      0,
    );
  for (const row of measured) {
    const spare = grid.length - 1 - row.cells.length;
    let used = Math.min(nearest(row.edges[0]), spare);
    row.skippedColumns = used;
    for (const [at, cell] of row.cells.entries()) {
      const extra = Math.min(nearest(row.edges[at + 1]) - at - 1, spare) - used;
      if (extra <= 0) continue;
      cell.colspan = String(extra + 1);
      used += extra;
    }
  }
}
