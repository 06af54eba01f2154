// A drawing is a tree of blocks that point at each other. Microsoft has published no specification;
// the layout is the one that the Document Liberation Project worked out.
import { ByteReader } from '@weblode/extract-core/binary';

export interface Pointer {
  readonly type: number;
  readonly offset: number;
  readonly length: number;
  readonly isCompressed: boolean;
  readonly holds: 'pointers' | 'chunks' | 'data';
}

export const BlockType = { root: 0x14, page: 0x15, colours: 0x16 } as const;
const CHUNK_FORMATS = [0x8, 0xc, 0xd];
const POINTER_FORMAT = 0x5;
/** Before Visio 2000, each type of block has its list of pointers at a fixed place. */
const OLD_LIST_OFFSETS: Readonly<Record<number, number>> = {
  20: 0x82,
  21: 0x42,
  24: 0x2e,
  26: 0x12,
  29: 0x1e,
  30: 0x36,
};

export function readPointer(reader: ByteReader, version: number): Pointer {
  const type = version < 6 ? reader.u16() & 0xff : reader.u32();
  const oldFormat = version < 6 ? reader.u16() & 0xff : undefined;
  const offset = reader.skip(4).u32();
  const length = reader.u32();
  const format = oldFormat ?? reader.u16();
  const hasPointers = format >> 4 === POINTER_FORMAT && type !== BlockType.colours;
  const holds = hasPointers ? 'pointers' : CHUNK_FORMATS.includes(format >> 4) ? 'chunks' : 'data';
  return { type, offset, length, isCompressed: (format & 2) !== 0, holds };
}

/** The blocks that a block points at, in the order that the drawing shows them. */
export function childrenOf(
  { type, isCompressed }: Pointer,
  block: Uint8Array,
  version: number,
): Pointer[] {
  const start = isCompressed ? 4 : 0;
  const reader = new ByteReader(block, start);
  let orderLength = 0;
  let count: number;
  if (version < 6) count = reader.skip(OLD_LIST_OFFSETS[type] ?? (type > 0x45 ? 0x1e : 0xa)).u16();
  else {
    orderLength = reader.seek(start + reader.u32() - 4).u32();
    count = reader.u32();
    reader.skip(4);
  }
  const pointers: Pointer[] = [];
  while (pointers.length < count) pointers.push(readPointer(reader, version));
  const order: number[] = [];
  while (order.length < orderLength && reader.remaining >= 4) order.push(reader.u32());
  return [...new Set([...order, ...pointers.keys()])]
    .map((index) => pointers[index])
    .filter((pointer) => pointer?.type > 0);
}

// The leaves of a drawing are runs of chunks. A trailer follows some, and no field gives its size.

export interface Chunk {
  readonly type: number;
  readonly body: Uint8Array;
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
    if (version < 6) yield { type: reader.u16(), body: reader.takeAtMost(reader.skip(6).u32()) };
    else {
      const type = reader.u32();
      const isList = reader.skip(4).u32() !== 0;
      const length = reader.u32();
      const level = reader.u16();
      const flags = reader.u8();
      yield { type, body: reader.takeAtMost(length) };
      if (WITHOUT_TRAILER.has(type)) continue;
      if (isList || (version === 6 ? VISIO_2000_LISTS : VISIO_2003_LISTS).has(type)) reader.skip(8);
      if (version > 6 && (isList || isSeparated(type, level, flags))) reader.skip(4);
    }
  }
}

function isSeparated(type: number, level: number, flags: number): boolean {
  if (level === 2 && (flags === 0x55 || (flags === 0x54 && type === 0xaa))) return true;
  return SEPARATED.has(type) || (level === 3 && flags !== 0x50 && flags !== 0x54);
}
