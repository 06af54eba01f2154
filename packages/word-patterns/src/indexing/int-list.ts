/** A growing list of 32-bit integers, at four bytes each. */
export class IntList {
  items = new Int32Array(256);
  length = 0;

  push(value: number): void {
    if (this.length === this.items.length) this.reserve(1);
    this.items[this.length++] = value;
  }

  /** Makes room for `count` more items, which may replace `items`. */
  reserve(count: number): void {
    if (this.length + count <= this.items.length) return;
    const larger = new Int32Array(Math.max(this.length + count, 2 * this.items.length));
    larger.set(this.items.subarray(0, this.length));
    this.items = larger;
  }

  toArray(): Int32Array {
    return this.items.slice(0, this.length);
  }
}
