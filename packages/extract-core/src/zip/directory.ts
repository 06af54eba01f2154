import { bufferOf, decodeLatin1 } from '../binary/byte-reader.js';
import { checkLimit, type Limits } from '../limits.js';
import type { Seekable } from '../resource.js';
import {
  CENTRAL_HEADER,
  type EntryRecord,
  LOCAL_HEADER,
  LOCAL_HEADER_SIZE,
  readRecord,
} from './entry.js';

const END_SIGNATURE = Buffer.from('PK\x05\x06', 'latin1');
const END_SIZE = 22;
const MAX_COMMENT = 0xffff;
const ZIP64_END = 0x06064b50;
const ZIP64_END_SIZE = 56;
const ZIP64_LOCATOR = 0x07064b50;
const ZIP64_LOCATOR_SIZE = 20;
const HEADER_SIZE = 46;
const MAX_DIRECTORY_BYTES = 256 * 2 ** 20;

interface Directory {
  readonly start: number;
  readonly size: number;
  readonly count: number;
  /** How far stored offsets are out, as when a self-extractor precedes the archive. */
  readonly shift: number;
}

/** Lists the entries that the index at the end of the archive names; null if it is unusable. */
export async function readCentralDirectory(
  file: Seekable,
  limits: Limits,
): Promise<EntryRecord[] | null> {
  const tailStart = Math.max(0, file.size - END_SIZE - MAX_COMMENT);
  const tail = bufferOf(await file.read(tailStart, file.size - tailStart));
  const at = tail.length < END_SIZE ? -1 : tail.lastIndexOf(END_SIGNATURE, tail.length - END_SIZE);
  if (at < 0) return null;
  const directory = await locate(file, tail.subarray(at), tailStart + at);
  if (directory.start < 0 || directory.shift < 0 || directory.size > MAX_DIRECTORY_BYTES) {
    return null;
  }
  // A cut archive may end in the index of a ZIP stored inside it.
  if (directory.shift > 0 && decodeLatin1(await file.read(0, 4)) === 'PK\x03\x04') return null;
  // A count that the index has no room for is damage, and is not believed.
  const count = Math.min(directory.count, Math.floor(directory.size / HEADER_SIZE));
  checkLimit('maxEntries', limits, count);
  return readHeaders(bufferOf(await file.read(directory.start, directory.size)), directory.shift);
}

async function locate(file: Seekable, end: Buffer, endOffset: number): Promise<Directory> {
  const wideOffset = endOffset - ZIP64_LOCATOR_SIZE - ZIP64_END_SIZE;
  if (wideOffset >= 0) {
    const wide = bufferOf(await file.read(wideOffset, endOffset - wideOffset));
    if (wide.readUInt32LE(0) === ZIP64_END && wide.readUInt32LE(ZIP64_END_SIZE) === ZIP64_LOCATOR) {
      const field = (at: number): number => Number(wide.readBigUInt64LE(at));
      return endingAt(wideOffset, field(32), field(40), field(48));
    }
  }
  return endingAt(endOffset, end.readUInt16LE(10), end.readUInt32LE(12), end.readUInt32LE(16));
}

function endingAt(end: number, count: number, size: number, storedStart: number): Directory {
  return { start: end - size, size, count, shift: end - size - storedStart };
}

function readHeaders(directory: Buffer, shift: number): EntryRecord[] | null {
  const records: EntryRecord[] = [];
  for (let at = 0; at + HEADER_SIZE <= directory.length; ) {
    if (directory.readUInt32LE(at) !== CENTRAL_HEADER) return null;
    const nameEnd = at + HEADER_SIZE + directory.readUInt16LE(at + 28);
    const extraEnd = nameEnd + directory.readUInt16LE(at + 30);
    const record = readRecord(
      directory.subarray(at + 8, at + 32),
      directory.subarray(at + HEADER_SIZE, nameEnd),
      directory.subarray(nameEnd, extraEnd),
      directory.readUInt32LE(at + 42),
    );
    records.push(shift === 0 ? record : { ...record, offset: record.offset + shift });
    at = extraEnd + directory.readUInt16LE(at + 32);
  }
  return records;
}

const SIZES_FOLLOW_DATA = 8;
const DESCRIPTOR_SIGNATURE = Buffer.from('PK\x07\x08', 'latin1');
const DESCRIPTOR_SIZE = 16;
const ZIP64_DESCRIPTOR_SIZE = 24;
const WINDOW = 2 ** 16;

/** Lists entries by walking the archive from its start, for when its index is cut off or damaged. */
export async function scanLocalHeaders(file: Seekable): Promise<EntryRecord[]> {
  const records: EntryRecord[] = [];
  let offset = await nextHeader(file, 0);
  while (offset !== null) {
    const header = bufferOf(await file.read(offset, LOCAL_HEADER_SIZE));
    const nameLength = header.readUInt16LE(26);
    const restLength = nameLength + header.readUInt16LE(28);
    const rest = bufferOf(await file.read(offset + LOCAL_HEADER_SIZE, restLength));
    if (rest.length < restLength) break;
    const name = rest.subarray(0, nameLength);
    let record = readRecord(header.subarray(6), name, rest.subarray(nameLength), offset);
    const start = offset + LOCAL_HEADER_SIZE + restLength;
    if (header.readUInt16LE(6) & SIZES_FOLLOW_DATA) record = await measure(file, record, start);
    records.push(record);
    offset = await nextHeader(file, start + record.compressedSize);
  }
  return records;
}

/** Finds the header at `from`, or just past the data descriptor or split marker that is there. */
async function nextHeader(file: Seekable, from: number): Promise<number | null> {
  if (from >= file.size) return null;
  const bytes = bufferOf(await file.read(from, ZIP64_DESCRIPTOR_SIZE + LOCAL_HEADER_SIZE));
  for (let at = 0; at + LOCAL_HEADER_SIZE <= bytes.length; at += 4) {
    if (bytes.readUInt32LE(at) === LOCAL_HEADER) return from + at;
  }
  return null;
}

/** Finds the end of a streamed entry: the first descriptor that states its own distance. */
async function measure(file: Seekable, record: EntryRecord, start: number): Promise<EntryRecord> {
  for (let from = start; from < file.size; from += WINDOW) {
    const bytes = bufferOf(await file.read(from, WINDOW + DESCRIPTOR_SIZE));
    let at = bytes.indexOf(DESCRIPTOR_SIGNATURE);
    while (at >= 0 && at + DESCRIPTOR_SIZE <= bytes.length) {
      const compressedSize = from + at - start;
      if (bytes.readUInt32LE(at + 8) === compressedSize % 2 ** 32) {
        const [crc32, size] = [bytes.readUInt32LE(at + 4), bytes.readUInt32LE(at + 12)];
        return { ...record, compressedSize, crc32, size };
      }
      at = bytes.indexOf(DESCRIPTOR_SIGNATURE, at + 1);
    }
  }
  // The entry runs past the end of the file, and reading it will say so.
  return { ...record, compressedSize: file.size - start + 1, crc32: null };
}
