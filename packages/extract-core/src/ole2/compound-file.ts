// The directory of a compound file ([MS-CFB] 2.6): storages and streams, like folders and files.

import { ByteReader, beforeZero } from '../binary/byte-reader.js';
import { type Seekable, seekableOf } from '../resource.js';
import {
  damaged,
  readChain,
  readFileSpace,
  readMiniSpace,
  type SectorSpace,
  truncated,
} from './sectors.js';

export interface CompoundStream {
  readonly name: string;
  /** As the directory states it. `read` returns fewer bytes if the file is damaged or cut short. */
  readonly size: number;
  read(): Promise<Uint8Array>;
}

/** A folder in a compound file. Names are looked up without regard to case. */
export interface CompoundStorage {
  readonly name: string;
  /** Whether the file is cut short, so that streams may be short or missing. */
  readonly isCut: boolean;
  readonly streams: readonly CompoundStream[];
  readonly storages: readonly CompoundStorage[];
  stream(name: string): CompoundStream | undefined;
  storage(name: string): CompoundStorage | undefined;
}

interface Entry {
  readonly name: string;
  readonly type: number;
  readonly left: number;
  readonly right: number;
  readonly child: number;
  readonly start: number;
  readonly size: number;
}

const ENTRY_SIZE = 128;
const EntryType = { storage: 1, stream: 2 } as const;
const MAX_DEPTH = 200;
/** Streams shorter than this live in mini sectors. */
const MINI_STREAM_CUTOFF = 4096;

/**
 * Opens an OLE2 compound file and returns its root. Only the allocation table and the directory are
 * read now, and each stream when asked for. Loops and false sizes cannot make the work exceed a
 * small multiple of the file's size.
 *
 * @throws {ExtractError} `malformed`, or `truncated` if the directory is missing.
 */
export async function openCompoundFile(input: Uint8Array | Seekable): Promise<CompoundStorage> {
  const file = input instanceof Uint8Array ? seekableOf(input) : input;
  const space = await readFileSpace(file);
  const entries = parseEntries(await readChain(space, space.directoryStart));
  if (entries.length === 0) throw truncated();
  const visited = new Set([0]);
  const counted = new Set<Entry>();
  let miniSpace: Promise<SectorSpace> | undefined;
  let total = 0;

  async function read(entry: Entry): Promise<Uint8Array> {
    const isMini = entry.size < MINI_STREAM_CUTOFF;
    if (isMini) miniSpace ??= readMiniSpace(space, entries[0].start);
    const bytes = await readChain((isMini && (await miniSpace)) || space, entry.start, entry.size);
    if (!counted.has(entry)) total += bytes.length;
    counted.add(entry);
    if (total > 2 * file.size) throw damaged('its streams overlap');
    return bytes;
  }

  function storageOf(entry: Entry, depth: number): CompoundStorage {
    const children = depth < MAX_DEPTH ? siblingsOf(entries, entry.child, visited) : [];
    const streams = children
      .filter(({ type }) => type === EntryType.stream)
      .map((child) => ({ name: child.name, size: child.size, read: () => read(child) }));
    const storages = children
      .filter(({ type }) => type === EntryType.storage)
      .map((child) => storageOf(child, depth + 1));
    const stream = lookupOf(streams);
    const storage = lookupOf(storages);
    return { name: entry.name, isCut: space.isCut, streams, storages, stream, storage };
  }
  return storageOf(entries[0], 0);
}

function lookupOf<T extends { name: string }>(
  items: readonly T[],
): (name: string) => T | undefined {
  const byName = new Map(items.map((item) => [item.name.toUpperCase(), item]));
  return (name) => byName.get(name.toUpperCase());
}

function parseEntries(directory: Uint8Array): Entry[] {
  const reader = new ByteReader(directory);
  return Array.from({ length: directory.length / ENTRY_SIZE }, (_, index) => ({
    name: beforeZero(reader.seek(index * ENTRY_SIZE).utf16(32)),
    type: reader.skip(2).u8(),
    left: reader.skip(1).u32(),
    right: reader.u32(),
    child: reader.u32(),
    start: reader.skip(36).u32(),
    // Old writers leave junk in the high half of the size, and no document needs it.
    size: reader.u32(),
  }));
}

/** Walks a binary tree of siblings in order, taking each entry of the file at most once. */
function siblingsOf(entries: readonly Entry[], top: number, visited: Set<number>): Entry[] {
  const siblings: Entry[] = [];
  const pending: Entry[] = [];
  for (let id = top; ; ) {
    for (; id < entries.length && !visited.has(id); id = entries[id].left) {
      visited.add(id);
      pending.push(entries[id]);
    }
    const entry = pending.pop();
    if (!entry) return siblings;
    siblings.push(entry);
    id = entry.right;
  }
}
