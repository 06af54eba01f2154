/// <reference path="./unbzip2-stream.d.ts" />
// We ask the library for one block at a time: its stream would unpack all that it holds in one call.

import { ExtractError } from '@weblode/extract-core';
import { ByteStream, type Chunks, cutShort } from '@weblode/extract-core/binary';
import bitIterator from 'unbzip2-stream/lib/bit_iterator.js';
import bzip2 from 'unbzip2-stream/lib/bzip2.js';
import { damaged } from '../damage.js';

const CHUNK_SIZE = 2 ** 16;

/** Unpacks bzip2, of one stream or many. */
export async function* bunzip2(packed: Chunks): AsyncGenerator<Uint8Array> {
  const input = new ByteStream(packed);
  let header = await input.read(4);
  if (!isHeader(header)) throw damaged('bzip2 header');
  // Like bzip2 itself, we ignore anything after the last stream.
  for (; isHeader(header); header = await input.readUpTo(4)) {
    yield* readStream(input, bzip2.header(bitIterator(() => header)) * 100_000);
  }
}

function isHeader(bytes: Buffer): boolean {
  return /^BZh[1-9]/.test(bytes.toString('latin1'));
}

async function* readStream(input: ByteStream, blockSize: number): AsyncGenerator<Uint8Array> {
  // Blocks do not state their packed size, so we hold the most that one can take: 20 bits a symbol.
  const lookAhead = blockSize * 2.5 + CHUNK_SIZE;
  const start = input.position;
  let current: Uint8Array = new Uint8Array(0);
  const waiting: Uint8Array[] = [current];
  const bits = bitIterator((): Uint8Array => {
    if (waiting.length === 0) throw cutShort();
    current = waiting.shift() as Uint8Array;
    return current;
  });
  const unused = (): number => input.position - start - bits.bytesRead;
  const work = new Int32Array(blockSize);
  for (let crc: number | null = 0; crc !== null; ) {
    while (unused() < lookAhead && !(await input.isAtEnd()))
      waiting.push(await input.some(lookAhead));
    const chunks: Uint8Array[] = [new Uint8Array(CHUNK_SIZE)];
    let [chunk, size] = [chunks[0], 0];
    const write = (byte: number): void => {
      if (size === CHUNK_SIZE) {
        [chunk, size] = [new Uint8Array(CHUNK_SIZE), 0];
        chunks.push(chunk);
      }
      chunk[size++] = byte;
    };
    try {
      crc = bzip2.decompress(bits, write, work, blockSize, crc);
    } catch (error) {
      throw error instanceof ExtractError ? error : damaged('bzip2 data');
    }
    yield* chunks.with(-1, chunk.subarray(0, size));
  }
  const rest = Buffer.concat([current, ...waiting]);
  input.unread(rest.subarray(rest.length - unused()));
}
