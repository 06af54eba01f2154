import { ByteReader } from '@weblode/extract-core/binary';
import { damaged } from '../damage.js';

/** Reads the values that a 7z header is made of. Reading past the end throws `malformed`. */
export class Fields extends ByteReader {
  /** The leading one bits of the first byte count the bytes that follow. */
  number(): number {
    const first = this.u8();
    let value = 0;
    for (let i = 0; i < 8; i++) {
      const flag = 0x80 >> i;
      if (!(first & flag)) return value + (first & (flag - 1)) * 256 ** i;
      value += this.u8() * 256 ** i;
    }
    return value;
  }

  /** A count of items. Each takes at least a bit somewhere, which bounds what is allocated. */
  count(): number {
    const count = this.number();
    if (count > this.bytes.length * 8) throw damaged('7z header');
    return count;
  }

  list<Item>(count: number, read: (index: number) => Item): Item[] {
    return Array.from({ length: count }, (_, index) => read(index));
  }

  /** Steps over this property id if it comes next. */
  accept(id: number): boolean {
    const isNext = this.bytes[this.position] === id;
    if (isNext) this.position++;
    return isNext;
  }

  expect(id: number): void {
    if (!this.accept(id)) throw damaged('7z header');
  }

  flags(count: number): boolean[] {
    const bytes = this.take(Math.ceil(count / 8));
    return this.list(count, (i) => (bytes[i >> 3] & (0x80 >> (i & 7))) !== 0);
  }

  /** Which of `count` items have a value. */
  defined(count: number): boolean[] {
    return this.u8() ? this.list(count, () => true) : this.flags(count);
  }

  checksums(count: number): (number | null)[] {
    return this.defined(count).map((isDefined) => (isDefined ? this.u32() : null));
  }
}
