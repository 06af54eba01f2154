import { crc32 } from 'node:zlib';
import type { Limits } from '@weblode/extract-core';
import type { Chunks } from '@weblode/extract-core/binary';
import { damaged } from '../damage.js';

/** The codecs that need nothing but their data. */
const CODECS = {
  deflate: async () => (await import('./deflate.js')).inflate,
  deflate64: async () => (await import('./deflate64.js')).inflate64,
  gzip: async () => (await import('./gzip.js')).gunzip,
  bzip2: async () => (await import('./bzip2.js')).bunzip2,
  xz: async () => (await import('./xz.js')).unxz,
  zstd: async () => (await import('./zstd.js')).unzstd,
};

export type Codec = keyof typeof CODECS;

/**
 * Unpacks a stream in bounded memory, a piece at a time as the reader asks. Damage is thrown as an
 * `ExtractError`, after the data that precedes it. No chunk is changed once it has been given.
 */
export async function* unpack(codec: Codec, packed: Chunks, limits: Limits): Chunks {
  yield* (await CODECS[codec]())(packed, limits);
}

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
