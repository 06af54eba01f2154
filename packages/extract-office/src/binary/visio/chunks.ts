// The leaves of a drawing are runs of chunks. A trailer follows some, and no field gives its size.
import { ByteReader } from '@weblode/extract-core/binary';

export interface Chunk {
  readonly type: number;
  readonly body: Uint8Array;
}

interface Header {
  readonly type: number;
  readonly length: number;
  readonly trailerSize: number;
}

const VISIO_2000_LISTS = new Set([
  0x0d, 0x2c, 0x64, 0x65, 0x66, 0x67, 0x68, 0x69, 0x6a, 0x6b, 0x6c, 0x6d, 0x6e, 0x6f, 0x70, 0x71,
  0x72, 0x73, 0x76,
]);
const VISIO_2003_LISTS = new Set([0x2c, 0x65, 0x66, 0x69, 0x6a, 0x6b, 0x70, 0x71]);
const SEPARATED = new Set([
  0x64, 0x65, 0x66, 0x69, 0x6a, 0x6b, 0x6f, 0x71, 0x92, 0xa9, 0xb4, 0xb6, 0xb9, 0xc7,
]);
const WITHOUT_TRAILER = new Set([0x1f, 0x2d, 0xc9, 0xd1]);

export function* chunksOf(block: Uint8Array, version: number): Generator<Chunk> {
  const reader = new ByteReader(block);
  const headerSize = version < 6 ? 12 : 19;
  for (;;) {
    while (block[reader.position] === 0) reader.skip(1);
    if (reader.remaining < headerSize) return;
    const { type, length, trailerSize } = readHeader(reader, version);
    yield { type, body: reader.take(Math.min(length, reader.remaining)) };
    reader.skip(trailerSize);
  }
}

function readHeader(reader: ByteReader, version: number): Header {
  if (version < 6) return { type: reader.u16(), length: reader.skip(6).u32(), trailerSize: 0 };
  const type = reader.u32();
  const isList = reader.skip(4).u32() !== 0;
  const length = reader.u32();
  const level = reader.u16();
  const flags = reader.u8();
  if (WITHOUT_TRAILER.has(type)) return { type, length, trailerSize: 0 };
  if (version === 6)
    return { type, length, trailerSize: isList || VISIO_2000_LISTS.has(type) ? 8 : 0 };
  const isSeparated =
    isList ||
    SEPARATED.has(type) ||
    (level === 2 && (flags === 0x55 || (flags === 0x54 && type === 0xaa))) ||
    (level === 3 && flags !== 0x50 && flags !== 0x54);
  return {
    type,
    length,
    trailerSize: (isList || VISIO_2003_LISTS.has(type) ? 8 : 0) + (isSeparated ? 4 : 0),
  };
}
