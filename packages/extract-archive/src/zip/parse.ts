import {
  ExtractError,
  type Output,
  type ParseContext,
  type Seekable,
  type Source,
} from '@weblode/extract-core';
import { openZip, type ZipArchive, type ZipEntry } from '@weblode/extract-core/zip';
import { verified } from '../codecs/checksums.js';
import { locked } from '../damage.js';
import { charged, EntryWriter } from '../entries.js';
import { unpack } from './methods.js';

const STORED = 0;
const DEFLATED = 8;

/** Reads the files of a ZIP archive, or of a format built on it, such as JAR. */
export async function parseZip(
  source: Source,
  output: Output,
  context: ParseContext,
): Promise<void> {
  const file = await source.seekable();
  const archive = await openZip(file, { limits: context.limits });
  const entries = new EntryWriter(output);
  for (const entry of archive.entries) {
    if (entry.isDirectory) continue;
    const content = charged(readEntry(file, archive, entry, context), output);
    await entries.write({ name: entry.name, modified: entry.modified, content });
  }
  if (archive.isDamaged) {
    entries.report(
      new ExtractError('truncated', 'The index of the archive is lost, so files may be missing.'),
    );
  }
  entries.finish();
}

async function* readEntry(
  file: Seekable,
  archive: ZipArchive,
  entry: ZipEntry,
  { password, limits }: ParseContext,
): AsyncGenerator<Uint8Array> {
  const isOrdinary =
    entry.method === STORED || entry.method === DEFLATED || entry.compressedSize === 0;
  if (isOrdinary && !entry.isEncrypted) return yield* archive.stream(entry);

  const stored = archive.stream({ ...entry, method: STORED, isEncrypted: false, crc32: null });
  let data: { packed: AsyncIterable<Uint8Array>; method: number } = {
    packed: stored,
    method: entry.method,
  };
  if (entry.isEncrypted) {
    if (password === undefined) throw locked(password);
    data = await (await import('./decrypt.js')).decrypt(file, entry, stored, password);
  }
  // AES entries may leave the CRC at zero, since they carry a check of their own.
  yield* verified(unpack(data.packed, data.method, entry.size, limits), entry.crc32 || null);
}
