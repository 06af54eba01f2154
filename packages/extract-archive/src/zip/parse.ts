import { ExtractError, type Limits, type Parse } from '@weblode/extract-core';
import { ByteStream, type Chunks } from '@weblode/extract-core/binary';
import { openZip, type ZipEntry } from '@weblode/extract-core/zip';
import { type Codec, unpack, verified } from '../codecs/index.js';
import { locked, unsupported } from '../damage.js';
import { charged, EntryWriter } from '../entries.js';

const STORED = 0;
const DEFLATED = 8;
const LZMA = 14;
/** By method number (APPNOTE 4.4.5). */
const CODECS: Readonly<Record<number, Codec | undefined>> = {
  8: 'deflate',
  9: 'deflate64',
  12: 'bzip2',
  93: 'zstd',
  95: 'xz',
};

/** Reads the files of a ZIP archive, or of a format built on it, such as JAR. */
export const parse: Parse = async (source, output, { password, limits }) => {
  const file = await source.seekable();
  const archive = await openZip(file, { limits });

  async function* contentOf(entry: ZipEntry): Chunks {
    let { method } = entry;
    const isOrdinary = method === STORED || method === DEFLATED || entry.compressedSize === 0;
    if (isOrdinary && !entry.isEncrypted) return yield* archive.stream(entry);
    let packed: Chunks = archive.stream({
      ...entry,
      method: STORED,
      isEncrypted: false,
      crc32: null,
    });
    if (entry.isEncrypted) {
      if (password === undefined) throw locked(password);
      const { decrypt } = await import('./decrypt.js');
      ({ packed, method } = await decrypt(file, entry, packed, password));
    }
    // AES entries may leave the CRC at zero, since they carry a check of their own.
    yield* verified(await unpackEntry(packed, method, entry.size, limits), entry.crc32 || null);
  }

  const entries = new EntryWriter(output);
  for (const entry of archive.entries) {
    const { name, modified, isDirectory } = entry;
    if (!isDirectory)
      await entries.write({ name, modified, content: charged(contentOf(entry), output) });
  }
  const lostIndex = 'The index of the archive is lost, so files may be missing.';
  if (archive.isDamaged) entries.report(new ExtractError('truncated', lostIndex));
  entries.finish();
};

async function unpackEntry(
  packed: Chunks,
  method: number,
  size: number,
  limits: Limits,
): Promise<Chunks> {
  if (method === STORED) return packed;
  if (CODECS[method]) return unpack(CODECS[method], packed, limits);
  if (method !== LZMA) throw unsupported(`ZIP compression method ${method}`);
  const input = new ByteStream(packed);
  const properties = await input.read((await input.read(4)).readUInt16LE(2));
  return (await import('../codecs/lzma/streams.js')).unlzma(input, properties, size, limits);
}
