// POSIX.1-2001 (ustar and pax), and the GNU and Version 7 variants.
import { damaged } from '../damage.js';
import { decodeName } from '../names.js';

export const BLOCK_SIZE = 512;

export interface Header {
  readonly name: string;
  readonly type: string;
  readonly size: number;
  /** Seconds since 1970. */
  readonly time: number;
}

const CHECKSUM_START = 148;
const CHECKSUM_END = 156;

/** Reads a header block; null if it is not one. */
export function readHeader(block: Buffer): Header | null {
  if (!hasValidChecksum(block)) return null;
  const name = decodeName(block.subarray(0, 100));
  const isPosix = block.toString('latin1', 257, 263) === 'ustar\0';
  const prefix = isPosix ? decodeName(block.subarray(345, 500)) : '';
  return {
    name: prefix ? `${prefix}/${name}` : name,
    type: block[156] === 0 ? '0' : String.fromCharCode(block[156]),
    size: readNumber(block.subarray(124, 136)),
    time: readNumber(block.subarray(136, 148)),
  };
}

/** Reads the records of a pax header, each `LENGTH KEY=VALUE\n`, as overrides of the next header. */
export function readPaxRecords(data: Buffer): Partial<Header> {
  const records = new Map<string, string>();
  for (let at = 0; at < data.length && data[at] !== 0; ) {
    const length = Number.parseInt(data.toString('latin1', at, at + 20), 10);
    const record = /^\d+ ([^=]+)=(.*)\n$/s.exec(data.toString('utf8', at, at + length));
    if (!record) throw damaged('extended tar header');
    records.set(record[1], record[2]);
    at += length;
  }
  const name = records.get('GNU.sparse.name') ?? records.get('path');
  const size = Number(records.get('size') || Number.NaN);
  const time = Number(records.get('mtime') || Number.NaN);
  return {
    ...(name && { name }),
    ...(Number.isSafeInteger(size) && size >= 0 && { size }),
    ...(Number.isFinite(time) && { time }),
  };
}

/** Some old writers summed signed bytes. */
function hasValidChecksum(block: Buffer): boolean {
  let unsigned = 0;
  let signed = 0;
  for (let i = 0; i < BLOCK_SIZE; i++) {
    const byte = i >= CHECKSUM_START && i < CHECKSUM_END ? 0x20 : block[i];
    unsigned += byte;
    signed += (byte << 24) >> 24;
  }
  return [unsigned, signed].includes(readNumber(block.subarray(CHECKSUM_START, CHECKSUM_END)));
}

/** Octal; or, after a first byte of 0x80, base 256. */
function readNumber(field: Buffer): number {
  if (field[0] === 0x80) return field.subarray(1).reduce((value, byte) => value * 256 + byte, 0);
  return Math.max(0, Number.parseInt(field.toString('latin1'), 8) || 0);
}
