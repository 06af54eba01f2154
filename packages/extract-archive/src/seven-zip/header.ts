import { crc32 } from 'node:zlib';
import { asFault, checkLimit, ExtractError, type Limits, type Output } from '@weblode/extract-core';
import { ByteStream, bufferOf, cutShort, decodeUtf16 } from '@weblode/extract-core/binary';
import { damaged, locked } from '../damage.js';
import { charged } from '../entries.js';
import { type Block, END, Fields, readStreams, START_HEADER_SIZE } from './streams.js';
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
  checkLimit('maxHeldBytes', archive.limits, size);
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
  const fault = asFault(error);
  return isEncrypted(block) && fault.code !== 'unsupported-type' ? locked(password) : fault;
}

// "7z Format description": the FilesInfo structure.

const EMPTY_STREAM = 0x0e;
const EMPTY_FILE = 0x0f;
const NAMES = 0x11;
const MODIFIED = 0x14;

export interface ListedFile {
  readonly name: string;
  readonly modified: Date | undefined;
  /** Files with data take the substreams in order. */
  readonly hasData: boolean;
}

/** The files of the archive, without its folders. */
function readFiles(fields: Fields, limits: Limits): ListedFile[] {
  const count = fields.count();
  checkLimit('maxEntries', limits, count);
  const properties = new Map<number, Fields>();
  while (!fields.accept(END))
    properties.set(fields.number(), new Fields(fields.take(fields.number())));

  const lacksData = properties.get(EMPTY_STREAM)?.flags(count) ?? [];
  const isEmptyFile = properties.get(EMPTY_FILE)?.flags(lacksData.filter(Boolean).length) ?? [];
  const nameBytes = properties.get(NAMES)?.bytes.subarray(1) ?? new Uint8Array(0);
  const names = decodeUtf16(nameBytes).replaceAll('\\', '/').split('\0');
  const times = readTimes(properties.get(MODIFIED), count);
  const files: ListedFile[] = [];
  for (let i = 0, empties = 0; i < count; i++) {
    if (lacksData[i] && !isEmptyFile[empties++]) continue;
    files.push({ name: names[i] ?? '', modified: times[i], hasData: !lacksData[i] });
  }
  return files;
}

function readTimes(fields: Fields | undefined, count: number): (Date | undefined)[] {
  if (!fields) return [];
  const defined = fields.defined(count);
  fields.expect(0);
  return defined.map((isDefined) => (isDefined ? fields.fileTime() : undefined));
}
