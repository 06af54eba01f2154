// The format as Tsai describes it in "Bzip2: format specification" (2016).
import { ByteStream, type Chunks } from '../byte-stream.js';
import { damaged, unsupported } from '../damage.js';
import { BitReader } from './bit-reader.js';
import { readSymbols } from './bzip2-symbols.js';

const BLOCK_MAGIC = 0x314159265359;
const END_MAGIC = 0x177245385090;
const CHUNK_SIZE = 2 ** 16;
const RUN_PREFIX = 4;

const CRC_TABLE = Int32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte << 24;
  for (let bit = 0; bit < 8; bit++) crc = crc < 0 ? (crc << 1) ^ 0x04c11db7 : crc << 1;
  return crc;
});

/** Unpacks bzip2, of one stream or many. */
export async function* bunzip2(packed: Chunks): AsyncGenerator<Uint8Array> {
  const input = new ByteStream(packed);
  let blockSize = blockSizeOf(await input.read(4));
  if (!blockSize) throw damaged('bzip2 header');
  // Like bzip2 itself, we ignore anything after the last stream.
  for (; blockSize; blockSize = blockSizeOf(await input.readUpTo(4)))
    yield* readStream(input, blockSize);
}

function blockSizeOf(header: Buffer): number {
  return /^BZh[1-9]/.test(header.toString('latin1')) ? (header[3] - 0x30) * 100_000 : 0;
}

async function* readStream(input: ByteStream, blockSize: number): AsyncGenerator<Uint8Array> {
  const block = new Int32Array(blockSize);
  // Blocks do not state their packed size, so we hold the most that one can take: 20 bits a symbol.
  const lookAhead = blockSize * 2.5 + 2 ** 16;
  let bits = new BitReader(new Uint8Array(0), 0);
  for (;;) {
    const left = bits.bytes.subarray(bits.position >> 3);
    if (left.length < lookAhead && !(await input.isAtEnd())) {
      const more = await input.readUpTo(2 * lookAhead - left.length);
      bits = new BitReader(Buffer.concat([left, more]), bits.position & 7);
    }
    const magic = bits.read(24) * 2 ** 24 + bits.read(24);
    const crc = (bits.read(16) << 16) | bits.read(16);
    if (magic === END_MAGIC) return input.unread(bits.bytes.subarray((bits.position + 7) >> 3));
    if (magic !== BLOCK_MAGIC) throw damaged('bzip2 data');
    if (bits.read(1)) throw unsupported('A randomised bzip2 block');
    const origin = bits.read(24);
    const length = readSymbols(bits, block);
    if (origin >= length) throw damaged('bzip2 data');
    yield* checked(expandRuns(undoSort(block.subarray(0, length), origin)), crc);
  }
}

/** Inverts the Burrows-Wheeler transform. Each cell gets its successor above its own byte. */
function undoSort(block: Int32Array, origin: number): Uint8Array {
  const starts = new Int32Array(257);
  for (let i = 0; i < block.length; i++) starts[block[i] + 1]++;
  for (let byte = 1; byte < 256; byte++) starts[byte] += starts[byte - 1];
  for (let i = 0; i < block.length; i++) block[starts[block[i] & 0xff]++] |= i << 8;
  const text = new Uint8Array(block.length);
  for (let i = 0, cell = block[origin]; i < text.length; i++) {
    cell = block[cell >> 8];
    text[i] = cell;
  }
  return text;
}

/** Four equal bytes are followed by a count of further repeats. */
function* expandRuns(text: Uint8Array): Generator<Uint8Array> {
  for (let at = 0, run = 0, last = -1; at < text.length; ) {
    const chunk = new Uint8Array(CHUNK_SIZE + 255);
    let size = 0;
    while (size < CHUNK_SIZE && at < text.length) {
      const byte = text[at++];
      if (run === RUN_PREFIX) {
        chunk.fill(last, size, size + byte);
        size += byte;
        run = 0;
      } else {
        run = byte === last ? run + 1 : 1;
        chunk[size++] = last = byte;
      }
    }
    yield chunk.subarray(0, size);
  }
}

function* checked(chunks: Iterable<Uint8Array>, expected: number): Generator<Uint8Array> {
  let crc = -1;
  for (const chunk of chunks) {
    crc = updateCrc(crc, chunk);
    yield chunk;
  }
  if (~crc !== expected) throw damaged('bzip2 data');
}

function updateCrc(start: number, bytes: Uint8Array): number {
  let crc = start;
  for (let i = 0; i < bytes.length; i++) crc = (crc << 8) ^ CRC_TABLE[(crc >>> 24) ^ bytes[i]];
  return crc;
}
