import type { Table } from './table.js';

export const TREE_DEPTH = 6;
const LEAVES = 2 ** TREE_DEPTH;

/**
 * Boosted decision trees, each of them complete. Node `n` of a tree has the children `2n` and
 * `2n + 1`, and the root is 1. A row goes right if its value in the node's column is over the cut.
 */
export interface Forest {
  /** `2 ** TREE_DEPTH` numbers for each tree. */
  readonly columns: Uint8Array;
  /** Twice as many for each tree: the cuts, then the leaves' log-odds. */
  readonly values: Float32Array;
}

/** The chance that the forest gives one row of a table. */
export function chanceOf(
  { columns, values }: Forest,
  { cells, width }: Table,
  row: number,
): number {
  const start = row * width;
  let odds = 0;
  for (let tree = 0; tree < columns.length; tree += LEAVES) {
    let node = 1;
    while (node < LEAVES) {
      node = 2 * node + Number(cells[start + columns[tree + node]] > values[2 * tree + node]);
    }
    odds += values[2 * tree + node];
  }
  return 1 / (1 + Math.exp(-odds));
}
