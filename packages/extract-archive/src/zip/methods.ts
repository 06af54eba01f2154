import type { Limits } from '@weblode/extract-core';
import { ByteStream, type Chunks } from '../byte-stream.js';
import { inflate } from '../codecs/deflate.js';
import { unsupported } from '../damage.js';

/** Unpacks an entry's data by its method number (APPNOTE 4.4.5), loading rare codecs on demand. */
export async function* unpack(
  packed: Chunks,
  method: number,
  size: number,
  limits: Limits,
): AsyncGenerator<Uint8Array> {
  switch (method) {
    case 0:
      return yield* packed;
    case 8:
      return yield* inflate(packed);
    case 9:
      return yield* (await import('../codecs/deflate64.js')).inflate64(packed);
    case 12:
      return yield* (await import('../codecs/bzip2.js')).bunzip2(packed);
    case 14: {
      const input = new ByteStream(packed);
      const properties = await input.read((await input.read(4)).readUInt16LE(2));
      return yield* (await import('../codecs/lzma/streams.js')).unlzma(
        input,
        properties,
        size,
        limits,
      );
    }
    case 93:
      return yield* (await import('../codecs/zstd.js')).unzstd(packed, limits);
    case 95:
      return yield* (await import('../codecs/xz.js')).unxz(packed, limits);
    default:
      throw unsupported(`ZIP compression method ${method}`);
  }
}
