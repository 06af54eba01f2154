import type { ExtractOptions, Input, Warning } from '@weblode/extractors';
import type { DocumentSummary, PutResult } from '@weblode/store';
import type { Corpus } from '../corpus.js';
import { CorpusError } from '../errors.js';
import { pack, type ReadingOptions } from '../ingest/pack.js';
import { commit } from '../ingest/prepare.js';

export interface AddDocumentOptions extends ReadingOptions, Pick<ExtractOptions, 'name' | 'type'> {
  /** A document that has this id is replaced. */
  id: string;
  label?: string;
}

export interface AddedDocument {
  outcome: PutResult;
  document: DocumentSummary;
  warnings: Warning[];
}

/**
 * Reads one file, stream or run of bytes, and stores it under an id of the caller's choosing.
 *
 * @throws {ExtractError} if it cannot be read; then nothing is stored.
 */
export async function addDocument(
  corpus: Corpus,
  input: Input,
  { id, label, name, type, ...reading }: AddDocumentOptions,
): Promise<AddedDocument> {
  if (id === '') throw new CorpusError('invalid-option', 'A document needs an id.');
  if (label?.trim() === '') throw new CorpusError('invalid-option', 'A label needs a name.');
  const baseUrl = /^https?:/.test(id) && URL.canParse(id) ? id : undefined;
  const prepared = await pack(
    corpus,
    { task: 'packFile', input, options: { name, type, origin: { id, label, baseUrl } } },
    reading,
  );
  return corpus.store.transaction(async (store) => {
    const [outcome] = await commit(store, [prepared]);
    const document = (await store.documents.get(id)) as DocumentSummary;
    return { outcome, document, warnings: prepared.warnings };
  });
}
