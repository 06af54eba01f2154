import {
  createJoiner,
  type DocumentInfo,
  type ExtractError,
  type ExtractorPool,
  type Format,
  type Input,
  type Metadata,
  type Part,
  type StreamOptions,
} from '@weblode/extractors';
import { type ReadFile, readTree, withinMemory } from '../../parsing/read-tree.js';
import { type Caps, withCaps, withOnlyPageDivs } from './filters.js';
import { type Entry, exceptionOf, tikaMetadata } from './metadata.js';

/** The form of the content; with `ignore`, there is none. */
export type Handler = Format | 'ignore';

/** What was read before any failure, and that failure. */
type Partly<Read> = Promise<Read & { error: ExtractError | null }>;

/** One file to read in Tika's ways. */
export interface Job {
  readonly pool: ExtractorPool;
  readonly content: Input;
  readonly options: Omit<StreamOptions, 'parsers' | 'detectors' | 'to'>;
  readonly caps?: Caps;
  /** Added to the metadata of the outermost document, under what the file itself says. */
  readonly metadata?: Metadata;
}

/**
 * The content of a file, with that of the files in it where they lie.
 *
 * @throws {ExtractError}
 */
export function readInline(job: Job, handler: Handler): AsyncGenerator<string> {
  return joined(partsOf(job, handler), handler);
}

/**
 * The same content, with the file's metadata.
 *
 * @throws {ExtractError}
 */
export async function readEntry(job: Job, handler: Handler): Promise<Entry> {
  const entry: Entry = { metadata: {}, content: [] };
  async function* noted(): AsyncGenerator<Part> {
    for await (const part of withinMemory(partsOf(job, handler))) {
      // The outermost document is the last to end.
      if (part.kind === 'end') entry.metadata = outermostMetadata(job, part.document);
      yield part;
    }
  }
  for await (const piece of joined(noted(), handler)) entry.content.push(piece);
  return entry;
}

/** One entry for the file, then one for each file in it. A failure is also noted in the first. */
export async function readRecursively(job: Job, handler: Handler): Partly<{ entries: Entry[] }> {
  const { file: root, error } = await readTree(partsOf(job, handler), job.options.name);
  const entries = flatten(root).map((each) => ({
    metadata: each === root ? outermostMetadata(job, each.info) : tikaMetadata(each.info),
    content: contentOf(each, handler),
  }));
  const { metadata } = entries[0];
  metadata['X-TIKA:embedded_depth'] = '0';
  if (error) metadata['X-TIKA:EXCEPTION:container_exception'] = exceptionOf(error);
  return { entries, error };
}

/** The metadata of the outermost document, with its `language`; after a failure, what there is. */
export async function readMetadata(job: Job): Partly<{ metadata: Metadata }> {
  const options = { ...job.options, embedded: 'skip', language: true } as const;
  const { file, error } = await readTree(partsOf({ ...job, options }, 'ignore'), options.name);
  const { language } = file.info;
  const metadata = { ...outermostMetadata(job, file.info), ...(language && { language }) };
  return { metadata, error };
}

/**
 * Hands over the files that lie directly in a file, and returns that file's own text and metadata.
 *
 * @throws {ExtractError}
 */
export async function readEmbedded(
  job: Job,
  take: (name: string, bytes: Uint8Array) => void | Promise<void>,
): Promise<Entry> {
  const options = { ...job.options, embedded: job.options.embedded ?? 'keep' };
  const own: Entry = { metadata: {}, content: [] };
  let depth = 0;
  for await (const part of withinMemory(partsOf({ ...job, options }, 'text'))) {
    if (part.kind === 'start') depth++;
    if (part.kind === 'content' && depth === 1) own.content.push(part.text);
    if (part.kind !== 'end') continue;
    if (--depth === 0) own.metadata = outermostMetadata(job, part.document);
    else if (part.content) await take(String(part.document.metadata.resourceName), part.content);
  }
  return own;
}

async function* joined(parts: AsyncIterable<Part>, handler: Handler): AsyncGenerator<string> {
  const join = createJoiner(formatOf(handler));
  let isEmpty = true;
  for await (const part of parts) {
    const piece = join(part);
    isEmpty &&= piece === '';
    if (piece) yield piece;
  }
  if (!isEmpty && handler !== 'xhtml') yield '\n';
}

async function* partsOf(job: Job, handler: Handler): AsyncGenerator<Part> {
  const options = { language: false, ...job.options, to: formatOf(handler) };
  let parts = job.pool.extractParts(job.content, options);
  if (handler === 'ignore') parts = withoutContent(parts);
  if (handler === 'xhtml') parts = withOnlyPageDivs(parts);
  yield* job.caps ? withCaps(parts, job.caps, handler === 'xhtml') : parts;
}

async function* withoutContent(parts: AsyncIterable<Part>): AsyncGenerator<Part> {
  for await (const part of parts) if (part.kind !== 'content') yield part;
}

function formatOf(handler: Handler): Format {
  return handler === 'ignore' ? 'text' : handler;
}

function outermostMetadata(job: Job, info: DocumentInfo): Metadata {
  return { ...job.metadata, ...tikaMetadata(info) };
}

function flatten(file: ReadFile): ReadFile[] {
  return [file, ...file.embedded.flatMap(flatten)];
}

function contentOf({ info, pieces }: ReadFile, handler: Handler): string[] {
  if (pieces.every((piece) => piece === '')) return [];
  // tika-python joins the entries' content with nothing between.
  if (handler !== 'xhtml') return [...pieces, '\n'];
  const join = createJoiner('xhtml');
  const opening = join({ kind: 'start', document: info });
  return [opening, ...pieces, join({ kind: 'end', document: info, opening: '' })];
}
