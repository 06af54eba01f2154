import { Readable } from 'node:stream';
import { createInflateRaw, inflateRawSync } from 'node:zlib';

const CHUNK_SIZE = 2 ** 16;
const SPARE_BYTES = 1024;
const MAX_AT_ONCE = 2 ** 20;

/** Inflates a small entry without a stream's cost; null if it is damaged or not small after all. */
export function inflateAtOnce(compressed: Uint8Array, claimedSize: number): Uint8Array | null {
  try {
    // With room to spare, the output is one piece that needs no joining.
    const chunkSize = claimedSize + SPARE_BYTES;
    return inflateRawSync(compressed, { maxOutputLength: MAX_AT_ONCE, chunkSize });
  } catch {
    return null;
  }
}

/** Whether an entry of this size is worth trying with {@link inflateAtOnce}. */
export function isSmall(size: number): boolean {
  return size <= MAX_AT_ONCE;
}

/** Inflates raw DEFLATE data in constant memory. */
export async function* inflate(compressed: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  const input = Readable.from(compressed, { highWaterMark: 1 });
  const inflater = createInflateRaw({ chunkSize: CHUNK_SIZE });
  input.on('error', (error) => inflater.destroy(error));
  try {
    yield* input.pipe(inflater);
  } finally {
    input.destroy();
  }
}
