import {
  type DocumentSummary,
  findMatches,
  type Highlight,
  type PassageHit,
  type PassageSearchOptions,
  type SearchHit,
  type SearchOptions,
  type Selection,
  type StoredDocument,
} from '@weblode/store';
import type { Corpus } from './corpus.js';
import { CorpusError } from './errors.js';
import { type EmbeddedRow, type RenderOptions, renderRow } from './export/render.js';
import { type Page, type PageOptions, rangeOf } from './page.js';

export type DocumentDetail = StoredDocument<'text' | 'metadata' | 'links'> & {
  embedded?: EmbeddedRow[];
  /** With a `query`: where it matches in `text`, and the different strings that stand there. */
  highlights?: Highlight[];
  matched?: string[];
};

/** A page of the selected documents, without their text, in the order they were first stored. */
export async function listDocuments(
  { store: { documents } }: Corpus,
  options: Selection & PageOptions = {},
): Promise<Page<DocumentSummary>> {
  const { where, not, labelled } = options;
  const range = rangeOf(options);
  const items: DocumentSummary[] = [];
  for await (const summary of documents.read({ where, not, labelled, ...range }))
    items.push(summary);
  return { items, total: await documents.count({ where, not, labelled }), ...range };
}

/** What `search` finds, with how many hits there are in all. */
export async function searchPage(
  { store: { documents } }: Corpus,
  query: string,
  options: SearchOptions = {},
): Promise<Page<SearchHit>> {
  const range = rangeOf(options);
  return { ...(await documents.searchPage(query, { ...options, ...range })), ...range };
}

/** What `searchPassages` finds. The total is an estimate until the last page. */
export async function searchPassagesPage(
  { store: { documents } }: Corpus,
  query: string,
  options: PassageSearchOptions = {},
): Promise<Page<PassageHit>> {
  const range = rangeOf(options);
  return { ...(await documents.searchPassages(query, { ...options, ...range })), ...range };
}

/**
 * With `to` or `main`, its `text` and `embedded` are those that `extract` gives.
 *
 * @throws {CorpusError} `not-found`
 */
export async function getDocument(
  corpus: Corpus,
  id: string,
  { query, ...options }: RenderOptions & { query?: string } = {},
): Promise<DocumentDetail> {
  const document = await corpus.store.documents.get(id, ['text', 'metadata', 'links']);
  if (!document) throw notFound(id);
  const detail = { ...document, ...(await renderRow(corpus, id, options)) };
  if (query === undefined) return detail;
  const highlights = findMatches(query, detail.text, detail.language);
  const matched = new Set(highlights.map(({ start, end }) => detail.text.slice(start, end)));
  return { ...detail, highlights, matched: [...matched] };
}

/**
 * Labels the documents, or with null takes their labels away. Returns how many.
 *
 * @throws {CorpusError} `not-found` if any is missing; then none is changed.
 */
export async function labelDocumentsById(
  corpus: Corpus,
  label: string | null,
  ids: readonly string[],
): Promise<number> {
  if (label?.trim() === '') throw new CorpusError('invalid-option', 'A label needs a name.');
  await requireStored(corpus, ids);
  return corpus.store.documents.annotate([...new Set(ids)].map((id) => ({ id, label })));
}

/** @throws {CorpusError} `not-found` if any is missing; then none is deleted. */
export async function removeDocumentsById(corpus: Corpus, ids: readonly string[]): Promise<number> {
  await requireStored(corpus, ids);
  return corpus.store.documents.remove({ ids });
}

async function requireStored({ store }: Corpus, ids: readonly string[]): Promise<void> {
  const missing = new Set(ids);
  for await (const { id } of store.documents.getMany(ids)) missing.delete(id);
  for (const id of missing) throw notFound(id);
}

function notFound(id: string): CorpusError {
  return new CorpusError('not-found', `No document has the id ${id}.`);
}
