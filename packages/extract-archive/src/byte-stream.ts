import type { Limits } from '@weblode/extract-core';
import { cutShort } from './damage.js';

export type Chunks = AsyncIterable<Uint8Array>;

/**
 * Unpacks a stream in bounded memory, a piece at a time as the reader asks. Damage is thrown as an
 * `ExtractError`, after the data that precedes it. No chunk is changed once it has been given.
 */
export type Decompress = (packed: Chunks, limits: Limits) => Chunks;

/** Views bytes as a `Buffer`, without copying them. */
export function bufferOf(bytes: Uint8Array): Buffer {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
}

/** Reads a stream of chunks by the byte count. Once the stream has failed, every read fails. */
export class ByteStream {
  /** How many bytes have been read. */
  position = 0;
  readonly #chunks: AsyncIterator<Uint8Array>;
  #held: Uint8Array = new Uint8Array(0);
  #failure: { readonly error: unknown } | null = null;

  constructor(chunks: Chunks) {
    this.#chunks = chunks[Symbol.asyncIterator]();
  }

  async isAtEnd(): Promise<boolean> {
    if (this.#failure) throw this.#failure.error;
    try {
      while (this.#held.length === 0) {
        const { done, value } = await this.#chunks.next();
        if (done) return true;
        this.#held = value;
      }
      return false;
    } catch (error) {
      this.#failure = { error };
      throw error;
    }
  }

  /** At least one byte and at most `limit`, without a copy. Throws `truncated` at the end. */
  async some(limit: number): Promise<Uint8Array> {
    if (this.#held.length === 0 && (await this.isAtEnd())) throw cutShort();
    const bytes = this.#held.subarray(0, Math.min(limit, this.#held.length));
    this.#held = this.#held.subarray(bytes.length);
    this.position += bytes.length;
    return bytes;
  }

  /** Exactly `length` bytes. Throws `truncated` if there are fewer. */
  async read(length: number): Promise<Buffer> {
    const bytes = await this.readUpTo(length);
    if (bytes.length < length) throw cutShort();
    return bytes;
  }

  /** `length` bytes, or all that are left. */
  async readUpTo(length: number): Promise<Buffer> {
    const parts: Uint8Array[] = [];
    const end = this.position + length;
    while (this.position < end && !(await this.isAtEnd()))
      parts.push(await this.some(end - this.position));
    return parts.length === 1 ? bufferOf(parts[0]) : Buffer.concat(parts);
  }

  /** Puts back the tail of what was last read. */
  unread(bytes: Uint8Array): void {
    this.#held = this.#held.length > 0 ? Buffer.concat([bytes, this.#held]) : bytes;
    this.position -= bytes.length;
  }

  /** The bytes from here to the position `end`. */
  async *until(end: number): AsyncGenerator<Uint8Array> {
    while (this.position < end) yield await this.some(end - this.position);
  }

  async skipTo(end: number): Promise<void> {
    while (this.position < end) await this.some(end - this.position);
  }

  async *rest(): AsyncGenerator<Uint8Array> {
    while (!(await this.isAtEnd())) yield await this.some(Infinity);
  }
}
