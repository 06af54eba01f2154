import { crc32 } from 'node:zlib';
import { ByteStream, type Chunks } from '../byte-stream.js';
import { damaged } from '../damage.js';
import { inflateFrom } from './deflate.js';

const SIGNATURE = Buffer.from([0x1f, 0x8b, 8]);
const HAS_HEADER_CRC = 2;
const HAS_EXTRA = 4;
const HAS_NAME = 8;
const HAS_COMMENT = 16;

/**
 * Unpacks gzip (RFC 1952), of one member or many. Like `gzip`, it passes over whatever follows the
 * last member. Node's own decoder fails on that, and drops the end of the data.
 */
export async function* gunzip(packed: Chunks): AsyncGenerator<Uint8Array> {
  const input = new ByteStream(packed);
  if (!(await input.read(SIGNATURE.length)).equals(SIGNATURE)) throw damaged('compressed data');
  do {
    await skipHeader(input);
    let crc = 0;
    for await (const chunk of inflateFrom(input)) {
      crc = crc32(chunk, crc);
      yield chunk;
    }
    if ((await input.read(8)).readUInt32LE(0) !== crc) throw damaged('compressed data');
  } while (await startsMember(input));
}

/** A signature that is cut short counts, so that the cut is reported. */
async function startsMember(input: ByteStream): Promise<boolean> {
  const start = await input.readUpTo(SIGNATURE.length);
  return start.length > 0 && start.equals(SIGNATURE.subarray(0, start.length));
}

async function skipHeader(input: ByteStream): Promise<void> {
  const [flags] = await input.read(7);
  if (flags & HAS_EXTRA) await input.read((await input.read(2)).readUInt16LE(0));
  if (flags & HAS_NAME) await skipString(input);
  if (flags & HAS_COMMENT) await skipString(input);
  if (flags & HAS_HEADER_CRC) await input.read(2);
}

async function skipString(input: ByteStream): Promise<void> {
  for (;;) {
    const bytes = await input.some(1024);
    const end = bytes.indexOf(0);
    if (end !== -1) return input.unread(bytes.subarray(end + 1));
  }
}
