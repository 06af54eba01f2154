import { cutShort } from '../damage.js';

/** Reads bits from the most significant down, at most 24 at a time. */
export class BitReader {
  readonly bytes: Uint8Array;
  /** In bits. */
  position: number;

  constructor(bytes: Uint8Array, position: number) {
    this.bytes = bytes;
    this.position = position;
  }

  /** Past the end, it sees zeros. */
  peek(count: number): number {
    const { bytes, position } = this;
    const at = position >> 3;
    const word = (bytes[at] << 24) | (bytes[at + 1] << 16) | (bytes[at + 2] << 8) | bytes[at + 3];
    return (word << (position & 7)) >>> (32 - count);
  }

  skip(count: number): void {
    this.position += count;
    if (this.position > this.bytes.length * 8) throw cutShort();
  }

  read(count: number): number {
    const value = this.peek(count);
    this.skip(count);
    return value;
  }
}
