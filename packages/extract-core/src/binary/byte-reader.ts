import { ExtractError } from '../errors.js';

/**
 * A little-endian cursor over bytes. Reading past the end throws a `malformed` `ExtractError`, so a
 * parser can follow the lengths and offsets in a file without checking each one.
 */
export class ByteReader {
  readonly bytes: Uint8Array;
  position: number;

  constructor(bytes: Uint8Array, position: number = 0) {
    this.bytes = bytes;
    this.position = position;
  }

  get remaining(): number {
    return this.bytes.length - this.position;
  }

  seek(position: number): this {
    this.position = position;
    return this;
  }

  skip(length: number): this {
    this.position += length;
    return this;
  }

  u8(): number {
    return this.bytes[this.#advance(1)];
  }

  u16(): number {
    const at = this.#advance(2);
    return this.bytes[at] | (this.bytes[at + 1] << 8);
  }

  i16(): number {
    return (this.u16() << 16) >> 16;
  }

  i32(): number {
    const at = this.#advance(4);
    const { bytes } = this;
    return bytes[at] | (bytes[at + 1] << 8) | (bytes[at + 2] << 16) | (bytes[at + 3] << 24);
  }

  u32(): number {
    return this.i32() >>> 0;
  }

  /** Exact up to 2^53. */
  u64(): number {
    return this.u32() + this.u32() * 2 ** 32;
  }

  f64(): number {
    DOUBLE.setInt32(0, this.i32(), true);
    DOUBLE.setInt32(4, this.i32(), true);
    return DOUBLE.getFloat64(0, true);
  }

  /** A Windows FILETIME, or undefined for the values that stand for "never". */
  fileTime(): Date | undefined {
    const date = new Date(Math.round(this.u64() / 10_000) + FILE_TIME_EPOCH);
    const year = date.getUTCFullYear();
    return year > 1601 && year < 4500 ? date : undefined;
  }

  /** A GUID in upper case, without braces. */
  guid(): string {
    const bytes = Buffer.from(this.take(16));
    bytes.subarray(0, 4).swap32();
    bytes.subarray(4, 8).swap16();
    return bytes
      .toString('hex')
      .toUpperCase()
      .replace(/(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
  }

  /** The next bytes, as a view and not a copy. */
  take(length: number): Uint8Array {
    const at = this.#advance(length);
    return this.bytes.subarray(at, at + length);
  }

  /** As `take`, but a length that overshoots is cut to what there is. */
  takeAtMost(length: number): Uint8Array {
    return this.take(Math.min(length, this.remaining));
  }

  /** A number of seven bits a byte, low bits first. Infinity if the bytes end before it does. */
  varint(): number {
    for (let value = 0, scale = 1; this.remaining > 0 && scale < 2 ** 70; scale *= 128) {
      const byte = this.bytes[this.position++];
      value += (byte & 0x7f) * scale;
      if (byte < 0x80) return value;
    }
    return Infinity;
  }

  /** The bytes before the next zero byte, which is passed too. */
  takeUntilZero(): Uint8Array {
    const bytes = this.take(this.bytes.indexOf(0, this.position) - this.position);
    this.position++;
    return bytes;
  }

  /** The next `length` UTF-16 code units. */
  utf16(length: number): string {
    return decodeUtf16(this.take(length * 2));
  }

  #advance(length: number): number {
    const at = this.position;
    if (!(at >= 0 && length >= 0 && at + length <= this.bytes.length)) {
      throw new ExtractError(
        'malformed',
        'A record points outside its stream, so the file is damaged. Open it in the program that wrote it and save it again.',
      );
    }
    this.position = at + length;
    return at;
  }
}

const DOUBLE = new DataView(new ArrayBuffer(8));
const FILE_TIME_EPOCH = Date.UTC(1601, 0, 1);
const UTF_16 = new TextDecoder('utf-16le', { ignoreBOM: true });

/** Decodes little-endian UTF-16, ignoring an odd last byte. */
export function decodeUtf16(bytes: Uint8Array): string {
  return UTF_16.decode(bytes.length % 2 === 0 ? bytes : bytes.subarray(0, -1));
}

/** Each byte as the character of that code. */
export function decodeLatin1(bytes: Uint8Array): string {
  return bufferOf(bytes).toString('latin1');
}

/** What a field holds that is ended, or padded, by zeros. */
export function beforeZero(text: string): string {
  return text.split('\0', 1)[0];
}

/** Views bytes as a `Buffer`, without copying them. */
export function bufferOf(bytes: Uint8Array): Buffer {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
}
