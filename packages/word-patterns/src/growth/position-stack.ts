/** Room for the matches of the nodes that are waiting. Lowering `top` frees it. */
export class PositionStack {
  items = new Int32Array(1 << 12);
  /** Runs parallel to `items`. */
  places = new Int32Array(this.items.length);
  top = 0;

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
