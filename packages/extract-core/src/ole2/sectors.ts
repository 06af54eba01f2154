// The allocation layer of a compound file ([MS-CFB] 2.2 to 2.5): chains of equal-sized sectors.

import { ByteReader } from '../binary/byte-reader.js';
import { ExtractError } from '../errors.js';
import { type Seekable, seekableOf } from '../resource.js';

/** Sectors, and the table that names each one's successor. */
export interface SectorSpace {
  readonly bytes: Seekable;
  readonly origin: number;
  readonly sectorSize: number;
  readonly next: Uint32Array;
}

/** The sectors of the file itself, and where its two other tables start among them. */
export interface FileSpace extends SectorSpace {
  readonly directoryStart: number;
  readonly miniTableStart: number;
  /** Whether the table, or a chain in it, goes on past the end of the file. */
  readonly isCut: boolean;
}

const SIGNATURE = [0xd0, 0xcf, 0x11, 0xe0, 0xa1, 0xb1, 0x1a, 0xe1];
/** Numbers from here on mark free sectors, the ends of chains and the like. */
const FIRST_MARKER = 0xfffffffb;
const HEADER_SIZE = 512;
const MINI_SECTOR_SIZE = 64;

/** Whether the bytes begin as a compound file does. */
export function isCompoundFile(head: Uint8Array): boolean {
  return SIGNATURE.every((byte, index) => head[index] === byte);
}

export function truncated(): ExtractError {
  return new ExtractError('truncated', 'The compound file ends early. Copy or download it again.');
}

export function damaged(fault: string): ExtractError {
  return new ExtractError('malformed', `The compound file is damaged: ${fault}.`);
}

/** Reads the allocation table, or as much of it as describes sectors that the file really has. */
export async function readFileSpace(file: Seekable): Promise<FileSpace> {
  const head = await file.read(0, Math.min(HEADER_SIZE, file.size));
  if (!isCompoundFile(head))
    throw new ExtractError(
      'malformed',
      'This is not an OLE2 compound file: its signature is wrong.',
    );
  if (head.length < HEADER_SIZE) throw truncated();
  const sectorSize = 2 ** new ByteReader(head, 30).u16();
  if (sectorSize !== 512 && sectorSize !== 4096) throw damaged('its sector size is invalid');
  const [tableLength, directoryStart, , , miniTableStart, , indexStart] = wordsOf(
    head.subarray(44),
  );
  const listed = wordsOf(head.subarray(76, 76 + 4 * tableLength));

  const space = { bytes: file, origin: sectorSize, sectorSize };
  const count = Math.max(0, Math.ceil(file.size / sectorSize) - 1);
  const needed = Math.ceil((count * 4) / sectorSize);
  const tableSectors = [...listed];
  for (let sector = indexStart; sector < count && tableSectors.length < needed; ) {
    const index = wordsOf(await readSectors(space, [sector]));
    tableSectors.push(...index.subarray(0, -1));
    sector = index[index.length - 1];
  }
  const lost = tableSectors.findIndex((sector) => sector >= count);
  const present = tableSectors.slice(0, lost < 0 ? needed : Math.min(lost, needed));
  const next = wordsOf(await readSectors(space, present)).subarray(0, count);
  const isLost = (sector: number): boolean => sector < FIRST_MARKER && sector >= count;
  const isCut = listed.some(isLost) || next.some(isLost);
  return { ...space, next, directoryStart, miniTableStart, isCut };
}

/** The small sectors, which lie in a chain of large ones. Some writers understate its size. */
export async function readMiniSpace(space: FileSpace, start: number): Promise<SectorSpace> {
  const bytes = await readChain(space, start);
  const table = wordsOf(await readChain(space, space.miniTableStart));
  const next = table.subarray(0, bytes.length / MINI_SECTOR_SIZE);
  return { bytes: seekableOf(bytes), origin: 0, sectorSize: MINI_SECTOR_SIZE, next };
}

/** Reads a chain up to `size` bytes. The result is shorter if the chain ends, leaves the file or loops. */
export function readChain(space: SectorSpace, start: number, size = Infinity): Promise<Uint8Array> {
  const { next, sectorSize } = space;
  const chain = new Set<number>();
  for (let at = start; at < next.length && !chain.has(at); at = next[at]) {
    if (chain.size * sectorSize >= size) break;
    chain.add(at);
  }
  return readSectors(space, [...chain], size);
}

/** Neighbouring sectors are fetched in one read. Writers may leave out the last sector's padding. */
async function readSectors(
  { bytes, origin, sectorSize }: Omit<SectorSpace, 'next'>,
  sectors: readonly number[],
  size = Infinity,
): Promise<Uint8Array> {
  const result = new Uint8Array(Math.min(size, sectors.length * sectorSize));
  for (let first = 0, end = 1; first < sectors.length; first = end++) {
    while (sectors[end] === sectors[end - 1] + 1) end++;
    const from = origin + sectors[first] * sectorSize;
    const to = first * sectorSize;
    const length = Math.min((end - first) * sectorSize, result.length - to, bytes.size - from);
    if (length > 0) result.set(await bytes.read(from, length), to);
  }
  return result;
}

function wordsOf(bytes: Uint8Array): Uint32Array {
  const reader = new ByteReader(bytes);
  return new Uint32Array(bytes.length >>> 2).map(() => reader.u32());
}
