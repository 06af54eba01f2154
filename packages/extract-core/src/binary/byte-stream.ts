import { ExtractError } from '../errors.js';
import { createHolding, type Limits } from '../limits.js';
import type { Seekable } from '../resource.js';
import { bufferOf } from './byte-reader.js';
export type Chunks = AsyncIterable<Uint8Array>;

const READ_SIZE = 2 ** 16;

export function cutShort(): ExtractError {
  return new ExtractError('truncated', 'The file ends before its data does.');
}

/** The bytes of a file from `start` to `end`, or to where the file ends. */
export async function* chunksOf(file: Seekable, start: number, end: number): Chunks {
  for (let at = start; at < Math.min(end, file.size); at += READ_SIZE) {
    yield await file.read(at, Math.min(READ_SIZE, end - at));
  }
}

/** @throws {ExtractError} `limit-exceeded` past `limits.maxHeldBytes`. */
export async function joinChunks(stream: Chunks, limits: Limits): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  const hold = createHolding(limits);
  for await (const chunk of stream) {
    hold(chunk.length);
    chunks.push(chunk);
  }
  return chunks.length === 1 ? chunks[0] : Buffer.concat(chunks);
}

/** Reads a stream by the byte count, and never closes it. Once it has failed, every read fails. */
export class ByteStream {
  /** How many bytes have been read. */
  position = 0;
  /** Null until the end has been seen. */
  size: number | null = null;
  readonly #chunks: AsyncIterator<Uint8Array>;
  #held: Uint8Array = new Uint8Array(0);
  #failure: { readonly error: unknown } | null = null;

  constructor(chunks: Chunks) {
    this.#chunks = chunks[Symbol.asyncIterator]();
  }

  async isAtEnd(): Promise<boolean> {
    if (this.#failure) throw this.#failure.error;
    try {
      while (this.#held.length === 0 && this.size === null) {
        const { done, value } = await this.#chunks.next();
        if (done) this.size = this.position;
        else this.#held = value;
      }
      return this.#held.length === 0;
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

  /** As `readUpTo`, but the bytes are still to be read. */
  async peek(length: number): Promise<Buffer> {
    const bytes = await this.readUpTo(length);
    this.unread(bytes);
    return bytes;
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

  async *rest(chunkSize: number = Infinity): AsyncGenerator<Uint8Array> {
    while (!(await this.isAtEnd())) yield await this.some(chunkSize);
  }
}
