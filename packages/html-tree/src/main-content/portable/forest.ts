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

/** The chance that the forest gives one row of a table. */
export function chanceOf(forest: Forest, table: Table, row: i32): f64 {
  const columns = forest.columns;
  const values = forest.values;
  const cells = table.cells;
  const start = row * table.width;
  const last = columns.length - LEAVES;
  let odds: f64 = 0;
  // Each step waits for the one before, so two trees are descended side by side.
  for (let tree = 0; tree <= last; tree += 2 * LEAVES) {
    const other = tree < last ? tree + LEAVES : tree;
    let a = 1;
    let b = 1;
    for (let step = 0; step < TREE_DEPTH; step++) {
      a = 2 * a + (cells[start + columns[tree + a]] > values[2 * tree + a] ? 1 : 0);
      b = 2 * b + (cells[start + columns[other + b]] > values[2 * other + b] ? 1 : 0);
    }
    odds += values[2 * tree + a];
    if (other > tree) odds += values[2 * other + b];
  }
  return 1 / (1 + Math.exp(-odds));
}
