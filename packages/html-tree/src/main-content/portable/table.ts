import type { f32, f64, i32 } from './numbers.js';
import type { Box } from './page.js';

/** Rows of numbers, written from left to right. The model knows a feature by its column. */
export class Table {
  readonly cells: Float32Array;
  readonly width: i32;
  private at: i32 = 0;

  constructor(rows: i32, width: i32) {
    this.cells = new Float32Array(rows * width);
    this.width = width;
  }

  get(row: i32, column: i32): f64 {
    return this.cells[row * this.width + column];
  }

  moveTo(row: i32, column: i32 = 0): void {
    this.at = row * this.width + column;
  }

  add(value: f64): void {
    this.cells[this.at++] = value as f32;
  }

  addRow(table: Table, row: i32): void {
    const own = this.cells;
    const cells = table.cells;
    const end = this.at + table.width;
    for (let from = row * table.width, to = this.at; to < end; to++) own[to] = cells[from++];
    this.at = end;
  }
}

/** Sums a measure over any run of blocks in constant time, once each block's has been added in order. */
export class Sums {
  total: f64 = 0;
  private readonly before: f64[] = [0];

  add(measure: f64): void {
    this.total += measure;
    this.before.push(this.total);
  }

  /** The run is clipped to the page. */
  between(first: i32, end: i32): f64 {
    const before = this.before;
    return (end < before.length ? before[end] : this.total) - before[first > 0 ? first : 0];
  }

  within(box: Box): f64 {
    return this.before[box.end] - this.before[box.first];
  }
}

const KEY_BITS: i32 = 0x3fffffff;

/** Tells which members have equal keys, once each member's has been added in order. */
export class Groups {
  readonly firstLike: i32[] = [];
  private readonly firsts: Map<i32, i32> = new Map<i32, i32>();

  add(key: i32): void {
    const firsts = this.firsts;
    if (!firsts.has(key & KEY_BITS)) firsts.set(key & KEY_BITS, this.firstLike.length);
    this.firstLike.push(firsts.get(key & KEY_BITS) as i32);
  }
}

/** Sums a measure over the members of each group, once each member's has been added in order. */
export class GroupSums {
  private readonly groupOf: i32[];
  private readonly sums: f64[] = [];

  constructor(groups: Groups) {
    this.groupOf = groups.firstLike;
  }

  add(measure: f64): void {
    const member = this.sums.push(0) - 1;
    this.sums[this.groupOf[member]] += measure;
  }

  at(member: i32): f64 {
    return this.sums[this.groupOf[member]];
  }
}

export function ratio(part: f64, whole: f64): f64 {
  return whole > 1e-6 ? part / whole : 0;
}
