import { crc32 } from 'node:zlib';
import { ByteStream, type Chunks } from '@weblode/extract-core/binary';
import { damaged } from '../damage.js';
import { decodeName } from '../entries.js';
import { inflateFrom } from './deflate.js';

const SIGNATURE = Buffer.from([0x1f, 0x8b, 8]);
const HEADER_SIZE = 10;
const HAS_HEADER_CRC = 2;
const HAS_EXTRA = 4;
const HAS_NAME = 8;
const HAS_COMMENT = 16;
const RESERVED = 0xe0;

/**
 * Unpacks gzip (RFC 1952), of one member or many. Like `gzip`, it passes over whatever follows the
 * last member. Node's own decoder fails on that, and drops the end of the data.
 */
export async function* gunzip(packed: Chunks): AsyncGenerator<Uint8Array> {
  const input = new ByteStream(packed);
  if (!(await input.read(SIGNATURE.length)).equals(SIGNATURE)) throw damaged('compressed data');
  do {
    await checkHeader(input);
    let crc = 0;
    let size = 0;
    for await (const chunk of inflateFrom(input)) {
      crc = crc32(chunk, crc);
      size += chunk.length;
      yield chunk;
    }
    const trailer = await input.read(8);
    if (trailer.readUInt32LE(0) !== crc || trailer.readUInt32LE(4) !== size % 2 ** 32) {
      throw damaged('compressed data');
    }
  } while (await startsMember(input));
}

/** A signature that is cut short counts, so that the cut is reported. */
async function startsMember(input: ByteStream): Promise<boolean> {
  const start = await input.readUpTo(SIGNATURE.length);
  return start.length > 0 && start.equals(SIGNATURE.subarray(0, start.length));
}

async function checkHeader(input: ByteStream): Promise<void> {
  let crc = crc32(SIGNATURE);
  const read = async (length: number): Promise<Buffer> => {
    const bytes = await input.read(length);
    if (length > 0) crc = crc32(bytes, crc);
    return bytes;
  };
  const [flags] = await read(HEADER_SIZE - SIGNATURE.length);
  if (flags & RESERVED) throw damaged('compressed data');
  if (flags & HAS_EXTRA) await read((await read(2)).readUInt16LE(0));
  if (flags & HAS_NAME) crc = await skipString(input, crc);
  if (flags & HAS_COMMENT) crc = await skipString(input, crc);
  if (flags & HAS_HEADER_CRC && (await input.read(2)).readUInt16LE(0) !== (crc & 0xffff)) {
    throw damaged('compressed data');
  }
}

/** Gives the checksum, carried on over the string. */
async function skipString(input: ByteStream, crcSoFar: number): Promise<number> {
  for (let crc = crcSoFar; ; ) {
    const bytes = await input.some(1024);
    const end = bytes.indexOf(0) + 1;
    crc = crc32(end === 0 ? bytes : bytes.subarray(0, end), crc);
    if (end === 0) continue;
    input.unread(bytes.subarray(end));
    return crc;
  }
}

/** RFC 1952, section 2.3. */
export function readGzipName(head: Buffer): string {
  if (head.length < HEADER_SIZE + 2 || !(head[3] & HAS_NAME)) return '';
  const start = HEADER_SIZE + (head[3] & HAS_EXTRA ? 2 + head.readUInt16LE(HEADER_SIZE) : 0);
  const name = head.subarray(start, Math.max(start, head.indexOf(0, start)));
  return decodeName(name);
}
