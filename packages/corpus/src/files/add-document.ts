import type { ExtractOptions, Input, Warning } from '@weblode/extractors';
import type { DocumentSummary, PutResult } from '@weblode/store';
import type { PackedDocument, PackedPiece } from '@weblode/store/pack';
import type { Corpus } from '../corpus.js';
import { CorpusError } from '../errors.js';
import { asWarc } from '../ingest/archived-pages.js';
import { pack, type ReadingOptions } from '../ingest/pack.js';
import type { StoreSummary } from '../ingest/store-all.js';
import { addArchive } from './add-archive.js';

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
  if (label?.trim() === '') throw new CorpusError('invalid-option', 'A label needs a name.');
  const warc = asWarc(input);
  if (warc) {
    const archive = await addArchive(corpus, warc, { ...reading, label });
    const { added, replaced } = archive.pages;
    return { ...archive, outcome: added ? 'added' : replaced ? 'replaced' : 'unchanged' };
  }
  const baseUrl = /^https?:/.test(id) && URL.canParse(id) ? id : undefined;
  const options = { name, type, origin: { id, label, revision, keepsOther, baseUrl } };
  async function* packed(): AsyncGenerator<PackedPiece | PackedDocument> {
    yield yield* pack(await corpus.extractor(), { task: 'packFile', input, options }, reading);
  }
  const outcome = await corpus.store.documents.putInPieces(packed());
  const document = (await corpus.store.documents.get(id)) as DocumentSummary;
  return { outcome, document, warnings: [...document.warnings] };
}
