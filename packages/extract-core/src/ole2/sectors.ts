// The allocation layer of a compound file ([MS-CFB] 2.2 to 2.5): chains of equal-sized sectors.

import { ByteReader } from '../binary/byte-reader.js';
import { ExtractError } from '../errors.js';
import type { Seekable } from '../resource.js';

/** Sectors, and the table that names each one's successor. */
export interface SectorSpace {
  readonly bytes: Seekable;
  readonly origin: number;
  readonly sectorSize: number;
  readonly next: Uint32Array;
}

export interface Header {
  readonly sectorSize: number;
  readonly directoryStart: number;
  readonly miniTableStart: number;
  readonly tableIndexStart: number;
  readonly tableSectors: readonly number[];
}

const SIGNATURE = [0xd0, 0xcf, 0x11, 0xe0, 0xa1, 0xb1, 0x1a, 0xe1];
/** Numbers from here on mark free sectors, the ends of chains and the like. */
const FIRST_MARKER = 0xfffffffb;
const HEADER_SIZE = 512;
const HEADER_TABLE_SLOTS = 109;
export const MINI_SECTOR_SIZE = 64;
/** Streams shorter than this live in mini sectors. */
export const MINI_STREAM_CUTOFF = 4096;

/** Whether the bytes begin as a compound file does. */
export function isCompoundFile(head: Uint8Array): boolean {
  return SIGNATURE.every((byte, index) => head[index] === byte);
}

export async function readHeader(file: Seekable): Promise<Header> {
  const head = await file.read(0, Math.min(HEADER_SIZE, file.size));
  if (!isCompoundFile(head)) {
    throw new ExtractError(
      'malformed',
      'This is not an OLE2 compound file: its signature is wrong.',
    );
  }
  if (head.length < HEADER_SIZE) throw truncated();
  const reader = new ByteReader(head);
  const shift = reader.seek(30).u16();
  if (shift !== 9 && shift !== 12) {
    throw new ExtractError(
      'malformed',
      'The compound file is damaged: its sector size is invalid.',
    );
  }
  const tableLength = Math.min(reader.seek(44).u32(), HEADER_TABLE_SLOTS);
  return {
    sectorSize: 2 ** shift,
    directoryStart: reader.seek(48).u32(),
    miniTableStart: reader.seek(60).u32(),
    tableIndexStart: reader.seek(68).u32(),
    tableSectors: [...wordsOf(head.subarray(76, 76 + 4 * tableLength))],
  };
}

export function truncated(): ExtractError {
  return new ExtractError('truncated', 'The compound file ends early. Copy or download it again.');
}

/** Reads the allocation table, or as much of it as describes sectors that the file really has. */
export async function readSectorSpace(file: Seekable, header: Header): Promise<SectorSpace> {
  const { sectorSize } = header;
  const space = { bytes: file, origin: sectorSize, sectorSize, next: new Uint32Array() };
  const count = Math.max(0, Math.ceil(file.size / sectorSize) - 1);
  const needed = Math.ceil((count * 4) / sectorSize);
  const tableSectors = [...header.tableSectors];
  for (let sector = header.tableIndexStart; sector < count && tableSectors.length < needed; ) {
    const index = wordsOf(await readSectors(space, [sector], sectorSize));
    tableSectors.push(...index.subarray(0, -1));
    sector = index[index.length - 1];
  }
  const lost = tableSectors.findIndex((sector) => sector >= count);
  const present = tableSectors.slice(0, lost < 0 ? needed : Math.min(lost, needed));
  const table = await readSectors(space, present, present.length * sectorSize);
  return { ...space, next: wordsOf(table).subarray(0, count) };
}

/** Whether the table, or a chain in it, goes on past the end of the file. */
export function leavesFile(
  { next, bytes, sectorSize }: SectorSpace,
  { tableSectors }: Header,
): boolean {
  const isLost = (sector: number): boolean =>
    sector < FIRST_MARKER && (sector + 1) * sectorSize >= bytes.size;
  return tableSectors.some(isLost) || next.some(isLost);
}

/** Reads a chain up to `size` bytes. The result is shorter if the chain ends, leaves the file or loops. */
export function readChain(
  space: SectorSpace,
  start: number,
  size: number = Infinity,
): Promise<Uint8Array> {
  const { next, sectorSize } = space;
  const chain = new Set<number>();
  for (
    let at = start;
    at < next.length && chain.size * sectorSize < size && !chain.has(at);
    at = next[at]
  ) {
    chain.add(at);
  }
  return readSectors(space, [...chain], Math.min(size, chain.size * sectorSize));
}

/** Neighbouring sectors are fetched in one read. Writers may leave out the last sector's padding. */
async function readSectors(
  space: SectorSpace,
  sectors: readonly number[],
  size: number,
): Promise<Uint8Array> {
  const result = new Uint8Array(size);
  for (let first = 0, end = 1; first < sectors.length; first = end++) {
    while (sectors[end] === sectors[end - 1] + 1) end++;
    const from = space.origin + sectors[first] * space.sectorSize;
    const to = first * space.sectorSize;
    const length = Math.min((end - first) * space.sectorSize, size - to, space.bytes.size - from);
    if (length > 0) result.set(await space.bytes.read(from, length), to);
  }
  return result;
}

export function wordsOf(bytes: Uint8Array): Uint32Array {
  const reader = new ByteReader(bytes);
  return new Uint32Array(bytes.length >>> 2).map(() => reader.u32());
}
