// "7z Format description" (7zFormat.txt in the LZMA SDK): the StreamsInfo structure.

import { ByteReader, bufferOf } from '@weblode/extract-core/binary';
import { damaged } from '../damage.js';

export const START_HEADER_SIZE = 32;
export const END = 0x00;
const PACK_INFO = 0x06;
const UNPACK_INFO = 0x07;
const SUBSTREAMS_INFO = 0x08;
const SIZE = 0x09;
const CRC = 0x0a;
const FOLDER = 0x0b;
const UNPACK_SIZE = 0x0c;
const STREAM_COUNT = 0x0d;
const MAX_CODERS = 64;

export interface Coder {
  /** In hexadecimal. */
  readonly method: string;
  readonly properties: Buffer;
  readonly inputCount: number;
  /** Of its output. */
  size: number;
}

/** The data of one file. */
export interface Substream {
  readonly size: number;
  crc: number | null;
}

/** A solid block, which the format calls a folder: files that are packed as one stream. */
export interface Block {
  readonly coders: Coder[];
  /** For an input's number, the coder whose output feeds it. Other inputs read the file. */
  readonly bindings: Map<number, number>;
  /** The coder whose output is the block's. */
  readonly last: number;
  start: number;
  end: number;
  substreams: Substream[];
}

export function readStreams(fields: Fields): Block[] {
  const offsets = fields.accept(PACK_INFO) ? readPackOffsets(fields) : [];
  const blocks = fields.accept(UNPACK_INFO) ? readBlocks(fields) : [];
  let used = 0;
  for (const block of blocks) {
    block.start = offsets[used];
    used += packedCount(block.coders, block.bindings);
    if (!(used < offsets.length)) throw damaged('7z header');
    block.end = offsets[used];
  }
  if (fields.accept(SUBSTREAMS_INFO)) readSubstreams(fields, blocks);
  fields.expect(END);
  return blocks;
}

function readPackOffsets(fields: Fields): number[] {
  const offsets = [START_HEADER_SIZE + fields.number()];
  const count = fields.count();
  fields.expect(SIZE);
  for (let i = 0; i < count; i++) offsets.push(offsets[i] + fields.number());
  if (fields.accept(CRC)) fields.checksums(count);
  fields.expect(END);
  return offsets;
}

function readBlocks(fields: Fields): Block[] {
  fields.expect(FOLDER);
  const count = fields.count();
  fields.expect(0);
  const blocks = fields.list(count, () => readBlock(fields));
  fields.expect(UNPACK_SIZE);
  for (const coder of blocks.flatMap(({ coders }) => coders)) coder.size = fields.number();
  const crcs = fields.accept(CRC) ? fields.checksums(count) : [];
  blocks.forEach((block, i) => {
    block.substreams = [{ size: block.coders[block.last].size, crc: crcs[i] ?? null }];
  });
  fields.expect(END);
  return blocks;
}

function readBlock(fields: Fields): Block {
  const count = fields.count();
  if (count < 1 || count > MAX_CODERS) throw damaged('7z header');
  const coders = fields.list(count, () => readCoder(fields));
  const bindings = new Map(
    fields.list(count - 1, () => [fields.number(), fields.number()] as const),
  );
  const bound = new Set(bindings.values());
  const packed = packedCount(coders, bindings);
  if (packed < 1 || bound.size < count - 1 || Math.max(...bound) >= count)
    throw damaged('7z header');
  if (packed > 1) fields.list(packed, () => fields.number());
  const last = coders.findIndex((_, i) => !bound.has(i));
  return { coders, bindings, last, start: 0, end: 0, substreams: [] };
}

function readCoder(fields: Fields): Coder {
  const flags = fields.u8();
  const method = bufferOf(fields.take(flags & 0x0f)).toString('hex');
  const [inputCount, outputCount] = flags & 0x10 ? [fields.number(), fields.number()] : [1, 1];
  if (outputCount !== 1 || inputCount > MAX_CODERS) throw damaged('7z header');
  return {
    method,
    inputCount,
    properties: bufferOf(fields.take(flags & 0x20 ? fields.number() : 0)),
    size: 0,
  };
}

function packedCount(coders: readonly Coder[], bindings: Block['bindings']): number {
  return coders.reduce((sum, { inputCount }) => sum + inputCount, 0) - bindings.size;
}

function readSubstreams(fields: Fields, blocks: readonly Block[]): void {
  const hasCounts = fields.accept(STREAM_COUNT);
  const counts = blocks.map(() => (hasCounts ? fields.count() : 1));
  fields.accept(SIZE);
  blocks.forEach((block, i) => {
    if (counts[i] === 1) return;
    let left = block.substreams[0].size;
    block.substreams = fields.list(counts[i], (index) => {
      const size = index < counts[i] - 1 ? fields.number() : left;
      if (size > left) throw damaged('7z header');
      left -= size;
      return { size, crc: null };
    });
  });
  if (fields.accept(CRC)) {
    const unchecked = blocks.flatMap(({ substreams }) =>
      substreams.filter(({ crc }) => crc === null),
    );
    for (const [i, crc] of fields.checksums(unchecked.length).entries()) unchecked[i].crc = crc;
  }
  fields.expect(END);
}

/** Reads the values that a 7z header is made of. Reading past the end throws `malformed`. */
export class Fields extends ByteReader {
  /** The leading one bits of the first byte count the bytes that follow. */
  number(): number {
    const first = this.u8();
    let value = 0;
    for (let i = 0; i < 8; i++) {
      const flag = 0x80 >> i;
      if (!(first & flag)) return value + (first & (flag - 1)) * 256 ** i;
      value += this.u8() * 256 ** i;
    }
    return value;
  }

  /** A count of items. Each takes at least a bit somewhere, which bounds what is allocated. */
  count(): number {
    const count = this.number();
    if (count > this.bytes.length * 8) throw damaged('7z header');
    return count;
  }

  list<Item>(count: number, read: (index: number) => Item): Item[] {
    return Array.from({ length: count }, (_, index) => read(index));
  }

  /** Steps over this property id if it comes next. */
  accept(id: number): boolean {
    const isNext = this.bytes[this.position] === id;
    if (isNext) this.position++;
    return isNext;
  }

  expect(id: number): void {
    if (!this.accept(id)) throw damaged('7z header');
  }

  flags(count: number): boolean[] {
    const bytes = this.take(Math.ceil(count / 8));
    return this.list(count, (i) => (bytes[i >> 3] & (0x80 >> (i & 7))) !== 0);
  }

  /** Which of `count` items have a value. */
  defined(count: number): boolean[] {
    return this.u8() ? this.list(count, () => true) : this.flags(count);
  }

  checksums(count: number): (number | null)[] {
    return this.defined(count).map((isDefined) => (isDefined ? this.u32() : null));
  }
}
