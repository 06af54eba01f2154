import type { ParseContext, Seekable } from '@weblode/extract-core';
import { ByteStream, type Chunks } from '../byte-stream.js';
import { bunzip2 } from '../codecs/bzip2.js';
import { inflate } from '../codecs/deflate.js';
import { inflate64 } from '../codecs/deflate64.js';
import { undoDelta, undoX86 } from '../codecs/filters.js';
import { unlzma, unlzma2 } from '../codecs/lzma/streams.js';
import { cutShort, unsupported } from '../damage.js';
import { decryptAes, type KeyCache } from './aes.js';
import type { Block, Coder } from './streams.js';

const READ_SIZE = 2 ** 16;
const AES = '06f10701';
const KNOWN_NAMES: Readonly<Record<string, string>> = {
  '030401': 'PPMd',
  '0303011b': 'BCJ2',
};

export interface Archive extends Pick<ParseContext, 'limits' | 'password'> {
  readonly file: Seekable;
  readonly keys: KeyCache;
}

export function isEncrypted({ coders }: Block): boolean {
  return coders.some(({ method }) => method === AES);
}

/** Unpacks a block through its chain of coders. */
export async function* unpackBlock(block: Block, archive: Archive): AsyncGenerator<Uint8Array> {
  const branching = block.coders.find(({ inputCount }) => inputCount !== 1);
  if (branching) throw unknownMethod(branching);
  // With one input to a coder, inputs and coders have the same numbers.
  const outputOf = (index: number | undefined): Chunks => {
    if (index === undefined) return readRange(archive.file, block.start, block.end);
    const coder = block.coders[index];
    return new ByteStream(decode(outputOf(block.bindings.get(index)), coder, archive)).until(
      coder.size,
    );
  };
  yield* outputOf(block.last);
}

function decode(input: Chunks, coder: Coder, { limits, password, keys }: Archive): Chunks {
  const { method, properties, size } = coder;
  switch (method) {
    case '00':
      return input;
    case '03':
      return undoDelta(input, (properties[0] ?? 0) + 1);
    case '04':
    case '03030103':
      return undoX86(input);
    case '21':
      return unlzma2(new ByteStream(input), properties[0], limits);
    case '030101':
      return unlzma(new ByteStream(input), properties, size, limits);
    case '040108':
      return inflate(input);
    case '040109':
      return inflate64(input);
    case '040202':
      return bunzip2(input);
    case AES:
      return decryptAes(input, properties, password, keys);
    default:
      throw unknownMethod(coder);
  }
}

function unknownMethod({ method }: Coder): Error {
  return unsupported(`The 7z method ${KNOWN_NAMES[method] ?? method}`);
}

async function* readRange(file: Seekable, start: number, end: number): AsyncGenerator<Uint8Array> {
  for (let at = start; at < end; at += READ_SIZE) {
    if (at >= file.size) throw cutShort();
    yield await file.read(at, Math.min(READ_SIZE, end - at));
  }
}
