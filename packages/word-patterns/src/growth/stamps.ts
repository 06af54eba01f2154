/** Marks that are all cleared at once by moving on to the next stamp. */
export class Stamps {
  readonly marks: Int32Array;
  private last = 0;

  constructor(size: number) {
    this.marks = new Int32Array(size);
  }

  /** Reserves `count` stamps above every mark so far, and returns the first. */
  take(count: number): number {
    if (this.last + count >= 2 ** 30) {
      this.marks.fill(0);
      this.last = 0;
    }
    const first = this.last + 1;
    this.last += count;
    return first;
  }
}
