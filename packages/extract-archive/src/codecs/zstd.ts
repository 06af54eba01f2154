// RFC 8878. We walk the frames and hand fzstd one block at a time: given more, it would unpack
// it all in one call, and it allocates whatever window a header asks for.

import { checkLimit, type Limits } from '@weblode/extract-core';
import { ByteStream, type Chunks } from '@weblode/extract-core/binary';
import { Decompress } from 'fzstd';
import { damaged, unsupported } from '../damage.js';

const FRAME = 0xfd2fb528;
const SKIPPABLE_FRAME = 0x184d2a5;
const RUN_LENGTH_BLOCK = 1;
const MAX_BLOCK_SIZE = 2 ** 17;

/** Unpacks Zstandard. It does not verify the optional checksum of a frame. */
export async function* unzstd(packed: Chunks, limits: Limits): AsyncGenerator<Uint8Array> {
  const input = new ByteStream(packed);
  do {
    const magic = await input.read(4);
    if (magic.readUInt32LE() === FRAME) yield* readFrame(input, magic, limits);
    else if (magic.readUInt32LE() >>> 4 !== SKIPPABLE_FRAME) throw damaged('zstd data');
    else await input.skipTo((await input.read(4)).readUInt32LE() + input.position);
  } while (!(await input.isAtEnd()));
}

async function* readFrame(input: ByteStream, magic: Buffer, limits: Limits): Chunks {
  const [flags] = await input.read(1);
  if (flags & 3) throw unsupported('A zstd file that needs a dictionary');
  const isOneSegment = (flags & 0x20) !== 0;
  const window = await input.read(isOneSegment ? 0 : 1);
  const contentSize = await input.read([isOneSegment ? 1 : 0, 2, 4, 8][flags >> 6]);
  const windowSize = isOneSegment
    ? contentSize.reduceRight((total, byte) => total * 256 + byte, 0)
    : 2 ** (10 + (window[0] >> 3)) * (1 + (window[0] & 7) / 8);
  const checksumSize = flags & 4;
  checkLimit('maxHeldBytes', limits, windowSize);
  const ready: Uint8Array[] = [];
  const decoder = new Decompress((chunk) => ready.push(chunk));
  let prefix = [magic, Buffer.of(flags), window, contentSize];
  for (let isLast = false; !isLast; prefix = []) {
    const blockHeader = await input.read(3);
    const fields = blockHeader.readUIntLE(0, 3);
    if (fields >> 3 > MAX_BLOCK_SIZE) throw damaged('zstd data');
    isLast = (fields & 1) === 1;
    const size = ((fields >> 1) & 3) === RUN_LENGTH_BLOCK ? 1 : fields >> 3;
    const block = await input.read(size + (isLast ? checksumSize : 0));
    try {
      decoder.push(new Uint8Array(Buffer.concat([...prefix, blockHeader, block])), isLast);
    } catch {
      throw damaged('zstd data');
    }
    yield* ready.splice(0);
  }
}
