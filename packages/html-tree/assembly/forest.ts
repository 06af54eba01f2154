// The SIMD twin of `judgeRows` in src/main-content/portable/forest.ts, for trees of depth 6.
import type { Forest } from '../src/main-content/portable/forest';
import type { Table } from '../src/main-content/portable/table';

const LEAVES = 64;
const BATCH = 16;
/** For each column, the keys of a batch of rows. */
const keys = memory.data(256 * 2 * BATCH, 16);
const leaves = memory.data(BATCH, 16);

let treeColumns: usize = 0;
let treeCuts: usize = 0;

/**
 * Rather than follow each row down a tree, it asks a node about 16 rows at once. A model's cuts
 * are the upper halves of 32-bit floats, so they and the cells can be compared in 16 bits.
 */
export function judgeRows(forest: Forest, table: Table, rows: i32[]): Float64Array {
  const odds = new Float64Array(rows.length);
  const values = forest.values;
  const cuts = new Int16Array(forest.columns.length);
  for (let tree = 0; tree < cuts.length; tree += LEAVES)
    writeKeys(values.dataStart + 8 * tree, LEAVES, cuts.dataStart + 2 * tree, 2);
  for (let first = 0; first < rows.length; first += BATCH) {
    const count = min(BATCH, rows.length - first);
    for (let i = 0; i < count; i++) {
      const row = table.cells.dataStart + 4 * rows[first + i] * table.width;
      writeKeys(row, table.width, keys + 2 * i, 2 * BATCH);
    }
    for (let tree = 0; tree < cuts.length; tree += LEAVES) {
      treeColumns = forest.columns.dataStart + tree;
      treeCuts = cuts.dataStart + 2 * tree;
      v128.store(leaves, leavesOfTree());
      const sums = odds.dataStart + 8 * first;
      const own = values.dataStart + 8 * tree + 4 * LEAVES;
      for (let i = 0; i < count; i++)
        store<f64>(
          sums + 8 * i,
          load<f64>(sums + 8 * i) + load<f32>(own + 4 * load<u8>(leaves + i)),
        );
    }
  }
  for (let i = 0; i < odds.length; i++) odds[i] = 1 / (1 + Math.exp(-odds[i]));
  return odds;
}

/** Keys are ordered as the floats are, once those are rounded up to their upper half. */
function writeKeys(floats: usize, count: i32, to: usize, stride: usize): void {
  for (let i: usize = 0; i < (count as usize); i++) {
    const bits = load<i32>(floats + 4 * i);
    const sign = bits >> 31;
    store<i16>(to + i * stride, ((((bits & 0x7fffffff) ^ sign) - sign + 0xffff) >> 16) as i16);
  }
}

/** All ones in the byte of each row that goes right at a node. */
function goesRight(node: usize): v128 {
  const column = keys + (load<u8>(treeColumns + node) as usize) * 2 * BATCH;
  const cut = v128.load16_splat(treeCuts + 2 * node);
  return i8x16.narrow_i16x8_s(
    i16x8.gt_s(v128.load(column), cut),
    i16x8.gt_s(v128.load(column, 16), cut),
  );
}

/** For each row, which of the eight leaves below a node it would reach. */
function eighthBelow(node: usize): v128 {
  const upper = goesRight(node);
  const left = goesRight(2 * node);
  const right = goesRight(2 * node + 1);
  const underLeft = v128.bitselect(goesRight(4 * node + 1), goesRight(4 * node), left);
  const underRight = v128.bitselect(goesRight(4 * node + 3), goesRight(4 * node + 2), right);
  const middle = i8x16.add(i8x16.add(upper, upper), v128.bitselect(right, left, upper));
  const lower = v128.bitselect(underRight, underLeft, upper);
  return i8x16.neg(i8x16.add(i8x16.add(middle, middle), lower));
}

/** Of the eight subtrees halfway down, only those that some row reaches are asked. */
function leavesOfTree(): v128 {
  const subtrees = eighthBelow(1);
  let reached = i8x16.shl(subtrees, 3);
  v128.store(leaves, subtrees);
  for (let waiting = 0xffff; waiting !== 0; ) {
    const place = leaves + ctz(waiting);
    const isHere = i8x16.eq(subtrees, v128.load8_splat(place));
    reached = v128.or(reached, v128.and(isHere, eighthBelow(8 + load<u8>(place))));
    waiting &= ~i8x16.bitmask(isHere);
  }
  return reached;
}
