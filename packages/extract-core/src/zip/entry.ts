import { isUtf8 } from 'node:buffer';
import { bufferOf } from '../binary/byte-reader.js';
import { decodeDos } from '../binary/dos-code-pages.js';
/** One file or folder in a ZIP archive. The sizes are what the archive claims. */
export interface ZipEntry {
  /** As stored, with forward slashes. It is not safe to use as a path. */
  readonly name: string;
  readonly isDirectory: boolean;
  readonly isEncrypted: boolean;
  readonly size: number;
  readonly compressedSize: number;
  /** 0 is stored and 8 is deflate; see APPNOTE.TXT 4.4.5. */
  readonly method: number;
  /** Null when the archive does not say. */
  readonly crc32: number | null;
  /** A time stored without a zone is read as UTC. */
  readonly modified: Date | null;
  /** Where the entry's local header starts. */
  readonly offset: number;
}

/** An entry whose name is not decoded yet: the encoding is guessed from all the names together. */
export interface EntryRecord extends Omit<ZipEntry, 'name' | 'isDirectory'> {
  readonly nameBytes: Uint8Array;
}

export const LOCAL_HEADER = 0x04034b50;
export const LOCAL_HEADER_SIZE = 30;
export const CENTRAL_HEADER = 0x02014b50;

const IN_ZIP64_FIELD = 0xffffffff;
const ZIP64_FIELD = 0x0001;
const TIMESTAMP_FIELD = 0x5455;
const UNICODE_PATH_FIELD = 0x7075;

/** Reads a header from its flags on: from there, local and central headers agree for 24 bytes. */
export function readRecord(
  fields: Buffer,
  name: Buffer,
  extra: Buffer,
  start: number,
): EntryRecord {
  const wide = extraField(extra, ZIP64_FIELD);
  let used = 0;
  const widen = (value: number): number => {
    if (value !== IN_ZIP64_FIELD || !wide || used + 8 > wide.length) return value;
    used += 8;
    return Number(wide.readBigUInt64LE(used - 8));
  };
  const unicodePath = extraField(extra, UNICODE_PATH_FIELD);
  return {
    nameBytes: unicodePath && unicodePath.length > 5 ? unicodePath.subarray(5) : name,
    isEncrypted: (fields.readUInt16LE(0) & 1) !== 0,
    method: fields.readUInt16LE(2),
    modified: unixTime(extra) ?? dosTime(fields.readUInt16LE(6), fields.readUInt16LE(4)),
    crc32: fields.readUInt32LE(8),
    size: widen(fields.readUInt32LE(16)),
    compressedSize: widen(fields.readUInt32LE(12)),
    offset: widen(start),
  };
}

function extraField(extra: Buffer, id: number): Buffer | undefined {
  for (let at = 0; at + 4 <= extra.length; ) {
    const end = at + 4 + extra.readUInt16LE(at + 2);
    if (extra.readUInt16LE(at) === id) return extra.subarray(at + 4, end);
    at = end;
  }
  return undefined;
}

function unixTime(extra: Buffer): Date | null {
  const field = extraField(extra, TIMESTAMP_FIELD);
  return field && field.length >= 5 && field[0] & 1 ? new Date(field.readUInt32LE(1) * 1000) : null;
}

function dosTime(date: number, time: number): Date | null {
  if (date === 0) return null;
  const day = Date.UTC(1980 + (date >> 9), ((date >> 5) & 15) - 1, date & 31);
  return new Date(day + ((time >> 11) * 3600 + ((time >> 5) & 63) * 60 + (time & 31) * 2) * 1000);
}

/**
 * Decodes entry names. The standard allows UTF-8 and code page 437, but archivers in Asia and
 * Russia write their local code page, which shows as long runs of bytes past ASCII.
 */
export async function decodeNames(names: readonly Uint8Array[]): Promise<string[]> {
  const decodeLegacy = await legacyDecoder(names.filter((name) => !isUtf8(name)));
  return names.map((name) => (isUtf8(name) ? bufferOf(name).toString() : decodeLegacy(name)));
}

async function legacyDecoder(names: Uint8Array[]): Promise<(name: Uint8Array) => string> {
  const decodeCp437 = (name: Uint8Array): string => decodeDos(name, 437);
  const sample = Buffer.concat(names.slice(0, 1000).flatMap((name) => [name, Buffer.from(' ')]));
  if (!/[\x80-\xff]{3}|(?:[\x80-\xff].){3}/.test(sample.toString('latin1'))) return decodeCp437;
  const { decodeText, detectCharset } = await import('@weblode/text/charset');
  const charset = detectCharset(sample);
  if (charset === 'windows-1252') return decodeCp437;
  return (name: Uint8Array): string => decodeText(name, { charset }).text;
}
