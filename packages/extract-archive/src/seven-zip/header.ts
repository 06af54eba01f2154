import { crc32 } from 'node:zlib';
import { ExtractError, limitExceeded, type Output } from '@weblode/extract-core';
import { ByteStream, bufferOf } from '../byte-stream.js';
import { asDamage, cutShort, damaged, locked } from '../damage.js';
import { charged } from '../entries.js';
import { Fields } from './fields.js';
import { type ListedFile, readFiles } from './files.js';
import { type Block, readStreams, START_HEADER_SIZE } from './streams.js';
import { type Archive, isEncrypted, unpackBlock } from './unpack.js';

const MAGIC = "7z\xbc\xaf'\x1c";
const HEADER = 0x01;
const MAIN_STREAMS = 0x04;
const FILES = 0x05;
const ENCODED_HEADER = 0x17;

/** Reads the index at the end of the archive, which is usually packed like a file. */
export async function readHeader(
  archive: Archive,
  output: Output,
): Promise<{ blocks: Block[]; files: ListedFile[] }> {
  let fields = new Fields(await readStoredHeader(archive));
  if (fields.remaining === 0) return { blocks: [], files: [] };
  if (fields.accept(ENCODED_HEADER))
    fields = new Fields(await unpackHeader(readStreams(fields)[0], archive, output));
  fields.expect(HEADER);
  const blocks = fields.accept(MAIN_STREAMS) ? readStreams(fields) : [];
  return { blocks, files: fields.accept(FILES) ? readFiles(fields, archive.limits) : [] };
}

async function readStoredHeader({ file }: Archive): Promise<Uint8Array> {
  const start = bufferOf(await file.read(0, START_HEADER_SIZE));
  if (start.length < START_HEADER_SIZE) throw cutShort();
  const isIntact =
    start.toString('latin1', 0, 6) === MAGIC && crc32(start.subarray(12)) === start.readUInt32LE(8);
  if (!isIntact) throw damaged('7z header');
  const offset = START_HEADER_SIZE + Number(start.readBigUInt64LE(12));
  const size = Number(start.readBigUInt64LE(20));
  if (offset + size > file.size) {
    throw new ExtractError(
      'truncated',
      'The 7z archive ends before its index. It may be one volume of several.',
    );
  }
  const header = await file.read(offset, size);
  if (size > 0 && crc32(header) !== start.readUInt32LE(28)) throw damaged('7z header');
  return header;
}

async function unpackHeader(
  block: Block | undefined,
  archive: Archive,
  output: Output,
): Promise<Uint8Array> {
  if (block?.substreams.length !== 1) throw damaged('7z header');
  const [{ size, crc }] = block.substreams;
  if (size > archive.limits.maxHeldBytes) throw limitExceeded('maxHeldBytes', archive.limits);
  try {
    const header = await new ByteStream(charged(unpackBlock(block, archive), output)).read(size);
    if (crc !== null && crc32(header) !== crc) throw damaged('7z header');
    return header;
  } catch (error) {
    throw blame(error, block, archive);
  }
}

/** The format has no check of the password: a wrong one shows only as damaged data. */
export function blame(error: unknown, block: Block, { password }: Archive): ExtractError {
  const fault = asDamage(error);
  return isEncrypted(block) && fault.code !== 'unsupported-type' ? locked(password) : fault;
}
