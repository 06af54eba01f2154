import type { f64, i32 } from './numbers.js';
import type { Table } from './table.js';

export const TREE_DEPTH: i32 = 6;
const LEAVES: i32 = 1 << TREE_DEPTH;

/**
 * Boosted decision trees, each of them complete. Node `n` of a tree has the children `2n` and
 * `2n + 1`, and the root is 1. A row goes right if its value in the node's column is over the cut.
 */
export class Forest {
  /** `2 ** TREE_DEPTH` numbers for each tree. */
  readonly columns: Uint8Array;
  /** Twice as many for each tree: the cuts, then the leaves' log-odds. */
  readonly values: Float32Array;

  constructor(columns: Uint8Array, values: Float32Array) {
    this.columns = columns;
    this.values = values;
  }
}

/** Gives a forest's chance for each of some rows of a table. The kernel has a quicker one. */
export type RowJudge = (forest: Forest, table: Table, rows: i32[]) => Float64Array;

export function judgeRows(forest: Forest, table: Table, rows: i32[]): Float64Array {
  const chances = new Float64Array(rows.length);
  for (let i = 0; i < rows.length; i++) chances[i] = chanceOf(forest, table, rows[i]);
  return chances;
}

/** The chance that the forest gives one row of a table. */
export function chanceOf(forest: Forest, table: Table, row: i32): f64 {
  const columns = forest.columns;
  const values = forest.values;
  const cells = table.cells;
  const start = row * table.width;
  let odds: f64 = 0;
  for (let tree = 0; tree < columns.length; tree += LEAVES) {
    let node = 1;
    for (let step = 0; step < TREE_DEPTH; step++)
      node = 2 * node + (cells[start + columns[tree + node]] > values[2 * tree + node] ? 1 : 0);
    odds += values[2 * tree + node];
  }
  return 1 / (1 + Math.exp(-odds));
}
