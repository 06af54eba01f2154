// "The .xz File Format", version 1.2 (Collin and Pavlov).

import { createHash } from 'node:crypto';
import { crc32 } from 'node:zlib';
import type { Limits } from '@weblode/extract-core';
import { ByteReader, ByteStream, type Chunks } from '@weblode/extract-core/binary';
import { damaged, unsupported } from '../damage.js';
import { undoDelta, undoX86 } from './filters.js';
import { unlzma2 } from './lzma/streams.js';

const MAGIC = '\xfd7zXZ\0';
const STREAM_HEADER_SIZE = 12;
const INDEX_CRC_AND_FOOTER_SIZE = 16;
const DELTA = 0x03;
const X86 = 0x04;
const LZMA2 = 0x21;

interface Filter {
  readonly id: number;
  readonly properties: Uint8Array;
}

/** Unpacks xz, of one stream or many. */
export async function* unxz(packed: Chunks, limits: Limits): AsyncGenerator<Uint8Array> {
  const input = new ByteStream(packed);
  do {
    const header = await input.read(STREAM_HEADER_SIZE);
    if (header.toString('latin1', 0, MAGIC.length) !== MAGIC) throw damaged('xz header');
    for await (const filters of readBlockHeaders(input))
      yield* readBlock(input, filters, header[7] & 15, limits);
    await skipIndex(input);
  } while (await skipStreamPadding(input));
}

async function* readBlock(
  input: ByteStream,
  [last, ...others]: readonly Filter[],
  checkId: number,
  limits: Limits,
): AsyncGenerator<Uint8Array> {
  if (last.id !== LZMA2) throw damaged('xz block header');
  const check = createCheck(checkId);
  const filtered = unlzma2(input, last.properties[0], limits);
  for await (const chunk of others.reduce<Chunks>(undoFilter, filtered)) {
    check?.update(chunk);
    yield chunk;
  }
  await align(input);
  const stored = await input.read(checkId === 0 ? 0 : 4 << Math.floor((checkId - 1) / 3));
  if (check && !check.digest().equals(stored)) throw damaged('xz data');
}

function undoFilter(chunks: Chunks, { id, properties }: Filter): Chunks {
  if (id === DELTA && properties.length === 1) return undoDelta(chunks, properties[0] + 1);
  if (id === X86 && properties.length === 0) return undoX86(chunks);
  throw unsupported(`The xz filter ${id}`);
}

/** Each block's filters in the order that undoes them, up to where the index starts. */
async function* readBlockHeaders(input: ByteStream): AsyncGenerator<Filter[]> {
  for (let [words] = await input.read(1); words > 0; [words] = await input.read(1)) {
    const header = Buffer.concat([Buffer.of(words), await input.read(words * 4 - 1)]);
    if (crc32(header) !== (await input.read(4)).readUInt32LE()) throw damaged('xz block header');
    const fields = new ByteReader(header, 2);
    // The two optional sizes: LZMA2 marks its own end.
    for (const flag of [0x40, 0x80]) if (header[1] & flag) fields.varint();
    const readFilter = (): Filter => ({ id: fields.u8(), properties: fields.take(fields.u8()) });
    yield Array.from({ length: (header[1] & 3) + 1 }, readFilter).reverse();
  }
}

async function skipIndex(input: ByteStream): Promise<void> {
  for (let left = 2 * (await readNumber(input)); left > 0; left--) await readNumber(input);
  await align(input);
  await input.read(INDEX_CRC_AND_FOOTER_SIZE);
}

async function readNumber(input: ByteStream): Promise<number> {
  for (let value = 0, shift = 0; shift < 63; shift += 7) {
    const [byte] = await input.read(1);
    value += (byte & 0x7f) * 2 ** shift;
    if (byte < 0x80) return value;
  }
  throw damaged('xz index');
}

function align(input: ByteStream): Promise<void> {
  return input.skipTo(Math.ceil(input.position / 4) * 4);
}

/** Answers whether another stream follows. */
async function skipStreamPadding(input: ByteStream): Promise<boolean> {
  for await (const chunk of input.rest()) {
    const start = chunk.findIndex((byte) => byte !== 0);
    if (start < 0) continue;
    input.unread(chunk.subarray(start));
    return true;
  }
  return false;
}

export interface Check {
  update(bytes: Uint8Array): unknown;
  digest(): Buffer;
}

/** The low and the high half of each entry in turn, for the ECMA-182 polynomial. */
const CRC64_TABLE = new Int32Array(512);
for (let byte = 0; byte < 256; byte++) {
  let crc = BigInt(byte);
  for (let bit = 0; bit < 8; bit++) crc = crc & 1n ? (crc >> 1n) ^ 0xc96c5795d7870f42n : crc >> 1n;
  CRC64_TABLE.set([Number(crc & 0xffffffffn), Number(crc >> 32n)], byte * 2);
}

/** The integrity check with this number in an xz header; null for none, or an unknown one. */
function createCheck(id: number): Check | null {
  if (id === 1) return createCrc32();
  if (id === 4) return createCrc64();
  return id === 10 ? createHash('sha256') : null;
}

function createCrc32(): Check {
  let crc = 0;
  return {
    update(bytes: Uint8Array): void {
      if (bytes.length > 0) crc = crc32(bytes, crc);
    },
    digest: (): Buffer => littleEndian([crc]),
  };
}

function createCrc64(): Check {
  const halves = Int32Array.of(-1, -1);
  return {
    update(bytes: Uint8Array): void {
      let [low, high] = halves;
      for (let i = 0; i < bytes.length; i++) {
        const entry = ((low ^ bytes[i]) & 0xff) * 2;
        low = ((low >>> 8) | (high << 24)) ^ CRC64_TABLE[entry];
        high = (high >>> 8) ^ CRC64_TABLE[entry + 1];
      }
      halves.set([low, high]);
    },
    digest: (): Buffer => littleEndian([~halves[0], ~halves[1]]),
  };
}

function littleEndian(words: readonly number[]): Buffer {
  return Buffer.from(words.flatMap((word) => [word, word >> 8, word >> 16, word >> 24]));
}
