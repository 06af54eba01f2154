import { pipeline } from 'node:stream';
import { crc32, createInflateRaw, inflateRawSync } from 'node:zlib';
import { bufferOf } from '../binary/byte-reader.js';
import { type Chunks, chunksOf, joinChunks } from '../binary/byte-stream.js';
import { ExtractError } from '../errors.js';
import { checkLimit, DEFAULT_LIMITS, type Limits } from '../limits.js';
import type { Seekable } from '../resource.js';
import { readCentralDirectory, scanLocalHeaders } from './directory.js';
import { decodeNames, LOCAL_HEADER, LOCAL_HEADER_SIZE, type ZipEntry } from './entry.js';

export interface ZipOptions {
  /** Told of each chunk as it is unpacked; it stops a bomb by throwing. */
  readonly charge?: (byteCount: number) => void;
  /** `maxEntries` bounds the list of entries, and `maxHeldBytes` {@link ZipArchive.bytes}. */
  readonly limits?: Limits;
}

const STORED = 0;
const DEFLATED = 8;
const MAX_AT_ONCE = 2 ** 20;
const SPARE_BYTES = 1024;

/**
 * Lists a ZIP or ZIP64 archive (PKWARE APPNOTE 6.3). Entries are unpacked only when asked for.
 * If the index is lost, the entries that can still be found are listed and `isDamaged` is set.
 *
 * @throws {ExtractError} `truncated` if not one entry can be found; `limit-exceeded` for too many.
 */
export async function openZip(file: Seekable, options: ZipOptions = {}): Promise<ZipArchive> {
  const { limits = DEFAULT_LIMITS } = options;
  const indexed = await readCentralDirectory(file, limits);
  const records = indexed ?? (await scanLocalHeaders(file));
  checkLimit('maxEntries', limits, records.length);
  if (!indexed && records.length === 0) {
    throw new ExtractError('truncated', 'The ZIP archive has no index and no readable entry.');
  }
  const names = await decodeNames(records.map((record) => record.nameBytes));
  const entries = records.map(({ nameBytes: _, ...record }, i) => {
    const name = names[i].replaceAll('\\', '/');
    return { ...record, name, isDirectory: name.endsWith('/') };
  });
  return new ZipArchive(file, entries, !indexed, options);
}

/** An open archive. It holds no resource of its own, so there is nothing to close. */
export class ZipArchive {
  readonly entries: readonly ZipEntry[];
  /** The index is missing or broken, so entries may be missing and the last may be cut. */
  readonly isDamaged: boolean;
  readonly #file: Seekable;
  readonly #options: ZipOptions;
  #byName: Map<string, ZipEntry> | undefined;

  constructor(file: Seekable, entries: ZipEntry[], isDamaged: boolean, options: ZipOptions) {
    this.entries = entries;
    this.isDamaged = isDamaged;
    this.#file = file;
    this.#options = options;
  }

  /** Finds an entry by name, ignoring case and a leading slash, as document packages require. */
  find(name: string): ZipEntry | undefined {
    this.#byName ??= new Map(this.entries.map((entry) => [keyOf(entry.name), entry]));
    return this.#byName.get(keyOf(name));
  }

  /**
   * Unpacks an entry in constant memory. Damage is thrown after the data that precedes it.
   *
   * @throws {ExtractError} `encrypted`, `truncated`, `malformed`, or `unsupported-type` for a
   * compression method other than store and deflate.
   */
  async *stream(entry: ZipEntry): AsyncGenerator<Uint8Array> {
    if (entry.isEncrypted) throw new ExtractError('encrypted', `${entry.name} is encrypted.`);
    const start = await this.#dataOffset(entry);
    const isCut = start + entry.compressedSize > this.#file.size;
    let checksum = 0;
    try {
      for await (const chunk of await this.#unpack(entry, start)) {
        this.#options.charge?.(chunk.length);
        if (chunk.length > 0) checksum = crc32(chunk, checksum);
        yield chunk;
      }
    } catch (cause) {
      if (!isDataError(cause)) throw cause;
      throw damaged(entry, isCut, { cause });
    }
    if (isCut || (entry.crc32 && checksum !== entry.crc32)) throw damaged(entry, isCut);
  }

  /** Unpacks a whole entry. It throws as `stream` does, and `limit-exceeded` if it is too big. */
  bytes(entry: ZipEntry): Promise<Uint8Array> {
    return joinChunks(this.stream(entry), this.#options.limits ?? DEFAULT_LIMITS);
  }

  async #dataOffset(entry: ZipEntry): Promise<number> {
    if (entry.offset + LOCAL_HEADER_SIZE > this.#file.size) throw damaged(entry, true);
    const header = bufferOf(await this.#file.read(entry.offset, LOCAL_HEADER_SIZE));
    if (header.readUInt32LE(0) !== LOCAL_HEADER) throw damaged(entry, false);
    return entry.offset + LOCAL_HEADER_SIZE + header.readUInt16LE(26) + header.readUInt16LE(28);
  }

  async #unpack(entry: ZipEntry, start: number): Promise<Chunks | Uint8Array[]> {
    const { name, method, size, compressedSize } = entry;
    const compressed = chunksOf(this.#file, start, start + compressedSize);
    if (method === STORED || compressedSize === 0) return compressed;
    if (method !== DEFLATED) {
      const problem = `${name} uses ZIP compression method ${method}.`;
      throw new ExtractError('unsupported-type', `${problem} Repack it with deflate.`);
    }
    const isSmall = Math.max(size, compressedSize) <= MAX_AT_ONCE;
    const whole = isSmall && inflateAtOnce(await this.#file.read(start, compressedSize), size);
    return whole ? [whole] : inflate(compressed);
  }
}

/** Inflates a small entry without a stream's cost; null if it is damaged or not small after all. */
function inflateAtOnce(compressed: Uint8Array, claimedSize: number): Uint8Array | null {
  try {
    // With room to spare, the output is one piece that needs no joining.
    const chunkSize = claimedSize + SPARE_BYTES;
    return inflateRawSync(compressed, { maxOutputLength: MAX_AT_ONCE, chunkSize });
  } catch {
    return null;
  }
}

/** A failure of the input fails the result, so the callback has nothing to do. */
function inflate(compressed: Chunks): Chunks {
  return pipeline(compressed, createInflateRaw({ chunkSize: 2 ** 16 }), (): void => {});
}

function keyOf(name: string): string {
  return (name.startsWith('/') ? name.slice(1) : name).toLowerCase();
}

function isDataError(error: unknown): boolean {
  return error instanceof Error && 'code' in error && String(error.code).startsWith('Z_');
}

function damaged(entry: ZipEntry, isCut: boolean, options?: ErrorOptions): ExtractError {
  return isCut
    ? new ExtractError('truncated', `The archive ends in the middle of ${entry.name}.`, options)
    : new ExtractError('malformed', `The data of ${entry.name} is damaged.`, options);
}
