import type { Parse } from '@weblode/extract-core';
import { ByteStream } from '@weblode/extract-core/binary';
import { Header } from 'tar/header';
import { Pax } from 'tar/pax';
import { damaged } from './damage.js';
import { decodeName, EntryWriter } from './entries.js';

interface TarEntry {
  readonly name: string;
  readonly modified: Date | undefined;
  readonly type: string;
  readonly size: number;
}

const BLOCK_SIZE = 512;
const MAX_EXTENSION_SIZE = 2 ** 24;
const EMPTY_BLOCK = Buffer.alloc(BLOCK_SIZE);
/** Plain, contiguous and sparse files. A sparse file is read without its holes. */
const FILE_TYPES = '07S';
/** Links, devices, folders and pipes have no data, whatever their size says. */
const BODILESS_TYPES = '123456';

/** Reads the files of a tar archive in one pass. */
export const parse: Parse = async (source, output) => {
  const input = new ByteStream(source.stream());
  const entries = new EntryWriter(output);
  let current = '';
  try {
    for await (const { name, modified, type, size } of readHeaders(input, entries)) {
      current = name;
      const start = input.position;
      if (FILE_TYPES.includes(type) && !name.endsWith('/')) {
        await entries.write({ name, modified, content: input.until(start + size) });
      }
      if (!BODILESS_TYPES.includes(type)) await input.skipTo(start + padded(size));
      current = '';
      await output.drain();
    }
  } catch (error) {
    entries.report(error, current);
  }
  entries.finish();
};

/** Gives each header with its extensions applied. Past a damaged one, it looks for the next. */
async function* readHeaders(input: ByteStream, entries: EntryWriter): AsyncGenerator<TarEntry> {
  let extension: Pax | undefined;
  let isLost = false;
  while (!(await input.isAtEnd())) {
    const block = await input.read(BLOCK_SIZE);
    if (!isLost && block.equals(EMPTY_BLOCK)) return;
    const header = readHeader(block);
    if (!header && !isLost) entries.report(damaged('header of a tar entry'));
    isLost = !header;
    if (header && 'xXLKg'.includes(header.type)) {
      extension = await readExtension(input, header, extension);
      continue;
    }
    if (header?.type === 'S') await skipSparseMap(input, block);
    if (header) {
      const { path = header.name, mtime = header.modified, size = header.size } = extension ?? {};
      // A sparse file is stored under a made-up folder, for readers that cannot fill its holes.
      const name = String(path).replace(/(^|\/)GNUSparseFile\.\d+\//, '$1');
      yield { name, modified: mtime, type: header.type, size };
    }
    extension = undefined;
  }
}

/** Null if the block is no header. */
function readHeader(block: Buffer): TarEntry | null {
  try {
    const { cksum, cksumValid, path = '', mtime, size = 0 } = new Header(block);
    const name = path.includes('\ufffd') ? decodeName(block.subarray(0, 100)) : path;
    const type = String.fromCharCode(block[156] || 0x30);
    // Some old writers summed signed bytes.
    const sumSigned = (sum: number, byte: number, at: number): number =>
      sum + (at >= 148 && at < 156 ? 0x20 : (byte << 24) >> 24);
    return cksumValid || cksum === block.reduce(sumSigned, 0)
      ? { name, modified: mtime, type, size }
      : null;
  } catch {
    return null;
  }
}

async function readExtension(
  input: ByteStream,
  { type, size }: TarEntry,
  earlier?: Pax,
): Promise<Pax | undefined> {
  if (size > MAX_EXTENSION_SIZE) throw damaged('extended tar header');
  const data = (await input.read(padded(size))).subarray(0, size);
  if (type === 'L') return new Pax({ ...earlier, path: decodeName(data) });
  return 'xX'.includes(type) ? Pax.parse(data.toString(), earlier) : earlier;
}

/** GNU's list of holes goes on in further blocks, each with a flag for one more. */
async function skipSparseMap(input: ByteStream, header: Buffer): Promise<void> {
  for (let hasMore = header[482]; hasMore; ) hasMore = (await input.read(BLOCK_SIZE))[504];
}

function padded(size: number): number {
  return Math.ceil(size / BLOCK_SIZE) * BLOCK_SIZE;
}
