import type { Attributes } from './tree.js';

/** No table that people read is wider, and a span must not multiply the output without bound. */
const MAX_COLUMNS_SPANNED = 64;

/** Finds the column of each cell of one table, past those that spanning cells cover. */
export class Columns {
  /** For each column, the first row that no cell from above covers. */
  #freeFrom: number[] = [];
  #row = 0;
  #next = 0;

  /** Places the next cell of the row, and gives its column, from 0. */
  place({ colspan, rowspan }: Attributes): number {
    const limit = Math.min(this.#next + MAX_COLUMNS_SPANNED, this.#freeFrom.length);
    while (this.#next < limit && this.#freeFrom[this.#next] > this.#row) this.#next++;
    const column = this.#next;
    const width = colspan === undefined ? 1 : Number.parseInt(colspan, 10) || 1;
    this.#next += Math.min(Math.max(width, 1), MAX_COLUMNS_SPANNED);
    if (rowspan === undefined) return column;
    const height = rowspan === '0' ? Number.POSITIVE_INFINITY : Number.parseInt(rowspan, 10);
    for (let at = column; at < this.#next; at++) this.#freeFrom[at] = this.#row + height;
    return column;
  }

  endRow(): void {
    this.#row++;
    this.#next = 0;
  }

  /** A span stops at the end of its `thead`, `tbody` or `tfoot`. */
  endGroup(): void {
    this.#freeFrom = [];
  }
}
