import type { Seekable } from '../resource.js';
import { bufferOf, CENTRAL_HEADER, type EntryRecord, readRecord } from './entry.js';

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
  checkCount: (count: number) => void,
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
  if (directory.shift > 0 && (await startsWithEntry(file))) return null;
  // A count that the index has no room for is damage, and is not believed.
  checkCount(Math.min(directory.count, Math.floor(directory.size / HEADER_SIZE)));
  return readHeaders(bufferOf(await file.read(directory.start, directory.size)), directory.shift);
}

async function startsWithEntry(file: Seekable): Promise<boolean> {
  const magic = bufferOf(await file.read(0, 4)).toString('latin1');
  return magic === 'PK\x03\x04';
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
