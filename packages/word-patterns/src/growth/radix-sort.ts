const BITS = 11;
const MASK = (1 << BITS) - 1;
const LEAST_FOR_RADIX = 192;

/** Sorts positions and ranks, in linear time. */
export class RadixSorter {
  private readonly counts = new Int32Array(MASK + 2);
  private readonly limit: number;
  private spare = new Int32Array(0);

  /** @param limit Every value is from 0 up to this. */
  constructor(limit: number) {
    this.limit = limit;
  }

  sort(values: Int32Array): void {
    if (values.length < LEAST_FOR_RADIX) {
      values.sort();
      return;
    }
    if (this.spare.length < values.length) this.spare = new Int32Array(2 * values.length);
    let source = values;
    let target: Int32Array = this.spare.subarray(0, values.length);
    for (let shift = 0; 2 ** shift < this.limit; shift += BITS) {
      this.distribute(source, target, shift);
      [source, target] = [target, source];
    }
    if (source !== values) values.set(source);
  }

  private distribute(source: Int32Array, target: Int32Array, shift: number): void {
    const counts = this.counts.fill(0);
    for (let i = 0; i < source.length; i++) counts[((source[i] >> shift) & MASK) + 1]++;
    for (let digit = 1; digit <= MASK; digit++) counts[digit] += counts[digit - 1];
    for (let i = 0; i < source.length; i++)
      target[counts[(source[i] >> shift) & MASK]++] = source[i];
  }
}
