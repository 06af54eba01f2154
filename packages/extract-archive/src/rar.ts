// RAR 2 to 5, through libarchive, whose licence is permissive where unRAR's is not.

import { crc32 } from 'node:zlib';
import { ExtractError, type Parse } from '@weblode/extract-core';
import { ByteReader, bufferOf, cutShort } from '@weblode/extract-core/binary';
import { ArchiveReader, type LibarchiveWasm, libarchiveWasm } from 'libarchive-wasm';
import { damaged, unsupported } from './damage.js';
import { charged, EntryWriter } from './entries.js';

const CHUNK_BYTES = 2 ** 16;
const SIGNATURE_BYTES = 7;
const BLOCK_BYTES = 7;
const RAR_4_END = 0x7b;

const RAR_5_FILE = 2;
const RAR_5_END = 5;
const Block = { hasExtra: 1, hasData: 2 } as const;
const File = { hasTime: 2, hasChecksum: 4 } as const;

export const parse: Parse = async (source, output) => {
  const bytes = bufferOf(await source.bytes());
  const rar5 = bytes[SIGNATURE_BYTES - 1] === 1 ? readRar5Headers(bytes) : undefined;
  // An instance for each archive, since WebAssembly gives no memory back while one lives.
  const library = await libarchiveWasm();
  const entries = new EntryWriter(output);
  try {
    const signed = new Int8Array(bytes.buffer, bytes.byteOffset, bytes.length);
    const reader = attempt(() => new ArchiveReader(library, signed));
    let count = 0;
    for (let entry = next(library, reader); entry; entry = next(library, reader)) {
      const checksum = rar5?.checksums[count++];
      if (entry.getFiletype() !== 'File') continue;
      const time = entry.getModificationTime();
      await entries.write({
        name: entry.getPathname(),
        modified: time > 0 ? new Date(time) : null,
        content: charged(contentOf(reader, entry.isEncrypted(), checksum), output),
      });
    }
    if (rar5 ? !rar5.isWhole : isCut(bytes)) throw cutShort();
  } catch (error) {
    entries.report(error);
  }
  entries.finish();
};

/** The library ends the list alike at the archive's end and at damage, but for its error text. */
function next(
  library: LibarchiveWasm,
  reader: ArchiveReader,
): ReturnType<ArchiveReader['nextEntry']> {
  const entry = attempt(() => reader.nextEntry());
  const problem = entry ? '' : library.error_string(reader.archive);
  if (problem) throw faultOf(problem);
  // In RAR 5 it stops at an encrypted file without a word.
  if (!entry && reader.hasEncryptedData()) throw faultOf('encrypted');
  return entry;
}

/** The library takes a cut inside a header for the end. Old archives have no block to mark theirs. */
function isCut(archive: Buffer): boolean {
  let at = SIGNATURE_BYTES;
  while (at + BLOCK_BYTES <= archive.length) {
    const [hasData, size] = [archive[at + 4] & 0x80, archive.readUInt16LE(at + 5)];
    if (archive[at + 2] === RAR_4_END) return false;
    if (size < BLOCK_BYTES + (hasData ? 4 : 0) || at + size > archive.length) return true;
    at += size + (hasData ? archive.readUInt32LE(at + BLOCK_BYTES) : 0);
  }
  return at !== archive.length;
}

/**
 * For what the library does not check (rarlab.com/technote.htm): the CRC-32 of each entry in turn,
 * where it has one, and whether the block that ends an archive is there.
 */
function readRar5Headers(archive: Buffer): { checksums: number[]; isWhole: boolean } {
  const checksums: number[] = [];
  for (const reader = new ByteReader(archive, SIGNATURE_BYTES + 1); ; ) {
    const size = reader.skip(4).varint();
    if (size > reader.remaining) return { checksums, isWhole: false };
    const header = new ByteReader(reader.take(size));
    const type = header.varint();
    const flags = header.varint();
    if (type === RAR_5_END) return { checksums, isWhole: true };
    if (flags & Block.hasExtra) header.varint();
    if (flags & Block.hasData) reader.skip(header.varint());
    if (type !== RAR_5_FILE) continue;
    const fileFlags = header.varint();
    const _size = header.varint();
    const _attributes = header.varint();
    if (fileFlags & File.hasTime) header.skip(4);
    checksums.push(fileFlags & File.hasChecksum && header.remaining >= 4 ? header.u32() : 0);
  }
}

/** The library does not check a file that RAR 5 has stored uncompressed. */
async function* contentOf(
  reader: ArchiveReader,
  isEncrypted: boolean,
  checksum: number | undefined,
): AsyncGenerator<Uint8Array> {
  if (isEncrypted) throw faultOf('encrypted');
  let actual = 0;
  for (;;) {
    const chunk = attempt(() => reader.readData(CHUNK_BYTES));
    if (!chunk?.length) break;
    actual = crc32(chunk, actual);
    yield new Uint8Array(chunk.buffer);
  }
  // A link to an earlier copy has its checksum, but no data.
  if (checksum && actual && actual !== checksum) throw damaged('RAR archive');
}

function attempt<Result>(call: () => Result): Result {
  try {
    return call();
  } catch (error) {
    throw faultOf(String(error));
  }
}

function faultOf(problem: string): Error {
  if (/encrypt/i.test(problem)) {
    const advice = 'Unpack it with its password first: encrypted RAR files are not read.';
    return new ExtractError('encrypted', `The archive is encrypted. ${advice}`);
  }
  if (/solid/i.test(problem)) return unsupported('A solid archive from before RAR 5');
  return /truncated|end of file|unstoring/i.test(problem) ? cutShort() : damaged('RAR archive');
}
