import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { extname } from 'node:path';
import { ExtractError } from '@weblode/extract-core';
import type { ExtractOptions, Input, Warning } from '@weblode/extractors';
import type { DocumentSummary, PutResult } from '@weblode/store';
import type { WarcSource } from '@weblode/warc';
import type { Corpus } from '../corpus.js';
import { CorpusError, checkLabel } from '../errors.js';
import { archivedPages, asWarc } from '../ingest/archived-pages.js';
import { pack, type ReadingOptions } from '../ingest/pack.js';
import { type StoreOptions, type StoreSummary, storeAll } from '../ingest/store-all.js';

const MOST_WARNINGS = 100;
/** How many ids are looked up at once. A gap that deleting left is seen past, up to this long. */
const BATCH = 100;

export interface AddDocumentOptions extends ReadingOptions, Pick<ExtractOptions, 'name' | 'type'> {
  /** A document that has this id is replaced. */
  id: string;
  label?: string;
  revision?: string;
  /** Fails with `id-taken`, and replaces nothing, if a different document has the id. */
  keepsOther?: boolean;
}

export interface AddedDocument {
  outcome: PutResult;
  document: DocumentSummary;
  warnings: Warning[];
  /** For a WARC file, what became of its pages. `document` is the first of them. */
  pages?: StoreSummary;
}

/**
 * Reads one file, stream or run of bytes, and stores it under an id of the caller's choosing.
 * The path or the bytes of a WARC file are stored as its pages, under their URLs.
 *
 * @throws {ExtractError} if it cannot be read; then nothing is stored.
 */
export async function addDocument(
  corpus: Corpus,
  input: Input,
  { id, label, revision, keepsOther, name, type, ...reading }: AddDocumentOptions,
): Promise<AddedDocument> {
  if (id === '') throw new CorpusError('invalid-option', 'A document needs an id.');
  checkLabel(label);
  const warc = asWarc(input);
  if (warc) return addArchive(corpus, warc, { ...reading, label });
  const baseUrl = /^https?:/.test(id) && URL.canParse(id) ? id : undefined;
  const options = { name, type, origin: { id, label, revision, keepsOther, baseUrl } };
  const packing = pack(await corpus.extractor(), { task: 'packFile', input, options }, reading);
  const outcome = await corpus.store.documents.putInPieces(packing);
  const document = (await corpus.store.documents.get(id)) as DocumentSummary;
  return { outcome, document, warnings: [...document.warnings] };
}

async function addArchive(
  corpus: Corpus,
  bytes: WarcSource,
  options: StoreOptions,
): Promise<AddedDocument> {
  const warnings: Warning[] = [];
  let first: string | undefined;
  const pages = await storeAll(corpus, (open) => archivedPages(bytes, open('')), {
    ...options,
    onProblem({ outcome, message }): void {
      if (outcome === 'skipped' || warnings.length === MOST_WARNINGS) return;
      warnings.push({ code: 'malformed', message });
    },
    onItem(item, isStored): void {
      if (isStored) first ??= item.options.origin.id;
    },
  });
  const document = first === undefined ? null : await corpus.store.documents.get(first);
  const outcome = pages.added ? 'added' : pages.replaced ? 'replaced' : 'unchanged';
  if (document) return { pages, document, warnings, outcome };
  throw new ExtractError('malformed', warnings[0]?.message ?? 'The WARC file holds no page.');
}

export interface UploadOptions extends Omit<AddDocumentOptions, 'id' | 'revision' | 'keepsOther'> {
  name: string;
  /** Stores it under this id, in place of any document that has it. */
  id?: string;
  /** Replaces the upload of this name, and takes its label. */
  replace?: boolean;
}

export interface AddedUpload extends AddedDocument {
  /** The id that its name would have given it, if a different file had that already. */
  namesake?: string;
}

/**
 * Stores a file, given as its bytes or path, as `upload:NAME`. If a different file has that id,
 * both are kept, and this one becomes `upload:report (2).pdf`. The same bytes are stored once.
 *
 * @throws {ExtractError} if it cannot be read; then nothing is stored.
 */
export async function addUpload(
  corpus: Corpus,
  content: string | Uint8Array,
  { id, replace, ...options }: UploadOptions,
): Promise<AddedUpload> {
  const revision = await digestOf(content);
  const store = (id: string, keepsOther = false): Promise<AddedDocument> =>
    addDocument(corpus, content, { ...options, id, revision, keepsOther });
  const first = idOf(options.name, 1);
  if (id || replace) return store(id || first);

  const revisions = await namesakesOf(corpus, options.name);
  for (const [id, stored] of revisions) if (stored === revision) return store(id);
  for (let number = 1; ; number++) {
    const id = idOf(options.name, number);
    // Without a revision, only the store can tell whether it is this very file.
    if (revisions.get(id)) continue;
    try {
      const added = await store(id, true);
      return id === first || added.pages ? added : { ...added, namesake: first };
    } catch (error) {
      if (Object(error).code !== 'id-taken') throw error;
    }
  }
}

function idOf(name: string, number: number): string {
  const end = name.length - extname(name).length;
  return `upload:${name.slice(0, end)}${number > 1 ? ` (${number})` : ''}${name.slice(end)}`;
}

/** The revision of each upload of this name, by its id. */
async function namesakesOf({ store }: Corpus, name: string): Promise<Map<string, string | null>> {
  const revisions = new Map<string, string | null>();
  for (let start = 1, known = -1; revisions.size > known; start += BATCH) {
    known = revisions.size;
    const ids = Array.from({ length: BATCH }, (_, i) => idOf(name, start + i));
    for await (const { id, revision } of store.documents.getMany(ids)) revisions.set(id, revision);
  }
  return revisions;
}

async function digestOf(content: string | Uint8Array): Promise<string> {
  const hash = createHash('sha256');
  const chunks = typeof content === 'string' ? createReadStream(content) : [content];
  for await (const chunk of chunks) hash.update(chunk);
  return hash.digest('hex');
}
