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
