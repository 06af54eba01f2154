/** Room for the matches of the nodes that are waiting. Lowering `top` frees it. */
export class PositionStack {
  items: Int32Array;
  /** Runs parallel to `items`. */
  places: Int32Array;
  top = 0;

  constructor(capacity = 1 << 12) {
    this.items = new Int32Array(capacity);
    this.places = new Int32Array(capacity);
  }

  /**
   * Claims `count` slots of `items` and returns the first. A full array is replaced without
   * copying, since matches refer to the array that they were written to.
   */
  claim(count: number): number {
    const from = this.top;
    this.top += count;
    if (this.top > this.items.length) {
      this.items = new Int32Array(2 * this.top);
      this.places = new Int32Array(2 * this.top);
    }
    return from;
  }
}
