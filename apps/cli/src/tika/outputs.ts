import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import type { ExtractorPool, Metadata } from '@weblode/extractors';
import {
  type EntryNames,
  entriesToJson,
  type Handler,
  type Job,
  readEmbedded,
  readInline,
  readMetadata,
  readRecursively,
  toXmp,
} from '@weblode/server/tika';
import { type NamedInput, openInput } from '../extraction/inputs.js';
import { UsageError } from '../failure.js';
import { printable } from '../terminal/text.js';
import { createEncoder } from './encoding.js';
import type { Output, TikaFlags } from './flags.js';

/** What the files of one run share. `names` are those that embedded files have been written under. */
type Shared = { pool: ExtractorPool; names: EntryNames; signal: AbortSignal };

/** The extension of each output's files, and the form of its content if it has any. */
const FORMS: Partial<Record<Output, [extension: string, handler?: Handler]>> = {
  xml: ['xml', 'xhtml'],
  html: ['html', 'xhtml'],
  markdown: ['md', 'markdown'],
  text: ['txt', 'text'],
  main: ['txt', 'text'],
  all: ['txt', 'text'],
  json: ['json'],
  xmp: ['xmp'],
};
const DIGESTS = ['md5', 'sha1', 'sha256', 'sha384', 'sha512'];

export function extensionOf({ output, isRecursive }: TikaFlags): string {
  return isRecursive ? 'json' : (FORMS[output]?.[0] ?? 'txt');
}

/** What to print for one file. */
export async function* bytesOf(
  input: NamedInput,
  flags: TikaFlags,
  { pool, names, signal }: Shared,
): AsyncGenerator<Uint8Array> {
  using opened = await openInput(input, signal);
  let { content, name, type } = opened;
  const digests = digestsOf(flags);
  const isReadTwice = digests.length > 0 || flags.output === 'all';
  if (isReadTwice && typeof content !== 'string')
    content = await buffer(content as AsyncIterable<Uint8Array>);
  const options = { name, type, signal, password: flags.password, main: flags.output === 'main' };
  const metadata = await checksumsOf(content as string | Buffer, digests);
  const encode = createEncoder(flags.encoding);
  for await (const piece of outputOf({ pool, content, options, metadata }, flags, names))
    yield encode(piece);
}

async function* outputOf(job: Job, flags: TikaFlags, names: EntryNames): AsyncGenerator<string> {
  const { output } = flags;
  const handler = FORMS[output]?.[1];
  if (output === 'type') yield `${(await job.pool.detect(job.content, job.options)).mime}\n`;
  else if (output === 'files') yield* await extractFiles(job, flags.extractDir ?? '.', names);
  else if (flags.isRecursive) yield* asJson(job, handler ?? 'ignore', flags.isPretty);
  else if (handler) yield* contentOf(job, handler, flags);
  else yield describe(await metadataOf(job), flags);
}

async function* contentOf(job: Job, handler: Handler, flags: TikaFlags): AsyncGenerator<string> {
  const [title] = flags.output === 'all' ? [(await metadataOf(job))['dc:title']].flat() : [];
  if (title) yield `${title}\n\n`;
  let opening =
    flags.output === 'xml' ? `<?xml version="1.0" encoding="${flags.encoding ?? 'UTF-8'}"?>` : '';
  for await (const piece of readInline(job, handler)) {
    yield opening + piece;
    opening = '';
  }
}

async function* asJson(job: Job, handler: Handler, isPretty?: boolean): AsyncGenerator<string> {
  const { entries, error } = await readRecursively(job, handler);
  const json = entriesToJson(entries);
  yield* isPretty ? [JSON.stringify(JSON.parse([...json].join('')), null, 2)] : json;
  yield '\n';
  if (error) throw error;
}

async function metadataOf(job: Job): Promise<Metadata> {
  const { metadata, error } = await readMetadata(job);
  if (error) throw error;
  return metadata;
}

function describe(metadata: Metadata, { output, isPretty }: TikaFlags): string {
  if (output === 'language') return `${metadata.language ?? ''}\n`;
  if (output === 'xmp') return toXmp(metadata);
  if (output === 'json') return `${JSON.stringify(metadata, null, isPretty ? 2 : 0)}\n`;
  return Object.keys(metadata)
    .sort()
    .flatMap((key) => [metadata[key]].flat().map((value) => `${printable(`${key}: ${value}`)}\n`))
    .join('');
}

async function extractFiles(job: Job, folder: string, names: EntryNames): Promise<string[]> {
  const lines: string[] = [];
  await readEmbedded(job, async (name, bytes): Promise<void> => {
    const path = await writeBeside(() => join(folder, names.claim(name)), bytes);
    lines.push(`Extracting '${printable(name)}' to ${path}\n`);
  });
  return lines;
}

/** A document chooses these names, so it may never replace a file that is there. */
async function writeBeside(nextPath: () => string, bytes: Uint8Array): Promise<string> {
  for (;;) {
    const path = nextPath();
    await mkdir(dirname(path), { recursive: true });
    try {
      await writeFile(path, bytes, { flag: 'wx' });
      return path;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'EEXIST') continue;
      await rm(path, { force: true });
      throw error;
    }
  }
}

export function digestsOf({ digest }: TikaFlags): string[] {
  const names = digest?.toLowerCase().replaceAll('-', '').split(',') ?? [];
  if (names.every((name) => DIGESTS.includes(name))) return names;
  throw new UsageError(`--digest takes ${DIGESTS.join(', ')}, not "${digest}".`);
}

async function checksumsOf(content: string | Buffer, digests: string[]): Promise<Metadata> {
  const checksums: Metadata = {};
  for (const digest of digests) {
    const hash = createHash(digest);
    for await (const chunk of typeof content === 'string' ? createReadStream(content) : [content]) {
      hash.update(chunk);
    }
    checksums[`X-TIKA:digest:${digest.toUpperCase()}`] = hash.digest('hex');
  }
  return checksums;
}
