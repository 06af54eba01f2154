import type { Block } from './blocks.js';

/** Rows of numbers, written from left to right. The model knows a feature by its column. */
export class Table {
  readonly cells: Float32Array;
  readonly width: number;
  #at = 0;

  constructor(rows: number, width: number) {
    this.cells = new Float32Array(rows * width);
    this.width = width;
  }

  moveTo(row: number, column = 0): void {
    this.#at = row * this.width + column;
  }

  add(value: number | boolean): void {
    this.cells[this.#at++] = +value;
  }

  addRow({ cells, width }: Table, row: number): void {
    const own = this.cells;
    for (let i = 0, from = row * width, to = this.#at; i < width; i++)
      own[to + i] = cells[from + i];
    this.#at += width;
  }
}

/** Sums a measure over any run of blocks in constant time. Runs are clipped to the page. */
export class Sums {
  readonly total: number;
  readonly #before: Float64Array;

  constructor(blocks: readonly Block[], measure: (block: Block, place: number) => number) {
    const before = new Float64Array(blocks.length + 1);
    for (let i = 0; i < blocks.length; i++) before[i + 1] = before[i] + measure(blocks[i], i);
    this.#before = before;
    this.total = before[blocks.length];
  }

  between(first: number, end: number): number {
    const before = this.#before;
    return before[Math.min(end, before.length - 1)] - before[Math.max(first, 0)];
  }

  in({ first, end }: { first: number; end: number }): number {
    return this.#before[end] - this.#before[first];
  }
}

/** Numbers the distinct keys, so that measures can be summed over those that are equal. */
export class Groups {
  readonly #groupOf: Int32Array;

  constructor(keys: readonly number[]) {
    const firsts = new Map<number, number>();
    this.#groupOf = new Int32Array(keys.length);
    for (let i = 0; i < keys.length; i++) {
      // Small integers are quicker keys.
      const first = firsts.get(keys[i] & 0x3fffffff);
      if (first === undefined) firsts.set(keys[i] & 0x3fffffff, i);
      this.#groupOf[i] = first ?? i;
    }
  }

  firstLike(place: number): number {
    return this.#groupOf[place];
  }

  /** For each member, the sum over its group. */
  sum(measure: (place: number) => number): Float64Array {
    const groupOf = this.#groupOf;
    const sums = new Float64Array(groupOf.length);
    for (let i = 0; i < sums.length; i++) sums[groupOf[i]] += measure(i);
    for (let i = 0; i < sums.length; i++) sums[i] = sums[groupOf[i]];
    return sums;
  }
}

export function ratio(part: number, whole: number): number {
  return whole > 1e-6 ? part / whole : 0;
}
