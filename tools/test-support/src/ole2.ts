/** Streams as bytes and storages as nested objects, by name. */
export interface CompoundContents {
  readonly [name: string]: Uint8Array | CompoundContents;
}

interface Entry {
  readonly name: string;
  readonly type: number;
  left: number;
  right: number;
  child: number;
  start: number;
  size: number;
}

const SIGNATURE = [0xd0, 0xcf, 0x11, 0xe0, 0xa1, 0xb1, 0x1a, 0xe1];
const EntryType = { storage: 1, stream: 2, root: 5 };
const ENTRY_SIZE = 128;
const HEADER_TABLE_SLOTS = 109;
const MINI_SECTOR_SIZE = 64;
const MINI_STREAM_CUTOFF = 4096;
const SECTOR_SIZE = 512;
const WORDS_PER_SECTOR = SECTOR_SIZE / 4;
const NONE = 0xffffffff;
const END_OF_CHAIN = 0xfffffffe;
const TABLE_SECTOR = 0xfffffffd;
const INDEX_SECTOR = 0xfffffffc;

/** Writes a version 3 compound file. */
export function writeCompoundFile(contents: CompoundContents): Uint8Array {
  const sectors = new Allocator(SECTOR_SIZE);
  const miniSectors = new Allocator(MINI_SECTOR_SIZE);
  const entries: Entry[] = [];

  function addEntry(name: string, type: number): Entry {
    const entry = { name, type, left: NONE, right: NONE, child: NONE, start: 0, size: 0 };
    entries.push(entry);
    return entry;
  }
  function addSiblings(
    parent: CompoundContents,
    names: string[] = Object.keys(parent).sort(compareNames),
  ): number {
    if (names.length === 0) return NONE;
    const id = entries.length;
    const middle = names.length >> 1;
    const value = parent[names[middle]];
    const entry = addEntry(
      names[middle],
      value instanceof Uint8Array ? EntryType.stream : EntryType.storage,
    );
    if (value instanceof Uint8Array) {
      entry.size = value.length;
      entry.start = (value.length < MINI_STREAM_CUTOFF ? miniSectors : sectors).add(value);
    } else entry.child = addSiblings(value);
    entry.left = addSiblings(parent, names.slice(0, middle));
    entry.right = addSiblings(parent, names.slice(middle + 1));
    return id;
  }

  const root = addEntry('Root Entry', EntryType.root);
  root.child = addSiblings(contents);
  const miniStream = miniSectors.join();
  root.start = sectors.add(miniStream);
  root.size = miniStream.length;
  const miniTable = encodeWords(miniSectors.next);
  const miniTableStart = sectors.add(miniTable);
  const directoryStart = sectors.add(encodeDirectory(entries));
  const { tableSectors, indexStart, indexLength } = addTable(sectors);

  const file = sectors.join(SECTOR_SIZE);
  const header = encodeWords([
    ...[0, 0, 0, 0, 0, 0, 0x0003003e, 0x0009fffe, 6, 0, 0, tableSectors.length, directoryStart, 0],
    ...[
      MINI_STREAM_CUTOFF,
      miniTableStart,
      miniTable.length / SECTOR_SIZE,
      indexStart,
      indexLength,
    ],
    ...tableSectors.slice(0, HEADER_TABLE_SLOTS),
  ]);
  file.set(header);
  file.set(SIGNATURE);
  return file;
}

class Allocator {
  readonly next: number[] = [];
  readonly #sectorSize: number;
  readonly #placed: { start: number; bytes: Uint8Array }[] = [];

  constructor(sectorSize: number) {
    this.#sectorSize = sectorSize;
  }

  /** Stores the bytes as a new chain and returns its first sector. */
  add(bytes: Uint8Array): number {
    if (bytes.length === 0) return END_OF_CHAIN;
    const start = this.next.length;
    const end = start + Math.ceil(bytes.length / this.#sectorSize);
    for (let sector = start + 1; sector <= end; sector++)
      this.next.push(sector < end ? sector : END_OF_CHAIN);
    this.place(start, bytes);
    return start;
  }

  place(start: number, bytes: Uint8Array): void {
    this.#placed.push({ start, bytes });
  }

  join(origin: number = 0): Uint8Array {
    const all = new Uint8Array(origin + this.next.length * this.#sectorSize);
    for (const { start, bytes } of this.#placed) all.set(bytes, origin + start * this.#sectorSize);
    return all;
  }
}

/** Appends the allocation table, which also describes itself, and the index of its sectors. */
function addTable(sectors: Allocator): {
  tableSectors: number[];
  indexStart: number;
  indexLength: number;
} {
  const slots = WORDS_PER_SECTOR - 1;
  const start = sectors.next.length;
  let length = 0;
  let indexLength = 0;
  while (length * WORDS_PER_SECTOR < start + length + indexLength) {
    length++;
    indexLength = Math.ceil(Math.max(0, length - HEADER_TABLE_SLOTS) / slots);
  }
  const tableSectors = Array.from({ length }, () => sectors.next.push(TABLE_SECTOR) - 1);
  for (let i = 0; i < indexLength; i++) {
    const sector = sectors.next.push(INDEX_SECTOR) - 1;
    const words = Array.from(
      { length: slots },
      (_, slot) => tableSectors[HEADER_TABLE_SLOTS + i * slots + slot] ?? NONE,
    );
    sectors.place(sector, encodeWords([...words, i + 1 < indexLength ? sector + 1 : END_OF_CHAIN]));
  }
  sectors.place(start, encodeWords(sectors.next));
  return { tableSectors, indexLength, indexStart: indexLength > 0 ? start + length : END_OF_CHAIN };
}

function compareNames(a: string, b: string): number {
  return a.length - b.length || (a.toUpperCase() < b.toUpperCase() ? -1 : 1);
}

/** Fills whole sectors, marking the spare words as free. */
function encodeWords(words: readonly number[]): Uint8Array {
  const bytes = new Uint8Array(Math.ceil(words.length / WORDS_PER_SECTOR) * SECTOR_SIZE).fill(0xff);
  const view = new DataView(bytes.buffer);
  for (const [index, word] of words.entries()) view.setUint32(index * 4, word, true);
  return bytes;
}

function encodeDirectory(entries: readonly Entry[]): Uint8Array {
  const bytes = new Uint8Array(entries.length * ENTRY_SIZE);
  for (const [index, entry] of entries.entries()) {
    const view = new DataView(bytes.buffer, index * ENTRY_SIZE);
    const name = entry.name.slice(0, 31);
    for (let i = 0; i < name.length; i++) view.setUint16(i * 2, name.charCodeAt(i), true);
    view.setUint16(64, name.length * 2 + 2, true);
    view.setUint8(66, entry.type);
    view.setUint8(67, 1); // Every node is black, as [MS-CFB] 2.6.4 allows.
    view.setUint32(68, entry.left, true);
    view.setUint32(72, entry.right, true);
    view.setUint32(76, entry.child, true);
    view.setUint32(116, entry.start, true);
    view.setUint32(120, entry.size, true);
  }
  return bytes;
}
