import type { Output, Source } from '@weblode/extract-core';
import { ByteStream } from '../byte-stream.js';
import { damaged } from '../damage.js';
import { EntryWriter } from '../entries.js';
import { decodeName } from '../names.js';
import { BLOCK_SIZE, type Header, readHeader, readPaxRecords } from './header.js';

const MAX_EXTENSION_SIZE = 2 ** 24;
const EMPTY_BLOCK = Buffer.alloc(BLOCK_SIZE);
/** Plain, contiguous and sparse files. A sparse file is read without its holes. */
const FILE_TYPES = '07S';
/** Links, devices, folders and pipes have no data, whatever their size says. */
const BODILESS_TYPES = '123456';

/** Reads the files of a tar archive in one pass. */
export async function parseTar(source: Source, output: Output): Promise<void> {
  const input = new ByteStream(source.stream());
  const entries = new EntryWriter(output);
  let current = '';
  try {
    for await (const { name, type, size, time } of readHeaders(input, entries)) {
      current = name;
      const start = input.position;
      if (FILE_TYPES.includes(type) && !name.endsWith('/')) {
        await entries.write({
          name,
          modified: new Date(time * 1000),
          content: input.until(start + size),
        });
      }
      if (!BODILESS_TYPES.includes(type)) await input.skipTo(start + padded(size));
      current = '';
      await output.drain();
    }
  } catch (error) {
    entries.report(error, current);
  }
  entries.finish();
}

/** Gives each header with its extensions applied. Past a damaged one, it looks for the next. */
async function* readHeaders(input: ByteStream, entries: EntryWriter): AsyncGenerator<Header> {
  let overrides: Partial<Header> = {};
  let isLost = false;
  while (!(await input.isAtEnd())) {
    const block = await input.read(BLOCK_SIZE);
    if (!isLost && block.equals(EMPTY_BLOCK)) return;
    const header = readHeader(block);
    if (!header && !isLost) entries.report(damaged('header of a tar entry'));
    isLost = !header;
    if (header && 'xXLKg'.includes(header.type)) {
      overrides = { ...overrides, ...(await readExtension(input, header)) };
      continue;
    }
    if (header?.type === 'S') await skipSparseMap(input, block);
    if (header) yield { ...header, ...overrides };
    overrides = {};
  }
}

async function readExtension(input: ByteStream, { type, size }: Header): Promise<Partial<Header>> {
  if (size > MAX_EXTENSION_SIZE) throw damaged('extended tar header');
  const data = (await input.read(padded(size))).subarray(0, size);
  if (type === 'L') return { name: decodeName(data) };
  return 'xX'.includes(type) ? readPaxRecords(data) : {};
}

/** GNU's list of holes goes on in further blocks, each with a flag for one more. */
async function skipSparseMap(input: ByteStream, header: Buffer): Promise<void> {
  for (let hasMore = header[482]; hasMore; ) hasMore = (await input.read(BLOCK_SIZE))[504];
}

function padded(size: number): number {
  return Math.ceil(size / BLOCK_SIZE) * BLOCK_SIZE;
}
