import type { Output, Parse } from '@weblode/extract-core';
import { ByteStream } from '@weblode/extract-core/binary';
import { verified } from '../codecs/index.js';
import { damaged } from '../damage.js';
import { charged, EntryWriter } from '../entries.js';
import { blame, readHeader } from './header.js';
import type { Block } from './streams.js';
import { type Archive, isEncrypted, unpackBlock } from './unpack.js';

/** So much of an encrypted file is held back, so that a wrong password gives no nonsense. */
const TRIAL_BYTES = 2 ** 20;

/** Reads the files of a 7z archive. Each solid block is unpacked once, as its files are read. */
export const parse: Parse = async (source, output, { limits, password }) => {
  const archive: Archive = { file: await source.seekable(), limits, password, keys: new Map() };
  const { blocks, files } = await readHeader(archive, output);
  const contents = contentsOf(blocks, archive, output);
  const entries = new EntryWriter(output);
  for (const { name, modified, hasData } of files) {
    const content = hasData ? contents.next().value : nothing();
    if (content) await entries.write({ name, modified, content });
    else entries.report(damaged('7z header'), name);
  }
  entries.finish();
};

function* contentsOf(
  blocks: readonly Block[],
  archive: Archive,
  output: Output,
): Generator<AsyncIterable<Uint8Array>, undefined> {
  for (const block of blocks) {
    const input = new ByteStream(charged(unpackBlock(block, archive), output));
    const read = async function* (
      start: number,
      end: number,
      crc: number | null,
    ): AsyncGenerator<Uint8Array> {
      try {
        await input.skipTo(start);
        const content = new ByteStream(verified(input.until(end), crc));
        if (isEncrypted(block)) yield await content.readUpTo(TRIAL_BYTES);
        yield* content.rest();
      } catch (error) {
        throw blame(error, block, archive);
      }
    };
    let start = 0;
    for (const { size, crc } of block.substreams) {
      yield read(start, start + size, crc);
      start += size;
    }
  }
}

async function* nothing(): AsyncGenerator<Uint8Array> {}
