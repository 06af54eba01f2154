import { crc32 } from 'node:zlib';
import type { Chunks } from '../byte-stream.js';
import { damaged } from '../damage.js';

/** Passes chunks on, and throws at the end if they do not have this CRC-32. */
export async function* verified(
  chunks: Chunks,
  expected: number | null,
): AsyncGenerator<Uint8Array> {
  let crc = 0;
  for await (const chunk of chunks) {
    if (chunk.length > 0) crc = crc32(chunk, crc);
    yield chunk;
  }
  if (expected !== null && crc !== expected) throw damaged('data');
}
