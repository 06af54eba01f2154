import type { Seekable } from '../resource.js';
import {
  bufferOf,
  type EntryRecord,
  LOCAL_HEADER,
  LOCAL_HEADER_SIZE,
  readRecord,
} from './entry.js';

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
